/** Stand-ins for Python and for the browser's storage, shared by the unit tests. */

import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { unwrap, type IDBPDatabase } from "idb";
import { openDatabase, type Database } from "../src/storage/database";
import { HistoryStore, Journal } from "../src/storage/historyStore";
import type { GameSummary, Site, Update, WorkerMessage } from "../src/runtime/generated";
import type { Model } from "../src/runtime/channel";
import type { Address } from "../src/components/address";
import type { Entry } from "../src/storage/entry";
import type { StorageArea } from "../src/storage/webStorage";
import type { Progress } from "../src/runtime/loader";
import { PythonWorker, type Thread } from "../src/runtime/workerClient";

type Traits = Record<string, unknown>;

/** A widget's model, with the test in Python's place. */
export class FakeModel implements Model {
  readonly sent: (Traits & { type: string; id: string })[] = [];
  private readonly events = new EventTarget();

  constructor(private readonly traits: Traits) {}

  get(name: string): unknown {
    return this.traits[name];
  }

  on(event: string, listener: () => void): void {
    this.events.addEventListener(event, listener);
  }

  off(event: string, listener: () => void): void {
    this.events.removeEventListener(event, listener);
  }

  send(message: { type: string; id: string }): void {
    this.sent.push(message);
  }

  get types(): string[] {
    return this.sent.map(({ type }) => type);
  }

  /** Sets traits one by one, as a host does, and lets the channel take them in. */
  async update(traits: Traits): Promise<void> {
    for (const [name, value] of Object.entries(traits)) {
      this.traits[name] = value;
      this.events.dispatchEvent(new Event(`change:${name}`));
    }
    await Promise.resolve();
  }

  /** Answers the action at this place in `sent`. */
  answer(place: number, reply: Traits = {}, traits: Traits = {}): Promise<void> {
    return this.update({ _reply: { id: this.sent.at(place)?.id, ...reply }, ...traits });
  }
}

export class FakeThread implements Thread {
  onmessage: ((event: MessageEvent) => void) | null = null;
  onerror: ((event: ErrorEvent) => void) | null = null;
  readonly requests: WorkerMessage[] = [];
  isTerminated = false;

  postMessage(message: unknown): void {
    if (typeof message === "string") this.requests.push(JSON.parse(message) as WorkerMessage);
  }

  terminate(): void {
    this.isTerminated = true;
  }

  report(progress: Progress): void {
    this.onmessage?.(new MessageEvent("message", { data: progress }));
  }

  /** Answers the stateless request at this place in `requests`. */
  reply(place: number, reply: object): void {
    const data = JSON.stringify({ id: this.requests.at(place)?.id, reply });
    this.onmessage?.(new MessageEvent("message", { data }));
  }

  /** Answers the `open` or the action at this place in `requests`. */
  answer(place: number, change: Partial<Update>): void {
    const { id } = this.requests.at(place) ?? {};
    const update = {
      id,
      traits: {},
      serial: 0,
      attempts: [],
      save: null,
      summary: summary(),
      ...change,
    };
    this.onmessage?.(new MessageEvent("message", { data: JSON.stringify(update) }));
  }
}

/** A worker, and a function that gives its latest thread. */
export function fakeWorker(language = "en") {
  const placeholder = { _state: { kind: "game", revision: 0 }, _words: { language } };
  const site = { version: "v", worker: "python.js", placeholder } as Site;
  let thread = new FakeThread();
  return {
    worker: new PythonWorker(site, () => (thread = new FakeThread())),
    thread: () => thread,
  };
}

/** `localStorage` over a plain object, refusing to hold more than `room()` characters. */
export function fakeArea(items: Record<string, string>, room = () => Infinity): StorageArea {
  const methods: StorageArea = {
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => void Reflect.deleteProperty(items, key),
    setItem(key, value) {
      if (Object.values({ ...items, [key]: value }).join("").length > room())
        throw new Error("full");
      items[key] = value;
    },
  };
  return new Proxy(items, {
    get: (_, name: keyof StorageArea) => methods[name],
  }) as unknown as StorageArea;
}

/** A browser with nothing stored but these `items`. Each `storage()` is another tab's. */
export class FakeBrowser {
  /** In `localStorage`. */
  room = Infinity;
  isDatabaseFull = false;
  /** What a request to open the database does. */
  opening: "works" | "fails" | "hangs" = "works";
  /** Hears of each transaction as it begins, and may spoil it. */
  onTransaction: ((transaction: IDBTransaction) => void) | null = null;
  readonly connections: IDBDatabase[] = [];

  constructor(readonly items: Record<string, string> = {}) {
    globalThis.indexedDB = new IDBFactory();
  }

  storage(): Promise<HistoryStore> {
    const journal = new Journal(() => fakeArea(this.items, () => this.room));
    return HistoryStore.open(journal, () => this.open());
  }

  /** As Safari does, with no event. */
  closeConnections(): void {
    for (const connection of this.connections) connection.close();
  }

  private async open(): Promise<Database> {
    if (this.opening === "fails") throw new DOMException("Connection lost", "UnknownError");
    if (this.opening === "hangs") return new Promise(() => undefined);
    const database = await openDatabase();
    const connection = unwrap(database as IDBPDatabase);
    const begin = connection.transaction.bind(connection);
    connection.transaction = (stores, mode) => {
      if (mode === "readwrite" && this.isDatabaseFull)
        throw new DOMException("Full", "QuotaExceededError");
      const transaction = begin(stores, mode);
      this.onTransaction?.(transaction);
      return transaction;
    };
    this.connections.push(connection);
    return database;
  }
}

export class FakeAddress implements Address {
  id: string | undefined;
  keepsLink = true;

  constructor(
    readonly link = "",
    readonly isEmbedded = false,
  ) {}

  remembered(): string | undefined {
    return this.id;
  }

  remember(id: string, keepsLink: boolean): void {
    Object.assign(this, { id, keepsLink });
  }
}

export const summary = (change: Partial<GameSummary> = {}): GameSummary => ({
  id: "game",
  counting: "counts",
  game: "classic",
  multipliers: [],
  real_dice: false,
  label: "Classic",
  players: [{ name: "Ada", total: 0, bot: false }],
  winners: [],
  finished: false,
  practice: false,
  moves: 1,
  target: null,
  day: null,
  dice: "",
  ...change,
});

/** A save with these moves. */
export const saveOf = (...moves: unknown[]) => JSON.stringify({ hints: 0, rolls_undone: 0, moves });

export const entry = (
  id: string,
  change: Partial<Entry<GameSummary>> = {},
): Entry<GameSummary> => ({
  version: 2,
  id,
  started: 1,
  updated: 1,
  link: "",
  embedded: false,
  save: saveOf(1),
  summary: summary({ id }),
  ...change,
});

/** In Python's place: a save opens if it is a JSON object with no move called "illegal". */
export const checkSaves = (saves: string[]) =>
  Promise.resolve(
    saves.map((save) => (/^\{.*\}\s*$/s.test(save) && !save.includes("illegal") ? "" : "No.")),
  );
