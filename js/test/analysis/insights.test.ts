import { openDB } from "idb";
import { expect, test } from "vitest";
import {
  answered,
  nextRound,
  positionsOf,
  type Position,
} from "../../src/analysis/insights/drills";
import { costliestKinds, overTime, peopleIn, trend } from "../../src/analysis/insights/statistics";
import { Reviewer } from "../../src/analysis/insights/reviewer";
import { backUp } from "../../src/storage/backup";
import type { Entry } from "../../src/storage/entry";
import type { HistoryStore } from "../../src/storage/historyStore";
import type { GameSummary } from "../../src/runtime/generated";
import { entry, FakeBrowser, summary } from "../fakes";

const DAY = 86_400_000;
const seat = (name: string, bot = false) => ({ name, total: 200, bot });
const game = (id: string, updated: number, change: Partial<GameSummary> = {}) =>
  entry(id, { updated, save: id, summary: summary({ id, finished: true, ...change }) });

/** A reviewer with a fake Python, which finds the same mistake of Ada's in every game. */
function reviewerFor(storage: HistoryStore, edition = 1, idle = () => Promise.resolve()) {
  const python = { asked: [] as string[], error: "" };
  const terms = { edition, games: ["classic"], rules: [""], kinds: [] };
  const losses = [{ kind: "chance", count: 2, cost: 6 }];
  const worst = [{ cost: 4, position: "p" }];
  const reviewer = new Reviewer(
    terms,
    storage,
    (request) => {
      if (request.type !== "findings") throw new Error(request.type);
      if (python.error) return Promise.resolve({ error: python.error });
      python.asked.push(request.save);
      return Promise.resolve({ findings: [{ name: "Ada", cost: 6, losses, worst }] });
    },
    idle,
  );
  return { reviewer, python };
}

async function history(...games: Entry[]) {
  const storage = await new FakeBrowser().storage();
  await storage.add(games);
  return storage;
}

test("a game is reviewed once, again if it or the edition changes, and forgotten with it", async () => {
  const games = [game("b", 2), game("a", 1)];
  const storage = await history(...games);
  const visit = async (edition = 1) => {
    const { reviewer, python } = reviewerFor(storage, edition);
    await reviewer.review(games);
    return python.asked;
  };
  expect(await visit()).toEqual(["b", "a"]);
  expect(await visit()).toEqual([]);
  await storage.write((games[0] = { ...game("b", 3), save: "b2", seen: 2 }));
  expect(await visit()).toEqual(["b2"]);
  expect(await visit(2)).toEqual(["b2", "a"]);
  expect((await backUp(storage)).text).not.toContain("losses");
  await storage.remove(["a"]);
  await visit(3);
  expect([...(await storage.allFindings()).keys()]).toEqual(["b"]);
});

test("each person has their own, without bots, guests, practice or games that have no review", async () => {
  const games = [
    game("a", 6, { players: [seat("Bo"), seat("Ada"), seat("Cy", true)] }),
    game("b", 5, { players: [seat("ADA")] }),
    game("guest", 4, { counting: "guest" }),
    game("practice", 3, { counting: "practice" }),
    game("triple", 2, { game: "triple" }),
    game("house", 2, { rules: { id: "other", name: "", label: "4 rolls" } }),
    game("begun", 1, { finished: false }),
  ];
  const { reviewer, python } = reviewerFor(await history(...games));
  await reviewer.review(games);
  expect(python.asked).toEqual(["a", "b"]);
  const people = [...peopleIn(games, reviewer.state).values()];
  expect(people.map(({ name, played }) => [name, played.length, costliestKinds(played)])).toEqual([
    ["Bo", 1, []],
    ["Ada", 2, [{ kind: "chance", count: 2, cost: 6 }]],
  ]);
});

test("reviewing waits until the player is idle, stops at an error, and goes on when asked again", async () => {
  const games = [game("a", 1)];
  let release = (): void => undefined;
  const idle = new Promise<void>((resolve) => (release = resolve));
  const { reviewer, python } = reviewerFor(await history(...games), 1, () => idle);
  const reviewing = reviewer.review(games);
  await new Promise((resolve) => setTimeout(resolve, 30));
  python.error = "Offline.";
  release();
  await reviewing;
  expect([reviewer.state.error, python.asked]).toEqual(["Offline.", []]);
  python.error = "";
  await reviewer.review(games);
  expect([reviewer.state.error, python.asked]).toEqual(["", ["a"]]);
});

