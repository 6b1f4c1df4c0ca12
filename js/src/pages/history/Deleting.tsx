import { useState } from "preact/hooks";
import { Panel } from "../../components/Panel";
import { useWords } from "../../components/words";
import { GameRow } from "./GameRow";
import { More, useMost } from "./More";
import type { Game } from "./useHistory";

interface Props {
  games: Game[];
  labelOf: (game: Game) => string;
  onDelete: (ids: string[]) => void;
  onClose: () => void;
}

/** Ticks for many games at once. */
export function Deleting({ games, labelOf, onDelete, onClose }: Props) {
  const { t, plural } = useWords();
  const [ticked, setTicked] = useState(new Set<string>());
  const [isSure, setSure] = useState(false);
  const [most, showMore] = useMost();
  const tick = (ids: string[]) => {
    setTicked(new Set(ids));
    setSure(false);
  };
  const choice = (label: string, fits: (game: Game) => boolean) => (
    <button class="plain" onClick={() => tick(games.filter(fits).map(({ id }) => id))}>
      {label}
    </button>
  );
  const count = ticked.size;
  const footer = (
    <>
      {isSure && (
        <p class="notice" role="alert">
          {t("This can't be undone, and your personal bests will lose these games.")}
        </p>
      )}
      <button
        class="plain danger"
        data-once
        aria-disabled={!count}
        onClick={() => (isSure ? onDelete([...ticked]) : setSure(count > 0))}
      >
        {isSure
          ? plural("Yes, delete {count} game", "Yes, delete {count} games", count)
          : plural("Delete {count} game", "Delete {count} games", count)}
      </button>
    </>
  );
  return (
    <Panel title={t("Delete games")} footer={footer} closing={t("Cancel")} onClose={onClose}>
      <div class="items" role="group" aria-label={t("Tick many at once")}>
        {choice(t("All"), () => true)}
        {choice(t("None"), () => false)}
        {choice(t("Unfinished"), ({ summary }) => !summary.finished)}
        {choice(t("Not counted"), ({ summary }) => summary.counting !== "counts")}
      </div>
      <ul class="rows">
        {games.slice(0, most).map((game) => (
          <GameRow key={game.id} game={game} label={labelOf(game)}>
            <span class="option">
              <input
                type="checkbox"
                aria-labelledby={`game-${game.id}`}
                checked={ticked.has(game.id)}
                onChange={() =>
                  tick(
                    ticked.has(game.id)
                      ? [...ticked].filter((id) => id !== game.id)
                      : [...ticked, game.id],
                  )
                }
              />
            </span>
          </GameRow>
        ))}
      </ul>
      <More left={games.length - most} onClick={showMore} />
    </Panel>
  );
}
