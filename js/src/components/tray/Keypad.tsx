import { Face, FACES } from "../Face";

/** For real dice: each tap enters one die. */
export function Keypad({ onTap }: { onTap: (face: number) => void }) {
  return (
    <div class="dice keypad" role="group" aria-label="Tap in each die that you rolled">
      {FACES.map((face) => (
        <button
          class="die"
          data-main={face === 1 ? "" : undefined}
          aria-label={`Enter a ${face}`}
          aria-keyshortcuts={String(face)}
          onClick={() => onTap(face)}
        >
          <Face face={face} />
        </button>
      ))}
    </div>
  );
}
