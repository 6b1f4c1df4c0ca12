/** The history in IndexedDB, whose transactions keep tabs from writing over each other. */

import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from "idb";
import { DatabaseError } from "./connection";
import { findersOf, readEntry, type Entry, type Head } from "./entry";
import { isSound, type Reviewed } from "./findings";

const STORES = ["heads", "saves", "goes", "findings"] as const;
/** In place of a save, so that a tab that still shows the game can't bring it back. */
export const DELETED = "";

export interface Schema extends DBSchema {
  heads: {
    key: string;
    value: Head & { finders?: [string, number][] };
    indexes: { finders: [string, number] };
  };
  saves: { key: string; value: string };
  /** A line each, by the first digit of its dice. Ten thousand records would slow the start. */
  goes: { key: string; value: string };
  findings: { key: string; value: Reviewed };
}

export type Database = IDBPDatabase<Schema>;

export function openDatabase(): Promise<Database> {
  try {
    return openDB<Schema>("yahtzee-widget", 2, {
      upgrade(database, from) {
        if (from < 1) {
          const heads = database.createObjectStore("heads");
          heads.createIndex("finders", "finders", { multiEntry: true });
          database.createObjectStore("saves");
          database.createObjectStore("goes");
        }
        database.createObjectStore("findings");
      },
      blocking: (_, __, event) => (event.target as IDBDatabase).close(),
    });
  } catch {
    throw new DatabaseError("blocked");
  }
}

/** A transaction that only reads. Its requests report any failure. */
export function reading<Stores extends (typeof STORES)[number][]>(
  database: Database,
  ...stores: Stores
) {
  const within = database.transaction(stores);
  within.done.catch(() => undefined);
  return within;
}

/** A store's keys, each with its value. */
export async function recordsOf<Value>(store: {
  getAllKeys(): Promise<string[]>;
  getAll(): Promise<Value[]>;
}): Promise<Map<string, Value>> {
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return new Map(keys.map((key, place) => [key, values[place] as Value]));
}

/** Of one record of `goes`. A damaged record has none. */
export const linesOf = (record: unknown): string[] =>
  typeof record === "string" ? record.split("\n") : [];

/** Changes that are all made, or none. */
export class Changes {
  private readonly goes = new Map<string, Set<string>>();

  private constructor(
    private readonly within: IDBPTransaction<Schema, typeof STORES, "readwrite">,
  ) {}

  /** Rejects if they couldn't be stored. */
  static async make<T>(database: Database, make: (changes: Changes) => Promise<T>): Promise<T> {
    const within = database.transaction(STORES, "readwrite");
    const changes = new Changes(within);
    const finish = async (result: T) => {
      await changes.writeGoes();
      return result;
    };
    const making = make(changes)
      .then(finish)
      .catch((error: unknown) => {
        try {
          within.abort();
        } catch {
          // It has ended already, as when the connection was lost.
        }
        throw error;
      });
    try {
      return (await Promise.all([making, within.done]))[0];
    } catch (error) {
      // When a transaction is aborted, only its own error says why.
      throw within.error ?? error;
    }
  }

  async read(id: string): Promise<Entry | "deleted" | null> {
    const [head, save] = await Promise.all([
      this.within.objectStore("heads").get(id),
      this.within.objectStore("saves").get(id),
    ]);
    return save === DELETED ? "deleted" : joined(head, save);
  }

  async write({ save, ...head }: Entry): Promise<void> {
    if (head.go) this.addGo(head.go);
    const finders = findersOf(head).map((name): [string, number] => [name, head.updated]);
    await Promise.all([
      this.within.objectStore("heads").put({ ...head, finders }, head.id),
      this.within.objectStore("saves").put(save, head.id),
    ]);
  }

  addGo(line: string): void {
    const shelf = line.charAt(2);
    this.goes.set(shelf, (this.goes.get(shelf) ?? new Set<string>()).add(line));
  }

  private async writeGoes(): Promise<void> {
    const store = this.within.objectStore("goes");
    for (const [shelf, lines] of this.goes) {
      const stored = linesOf(await store.get(shelf));
      const all = new Set([...stored, ...lines]);
      if (all.size > stored.length) await store.put([...all].join("\n"), shelf);
    }
  }

  /** Not if the game has changed or gone since. Drills that other tabs noted are kept. */
  async keepFindings(id: string, reviewed: Reviewed): Promise<void> {
    const findings = this.within.objectStore("findings");
    const [head, kept] = await Promise.all([
      this.within.objectStore("heads").get(id),
      findings.get(id),
    ]);
    if (head?.updated !== reviewed.updated) return;
    const drills = { ...(isSound(kept) && kept.drills), ...reviewed.drills };
    await findings.put({ ...reviewed, drills }, id);
  }

  async remove(id: string, isForGood: boolean): Promise<void> {
    const saves = this.within.objectStore("saves");
    await Promise.all([
      this.within.objectStore("heads").delete(id),
      this.within.objectStore("findings").delete(id),
      isForGood ? saves.put(DELETED, id) : saves.delete(id),
    ]);
  }
}

export function joined(head: Schema["heads"]["value"] | undefined, save?: string): Entry | null {
  const entry = { ...head, save };
  delete entry.finders;
  return readEntry(entry);
}
