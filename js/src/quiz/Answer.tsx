/** The controls that an exercise is answered with: dice, a number, options, boxes or cards. */

import { useState } from "preact/hooks";
import { AccessibleLabel, toggled } from "../components/controls";
import { Die, Face, FACES, SmallDice } from "../components/dice";
import { useWords } from "../components/hooks";
import type { ExerciseState, Given } from "../runtime/generated";
import { Card } from "../table/Mat";
import { Writing } from "./Writing";

const NUMBER_INPUTS = ["number", "typed", "percent"];

interface AnswerProps {
  exercise: ExerciseState;
  given: Given;
  onChange: (given: Given) => void;
}

/** The answer before the learner has touched any control. */
export function blankAnswer({ input, dice }: ExerciseState): Given {
  if (NUMBER_INPUTS.includes(input) || input === "box") return null;
  return input === "faces" ? dice : [];
}

/** The exercise's position, with the controls for its kind of `input`. */
export function Answer({ onEnter, ...props }: AnswerProps & { onEnter: () => void }) {
  const { exercise, given, onChange } = props;
  const { t } = useWords();
  const { input, open, cards, options } = exercise;
  const numbers = given as number[];
  const onKeyDown = ({ key, shiftKey }: KeyboardEvent) => key === "Enter" && !shiftKey && onEnter();
  const isSingleChoice = input === "option";
  return (
    <>
      <AnswerDice {...props} />
      {NUMBER_INPUTS.includes(input) && <NumberField {...props} onKeyDown={onKeyDown} />}
      {options && (
        <fieldset class="choices" disabled={!open}>
          <legend>{isSingleChoice ? t("Pick one.") : t("Pick every option that is right.")}</legend>
          {options.map((option, place) => (
            <label data-picked={numbers.includes(place)}>
              <input
                type={isSingleChoice ? "radio" : "checkbox"}
                name="option"
                data-main={open ? "" : undefined}
                disabled={!open}
                checked={numbers.includes(place)}
                onChange={() => onChange(isSingleChoice ? [place] : toggled(numbers, place))}
                onKeyDown={onKeyDown}
              />
              <b>{String.fromCharCode(65 + place)}</b> <Writing text={option} />
            </label>
          ))}
        </fieldset>
      )}
      {exercise.boxes && <AnswerSheet {...props} />}
      {cards && (
        <div class="spread">
          {cards.map(({ card, owner, mark }, place) => (
            <div>
              <bdi>{owner ? t("{owner}'s home", { owner }) : t("Centre")}</bdi>
              <Card
                card={card}
                target={`card:${place}`}
                owner={owner}
                canPress={open}
                picked={numbers.includes(place)}
                onPress={() => onChange(toggled(numbers, place))}
              />
              {mark && <SmallDice dice={mark} label={(dice) => t("Mark: {dice}", { dice })} />}
            </div>
          ))}
        </div>
      )}
    </>
  );
}

/** The exercise's dice, which the learner turns, holds or only looks at. */
function AnswerDice({ exercise: { input, dice, open }, given, onChange }: AnswerProps) {
  const { t, list } = useWords();
  // An answer lists faces, not positions. Among dice that show the same face, this remembers which
  // were tapped.
  const [tapped, setTapped] = useState<number[]>([]);
  if (!dice.length) return null;
  if (input !== "faces" && input !== "holds") {
    return (
      <div class="dice" role="img" aria-label={t("Dice: {dice}", { dice: list(dice) })}>
        {dice.map((face) => (
          <span class="die">
            <Face face={face} />
          </span>
        ))}
      </div>
    );
  }
  const faces = given as number[];
  const order = [...new Set([...tapped, ...dice.keys()])];
  const held: number[] = [];
  for (const face of input === "holds" ? faces : []) {
    held.push(order.find((place) => dice[place] === face && !held.includes(place)) ?? -1);
  }
  const press = (place: number) => {
    if (input === "faces") {
      onChange(faces.with(place, ((faces[place] ?? 0) % FACES.length) + 1));
    } else if (open) {
      const places = toggled(held, place);
      setTapped(places);
      onChange(places.map((kept) => dice[kept] ?? 0));
    }
  };
  return (
    <div class="dice">
      {(input === "faces" ? faces : dice).map((face, place) => (
        <Die
          position={place}
          face={face}
          held={input === "holds" ? held.includes(place) : undefined}
          canPress={open}
          onPress={() => press(place)}
        />
      ))}
    </div>
  );
}

