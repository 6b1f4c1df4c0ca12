/** The play page's history: every game, quiz and dice lab in this browser, and the attempt log. */

import { Notifier } from "../components/notifier";
import { Connection, DatabaseError } from "./connection";
import {
  Changes,
  DELETED,
  isValidReview,
  joinEntry,
  linesOf,
  openDatabase,
  readTransaction,
  recordsOf,
  type Database,
  type Reviewed,
  type Schema,
} from "./database";
import {
  compareVersions,
  hasWholeSave,
  isValidRow,
  readEntry,
  resumeKeysOf,
  withId,
  type Entry,
  type IndexRow,
} from "./entry";
import type { StorageArea } from "./webStorage";
import { WorkStore } from "./workStore";

/**
 * The result of a write. `skipped`: there was nothing to do. `deleted`: the player has deleted the
 * work. `unsaved`: it is only in this tab's memory. With `stored`, the history kept that version.
 */
export type Outcome =
  | { is: "written"; isReplacing?: boolean }
  | { is: "skipped" | "deleted" | "unsaved" }
  | { is: "same" | "behind" | "diverged"; stored: Entry };

/**
 * The result of adding an entry. `ahead`: it replaced an earlier version. `beside`: it diverged
 * from the stored version, so both are kept. `known`: the history has all of it already.
 */
export type Added = "new" | "ahead" | "beside" | "known";

/** Entries on their way into the database. Version 1 had no database, and kept every entry here. */
export class Journal extends WorkStore<Entry> {
  constructor(area?: () => StorageArea) {
    super("yahtzee-widget:game:", area);
  }

  /** With `updated`, an entry that another tab has written since then is left alone. */
  remove(id: string, updated = Infinity): void {
    if ((this.read(id)?.updated ?? 0) <= updated) this.delete(this.keyOf(id));
  }

  protected parse(stored: unknown, id: string): Entry | null {
    const entry = readEntry(stored);
    return entry?.id === id ? entry : null;
  }

  /** Only the latest game has a preview, since a history may hold thousands. */
  protected previewSlot(): string {
    return "";
  }
}

export interface Listing {
  /** Newest first. */
  index: IndexRow[];
  /** By id, the text of each record that is damaged or from a newer version. */
  unreadable: Map<string, string>;
  /** False if the database couldn't be reached, so that only the journal is listed. */
  isComplete: boolean;
}

/**
 * An entry is written to the journal at once, and leaves it when the database has committed it.
 * A read that can't reach the database rejects, unless its comment says otherwise.
 */
export class HistoryStore extends Notifier {
  /** True from a failure until the database has caught up. Listeners are told when it changes. */
  isUnreachable = false;

  /** By id, the entries that the database doesn't have yet. */
  private readonly waiting = new Map<string, Entry>();
  private readonly writing = new Set<Entry>();
  /** The ids of waiting entries that the journal refused too. */
  private readonly unsaved = new Set<string>();
  private hasDatabase = false;
  private isRecovering = false;

  private constructor(
    readonly journal: Journal,
    private readonly connection: Connection<Schema>,
  ) {
    super();
  }

  static async open(journal = new Journal(), open = openDatabase): Promise<HistoryStore> {
    const storage = new HistoryStore(journal, new Connection(open));
    for (const [id, entry] of journal.all()) storage.waiting.set(id, entry);
    await storage.catchUp();
    return storage;
  }

  /** Whether the browser blocks all storage. Ask only after a first use of the database. */
  get isBlocked(): boolean {
    return !this.hasDatabase && this.journal.isBlocked;
  }

  /** Whether some work is only in this tab's memory. */
  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  async read(id: string): Promise<Entry | null> {
    const [entry] = await this.readMany([id]);
    return entry ?? null;
  }

  async readMany(ids: string[]): Promise<(Entry | null)[]> {
    const waiting = ids.map((id) => this.waiting.get(id));
    if (waiting.every((entry) => entry !== undefined)) return waiting;
    const stored = await this.fromDatabase([], (database) => {
      const transaction = readTransaction(database, "heads", "saves");
      const [index, saves] = [transaction.objectStore("heads"), transaction.objectStore("saves")];
      return Promise.all(ids.map((id) => Promise.all([index.get(id), saves.get(id)])));
    });
    return ids.map(
      (id, place) => this.waiting.get(id) ?? joinEntry(stored[place]?.[0], stored[place]?.[1]),
    );
  }

