import type { State } from "../../state";
import { Name } from "../Name";
import { Named } from "../Named";

interface Props {
  state: State;
  front: number;
  onPick: (seat: number) => void;
}

/** Every player's total. Pressing one brings their sheet to the front. */
export function Seats({ state, front, onPick }: Props) {
  return (
    <div class="seats" role="group" aria-label="Sheets">
      {state.players.map((name, seat) => (
        <button data-seat={seat} aria-pressed={seat === front} onClick={() => onPick(seat)}>
          <Named name={`Sheet for ${name}: ${state.totals[name] ?? 0} points`}>
            <Name state={state} seat={seat} />
            <b>{state.totals[name]}</b>
          </Named>
        </button>
      ))}
    </div>
  );
}