test("practice outlasts a reload and a new review, until a game repeats the mistake", async () => {
  const games = [game("b", 2), game("a", 1)];
  const storage = await history(...games);
  const visit = async (edition: number) => {
    const { reviewer } = reviewerFor(storage, edition);
    await reviewer.review(games);
    const positions = [...peopleIn(games, reviewer.state).values()].flatMap(positionsOf);
    return { reviewer, round: nextRound(positions, 100) };
  };
  const { reviewer, round } = await visit(1);
  expect(round.map(({ ids }) => ids)).toEqual([["a", "b"]]);
  for (const { ids, key } of round)
    await reviewer.recordDrill(ids, key, answered(undefined, true, 10));
  expect((await visit(2)).round).toEqual([]);
  games.unshift(game("c", 20));
  await storage.add(games);
  expect((await visit(2)).round).toHaveLength(1);
});

test("a missed position is back at once, next day and next week, and leaves room for new ones", () => {
  const one: Position = { cost: 1, position: "", key: "", ids: [] };
  const isDue = (time: number) => nextRound([one], time).length > 0;
  one.drill = answered(undefined, false, 0);
  expect(isDue(0)).toBe(true);
  const fresh = { ...one, drill: undefined };
  expect(nextRound([one, one, one, one, fresh, fresh, fresh], 0).map((p) => p === one)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
  one.drill = answered(one.drill, true, 0);
  expect([isDue(1), isDue(DAY)]).toEqual([false, true]);
  one.drill = answered(one.drill, true, DAY);
  expect([isDue(3 * DAY), isDue(8 * DAY)]).toEqual([false, true]);
  one.drill = answered(one.drill, true, 8 * DAY);
  expect(isDue(999 * DAY)).toBe(false);
});

test("costs are charted oldest first, in at most forty points", () => {
  expect(overTime([1, 2, 3])).toEqual({ points: [3, 2, 1], size: 1 });
  const { points, size } = overTime([...Array(1001).keys()]);
  expect([points.length, size, points.at(-1), points[0]]).toEqual([38, 26, 12.5, 981]);
  expect([trend([1, 1, 1, 4, 4]), trend([1, 1, 1, 4, 4, 4, 9])]).toEqual([
    null,
    { count: 3, now: 1, before: 4 },
  ]);
});

test("reviewing stops in an outage, and no game is taken for one without mistakes", async () => {
  const browser = new FakeBrowser();
  const storage = await browser.storage();
  const games = [game("a", 1)];
  await storage.add(games);
  let isFirst = true;
  const { reviewer, python } = reviewerFor(storage, 1, () => {
    if (isFirst) browser.opening = "fails";
    isFirst = false;
    browser.closeConnections();
    return Promise.resolve();
  });
  await reviewer.review(games);
  expect([reviewer.state.isUnreachable, python.asked]).toEqual([true, []]);
  browser.opening = "works";
  await reviewer.review(games);
  expect([reviewer.state.isUnreachable, python.asked]).toEqual([false, ["a"]]);
});

test("damaged findings are made again", async () => {
  const games = [game("a", 1)];
  const storage = await history(...games);
  const database = await openDB("yahtzee-widget");
  await database.put("findings", { updated: 1, edition: 1, people: [{}], drills: {} }, "a");
  const { reviewer, python } = reviewerFor(storage);
  await reviewer.review(games);
  expect([python.asked, (await storage.findings("a"))?.people[0]?.cost]).toEqual([["a"], 6]);
});

test("a database from before there were findings keeps its games, and takes findings", async () => {
  const browser = new FakeBrowser();
  const old = await openDB("yahtzee-widget", 1, {
    upgrade(database) {
      for (const name of ["heads", "saves", "goes"]) database.createObjectStore(name);
    },
  });
  await old.put("heads", game("a", 1), "a");
  await old.put("saves", "a", "a");
  old.close();
  const storage = await browser.storage();
  await reviewerFor(storage).reviewer.review([game("a", 1)]);
  expect((await storage.findings("a"))?.people).toHaveLength(1);
});
