/**
 * The quiz editor's controls for a question's position: dice, sheet, cards and goal.
 * Python checks that a game could reach the position.
 */

import { Button, Checkbox, optionsOf, Select, toggled } from "../../components/controls";
import type { ControlProps } from "../../components/controls";
import { dieLabel, Face, FACES } from "../../components/dice";
import { useWords } from "../../components/hooks";
import type { DraftGoal, DraftHome, DraftSheet, StagedBox } from "../../runtime/generated";
import { withRemoved, withRestored, type Undoable } from "./drafts";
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
  // A custom box may be called "constructor", which every object seems to have.
  const filled = new Map(Object.entries(sheet.boxes));
  const count = filled.size;
  return (
    <details>
      <summary>
        {plural("The sheet: {count} box is filled", "The sheet: {count} boxes are filled", count)}
      </summary>
      <div class="box-fields">
        {boxes.map(({ name, label, points }) => (
          <Select
            label={label}
            value={String(filled.get(name) ?? "")}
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
        <legend>{t("The right move is to score in any of these boxes")}</legend>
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
          <legend>{t("With no box ticked, the right move is to hold these dice and roll")}</legend>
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
