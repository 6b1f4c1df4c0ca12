import type { GameTraits } from "../runtime/generated";
import { AccessibleLabel } from "../components/AccessibleLabel";
import { useWords } from "../components/words";
import { Name } from "./Name";

interface Props {
  traits: GameTraits;
  front: number;
  onPick: (seat: number) => void;
}

/** Every player's total. Pressing one brings their sheet to the front. */
export function Seats({ traits, front, onPick }: Props) {
  const { t } = useWords();
  return (
    <div
      class="seats"
      role="group"
      aria-label={t("Sheets")}
      data-crowded={traits.players.length > 3}
    >
      {traits.players.map((name, seat) => (
        <button data-seat={seat} aria-pressed={seat === front} onClick={() => onPick(seat)}>
          <AccessibleLabel
            label={t("Sheet for {name}: {total} points", { name, total: traits.totals[name] ?? 0 })}
          >
            <Name traits={traits} seat={seat} />
            <b>{traits.totals[name]}</b>
          </AccessibleLabel>
        </button>
      ))}
    </div>
  );
}
