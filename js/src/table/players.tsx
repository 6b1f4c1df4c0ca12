/** Players' names in their seats' colours, and the buttons that choose whose sheet is shown. */

import { AccessibleLabel } from "../components/controls";
import { useWords } from "../components/hooks";
import type { GameTraits } from "../runtime/generated";

/** A player's name, after a dot in their seat's colour. A bot's dot is square. */
export function Name({ traits, seat }: { traits: GameTraits; seat: number }) {
  const name = useWords().player(traits.players[seat] ?? "");
  return (
    <span class="name" data-seat={seat} data-bot={traits._state.bots[seat]} title={name}>
      <bdi>{name}</bdi>
    </span>
  );
}

interface SeatsProps {
  traits: GameTraits;
  /** The seat whose sheet is shown. */
  front: number;
  onPick: (seat: number) => void;
}

/** A button for each player, with their total. Pressing a button shows that player's sheet. */
export function Seats({ traits, front, onPick }: SeatsProps) {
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
