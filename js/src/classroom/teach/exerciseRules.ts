/** The rules that a question is set under, and moving it to other rules. */

import { useEffect } from "preact/hooks";
import { useRedraw } from "../../components/hooks";
import type { DraftExercise, StagedLayout } from "../../runtime/generated";
import type { ChosenRules } from "../../table/context";
import type { Layout } from "../../table/HouseRules";
import type { StoredExercise } from "./drafts";
import { useTeaching } from "./teaching";

const CLASSIC = "classic";
const keyOf = (layout: Layout) => JSON.stringify(layout ?? CLASSIC);

export const hasRules = (exercise: DraftExercise) => "box" in exercise || "sheet" in exercise;

export function rulesOf({ layout, sheet }: Partial<DraftExercise>): ChosenRules {
  return { layout: layout ?? sheet?.layout ?? CLASSIC, joker: sheet?.joker };
}

/** A question that shows no sheet has no joker rule, and so agrees with any. */
export function isSameRules(one: ChosenRules, other: ChosenRules): boolean {
  const isSameJoker = !one.joker || !other.joker || one.joker === other.joker;
  return isSameJoker && keyOf(one.layout) === keyOf(other.layout);
}

/** Python's descriptions of house rules. Those of the named games come with the page. */
const described = new Map<string, StagedLayout>();

/** `known` gives a layout's description if it is at hand, and `stage` asks Python if it must. */
export function useStaging() {
  const { python, offerings } = useTeaching();
  const known = (layout: Layout): StagedLayout | undefined =>
    offerings.layouts.find(({ name }) => name === (layout ?? CLASSIC)) ??
    described.get(keyOf(layout));
  const stage = async (layout: Layout) => {
    const staged = known(layout) ?? (await python.ask({ type: "stage_rules", layout })).staged;
    if (staged) described.set(keyOf(staged.layout), staged);
    return staged;
  };
  return { known, stage };
}

/** Undefined until Python has described the question's house rules. */
export function useLayout(exercise: Partial<DraftExercise> = {}): StagedLayout | undefined {
  const { known, stage } = useStaging();
  const { layout } = rulesOf(exercise);
  const redraw = useRedraw();
  useEffect(() => {
    if (!known(layout)) void stage(layout).then(redraw);
  }, [keyOf(layout)]);
  return known(layout);
}

/**
 * The exercise under other rules. Whatever the new sheet can't hold is dropped, and comes back
 * under any rules that can, until the teacher edits it.
 */
export function switchRules(
  exercise: StoredExercise,
  staged: StagedLayout,
  joker?: string,
): StoredExercise {
  const valuesOf = (source: DraftExercise, fields: object) =>
    Object.fromEntries(Object.keys(fields).map((name) => [name, source[name as "kind"]]));
  const { from, to } = exercise.switched ?? {};
  const isUnedited = from && to && JSON.stringify(valuesOf(exercise, to)) === JSON.stringify(to);
  const original = isUnedited ? { ...exercise, layout: undefined, ...from } : exercise;
  const fitted = fittedTo(original, staged, joker);
  if (isSameRules(rulesOf(original), rulesOf(fitted))) return { ...original, switched: undefined };
  return { ...exercise, ...fitted, switched: { from: valuesOf(original, fitted), to: fitted } };
}

/** The exercise's box, sheet, goal and rolls left, cut down to what the rules have. */
function fittedTo(
  exercise: DraftExercise,
  { layout, boxes, rolls, joker: usual }: StagedLayout,
  chosenJoker?: string,
): Partial<DraftExercise> {
  const pointsIn = (box = "") => boxes.find(({ name }) => name === box)?.points ?? [];
  const has = (box?: string) => pointsIn(box).length > 0;
  const { box, points, sheet, goal, rolls_left, maybe_dice } = exercise;
  const first = boxes.slice(0, 1).map(({ name }) => name);
  const left = rolls_left !== undefined && {
    rolls_left: Math.min(rolls_left, maybe_dice === null ? rolls : rolls - 1),
  };
  if (!sheet) {
    return {
      layout,
      box: has(box) ? box : first[0],
      ...("points" in exercise && { points: pointsIn(box).includes(points ?? -1) ? points : null }),
      ...left,
    };
  }
  const filled = Object.entries(sheet.boxes).flatMap(([name, score]): [string, number][] => {
    const possible = pointsIn(name);
    if (possible.includes(score)) return [[name, score]];
    // A box with a fixed score stays made when that score changes.
    return possible.length === 2 ? [[name, Math.max(...possible)]] : [];
  });
  const joker = (usual !== "none" && chosenJoker) || usual;
  const aims = goal?.boxes.filter(has) ?? [];
  return {
    sheet: { layout, joker, yahtzee_bonuses: 0, boxes: Object.fromEntries(filled) },
    ...(goal && { goal: { ...goal, boxes: aims.length || !goal.boxes.length ? aims : first } }),
    ...left,
  };
}
