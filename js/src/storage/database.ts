/** The layout of the history's IndexedDB database, and the transactions that read and write it. */

import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from "idb";
import type { Findings } from "../runtime/generated";
import { DatabaseError } from "./connection";
import { readEntry, resumeKeysOf, type Entry, type IndexRow } from "./entry";

/** Stored names: `heads` is the index, `goes` the attempt log, and `finders` the resume keys. */
const STORES = ["heads", "saves", "goes", "findings"] as const;
/** Replaces a deleted game's save, so that a tab that still shows the game can't store it again. */
export const DELETED = "";

/** How practising one mistake has gone. */
export interface Drill {
  /** When the position was last answered. */
  time: number;
  /** Right answers since the last miss, or null if it was never missed. */
  rights: number | null;
}

/** A game's review for Insights. It can be computed again, so backups leave it out. */
export interface Reviewed {
  /** The `updated` of the game's entry when it was reviewed. */
  updated: number;
  edition: number;
  people: Findings[];
  /** By the player's name, in lower case, and the position. */
  drills: Record<string, Drill>;
}

/** A damaged review is treated as missing, so that Insights computes it again. */
export function isValidReview(reviewed: Reviewed | undefined): reviewed is Reviewed {
  try {
    const { people, drills } = reviewed as Reviewed;
    return (
      Object.values(drills).every(({ time }) => Number.isFinite(time)) &&
      people.every(
        ({ losses, worst }) =>
          losses.every(({ count, cost }) => Number.isFinite(count + cost)) &&
          worst.every(({ position }) => typeof position === "string"),
      )
    );
  } catch {
    return false;
  }
}

export interface Schema extends DBSchema {
  heads: {
    key: string;
    value: IndexRow & { finders?: [string, number][] };
    indexes: { finders: [string, number] };
  };
  saves: { key: string; value: string };
  /**
   * A line for each attempt, grouped into 16 records: reading 10,000 would slow the page's start.
   * The log is stored apart from the games, so deleting a game doesn't make its dice count again.
   */
  goes: { key: string; value: string };
  findings: { key: string; value: Reviewed };
}

export type Database = IDBPDatabase<Schema>;

export function openDatabase(): Promise<Database> {
  try {
    return openDB<Schema>("yahtzee-widget", 2, {
      upgrade(database, from) {
        if (from < 1) {
          const index = database.createObjectStore("heads");
          index.createIndex("finders", "finders", { multiEntry: true });
          database.createObjectStore("saves");
          database.createObjectStore("goes");
        }
        database.createObjectStore("findings");
      },
      // Let a newer release, in another tab, upgrade the database.
      blocking: (_, __, event) => (event.target as IDBDatabase).close(),
    });
  } catch {
    throw new DatabaseError("blocked");
  }
}

/** A failure rejects the transaction's requests, so nobody need wait for its `done`. */
export function readTransaction<Stores extends (typeof STORES)[number][]>(
  database: Database,
  ...stores: Stores
) {
  const transaction = database.transaction(stores);
  transaction.done.catch(() => undefined);
  return transaction;
}

/** All of an object store's values, by key. */
export async function recordsOf<Value>(store: {
  getAllKeys(): Promise<string[]>;
  getAll(): Promise<Value[]>;
}): Promise<Map<string, Value>> {
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return new Map(keys.map((key, place) => [key, values[place] as Value]));
}

/** The lines in one record of the attempt log. A damaged record has none. */
export const linesOf = (record: unknown): string[] =>
  typeof record === "string" ? record.split("\n") : [];

/** One transaction that writes: either all of its changes are stored, or none. */
export class Changes {
  /** New lines for the attempt log, by record. Each record is written once, at the end. */
  private readonly attempts = new Map<string, Set<string>>();

  private constructor(
    private readonly transaction: IDBPTransaction<Schema, typeof STORES, "readwrite">,
  ) {}

  /** Resolves once the changes are committed, and rejects if they couldn't be. */
  static async make<T>(database: Database, make: (changes: Changes) => Promise<T>): Promise<T> {
    const transaction = database.transaction(STORES, "readwrite");
    const changes = new Changes(transaction);
    const finish = async (result: T) => {
      await changes.writeAttempts();
      return result;
    };
    const making = make(changes)
      .then(finish)
      .catch((error: unknown) => {
        try {
          transaction.abort();
        } catch {
          // The transaction has ended already, as when the connection was lost.
        }
        throw error;
      });
    try {
      return (await Promise.all([making, transaction.done]))[0];
    } catch (error) {
      // When a transaction is aborted, only its own error says why.
      throw transaction.error ?? error;
    }
  }

  async read(id: string): Promise<Entry | "deleted" | null> {
    const [row, save] = await Promise.all([
      this.transaction.objectStore("heads").get(id),
      this.transaction.objectStore("saves").get(id),
    ]);
    return save === DELETED ? "deleted" : joinEntry(row, save);
  }

  async write({ save, ...row }: Entry): Promise<void> {
    if (row.go) this.addAttempt(row.go);
    const finders = resumeKeysOf(row).map((key): [string, number] => [key, row.updated]);
    await Promise.all([
      this.transaction.objectStore("heads").put({ ...row, finders }, row.id),
      this.transaction.objectStore("saves").put(save, row.id),
    ]);
  }

  addAttempt(line: string): void {
    // A line starts with `["` and a hash of the seed, whose first hex digit picks the record.
    const record = line.charAt(2);
    this.attempts.set(record, (this.attempts.get(record) ?? new Set<string>()).add(line));
  }

  private async writeAttempts(): Promise<void> {
    const store = this.transaction.objectStore("goes");
    for (const [record, lines] of this.attempts) {
      const stored = linesOf(await store.get(record));
      const all = new Set([...stored, ...lines]);
      if (all.size > stored.length) await store.put([...all].join("\n"), record);
    }
  }

  /** Does nothing if the game has changed or gone since its review. Keeps other tabs' drills. */
  async writeFindings(id: string, reviewed: Reviewed): Promise<void> {
    const findings = this.transaction.objectStore("findings");
    const [row, stored] = await Promise.all([
      this.transaction.objectStore("heads").get(id),
      findings.get(id),
    ]);
    if (row?.updated !== reviewed.updated) return;
    const drills = { ...(isValidReview(stored) && stored.drills), ...reviewed.drills };
    await findings.put({ ...reviewed, drills }, id);
  }

  /** With `leavesMark`, `DELETED` takes the save's place. */
  async remove(id: string, leavesMark: boolean): Promise<void> {
    const saves = this.transaction.objectStore("saves");
    await Promise.all([
      this.transaction.objectStore("heads").delete(id),
      this.transaction.objectStore("findings").delete(id),
      leavesMark ? saves.put(DELETED, id) : saves.delete(id),
    ]);
  }
}

/** Puts an entry together from its two records. Null if either is missing or damaged. */
export function joinEntry(row: Schema["heads"]["value"] | undefined, save?: string): Entry | null {
  const entry = { ...row, save };
  delete entry.finders;
  return readEntry(entry);
}
