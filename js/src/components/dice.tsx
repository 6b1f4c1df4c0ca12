/** Dice: one face, a die to press, and a row of small dice to look at. */

import { useWords } from "./hooks";
import type { Translator } from "./translator";

/** For each face, the cells of a 3×3 grid that hold a pip, counted in reading order. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const pip = (place: number) =>
  `M${16.5 + 24 * (place % 3)} ${26 + 24 * Math.floor(place / 3)}a9.5 9.5 0 1 0 0-.01`;
const PATHS = PIPS.map((places) => places.map(pip).join(""));

export const FACES = [1, 2, 3, 4, 5, 6];

/** One side of a die, which is blank for 0. Each new `tumble` above 0 restarts the animation. */
export function Face({ face, tumble = 0 }: { face: number; tumble?: number }) {
  return (
    <svg
      class="face"
      data-face={face}
      data-tumble={tumble ? tumble % 2 : undefined}
      viewBox="0 0 100 100"
      aria-hidden="true"
    >
      <path d={PATHS[face]} />
    </svg>
  );
}

/** A die's name for a screen reader. `position` counts from 0. */
export function dieLabel({ t }: Translator, position: number, face: number): string {
  const number = position + 1;
  return face
    ? t("Die {number}: {face}", { number, face })
    : t("Die {number}: not rolled", { number });
}

interface DieProps {
  position: number;
  face: number;
  /** Undefined if pressing the die turns it, and doesn't hold it. */
  held?: boolean;
  canPress: boolean;
  hinted?: boolean;
  /** A new number above 0 restarts the animation, even if the die lands on the same face. */
  tumble?: number;
  onPress: () => void;
}

export function Die({ position, face, held, canPress, hinted, tumble, onPress }: DieProps) {
  const words = useWords();
  const { t } = words;
  const number = position + 1;
  const isKeyShown = canPress && !held && !hinted;
  const tag = isKeyShown
    ? t("key {number}", { number })
    : held
      ? t("Held")
      : hinted
        ? t("Keep")
        : "";
  return (
    <button
      class="die"
      data-once={held === undefined ? undefined : ""}
      data-hinted={hinted}
      aria-label={dieLabel(words, position, face)}
      aria-pressed={held}
      aria-disabled={!canPress}
      aria-keyshortcuts={String(number)}
      onClick={onPress}
    >
      <Face face={face} tumble={tumble} />
      <span class="tag" data-key={isKeyShown} data-text={tag} />
    </button>
  );
}

interface SmallDiceProps {
  dice: number[];
  /** Makes the text for a screen reader from the list of faces. */
  label?: (faces: string) => string;
}

export function SmallDice({ dice, label }: SmallDiceProps) {
  const faces = useWords().list(dice.filter(Boolean));
  return (
    <span class="throw" role="img" aria-label={label?.(faces) ?? faces}>
      {dice.map((face) => (
        <Face face={face} />
      ))}
    </span>
  );
}
