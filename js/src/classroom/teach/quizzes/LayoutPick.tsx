import type { DraftExercise, StagedLayout } from "../../../runtime/generated";
import { useWords } from "../../../components/words";
import type { KeptExercise } from "../drafts";
import { Pick } from "../fields";
import { useTeaching } from "../teaching";

/** The kind of sheet that an exercise is on. One that names none is on the first. */
export function useLayout(exercise: DraftExercise) {
  const { layouts } = useTeaching().offerings;
  const named = exercise.layout ?? exercise.sheet?.layout;
  return layouts.find(({ name }) => !named || name === named) ?? { name: "", boxes: [] };
}

interface Props {
  exercise: KeptExercise;
  onChange: (change: Partial<KeptExercise>) => void;
}

export function LayoutPick({ exercise, onChange }: Props) {
  const { t } = useWords();
  const { layouts } = useTeaching().offerings;
  const pick = (picked: string) => {
    const layout = layouts.find(({ name }) => name === picked);
    if (layout) onChange(switchedTo(layout, exercise, layouts[0]?.name));
  };
  return (
    <Pick label={t("Game")} value={useLayout(exercise).name} among={layouts} onChange={pick} />
  );
}

/** What the other sheet can't hold is dropped. Picking the first game again brings that back. */
export function switchedTo(
  layout: StagedLayout,
  exercise: KeptExercise,
  usual?: string,
): Partial<KeptExercise> {
  const now = (fields: object) =>
    Object.fromEntries(Object.keys(fields).map((name) => [name, exercise[name as "kind"]]));
  const { from, to } = exercise.switched ?? {};
  const isUnedited = from && to && JSON.stringify(now(to)) === JSON.stringify(to);
  if (isUnedited && (from.layout ?? from.sheet?.layout ?? usual) === layout.name)
    return { ...from, ...(to.layout && { layout: layout.name }), switched: undefined };
  const fitted = fittedTo(layout, exercise);
  return { ...fitted, switched: { from: now(fitted), to: fitted } };
}

function fittedTo(
  { name: layout, boxes, joker }: StagedLayout,
  exercise: DraftExercise,
): Partial<DraftExercise> {
  const holds = (box = "", points?: number | null) =>
    boxes.some((one) => one.name === box && (points == null || one.points.includes(points)));
  const { box, points, sheet, goal } = exercise;
  if (sheet) {
    const filled = Object.entries(sheet.boxes).filter((entry) => holds(...entry));
    return {
      sheet: { layout, joker, yahtzee_bonuses: 0, boxes: Object.fromEntries(filled) },
      ...(goal && { goal: { ...goal, boxes: goal.boxes.filter((one) => holds(one)) } }),
    };
  }
  return {
    layout,
    box: holds(box) ? box : boxes[0]?.name,
    ...("points" in exercise && { points: holds(box, points) ? points : null }),
  };
}
