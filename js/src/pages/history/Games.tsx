import type { ComponentChild } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { saveAs } from "../../components/files";
import { useKeptFocus } from "../../components/hooks";
import { Panel } from "../../components/Panel";
import { useWords } from "../../components/words";
import { describe } from "../../storage/unreadable";
import { Insights } from "../../analysis/insights/Insights";
import type { CoverProps } from "../play/Share";
import { bests, gameName } from "./bests";
import { Deleting } from "./Deleting";
import { GameRow } from "./GameRow";
import { historyCsv } from "./historyFile";
import { Keeping } from "./Keeping";
import { More, useMost } from "./More";
import { Unreadables } from "./Unreadables";
import { useHistory, type Game, type UnreadableRecord } from "./useHistory";

/** Games in progress, personal bests and the history. */
export function Games({ page, session, notice, onClose }: CoverProps) {
  const words = useWords();
  const { t, plural } = words;
  const { storage } = page.autosave;
  const [history, reread] = useHistory(page, session);
  const [doomed, doom] = useState<string | null>(null);
  const [isDeleting, setDeleting] = useState(false);
  // What went wrong with the last thing that was asked for.
  const [trouble, setTrouble] = useState<ComponentChild>(null);
  // False once they have been closed.
  const [hasInsights, showInsights] = useState<boolean | null>(null);
  const way = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (hasInsights === false) way.current?.focus();
  }, [hasInsights]);
  const alert = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (trouble) alert.current?.scrollIntoView({ block: "nearest" });
  }, [trouble]);
  // Deleting takes away the button that was pressed.
  const root = useRef<HTMLDivElement>(null);
  useKeptFocus(root);
  const keepingFocus = (panel: ComponentChild) => (
    <div ref={root} style={{ display: "contents" }}>
      {panel}
    </div>
  );
  const { games = [], unreadable = [], isComplete = false } = history ?? {};
  const labelOf = ({ summary }: Game) => gameName(summary, session.traits._labels.games, words);
  const records = useMemo(() => (isComplete ? bests(games, labelOf) : []), [history]);
  const finished = games.filter(({ summary }) => summary.finished);
  const report = (text: string, damaged: Game[] = []) =>
    setTrouble(
      <>
        <p class="notice">{text}</p>
        {damaged.length > 0 && <Unreadables all={damaged.map((game) => describe(game))} />}
      </>,
    );
  const reportOutage = () => report(t("That didn't work: your saved games can't be reached."));
  const remove = (ids: string[]) => {
    setDeleting(false);
    setTrouble(null);
    void page.remove(ids).then((isDone) => {
      if (!isDone) reportOutage();
      reread();
    });
  };
  const removeRecord = ({ id, hasSoundCopy }: UnreadableRecord) => {
    if (hasSoundCopy) storage.journal.remove(id);
    remove(hasSoundCopy ? [] : [id]);
  };
  if (isDeleting) {
    return keepingFocus(
      <Deleting {...{ games, labelOf }} onDelete={remove} onClose={() => setDeleting(false)} />,
    );
  }
  if (hasInsights) {
    return <Insights {...{ page, games, notice }} onClose={() => showInsights(false)} />;
  }

  const open = async (game: Game) => {
    // The table may be a step ahead of what is stored.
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
    setTrouble(null);
    const { file = "", leftOut = [] } = (await historyCsv(finished, storage, session)) ?? {};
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
  const eraser = (key: string, erase: () => void) => (
    <button
      class="plain"
      data-once
      aria-label={doomed === key ? undefined : t("Delete")}
      onClick={() => (doomed === key ? erase() : doom(key))}
    >
      {doomed === key ? t("Delete?") : "×"}
    </button>
  );
  const row = (game: Game) => (
    <GameRow key={game.id} game={game} label={labelOf(game)}>
      <button class="plain" data-once onClick={() => void open(game).catch(reportOutage)}>
        {game.summary.finished ? t("View") : t("Continue")}
      </button>
      {eraser(game.id, () => remove([game.id]))}
    </GameRow>
  );

  const footer = (
    <>
      {notice}
      {isComplete && finished.length > 0 && (
        <button class="plain" data-once onClick={() => void exportAll().catch(reportOutage)}>
          {t("Export as CSV")}
        </button>
      )}
      {isComplete && games.length > 1 && (
        <button class="plain" data-once onClick={() => setDeleting(true)}>
          {t("Delete…")}
        </button>
      )}
    </>
  );
  return keepingFocus(
    <Panel title={t("Your games")} footer={footer} onClose={onClose}>
      {!history && <p>{t("Reading your games…")}</p>}
      {history && !isComplete && (
        <p class="notice failed" role="alert">
          {t("Your saved games can't be reached just now, so this list is not complete.")}
          <button class="plain" data-once onClick={reread}>
            {t("Retry")}
          </button>
        </p>
      )}
      {trouble && (
        <div role="alert" ref={alert}>
          {trouble}
        </div>
      )}
      {isComplete && !finished.length && (
        <p>{t("Finish a game, and your history and personal bests start here.")}</p>
      )}
      {isComplete && finished.length > 0 && (
        <button class="plain" data-once ref={way} onClick={() => showInsights(true)}>
          {t("Insights")}
        </button>
      )}
      <Section title={t("In progress")} all={games.filter((g) => !g.summary.finished)} row={row} />
      <Section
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
      <Section title={t("History")} all={finished} row={row} />
      {unreadable.length > 0 && (
        <section aria-label={t("Can't be read")}>
          <h3>{t("Can't be read")}</h3>
          <Unreadables
            all={unreadable}
            action={(record) => eraser(`record ${record.id}`, () => removeRecord(record))}
          />
        </section>
      )}
      {history && (
        <Keeping page={page} count={games.length + unreadable.length} onRestored={reread} />
      )}
    </Panel>,
  );
}

function Section<Item>(props: { title: string; all: Item[]; row: (item: Item) => ComponentChild }) {
  const { title, all, row } = props;
  const [most, showMore] = useMost();
  return all.length ? (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul class="rows">{all.slice(0, most).map(row)}</ul>
      <More left={all.length - most} onClick={showMore} />
    </section>
  ) : null;
}
