/** The history when the browser drops its connection to the database. */

import { forceCloseDatabase } from "fake-indexeddb";
import { afterEach, expect, test, vi } from "vitest";
import { backUp, restore } from "../../src/storage/backup";
import { Journal, HistoryStore } from "../../src/storage/historyStore";
import { checkSaves, entry, fakeArea, FakeBrowser, saveOf } from "../fakes";

afterEach(() => void vi.useRealTimers());

const ids = async (storage: HistoryStore) => (await storage.list()).index.map(({ id }) => id);
const version = (updated: number) =>
  entry("game", { writer: "tab", updated, save: saveOf(...Array<number>(updated).keys()) });

async function withOldGame() {
  const browser = new FakeBrowser();
  const storage = await browser.storage();
  await storage.add([entry("old", { go: "an attempt" })]);
  return { browser, storage };
}

/** Breaks the next transaction, or the next one that writes. */
function once(browser: FakeBrowser, spoil: (one: IDBTransaction) => void, mode?: "readwrite") {
  browser.onTransaction = (transaction) => {
    if (mode && transaction.mode !== mode) return;
    browser.onTransaction = null;
    spoil(transaction);
  };
}

function abortMidway(transaction: IDBTransaction) {
  const abort = () =>
    queueMicrotask(() => {
      transaction.abort();
      transaction.db.close();
    });
  transaction.addEventListener("success", abort, { capture: true, once: true });
}

function goSilent(transaction: IDBTransaction) {
  transaction.addEventListener("success", (event) => event.stopPropagation(), { capture: true });
  transaction.addEventListener("complete", (event) => event.stopImmediatePropagation());
}

function failAfterCommit(transaction: IDBTransaction) {
  const listen = transaction.addEventListener.bind(transaction);
  transaction.addEventListener = (type: string, listener: EventListenerOrEventListenerObject) => {
    if (type !== "complete") listen(type === "abort" ? "complete" : type, listener);
  };
}

/** Runs `start` on a fast clock until its promise has settled. */
async function hurried<T>(start: () => Promise<T>): Promise<T> {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval"] });
  const state = { isSettled: false };
  const result = start().finally(() => (state.isSettled = true));
  result.catch(() => undefined);
  while (!state.isSettled) {
    for (let turn = 0; turn < 100; turn++) await vi.advanceTimersByTimeAsync(0);
    await vi.advanceTimersByTimeAsync(500);
  }
  vi.useRealTimers();
  return result;
}

const DROPS: Record<string, (browser: FakeBrowser) => void> = {
  "with no event": (browser) => browser.closeConnections(),
  "with a close event": ({ connections }) => forceCloseDatabase(connections.at(-1) as never),
  "during a transaction": (browser) => once(browser, abortMidway),
  "leaving a transaction unanswered": (browser) => once(browser, goSilent),
};

test.each(Object.entries(DROPS))("every use carries on after a drop %s", async (_, drop) => {
  const { browser, storage } = await withOldGame();
  const after = <T>(use: () => Promise<T>) => {
    drop(browser);
    return hurried(use);
  };
  const reviewed = { updated: 1, edition: 1, people: [], drills: {} };
  expect(await after(() => ids(storage))).toEqual(["old"]);
  expect((await after(() => storage.read("old")))?.id).toBe("old");
  expect((await after(() => storage.newest("latest false ")))?.id).toBe("old");
  expect(await after(() => storage.attempts())).toEqual(["an attempt"]);
  await after(() => storage.writeFindings("old", reviewed));
  expect(await after(() => storage.findings("old"))).toEqual(reviewed);
  expect((await after(() => storage.allFindings())).size).toBe(1);
  expect((await after(() => storage.write(version(2)))).is).toBe("written");
  expect((await after(() => backUp(storage))).games).toBe(2);
  expect(await after(() => storage.remove(["old"]))).toBe(true);
  expect([browser.items, storage.isUnreachable]).toEqual([{}, false]);
  expect(await ids(await browser.storage())).toEqual(["game"]);
  expect(browser.connections.length).toBeGreaterThan(10);
});

test("a write that is tried again never takes the place of a later one", async () => {
  const { browser, storage } = await withOldGame();
  once(browser, abortMidway);
  await Promise.all([storage.write(version(2)), storage.write(version(3))]);
  await storage.add([version(2)]);
  expect((await (await browser.storage()).read("game"))?.save).toBe(version(3).save);
});

test("a restore that commits but seems to fail is applied once, and counted as new", async () => {
  const from = await new FakeBrowser().storage();
  await from.add([entry("new"), entry("old", { save: saveOf(2) })]);
  const file = new Blob([(await backUp(from)).text]);
  const { browser, storage } = await withOldGame();
  once(browser, failAfterCommit, "readwrite");
  const { games } = (await restore(storage, file, checkSaves)) as { games: object };
  expect([games, browser.connections.length]).toEqual([
    { new: 1, ahead: 0, beside: 1, known: 0 },
    2,
  ]);
  expect(await ids(storage)).toHaveLength(3);
});

test.each(["fails", "hangs"] as const)(
  "if opening %s, no partial result passes for the whole history",
  async (how) => {
    const { browser, storage } = await withOldGame();
    const file = new Blob([(await backUp(storage)).text]);
    browser.opening = how;
    browser.closeConnections();
    await hurried(async () => {
      expect((await storage.write(version(2))).is).toBe("written");
      expect(await storage.list()).toMatchObject({ index: [{ id: "game" }], isComplete: false });
      await expect(storage.read("old")).rejects.toThrow("unreachable");
      await expect(backUp(storage)).rejects.toThrow("unreachable");
      expect(await restore(storage, file, checkSaves)).toEqual({ problem: "unreachable" });
      expect(await storage.remove(["game", "old"])).toBe(false);
    });
    expect(storage.isUnreachable).toBe(true);

    browser.opening = "works";
    expect(await ids(storage)).toEqual(["game", "old"]);
    await vi.waitFor(() => expect([storage.isUnreachable, browser.items]).toEqual([false, {}]));
  },
);

test("a database that only refuses writes can still be backed up", async () => {
  const { browser, storage } = await withOldGame();
  browser.onTransaction = (one) => one.mode === "readwrite" && abortMidway(one);
  await hurried(() => storage.write(version(2)));
  expect((await hurried(() => backUp(storage))).games).toBe(2);
  expect(storage.isUnreachable).toBe(true);
});

test("where the browser has no database, the journal is the whole history", async () => {
  Reflect.deleteProperty(globalThis, "indexedDB");
  const area = fakeArea({});
  const storage = await HistoryStore.open(new Journal(() => area));
  await storage.write(version(2));
  expect([(await backUp(storage)).games, storage.isUnreachable]).toEqual([1, false]);
  expect([await storage.remove(["game"]), await ids(storage)]).toEqual([true, []]);
});
