/**
 * A connection to IndexedDB that is opened again whenever the browser drops it. Safari does that to
 * background tabs, often with no `close` event: the next request throws, fails or hangs.
 */

import { unwrap, type IDBPDatabase } from "idb";

/** The pause before each try. A browser may need a moment to restart its database process. */
const PAUSES_MS = [0, 0, 400];
const OPENING_MS = 4000;
/** How long a transaction may go without finishing any request. */
const SILENT_SECONDS = 10;

/** `blocked`: the browser gives this page no database. `unreachable`: it may answer again later. */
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
   * Rejects with a `DatabaseError`. `work` may run again even after its transaction has committed,
   * so it must be idempotent. Calls are queued, so that a retry never overwrites later work.
   */
  use<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    const { timeouts } = this;
    const result = this.queue.then(() => {
      // A call ahead in the queue has timed out. Fail at once, or each would wait as long again.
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
        // If opening timed out, a second request to open would only queue behind the first.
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

/** Rejects with a `Timeout` once no request of the database has succeeded for too long. */
function unlessSilent<Schema, T>(database: IDBPDatabase<Schema>, working: Promise<T>): Promise<T> {
  const events = unwrap(database as IDBPDatabase);
  return new Promise((resolve, reject) => {
    // Count ticks, not clock time: the time that a background tab spends frozen isn't silence.
    let seconds = 0;
    const onSuccess = () => (seconds = 0);
    const timer = setInterval(() => {
      if (++seconds < SILENT_SECONDS) return;
      stop();
      reject(new Timeout());
    }, 1000);
    const stop = () => {
      clearInterval(timer);
      events.removeEventListener("success", onSuccess, { capture: true });
    };
    // A request's events don't bubble, but they can be captured on its database.
    events.addEventListener("success", onSuccess, { capture: true });
    void working.then(resolve, reject).finally(stop);
  });
}
