/** This browser's copies of one pupil's suspended work. docs/gradebook.md describes them. */

import { GuardedStorage, type Backing } from "../../storage/backing";
import { SUSPENDED, type Values } from "./api";

const PREFIX = "yahtzee-widget:scorm:";
const KEPT_MS = 180 * 24 * 3600 * 1000;

/** Of one attempt. */
export interface Copy {
  package: string;
  suspended: string;
  /** The latest commit failed, or was still under way. */
  isUnsent: boolean;
  /** A commit has gone through, so the platform should know this attempt's id. */
  isIdSent: boolean;
  updated: number;
}

export class Copies extends GuardedStorage {
  private readonly prefix: string;

  /** `pupil` is the platform's id for them. With none, nothing is kept: names aren't unique. */
  constructor(
    private readonly pupil: string,
    backing?: () => Backing,
  ) {
    super(backing);
    this.prefix = `${PREFIX}3:${encodeURIComponent(pupil)}:`;
  }

  read(attempt: string): Copy | null {
    const copy = this.get(this.prefix + attempt) as Partial<Copy> | null;
    return typeof copy?.suspended === "string" ? (copy as Copy) : null;
  }

  write(attempt: string, copy: Omit<Copy, "updated">): void {
    if (this.pupil) this.put(this.prefix + attempt, { ...copy, updated: Date.now() });
  }

  /** The ids of the pupil's attempts at a package, the latest first. */
  attemptsAt(id: string): string[] {
    const updated = (attempt: string) => this.read(attempt)?.updated ?? 0;
    return this.idsUnder(this.prefix)
      .filter((attempt) => this.read(attempt)?.package === id)
      .sort((one, other) => updated(other) - updated(one));
  }

  /** Any pupil's, so that a shared device doesn't fill up. */
  deleteOld(): void {
    for (const key of this.idsUnder(`${PREFIX}3:`).map((id) => `${PREFIX}3:${id}`)) {
      const copy = this.get(key) as Partial<Copy> | null;
      if (Date.now() - (copy?.updated ?? 0) > KEPT_MS) this.delete(key);
    }
  }

  /**
   * Version 2 kept only what a platform refused, with the text that the platform had then.
   * That text tells the attempt. If there was none, only the package's `id` is known.
   */
  fromVersion2(base: string, id: string): { suspended: string; delete: () => void } | null {
    for (const name of this.pupil ? this.idsUnder(PREFIX) : []) {
      const [, found, pupil] = /^([0-9a-f]{12}):(.*)$/s.exec(name) ?? [];
      const kept = this.get(PREFIX + name) as { base?: string; values?: Values } | null;
      const suspended = kept?.values?.[SUSPENDED];
      if (pupil !== this.pupil || kept?.base !== base || !(base || found === id)) continue;
      if (typeof suspended === "string") {
        return { suspended, delete: () => this.delete(PREFIX + name) };
      }
    }
    return null;
  }
}
