import { openDB } from "idb";
import { expect, test, vi } from "vitest";
import VERSION_1 from "../../../tests/stored/1/browser.json";
import BACKUP from "../../../tests/stored/2/backup.json";
import ENTRIES from "../../../tests/stored/2/entries.json";
import WITH_RULES from "../../../tests/stored/3/backup.json";
import { historyCsv } from "../../src/history/records";
import { backUp, restore, type Report } from "../../src/storage/backup";
import { isBegunGame, type Entry } from "../../src/storage/entry";
import type { HistoryStore } from "../../src/storage/historyStore";
import { KeptRulesStore } from "../../src/storage/keptRules";
import { checkSaves, entry, fakeArea, FakeBrowser, saveOf, summary } from "../fakes";

vi.mock("../../src/components/address", () => ({ pageUrl: () => "" }));

const NONE = { new: 0, ahead: 0, beside: 0, known: 0 };
const ids = async (storage: HistoryStore) => (await storage.list()).index.map(({ id }) => id);
const gameOf = (name: string, updated = 1) =>
  entry(name, { updated, summary: summary({ players: [{ name, total: 0, bot: false }] }) });
const THREE = [gameOf("Ada", 3), gameOf("Zoë", 2), gameOf("Cy", 1)];

async function storageOf(...entries: Entry[]) {
  const storage = await new FakeBrowser().storage();
  await storage.add(entries);
  return storage;
}

const backupOf = async (...entries: Entry[]) => (await backUp(await storageOf(...entries))).text;

async function restored(file: BlobPart, ...entries: Entry[]) {
  const storage = await storageOf(...entries);
  const report = (await restore(storage, new Blob([file]), checkSaves)) as Report;
  return { report, storage, ids: await ids(storage) };
}

test("the count of games is what Games lists, and other work is counted apart", async () => {
  const games = [1, 2, 3, 4, 5, 6, 7, 8].map((number) => entry(`g${number}`));
  const others = [entry("unbegun", { summary: summary({ moves: 0 }) }), ENTRIES[3] as Entry];
  const backup = await backUp(await storageOf(...games, ...others));
  const { report, storage } = await restored(backup.text);
  expect([backup.games, report.games.new, report.others.new]).toEqual([8, 8, 2]);
  expect((await storage.list()).index.filter(isBegunGame)).toHaveLength(8);
});

test("a backup restores everything once, and loses neither side of a game played twice", async () => {
  const versions = (...saves: number[][]) =>
    saves.map((moves, place) => entry(`g${place}`, { save: saveOf(...moves) }));
  const text = await backupOf(...versions([1, 2], [1], [1, 2], [1], [1]));
  const { report, storage } = await restored(text, ...versions([1, 3], [1, 2], [1], [1]));
  expect(report.games).toEqual({ new: 1, ahead: 1, beside: 1, known: 2 });
  const utf16 = Uint16Array.from({ length: text.length }, (_, at) => text.charCodeAt(at));
  const again = await restore(storage, new Blob([utf16]), checkSaves);
  expect(again).toMatchObject({ games: { ...NONE, known: 5 } });
  expect(await ids(storage)).toHaveLength(6);
  expect((await storage.read("g1"))?.save).toBe(saveOf(1, 2));
});

test("a game that is kept beside another keeps its format's version", async () => {
  const of = (move: number) => entry("g", { save: saveOf(move).replace("{", '{"version":3,') });
  const { storage } = await restored(await backupOf(of(1)), of(2));
  expect(JSON.parse((await storage.read("g-1"))?.save ?? "")).toMatchObject({ version: 3 });
});

test("two entries with one id are both kept, unless one has all of the other", async () => {
  const entries = [[1], [1], [1, 2], [3]].map((moves) => entry("g", { save: saveOf(...moves) }));
  const { report } = await restored(JSON.stringify({ ...BACKUP, entries }));
  expect(report.games).toEqual({ new: 1, known: 1, ahead: 1, beside: 1 });
});

test.each([
  ["a wrong field", '"players":[', '"players":[7,', {}],
  ["broken JSON", '"embedded":', '"embedded"', {}],
  ["a newer version", '"version":2', '"version":3', { isNewer: true }],
  ["a save that won't open", "[1]", '[1,\\"illegal\\"]', { problem: "No." }],
])("an entry with %s is named, and the others are restored", async (_, from, to, why) => {
  const lines = (await backupOf(...THREE)).split("\n");
  const text = lines.with(2, lines[2]?.replace(from, to) ?? "").join("\r\n");
  const { report, ids } = await restored(text);
  expect(ids).toEqual(["Ada", "Cy"]);
  expect(report).toEqual({
    games: { ...NONE, new: 2 },
    others: NONE,
    rules: { restored: 0, lost: 0 },
    notRestored: [{ names: ["Zoë", "Classic"], updated: 2, isNewer: false, problem: "", ...why }],
    isCutShort: false,
    hasDamagedAttempts: false,
  });
});

test("a damaged save that seems further on leaves the stored game alone", async () => {
  const text = await backupOf(entry("g", { save: saveOf(1, "illegal") }));
  const { storage } = await restored(text, entry("g"));
  expect((await storage.read("g"))?.save).toBe(saveOf(1));
});

test("an entry whose bytes were garbled is not restored under a garbled name", async () => {
  const latin1 = Uint8Array.from(await backupOf(...THREE), (letter) => letter.charCodeAt(0));
  const { report, ids } = await restored(latin1);
  expect([ids, report.notRestored.length]).toEqual([["Ada", "Cy"], 1]);
});

