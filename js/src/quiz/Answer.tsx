import { useState } from "preact/hooks";
import type { ExerciseState, Given } from "../runtime/generated";
import { Card } from "../components/Card";
import { Die } from "../components/Die";
import { Face, FACES } from "../components/Face";
import { Throw } from "../components/Throw";
import { useWords } from "../components/words";
import { Boxes } from "./Boxes";
import { Figure } from "./Figure";
import { Writing } from "./Writing";

interface Props {
  exercise: ExerciseState;
  given: Given;
  onChange: (given: Given) => void;
  onEnter: () => void;
}

const toggled = <T,>(items: T[], item: T) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

/** The position, with whichever controls this kind of exercise is answered by. */
export function Answer({ exercise, given, onChange, onEnter }: Props) {
  const { t } = useWords();
  const { input, open, cards, options } = exercise;
  const numbers = given as number[];
  const picked =
    input === "boxes" ? (given as string[]) : input === "box" ? [given as string] : null;
  const onKeyDown = ({ key, shiftKey }: KeyboardEvent) => key === "Enter" && !shiftKey && onEnter();
  const isOne = input === "option";
  return (
    <>
      <Hand {...{ exercise, given, onChange }} />
      {["number", "typed", "percent"].includes(input) && (
        <Figure {...{ exercise, given, onChange, onKeyDown }} />
      )}
      {options && (
        <fieldset class="choices" disabled={!open}>
          <legend>{isOne ? t("Pick one.") : t("Pick every option that is right.")}</legend>
          {options.map((option, place) => (
            <label data-picked={numbers.includes(place)}>
              <input
                type={isOne ? "radio" : "checkbox"}
                name="option"
                data-main={open ? "" : undefined}
                disabled={!open}
                checked={numbers.includes(place)}
                onChange={() => onChange(isOne ? [place] : toggled(numbers, place))}
                onKeyDown={onKeyDown}
              />
              <b>{String.fromCharCode(65 + place)}</b> <Writing text={option} />
            </label>
          ))}
        </fieldset>
      )}
      {exercise.boxes && (
        <Boxes
          exercise={exercise}
          picked={picked}
          onPick={(box) => onChange(input === "box" ? box : toggled(picked ?? [], box))}
        />
      )}
      {cards && (
        <div class="spread">
          {cards.map(({ card, owner, mark }, place) => (
            <div data-home={!!owner}>
              <bdi>{owner ? t("{owner}'s home", { owner }) : t("Centre")}</bdi>
              <Card
                card={card}
                target={`card:${place}`}
                owner={owner}
                canPress={open}
                picked={numbers.includes(place)}
                onPress={() => onChange(toggled(numbers, place))}
              />
              {mark && <Throw dice={mark} label={(dice) => t("Mark: {dice}", { dice })} />}
            </div>
          ))}
        </div>
      )}
    </>
  );
}

/** The dice: to turn, to hold, or only to look at. */
function Hand({ exercise: { input, dice, open }, given, onChange }: Omit<Props, "onEnter">) {
  const { t, list } = useWords();
  // An answer is faces. Of dice that show the same, this remembers which were tapped.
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
