/**
 * Delivers values to a learning platform, whose answer to a commit can't be trusted.
 *
 * Moodle sends only the values that have changed, and counts them as sent even if the request
 * fails. Offline, it still answers "true". So each commit is followed by a check that the server
 * can be reached, and a retry first changes each value slightly and then changes it back.
 */

import { LOCATION, SCORE, STATUS, SUSPENDED, without, type LmsSession, type Values } from "./api";

/** `sent` means that no failure is known. It doesn't prove that the platform stored the values. */
export type Delivery = "sending" | "sent" | "unsent";

/**
 * The pauses before retries, of which the last repeats for ever. A final score is also resent after
 * each.
 */
const PAUSES_MS = [3000, 15_000, 60_000];
const TIMEOUT_MS = 20_000;
const TYPING_PAUSE_MS = 1000;

/** Requests a small file of the package, which comes from the platform's server. */
export async function isServerReachable(): Promise<boolean> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const asked = fetch("imsmanifest.xml", { cache: "no-store", redirect: "manual", signal });
  return asked.then(
    ({ status }) => status < 500,
    () => false,
  );
}

/**
 * A slightly different value, which makes Moodle send the field again. Except for the status, it
 * does no harm if it is left stored.
 */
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

export class RetryingSender {
  onChange?: () => void;

  /** The latest of every value that this visit has set. */
  private latest: Values = {};
  /** The values that have been set since delivery was last `sent`. */
  private pending: Values = {};
  private hasFailed = false;
  private isResending = false;
  private failures = 0;
  private inFlight = 0;
  private retries = 0;
  /** The pauses before the remaining repeats of a final score. */
  private repeats: number[] = [];
  private timer: number | undefined;
  private isFinished = false;

  /** `maySend` is called before every commit, and stops it by returning false. */
  constructor(
    private readonly session: LmsSession,
    private readonly maySend: () => boolean,
    private readonly isReachable: () => Promise<boolean>,
  ) {}

  get delivery(): Delivery {
    return this.hasFailed ? "unsent" : this.inFlight ? "sending" : "sent";
  }

  /** `isRetry` also resends the values, which the platform may wrongly count as sent. */
  send(values: Values, isRetry = false): void {
    const isNew = [SCORE, STATUS].some((name) => values[name] !== this.latest[name]);
    // One request can be lost unnoticed while the server stays reachable, so a final score is
    // repeated.
    if (isNew && values[STATUS] === "completed") this.repeats = [...PAUSES_MS];
    this.retries = 0;
    this.latest = { ...this.latest, ...values };
    this.pending = { ...this.pending, ...values };
    void this.track(() => this.commit(values));
    if (isRetry || this.hasFailed) this.resend();
  }

  /** Sends the work unless more follows soon, since a commit can freeze the page between keys. */
  sendAfterPause(suspended: string): void {
    this.latest[SUSPENDED] = suspended;
    void this.track(async () => {
      await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
      if (this.latest[SUSPENDED] === suspended) this.send({ [SUSPENDED]: suspended });
    });
  }

  resend(): void {
    if (this.isResending) return;
    if (!this.maySend()) return this.onChange?.();
    this.isResending = true;
    void this.track(async () => {
      await this.commit(allAltered(this.valuesToResend()));
      const { failures } = this;
      await this.commit(this.valuesToResend());
      this.hasFailed = this.failures > failures;
      this.isResending = false;
    });
  }

  /** Ends the session as the page closes, without waiting to check delivery. */
  finish(): void {
    clearTimeout(this.timer);
    // On LMSFinish, some platforms would store this tab's outdated values.
    if (!this.maySend()) return;
    const isDoubtful = this.hasFailed || this.repeats.length === PAUSES_MS.length;
    if (isDoubtful) this.session.commit(allAltered(this.valuesToResend()));
    this.session.finish(this.valuesToResend());
    this.isFinished = true;
  }

  private valuesToResend(): Values {
    const always = Object.entries(this.latest).filter(([name]) =>
      [LOCATION, SCORE, SUSPENDED].includes(name),
    );
    const values = { ...this.pending, ...Object.fromEntries(always) };
    // An altered status does harm if it is left stored, so the status is included only in a retry.
    return this.hasFailed || this.isResending ? values : without(values, STATUS);
  }

  private async commit(values: Values): Promise<void> {
    if (this.isFinished || !this.maySend()) return;
    if (this.session.commit(values) && (await this.isReachable())) return;
    this.hasFailed = true;
    this.failures++;
  }

  /** Counts `work` as in flight, and schedules the next retry or repeat once nothing is. */
  private async track(work: () => Promise<void>): Promise<void> {
    clearTimeout(this.timer);
    this.inFlight++;
    this.onChange?.();
    await work();
    if (!--this.inFlight && !this.isFinished) this.scheduleNext();
    this.onChange?.();
  }

  private scheduleNext(): void {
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