  /** The newest entry with this resume key. During an outage, only the journal is searched. */
  async newest(key: string): Promise<Entry | null> {
    const stored = await this.fromDatabase(undefined, async (database) => {
      const range = IDBKeyRange.bound([key], [key, Infinity]);
      const index = readTransaction(database, "heads").objectStore("heads").index("finders");
      return (await index.openKeyCursor(range, "prev"))?.primaryKey;
    })
      .then((id) => (id ? this.read(id) : null))
      .catch(() => null);
    const entries = [...this.waiting.values(), ...(stored ? [stored] : [])];
    return newestFirst(entries.filter((entry) => resumeKeysOf(entry).includes(key)))[0] ?? null;
  }

  /** Never rejects: see `isComplete`. */
  async list(): Promise<Listing> {
    const unreadable = this.journal.unreadable();
    // Another tab may have closed with its last move still on the way to the database.
    const left = [...this.journal.all().values()].filter(({ id }) => !this.waiting.has(id));
    const isAdded = !left.length || (await this.add(left).catch(() => null));
    const empty = { rows: [], unreadable: [] };
    const stored = await this.fromDatabase(empty, readIndex).catch(() => null);
    const rows = new Map<string, IndexRow>();
    for (const row of [...(stored?.rows ?? []), ...(isAdded ? [] : left)]) {
      if (row.updated >= (rows.get(row.id)?.updated ?? -Infinity)) rows.set(row.id, row);
    }
    for (const entry of this.waiting.values()) rows.set(entry.id, entry);
    for (const [id, text] of stored?.unreadable ?? []) unreadable.set(id, text);
    return { index: newestFirst([...rows.values()]), unreadable, isComplete: !!stored };
  }

  /** For a backup: the readable entries, the text of the others, and the attempt log. */
  async everything(): Promise<{ entries: Entry[]; unreadable: string[]; attempts: string[] }> {
    const { index, unreadable, isComplete } = await this.list();
    if (!isComplete) throw new DatabaseError("unreachable");
    const read = await this.readMany(index.map(({ id }) => id));
    const entries: Entry[] = [];
    for (const [place, row] of index.entries()) {
      const entry = "save" in row ? (row as Entry) : read[place];
      if (entry && hasWholeSave(entry)) entries.push(entry);
      else unreadable.set(row.id, JSON.stringify(entry ?? row));
    }
    return { entries, unreadable: [...unreadable.values()], attempts: await this.attempts() };
  }

  /** The attempt log: a line for each game begun here, by which Python decides what counts. */
  async attempts(): Promise<string[]> {
    const stored = await this.fromDatabase([], (database) =>
      readTransaction(database, "goes").objectStore("goes").getAll(),
    );
    return [
      ...stored.flatMap(linesOf),
      ...[...this.waiting.values()].flatMap(({ go }) => go ?? []),
    ];
  }

  async findings(id: string): Promise<Reviewed | undefined> {
    const stored = await this.fromDatabase(undefined, (database) =>
      readTransaction(database, "findings").objectStore("findings").get(id),
    );
    return isValidReview(stored) ? stored : undefined;
  }

  /** By the game's id. */
  async allFindings(): Promise<Map<string, Reviewed>> {
    const stored = await this.fromDatabase(new Map<string, Reviewed>(), (database) =>
      recordsOf(readTransaction(database, "findings").objectStore("findings")),
    );
    return new Map([...stored].filter(([, reviewed]) => isValidReview(reviewed)));
  }

  /** A failure is ignored, since findings can be computed again. */
  async writeFindings(id: string, reviewed: Reviewed): Promise<void> {
    await this.change((changes) => changes.writeFindings(id, reviewed)).catch(() => null);
  }

