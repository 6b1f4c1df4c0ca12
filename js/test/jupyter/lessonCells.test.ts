import { expect, test } from "vitest";
import type { Cell, Output } from "../../src/jupyter/api";
import { showPictures } from "../../src/jupyter/outputs";
import { needsNoPython } from "../../src/jupyter/site/notebookPage";

const VIEW = "application/vnd.jupyter.widget-view+json";
const SVG = "image/svg+xml";

function typesAfter(data: object, live: string[], isLesson: boolean, trusted = true) {
  let output: Output = { data: { ...data, [VIEW]: { model_id: "m" }, "text/plain": "A table" } };
  const outputs = {
    length: 1,
    get: () => ({ ...output, trusted, toJSON: () => output }),
    set: (_: number, value: Output) => (output = value),
  };
  showPictures([{ model: { outputs } } as unknown as Cell], live, isLesson);
  return Object.keys(output.data ?? {});
}

test("a widget gives way to its picture only once it has ended", () => {
  const table = { [SVG]: "<svg/>" };
  expect(typesAfter(table, ["m"], true)).toContain(VIEW);
  expect(typesAfter(table, ["other"], false)).toEqual([SVG, "text/plain"]);
  expect(typesAfter(table, [], false, false)).toEqual([SVG, "text/plain", "text/html"]);
});

test("one with no picture gives way only in a lesson", () => {
  expect(typesAfter({}, [], false)).toContain(VIEW);
  expect(typesAfter({}, [], true)).toEqual(["text/plain"]);
});

test("a lesson needs no Python if it has code, and hides all of it", () => {
  const text = { cell_type: "markdown", source: "Hello" };
  const shown = { cell_type: "code", source: ["1"] };
  const hidden = { ...shown, metadata: { jupyter: { source_hidden: true } } };
  const empty = { cell_type: "code", source: [] };
  const notebooks = [[text, hidden, empty], [hidden, shown], [text]];
  expect(notebooks.map((cells) => needsNoPython({ cells, metadata: {} }))).toEqual([
    true,
    false,
    false,
  ]);
});
