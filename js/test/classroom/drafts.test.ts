import { expect, test } from "vitest";
import SAMPLE from "../../../tests/stored/3/edited-draft.json";
import {
  Drafts,
  withoutUndoData,
  withRemoved,
  withRestored,
  type StoredExercise,
  type Undoable,
} from "../../src/classroom/teach/drafts";
import { switchRules } from "../../src/classroom/teach/exerciseRules";
import type { StagedLayout } from "../../src/runtime/generated";
import { fakeArea } from "../fakes";

const key = (id: string) => `yahtzee-widget:draft:${id}`;
const asked = (question: string) => ({ kind: "number", question });

/** Returns a function that opens the same browser's drafts afresh, as a new visit does. */
function browserWith(items: Record<string, string> = {}) {
  const area = fakeArea(items);
  return () => new Drafts(() => area);
}

test("every removed question comes back to its place, across visits", () => {
  const visit = browserWith();
  const all = ["a", "b", "c", "d"].map(asked);
  const { id } = visit().write({ title: "", exercises: all });
  const edit = (change: (list: Undoable<StoredExercise>) => Undoable<StoredExercise>) => {
    const draft = visit().read(id);
    const [exercises, removed] = change([draft?.exercises ?? [], draft?.removed ?? []]);
    visit().write({ title: "", exercises, removed }, id);
    return exercises.map(({ question }) => question).join("");
  };
  const left = [1, 2, 0, 0].map((place) => edit((list) => withRemoved(list, place)));
  expect(left).toEqual(["acd", "ac", "c", ""]);
  expect(all.map(() => edit(withRestored))).toEqual(["c", "ac", "acd", "abcd"]);
  expect(visit().read(id)).toMatchObject({ exercises: all, removed: [] });
});

test("a deleted quiz comes back to its place in the list, until it is deleted for good", () => {
  const stored = (id: string, updated: number) =>
    [key(id), JSON.stringify({ version: 3, title: id, exercises: [], updated })] as const;
  const items = Object.fromEntries([stored("a", 3), stored("b", 2), stored("c", 1)]);
  const visit = browserWith(items);
  const lists = () => [visit().all(), visit().deleted()].map((all) => all.map(({ id }) => id));
  visit().setDeleted("b", true);
  expect([lists(), visit().read("b")]).toEqual([[["a", "c"], ["b"]], null]);
  visit().setDeleted("b", false);
  expect(lists()).toEqual([["a", "b", "c"], []]);
  visit().deleteForGood("b");
  expect(Object.keys(items)).toEqual([key("a"), key("c")]);
});

test("the stored sample opens with its removals, which Python isn't sent", () => {
  const [draft] = browserWith({ [key(SAMPLE.id)]: JSON.stringify(SAMPLE) })().deleted();
  expect(draft).toEqual({ ...SAMPLE, version: undefined });
  expect(draft?.exercises.map(withoutUndoData).flatMap(Object.keys)).toEqual([
    "kind",
    "question",
    "options",
    "text",
  ]);
});

test("damage to a question spares its quiz, and a quiz that can't be read is reported", () => {
  const partly = { version: 3, title: 7, exercises: [null, asked("a")], removed: [null] };
  const newer = JSON.stringify({ ...partly, version: 4 });
  const items = { [key("a")]: JSON.stringify(partly), [key("b")]: '{"ver', [key("c")]: newer };
  const drafts = browserWith(items)();
  expect(drafts.all()).toMatchObject([{ exercises: [{ kind: "" }, asked("a")], removed: [] }]);
  expect(Object.fromEntries(drafts.unreadable())).toEqual({ b: '{"ver', c: newer });
});

const staged = (layout: StagedLayout["layout"], boxes: string[], rolls = 3): StagedLayout => ({
  layout,
  rolls,
  joker: "forced",
  boxes: boxes.map((box) => ({ name: box, label: box, points: [0, 3, 25] })),
});
const classic = staged("classic", ["ones", "full_house"]);
const pick = (to: StagedLayout, exercise: StoredExercise) =>
  JSON.parse(JSON.stringify(switchRules(exercise, to))) as StoredExercise;
const sheet = { boxes: { ones: 3, full_house: 25 }, joker: "forced", yahtzee_bonuses: 0 };

test("picking the first game again brings back what the other sheet dropped", () => {
  const yatzy = staged("yatzy", ["ones"]);
  const switched = pick(yatzy, { kind: "box", sheet });
  expect(switched.sheet?.boxes).toEqual({ ones: 3 });
  expect(pick(classic, switched)).toEqual({ kind: "box", sheet });
  const edited = { ...switched, sheet: { ...sheet, layout: "yatzy", boxes: {} } };
  expect(pick(classic, edited).sheet?.boxes).toEqual({});
  const made = { kind: "make", box: "full_house", points: 25 };
  expect(pick(classic, pick(yatzy, made))).toEqual(made);
});

test("a question loses nothing to the house rules that were passed on the way to others", () => {
  const task = { kind: "play", sheet, rolls_left: 2, goal: { boxes: ["full_house"], held: [] } };
  const small = pick(staged({ rolls: 1, boxes: ["twos"] }, ["twos"], 1), task);
  expect(small).toMatchObject({ rolls_left: 0, goal: { boxes: ["twos"] } });
  expect(pick(staged({ rolls: 4 }, ["ones", "full_house"], 4), small)).toMatchObject({
    ...task,
    sheet: { ...sheet, layout: { rolls: 4 } },
  });
});

test("a box that was made stays made when its points change", () => {
  const boxes = [{ name: "full_house", label: "", points: [0, 30] }];
  const richer = { ...staged({ points: { full_house: 30 } }, []), boxes };
  expect(pick(richer, { kind: "box", sheet }).sheet?.boxes).toEqual({ full_house: 30 });
});
