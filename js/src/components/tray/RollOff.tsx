import type { State } from "../../state";
import { Name } from "../Name";
import { Throw } from "../Throw";

export function RollOff({ state }: { state: State }) {
  const { roll_off: throws, seat: starter } = state._scene;
  return (
    <ul class="roll-off" aria-label="Roll-off" data-count={throws.length}>
      {throws.map(({ seat, dice, totals }) => (
        <li data-starts={seat === starter}>
          <Name state={state} seat={seat} /> <b>{totals.join(" › ")}</b>
          <Throw dice={dice} />
        </li>
      ))}
    </ul>
  );
}
