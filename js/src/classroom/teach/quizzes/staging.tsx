/** Controls that set up a position by tapping. Python checks that a game could reach it. */

import type { DraftGoal, DraftHome, DraftSheet, StagedBox } from "../../../runtime/generated";
import { Face, FACES } from "../../../components/Face";
import { useWords } from "../../../components/words";
import { numbers, Pick, Tick } from "../fields";
import { useTeaching } from "../teaching";
import { BringBack } from "./BringBack";
import { withBroughtBack, withRemoved, type Undoable } from "./removals";

const CENTRE = [0, 1, 2];
const MOST_HOMES = 5;

type Props<Name extends string, Value> = Record<Name, Value> & { onChange: (value: Value) => void };
type Boxes = Record<"boxes", StagedBox[]>;

const toggled = <Item,>(items: Item[], item: Item) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

export function StagedDice({ label, dice, onChange }: Props<"dice", number[]> & { label: string }) {
  const { t } = useWords();
  return (
    <fieldset>
      <legend>{t("{dice}: tap one to turn it", { dice: label })}</legend>
      <div class="staged-dice">
        {dice.map((face, place) => (
          <button
            class="die"
            aria-label={t("Die {number}: {face}", { number: place + 1, face })}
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

export function StagedSheet({ sheet, boxes, onChange }: Props<"sheet", DraftSheet> & Boxes) {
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
      <div class="staged-sheet">
        {boxes.map(({ name, label, points }) => (
          <Pick
            label={label}
            value={String(sheet.boxes[name] ?? "")}
            among={[{ name: "", label: t("open") }, ...numbers(points)]}
            onChange={(value) => fill(name, value)}
          />
        ))}
      </div>
    </details>
  );
}

export function Centre({ centre, onChange }: Props<"centre", string[]>) {
  const { t } = useWords();
  const { cards } = useTeaching().offerings;
  return (
    <>
      {CENTRE.slice(0, centre.length + 1).map((place) => (
        <Pick
          label={t("Centre card {number}", { number: place + 1 })}
          value={centre[place] ?? ""}
          among={[{ name: "", label: t("None") }, ...cards]}
          onChange={(card) => onChange(centre.toSpliced(place, 1, card).filter(Boolean))}
        />
      ))}
    </>
  );
}

export function Homes({ list, onChange }: Props<"list", Undoable<DraftHome>>) {
  const { t } = useWords();
  const { cards } = useTeaching().offerings;
  const [homes, removed] = list;
  const last = removed.at(-1);
  const change = (changed: DraftHome[]) => onChange([changed, removed]);
  const add = () => {
    // A card that is brought back needs its rival's name again.
    const taken = [...homes, ...removed.map(({ item }) => item)].map(({ name }) => name);
    const names = [...taken, ""].map((_, n) => t("Rival {number}", { number: n + 1 }));
    const name = names.find((one) => !taken.includes(one)) ?? "";
    change([...homes, { name, box: "chance", mark: [1, 2, 3, 4, 6] }]);
  };
  return (
    <>
      {homes.map((home, place) => (
        <div class="part" role="group" aria-label={home.name}>
          <Pick
            label={t("The card of {player}", { player: home.name })}
            value={home.box}
            among={cards}
            onChange={(box) => change(homes.with(place, { ...home, box }))}
          />
          <StagedDice
            label={t("The dice that won it")}
            dice={home.mark}
            onChange={(mark) => change(homes.with(place, { ...home, mark }))}
          />
          <button class="plain" data-once onClick={() => onChange(withRemoved(list, place))}>
            {t("Remove")}
          </button>
        </div>
      ))}
      {last && (
        <BringBack
          label={t("Bring back the card of {player}", { player: last.item.name })}
          count={removed.length}
          onClick={() => onChange(withBroughtBack(list))}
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

export function Goal(props: Props<"goal", DraftGoal> & Boxes & { dice: number[] }) {
  const { goal, dice, boxes, onChange } = props;
  const { t } = useWords();
  return (
    <>
      <fieldset>
        <legend>{t("The goal is to write in any of these")}</legend>
        <div class="staged-sheet">
          {boxes.map(({ name, label }) => (
            <Tick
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
          <div class="staged-dice">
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
