import { Notifier } from "../components/notifier";
import { Connection, DatabaseError } from "./connection";
import {
  Changes,
  DELETED,
  joined,
  linesOf,
  openDatabase,
  reading,
  recordsOf,
  type Database,
  type Schema,
} from "./database";
import { findersOf, hasWholeSave, isWhole, type Entry, type Head } from "./entry";
import { isSound, type Reviewed } from "./findings";
import { Journal } from "./journal";
import { withId } from "./version1";
import { relation } from "./versions";

/** What came of a write. With `stored`, that other version is what the history has. */
export type Outcome =
  | { is: "written"; isReplacing?: boolean }
  | { is: "absent" | "deleted" | "unsaved" }
  | { is: "same" | "behind" | "apart"; stored: Entry };

/**
 * What came of adding an entry. `ahead`: it replaced an earlier version. `beside`: the stored
 * version went another way, so both are kept. `known`: the history has all of it already.
 */
export type Added = "new" | "ahead" | "beside" | "known";

export interface Listing {
  /** Newest first. */
  heads: Head[];
  /** By id, the text of each record that is damaged or from a newer version. */
  unreadable: Map<string, string>;
  /** False if the database couldn't be reached, and these are only the journal's. */
  isComplete: boolean;
}

/**
 * The work in this browser. Whatever the database can't take stays in the journal. A read that
 * can't reach the database rejects, unless it says otherwise.
 */
export class EntryStorage extends Notifier {
  /** From a failure until the database answers and has caught up. Listeners hear of changes. */
  isUnreachable = false;

  /** By id, what is not in the database. */
  private readonly waiting = new Map<string, Entry>();
  private readonly writing = new Set<Entry>();
  private readonly unsaved = new Set<string>();
  private hasDatabase = false;
  private isRecovering = false;

  private constructor(
    readonly journal: Journal,
    private readonly connection: Connection<Schema>,
  ) {
    super();
  }

  static async open(journal = new Journal(), open = openDatabase): Promise<EntryStorage> {
    const storage = new EntryStorage(journal, new Connection(open));
    for (const entry of journal.all().entries) storage.waiting.set(entry.id, entry);
    await storage.catchUp();
    return storage;
  }

