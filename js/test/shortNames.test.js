import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SHORTENED } from "../shortNames.js";

const read = (path) => readFileSync(path, "utf8");
const withoutComments = (code) => code.replace(/\/\*[^]*?\*\/|\/\/ .*/g, "");

test("no shortened property is also one of a browser, Preact, Python or a notebook", () => {
  const typings = "node_modules/typescript/lib/";
  const files = [
    ...readdirSync(typings).flatMap((name) => (/^lib\.(dom|es)/.test(name) ? typings + name : [])),
    "node_modules/preact/dist/preact.mjs",
    "src/runtime/generated.ts",
    "src/compat/anywidget.ts",
    "src/compat/marimo.ts",
    "src/jupyter/outputs.ts",
  ];
  const names = new Set(files.flatMap((path) => withoutComments(read(path)).match(/\w+/g)));
  expect(SHORTENED.filter((name) => names.has(name))).toEqual([]);
});
