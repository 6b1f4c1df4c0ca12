import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { Panel } from "../components/panels/Panel";
import { saveAs } from "../files";
import { localClock, localDay } from "../localTime";
import * as library from "./library";
import type { Entry } from "./library";
import type { GameSummary } from "./messages";
import { bests, counted } from "./records";
import { pageAddress, type CoverProps } from "./Share";

const AT_FIRST = 20;

const stored = () => library.all().filter(library.isGame);
const when = (time: number) =>
  `${localDay(new Date(time))} ${localClock(new Date(time)).slice(0, 2).join(":")}`;

/** Games in progress, personal bests and the history. */
export function Games({ visit, session, notice, onClose }: CoverProps) {
  const [games, setGames] = useState(stored);
  const [doomed, doom] = useState("");
  const [most, setMost] = useState(AT_FIRST);
  const counts = counted(games);
  const finished = games.filter(({ summary }) => summary.finished);
  const pending = games.filter(({ summary }) => !summary.finished && summary.moves);

  const exportAll = async () => {
    const saves = finished.map(({ updated, save }): [string, string] => [when(updated), save]);
    const reply = await session.ask({ type: "history", address: pageAddress(), games: saves });
    if (reply?.file) saveAs("yahtzee-history", "csv", reply.file);
  };
  const row = (game: Entry<GameSummary>) => {
    const { label, players, winners, target, day } = game.summary;
    const verdict = target !== null && game.summary.finished && (winners.length ? "won" : "lost");
    const notes = [label, day, verdict, !counts.has(game) && "practice", when(game.updated)];
    const open = () => {
      visit.resume(game);
      onClose();
    };
    const erase = () => {
      if (doomed === game.id) library.remove(game.id);
      doom(game.id);
      setGames(stored());
    };
    return (
      <li key={game.id}>
        <div>
          {players.map(({ name, total }) => (
            <span class="score">
              <bdi>{name}</bdi> <b>{total}</b>{" "}
            </span>
          ))}
          <small>{notes.filter(Boolean).join(" · ")}</small>
        </div>
        <button class="plain" data-once onClick={open}>
          {game.summary.finished ? "View" : "Continue"}
        </button>
        <button
          class="plain"
          data-once
          aria-label={doomed === game.id ? undefined : "Delete"}
          onClick={erase}
        >
          {doomed === game.id ? "Delete?" : "×"}
        </button>
      </li>
    );
  };
  const section = (title: string, rows: ComponentChild[]) =>
    rows.length > 0 && (
      <section aria-label={title}>
        <h3>{title}</h3>
        <ul class="rows">{rows}</ul>
      </section>
    );

  const footer = (
    <>
      {notice}
      {finished.length > 0 && (
        <button class="plain" data-once onClick={() => void exportAll()}>
          Export as CSV
        </button>
      )}
    </>
  );
  return (
    <Panel title="Your games" footer={footer} onClose={onClose}>
      {!finished.length && <p>Finish a game, and your history and personal bests start here.</p>}
      {section("In progress", pending.slice(0, most).map(row))}
      {section(
        "Personal bests",
        bests(counts).map(({ label, name, total, games, wins }) => (
          <li>
            <div>
              {label}: <bdi>{name}</bdi>
              <small>
                {wins === null ? `Games: ${games}` : `Attempts: ${games} · Won: ${wins}`}
              </small>
            </div>
            <b class="best">{total}</b>
          </li>
        )),
      )}
      {section("History", finished.slice(0, most).map(row))}
      {Math.max(finished.length, pending.length) > most && (
        <button class="plain" onClick={() => setMost(Infinity)}>
          Show all
        </button>
      )}
    </Panel>
  );
}
