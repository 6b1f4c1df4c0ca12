import { expect, test, vi } from "vitest";
import { joinWrites } from "../../src/compat/jupyterlite";
import type { DocumentModel, KernelMessage, WrittenCell } from "../../src/jupyter/api";
import { UnrunCells } from "../../src/jupyter/cellRuns";
import { Drafts, rewrite, textOf, writingIn, writingOfFile } from "../../src/jupyter/edits";

/** A letter for each cell: small for code, and capital for text. */
const writing = (letters: string) => ({
  cells: Array.from(letters, (source) => ({
    cell_type: source < "a" ? "markdown" : "code",
    source,
  })),
});

function notebook(letters: string) {
  const live = ({ cell_type, source }: WrittenCell) => ({
    cell_type,
    getSource: () => source,
    setSource: (text: string) => void (source = text),
    getMetadata: () => ({}),
  });
  const cells = writing(letters).cells.map(live);
  const sharedModel = {
    cells,
    insertCells: (at: number, added: WrittenCell[]) => cells.splice(at, 0, ...added.map(live)),
    deleteCellRange: (from: number, to: number) => cells.splice(from, to - from),
    getMetadata: () => undefined,
  };
  return { cells, model: { sharedModel } as unknown as DocumentModel };
}

test("any notebook can be rewritten as any other", () => {
  const longer = (all: string[]) => all.flatMap((text) => ["a", "b", "A"].map((it) => text + it));
  const one = longer([""]);
  const all = [...one, ...longer(one), ...longer(longer(one))];
  for (const from of all) {
    for (const to of all) {
      const { model } = notebook(from);
      rewrite(model, writing(to));
      expect(textOf(writingIn(model))).toBe(textOf(writing(to)));
    }
  }
});

test.each([
  ["abc", "xby", [0, 1, 2]],
  ["abc", "axbc", [0, -1, 1, 2]],
  ["abc", "bc", [1, 2]],
  ["abc", "aBc", [0, -1, 2]],
])("from %s to %s, cells that needn't go stay", (from, to, places) => {
  const { cells, model } = notebook(from);
  const before = [...cells];
  rewrite(model, writing(to));
  expect(cells.map((cell) => before.indexOf(cell))).toEqual(places);
});

test("outputs and an empty cell are no edit, and a tag is one", () => {
  const text = (...cells: object[]) =>
    textOf(writingOfFile({ cells: cells as WrittenCell[], metadata: {} }));
  const cell = { cell_type: "code", source: "a\nb" };
  const run = { ...cell, source: ["a\n", "b"], outputs: [{}], metadata: { trusted: true } };
  expect(text(run, { ...cell, source: "" })).toBe(text(cell));
  expect(text({ ...cell, metadata: { tags: ["remove-cell"] } })).not.toBe(text(cell));
});

test("drafts are apart by folder and by tab, and damaged ones are passed over", () => {
  const stored: Record<string, string> = {};
  const area = Object.setPrototypeOf(stored, {
    getItem: (key: string) => stored[key] ?? null,
    setItem: (key: string, value: string) => (stored[key] = value),
  }) as Storage;
  const drafts = new Drafts("/a/", "x.ipynb", () => area);
  drafts.write("1", writing("a"), []);
  drafts.write("2", writing("b"), []);
  drafts.write("3", { cells: [null as unknown as WrittenCell] }, []);
  expect(drafts.all().map(([id]) => id)).toEqual(["1", "2"]);
  expect(new Drafts("/b/", "x.ipynb", () => area).all()).toEqual([]);
});

test("a cell that is cancelled in the queue is still to be run", () => {
  const unrun = new UnrunCells();
  const hear = (msg_type: string, id: string, content: KernelMessage["content"] = {}) =>
    unrun.hear({
      header: { msg_id: id, msg_type },
      parent_header: { msg_id: id },
      metadata: { cellId: id },
      content,
    });
  hear("execute_request", "a");
  hear("execute_request", "b");
  hear("execute_input", "a");
  hear("status", "a", { execution_state: "idle" });
  expect(unrun.isBusy).toBe(true);
  hear("status", "b", { execution_state: "idle" });
  expect([unrun.isBusy, unrun.has("a"), unrun.has("b")]).toEqual([false, false, true]);
  hear("execute_request", "c");
  hear("execute_request", "d");
  hear("execute_reply", "c", { status: "error" });
  expect([unrun.isBusy, unrun.has("d")]).toEqual([false, true]);
  unrun.startOver(["a"]);
  expect(unrun.has("a")).toBe(true);
});

test("a kernel's writes are joined, and nothing overtakes them", () => {
  vi.useFakeTimers();
  const worker = new EventTarget();
  const heard: unknown[] = [];
  joinWrites(worker);
  worker.addEventListener("message", (event) => heard.push((event as MessageEvent).data));
  const write = (name: string, text: string) => ({
    _kernelMessage: { type: "stream", bundle: { name, text } },
  });
  const posted = [
    write("out", "a"),
    write("out", "b"),
    write("err", "c"),
    "end",
    write("err", "d"),
  ];
  for (const data of posted) worker.dispatchEvent(new MessageEvent("message", { data }));
  expect(heard).toEqual([write("out", "ab"), write("err", "c"), "end"]);
  vi.runAllTimers();
  expect(heard.slice(3)).toEqual([write("err", "d")]);
  vi.useRealTimers();
});
