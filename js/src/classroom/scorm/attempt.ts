/**
 * A pupil's attempt at a SCORM package: which attempt a visit continues, and whether this tab may
 * report on it.
 *
 * A platform can lose a commit, and a pupil can open an attempt in several tabs or on several
 * devices. So the browser keeps a copy of the work, and a tab stops reporting when its work may be
 * out of date. docs/gradebook.md describes what the pupil sees.
 */

import type { ScormData } from "../../runtime/generated";
import { GuardedStorage, type StorageArea } from "../../storage/webStorage";
import {
  LmsSession,
  LOCATION,
  SCORE,
  STATUS,
  SUSPENDED,
  without,
  type Api,
  type Values,
} from "./api";
import { isServerReachable, RetryingSender, type Delivery } from "./delivery";

/** Why a visit isn't for credit. `absent` means that no platform answers. */
type NoCredit = "absent" | "preview" | "review";

/**
 * - `asking`: the browser has unsent work, and the pupil must say whether it is of this attempt.
 * - `paused`: work is held back until the pupil says that they haven't gone on with another device.
 * - `behind`: another tab has later work on this attempt.
 * - `replaced`: another tab has begun a new attempt.
 */
export type AttemptStatus = Delivery | NoCredit | "asking" | "paused" | "behind" | "replaced";

const ATTEMPT_ID = /^attempt-[0-9a-f]{16}$/;
/** After this long without work in this tab, the pupil may have continued on another device. */
const PAUSE_MS = 5 * 60_000;

function newAttemptId(): string {
  const digits = [...crypto.getRandomValues(new Uint8Array(16))].map((n) => (n % 16).toString(16));
  return `attempt-${digits.join("")}`;
}

export class ScormAttempt {
  /** The pupil's name, as the platform gives it. */
  readonly name: string;
  readonly studentId: string;
  /** The platform's work and score when the visit began. SCORM 1.2 can't fetch them again. */
  readonly suspended: string;
  readonly score: string;
  onChange?: () => void;

  /** Null if the visit is for credit. */
  private readonly noCredit: NoCredit | null;
  /** SCORM's `lesson_status` when the visit began. */
  private readonly lessonStatus: string;
  private readonly sender: RetryingSender | null;
  private readonly copies: LocalCopies;
  /** The pupil's attempts that this browser knew of when the visit began. */
  private readonly knownAttempts: string[];
  /** The package's own id for the attempt, or "" until it has one. */
  private id: string;
  /**
   * The work in the browser's copy, as this tab last read or wrote it. If the copy differs, another
   * tab wrote it.
   */
  private lastCopy = "";
  /** The work that Python is opening. The status stays `behind` until `resume` is called. */
  private opening = "";
  /** A commit has succeeded, so the platform should know this attempt's id. */
  private isIdSent: boolean;
  /** The last visit's work was unsent, though Moodle counts it as sent after a frame reloads. */
  private wasUnsent = false;
  /** Set while the pupil is being asked about unsent work. Calling it continues with that work. */
  private adopt: (() => void) | null = null;
  /** The last time at which this tab certainly had the pupil's latest work. */
  private lastWorked = Date.now();
  /** Values from after a pause, which are held back until `carryOn` is called. */
  private heldBack: Values | null = null;
  private hasCompleted = false;

  constructor(
    api: Api | null,
    private readonly data: Pick<ScormData, "id" | "version_2_id">,
    area?: () => StorageArea,
    isReachable = isServerReachable,
  ) {
    const session = LmsSession.open(api);
    const get = (name: string) => session?.get(name).trim() ?? "";
    const mode = get("cmi.core.lesson_mode");
    const isReview = mode === "review" || get("cmi.core.credit") === "no-credit";
    const noCredit = mode === "browse" ? "preview" : isReview ? "review" : null;
    this.noCredit = session ? noCredit : "absent";
    this.name = get("cmi.core.student_name");
    this.suspended = get(SUSPENDED);
    this.score = get(SCORE);
    this.lessonStatus = get(STATUS) || "not attempted";
    this.id = ATTEMPT_ID.exec(get(LOCATION))?.[0] ?? "";
    this.isIdSent = !!this.id;
    this.studentId = get("cmi.core.student_id");
    this.copies = new LocalCopies(this.studentId, area);
    this.copies.deleteOld();
    this.knownAttempts = this.copies.attemptsAt(data.id);
    const maySend = () => !this.conflict && !this.isPaused;
    this.sender = session && new RetryingSender(session, maySend, isReachable);
    if (this.sender) this.sender.onChange = () => this.onDeliveryChange();
    this.continueAttempt(this.id);

    // Moodle marks an attempt as completed if it ends as "not attempted", even in a preview.
    const isNew = this.lessonStatus === "not attempted";
    if (this.noCredit) {
      if (isNew) session?.commit({ [STATUS]: "browsed" });
      return;
    }
    if (!this.id) this.findUnsent();
    const status: Values =
      isNew || this.lessonStatus === "browsed" ? { [STATUS]: "incomplete" } : {};
    this.sender?.send({ "cmi.core.exit": "suspend", ...status, ...this.idValue() });
  }

