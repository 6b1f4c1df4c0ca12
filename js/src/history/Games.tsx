/** The play page's Games panel: games in progress, personal bests and finished games. */

import type { ComponentChild, ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Insights } from "../analysis/insights/Insights";
import { Button } from "../components/controls";
import { saveAs } from "../components/files";
import { useKeptFocus, useWords } from "../components/hooks";
import { LongList, type ListProps } from "../components/LongList";
import { Alert, Panel, Section } from "../components/Panel";
import { Python } from "../runtime/workerClient";
import type { GameEntry } from "../storage/entry";
import { isDefaultName, NO_NAME } from "../storage/remembered";
import { describeUnreadable, Unreadables } from "../storage/Unreadables";
import type { CoverProps } from "../table/pageHost";
import { BotMark } from "../table/players";
import { Backup, Losses } from "./Backup";
import css from "./games.css";
import { bests, gameName, historyCsv, useHistory, type UnreadableRecord } from "./records";
import { gamesOf } from "./renaming";

export function Games({ page, session, notice, onClose }: CoverProps) {
  const words = useWords();
  const { t, plural } = words;
  const { storage } = page.autosave;
  const [history, reread] = useHistory(page);
  // The row whose delete button has been pressed once, and now asks for confirmation.
  const [confirming, setConfirming] = useState<string | null>(null);
  const [isDeleting, setDeleting] = useState(false);
  // Why the player's last request failed.
  const [failure, setFailure] = useState<ComponentChild>(null);
  // Null at first. False after Insights has closed, when its button takes the focus back.
  const [hasInsights, showInsights] = useState<boolean | null>(null);
  const insightsButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (hasInsights === false) insightsButton.current?.focus();
  }, [hasInsights]);
  const alert = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (failure) alert.current?.scrollIntoView({ block: "nearest" });
  }, [failure]);
  // Deleting a game removes the focused button, so the focus needs somewhere to go.
  const root = useKeptFocus();
  const withFocusKept = (panel: ComponentChild) => (
    <div ref={root} style={{ display: "contents" }}>
      <style>{css}</style>
      {panel}
    </div>
  );
  const { games = [], unreadable = [], isComplete = false } = history ?? {};
  const labelOf = ({ summary }: GameEntry) =>
    gameName(summary, session.traits._labels.games, words);
  const records = useMemo(() => (isComplete ? bests(games, labelOf) : []), [history]);
  const finished = games.filter(({ summary }) => summary.finished);
  const report = (text: string, damaged: GameEntry[] = []) =>
    setFailure(<Losses text={text} all={damaged.map((game) => describeUnreadable(game))} />);
  const reportOutage = () => report(t("That didn't work: your saved games can't be reached."));
  const remove = (ids: string[]) => {
    setDeleting(false);
    setFailure(null);
    void page.remove(ids).then((isDone) => {
      if (!isDone) reportOutage();
      reread();
    });
  };
  const removeRecord = ({ id, hasReadableCopy }: UnreadableRecord) => {
    if (hasReadableCopy) storage.journal.remove(id);
    remove(hasReadableCopy ? [] : [id]);
  };
  if (isDeleting) {
    return withFocusKept(
      <Deleting {...{ games, labelOf }} onDelete={remove} onClose={() => setDeleting(false)} />,
    );
  }
  if (hasInsights) {
    return <Insights {...{ page, games, notice }} onClose={() => showInsights(false)} />;
  }

  const open = async (game: GameEntry) => {
    // The game on the table isn't read again, since it may be a move ahead of its entry.
    if (game.id !== page.autosave.current?.id) {
      const entry = await storage.read(game.id);
      if (!entry) {
        report(t("That game can't be opened."), [game]);
        return;
      }
      page.resume(entry);
    }
    onClose();
  };
  const exportAll = async () => {
    setFailure(null);
    const { file = "", leftOut = [] } =
      (await historyCsv(finished, storage, new Python(page.worker, page.words.language))) ?? {};
    if (file) saveAs("yahtzee-history", "csv", file);
    if (!leftOut.length) return;
    report(
      plural(
        "The export leaves out {count} game.",
        "The export leaves out {count} games.",
        leftOut.length,
      ),
      leftOut,
    );
  };
  const owner = page.remembered?.name ?? NO_NAME;
  // A game with both names stays as it is.
  const shared = new Set(gamesOf(games, owner));
  const unnamed = gamesOf(games, NO_NAME).filter((game) => !shared.has(game)).length;
  const claim = async () => {
    if (!(await page.renameGames(NO_NAME, owner))) reportOutage();
    reread();
  };
  const deleteButton = (key: string, erase: () => void) => (
    <Button
      label={confirming === key ? t("Delete?") : "×"}
      aria-label={confirming === key ? undefined : t("Delete")}
      onClick={() => (confirming === key ? erase() : setConfirming(key))}
    />
  );
  const row = (game: GameEntry) => (
    <GameRow key={game.id} game={game} label={labelOf(game)}>
      <Button
        label={game.summary.finished ? t("View") : t("Continue")}
        onClick={() => void open(game).catch(reportOutage)}
      />
      {deleteButton(game.id, () => remove([game.id]))}
    </GameRow>
  );

  const footer = (
    <>
      {notice}
      {isComplete && finished.length > 0 && (
        <Button label={t("Export as CSV")} onClick={() => void exportAll().catch(reportOutage)} />
      )}
      {isComplete && games.length > 1 && (
        <Button label={t("Delete…")} onClick={() => setDeleting(true)} />
      )}
    </>
  );
  return withFocusKept(
    <Panel title={t("Your games")} footer={footer} onClose={onClose}>
      {!history && <p>{t("Reading your games…")}</p>}
      {history && !isComplete && (
        <p class="notice failed" role="alert">
          {t("Your saved games can't be reached just now, so this list is not complete.")}
          <Button label={t("Retry")} onClick={reread} />
        </p>
      )}
      {failure && (
        <div role="alert" ref={alert}>
          {failure}
        </div>
      )}
      {isComplete && !finished.length && (
        <p>{t("Finish a game, and your history and personal bests start here.")}</p>
      )}
      {isComplete && finished.length > 0 && (
        <button class="plain" data-once ref={insightsButton} onClick={() => showInsights(true)}>
          {t("Insights")}
        </button>
      )}
      {isComplete && !isDefaultName(owner) && unnamed > 0 && (
        <div class="field">
          {plural("{count} game has no name.", "{count} games have no name.", unnamed)}
          <Button
            label={confirming === "rename" ? t("Rename?") : t("Add to {name}", { name: owner })}
            onClick={() => (confirming === "rename" ? void claim() : setConfirming("rename"))}
          />
        </div>
      )}
      <List title={t("In progress")} all={games.filter((g) => !g.summary.finished)} row={row} />
      <List
        title={t("Personal bests")}
        all={records}
        row={({ label, name, total, games, wins }) => (
          <li>
            <div>
              {t("{game}: {name}", { game: label, name: <bdi>{words.player(name)}</bdi> })}
              <small>
                {wins === null
                  ? t("Games: {games}", { games })
                  : t("Attempts: {games} · Won: {wins}", { games, wins })}
              </small>
            </div>
            <b class="best">{total}</b>
          </li>
        )}
      />
      <List title={t("History")} all={finished} row={row} />
      {unreadable.length > 0 && (
        <Section title={t("Can't be read")}>
          <Unreadables
            all={unreadable}
            action={(record) => deleteButton(`record ${record.id}`, () => removeRecord(record))}
          />
        </Section>
      )}
      {history && (
        <Backup page={page} count={games.length + unreadable.length} onRestored={reread} />
      )}
    </Panel>,
  );
}

