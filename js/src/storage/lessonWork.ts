/**
 * The work in one lesson: each widget's entry, the pupil's name, and earlier pupils' archived work.
 * The lesson's page, JupyterLite and the home page share it. docs/formats.md has the keys.
 */

import type { State } from "../runtime/channel";
import type { LessonCard } from "../runtime/generated";
import type { Pupils, PupilWork } from "./PupilPicker";
import { freshId, isTime, type StorageArea } from "./webStorage";
import { WorkStore, type WriteFailure } from "./workStore";

const VERSION = 2;
/** The signature is stored among the entries, so that it is cleared and archived with them. */
const SIGNATURE = "pupil";

/** One widget's work. */
export interface LessonEntry {
  version: typeof VERSION;
  save: string;
  done: boolean;
  /** Present for a game that is begun and not over. */
  playing?: true;
  updated: number;
}

/** A replay or a retry shows a game part-way through, though it may be over. */
export const isPlaying = (state: State): boolean =>
  state.kind === "game" &&
  state.game_length > 0 &&
  state.seat !== null &&
  state.mode !== "replay" &&
  !state.retry;

/** Identifies one pupil's attempt at the whole lesson. */
export interface Signature extends PupilWork {
  started: number;
}

/** `work` is what `LessonWork.texts` gave. */
type ArchivedWork = Signature & { work: Record<string, string> };

export class LessonWork extends WorkStore<LessonEntry> {
  /** The notebook's path, as it is written in keys. */
  readonly encodedPath: string;

  /** The ids of entries that didn't open, and that there was no room to copy. */
  private readonly uncopied = new Set<string>();

  constructor(path: string, area?: () => StorageArea) {
    super(`yahtzee-widget:lesson:${encodeURIComponent(path)}:`, area);
    this.encodedPath = encodeURIComponent(path);
  }

  /** Returns why the work couldn't be stored, or null. */
  write(id: string, save: string, done: boolean, playing = false): WriteFailure | null {
    if (!this.read(id) || this.uncopied.has(id)) this.keepUnopened(id);
    if (this.uncopied.has(id)) return "full";
    this.deletePreview(id);
    const entry = { version: VERSION, save, done, updated: Date.now() } as const;
    return this.putEntry(id, { ...entry, ...(playing && { playing }) });
  }

  remove(id: string): void {
    this.delete(this.keyOf(id));
    this.deletePreview(id);
  }

  /** Copies an entry that this release can't open, so that new work doesn't destroy it. */
  keepUnopened(id: string): void {
    const text = this.textOf(id);
    const key = this.keyOf(`${id}:unopened`);
    const isSafe = text === null || this.attempt((area) => area.setItem(key, text)) !== null;
    if (isSafe) this.uncopied.delete(id);
    else this.uncopied.add(id);
  }

  /** The id of the entry that a notebook's cell last wrote, even before an edit, or "". */
  latestIn(cell: string): string {
    const { id } = (this.get(this.keyOf(`cell:${cell}`)) ?? {}) as { id?: unknown };
    return typeof id === "string" ? id : "";
  }

  setLatestIn(cell: string, id: string): void {
    if (this.latestIn(cell) !== id) this.put(this.keyOf(`cell:${cell}`), { id });
  }

  /** By id, the text of everything that the lesson has stored, readable or not. */
  texts(): Record<string, string> {
    const entries = [...this.all()].map(([id, entry]) => [id, JSON.stringify(entry)] as const);
    return Object.fromEntries([...entries, ...this.unreadable()]);
  }

  /** Replaces all the lesson's work with what `texts` once gave. False if the browser refuses. */
  replace(texts: Record<string, string>): boolean {
    for (const id of this.idsUnder(this.prefix)) this.remove(id);
    const write = (area: StorageArea) => {
      for (const [id, text] of Object.entries(texts)) area.setItem(this.keyOf(id), text);
    };
    return this.attempt(write) !== null;
  }

  /** Other fields are dropped, such as `look`, where earlier releases stored a preview. */
  protected parse(stored: unknown): LessonEntry | null {
    const { version, save, done, playing, updated } = (stored ?? {}) as Partial<LessonEntry>;
    const isValid = version === VERSION && typeof save === "string" && isTime(updated);
    return isValid
      ? { version, save, done: !!done, updated, ...(playing && { playing: true }) }
      : null;
  }

  protected previewSlot(id: string): string {
    return `:${this.encodedPath}:${id}`;
  }
}

/** A lesson holds one pupil's work at a time. Switching archives it, and restores another's. */
export class LessonPupils implements Pupils {
  /** Work that was signed on an earlier visit, or handed in, can't be given another name. */
  isNameFixed: boolean;