  get status(): AttemptStatus {
    const delivery = this.sender?.delivery ?? "sent";
    if (this.noCredit) return delivery === "sent" ? this.noCredit : delivery;
    return this.adopt ? "asking" : (this.conflict ?? (this.isPaused ? "paused" : delivery));
  }

  /** Takes the pupil's answer, while the status is `asking`. */
  choose(isSameAttempt: boolean): void {
    if (isSameAttempt) this.adopt?.();
    this.adopt = null;
    this.lastWorked = Date.now();
    this.sender?.send(this.idValue(), true);
  }

  /** Sends the work that was held back, once the pupil says that they have used no other device. */
  carryOn(): void {
    const values = this.heldBack ?? {};
    this.heldBack = null;
    this.lastWorked = Date.now();
    this.report(values, false);
  }

  /** Returns the browser's copy of this attempt's work. Call `resume` once Python has opened it. */
  readCopy(): string {
    return (this.opening = this.copies.read(this.id)?.suspended ?? this.lastCopy);
  }

  /** Reports resumed work. A review does so only to fix a score that never arrived. */
  resume(values: Values): void {
    this.lastCopy = this.opening;
    const isScoreMissing =
      SCORE in values && (!this.score || Number(values[SCORE]) > Number(this.score));
    if (!this.noCredit) this.report(values, this.wasUnsent);
    else if (this.noCredit === "review" && this.isDone && isScoreMissing)
      this.report(values, false);
    this.wasUnsent = false;
  }

  /** With `mayWait`, the values are only the work, which the browser's copy still gets at once. */
  send(values: Values, mayWait = false): void {
    if (!this.noCredit) this.report(values, false, mayWait);
  }

  resend(): void {
    if (this.status === "unsent") this.sender?.resend();
  }

  finish(): void {
    this.sender?.finish();
  }

  private get isDone(): boolean {
    return ["completed", "passed", "failed"].includes(this.lessonStatus);
  }

  /** Whether another device may have later work. A completed attempt can only be reviewed there. */
  private get mayBeOutdated(): boolean {
    return !this.noCredit && !this.hasCompleted && Date.now() - this.lastWorked > PAUSE_MS;
  }

  private get isPaused(): boolean {
    return !!this.heldBack || (this.mayBeOutdated && this.sender?.delivery === "unsent");
  }

  private get conflict(): "behind" | "replaced" | null {
    const { copies, id, knownAttempts } = this;
    if (!id) return null;
    const others = copies.attemptsAt(this.data.id).filter((one) => one !== id);
    if (others.some((one) => !knownAttempts.includes(one))) return "replaced";
    return (copies.read(id)?.suspended ?? this.lastCopy) === this.lastCopy ? null : "behind";
  }

  private report(given: Values, isRetry: boolean, mayWait = false): void {
    if (this.conflict) return this.onChange?.();
    // A pass or a fail set by the platform is never overwritten, and a review changes no status.
    const isSettled = this.noCredit || (this.isDone && this.lessonStatus !== "completed");
    const values = isSettled ? without(given, STATUS) : given;
    this.writeCopy(values[SUSPENDED] ?? this.lastCopy);
    if (this.heldBack || this.mayBeOutdated) {
      this.heldBack = { ...this.heldBack, ...values };
      return this.onChange?.();
    }
    this.lastWorked = Date.now();
    this.hasCompleted ||= given[STATUS] === "completed";
    if (mayWait) this.sender?.sendAfterPause(values[SUSPENDED] ?? this.lastCopy);
    else this.sender?.send(values, isRetry);
  }

  private continueAttempt(attempt: string): void {
    const copy = this.copies.read(attempt);
    this.id = attempt;
    this.lastCopy = copy?.suspended ?? "";
    this.wasUnsent = !!copy?.isUnsent;
  }