  /** Whether the browser lets this page store nothing. The database must have been tried. */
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
      const within = reading(database, "heads", "saves");
      const [heads, saves] = [within.objectStore("heads"), within.objectStore("saves")];
      return Promise.all(ids.map((id) => Promise.all([heads.get(id), saves.get(id)])));
    });
    return ids.map(
      (id, place) => this.waiting.get(id) ?? joined(stored[place]?.[0], stored[place]?.[1]),
    );
  }

  /** The newest that has this name among its finders, or in an outage the journal's newest. */
  async newest(name: string): Promise<Entry | null> {
    const stored = await this.fromDatabase(undefined, async (database) => {
      const named = IDBKeyRange.bound([name], [name, Infinity]);
      const index = reading(database, "heads").objectStore("heads").index("finders");
      return (await index.openKeyCursor(named, "prev"))?.primaryKey;
    })
      .then((id) => (id ? this.read(id) : null))
      .catch(() => null);
    const found = [...this.waiting.values(), stored];
    return (
      newestFirst(found.flatMap((e) => (e && findersOf(e).includes(name) ? e : [])))[0] ?? null
    );
  }

  async list(): Promise<Listing> {
    const { entries, unreadable } = this.journal.all();
    // Another tab may have closed with its last move still on the way to the database.
    const left = entries.filter(({ id }) => !this.waiting.has(id));
    const isTaken = !left.length || (await this.add(left).catch(() => null));
    const stored = await this.fromDatabase({ heads: [], unreadable: [] }, listed).catch(() => null);
    const heads = new Map<string, Head>();
    for (const head of [...(stored?.heads ?? []), ...(isTaken ? [] : left)]) {
      if (head.updated >= (heads.get(head.id)?.updated ?? -Infinity)) heads.set(head.id, head);
    }
    for (const entry of this.waiting.values()) heads.set(entry.id, entry);
    for (const [id, text] of stored?.unreadable ?? []) unreadable.set(id, text);
    return { heads: newestFirst([...heads.values()]), unreadable, isComplete: !!stored };
  }

  /** All that can be read, and the text of the rest. */
  async everything(): Promise<{ entries: Entry[]; unreadable: string[]; goes: string[] }> {
    const { heads, unreadable, isComplete } = await this.list();
    if (!isComplete) throw new DatabaseError("unreachable");
    const read = await this.readMany(heads.map(({ id }) => id));
    const entries: Entry[] = [];
    for (const [place, head] of heads.entries()) {
      const entry = "save" in head ? (head as Entry) : read[place];
      if (entry && hasWholeSave(entry)) entries.push(entry);
      else unreadable.set(head.id, JSON.stringify(entry ?? head));
    }
    return { entries, unreadable: [...unreadable.values()], goes: await this.goes() };
  }

  async goes(): Promise<string[]> {
    const stored = await this.fromDatabase([], (database) =>
      reading(database, "goes").objectStore("goes").getAll(),
    );
    return [
      ...stored.flatMap(linesOf),
      ...[...this.waiting.values()].flatMap(({ go }) => go ?? []),
    ];
  }

  async findings(id: string): Promise<Reviewed | undefined> {
    const stored = await this.fromDatabase(undefined, (database) =>
      reading(database, "findings").objectStore("findings").get(id),
    );
    return isSound(stored) ? stored : undefined;
  }

  /** By the game's id. */
  async allFindings(): Promise<Map<string, Reviewed>> {
    const stored = await this.fromDatabase(new Map<string, Reviewed>(), (database) =>
      recordsOf(reading(database, "findings").objectStore("findings")),
    );
    return new Map([...stored].filter(([, reviewed]) => isSound(reviewed)));
  }

  /** If they can't be stored, they are only made again. */
  async keepFindings(id: string, reviewed: Reviewed): Promise<void> {
    await this.change((changes) => changes.keepFindings(id, reviewed)).catch(() => null);
  }

  /** It never writes over what the entry's writer hasn't seen. */
  async write(entry: Entry): Promise<Outcome> {
    const { id } = entry;
    const isInJournal = this.journal.write(entry);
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
      return stored && stored !== "deleted" ? merge(changes, entry) : { is: "absent" };
    }).catch(() => null);
    return outcome ?? { is: "absent" };
  }

  /** Stores all or none, and loses no version. Rejects with a `DatabaseError`. */
  async add(entries: Entry[], goes: string[] = []): Promise<Added[]> {
    // If a try commits but isn't heard of, the next finds its entries there already.
    let earlier: Added[] = [];
    return this.change(async (changes) => {
      for (const line of goes) changes.addGo(line);
      const added = await addAll(changes, entries);
      return (earlier = added.map((one, place) => (one === "known" && earlier[place]) || one));
    });
  }

  /**
   * `isForGood` if a person asked for it. The room that this frees goes to any unsaved work.
   * Resolves to false, with nothing removed, if the database can't be reached.
   */
  async remove(ids: string[], isForGood = true): Promise<boolean> {
    const erase = (leavesMark: boolean) =>
      this.change((changes) => Promise.all(ids.map((id) => changes.remove(id, leavesMark))));
    try {
      // A database that is full may refuse even the mark.
      await erase(isForGood).catch((error: unknown) => {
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
    if (isForGood) await this.catchUp();
    return true;
  }

  /** Stores what is waiting, if there is room. False if the database couldn't be reached. */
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
      if (entry && this.journal.write(entry)) this.unsaved.delete(id);
    }
    return wasReached;
  }

  private settle(entry: Entry): void {
    if (this.waiting.get(entry.id) !== entry) return;
    this.waiting.delete(entry.id);
    this.unsaved.delete(entry.id);
    this.journal.remove(entry.id, entry.updated);
  }

  private change<T>(make: (changes: Changes) => Promise<T>): Promise<T> {
    return this.use((database) => Changes.make(database, make));
  }

  /** Where the browser allows no database, the journal is all there is, and this gives `empty`. */
  private async fromDatabase<T>(empty: T, read: (database: Database) => Promise<T>): Promise<T> {
    try {
      return await this.use(read);
    } catch (error) {
      if ((error as DatabaseError).reason === "blocked") return empty;
      throw error;
    }
  }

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

const newestFirst = <Whole extends Head>(heads: Whole[]) =>
  heads.sort((a, b) => b.updated - a.updated);

/** An entry is unreadable if its head is damaged, or if it lacks its head or its save. */
async function listed(database: Database) {
  const within = reading(database, "heads", "saves");
  const saves = within.objectStore("saves");
  const [stored, saved] = await Promise.all([
    recordsOf(within.objectStore("heads")),
    saves.getAllKeys(),
  ]);
  const others = new Set([...saved, ...stored.keys()]);
  const heads = saved.flatMap((id): Head | [] => {
    const head = stored.get(id);
    return head && isWhole(head) && head.id === id && others.delete(id) ? head : [];
  });
  const texts = [...others].map(async (id): Promise<[string, string][]> => {
    const save = await saves.get(id);
    const isDeleted = save === DELETED && !stored.has(id);
    return isDeleted ? [] : [[id, JSON.stringify({ ...stored.get(id), finders: undefined, save })]];
  });
  return { heads, unreadable: (await Promise.all(texts)).flat() };
}

/** All at once, but for entries with one id, which must each see the one before. */
async function addAll(changes: Changes, entries: Entry[]): Promise<Added[]> {
  const latest = new Map<string, Promise<unknown>>();
  const merging = entries.map((entry) => {
    const merged = (latest.get(entry.id) ?? Promise.resolve()).then(() => merge(changes, entry));
    latest.set(entry.id, merged);
    return merged;
  });
  const added: Added[] = [];
  for (const [place, outcome] of (await Promise.all(merging)).entries()) {
    if (outcome.is === "apart") added.push(await addBeside(changes, entries[place] as Entry));
    else if (outcome.is === "written") added.push(outcome.isReplacing ? "ahead" : "new");
    else added.push("known");
  }
  return added;
}

/** It tries the same ids each time, so that adding an entry twice lists it once. */
async function addBeside(changes: Changes, entry: Entry): Promise<Added> {
  const stem = `${entry.id.slice(0, 24)}-${entry.updated.toString(36)}`;
  for (let count = 0; ; count++) {
    const { is } = await merge(changes, withId(entry, count ? `${stem}-${count}` : stem));
    if (is !== "apart") return is === "written" ? "beside" : "known";
  }
}

async function merge(changes: Changes, entry: Entry): Promise<Outcome> {
  const stored = await changes.read(entry.id);
  if (stored === "deleted" && entry.seen) return { is: "deleted" };
  if (!stored || stored === "deleted") {
    await changes.write(entry);
    return { is: "written" };
  }
  const isSameWriter = !!entry.writer && stored.writer === entry.writer;
  // A write that stalled, or one from another tab's journal, may come after a later one.
  if (isSameWriter && stored.updated > entry.updated) {
    if (entry.go) changes.addGo(entry.go);
    return { is: "absent" };
  }
  const is = isSameWriter || stored.updated === entry.seen ? "ahead" : relation(entry, stored);
  if (is !== "ahead") {
    if (entry.go) changes.addGo(entry.go);
    return { is, stored };
  }
  const { started, link, embedded } = stored;
  await changes.write({ ...entry, started, link, embedded, go: entry.go ?? stored.go });
  return { is: "written", isReplacing: true };
}
