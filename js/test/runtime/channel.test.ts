import { beforeEach, expect, test, vi } from "vitest";
import { openQuiz, type QuizChannel } from "../../src/quiz/channel";
import { FakeModel } from "../fakes";

const at = (revision: number) => ({ _state: JSON.stringify({ kind: "quiz", revision }) });
const DOWNLOAD = { type: "download", pupil: "Ada" } as const;

let model: FakeModel;
let channel: QuizChannel;

beforeEach(() => {
  vi.useFakeTimers();
  model = new FakeModel(at(3));
  channel = openQuiz(model);
});

test("an action names its revision, and resolves to its own reply", async () => {
  const reply = channel.ask(DOWNLOAD);
  expect(model.sent).toMatchObject([{ ...DOWNLOAD, revision: 3 }]);
  await model.update({ _reply: { id: "another page's", error: "No." } });
  expect(channel.error).toBe("");
  await model.answer(0, { file: "results" });
  expect(await reply).toMatchObject({ file: "results" });
});

test("a second change is dropped while the first is on its way, but a download is sent", async () => {
  void channel.ask({ type: "next" });
  expect(await channel.ask({ type: "next" })).toBeNull();
  void channel.ask(DOWNLOAD);
  expect(model.types).toEqual(["next", "download"]);
});

test("once Python is overdue a repeat goes through, and its reply gives up the first", async () => {
  const first = channel.ask({ type: "next" });
  vi.advanceTimersByTime(999);
  expect(channel.waiting).toBe(false);
  vi.advanceTimersByTime(1);
  expect(channel.waiting).toBe(true);
  void channel.ask({ type: "next" });
  expect(model.types).toEqual(["next", "next"]);
  await model.answer(1);
  expect(await first).toBeNull();
  expect(channel.waiting).toBe(false);
});

test("a refusal shows until the position changes", async () => {
  void channel.ask({ type: "show" });
  await model.answer(0, { error: "Try once first." });
  expect(channel.error).toBe("Try once first.");
  await model.update(at(4));
  expect(channel.error).toBe("");
});

test("a stale refusal shows, unless it was queued behind a change that went through", async () => {
  const stale = { error: "It moved on.", code: "stale_action" };
  void channel.ask({ type: "next" });
  void channel.ask(DOWNLOAD);
  await model.answer(0, {}, at(4));
  await model.answer(1, stale);
  expect(channel.error).toBe("");
  void channel.ask({ type: "next" });
  await model.answer(2, stale);
  expect(channel.error).toBe("It moved on.");
});

test("the traits of one update are drawn once, and none after closing", async () => {
  const draw = vi.fn();
  channel.subscribe(draw);
  await model.update({ _reply: { id: null }, ...at(4) });
  expect(draw).toHaveBeenCalledOnce();
  expect(channel.traits._state.revision).toBe(4);
  channel.close();
  await model.update(at(5));
  expect(draw).toHaveBeenCalledOnce();
});

test("a host that throws on sending counts as silent at once", () => {
  vi.spyOn(model, "send").mockImplementation(() => {
    throw new Error("The kernel is gone.");
  });
  void channel.ask({ type: "next" });
  expect(channel.waiting).toBe(true);
});

/** Answers the latest message, and lets the channel send its next. */
async function reply(fields: Record<string, unknown>) {
  await model.answer(model.sent.length - 1, fields);
  await vi.advanceTimersByTimeAsync(0);
}

test("an action that needs the coach is sent again once the rules are solved", async () => {
  const shown = channel.ask({ type: "show" });
  await reply({ solved: 0 });
  await reply({ solved: 0.6 });
  expect(channel.solved).toBe(0.6);
  await reply({ solved: 1 });
  expect(channel.solved).toBeUndefined();
  expect(model.types).toEqual(["show", "solve", "solve", "show"]);
  expect(model.sent.at(-1)).toMatchObject({ skip: false });
  await reply({ file: "done" });
  expect(await shown).toMatchObject({ file: "done" });
});

test("Stop sends the action without waiting for the solution", async () => {
  void channel.ask({ type: "show" });
  await reply({ solved: 0.1 });
  channel.stopSolving();
  await reply({ solved: 0.2 });
  expect(model.sent.slice(2)).toMatchObject([{ type: "show", skip: true }]);
});

test("play goes on during solving, and an action for an earlier position is dropped", async () => {
  const shown = channel.ask({ type: "show" });
  await reply({ solved: 0.1 });
  void channel.ask({ type: "next" });
  await model.update(at(4));
  await model.answer(1, { solved: 0.2 });
  expect(await shown).toBeNull();
  expect(model.types).toEqual(["show", "solve", "next"]);
  expect(channel.solved).toBeUndefined();
});
