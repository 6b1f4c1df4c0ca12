/** Which of a die's nine places, in reading order, hold a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const pip = (place: number) =>
  `M${16.5 + 24 * (place % 3)} ${26 + 24 * Math.floor(place / 3)}a9.5 9.5 0 1 0 0-.01`;
const PATHS = PIPS.map((places) => places.map(pip).join(""));

export const FACES = [1, 2, 3, 4, 5, 6];

/** One side of a die. 0 is blank. Each new `tumble` above 0 sets it tumbling. */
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
