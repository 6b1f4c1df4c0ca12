/** Whose work a lesson has, and the work of those who used this browser before them. */

import type { Attempt } from "./pupils/Whose";
import { GuardedStorage, type Backing } from "./backing";
import { freshId } from "./entry";
import type { LessonWork } from "./lessonWork";
import { isTime } from "./times";

export interface Signature extends Attempt {
  started: number;
}

/** By what follows the lesson's prefix in their keys, the texts that were stored. */
type Shelved = Signature & { version: 2; work: Record<string, string> };

/** It is among the lesson's work, so that whatever clears the one clears the other. */
const SIGNATURE = "pupil";

export class LessonPupils extends GuardedStorage {
  /** Work that was signed on an earlier visit, or handed in, can't be given another name. */
  isNameFixed: boolean;
  hasFailedToSwitch = false;

  private readonly shelf: string;
  /** For where nothing can be stored. */
  private unsaved: Signature | null = null;

  constructor(
    path: string,
    private readonly work: LessonWork,
    backing?: () => Backing,
  ) {
    super(backing);
    this.shelf = `yahtzee-widget:shelf:${encodeURIComponent(path)}:`;
    this.isNameFixed = !!this.pupil;
  }

  get pupil(): string {
    return this.stored()?.pupil ?? "";
  }

  get hasWork(): boolean {
    return !!this.pupil || this.work.all().size > 0;
  }

  /** The attempt begins with this, if it hasn't begun. */
  sign(name = this.pupil): Signature {
    // Python would refuse the file for a character that can't be printed.
    const printable = name.replace(/(?![\u200c\u200d\s])\p{C}/gu, "");
    const pupil = printable.replace(/\s+/g, " ").trim();
    const times = [...this.work.all().values()].map(({ updated }) => updated);
    const now = Date.now();
    const started = Math.min(now, ...times);
    const old = this.stored() ?? { id: freshId(), pupil, started, updated: started };
    const updated = pupil === old.pupil ? Math.max(old.updated, ...times) : now;
    const signature = { id: old.id, started: old.started, pupil, updated };
    const isKept = this.put(this.work.keyOf(SIGNATURE), { version: 2, ...signature });
    this.unsaved = isKept ? null : signature;
    return signature;
  }

  /** Newest first. */
  others(): Shelved[] {
    return this.idsUnder(this.shelf)
      .flatMap((id) => (this.read(this.shelf + id) as Shelved | null) ?? [])
      .filter(({ work }) => work instanceof Object)
      .sort((a, b) => b.updated - a.updated);
  }

  /** Shelves the present work, and takes down another's or none. If it can't, nothing changes. */
  switchTo(id: string | null): boolean {
    this.hasFailedToSwitch = true;
    const next = this.others().find((other) => other.id === id);
    const hasEntries = Object.keys(this.work.texts()).some((key) => key !== SIGNATURE);
    const mine = this.pupil || hasEntries ? this.sign() : null;
    const texts = this.work.texts();
    if (mine && !this.put(this.shelf + mine.id, { version: 2, ...mine, work: texts })) return false;
    const isDone = this.work.replace(next?.work ?? {});
    // Whichever is now on the page leaves the shelf.
    const taken = isDone ? next : this.work.replace(texts) && mine;
    if (taken) this.delete(this.shelf + taken.id);
    if (isDone) this.unsaved = null;
    this.hasFailedToSwitch = !isDone;
    return isDone;
  }

  /** Empties the lesson, and says whether it did. `mayDelete` is asked if the work can't be kept. */
  startAfresh(mayDelete: () => boolean): boolean {
    if (this.switchTo(null)) return true;
    this.hasFailedToSwitch = false;
    if (this.hasWork && !mayDelete()) return false;
    this.work.clear();
    return true;
  }

  private stored(): Signature | null {
    return this.unsaved ?? this.read(this.work.keyOf(SIGNATURE));
  }

  private read(key: string): Signature | null {
    const found = this.get(key) as Signature | null;
    const hasTexts = [found?.id, found?.pupil].every((text) => typeof text === "string");
    return hasTexts && [found?.started, found?.updated].every(isTime) ? found : null;
  }
}
