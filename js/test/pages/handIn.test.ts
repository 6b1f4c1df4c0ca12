import { expect, test } from "vitest";
import { PupilSwitch } from "../../src/storage/PupilPicker";
import { lessonFile } from "../../src/pages/lesson/HandIn";
import { LessonPupils, LessonWork, type LessonEntry } from "../../src/storage/lessonWork";
import { workName } from "../../src/components/files";
import { fakeArea } from "../fakes";

function lesson(room = () => Infinity) {
  const items: Record<string, string> = {};
  const area = fakeArea(items, room);
  const work = new LessonWork("a.ipynb", () => area);
  return { items, work, pupils: new LessonPupils(work) };
}

test("thirty pupils take turns at a lesson, and each finds their own work again", () => {
  const { work, pupils } = lesson();
  const ids = Array.from({ length: 30 }, (_, number) => {
    expect(pupils.hasWork).toBe(false);
    work.write("x", `answer ${number}`, true);
    const { id } = pupils.sign(number % 2 ? "Sam" : "");
    expect(pupils.switchTo(null)).toBe(true);
    return id;
  });
  for (const [number, id] of ids.entries()) {
    pupils.switchTo(id);
    expect([work.read("x")?.save, pupils.sign().id]).toEqual([`answer ${number}`, id]);
    expect(pupils.others()).toHaveLength(29);
  }
});

test("with no room to keep a pupil's work, it stays on the page", () => {
  let room = Infinity;
  const { items, work, pupils } = lesson(() => room);
  work.write("x", "an answer", true);
  pupils.sign(" Ada\u0007\tL ");
  const before = { ...items };
  room = 0;
  expect(pupils.switchTo(null)).toBe(false);
  expect([items, pupils.pupil]).toEqual([before, "Ada L"]);
});

test("the picker stays busy until a reload, and reports a switch that failed", async () => {
  let [room, reloads] = [Infinity, 0];
  const { work, pupils } = lesson(() => room);
  work.write("x", "an answer", true);
  const pupilSwitch = new PupilSwitch(pupils, true, () => reloads++);
  room = 0;
  await pupilSwitch.choose(null);
  expect([pupilSwitch.state, reloads]).toMatchObject([{ step: "asking", hasFailed: true }, 0]);
  room = Infinity;
  await pupilSwitch.choose(null);
  expect([pupilSwitch.state, reloads]).toMatchObject([{ step: "switching", hasFailed: false }, 1]);
});

test("previews make room for the archive, and none is left for the next pupil", () => {
  const { items, work, pupils } = lesson(() => 1000);
  work.write("x", "an answer", true);
  for (const length of [800, 1]) {
    work.writePreview("1 en", "x", work.read("x") as LessonEntry, { text: "?".repeat(length) });
    expect(JSON.stringify(items)).toContain("?");
    expect(pupils.switchTo(null)).toBe(true);
    expect(JSON.stringify(items)).not.toContain("?");
    pupils.switchTo(pupils.others()[0]?.id ?? "");
  }
});

test("starting afresh keeps the work, even what this release can't read", () => {
  const { items, work, pupils } = lesson();
  const never = () => expect.unreachable();
  for (const store of [() => work.write("x", "mine", true), () => (items[work.keyOf("x")] = "{")]) {
    store();
    const before = items[work.keyOf("x")];
    expect(pupils.startAfresh(never)).toBe(true);
    expect(work.texts()).toEqual({});
    pupils.switchTo(pupils.others()[0]?.id ?? "");
    expect(items[work.keyOf("x")]).toBe(before);
    work.replace({});
  }
});

test.each([true, false])("with no room, starting afresh asks before it deletes: %s", (isSure) => {
  let room = Infinity;
  const { work, pupils } = lesson(() => room);
  work.write("x", "an answer", true);
  room = 0;
  expect(pupils.startAfresh(() => isSure)).toBe(isSure);
  expect(pupils.hasWork).toBe(!isSure);
});

test("a lesson's file has every quiz, and only the games that were played", () => {
  const quiz = { format: "yahtzee-widget-quiz" };
  const game = { format: "yahtzee-widget", moves: [1] };
  const lab = { format: "yahtzee-widget-dice" };
  const step = (staged: object, own?: object, problem = "") => ({
    step: { staging: { document: JSON.stringify(staged), fresh: [], ask: false } },
    save: own ? JSON.stringify(own) : null,
    problem,
  });
  const tried = { ...quiz, id: "q" };
  const steps = [step(quiz), step(game), step(quiz, tried), step(game, game), step(lab, lab)];
  const signature = { id: "a", pupil: "Ada", started: 1500, updated: 2000 };
  const file = lessonFile(signature, "Odds", [...steps, step(quiz, tried, "It is damaged.")]);
  expect(JSON.parse(file)).toMatchObject({ started: "1970-01-01T00:00:01Z", pupil: "Ada" });
  expect(JSON.parse(file)).toHaveProperty("work", [quiz, tried, game, quiz]);
});

test("a file is named for the pupil and the work, in what any file system takes", () => {
  expect(workName("../Zoë O'Neil", "Week 1: 50%?", "0123abcd")).toBe("Zoë-O-Neil-Week-1-50-abcd");
  const longest = workName("𠮷".repeat(100), "𠮷".repeat(100), "abcd");
  expect(new Blob([longest, "-2026-12-25-0930 (1).json"]).size).toBeLessThanOrEqual(255);
});
