import type { Field } from "../../../runtime/generated";
import { useWords } from "../../../components/words";
import type { KeptExercise } from "../drafts";
import { numbers, Pick, TextField, Tick } from "../fields";
import { useTeaching } from "../teaching";
import { LayoutPick, useLayout } from "./LayoutPick";
import { Options } from "./Options";
import { Centre, Goal, Homes, StagedDice, StagedSheet } from "./staging";

interface Props {
  field: Field;
  exercise: KeptExercise;
  onChange: (change: Partial<KeptExercise>) => void;
}

/** The control for one field. Python says which fields each kind of exercise has. */
export function ExerciseField({ field, exercise, onChange }: Props) {
  const { t } = useWords();
  const { boxes } = useLayout(exercise);
  const all = exercise as Required<KeptExercise>;
  const { marks } = useTeaching().offerings;
  const text = (name: "question" | "why" | "text", label: string, note = "") => (
    <TextField
      {...{ label, note }}
      rows={2}
      value={all[name]}
      onChange={(value) => onChange({ [name]: value })}
    />
  );
  // With its marks, 7.776 stays the same number when the page's language changes.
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
      return text(field, t("Why, to show afterwards"));
    case "text":
      return exercise.kind === "play"
        ? text(field, t("What to do, in your words"), t("If this is empty, the goal is named."))
        : text(field, t("Your words before the question, if any"), syntax);
    case "options":
      return (
        <Options
          list={[all.options, exercise.removed_options ?? []]}
          onChange={([options, removed_options]) => onChange({ options, removed_options })}
        />
      );
    case "dice":
      return (
        <StagedDice label={t("Dice")} dice={all.dice} onChange={(dice) => onChange({ dice })} />
      );
    case "maybe_dice":
      return (
        <>
          <Tick
            label={t("Some dice are on the table already")}
            value={!!all.maybe_dice}
            onChange={(has) =>
              onChange(has ? { maybe_dice: [1, 2, 3, 4, 5], rolls_left: 2 } : { maybe_dice: null })
            }
          />
          {all.maybe_dice && (
            <StagedDice
              label={t("Dice")}
              dice={all.maybe_dice}
              onChange={(maybe_dice) => onChange({ maybe_dice })}
            />
          )}
        </>
      );
    case "box":
      return (
        <>
          <LayoutPick {...{ exercise, onChange }} />
          <Pick
            label={t("Box")}
            value={all.box}
            among={boxes}
            onChange={(box) => onChange("points" in exercise ? { box, points: null } : { box })}
          />
        </>
      );
    case "points":
      return (
        <Pick
          label={t("Exactly these points")}
          value={String(all.points ?? "")}
          among={[
            { name: "", label: t("Any") },
            ...numbers(boxes.find(({ name }) => name === all.box)?.points ?? []),
          ]}
          onChange={(points) => onChange({ points: points ? +points : null })}
        />
      );
    case "rolls_left":
      return (
        <Pick
          label={t("Rolls left")}
          value={String(all.rolls_left)}
          among={numbers(exercise.goal ? [0, 1, 2] : all.maybe_dice === null ? [1, 2, 3] : [1, 2])}
          onChange={(left) => onChange({ rolls_left: +left })}
        />
      );
    case "sheet":
      return (
        <>
          {exercise.kind !== "joker" && <LayoutPick {...{ exercise, onChange }} />}
          <StagedSheet sheet={all.sheet} boxes={boxes} onChange={(sheet) => onChange({ sheet })} />
        </>
      );
    case "centre":
      return <Centre centre={all.centre} onChange={(centre) => onChange({ centre })} />;
    case "homes":
      return (
        <Homes
          list={[all.homes, exercise.removed_homes ?? []]}
          onChange={([homes, removed_homes]) => onChange({ homes, removed_homes })}
        />
      );
    case "goal":
      return (
        <Goal
          goal={all.goal}
          dice={all.dice}
          boxes={boxes}
          onChange={(goal) => onChange({ goal })}
        />
      );
  }
}
