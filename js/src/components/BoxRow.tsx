import type { BoxLegend, State } from "../state";
import { Cells } from "./Cells";

interface Props {
  state: State;
  entry: BoxLegend;
  front: number;
  /** Tapped once for a scratch, and waiting for the second tap. */
  armed: boolean;
  fresh: boolean;
  onChoose: () => void;
  onLeave: () => void;
}

/** One box. A closed one still takes a click, so that Python can say why it is closed. */
export function BoxRow({ state, entry, front, armed, fresh, onChoose, onLeave }: Props) {
  const { box, label, rule } = entry;
  const { choices, seat: mover, written } = state._scene;
  const pointsOf = (seat: number) => state.scores[state.players[seat] ?? ""]?.[0]?.[box];
  const choice = front === mover ? choices[box] : undefined;
  const offer = choice && "points" in choice ? choice : undefined;
  const barred = choice && "barred" in choice ? choice.barred : undefined;
  const filled = pointsOf(front);

  let note = rule;
  let spoken = "open";
  if (filled !== undefined) {
    note = filled ? "Filled" : "Scratched";
    spoken = `filled with ${filled}`;
  } else if (barred) {
    note = spoken = barred;
  } else if (armed) {
    note = "Tap again for 0";
    spoken = "press again to scratch";
  } else if (offer) {
    if (offer.bonus) note = `+${offer.bonus} bonus`;
    spoken = `score ${offer.points}${offer.bonus ? `, and a bonus of ${offer.bonus}` : ""}`;
  }

  const cell = (seat: number) => {
    const points = pointsOf(seat);
    if (points !== undefined) {
      const isNew = fresh && written?.seat === seat && written.box === box;
      return <span class={isNew ? "ink new" : "ink"}>{points}</span>;
    }
    if (seat !== front || !offer) return null;
    return <span class={offer.points ? "offer" : "offer zero"}>{offer.points}</span>;
  };

  return (
    <button
      class="row box"
      data-box={box}
      data-once={armed ? undefined : ""}
      data-armed={armed}
      data-closed={filled !== undefined || barred !== undefined}
      aria-label={`${label}: ${spoken}`}
      aria-description={rule}
      aria-disabled={!offer}
      onClick={onChoose}
      onBlur={onLeave}
      onKeyDown={(event) => event.key === "Escape" && onLeave()}
    >
      <span class="label">
        <b>{label}</b>
        <small>{note}</small>
      </span>
      <Cells state={state} front={front} of={cell} />
    </button>
  );
}
