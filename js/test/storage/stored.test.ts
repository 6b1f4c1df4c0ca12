/** What version 2 stored opens under the same names, and damage to it is refused or harmless. */

import { openDB } from "idb";
import { expect, test } from "vitest";
import BACKUP from "../../../tests/stored/2/backup.json";
import BROWSER from "../../../tests/stored/2/browser.json";
import ENTRIES from "../../../tests/stored/2/entries.json";
import FINDINGS from "../../../tests/stored/2/findings.json";
import { HungCells } from "../../src/jupyter/cellRuns";
import { isHandedOut, pupilOf, isGame, readEntry, type Entry } from "../../src/storage/entry";
import { bests, gameName } from "../../src/history/records";
import { positionsOf } from "../../src/analysis/insights/drills";
import type { Person } from "../../src/analysis/insights/statistics";
import { backUp, restore } from "../../src/storage/backup";
import { StoredChoices } from "../../src/storage/webStorage";
import { LessonPupils, LessonWork } from "../../src/storage/lessonWork";
import { Drafts } from "../../src/classroom/teach/drafts";
import { translator } from "../../src/components/translator";
import { damaged } from "../damage";
import { checkSaves, fakeArea, FakeBrowser } from "../fakes";

const PATH = "week 1/fours.ipynb";
const DRAFT = "yahtzee-widget:draft:mjm1x0a4k2f9qa";
const words = translator();

function areaOf(values: object) {
  const pairs = Object.entries(values).map(([key, value]) => [key, JSON.stringify(value)]);
  const area = fakeArea(Object.fromEntries(pairs) as Record<string, string>);
  return () => area;
}

test("entries, the attempt log and findings open from the database's own stores", async () => {
  const browser = new FakeBrowser();
  const database = await openDB("yahtzee-widget", 2, {
    upgrade(made) {
      made.createObjectStore("heads").createIndex("finders", "finders", { multiEntry: true });
      for (const name of ["saves", "goes", "findings"]) made.createObjectStore(name);
    },
  });
  for (const { save, ...row } of ENTRIES) {
    const finders = [[`link false ${row.link}`, row.updated]];
    await database.put("heads", { ...row, finders }, row.id);
    await database.put("saves", save, row.id);
  }
  const [{ id, go }] = ENTRIES as [Entry & (typeof ENTRIES)[0]];
  await database.put("goes", go, "7");
  await database.put("findings", FINDINGS, id);
  database.close();

  const storage = await browser.storage();
  expect(await storage.readMany(ENTRIES.map((one) => one.id))).toEqual(ENTRIES);
  expect((await storage.newest("link false dice=2&seed=1"))?.id).toBe("mjm1x0a4k2f9qd");
  expect(await storage.attempts()).toEqual([go]);
  const reviewed = await storage.findings(id);
  const played = [{ game: ENTRIES[0], reviewed, findings: reviewed?.people[0] }];
  const positions = positionsOf({ name: "Ada", played } as unknown as Person);
  expect(positions.map(({ drill }) => drill?.rights)).toEqual([1, undefined]);
});

test("a lesson's work, its pupil and its archived work open", () => {
  const area = areaOf(BROWSER);
  const work = new LessonWork(PATH, area);
  const pupils = new LessonPupils(work);
  const seen = () => [pupils.pupil, work.read("3a34c0ffee12")?.done];
  expect(seen()).toEqual(["Ada", true]);
  expect(pupils.switchTo("mjm1x0a4k2f9qb")).toBe(true);
  expect(seen()).toEqual(["Bo", false]);
});

test("a draft, the settings and the cells that hung open", async () => {
  const area = areaOf(BROWSER);
  expect(new Drafts(area).all()).toEqual([{ ...BROWSER[DRAFT], version: undefined }]);
  expect(new HungCells(PATH, area).has("while True: pass")).toBe(true);
  Object.assign(globalThis, { localStorage: area() });
  const { preferences } = await import("../../src/table/preferences");
  expect(preferences.state).toMatchObject(BROWSER["yahtzee-widget:preferences"] as object);
});

test("a damaged choice takes its default, and the others stay", () => {
  const stored = BROWSER["yahtzee-widget:teach:game"];
  const usual = { game: "classic", seed: "1", hints: false, undo: true };
  const read = (value: unknown) => new StoredChoices("key", areaOf({ key: value })).read(usual);
  for (const value of damaged(stored)) {
    expect(Object.values(read(value)).map((one) => typeof one)).toEqual(
      Object.values(usual).map((one) => typeof one),
    );
  }
  expect(read({ ...stored, seed: 7, other: 1 })).toEqual({ ...stored, seed: "1" });
});

test("a damaged draft is listed with a real date, or passed over", () => {
  const whole = { ...BROWSER[DRAFT], exercises: BROWSER[DRAFT].exercises.slice(2, 3) };
  const counts = new Set<number>();
  for (const value of damaged(whole)) {
    const all = new Drafts(areaOf({ [DRAFT]: value, [`${DRAFT}2`]: whole })).all();
    for (const { updated } of all) expect(words.dateTime(new Date(updated))).toMatch(/^\d{4}-/);
    counts.add(all.length);
  }
  expect([...counts].sort()).toEqual([1, 2]);
});

test("a damaged entry is unreadable, or has all that the lists draw", () => {
  const [game, , , quiz] = ENTRIES;
  const finished = { ...game, summary: { ...game?.summary, finished: true, winners: ["Ada"] } };
  const read = [finished, quiz].flatMap((one) =>
    [...damaged(one)].flatMap((v) => readEntry(v) ?? []),
  );
  expect(read.length).toBeGreaterThan(20);
  for (const entry of read) {
    const drawn = [
      pupilOf(entry.summary),
      isHandedOut(entry),
      entry.summary.finished,
      entry.embedded,
    ];
    expect(drawn.map((one) => typeof one)).toEqual(["string", "boolean", "boolean", "boolean"]);
    if (!isGame(entry)) continue;
    // A game with no count of its moves would be taken for unbegun, and dropped.
    expect(entry.summary.moves).toBeTypeOf("number");
    const { counting, finished, target, players, winners } = entry.summary;
    const [best] = bests([entry], ({ summary }) => gameName(summary, [], words));
    if (counting !== "counts" || !finished || players[0]?.bot !== false) continue;
    expect(best?.wins).toBe(typeof target === "number" ? winners.length : null);
  }
});

test("each entry of a damaged backup is restored as it stands, or is reported", async () => {
  const problems = new Set<string | undefined>();
  for (const value of damaged({ ...BACKUP, entries: BACKUP.entries.slice(1) })) {
    const text = (JSON.stringify(value) as string | undefined) ?? "";
    const storage = await new FakeBrowser().storage();
    const restored = await restore(storage, new Blob([text]), checkSaves);
    const again = JSON.parse((await backUp(storage)).text) as typeof BACKUP;
    problems.add(restored.problem);
    if (restored.problem) {
      expect([again.entries, again.goes]).toEqual([[], []]);
      continue;
    }
    const { entries, unreadable } = JSON.parse(text) as typeof BACKUP;
    const given = entries.length + (Array.isArray(unreadable) ? unreadable.length : 0);
    expect(entries).toEqual(expect.arrayContaining(again.entries));
    expect(again.entries.length + restored.notRestored.length).toBe(given);
    expect(restored.games.new + restored.others.new).toBe(again.entries.length);
  }
  expect(problems).toEqual(new Set([undefined, "other", "newer", "damaged"]));
}, 30_000);
