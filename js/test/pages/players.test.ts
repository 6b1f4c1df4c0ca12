/** The remembered players, the daily's streak, the lobby's record, and renaming stored games. */

import { beforeEach, expect, test, vi } from "vitest";
import SAMPLE from "../../../tests/stored/3/players.json";
import { earlierBest } from "../../src/history/records";
import { renameGames } from "../../src/history/renaming";
import { PlayPage } from "../../src/pages/play/playPage";
import type { GameSummary } from "../../src/runtime/generated";
import type { Python } from "../../src/runtime/workerClient";
import { Autosave } from "../../src/storage/autosave";
import { lastDaily } from "../../src/storage/daily";
import { isHandedOut, readEntry, type Entry } from "../../src/storage/entry";
import { readLobby } from "../../src/storage/lobby";
import { afterSeating, knowsOfPractice, readRemembered } from "../../src/storage/remembered";
import type { Session } from "../../src/table/session";
import { entry, FakeAddress, fakeArea, FakeBrowser, fakeWorker, saveOf, summary } from "../fakes";

let browser: FakeBrowser;
beforeEach(() => {
  browser = new FakeBrowser();
  vi.stubGlobal("localStorage", fakeArea(browser.items));
  vi.setSystemTime(new Date(2026, 2, 2, 12));
});

const TODAY = "2026-03-02";
const playedBy = (name: string, total = 0) => [{ name, total, bot: false }];

function daily(day: string, change: Partial<GameSummary> = {}, begun = `${day}T12:00`) {
  const [id, time] = [`${day} ${JSON.stringify(change)}`, +new Date(begun)];
  const found = summary({ id, day, finished: true, players: playedBy("Ada", 200), ...change });
  return entry(id, { started: time, updated: time, summary: found, save: saveOf(id) });
}

async function load(link: string, opened: Partial<GameSummary> = { moves: 0 }) {
  const { worker, thread } = fakeWorker();
  const address = new FakeAddress(link);
  const autosave = new Autosave(await browser.storage(), address);
  const found = await autosave.find();
  worker.start();
  const page = new PlayPage(worker, autosave, found, [], () => undefined);
  const source = found.resumed ? "resumed" : "link";
  thread().answer(-1, { source, summary: summary(opened), save: saveOf() });
  return { page, thread, address, found, storage: autosave.storage };
}

test("a streak counts the days in a row that the player played on the day itself", () => {
  const games = [
    daily("2026-02-26"),
    daily("2026-02-27", {}, "2026-03-01T12:00"),
    daily("2026-02-27", { players: playedBy("Bo") }),
    daily("2026-02-27", { counting: "guest" }),
    daily("2026-02-28", { counting: "practice" }),
    daily("2026-03-01"),
    daily("2026-03-09"),
  ];
  expect(lastDaily(games, "ada")).toEqual({ date: "2026-03-01", total: 200, streak: 2 });
  const begun = [...games, daily(TODAY, { finished: false })];
  expect(lastDaily(begun, "Ada")).toEqual({ date: TODAY, total: null, streak: 2 });
  const again = daily(TODAY, { players: playedBy("Ada", 300) }, `${TODAY}T13:00`);
  const over = lastDaily([again, ...games, daily(TODAY)], "Ada");
  expect(over).toEqual({ date: TODAY, total: 200, streak: 3 });
  expect(lastDaily(games, "Cy")).toBeNull();
});

test("a best is the person's own, in the same kind of game, and before this game", () => {
  const game = daily("2026-02-20");
  const others = [
    daily("2026-02-10", { players: playedBy("ada", 150) }),
    daily("2026-02-11", { players: playedBy("Ada", 400), counting: "practice" }),
    daily("2026-02-12", { players: playedBy("Ada", 400), game: "yatzy" }),
    daily("2026-02-13", { players: playedBy("Bo", 400) }),
    daily("2026-02-21", { players: playedBy("Ada", 400) }),
  ];
  expect([earlierBest([game, ...others], game, "Ada"), earlierBest([game], game, "Ada")]).toEqual([
    150,
    null,
  ]);
});

test("New game carries on with the player's unfinished daily, and with nobody else's", async () => {
  const ada = daily(TODAY, { finished: false }, `${TODAY}T09:00`);
  const bo = daily(TODAY, { finished: false, players: playedBy("Bo") }, `${TODAY}T10:00`);
  await (await browser.storage()).add([ada, bo]);
  const { page, thread } = await load("new=solo");
  const ask = vi.fn().mockResolvedValue({});
  const session = { ask, traits: { _state: { setup: {} } } } as unknown as Session;
  await page.startGame(session, { game: "daily", players: ["Ada"], date: TODAY });
  expect(thread().requests.findLast(({ open }) => open)?.open?.resumed).toBe(ada.save);
  expect(ask).not.toHaveBeenCalled();
  await page.startGame(session, { game: "daily", players: ["Cy"], date: "2026-03-01" });
  expect(ask.mock.lastCall).toMatchObject([{ setup: { players: ["Cy"], date: TODAY } }]);
  expect(readRemembered().name).toBe("Cy");
});

