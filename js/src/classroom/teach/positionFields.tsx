/**
 * The quiz editor's controls for a question's position: dice, sheet, cards, goal and kind of game.
 * Python checks that a game could reach the position.
 */

import { Button, Checkbox, optionsOf, Select, toggled } from "../../components/controls";
import type { ControlProps } from "../../components/controls";
import { dieLabel, Face, FACES } from "../../components/dice";
import { useWords } from "../../components/hooks";
import type {
  DraftExercise,
  DraftGoal,
  DraftHome,
  DraftSheet,
  StagedBox,
  StagedLayout,
} from "../../runtime/generated";
import { withRemoved, withRestored, type StoredExercise, type Undoable } from "./drafts";
import { RestoreButton } from "./RestoreButton";
import { useTeaching } from "./teaching";

const CENTRE_SLOTS = [0, 1, 2];
const MOST_HOMES = 5;

type Boxes = Record<"boxes", StagedBox[]>;

export function DiceField(props: ControlProps<number[]> & { label: string }) {
  const { label, value: dice, onChange } = props;
  const words = useWords();
  const { t } = words;
  return (
    <fieldset>
      <legend>{t("{dice}: tap one to turn it", { dice: label })}</legend>
      <div class="dice-field">
        {dice.map((face, place) => (
          <button
            class="die"
            aria-label={dieLabel(words, place, face)}
            onClick={() => onChange(dice.with(place, (face % FACES.length) + 1))}
            onKeyDown={({ key }) => FACES.includes(+key) && onChange(dice.with(place, +key))}
          >
            <Face face={face} />
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function SheetField({ value: sheet, boxes, onChange }: ControlProps<DraftSheet> & Boxes) {
  const { t, plural } = useWords();
  const fill = (box: string, points: string) => {
    const others = Object.entries(sheet.boxes).filter(([name]) => name !== box);
    onChange({
      ...sheet,
      boxes: Object.fromEntries(points ? [...others, [box, +points]] : others),
    });
  };
  const count = Object.keys(sheet.boxes).length;
  return (
    <details>
      <summary>
        {plural("The sheet: {count} box is filled", "The sheet: {count} boxes are filled", count)}
      </summary>
      <div class="box-fields">
        {boxes.map(({ name, label, points }) => (
          <Select
            label={label}
            value={String(sheet.boxes[name] ?? "")}
            options={[{ name: "", label: t("open") }, ...optionsOf(points)]}
            onChange={(value) => fill(name, value)}
          />
        ))}
      </div>
    </details>
  );
}

export function CentreField({ value: centre, onChange }: ControlProps<string[]>) {
  const { t } = useWords();
  const { cards } = useTeaching().offerings;
  return (
    <>
      {CENTRE_SLOTS.slice(0, centre.length + 1).map((place) => (
        <Select
          label={t("Centre card {number}", { number: place + 1 })}
          value={centre[place] ?? ""}
          options={[{ name: "", label: t("None") }, ...cards]}
          onChange={(card) => onChange(centre.toSpliced(place, 1, card).filter(Boolean))}
        />
      ))}
    </>
  );
}

export function HomesField({ value: list, onChange }: ControlProps<Undoable<DraftHome>>) {
  const { t } = useWords();
  const { cards } = useTeaching().offerings;
  const [homes, removed] = list;
  const last = removed.at(-1);
  const change = (changed: DraftHome[]) => onChange([changed, removed]);
  const add = () => {
    // Names on removed cards count as taken, since those cards may be restored.
    const taken = [...homes, ...removed.map(({ item }) => item)].map(({ name }) => name);
    const names = [...taken, ""].map((_, n) => t("Rival {number}", { number: n + 1 }));
    const name = names.find((one) => !taken.includes(one)) ?? "";
    change([...homes, { name, box: "chance", mark: [1, 2, 3, 4, 6] }]);
  };
  return (
    <>
      {homes.map((home, place) => (
        <div class="part" role="group" aria-label={home.name}>
          <Select
            label={t("The card of {player}", { player: home.name })}
            value={home.box}
            options={cards}
            onChange={(box) => change(homes.with(place, { ...home, box }))}
          />
          <DiceField
            label={t("The dice that won it")}
            value={home.mark}
            onChange={(mark) => change(homes.with(place, { ...home, mark }))}
          />
          <Button label={t("Remove")} onClick={() => onChange(withRemoved(list, place))} />
        </div>
      ))}
      {last && (
        <RestoreButton
          label={t("Bring back the card of {player}", { player: last.item.name })}
          count={removed.length}
          onClick={() => onChange(withRestored(list))}
        />
      )}
      {homes.length < MOST_HOMES && (
        <button class="plain" onClick={add}>
          {t("Add a rival's card")}
        </button>
      )}
    </>
  );
}

export function GoalField(props: ControlProps<DraftGoal> & Boxes & { dice: number[] }) {
  const { value: goal, dice, boxes, onChange } = props;
  const { t } = useWords();
  return (
    <>
      <fieldset>
        <legend>{t("The goal is to write in any of these")}</legend>
        <div class="box-fields">
          {boxes.map(({ name, label }) => (
            <Checkbox
              label={label}
              value={goal.boxes.includes(name)}
              onChange={() => onChange({ ...goal, boxes: toggled(goal.boxes, name) })}
            />
          ))}
        </div>
      </fieldset>
      {!goal.boxes.length && (
        <fieldset>
          <legend>{t("With no box ticked, it is to hold these dice and roll")}</legend>
          <div class="dice-field">
            {dice.map((face, place) => (
              <button
                class="die"
                aria-label={t("Hold die {number}: {face}", { number: place + 1, face })}
                aria-pressed={goal.held.includes(place)}
                onClick={() => onChange({ ...goal, held: toggled(goal.held, place) })}
              >
                <Face face={face} />
              </button>
            ))}
          </div>
        </fieldset>
      )}
    </>
  );
}

/** The layout of an exercise's sheet. An exercise that names no layout has the first on offer. */
export function useLayout(exercise: DraftExercise) {
  const { layouts } = useTeaching().offerings;
  const named = exercise.layout ?? exercise.sheet?.layout;
  return layouts.find(({ name }) => !named || name === named) ?? { name: "", boxes: [] };
}

interface LayoutFieldProps {
  exercise: StoredExercise;
  onChange: (change: Partial<StoredExercise>) => void;
}

export function LayoutField({ exercise, onChange }: LayoutFieldProps) {
  const { t } = useWords();
  const { layouts } = useTeaching().offerings;
  const pick = (picked: string) => {
    const layout = layouts.find(({ name }) => name === picked);
    if (layout) onChange(switchLayout(layout, exercise, layouts[0]?.name));
  };
  return (
    <Select label={t("Game")} value={useLayout(exercise).name} options={layouts} onChange={pick} />
  );
}

/**
 * The changes that move an exercise to another layout. Whatever the new sheet can't hold is
 * dropped, and comes back if the teacher switches back without editing it.
 */
export function switchLayout(
  layout: StagedLayout,
  exercise: StoredExercise,
  defaultLayout?: string,
): Partial<StoredExercise> {
  const currentValues = (fields: object) =>
    Object.fromEntries(Object.keys(fields).map((name) => [name, exercise[name as "kind"]]));
  const { from, to } = exercise.switched ?? {};
  const isUnedited = from && to && JSON.stringify(currentValues(to)) === JSON.stringify(to);
  if (isUnedited && (from.layout ?? from.sheet?.layout ?? defaultLayout) === layout.name)
    return { ...from, ...(to.layout && { layout: layout.name }), switched: undefined };
  const fitted = fittedTo(layout, exercise);
  return { ...fitted, switched: { from: currentValues(fitted), to: fitted } };
}

/** The exercise's box, sheet and goal, cut down to what the layout has. */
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
