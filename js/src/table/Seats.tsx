import type { GameState } from "../runtime/generated";
import { AccessibleLabel } from "../components/AccessibleLabel";
import { useWords } from "../components/words";
import { Name } from "./Name";

interface Props {
  state: GameState;
  front: number;
  onPick: (seat: number) => void;
}

/** Every player's total. Pressing one brings their sheet to the front. */
export function Seats({ state, front, onPick }: Props) {
  const { t } = useWords();
  return (
    <div
      class="seats"
      role="group"
      aria-label={t("Sheets")}
      data-crowded={state.players.length > 3}
    >
      {state.players.map((name, seat) => (
        <button data-seat={seat} aria-pressed={seat === front} onClick={() => onPick(seat)}>
          <AccessibleLabel
            label={t("Sheet for {name}: {total} points", { name, total: state.totals[name] ?? 0 })}
          >
            <Name state={state} seat={seat} />
            <b>{state.totals[name]}</b>
          </AccessibleLabel>
        </button>
      ))}
    </div>
  );
}
