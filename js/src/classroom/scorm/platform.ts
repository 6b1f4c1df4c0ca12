/** One visit to a learning platform: whose attempt it is, and whether this tab may report on it. */

import type { ScormData } from "../../runtime/generated";
import type { Backing } from "../../storage/backing";
import { LOCATION, SCORE, Session, STATUS, SUSPENDED, without, type Api, type Values } from "./api";
import { Copies } from "./copies";
import { isServerReachable, Sender, type Delivery } from "./sender";

/**
 * `absent`: no platform answers. `preview`, `review`: the visit is not for credit.
 * `asking`: only the pupil knows whether some unsent work belongs to this attempt.
 * `behind`: another tab has later work on this attempt. `replaced`: it has begun another.
 * `paused`: work waits, since only the pupil knows whether another device has gone further.
 */
export type Standing = Delivery | Mode | "asking" | "paused" | "behind" | "replaced";
type Mode = "absent" | "preview" | "review";

const ATTEMPT = /^attempt-[0-9a-f]{16}$/;
/** After this long with no work here, the pupil may have gone on elsewhere. */
const PAUSE_MS = 5 * 60_000;

function newAttempt(): string {
  const digits = [...crypto.getRandomValues(new Uint8Array(16))].map((n) => (n % 16).toString(16));
  return `attempt-${digits.join("")}`;
}

export class Platform {
  readonly name: string;
  /** The platform's work and score, as the visit began. SCORM 1.2 can't ask for them again. */
  readonly suspended: string;
  readonly score: string;
  onChange?: () => void;

  /** Null if the visit is for credit. */
  private readonly mode: Mode | null;
  private readonly status: string;
  private readonly sender: Sender | null;
  private readonly copies: Copies;
  /** The pupil's attempts that this browser knew of when the visit began. */
  private readonly known: string[];
  private attempt: string;
  /** The suspended text in the browser's copy, as this tab last read or wrote it. */
  private seen = "";
  /** The text that Python is opening. This tab stays behind until it has. */
  private opening = "";
  private isIdSent: boolean;
  /** The last visit's work was unsent. After a reload of this frame, Moodle counts it as sent. */
  private wasUnsent = false;
  /** Takes up the unsent work that the pupil is being asked about. */
  private adopt: (() => void) | null = null;
  /** When this page last had the pupil's latest work for certain. */
  private lastWorked = Date.now();
  /** Values from after a pause, which aren't sent until `carryOn`. */
  private held: Values | null = null;
  private hasCompleted = false;

  constructor(
    api: Api | null,
    private readonly data: Pick<ScormData, "id" | "version_2_id">,
    backing?: () => Backing,
    isReachable = isServerReachable,
  ) {
    const session = Session.open(api);
    const get = (name: string) => session?.get(name).trim() ?? "";
    const mode = get("cmi.core.lesson_mode");
    const isReview = mode === "review" || get("cmi.core.credit") === "no-credit";
    this.mode = !session ? "absent" : mode === "browse" ? "preview" : isReview ? "review" : null;
    this.name = get("cmi.core.student_name");
    this.suspended = get(SUSPENDED);
    this.score = get(SCORE);
    this.status = get(STATUS) || "not attempted";
    this.attempt = ATTEMPT.exec(get(LOCATION))?.[0] ?? "";
    this.isIdSent = !!this.attempt;
    this.copies = new Copies(get("cmi.core.student_id"), backing);
    this.copies.deleteOld();
    this.known = this.copies.attemptsAt(data.id);
    const maySend = () => !this.conflict && !this.isPaused;
    this.sender = session && new Sender(session, maySend, isReachable);
    if (this.sender) this.sender.onChange = () => this.noteDelivery();
    this.takeUp(this.attempt);

    // Moodle completes an attempt that ends as "not attempted", even in a preview.
    const isNew = this.status === "not attempted";
    if (this.mode) {
      if (isNew) session?.commit({ [STATUS]: "browsed" });
      return;
    }
    if (!this.attempt) this.findUnsent();
    const status: Values = isNew || this.status === "browsed" ? { [STATUS]: "incomplete" } : {};
    this.sender?.send({ "cmi.core.exit": "suspend", ...status, ...this.claim() });
  }

  get standing(): Standing {
    const delivery = this.sender?.delivery ?? "sent";
    if (this.mode) return delivery === "sent" ? this.mode : delivery;
    return this.adopt ? "asking" : (this.conflict ?? (this.isPaused ? "paused" : delivery));
  }