interface NumberFieldProps extends AnswerProps {
  onKeyDown: (event: KeyboardEvent) => void;
}

/** A field for a number, which Python parses. A guess at a percentage also has a slider. */
function NumberField({ exercise: { input, open }, given, onChange, onKeyDown }: NumberFieldProps) {
  const { t } = useWords();
  const text = (given as string | number | null) ?? "";
  const isPoints = input === "number";
  const percent = /^\d+(?=([.,]\d+)? ?%$)/.exec(`${text}`)?.[0];
  const shared = { disabled: !open, onKeyDown };
  return (
    <>
      <label class="figure">
        {isPoints ? t("Points") : input === "typed" ? t("Your answer") : t("Your guess")}
        <input
          {...shared}
          {...(isPoints
            ? { type: "number", inputMode: "numeric", min: 0 }
            : { type: "text", autocomplete: "off", "aria-describedby": "forms" })}
          dir="ltr"
          data-main
          value={text}
          onInput={({ currentTarget: { value } }) => onChange(isPoints && value ? +value : value)}
        />
      </label>
      {open && !isPoints && (
        <small id="forms">{t("Type a fraction, a decimal or a percentage.")}</small>
      )}
      {open && input === "percent" && (
        <div class="figure">
          <input
            {...shared}
            type="range"
            aria-label={t("Or slide to a percentage")}
            data-unset={!percent}
            value={percent ?? 0}
            onInput={({ currentTarget: { value } }) => onChange(`${value}%`)}
          />
        </div>
      )}
    </>
  );
}

/** An exercise's score sheet, which is read-only unless the answer is a box or several. */
function AnswerSheet({ exercise, given, onChange }: AnswerProps) {
  const { t } = useWords();
  const { input, boxes = [], upper, open } = exercise;
  const picked =
    input === "boxes" ? (given as string[]) : input === "box" ? [given as string] : null;
  const rows = (isUpper: boolean) =>
    boxes
      .filter((entry) => entry.upper === isUpper)
      .map(({ box, label, short, rule, filled, offer }) => {
        const spoken =
          filled !== null
            ? t("{box}: filled with {points}", { box: label, points: filled })
            : offer !== null
              ? t("{box}: score {points}", { box: label, points: offer })
              : t("{box}: open", { box: label });
        const content = (
          <>
            <span class="label" data-closed={filled !== null}>
              <b>{short}</b>
            </span>
            <span class="cell front">
              {filled !== null && <span class="ink">{filled}</span>}
              {offer !== null && <span class={offer ? "offer" : "offer zero"}>{offer}</span>}
            </span>
          </>
        );
        return picked ? (
          <button
            class="row box"
            data-target={box}
            aria-description={rule}
            aria-pressed={picked.includes(box)}
            aria-disabled={!open || filled !== null}
            onClick={() =>
              filled === null && onChange(input === "box" ? box : toggled(picked, box))
            }
          >
            <AccessibleLabel label={spoken}>{content}</AccessibleLabel>
          </button>
        ) : (
          <div class="row" role="img" aria-label={spoken}>
            {content}
          </div>
        );
      });
  return (
    <div class="pad">
      {boxes.some((entry) => entry.upper) && (
        <div class="section">
          {rows(true)}
          {upper !== null && (
            <div class="row sum">
              <span class="label">{t("Upper total")}</span>
              <span class="cell front">{upper}</span>
            </div>
          )}
        </div>
      )}
      {boxes.some((entry) => !entry.upper) && <div class="section">{rows(false)}</div>}
    </div>
  );
}