  private readonly archivePrefix: string;
  /** The signature, if the browser refused to store it. */
  private unsaved: Signature | null = null;

  constructor(private readonly work: LessonWork) {
    // Stored keys keep their names, hence "shelf".
    this.archivePrefix = `yahtzee-widget:shelf:${work.encodedPath}:`;
    this.isNameFixed = !!this.pupil;
  }

  get pupil(): string {
    return this.signature()?.pupil ?? "";
  }

  get hasWork(): boolean {
    return !!this.pupil || this.work.all().size > 0;
  }

  /** Puts a name on the work. The first call gives the attempt its id. */
  sign(name = this.pupil): Signature {
    // Python refuses a hand-in whose name has a character that can't be printed.
    const printable = name.replace(/(?![\u200c\u200d\s])\p{C}/gu, "");
    const pupil = printable.replace(/\s+/g, " ").trim();
    const times = [...this.work.all().values()].map(({ updated }) => updated);
    const now = Date.now();
    const started = Math.min(now, ...times);
    const old = this.signature() ?? { id: freshId(), pupil, started, updated: started };
    const updated = pupil === old.pupil ? Math.max(old.updated, ...times) : now;
    const signature = { id: old.id, started: old.started, pupil, updated };
    const key = this.work.keyOf(SIGNATURE);
    this.unsaved = this.work.putWork(key, { version: VERSION, ...signature }) ? null : signature;
    return signature;
  }

  others(): ArchivedWork[] {
    return this.work
      .idsUnder(this.archivePrefix)
      .flatMap((id) => (this.readSigned(this.archivePrefix + id) as ArchivedWork | null) ?? [])
      .filter(({ work }) => work instanceof Object)
      .sort((a, b) => b.updated - a.updated);
  }

  switchTo(id: string | null): boolean {
    const { work, archivePrefix } = this;
    const next = this.others().find((other) => other.id === id);
    const hasEntries = Object.keys(work.texts()).some((key) => key !== SIGNATURE);
    const current = this.pupil || hasEntries ? this.sign() : null;
    const texts = work.texts();
    const archived = { version: VERSION, ...current, work: texts };
    if (current && !work.putWork(archivePrefix + current.id, archived)) return false;
    if (work.replace(next?.work ?? {})) {
      if (next) work.delete(archivePrefix + next.id);
      this.unsaved = null;
      return true;
    }
    // There was no room for the next pupil's work, so put the current pupil's back.
    if (work.replace(texts) && current) work.delete(archivePrefix + current.id);
    return false;
  }

  /** Empties the lesson, and returns whether it did. Asks `mayDelete` if it can't archive. */
  startAfresh(mayDelete: () => boolean): boolean {
    if (this.switchTo(null)) return true;
    if (this.hasWork && !mayDelete()) return false;
    this.work.replace({});
    return true;
  }

  private signature(): Signature | null {
    return this.unsaved ?? this.readSigned(this.work.keyOf(SIGNATURE));
  }

  private readSigned(key: string): Signature | null {
    const found = this.work.get(key) as Signature | null;
    const hasTexts = [found?.id, found?.pupil].every((text) => typeof text === "string");
    return hasTexts && [found?.started, found?.updated].every(isTime) ? found : null;
  }
}

export interface LessonProgress {
  done: number;
  total: number;
  isFinished: boolean;
  /** One of its games is begun and not over. */
  hasGame: boolean;
  /** When the lesson was last worked on, or 0. */
  updated: number;
}

/** An entry from a cell that has since changed is not a task, but does count as recent work. */
export function progressIn({ tasks }: LessonCard, work: LessonWork): LessonProgress {
  const entries = work.all();
  const done = tasks.filter((id) => entries.get(id)?.done).length;
  const updated = Math.max(0, ...[...entries.values()].map((entry) => entry.updated));
  const isFinished = updated > 0 && done === tasks.length;
  const hasGame = [...entries.values()].some((entry) => entry.playing);
  return { done, total: tasks.length, isFinished, hasGame, updated };
}

/**
 * The index of the first unfinished lesson, counting from the one last worked on, or -1. Only that
 * one's game counts, so a game that the learner has moved on from doesn't call them back.
 */
export function toContinue(lessons: LessonProgress[]): number {
  const newest = Math.max(0, ...lessons.map(({ updated }) => updated));
  if (!newest) return -1;
  const last = lessons.findIndex(({ updated }) => updated === newest);
  if (lessons[last]?.hasGame) return last;
  const order = lessons.map((_, ahead) => (last + ahead) % lessons.length);
  return order.find((number) => !lessons[number]?.isFinished) ?? -1;
}