  /** The pupil's answer, while the standing is `asking`. */
  choose(isSameAttempt: boolean): void {
    if (isSameAttempt) this.adopt?.();
    this.adopt = null;
    this.lastWorked = Date.now();
    this.sender?.send(this.claim(), true);
  }

  /** While the standing is `paused`, the pupil says that they have used no other device. */
  carryOn(): void {
    const values = this.held ?? {};
    this.held = null;
    this.lastWorked = Date.now();
    this.report(values, false);
  }

  /** The browser's copy of this attempt, to open and then `resume`. */
  readCopy(): string {
    return (this.opening = this.copies.read(this.attempt)?.suspended ?? this.seen);
  }

  /** Earlier work. A review sends it only to put right a score that never arrived. */
  resume(values: Values): void {
    this.seen = this.opening;
    const isOwed = SCORE in values && (!this.score || Number(values[SCORE]) > Number(this.score));
    if (!this.mode) this.report(values, this.wasUnsent);
    else if (this.mode === "review" && this.isDone && isOwed) this.report(values, false);
    this.wasUnsent = false;
  }

  send(values: Values): void {
    if (!this.mode) this.report(values, false);
  }

  resend(): void {
    if (this.standing === "unsent") this.sender?.resend();
  }

  finish(): void {
    this.sender?.finish();
  }

  private get isDone(): boolean {
    return ["completed", "passed", "failed"].includes(this.status);
  }

  /** Once the attempt is complete, another device can only review it. */
  private get mayBeOutdated(): boolean {
    return !this.mode && !this.hasCompleted && Date.now() - this.lastWorked > PAUSE_MS;
  }

  private get isPaused(): boolean {
    return !!this.held || (this.mayBeOutdated && this.sender?.delivery === "unsent");
  }

  private get conflict(): "behind" | "replaced" | null {
    const { copies, attempt, known } = this;
    if (!attempt) return null;
    const others = copies.attemptsAt(this.data.id).filter((one) => one !== attempt);
    if (others.some((one) => !known.includes(one))) return "replaced";
    return (copies.read(attempt)?.suspended ?? this.seen) === this.seen ? null : "behind";
  }

  private report(given: Values, isRetry: boolean): void {
    if (this.conflict) return this.onChange?.();
    // A pass or a fail is the platform's own, and a review has no status to add.
    const isSettled = this.mode || (this.isDone && this.status !== "completed");
    const values = isSettled ? without(given, STATUS) : given;
    this.keep(values[SUSPENDED] ?? this.seen);
    if (this.held || this.mayBeOutdated) {
      this.held = { ...this.held, ...values };
      return this.onChange?.();
    }
    this.lastWorked = Date.now();
    this.hasCompleted ||= given[STATUS] === "completed";
    this.sender?.send(values, isRetry);
  }

  private takeUp(attempt: string): void {
    const copy = this.copies.read(attempt);
    this.attempt = attempt;
    this.seen = copy?.suspended ?? "";
    this.wasUnsent = !!copy?.isUnsent;
  }

  /** The platform has no id for this attempt: it is a new one, or no commit ever arrived. */
  private findUnsent(): void {
    const { copies, suspended } = this;
    const unsent = this.known.find((attempt) => {
      const copy = copies.read(attempt);
      return copy?.suspended && !copy.isIdSent;
    });
    const old = copies.fromVersion2(suspended, this.data.version_2_id);
    if (unsent) {
      this.adopt = () => this.takeUp(unsent);
    } else if (old) {
      const adopt = () => {
        this.attempt = newAttempt();
        if (this.keep(old.suspended)) old.delete();
      };
      if (suspended) adopt();
      else this.adopt = adopt;
    }
  }

  /** The value that gives the attempt its id. */
  private claim(): Values {
    if (this.adopt) return {};
    this.attempt ||= newAttempt();
    return { [LOCATION]: this.attempt };
  }

  private noteDelivery(): void {
    if (!this.mode && !this.conflict) {
      this.isIdSent ||= !!this.attempt && this.sender?.delivery === "sent";
      this.keep(this.seen);
    }
    this.onChange?.();
  }

  /** Whether it could be stored. */
  private keep(suspended: string): boolean {
    const { attempt, copies, isIdSent } = this;
    const isUnsent = this.wasUnsent || this.sender?.delivery !== "sent";
    if (attempt) copies.write(attempt, { package: this.data.id, suspended, isUnsent, isIdSent });
    // If storage is full, an older copy remains, and must not be taken for another tab's work.
    const kept = copies.read(attempt)?.suspended;
    this.seen = kept ?? suspended;
    return kept === suspended;
  }
}
