/** Players' names in their seats' colours, and the buttons that choose whose sheet is shown. */

import { AccessibleLabel } from "../components/controls";
import { useWords } from "../components/hooks";
import type { GameTraits } from "../runtime/generated";

/** A robot's head. A screen reader says "bot". */
export function BotMark() {
  return (
    <svg class="bot" role="img" aria-label={useWords().t("bot")} viewBox="0 0 12 12">
      <path
        fill-rule="evenodd"
        d="M5 0h2v2.5h3a1 1 0 0 1 1 1V5h1v4h-1v2a1 1 0 0 1-1 1H2a1 1 0 0 1-1-1V9H0V5h1V3.5a1 1 0 0 1 1-1h3zM3 5v2h2V5zm4 0v2h2V5zM3.5 9v1h5V9z"
      />
    </svg>
  );
}

/** A player's name, after a dot in their seat's colour. A bot has a robot's head for its dot. */
export function Name(props: { traits: GameTraits; seat: number; hasLevel?: boolean }) {
  const { traits, seat, hasLevel } = props;
  const { player } = useWords();
  const { players, _state: state, _labels: labels } = traits;
  const name = players[seat] ?? "";
  const level = labels.bots.find((one) => one.level === state.setup.bots?.[name])?.label;
  return (
    <span class="name" data-seat={seat} data-bot={state.bots[seat]} title={player(name)}>
      {state.bots[seat] && <BotMark />}
      <bdi>{player(name)}</bdi>
      {hasLevel && level && <small> {level}</small>}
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
  const named = (name: string, seat: number) =>
    traits._state.bots[seat] ? t("{name} (bot)", { name }) : name;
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
            label={t("Sheet for {name}: {total} points", {
              name: named(name, seat),
              total: traits.totals[name] ?? 0,
            })}
          >
            <Name traits={traits} seat={seat} />
            <b>{traits.totals[name]}</b>
          </AccessibleLabel>
        </button>
      ))}
    </div>
  );
}
