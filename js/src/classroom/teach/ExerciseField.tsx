/** The control for each field of a question in the quiz editor. */

import {
  Button,
  Checkbox,
  optionsOf,
  Select,
  TextField,
  type ControlProps,
} from "../../components/controls";
import { useWords } from "../../components/hooks";
import type { DraftOption, Field, StagedLayout } from "../../runtime/generated";
import { withRemoved, withRestored, type StoredExercise, type Undoable } from "./drafts";
import { CentreField, DiceField, GoalField, HomesField, SheetField } from "./positionFields";
import { RestoreButton } from "./RestoreButton";
import { useTeaching } from "./teaching";

interface ExerciseFieldProps {
  field: Field;
  exercise: StoredExercise;
  layout: StagedLayout;
  onChange: (change: Partial<StoredExercise>) => void;
}

/** Python says which fields each kind of exercise has. */
export function ExerciseField({ field, exercise, layout, onChange }: ExerciseFieldProps) {
  const { t } = useWords();
  const { boxes, rolls } = layout;
  const all = exercise as Required<StoredExercise>;
  const { marks } = useTeaching().offerings;
  const bound = <Name extends keyof StoredExercise>(name: Name) => ({
    value: all[name],
    onChange: (value: Required<StoredExercise>[Name]) => onChange({ [name]: value }),
  });
  const text = (name: "question" | "why" | "text", label: string, note = "") => (
    <TextField {...{ label, note }} rows={2} {...bound(name)} />
  );
  // A number is stored with its language's separators, so 7.776 keeps its value if the page's
  // language changes.
  const number = (name: "value" | "tolerance", label: string, note: string) => (
    <TextField
      {...{ label, note }}
      value={all[name]}
      onChange={(value) => onChange({ [name]: value, marks: { ...all.marks, [name]: marks } })}
    />
  );
  const syntax = t("For dice, type {dice}. For maths, type {maths}.", {
    dice: "[6 6]",
    maths: "$\\frac{1}{6}$",
  });
  switch (field) {
    case "question":
      return text(field, t("Question"), syntax);
    case "value":
      return number(
        field,
        t("The right answer"),
        t("Like 1296, 1/36, 0.5 or 2.78%. If you round it, give three figures or more."),
      );
    case "tolerance":
      return number(
        field,
        t("Allow this much either way"),
        t("You can leave this empty. For a percentage, it is in percentage points."),
      );
    case "why":
      return text(field, t("Explanation, shown afterwards in practice"));
    case "text":
      return exercise.kind === "play"
        ? text(
            field,
            t("What to do, in your words"),
            t("If you leave this empty, pupils are told which move to make."),
          )
        : text(field, t("Your words before the question, if any"), syntax);
    case "options":
      return (
        <OptionsField
          value={[all.options, exercise.removed_options ?? []]}
          onChange={([options, removed_options]) => onChange({ options, removed_options })}
        />
      );
    case "dice":
      return <DiceField label={t("Dice")} {...bound("dice")} />;
    case "maybe_dice":
      return (
        <>
          <Checkbox
            label={t("Some dice are on the table already")}
            value={!!all.maybe_dice}
            onChange={(has) =>
              onChange(
                has
                  ? { maybe_dice: [1, 2, 3, 4, 5], rolls_left: rolls - 1 }
                  : { maybe_dice: null, rolls_left: all.rolls_left || 1 },
              )
            }
          />
          {all.maybe_dice && (
            <DiceField label={t("Dice")} {...bound("maybe_dice")} value={all.maybe_dice} />
          )}
        </>
      );
    case "box":
      return (
        <Select
          label={t("Box")}
          value={all.box}
          options={boxes}
          onChange={(box) => onChange("points" in exercise ? { box, points: null } : { box })}
        />
      );
    case "points":
      return (
        <Select
          label={t("Exactly these points")}
          value={String(all.points ?? "")}
          options={[
            { name: "", label: t("Any") },
            ...optionsOf(boxes.find(({ name }) => name === all.box)?.points ?? []),
          ]}
          onChange={(points) => onChange({ points: points ? +points : null })}
        />
      );
    case "rolls_left": {
      const most = all.maybe_dice === null ? rolls : rolls - 1;
      const counts = Array.from({ length: most + 1 }, (_, count) => count);
      return (
        <Select
          label={t("Rolls left")}
          value={String(all.rolls_left)}
          options={optionsOf(counts.filter((count) => count || exercise.goal || !all.rolls_left))}
          onChange={(left) => onChange({ rolls_left: +left })}
        />
      );
    }
    case "sheet":
      return <SheetField boxes={boxes} {...bound("sheet")} />;
    case "centre":
      return <CentreField {...bound("centre")} />;
    case "homes":
      return (
        <HomesField
          value={[all.homes, exercise.removed_homes ?? []]}
          onChange={([homes, removed_homes]) => onChange({ homes, removed_homes })}
        />
      );
    case "goal":
      return <GoalField dice={all.dice} boxes={boxes} {...bound("goal")} />;
  }
}

/** The options of a multiple-choice question. */
function OptionsField({ value: list, onChange }: ControlProps<Undoable<DraftOption>>) {
  const { t } = useWords();
  const [options, removed] = list;
  const last = removed.at(-1);
  return (
    <>
      {options.map((option, place) => {
        const number = place + 1;
        const change = (changes: Partial<DraftOption>) =>
          onChange([options.with(place, { ...option, ...changes }), removed]);
        return (
          <div class="part" role="group" aria-label={t("Option {number}", { number })}>
            <TextField
              label={t("Option {number}", { number })}
              rows={1}
              value={option.text}
              onChange={(text) => change({ text })}
            />
            <div class="field">
              <Checkbox
                label={t("It is right")}
                value={option.is_right}
                onChange={(is_right) => change({ is_right })}
              />
              {options.length > 2 && (
                <Button label={t("Remove")} onClick={() => onChange(withRemoved(list, place))} />
              )}
            </div>
            <TextField
              label={option.is_right ? t("Why it is right, if you like") : t("Why it is wrong")}
              rows={1}
              value={option.why}
              onChange={(why) => change({ why })}
            />
          </div>
        );
      })}
      {last && (
        <RestoreButton
          label={t("Bring back option {number}", { number: last.place + 1 })}
          text={last.item.text}
          count={removed.length}
          onClick={() => onChange(withRestored(list))}
        />
      )}
      <button
        class="plain"
        onClick={() => onChange([[...options, { text: "", is_right: false, why: "" }], removed])}
      >
        {t("Add an option")}
      </button>
    </>
  );
}
