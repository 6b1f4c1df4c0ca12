/**
 * A connection to IndexedDB that is opened again whenever the browser drops it. Safari does that to
 * background tabs, often with no `close` event: the next request throws, fails or is never answered.
 */

import { unwrap, type IDBPDatabase } from "idb";

/** The pause before each try. A browser may need a moment to restart its database process. */
const PAUSES_MS = [0, 0, 400];
const OPENING_MS = 4000;
/** How long a transaction may go without finishing any request. */
const SILENT_SECONDS = 10;

/** `blocked`: this page gets no database at all, so nothing is stored in one. */
export class DatabaseError extends Error {
  constructor(readonly reason: "blocked" | "full" | "unreachable") {
    super(`The database is ${reason}.`);
  }
}

class Timeout extends Error {}

export class Connection<Schema> {
  private database: IDBPDatabase<Schema> | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private timeouts = 0;

  /** `open` throws a `DatabaseError` if there is no point in trying again. */
  constructor(private readonly open: () => Promise<IDBPDatabase<Schema>>) {}

  /**
   * Rejects with a `DatabaseError`. `work` may run again, even after a transaction of its own has
   * committed, so it must be idempotent. Calls take turns, so that a retry never follows later work.
   */
  use<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    const { timeouts } = this;
    const result = this.queue.then(() => {
      // Calls that were queued behind one that timed out needn't each wait as long.
      if (this.timeouts !== timeouts) throw new DatabaseError("unreachable");
      return this.retrying(work);
    });
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async retrying<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    let hasTimedOut = false;
    for (const pause of PAUSES_MS) {
      if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
      try {
        this.database ??= await this.connect();
        return await unlessSilent(this.database, work(this.database));
      } catch (error) {
        if (error instanceof DatabaseError) throw error;
        if ((error as Error | null)?.name === "QuotaExceededError") throw new DatabaseError("full");
        hasTimedOut = error instanceof Timeout;
        // Opening has timed out, and another request would only wait behind that one.
        if (hasTimedOut && !this.database) break;
        this.database?.close();
        this.database = null;
      }
    }
    if (hasTimedOut) this.timeouts++;
    throw new DatabaseError("unreachable");
  }

  private connect(): Promise<IDBPDatabase<Schema>> {
    const opening = this.open();
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new Timeout());
        opening.then((late) => late.close()).catch(() => undefined);
      }, OPENING_MS);
      void opening.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}

function unlessSilent<Schema, T>(database: IDBPDatabase<Schema>, working: Promise<T>): Promise<T> {
  const events = unwrap(database as IDBPDatabase);
  return new Promise((resolve, reject) => {
    // Ticks, and not the clock, since a tab may be frozen for any length of time.
    let seconds = 0;
    const hear = () => (seconds = 0);
    const timer = setInterval(() => {
      if (++seconds < SILENT_SECONDS) return;
      stop();
      reject(new Timeout());
    }, 1000);
    const stop = () => {
      clearInterval(timer);
      events.removeEventListener("success", hear, { capture: true });
    };
    // A request's events don't bubble, but they can be captured on its database.
    events.addEventListener("success", hear, { capture: true });
    void working.then(resolve, reject).finally(stop);
  });
}
