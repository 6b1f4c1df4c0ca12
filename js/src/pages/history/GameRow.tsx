import type { ComponentChildren } from "preact";
import { useWords } from "../../components/words";
import type { Game } from "./useHistory";

interface Props {
  game: Game;
  label: string;
  /** Its buttons, or its tick. */
  children: ComponentChildren;
}

export function GameRow({ game, label, children }: Props) {
  const { t, date, dateTime, player } = useWords();
  const { players, winners, target, day, finished, counting } = game.summary;
  const notes = [
    label,
    day && date(day),
    target !== null && finished && (winners.length ? t("won") : t("lost")),
    { counts: "", practice: t("practice"), guest: t("begun elsewhere") }[counting],
    dateTime(new Date(game.updated)),
  ];
  return (
    <li>
      <div id={`game-${game.id}`}>
        {players.map(({ name, total }) => (
          <span class="score">
            <bdi>{player(name)}</bdi> <b>{total}</b>{" "}
          </span>
        ))}
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </div>
      {children}
    </li>
  );
}