test.each([
  ["game=daily", 0, "game=daily&date=2026-03-03"],
  ["game=daily", 1, "game=daily"],
  [`game=daily&date=${TODAY}`, 0, `game=daily&date=${TODAY}`],
])("after midnight, %s with %i moves has %s", async (link, moves, expected) => {
  const { page, thread } = await load(link, { day: TODAY, moves });
  page.followDate("2026-03-03");
  expect(thread().requests.findLast(({ open }) => open)?.open?.link).toBe(expected);
});

test("a lobby's link starts a game beside an unfinished one, and a reload carries on", async () => {
  await (await browser.storage()).add([entry("old", { summary: summary({ turn: 5 }) })]);
  const { thread, address, found, storage, page } = await load("new=bot");
  expect([found.resumed, readLobby().unfinished]).toEqual([null, { players: ["Ada"], turn: 5 }]);
  thread().answer(-1, { save: saveOf(1), summary: summary({ id: "new", turn: 1 }) });
  expect([address.id, address.keepsLink, readLobby().unfinished?.turn]).toEqual(["new", false, 1]);
  expect((await storage.list()).index).toHaveLength(2);
  expect((await load("new=bot")).found.resumed).toBeNull();
  await page.remove(["new"]);
  await vi.waitFor(() => expect(readLobby().unfinished?.turn).toBe(5));
});

test("a reply is kept for the sender only, and doesn't ask who is playing", async () => {
  const reply = readEntry(SAMPLE.reply) as Entry<GameSummary>;
  const rival = { name: "Ada", total: 1, is_own: false };
  const stranger = await load(reply.link, { ...reply.summary, rival });
  expect((await stranger.storage.list()).index).toEqual([]);
  const { index } = await (await load(reply.link, reply.summary)).storage.list();
  expect(index.map((row) => [row.id, isHandedOut(row)])).toEqual([[reply.id, false]]);
});

test("a group doesn't displace the player who has a name", () => {
  const before = { name: "Ada", friends: [], level: "tips" };
  const seated = (...players: string[]) => afterSeating(before, { game: "classic", players });
  expect(seated("Bo", "Cy")).toEqual({ ...before, friends: ["Bo", "Cy"] });
  expect([seated("Bo").name, seated("Player 1").name]).toEqual(["Bo", "Ada"]);
  const setup = { game: "classic", players: ["Robo", "Bo"], bots: { Robo: "strongest" } };
  expect(afterSeating(before, setup)).toEqual({ name: "Bo", friends: [], level: "strongest" });
});

test("a rename keeps the findings, spares class games, and an old backup adds no copy", async () => {
  const storage = await browser.storage();
  const own = entry("own", { save: saveOf({ player: "Ada" }) });
  await storage.add([own, entry("class", { link: "seed=7&ask=1" })]);
  const people = [{ name: "Ada", cost: 1, losses: [], worst: [] }];
  const drill = { time: 1, rights: 1 };
  await storage.writeFindings("own", {
    updated: 1,
    edition: 1,
    people,
    drills: { "ada x": drill },
  });
  const renamed = {
    save: saveOf({ player: "Zoe" }),
    summary: summary({ players: playedBy("Zoe") }),
    go: "",
  };
  const ask = vi.fn<Python["ask"]>().mockResolvedValue({ renamed: [renamed] });
  await renameGames(storage, { ask }, "Ada", "Zoe");
  expect(ask.mock.calls).toMatchObject([[{ saves: [own.save] }]]);
  expect(await storage.findings("own")).toMatchObject({
    updated: (await storage.read("own"))?.updated,
    people: [{ name: "Zoe" }],
    drills: { "zoe x": drill },
  });
  expect(await storage.add([own])).toEqual(["known"]);
  expect((await storage.read("own"))?.save).toBe(renamed.save);
});

test("the stored samples open, a broken streak is 0, and a damaged lobby is empty", () => {
  Object.assign(browser.items, SAMPLE.localStorage);
  expect([readRemembered().friends, knowsOfPractice()]).toEqual([["Ada", "Bo"], true]);
  const streakOn = (day: string) => readLobby(undefined, day).daily?.streak;
  expect(["2026-12-25", "2026-12-26", "2026-12-27"].map(streakOn)).toEqual([3, 3, 0]);
  for (const text of ["{", "7", '{"unfinished":{"players":[1],"turn":1},"daily":{"date":2}}']) {
    browser.items["yahtzee-widget:lobby"] = text;
    expect(readLobby()).toEqual({ unfinished: null, daily: null });
  }
});