function List<Item>({ title, all, row }: ListProps<Item> & { title: string }) {
  return all.length ? (
    <Section title={title}>
      <LongList all={all} row={row} />
    </Section>
  ) : null;
}

interface RowProps {
  game: GameEntry;
  label: string;
  /** The row's buttons, or its checkbox. */
  children: ComponentChildren;
}

function GameRow({ game, label, children }: RowProps) {
  const { t, date, dateTime, player } = useWords();
  const { players, winners, target, day, finished, counting, rival } = game.summary;
  // An earlier release left a challenge's sender out of the summary, so the result isn't known.
  const hasTarget = target !== null && !/(^|&)challenge=/i.test(game.link);
  const [winner = "", second] = winners;
  const notes = [
    label,
    day && date(day),
    rival
      ? second
        ? t("challenge: a tie")
        : t("challenge won by {name}", { name: winner })
      : hasTarget && finished && (winner ? t("won") : t("lost")),
    rival?.is_own
      ? t("a friend's reply")
      : { counts: "", practice: t("practice"), guest: t("begun elsewhere") }[counting],
    dateTime(new Date(game.updated)),
  ];
  return (
    <li>
      <div id={`game-${game.id}`}>
        {[...players, ...(rival ? [{ ...rival, bot: false }] : [])].map(({ name, total, bot }) => (
          <span class="score">
            {bot && <BotMark />}
            <bdi>{player(name)}</bdi> <b>{total}</b>{" "}
          </span>
        ))}
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </div>
      {children}
    </li>
  );
}

interface DeletingProps {
  games: GameEntry[];
  labelOf: (game: GameEntry) => string;
  onDelete: (ids: string[]) => void;
  onClose: () => void;
}

/** The panel in which the player ticks several games, and deletes them together. */
function Deleting({ games, labelOf, onDelete, onClose }: DeletingProps) {
  const { t, plural } = useWords();
  const [ticked, setTicked] = useState(new Set<string>());
  const [isSure, setSure] = useState(false);
  const tick = (ids: string[]) => {
    setTicked(new Set(ids));
    setSure(false);
  };
  const choice = (label: string, fits: (game: GameEntry) => boolean) => (
    <button class="plain" onClick={() => tick(games.filter(fits).map(({ id }) => id))}>
      {label}
    </button>
  );
  const toggle = (id: string) =>
    tick(ticked.has(id) ? [...ticked].filter((other) => other !== id) : [...ticked, id]);
  const row = (game: GameEntry) => (
    <GameRow key={game.id} game={game} label={labelOf(game)}>
      <span class="option">
        <input
          type="checkbox"
          aria-labelledby={`game-${game.id}`}
          checked={ticked.has(game.id)}
          onChange={() => toggle(game.id)}
        />
      </span>
    </GameRow>
  );
  const count = ticked.size;
  const footer = (
    <>
      <Alert
        text={isSure && t("This can't be undone, and your personal bests will lose these games.")}
      />
      <Button
        label={
          isSure
            ? plural("Yes, delete {count} game", "Yes, delete {count} games", count)
            : plural("Delete {count} game", "Delete {count} games", count)
        }
        class="plain danger"
        aria-disabled={!count}
        onClick={() => (isSure ? onDelete([...ticked]) : setSure(count > 0))}
      />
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
      <LongList all={games} row={row} />
    </Panel>
  );
}
