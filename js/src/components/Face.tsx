/** Which of a die's nine places, in reading order, hold a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const FACES = [1, 2, 3, 4, 5, 6];

/** One side of a die. 0 is blank. */
export function Face({ face, tumbling = false }: { face: number; tumbling?: boolean }) {
  return (
    <svg
      class={tumbling ? "face tumbling" : "face"}
      data-face={face}
      viewBox="0 0 100 100"
      aria-hidden="true"
    >
      {PIPS[face]?.map((place) => (
        <circle cx={26 + 24 * (place % 3)} cy={26 + 24 * Math.floor(place / 3)} r="9.5" />
      ))}
    </svg>
  );
}
