import { expect, test, vi } from "vitest";
import { Python, PythonWorker, WorkerModel } from "../../src/runtime/workerClient";
import { fakeWorker, saveOf } from "../fakes";

function modelOn(worker: PythonWorker, link: string, isSeen = true) {
  const wanted = () => ({ link, resumed: null, latest: null, language: "en", isSeen });
  return new WorkerModel(worker, { _state: { revision: 7 }, dice: [] }, { wanted });
}

function twoModels() {
  const { worker, thread } = fakeWorker();
  const first = modelOn(worker, "seed=1");
  worker.start();
  const second = modelOn(worker, "seed=2", false);
  const [firstId, secondId] = thread().requests.map(({ id }) => id);
  return { worker, thread, first, second, firstId, secondId };
}

test("each model opens its own controller, and keeps its revision only if it was seen", () => {
  const { thread, firstId, secondId } = twoModels();
  const [first, second] = thread().requests.map(({ open }) => open);
  expect(firstId).not.toBe(secondId);
  expect(first).toEqual({
    link: "seed=1",
    resumed: null,
    latest: null,
    language: "en",
    revision: 7,
  });
  expect(second?.link).toBe("seed=2");
  expect(second?.revision).toBeGreaterThan(7);
});

test("an update reaches only its own model, and leaves the other traits", () => {
  const { thread, first, second } = twoModels();
  const heard: string[] = [];
  first.on("change:dice", () => heard.push("first"));
  second.on("change:dice", () => heard.push("second"));
  second.on("change:_state", () => heard.push("state"));
  thread().answer(1, { source: "link", traits: { dice: [6] } });
  expect(heard).toEqual(["second"]);
  expect(first.get("dice")).toEqual([]);
  expect(second.traits).toEqual({ _state: { revision: 7 }, dice: [6] });
});

test("an early tap waits for its own controller, not just for Python", () => {
  const { worker, thread, second, secondId } = twoModels();
  thread().answer(0, { source: "link" });
  expect(worker.isReady).toBe(true);
  second.send({ type: "roll" });
  expect(second.hasEarlyTap).toBe(true);
  thread().answer(1, { source: "link" });
  expect(thread().requests.slice(2)).toEqual([{ id: secondId, action: { type: "roll" } }]);
  expect(second.hasEarlyTap).toBe(false);
});

test("a closed model frees its controller, hears no more, and isn't opened again", () => {
  const { worker, thread, first, firstId, secondId } = twoModels();
  first.close();
  expect(thread().requests.at(-1)).toEqual({ id: firstId, close: true });
  thread().answer(0, { source: "link", traits: { dice: [6] } });
  expect(first.get("dice")).toEqual([]);
  worker.start();
  expect(thread().requests.map(({ id }) => id)).toEqual([secondId]);
});

test("a failure stands until a retry, which opens every model on a new thread", () => {
  const { worker, thread, firstId, secondId } = twoModels();
  const failed = { phase: "failed", failure: { cause: "stall", file: "python.zip" } } as const;
  const old = thread();
  old.report(failed);
  old.report({ phase: "starting" });
  expect(worker.progress).toEqual(failed);
  worker.start();
  expect(old.isTerminated).toBe(true);
  expect(worker.progress).toEqual({ phase: "downloading", share: 0 });
  expect(thread().requests).toMatchObject([
    { id: firstId, open: { revision: 7 } },
    { id: secondId },
  ]);
});

test("after a crash, a new revision voids the taps made on the old one", () => {
  const { worker, thread } = twoModels();
  thread().answer(0, { source: "link" });
  worker.start();
  expect(thread().requests[0]?.open?.revision).toBeGreaterThan(7);
});

test("a frame that may not start a worker has a failure of its own", () => {
  const spawn = vi.fn(() => {
    throw new Error("SecurityError");
  });
  const worker = new PythonWorker(fakeWorker().worker.site, spawn);
  worker.start();
  expect(worker.progress).toEqual({ phase: "failed", failure: { cause: "sandbox" } });
});

test("the owner gets each changed save, but opening stores nothing", () => {
  const { worker, thread } = fakeWorker();
  const saves: (string | null)[] = [];
  const wanted = () => ({ link: "", resumed: null, latest: null, language: "en", isSeen: true });
  const updated = (_: unknown, save: string | null) => saves.push(save);
  new WorkerModel(worker, { _state: { revision: 0 } }, { wanted, updated });
  worker.start();
  thread().answer(0, { source: "new", save: "[1]" });
  for (const save of ["[1,2]", null, "[]"]) {
    thread().answer(0, { save });
  }
  expect(saves).toEqual([null, "[1,2]", null, "[]"]);
});

test("a save that skips its first moves gets them from the last one", () => {
  const { worker, thread } = fakeWorker();
  const wanted = () => ({ link: "", resumed: null, latest: null, language: "en", isSeen: true });
  const model = new WorkerModel(worker, { _state: { revision: 0 } }, { wanted });
  worker.start();
  thread().answer(0, { source: "new", save: saveOf(1, 2) });
  thread().answer(0, { save: saveOf(3), skipped_moves: 2 });
  expect(model.document).toBe(saveOf(1, 2, 3));
  thread().answer(0, { save: null, skipped_moves: 3 });
  expect(model.document).toBe(saveOf(1, 2, 3));
  thread().answer(0, { save: saveOf(1), skipped_moves: 0 });
  expect(model.document).toBe(saveOf(1));
});

test("a request is sent again after a restart, until it is answered", async () => {
  const { worker, thread } = fakeWorker();
  const problems = new Python(worker, "de").checkSaves(["{"]);
  for (let start = 0; start < 2; start++) {
    worker.start();
    const request = { type: "check_saves", saves: ["{"], language: "de" };
    expect(thread().requests).toMatchObject([{ request }]);
  }
  thread().reply(0, { problems: ["No."] });
  expect([await problems, worker.isReady]).toEqual([["No."], true]);
  worker.start();
  expect(thread().requests).toEqual([]);
});

test("the answer to a request that nobody waits for doesn't make the page ready", () => {
  const { worker, thread } = fakeWorker();
  worker.start();
  worker.tell({ type: "load_attempts", lines: "" });
  thread().reply(0, {});
  expect(worker.isReady).toBe(false);
});

test("a long silence is a failure, but a slow download is not, and a late start clears it", () => {
  vi.useFakeTimers();
  const { worker, thread } = twoModels();
  for (const share of [0.1, 0.2, 0.3]) {
    vi.advanceTimersByTime(60_000);
    thread().report({ phase: "downloading", share });
  }
  expect(worker.progress.phase).toBe("downloading");
  vi.advanceTimersByTime(80_000);
  expect(worker.progress).toEqual({ phase: "failed", failure: { cause: "silence" } });
  thread().answer(0, { source: "link" });
  vi.advanceTimersByTime(200_000);
  expect(worker.isReady).toBe(true);
  vi.useRealTimers();
});
