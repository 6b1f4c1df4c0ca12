import { readFileSync } from "node:fs";
import { URL } from "node:url";
import { expect, test } from "vitest";

const read = (path) => readFileSync(new URL(`../../src/${path}`, import.meta.url), "utf8");
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, part]) => part);

test("no two of a table's style sheets define the same class", () => {
  const sheets = found(read("styles.css"), /@import "(.*)"/g);
  const classes = sheets.flatMap((sheet) => [
    ...new Set(found(read(sheet), /(?<!,\n)^\.([\w-]+) \{/gm)),
  ]);
  expect(classes).toContain("points");
  expect(classes.filter((name, place) => classes.indexOf(name) !== place)).toEqual([]);
});
