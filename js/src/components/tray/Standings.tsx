import type { State } from "../../state";
import { Name } from "../Name";

const PLACES = ["", "1st", "2nd", "3rd", "4th", "5th", "6th"];

export function Standings({ state }: { state: State }) {
  const { standings } = state._scene;
  return (
    <ol class="standings" aria-label="Final standings" data-count={standings.length}>
      {standings.map(({ seat, place }) => (
        <li data-place={place}>
          {standings.length > 1 && <span class="place">{PLACES[place]}</span>}{" "}
          <Name state={state} seat={seat} /> <b>{state.totals[state.players[seat] ?? ""]}</b>
        </li>
      ))}
    </ol>
  );
}
