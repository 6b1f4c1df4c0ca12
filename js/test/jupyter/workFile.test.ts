import { beforeEach, expect, test } from "vitest";
import STORED from "../../../tests/stored/3/lesson-work.json";
import type { Contents } from "../../src/jupyter/api";
import { WorkFile } from "../../src/jupyter/workFile";
import { LessonWork } from "../../src/storage/lessonWork";
import { translator } from "../../src/components/translator";

const PATH = "saved-work/01-rules.json";
let files: Map<string, string>;
let isFull: boolean;

beforeEach(() => {
  files = new Map();
  isFull = false;
});

const contents = {
  get: (path: string) =>
    Promise.resolve({ content: files.get(path) ?? [...files.keys()].map((path) => ({ path })) }),
  save: (path: string, { content }: { content: string }) =>
    isFull ? Promise.reject(new Error("No space")) : Promise.resolve(files.set(path, content)),
  rename: (path: string, to: string) =>
    Promise.resolve(files.set(to, files.get(path) ?? "").delete(path)),
} as unknown as Contents;

function openTab() {
  const file = new WorkFile(contents, "01-rules.ipynb", translator());
  const work = new LessonWork("01-rules.ipynb", () => file.area);
  const saves = async () => {
    await file.sync();
    return [...work.all().values()].map(({ save }) => save).sort();
  };
  return { file, work, saves };
}

test("two tabs keep each other's work", async () => {
  const [one, other] = [openTab(), openTab()];
  one.work.write("x", "first", false);
  other.work.write("y", "second", false);
  await one.file.sync();
  await other.file.sync();
  expect(await openTab().saves()).toEqual(["first", "second"]);
});

test("a change made during a write is written too", async () => {
  const { file, work } = openTab();
  for (let move = 0; move < 20; move++) {
    work.write("x", `move ${move}`, false);
    void file.sync();
    await Promise.resolve();
  }
  await file.sync();
  expect(await openTab().saves()).toEqual(["move 19"]);
});

test("a write that fails is reported, and tried again", async () => {
  const { file, work } = openTab();
  isFull = true;
  work.write("x", "first", false);
  expect(await file.sync()).toBe("No space");
  isFull = false;
  expect(await file.sync()).toBe("");
  expect(await openTab().saves()).toEqual(["first"]);
});

test.each(["{", "[]", '{"format": "yahtzee-widget-work", "version": 4, "entries": {}}'])(
  "the file %s is never replaced, but can be archived",
  async (text) => {
    files.set(PATH, text);
    const { file, work, saves } = openTab();
    work.write("x", "first", false);
    expect(await file.sync()).toContain("damaged");
    const archived = await file.archive();
    expect([...files]).toEqual([[archived, text]]);
    expect(await saves()).toEqual([]);
  },
);

test("the stored sample opens", async () => {
  files.set(PATH, JSON.stringify(STORED));
  const formats = (await openTab().saves()).map((save) => /"format": ?"([^"]*)/.exec(save)?.[1]);
  expect(formats.sort()).toEqual(["yahtzee-widget", "yahtzee-widget-quiz"]);
});