  /** Never overwrites moves that the entry's writer hasn't seen, and never rejects. */
  async write(entry: Entry): Promise<Outcome> {
    const { id } = entry;
    const isInJournal = !this.journal.putEntry(id, entry);
    this.waiting.set(id, entry);
    this.writing.add(entry);
    const outcome = await this.change((changes) => merge(changes, entry)).catch(() => null);
    this.writing.delete(entry);
    if (outcome) this.settle(entry);
    else if (this.waiting.get(id) === entry) this.unsaved[isInJournal ? "delete" : "add"](id);
    return outcome ?? { is: isInJournal ? "written" : "unsaved" };
  }

  /** As `write`, but only for work that is in the history already. */
  async update(entry: Entry): Promise<Outcome> {
    const outcome = await this.change(async (changes): Promise<Outcome> => {
      const stored = await changes.read(entry.id);
      return stored && stored !== "deleted" ? merge(changes, entry) : { is: "skipped" };
    }).catch(() => null);
    return outcome ?? { is: "skipped" };
  }

  /** Adds all of these or none, and loses no version of any. Rejects with a `DatabaseError`. */
  async add(entries: Entry[], attempts: string[] = []): Promise<Added[]> {
    // A try may commit and still seem to fail. The retry must not report its entries as known.
    let earlier: Added[] = [];
    return this.change(async (changes) => {
      for (const line of attempts) changes.addAttempt(line);
      const added = await addAll(changes, entries);
      return (earlier = added.map((one, place) => (one === "known" && earlier[place]) || one));
    });
  }

  /**
   * If the player asked, no other tab can store the work again, and unsaved work gets the room.
   * Resolves to false, with nothing removed, if the database can't be reached.
   */
  async remove(ids: string[], isAskedFor = true): Promise<boolean> {
    const erase = (leavesMark: boolean) =>
      this.change((changes) => Promise.all(ids.map((id) => changes.remove(id, leavesMark))));
    try {
      // A database that is full may refuse even the mark of a deleted game.
      await erase(isAskedFor).catch((error: unknown) => {
        if (isOutage(error)) throw error;
        return erase(false);
      });
    } catch (error) {
      if (isOutage(error)) return false;
    }
    for (const id of ids) {
      this.journal.remove(id);
      this.waiting.delete(id);
      this.unsaved.delete(id);
    }
    if (isAskedFor) await this.catchUp();
    return true;
  }

  /** Stores the waiting entries, if there is room. False if the database couldn't be reached. */
  private async catchUp(): Promise<boolean> {
    const entries = [...this.waiting.values()].filter((entry) => !this.writing.has(entry));
    let wasReached = true;
    try {
      if (entries.length) await this.add(entries);
      for (const entry of entries) this.settle(entry);
    } catch (error) {
      wasReached = !isOutage(error);
    }
    for (const id of this.unsaved) {
      const entry = this.waiting.get(id);
      if (entry && !this.journal.putEntry(id, entry)) this.unsaved.delete(id);
    }
    return wasReached;
  }

  /** The database has dealt with this entry, so it stops waiting, unless a later version does. */
  private settle(entry: Entry): void {
    if (this.waiting.get(entry.id) !== entry) return;
    this.waiting.delete(entry.id);
    this.unsaved.delete(entry.id);
    this.journal.remove(entry.id, entry.updated);
  }

  private change<T>(make: (changes: Changes) => Promise<T>): Promise<T> {
    return this.use((database) => Changes.make(database, make));
  }

  /** Resolves to `empty` if the browser allows no database. The journal is then the history. */
  private async fromDatabase<T>(empty: T, read: (database: Database) => Promise<T>): Promise<T> {
    try {
      return await this.use(read);
    } catch (error) {
      if ((error as DatabaseError).reason === "blocked") return empty;
      throw error;
    }
  }

  /** Runs `work`, and keeps `isUnreachable` up to date. */
  private async use<T>(work: (database: Database) => Promise<T>): Promise<T> {
    try {
      const result = await this.connection.use((database) => {
        this.hasDatabase = true;
        return work(database);
      });
      if (this.isUnreachable) void this.recover();
      return result;
    } catch (error) {
      const { reason } = error as DatabaseError;
      // With site data blocked, some browsers refuse the database only as it is being opened.
      if (this.isBlocked || (reason === "blocked" && !this.hasDatabase))
        throw new DatabaseError("blocked");
      if (reason === "full") throw error;
      this.setUnreachable(true);
      throw new DatabaseError("unreachable");
    }
  }

