import type { State } from "../state";
import { Cells } from "./Cells";

/** The upper section's progress towards its bonus. */
export function UpperBonus({ state, front }: { state: State; front: number }) {
  const { upper_bonus: prize, upper_bonus_from: goal } = state._legend;
  const { sums } = state._scene;
  const { upper = 0, upper_bonus: bonus = null } = sums[front] ?? {};
  const outcome = bonus === null ? `${goal - upper} to go` : bonus ? "earned" : "out of reach";
  return (
    <div class="row bonus">
      <span class="label">
        <b>Upper bonus</b>
        <small aria-hidden="true">
          {upper} of {goal}
          {bonus === 0 ? ", missed" : ` for ${prize}`}
        </small>
        <span
          class="meter"
          role="progressbar"
          aria-label="Upper bonus"
          aria-valuemax={goal}
          aria-valuenow={Math.min(upper, goal)}
          aria-valuetext={`${upper} of ${goal}, ${outcome}`}
          data-missed={bonus === 0}
          style={{ "--share": Math.min(upper / goal, 1) }}
        />
      </span>
      <Cells
        state={state}
        front={front}
        of={(seat) => <span class="ink">{sums[seat]?.upper_bonus}</span>}
      />
    </div>
  );
}