  /**
   * Looks for unsent work when the platform has no id for the attempt: either the attempt is new,
   * or no commit ever arrived.
   */
  private findUnsent(): void {
    const { copies, suspended } = this;
    const unsent = this.knownAttempts.find((attempt) => {
      const copy = copies.read(attempt);
      return copy?.suspended && !copy.isIdSent;
    });
    const old = copies.fromVersion2(suspended, this.data.version_2_id);
    if (unsent) {
      this.adopt = () => this.continueAttempt(unsent);
    } else if (old) {
      const adopt = () => {
        this.id = newAttemptId();
        if (this.writeCopy(old.suspended)) old.delete();
      };
      if (suspended) adopt();
      else this.adopt = adopt;
    }
  }

  /** The value that stores the attempt's id on the platform. Makes an id if there is none. */
  private idValue(): Values {
    if (this.adopt) return {};
    this.id ||= newAttemptId();
    return { [LOCATION]: this.id };
  }

  private onDeliveryChange(): void {
    if (!this.noCredit && !this.conflict) {
      this.isIdSent ||= !!this.id && this.sender?.delivery === "sent";
      this.writeCopy(this.lastCopy);
    }
    this.onChange?.();
  }

  /** Writes the browser's copy of the work, and returns whether it was stored. */
  private writeCopy(suspended: string): boolean {
    const { id, copies, isIdSent } = this;
    const isUnsent = this.wasUnsent || this.sender?.delivery !== "sent";
    if (id) copies.write(id, { package: this.data.id, suspended, isUnsent, isIdSent });
    // If storage is full, an older copy remains, and must not be mistaken for another tab's work.
    const stored = copies.read(id)?.suspended;
    this.lastCopy = stored ?? suspended;
    return stored === suspended;
  }
}

const PREFIX = "yahtzee-widget:scorm:";
const EXPIRY_MS = 180 * 24 * 3600 * 1000;

/** The browser's copy of one attempt. These field names are a stored format. */
interface Copy {
  package: string;
  suspended: string;
  /** The latest commit failed, or was still in flight. */
  isUnsent: boolean;
  /** A commit has succeeded, so the platform should know this attempt's id. */
  isIdSent: boolean;
  updated: number;
}

/** This browser's copies of one pupil's attempts. */
class LocalCopies extends GuardedStorage {
  private readonly prefix: string;

  /** `pupil` is the platform's id. Without one nothing is stored, since names aren't unique. */
  constructor(
    private readonly pupil: string,
    area?: () => StorageArea,
  ) {
    super(area);
    this.prefix = `${PREFIX}3:${encodeURIComponent(pupil)}:`;
  }

  read(attempt: string): Copy | null {
    const copy = this.get(this.prefix + attempt) as Partial<Copy> | null;
    return typeof copy?.suspended === "string" ? (copy as Copy) : null;
  }

  write(attempt: string, copy: Omit<Copy, "updated">): void {
    if (this.pupil) this.put(this.prefix + attempt, { ...copy, updated: Date.now() });
  }

  /** The ids of the pupil's attempts at the package `id`, the latest first. */
  attemptsAt(id: string): string[] {
    const updated = (attempt: string) => this.read(attempt)?.updated ?? 0;
    return this.idsUnder(this.prefix)
      .filter((attempt) => this.read(attempt)?.package === id)
      .sort((one, other) => updated(other) - updated(one));
  }

  /** Deletes every pupil's expired copies, so that a shared device doesn't fill up. */
  deleteOld(): void {
    for (const key of this.idsUnder(`${PREFIX}3:`).map((id) => `${PREFIX}3:${id}`)) {
      const copy = this.get(key) as Partial<Copy> | null;
      if (Date.now() - (copy?.updated ?? 0) > EXPIRY_MS) this.delete(key);
    }
  }

  /**
   * Finds a copy in the format of version 2, which stored only values that the platform had
   * refused.
   *
   * Such a copy has no attempt id. It is matched by `base`, the work that the platform held at the
   * time, or by the package's `id` if the platform held none.
   */
  fromVersion2(base: string, id: string): { suspended: string; delete: () => void } | null {
    for (const name of this.pupil ? this.idsUnder(PREFIX) : []) {
      const [, found, pupil] = /^([0-9a-f]{12}):(.*)$/s.exec(name) ?? [];
      const stored = this.get(PREFIX + name) as { base?: string; values?: Values } | null;
      const suspended = stored?.values?.[SUSPENDED];
      if (pupil !== this.pupil || stored?.base !== base || !(base || found === id)) continue;
      if (typeof suspended === "string") {
        return { suspended, delete: () => this.delete(PREFIX + name) };
      }
    }
    return null;
  }
}
