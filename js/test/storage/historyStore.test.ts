import { expect, test } from "vitest";
import VERSION_1 from "../../../tests/stored/1/browser.json";
import { gameName } from "../../src/history/records";
import { Autosave } from "../../src/storage/autosave";
import { backUp } from "../../src/storage/backup";
import { isGame, type Entry } from "../../src/storage/entry";
import type { HistoryStore } from "../../src/storage/historyStore";
import type { GameLabel } from "../../src/runtime/generated";
import { translator } from "../../src/components/translator";
import { entry, FakeAddress, FakeBrowser, summary } from "../fakes";

const key = (id: string) => `yahtzee-widget:game:${id}`;
const ids = async (storage: HistoryStore) => (await storage.list()).index.map(({ id }) => id);

test("every version-1 entry moves to the database with all that it had", async () => {
  const browser = new FakeBrowser({ ...VERSION_1 });
  await browser.storage();
  expect(browser.items).toEqual({});
  const storage = await browser.storage();
  expect(await ids(storage)).toHaveLength(10);
  for (const { save, ...old } of Object.values(VERSION_1).map((t) => JSON.parse(t) as Entry)) {
    const found = await storage.read(old.id);
    expect(found).toMatchObject({ ...old, version: 2 });
    const identity = old.summary.game === "quiz" ? {} : { version: 2, id: old.id };
    expect(JSON.parse(found?.save ?? "")).toMatchObject({ ...JSON.parse(save), ...identity });
  }
  expect(await storage.attempts()).toHaveLength(9);
});

test("version-1 entries stay where they are, and open, if the database can't take them", async () => {
  const browser = new FakeBrowser({ ...VERSION_1 });
  browser.isDatabaseFull = true;
  expect(await ids(await browser.storage())).toHaveLength(10);
  expect(browser.items).toEqual(VERSION_1);
});

test("each version-1 game keeps its name, and real dice now count", async () => {
  const labels = Object.entries({
    classic: "Classic",
    triple: "Triple",
    free_for_all: "Free for All",
    solo: "Solo challenge",
    daily: "Daily challenge",
  }).map(([game, label]) => ({ game, label }) as GameLabel);
  const { index } = await (await new FakeBrowser({ ...VERSION_1 }).storage()).list();
  const games = index.filter(isGame).map((game) => game.summary);
  expect(games.map((game) => gameName(game, labels, translator()))).toEqual(
    games.map((game) => game.label),
  );
  expect(games.find((game) => game.real_dice)).toMatchObject({ id: "g2", counting: "counts" });
});

test.each([
  '{"version": 1',
  "null",
  JSON.stringify(entry("bad", { version: 3 })),
  JSON.stringify(entry("another id")),
  JSON.stringify(entry("bad", { updated: 1e99 })),
  JSON.stringify({ ...entry("bad"), summary: { ...summary(), players: [null] } }),
  JSON.stringify({ ...entry("bad"), summary: { ...summary(), day: 7 } }),
])("an unreadable entry is counted, left as it is and backed up: %#", async (text) => {
  const browser = new FakeBrowser({ [key("bad")]: text, [key("ok")]: JSON.stringify(entry("ok")) });
  const storage = await browser.storage();
  expect(await ids(storage)).toEqual(["ok"]);
  expect([...(await storage.list()).unreadable]).toEqual([["bad", text]]);
  expect(JSON.parse((await backUp(storage)).text)).toMatchObject({ unreadable: [text] });
});

test.each([
  ["seed=1", false, "pending"],
  ["seed=2", false, undefined],
  ["seed=1", true, undefined],
  ["game=daily&ask=1", false, "today"],
  ["game=daily&date=2026-12-24", false, "dated"],
  ["", false, "yesterday"],
])("the link %j, embedded: %s, resumes %s", async (link, isEmbedded, id) => {
  const storage = await new FakeBrowser().storage();
  const daily = (day: string) => summary({ day, game: "daily" });
  await storage.add([
    entry("pending", { link: "seed=1" }),
    entry("over", { link: "seed=2", updated: 9, summary: summary({ finished: true }) }),
    entry("today", { summary: daily("2026-12-25") }),
    entry("dated", { link: "game=daily&date=2026-12-24", summary: daily("2026-12-24") }),
    entry("yesterday", { link: "game=daily&ask=1", updated: 5, summary: daily("2026-12-24") }),
  ]);
  const autosave = new Autosave(storage, new FakeAddress(link, isEmbedded));
  expect((await autosave.find("2026-12-25")).resumed?.id).toBe(id);
});
