/**
 * Gets values to a platform whose answer to a commit proves nothing.
 *
 * Moodle sends only the values that have changed, and counts them as sent even if the request
 * fails. Offline, it answers "true". So each commit is followed by a check that the server can be
 * reached, and a retry first changes each value slightly and then changes it back.
 */

import { LOCATION, SCORE, STATUS, SUSPENDED, without, type Session, type Values } from "./api";

/** `sent`: nothing is known to have failed, which is not proof that it was stored. */
export type Delivery = "sending" | "sent" | "unsent";

/** Before each retry, of which the last goes on, and before each repeat of a final score. */
const PAUSES_MS = [3000, 15_000, 60_000];
const TIMEOUT_MS = 20_000;

/** Asks for a small file of the package, which the platform serves. */
export async function isServerReachable(): Promise<boolean> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const asked = fetch("imsmanifest.xml", { cache: "no-store", redirect: "manual", signal });
  return asked.then(
    ({ status }) => status < 500,
    () => false,
  );
}

/** Another value, which does no harm if it is the last to arrive. */
function altered(name: string, value: string): string {
  // Moodle rounds a score to two decimals.
  if (name === SCORE) return (Number(value) + (value === "100" ? -1e-4 : 1e-4)).toFixed(4);
  if (name === STATUS) return "incomplete";
  if (name.endsWith(".result")) return "unanticipated";
  if (name.endsWith(".id")) return `${value}_`;
  return /(suspend_data|location|response|pattern)$/.test(name) ? `${value} ` : value;
}

const allAltered = (values: Values): Values =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, altered(name, value)]));

export class Sender {
  onChange?: () => void;

  /** Everything that this visit has set. */
  private latest: Values = {};
  /** What has been set since the last time that all was sent. */
  private pending: Values = {};
  private hasFailed = false;
  private isResending = false;
  private failures = 0;
  private underWay = 0;
  private retries = 0;
  /** The pauses before the repeats that are still to come. */
  private repeats: number[] = [];
  private timer: number | undefined;
  private isFinished = false;

  /** `maySend` is asked before every commit. */
  constructor(
    private readonly session: Session,
    private readonly maySend: () => boolean,
    private readonly isReachable: () => Promise<boolean>,
  ) {}

  get delivery(): Delivery {
    return this.hasFailed ? "unsent" : this.underWay ? "sending" : "sent";
  }

  /** `isRetry`: the platform may wrongly count some of these as sent. */
  send(values: Values, isRetry = false): void {
    const isNew = [SCORE, STATUS].some((name) => values[name] !== this.latest[name]);
    // One request can be lost while the server stays in reach, and nothing would tell us.
    if (isNew && values[STATUS] === "completed") this.repeats = [...PAUSES_MS];
    this.retries = 0;
    this.latest = { ...this.latest, ...values };
    this.pending = { ...this.pending, ...values };
    void this.track(() => this.commit(values));
    if (isRetry || this.hasFailed) this.resend();
  }

  resend(): void {
    if (this.isResending) return;
    if (!this.maySend()) return this.onChange?.();
    this.isResending = true;
    void this.track(async () => {
      await this.commit(allAltered(this.toResend()));
      const { failures } = this;
      await this.commit(this.toResend());
      this.hasFailed = this.failures > failures;
      this.isResending = false;
    });
  }

  /** The page is closing, so there is no waiting for an answer. */
  finish(): void {
    clearTimeout(this.timer);
    if (!this.maySend()) return; // Some platforms would store this tab's old values.
    const isDoubtful = this.hasFailed || this.repeats.length === PAUSES_MS.length;
    if (isDoubtful) this.session.commit(allAltered(this.toResend()));
    this.session.finish(this.toResend());
    this.isFinished = true;
  }

  private toResend(): Values {
    const always = Object.entries(this.latest).filter(([name]) =>
      [LOCATION, SCORE, SUSPENDED].includes(name),
    );
    const values = { ...this.pending, ...Object.fromEntries(always) };
    // The altered status is harmful if it arrives last, so it is sent only after a failure.
    return this.hasFailed || this.isResending ? values : without(values, STATUS);
  }

  private async commit(values: Values): Promise<void> {
    if (this.isFinished || !this.maySend()) return;
    if (this.session.commit(values) && (await this.isReachable())) return;
    this.hasFailed = true;
    this.failures++;
  }

  private async track(work: () => Promise<void>): Promise<void> {
    clearTimeout(this.timer);
    this.underWay++;
    this.onChange?.();
    await work();
    if (!--this.underWay && !this.isFinished) this.planNext();
    this.onChange?.();
  }

  private planNext(): void {
    if (this.hasFailed) {
      const pause = PAUSES_MS[this.retries++] ?? PAUSES_MS.at(-1);
      this.timer = setTimeout(() => this.resend(), pause);
      return;
    }
    this.pending = {};
    this.retries = 0;
    if (!this.repeats.length) return;
    this.timer = setTimeout(() => {
      this.repeats.shift();
      this.resend();
    }, this.repeats[0]);
  }
}
