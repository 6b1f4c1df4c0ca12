import { beforeEach, expect, test, vi } from "vitest";
import { Session } from "../../src/table/session";
import type { GameState } from "../../src/runtime/generated";
import { FakeModel } from "../fakes";

const NONE = [false, false, false, false, false];
const FIRST = NONE.with(0, true);

const at = (revision: number, change: Partial<GameState> = {}) => ({
  _state: {
    kind: "game",
    revision,
    turn_revision: revision,
    move_count: revision,
    mode: "play",
    can_hold: true,
    ...change,
  },
});
const botAt = (revision: number) => at(revision, { mode: "bot", can_hold: false });

function open(traits: object) {
  const model = new FakeModel({ dice: [1, 2, 3, 4, 5], held: NONE, ...traits });
  const session = new Session(model);
  return { model, session, leave: session.subscribe(() => undefined) };
}

beforeEach(() => void vi.useFakeTimers());

test("a hold shows at once, and a roll carries it without waiting", () => {
  const { model, session } = open(at(1));
  session.toggleHold(0);
  expect(session.traits.held).toEqual(FIRST);
  void session.ask({ type: "roll" });
  expect(model.sent).toMatchObject([
    { type: "hold", held: FIRST },
    { type: "roll", held: FIRST },
  ]);
  expect(session.rolling).toBe(true);
});

test("a hold that Python refuses is taken off the screen", async () => {
  const { model, session } = open(at(1));
  session.toggleHold(0);
  await model.answer(0, { error: "No." });
  expect(session.traits.held).toEqual(NONE);
});

test("a hold made during a roll is sent with the revision that the roll brings", async () => {
  const { model, session } = open(at(1));
  void session.ask({ type: "roll" });
  session.toggleHold(0);
  expect(model.types).toEqual(["roll"]);
  await model.answer(0, {}, at(2));
  expect(model.sent[1]).toMatchObject({ type: "hold", held: FIRST, revision: 2 });
});

test("a hold made during an undo is forgotten", async () => {
  const { model, session } = open(at(2));
  void session.ask({ type: "undo" });
  session.toggleHold(0);
  await model.answer(0, {}, at(3, { move_count: 1 }));
  expect(model.types).toEqual(["undo"]);
  expect(session.traits.held).toEqual(NONE);
});

test("a move is animated, and an undo isn't", async () => {
  const { model, session } = open(at(1));
  await model.update(at(2));
  expect(session.advanced).toBe(true);
  await model.update(at(3, { move_count: 5, turn_revision: 2 })); // A correction is undone.
  expect(session.advanced).toBe(false);
  await model.update(at(4, { move_count: 1 }));
  expect(session.advanced).toBe(false);
});

test("a bot waits longer before its first roll than between its steps", async () => {
  const { model } = open({ ...botAt(1), dice: [] });
  vi.advanceTimersByTime(1199);
  expect(model.types).toEqual([]);
  vi.advanceTimersByTime(1);
  await model.answer(0, {}, { ...botAt(2), dice: [1, 1, 2, 2, 3] });
  vi.advanceTimersByTime(699);
  expect(model.types).toEqual(["bot"]);
  vi.advanceTimersByTime(1);
  expect(model.types).toEqual(["bot", "bot"]);
});

test("a bot doesn't play with no view to see it", () => {
  const { model, leave } = open(botAt(1));
  leave();
  vi.advanceTimersByTime(10_000);
  expect(model.types).toEqual([]);
});

test("a bot's step is asked for once, and is no error if it came too late", async () => {
  const { model, session } = open(botAt(1));
  vi.advanceTimersByTime(700);
  await model.answer(0, { error: "It moved on.", code: "stale_action" });
  vi.advanceTimersByTime(10_000);
  expect(model.types).toEqual(["bot"]);
  expect(session.error).toBe("");
});

test("behind a bot's step, an undo waits and a move is dropped", async () => {
  const { model, session } = open(botAt(1));
  vi.advanceTimersByTime(700);
  expect(await session.ask({ type: "roll" })).toBeNull();
  void session.ask({ type: "undo" });
  await model.answer(0, {}, botAt(2));
  await vi.advanceTimersByTimeAsync(0);
  expect(model.sent).toMatchObject([{ type: "bot" }, { type: "undo", revision: 2 }]);
});
