import { beforeEach, expect, test } from "vitest";
import { progressIn, toContinue, LessonWork } from "../../src/storage/lessonWork";
import { LessonPage } from "../../src/pages/lesson/lessonPage";
import type { LessonData } from "../../src/runtime/generated";
import { fakeArea, fakeWorker } from "../fakes";

const KEY = "yahtzee-widget:lesson:a.ipynb:";
let items: Record<string, string>;
let room: number;
let work: LessonWork;

beforeEach(() => {
  room = Infinity;
  items = {};
  const area = fakeArea(items, () => room);
  work = new LessonWork("a.ipynb", () => area);
});

function load(version = "1") {
  const { worker, thread } = fakeWorker();
  const steps = ["x", "y", "z"].map((id) => ({
    id,
    is_task: true,
    staging: { document: id, fresh: [], ask: false },
    preview: { _state: { kind: "quiz", revision: 0 } },
  }));
  const data = { runtime: { version }, words: { language: "en" }, steps } as unknown as LessonData;
  const page = new LessonPage(data, worker, work);
  worker.start();
  const opened = () => thread().requests.flatMap(({ open }) => open?.staging?.document ?? []);
  return { page, thread, opened };
}

const ANSWERED = {
  save: "answered",
  done: true,
  traits: { _state: { kind: "quiz", revision: 1 } },
};

test("widgets open one by one, and a tapped one goes ahead", () => {
  const { page, thread, opened } = load();
  expect(opened()).toEqual(["x"]);
  page.steps[2]?.model.send({ type: "answer" });
  expect(opened()).toEqual(["x", "z"]);
  thread().answer(0, { source: "staged" });
  thread().answer(1, { source: "staged" });
  expect(thread().requests[2]?.action).toEqual({ type: "answer" });
  expect(opened()).toEqual(["x", "z", "y"]);
  expect(work.all().size).toBe(0);
});

test("a preview is drawn at once in the same version, and in another its taps don't count", () => {
  const first = load();
  first.thread().answer(0, { source: "staged" });
  first.thread().answer(1, { source: "staged" });
  first.thread().answer(1, ANSWERED);
  expect(load().page.steps[1]?.model.traits).toEqual({
    ...ANSWERED.traits,
    _reply: null,
    _words: { language: "en" },
  });
  const { page, thread } = load("2");
  expect(page.steps[1]?.model.traits).toMatchObject({ _state: { revision: 0 } });
  expect(thread().requests[0]?.open?.resumed).toBe("answered");
  expect(thread().requests[0]?.open?.revision).toBeGreaterThan(1);
});

test("a preview that an earlier release stored in an entry is not drawn", () => {
  const look = ["1 en", { _scene: { kind: "quiz", revision: 1 } }];
  items[`${KEY}x`] = JSON.stringify({ version: 2, save: "answered", done: true, updated: 1, look });
  const { page, thread } = load();
  expect(page.steps[0]?.model.traits).not.toHaveProperty("_scene");
  expect([page.steps[0]?.isStale, thread().requests[0]?.open?.resumed]).toEqual([true, "answered"]);
  expect(work.texts().x).not.toContain("_scene");
});

test("a preview is not drawn once a tab of an earlier release has changed the work", () => {
  const { thread } = load();
  thread().answer(0, { source: "staged" });
  thread().answer(0, ANSWERED);
  expect(load().page.steps[0]?.isStale).toBe(false);
  items[`${KEY}x`] = JSON.stringify({ version: 2, save: "other", done: false, updated: 1 });
  expect(load().page.steps[0]?.isStale).toBe(true);
});

test("with little room the preview gives way, and with none the step says so", () => {
  const { page, thread } = load();
  thread().answer(0, { source: "staged" });
  room = 90;
  thread().answer(0, ANSWERED);
  expect(work.read("x")).toMatchObject({ save: "answered", done: true });
  expect(Object.keys(items)).toEqual([`${KEY}x`]);
  room = 0;
  thread().answer(0, ANSWERED);
  expect(page.steps[0]?.failure).toBe("full");
});

test.each(["{", "null", '{"version":3,"save":"","updated":1}'])(
  "%s is never overwritten",
  (text) => {
    items[`${KEY}x`] = text;
    expect(work.all().size).toBe(0);
    work.write("x", "new", false);
    expect(items[`${KEY}x:unopened`]).toBe(text);
  },
);

test("work that didn't open is not overwritten while there is no room to copy it", () => {
  const text = JSON.stringify({ version: 2, save: "long".repeat(100), done: true, updated: 1 });
  items[`${KEY}x`] = text;
  room = text.length + 100;
  work.keepUnopened("x");
  expect([work.write("x", "new", false), items[`${KEY}x`]]).toEqual(["full", text]);
  room = Infinity;
  expect([work.write("x", "new", false), items[`${KEY}x:unopened`]]).toEqual([null, text]);
});

test("another tab's work is followed, and starting afresh spares other lessons", () => {
  const { page, thread } = load();
  thread().answer(0, { source: "staged" });
  work.write("x", "elsewhere", false);
  page.follow(`${KEY}x`);
  expect(thread().requests.at(-1)?.open?.resumed).toBe("elsewhere");
  items["yahtzee-widget:lesson:a.ipynb2:x"] = "other";
  work.replace({});
  expect(Object.keys(items).filter((key) => key.includes("lesson"))).toHaveLength(1);
});

test("Continue leads to the lesson in hand, or to the next one that isn't done", () => {
  work.write("x", "", true);
  work.write("changed", "", true);
  const progress = progressIn({ path: "a.ipynb", tasks: ["x", "y"] }, work);
  expect(progress).toMatchObject({ done: 1, total: 2, isFinished: false });
  const among = (...lessons: [number, boolean][]) =>
    toContinue(lessons.map(([updated, isFinished]) => ({ ...progress, updated, isFinished })));
  expect(among([0, false], [0, false])).toBe(-1);
  expect(among([1, false], [2, false], [0, false])).toBe(1);
  expect(among([1, false], [2, true], [0, false])).toBe(2);
  expect(among([1, false], [2, true])).toBe(0);
  expect(among([1, true], [2, true])).toBe(-1);
});

test("Continue returns to an unfinished game, until the learner has moved on", () => {
  work.write("x", "", true);
  work.write("z", "", false, true);
  const playing = progressIn({ path: "a.ipynb", tasks: ["x"] }, work);
  const next = { ...playing, isFinished: false, hasGame: false, updated: 0 };
  expect([playing.isFinished, toContinue([playing, next])]).toEqual([true, 0]);
  expect(toContinue([playing, { ...next, isFinished: true, updated: Date.now() + 1 }])).toBe(-1);
  expect(load().page.toContinue).toBe(2);
  work.write("z", "", false);
  expect(load().page.toContinue).toBe(1);
});

test("the work of a cell that has changed goes to the first widget that takes it", () => {
  work.write("old", "answered", true);
  work.write("z", "its own", false);
  const { thread } = load("1");
  const orphans = () => thread().requests.map(({ open }) => open?.orphans);
  thread().answer(0, { source: "resumed" });
  thread().answer(1, { source: "staged" });
  thread().answer(2, { ...ANSWERED, source: "staged", inherited: "old" });
  expect(orphans()).toEqual([{}, { old: "answered" }, { old: "answered" }]);
  expect([...work.all().keys()].sort()).toEqual(["y", "z"]);
  expect(work.read("y")).toMatchObject({ save: "answered", done: true });
});