test("a file that is cut anywhere gives its whole lines, and says that it is cut", async () => {
  const text = await backupOf(...THREE);
  for (let end = 40; end < text.length - 1; end += 7) {
    const part = text.slice(0, end);
    const { report, ids } = await restored(part);
    expect(ids).toHaveLength(part.match(/"save":".*\]\}"\}/g)?.length ?? 0);
    expect(report).toMatchObject(ids.length ? { isCutShort: true } : { problem: "damaged" });
  }
});

test("damage to the first line, or to a line of the attempt log, costs no game", async () => {
  const text = await backupOf(...THREE);
  for (const goes of ['"goes":[7]', '"goes":["["]', '"goes":[[']) {
    const { report } = await restored(text.replace('"goes":[]', goes));
    expect(report).toMatchObject({ games: { new: 3 }, hasDamagedAttempts: true });
  }
});

test("what is no backup, is newer or finds no room changes nothing", async () => {
  const text = await backupOf(...THREE);
  const browser = new FakeBrowser();
  const storage = await browser.storage();
  const problemOf = async (file: string) =>
    (await restore(storage, new Blob([file]), checkSaves)).problem;
  expect(await problemOf(text.replace('"version":3', '"version":4'))).toBe("newer");
  expect(await problemOf('{"format": "yahtzee-widget"}')).toBe("other");
  browser.isDatabaseFull = true;
  expect([await problemOf(text), await ids(storage)]).toEqual(["full", []]);
});

test("the stored sample restores whole, and so do entries of version 1", async () => {
  const { report, storage, ids } = await restored(JSON.stringify(BACKUP));
  expect([ids.sort(), await storage.attempts()]).toEqual([["g2", "g4"], BACKUP.goes]);
  expect([report.notRestored, report.hasDamagedAttempts]).toEqual([[], false]);
  const entries = Object.values(VERSION_1).map((text) => JSON.parse(text) as unknown);
  const old = await restored(JSON.stringify({ ...BACKUP, version: 1, goes: [], entries }));
  expect(old.report).toMatchObject({ games: { new: 9 }, others: { new: 1 }, notRestored: [] });
});

test("records that the database has in part are named when listed, backed up and restored", async () => {
  const names = ["Sound", "Deleted", "No save", "No row", "Bad row", "Torn save", "Odd save"];
  const storage = await storageOf(...names.map((name) => gameOf(name)));
  await storage.remove(["Deleted"]);
  const database = await openDB("yahtzee-widget");
  await database.delete("saves", "No save");
  await database.delete("heads", "No row");
  await database.put("heads", { ...gameOf("Bad row"), link: 7 }, "Bad row");
  await database.put("saves", '{"moves": [', "Torn save");
  await database.put("saves", 7, "Odd save");
  await database.put("goes", 7, "a");
  const { unreadable } = await storage.list();
  expect([...unreadable.keys()].sort()).toEqual(["Bad row", "No row", "No save"]);

  const backup = await backUp(storage);
  const named = (all: Report["notRestored"]) => all.map(({ names }) => names[0] ?? "").sort();
  const lost = ["", "Bad row", "No save", "Odd save", "Torn save"];
  expect([backup.games, named(backup.unreadable)]).toEqual([1, lost]);
  const { report, ids } = await restored(backup.text);
  expect([ids, named(report.notRestored)]).toEqual([["Sound"], lost]);
});

test("a CSV export has one heading, and lists the games that it leaves out", async () => {
  const games = Array.from({ length: 502 }, (_, n) => entry(`g${n}`, n < 500 ? { save: "{" } : {}));
  const ask = ({ games: asked }: { games: { save: string }[] }) => {
    const left_out = asked.flatMap(({ save }, place) => (save ? [] : place));
    const rows = "row\n".repeat(asked.length - left_out.length);
    return Promise.resolve({ file: `\ufeff${rows && "heading\n"}${rows}`, left_out });
  };
  const exported = await historyCsv(games, await storageOf(...games), { ask } as never);
  expect(exported).toEqual({ file: "\ufeffheading\nrow\nrow\n", leftOut: games.slice(0, 500) });
});

test("kept house rules are restored once, and never over other rules of the same name", async () => {
  const [here, there] = [{}, {}].map((items) => new KeptRulesStore(() => fakeArea(items)));
  there?.keep({ layout: { name: "Ours", rolls: 4 }, joker: "free" });
  here?.keep({ layout: { name: "Ours", rolls: 2 } });
  const file = new Blob([(await backUp(await storageOf(), there)).text]);
  await restore(await storageOf(), file, checkSaves, here);
  await restore(await storageOf(), file, checkSaves, here);
  expect(here?.all()).toEqual([
    { layout: { name: "Ours", rolls: 2 } },
    { layout: { name: "Ours (2)", rolls: 4 }, joker: "free" },
  ]);
});

test("the stored sample with kept house rules restores them and its game", async () => {
  const items = {};
  const kept = new KeptRulesStore(() => fakeArea(items));
  const file = new Blob([JSON.stringify(WITH_RULES)]);
  const report = await restore(await storageOf(), file, checkSaves, kept);
  expect(report).toMatchObject({ games: { new: 1 }, rules: { restored: 1, lost: 0 } });
  expect(kept.all()).toEqual([{ layout: { boxes: ["chance"], rolls: 2, name: "Quick" } }]);
});
