import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { KernelMessage } from "../../src/jupyter/api";
import { HangWatch, HungCells, LONG_MS } from "../../src/jupyter/cellRuns";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function notebook() {
  const stored = new Map<string, string>();
  const area = () => ({
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => void stored.set(key, value),
    removeItem: (key: string) => void stored.delete(key),
  });
  const onChange = vi.fn();
  const watch = new HangWatch(new HungCells("a", area), (id) => `shows ${id}`, onChange);
  const send = (msg_id: string, msg_type: string, content: KernelMessage["content"]) =>
    watch.hear({ header: { msg_id, msg_type }, parent_header: {}, content });
  const reply = (msg_id: string, msg_type: string, content: KernelMessage["content"] = {}) =>
    watch.hear({ header: { msg_id: "", msg_type }, parent_header: { msg_id }, content });
  return {
    stored,
    watch,
    onChange,
    send,
    reply,
    start(code: string) {
      send(code, "execute_request", { code });
      reply(code, "status", { execution_state: "busy" });
      reply(code, "execute_input");
    },
    click(comm_id: string) {
      send(comm_id, "comm_msg", { comm_id });
      reply(comm_id, "status", { execution_state: "busy" });
    },
    finish: (id: string) => reply(id, "status", { execution_state: "idle" }),
    heldNextTime: (code: string, path = "a") => new HungCells(path, area).has(code),
  };
}

test("only the cell that was running when Python went is held, and only in its notebook", () => {
  const n = notebook();
  n.start("above");
  n.finish("above");
  n.start("loop");
  n.send("below", "execute_request", { code: "below" });
  n.watch.abandon();
  expect(["above", "loop", "below"].filter((code) => n.heldNextTime(code))).toEqual(["loop"]);
  expect(n.heldNextTime("loop", "b")).toBe(false);
});

test("an interrupted cell is held until it has once finished, even with an error", () => {
  const n = notebook();
  for (const [ename, isHeld] of [
    ["KeyboardInterrupt", true],
    ["NameError", false],
  ] as const) {
    n.start("loop");
    n.reply("loop", "error", { ename });
    n.finish("loop");
    expect(n.heldNextTime("loop")).toBe(isHeld);
  }
  expect(n.stored.size).toBe(0);
});

test("a cell that is cancelled in the queue stays held", () => {
  const n = notebook();
  n.start("loop");
  n.watch.abandon();
  n.send("again", "execute_request", { code: "loop" });
  n.reply("again", "status", { execution_state: "busy" });
  n.finish("again");
  expect(n.heldNextTime("loop")).toBe(true);
});

test.each([
  [LONG_MS - 1, false],
  [LONG_MS, true],
])("leaving %i ms into a cell: held is %s", (time, isHeld) => {
  const n = notebook();
  n.start("cell");
  expect(n.heldNextTime("cell")).toBe(true); // In case the page crashes.
  vi.advanceTimersByTime(time);
  expect(n.onChange).toHaveBeenLastCalledWith(isHeld);
  n.watch.leave();
  expect(n.heldNextTime("cell")).toBe(isHeld);
});

test("a table that never answers is blamed on its cell", () => {
  const n = notebook();
  n.click("slow");
  vi.advanceTimersByTime(LONG_MS);
  expect(n.heldNextTime("shows slow")).toBe(true);
  n.finish("slow");
  n.click("stuck");
  n.watch.abandon();
  expect([n.heldNextTime("shows slow"), n.heldNextTime("shows stuck")]).toEqual([false, true]);
});

test("a click that is answered while a cell runs doesn't end the watch on it", () => {
  const n = notebook();
  n.start("loop");
  n.click("table");
  n.finish("table");
  expect(n.watch.running?.code).toBe("loop");
});

test("damaged or blocked storage lasts for the page", () => {
  const fail = () => {
    throw new Error("Access is denied");
  };
  for (const area of [fail, () => ({ getItem: () => "{}", setItem: fail, removeItem: fail })]) {
    const hung = new HungCells("a", area);
    hung.set("loop", true);
    expect([hung.has("loop"), hung.has("other")]).toEqual([true, false]);
  }
});
