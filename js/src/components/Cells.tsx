import type { ComponentChildren } from "preact";
import type { State } from "../state";

interface Props {
  state: State;
  front: number;
  of: (seat: number, name: string) => ComponentChildren;
}

/** A row's cell for each player. The row itself tells screen readers about the one in front. */
export function Cells({ state, front, of }: Props) {
  return (
    <>
      {state.players.map((name, seat) => (
        <span class={seat === front ? "cell front" : "cell"} data-seat={seat} aria-hidden="true">
          {of(seat, name)}
        </span>
      ))}
    </>
  );
}
