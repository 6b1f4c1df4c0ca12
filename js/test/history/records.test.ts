import { expect, test } from "vitest";
import { bests, gameName, withRules } from "../../src/history/records";
import type { GameLabel, GameSummary, PageAction } from "../../src/runtime/generated";
import { translator } from "../../src/components/translator";
import { entry, summary } from "../fakes";

const LABELS = [
  { game: "classic", label: "Classic" },
  { game: "triple", label: "Triple" },
] as GameLabel[];

const labelOf = (game: { summary: GameSummary }) => gameName(game.summary, LABELS, translator());
const played = (total: number, change: Partial<GameSummary> = {}, name = "Ada") =>
  entry("", {
    summary: summary({ finished: true, players: [{ name, total, bot: false }], ...change }),
  });

test("games compare whatever their language, and whatever the case of a name", () => {
  expect(bests([played(250, { label: "Klassisch" }, "ada"), played(200)], labelOf)).toEqual([
    { label: "Classic", name: "Ada", total: 250, games: 2, wins: null },
  ]);
});

test("multipliers and real dice each make a record of their own", () => {
  const triple = { game: "triple", multipliers: [1, 2, 3] };
  const games = [
    played(1400, { ...triple, real_dice: true }),
    played(1500, triple),
    played(700, { game: "triple" }),
  ];
  expect(bests(games, labelOf).map(({ label, total }) => [label, total])).toEqual([
    ["Triple", 700],
    ["Triple ×1 ×2 ×3", 1500],
    ["Triple ×1 ×2 ×3, real dice", 1400],
  ]);
});

test("bots and unfinished games have no record, and a game with a target counts its wins", () => {
  const games = [
    played(300, { finished: false }),
    played(0, { players: [{ name: "Bot", total: 310, bot: true }] }),
    played(260, { game: "solo", target: 250, winners: ["Ada"] }),
    played(190, { game: "solo", target: 250 }),
  ];
  expect(bests(games, labelOf)).toMatchObject([{ total: 260, games: 2, wins: 1 }]);
});

test("only the games that Python says count", () => {
  const games = [played(300, { counting: "practice" }), played(290, { counting: "guest" })];
  expect(bests([...games, played(200)], labelOf)).toMatchObject([{ total: 200, games: 1 }]);
});

test("rules that play differently have records of their own, whatever they are called", () => {
  const under = (id: string, label: string) => ({ rules: { id, label, name: "" } });
  const games = [
    played(310, under("a", "Sunday")),
    played(320, under("a", "4 rolls")),
    played(90, under("b", "Sunday")),
    played(260, under("", "Renamed")),
    played(200, { rules: null }),
    played(210),
  ];
  expect(bests(games, labelOf).map(({ label, total, games }) => [label, total, games])).toEqual([
    ["Classic", 260, 3],
    ["Classic (Sunday)", 320, 2],
    ["Classic (Sunday)", 90, 1],
  ]);
});

test("the rules of an earlier release's games are read from their saves", async () => {
  const free = { id: "f", name: "", label: "a free joker" };
  const stored = (id: string, joker: string, rules?: GameSummary["rules"]) =>
    entry(id, {
      summary: summary({ rules }),
      save: JSON.stringify({ setup: { rules: { joker } } }),
    });
  const games = [
    stored("old", "free"),
    stored("old and usual", "forced"),
    stored("German", "free", { ...free, label: "freier Joker" }),
    stored("usual", "forced", null),
  ];
  const read: string[] = [];
  const readMany = (ids: string[]) => {
    read.push(...ids);
    return Promise.resolve(ids.map((id) => games.find((game) => game.id === id) ?? null));
  };
  const ask = (request: PageAction) => {
    const asked = request.type === "summarise_rules" ? request.games : [];
    return Promise.resolve({
      rules: asked.map(({ rules }) => (rules.joker === "free" ? free : null)),
    });
  };
  const found = await withRules(games, { readMany }, { ask });
  expect(found.map((game) => game.summary.rules ?? null)).toEqual([free, null, free, null]);
  expect(read).not.toContain("usual");
});
