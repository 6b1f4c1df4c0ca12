import type { Hint } from "../state";

/** Lies over the pad when it marks dice, and over the tray when it marks a box or a card. */
export function HintCard({ hint, onClose }: { hint: Hint; onClose: () => void }) {
  return (
    <div class="hint" data-over={hint.target ? "tray" : "board"}>
      <p>
        <b>{hint.title}.</b> {hint.why}
      </p>
      {hint.others.length > 0 && (
        <ul aria-label="The next best, and what each costs">
          {hint.others.map(({ move, cost }) => (
            <li>
              {move} <b>−{cost}</b>
            </li>
          ))}
        </ul>
      )}
      <small>{hint.reach}</small>
      <button class="close" aria-label="Close the hint" onClick={onClose}>
        ×
      </button>
    </div>
  );
}
