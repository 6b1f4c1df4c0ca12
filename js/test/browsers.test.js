import { ESLint } from "eslint";
import { expect, test } from "vitest";
import { tooNewInScript } from "../browsers/scripts.js";
import { tooNewInStyles } from "../browsers/styles.js";

test.each([
  ["AbortSignal.any([])", "safari 16.4"],
  ["Object.groupBy(a, b)", "chrome 112"],
  ["Array.fromAsync(a)", "chrome 112"],
  ["a.isSubsetOf(b)", "firefox 115"],
  ["requestIdleCallback(a)", "safari 16.4"],
])("a bundle may not have %s", (code, browser) => {
  expect(tooNewInScript(code).join()).toContain(browser);
});

test("a bundle may have what all the oldest browsers have", () => {
  expect(tooNewInScript("a.toSorted().map(b).with(0, AbortSignal.timeout(1))")).toEqual([]);
});

test.each([
  ["a { grid-template: subgrid / subgrid }", "subgrid is missing from chrome 112"],
  ["a:has(b) { top: 0 }", ":has is missing from firefox 115"],
  ["a { & b { top: 0 } }", "Nesting is missing"],
  ["a { color: light-dark(red, blue) }", "light-dark() is missing"],
  ["a { top: 1lh }", "lh is missing from firefox 115"],
  ["a { user-select: none }", "user-select is missing from safari 16.4"],
  ["@starting-style { a { top: 0 } }", "@starting-style is missing"],
])("a style sheet may not have %s", (css, problem) => {
  expect(tooNewInStyles(css).join()).toContain(problem);
});

test.each([
  "a { grid-template-rows: 1fr; grid-template-rows: subgrid }",
  "@supports (grid-template-rows: subgrid) { a { grid-template-rows: subgrid } }",
  "a { -webkit-user-select: none; user-select: none }",
  "a { color: color-mix(in srgb, red, blue); top: 1cqw }",
])("a style sheet may have %s", (css) => {
  expect(tooNewInStyles(css)).toEqual([]);
});

test("the source may not use a member that is too new for its type", async () => {
  const code = 'document.createElement("div").role = { role: "status" }.role;';
  // Where CI is set, the parser would otherwise read the file on disk in place of this code.
  const parserOptions = { disallowAutomaticSingleRunInference: true };
  const eslint = new ESLint({ overrideConfig: { languageOptions: { parserOptions } } });
  const [{ messages }] = await eslint.lintText(code, { filePath: "src/components/input.ts" });
  expect(messages.map(({ message }) => message)).toEqual(["role is missing from firefox 115."]);
}, 120_000);
