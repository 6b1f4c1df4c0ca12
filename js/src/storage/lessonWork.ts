/** A learner's work in the lessons. The lesson pages, JupyterLite and the home page share it. */

import { GuardedStorage, type Backing } from "./backing";
import { isTime } from "./times";

const PREFIX = "yahtzee-widget:lesson:";
const VERSION = 2;

/** One widget's. docs/formats.md describes it. */
export interface LessonEntry {
  version: typeof VERSION;
  save: string;
  done: boolean;
  updated: number;
  /** Its traits in one edition of the site, to draw while Python starts. */
  look?: [edition: string, traits: object];
}

export type Trouble = "blocked" | "full";

/** Each widget has a key of its own, so that two tabs never undo each other's work elsewhere. */
export class LessonWork extends GuardedStorage {
  private readonly prefix: string;

  /** `path` is the notebook's. */
  constructor(path: string, backing?: () => Backing) {
    super(backing);
    this.prefix = `${PREFIX}${encodeURIComponent(path)}:`;
  }

  /** The id that a storage key holds the work of, if it is this lesson's. */
  idOf(key: string | null): string | null {
    return key?.startsWith(this.prefix) ? key.slice(this.prefix.length) : null;
  }

  keyOf(id: string): string {
    return this.prefix + id;
  }

  read(id: string): LessonEntry | null {
    const entry = this.get(this.prefix + id) as Partial<LessonEntry> | null;
    const isSound = entry?.version === VERSION && typeof entry.save === "string";
    return isSound && isTime(entry.updated) ? (entry as LessonEntry) : null;
  }

  all(): Map<string, LessonEntry> {
    const found = this.ids().map((id) => [id, this.read(id)] as const);
    return new Map(found.filter((pair): pair is [string, LessonEntry] => pair[1] !== null));
  }

  /** Returns why it couldn't be stored, if it couldn't. */
  write(id: string, save: string, done: boolean, look?: LessonEntry["look"]): Trouble | null {
    if (this.isBlocked) return "blocked";
    if (!this.read(id)) this.setAside(id);
    const entry: LessonEntry = { version: VERSION, save, done, updated: Date.now() };
    const put = (value: LessonEntry) => this.put(this.prefix + id, value);
    // The work matters more than its look.
    return put({ ...entry, look }) || put(entry) ? null : "full";
  }

  remove(id: string): void {
    this.delete(this.prefix + id);
  }

  /** The id of the work that a notebook's cell last stored, whatever its text was then, or "". */
  latestIn(cell: string): string {
    const { id } = (this.get(`${this.prefix}cell:${cell}`) ?? {}) as { id?: unknown };
    return typeof id === "string" ? id : "";
  }

  setLatestIn(cell: string, id: string): void {
    if (this.latestIn(cell) !== id) this.put(`${this.prefix}cell:${cell}`, { id });
  }

  /** Keeps an entry that this release can't open, so that new work doesn't overwrite it. */
  setAside(id: string): void {
    this.attempt((backing) => {
      const text = backing.getItem(this.prefix + id);
      if (text !== null) backing.setItem(`${this.prefix}${id}:unopened`, text);
    });
  }

  clear(): void {
    for (const id of this.ids()) this.delete(this.prefix + id);
  }

  /** By id, all that is stored, whether or not it can be read. Looks are left out, for room. */
  texts(): Record<string, string> {
    const textOf = (id: string) => {
      const entry = this.read(id);
      if (entry) return JSON.stringify({ ...entry, look: undefined });
      return this.attempt((backing) => backing.getItem(this.prefix + id)) ?? "";
    };
    return Object.fromEntries(this.ids().map((id) => [id, textOf(id)]));
  }

  /** Puts what `texts` once gave in place of all the work. Says whether it could be stored. */
  replace(texts: Record<string, string>): boolean {
    this.clear();
    const write = (backing: Backing) => {
      for (const [id, text] of Object.entries(texts)) backing.setItem(this.prefix + id, text);
    };
    return this.attempt(write) !== null;
  }

  private ids(): string[] {
    return this.idsUnder(this.prefix);
  }
}