  private async recover(): Promise<void> {
    if (this.isRecovering) return;
    this.isRecovering = true;
    const wasReached = await this.catchUp();
    this.isRecovering = false;
    if (wasReached) this.setUnreachable(false);
  }

  private setUnreachable(isUnreachable: boolean): void {
    if (isUnreachable === this.isUnreachable) return;
    this.isUnreachable = isUnreachable;
    this.notify();
  }
}

const isOutage = (error: unknown) => (error as DatabaseError).reason === "unreachable";

const newestFirst = <Row extends IndexRow>(rows: Row[]) =>
  rows.sort((a, b) => b.updated - a.updated);

/** An entry is unreadable if its index row is damaged or missing, or its save is missing. */
async function readIndex(database: Database) {
  const transaction = readTransaction(database, "heads", "saves");
  const saves = transaction.objectStore("saves");
  const [stored, saved] = await Promise.all([
    recordsOf(transaction.objectStore("heads")),
    saves.getAllKeys(),
  ]);
  // Each id is taken out as its entry proves readable.
  const others = new Set([...saved, ...stored.keys()]);
  const rows = saved.flatMap((id): IndexRow | [] => {
    const row = stored.get(id);
    return row && isValidRow(row) && row.id === id && others.delete(id) ? row : [];
  });
  const texts = [...others].map(async (id): Promise<[string, string][]> => {
    const save = await saves.get(id);
    const isDeleted = save === DELETED && !stored.has(id);
    return isDeleted ? [] : [[id, JSON.stringify({ ...stored.get(id), finders: undefined, save })]];
  });
  return { rows, unreadable: (await Promise.all(texts)).flat() };
}

/** Merges the entries concurrently, but those that share an id one after another. */
async function addAll(changes: Changes, entries: Entry[]): Promise<Added[]> {
  const latest = new Map<string, Promise<unknown>>();
  const merging = entries.map((entry) => {
    const merged = (latest.get(entry.id) ?? Promise.resolve()).then(() => merge(changes, entry));
    latest.set(entry.id, merged);
    return merged;
  });
  const added: Added[] = [];
  for (const [place, outcome] of (await Promise.all(merging)).entries()) {
    if (outcome.is === "diverged") added.push(await addBeside(changes, entries[place] as Entry));
    else if (outcome.is === "written") added.push(outcome.isReplacing ? "ahead" : "new");
    else added.push("known");
  }
  return added;
}

/** Stores an entry under a new id. The ids aren't random, so adding it twice stores it once. */
async function addBeside(changes: Changes, entry: Entry): Promise<Added> {
  const stem = `${entry.id.slice(0, 24)}-${entry.updated.toString(36)}`;
  for (let count = 0; ; count++) {
    const { is } = await merge(changes, withId(entry, count ? `${stem}-${count}` : stem));
    if (is !== "diverged") return is === "written" ? "beside" : "known";
  }
}

/** Writes the entry, unless the stored version has something that the entry lacks. */
async function merge(changes: Changes, entry: Entry): Promise<Outcome> {
  const stored = await changes.read(entry.id);
  if (stored === "deleted" && entry.seen) return { is: "deleted" };
  if (!stored || stored === "deleted") {
    await changes.write(entry);
    return { is: "written" };
  }
  const isSameWriter = !!entry.writer && stored.writer === entry.writer;
  // A write that stalled, or that another tab took from the journal, may arrive out of order.
  if (isSameWriter && stored.updated > entry.updated) {
    if (entry.go) changes.addAttempt(entry.go);
    return { is: "skipped" };
  }
  // A writer that has seen the stored version may replace it with anything, as after an undo.
  const is =
    isSameWriter || stored.updated === entry.seen ? "ahead" : compareVersions(entry, stored);
  if (is !== "ahead") {
    if (entry.go) changes.addAttempt(entry.go);
    return { is, stored };
  }
  const { started, link, embedded } = stored;
  await changes.write({ ...entry, started, link, embedded, go: entry.go ?? stored.go });
  return { is: "written", isReplacing: true };
}
