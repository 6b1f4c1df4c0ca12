/** The analysis board on the play page: a position to edit, beside every choice in it, ranked. */

import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Copyable } from "../components/controls";
import {
  useKeptFocus,
  useSource,
  useTraits,
  useUpdates,
  useWords,
  WordsContext,
} from "../components/hooks";
import { onTableKey } from "../components/input";
import { mount } from "../components/mount";
import { Failed, Notice } from "../components/Panel";
import { translator } from "../components/translator";
import { pageUrl, readAddress } from "../components/address";
import { Loading } from "../components/Loading";
import css from "./analysis.css";
import type { BoardChannel, BoardPage } from "./boardPage";
import { DiceEditor, SheetEditor, type AnalysisProps } from "./PositionEditor";

/** Draws the board in `frame`. Returns a function that removes it. */
export const drawBoard = (frame: HTMLElement, page: BoardPage) =>
  mount(
    frame,
    <WordsContext.Provider value={translator(page.worker.site.placeholder._words)}>
      <style>{css}</style>
      <Analysis page={page} />
    </WordsContext.Provider>,
  );

function Analysis({ page }: { page: BoardPage }) {
  const { t, language } = useWords();
  const { channel, problem } = useSource(page);
  const { worker, isFromGame } = page;
  useUpdates(worker);
  const felt = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A frame in someone else's page must not take the focus as it loads.
    if (isFromGame || parent === window) felt.current?.focus({ preventScroll: true });
  }, [isFromGame]);
  // Digits set the dice, except in a menu, where they choose a box's points.
  const onKeyDown = (event: KeyboardEvent) =>
    /^\d$/.test(event.key) && !(event.target as Element).matches("select") && onTableKey(event);
  return (
    <div class="table" lang={language}>
      <div
        class="game analysis"
        ref={felt}
        role="group"
        aria-label={t("Analysis board")}
        tabIndex={-1}
        onKeyDown={onKeyDown}
      >
        <div class="masthead">
          <h2>{t("Analysis board")}</h2>
          {isFromGame ? (
            <Button label={t("Back to the game")} onClick={() => history.back()} />
          ) : (
            !readAddress().isEmbedded && (
              <a class="plain" href={pageUrl()}>
                {t("Play a game")}
              </a>
            )
          )}
        </div>
        {problem && (
          <Failed text={problem} action={t("Close")} onClick={() => page.set({ problem: "" })} />
        )}
        {!worker.isReady && <Loading worker={worker} />}
        {channel && <PositionAndChoices channel={channel} />}
      </div>
    </div>
  );
}

function PositionAndChoices({ channel }: { channel: BoardChannel }) {
  const { t } = useWords();
  const { _state: state } = useTraits(channel);
  const root = useKeptFocus();
  const parts = { state, channel };
  const goToChoices = () => {
    const ranking = root.current?.querySelector<HTMLElement>(".ranking");
    ranking?.scrollIntoView();
    ranking?.focus({ preventScroll: true });
  };
  const rank = useCallback(() => void channel.ask({ type: "rank", shows_all: false }), [channel]);
  // A change to the board ends the wait for the solver, so each revision asks again.
  const { needs_solving: needsSolving, revision } = state;
  useEffect(() => {
    if (needsSolving) rank();
  }, [needsSolving, revision, rank]);
  // The progress stays on screen from one request to the next, so that the sheet keeps still.
  const share = useRef(0);
  share.current = channel.solved ?? (needsSolving ? share.current : 0);
  const isSolving = needsSolving || channel.solved !== undefined;
  const { error, stopSolving } = channel;
  // Whoever comes to look at a move that was played wants the moves first, and not the sheet.
  const [leadsWithMoves] = useState(state.choices.some(({ is_played }) => is_played));
  const choices = state.choices.length > 0 && <Choices {...parts} />;
  const sheet = <SheetEditor {...parts} />;
  return (
    <div class="columns" ref={root}>
      <div>
        <DiceEditor {...parts} />
        <div class="verdict">
          <p role="status">{state.verdict}</p>
          {state.verdict && !leadsWithMoves && (
            <button class="plain" onClick={goToChoices}>
              {t("Why?")}
            </button>
          )}
          {isSolving ? (
            <Notice channel={{ waiting: false, error, solved: share.current, stopSolving }} />
          ) : (
            <Notice
              channel={{ waiting: false, error }}
              fault={state.problem}
              onRetry={state.can_retry ? rank : undefined}
            />
          )}
        </div>
        {leadsWithMoves ? choices : sheet}
      </div>
      <div>
        {leadsWithMoves ? sheet : choices}
        <SharePosition {...parts} />
      </div>
    </div>
  );
}

function Choices({ state, channel }: AnalysisProps) {
  const { t } = useWords();
  const { choices, choice_count: count } = state;
  const hasMore = choices.length < count;
  const hasChances = !!choices[0]?.chance;
  const [explained, explain] = useState(1);
  const table = useRef<HTMLTableElement>(null);
  const showAll = async () => {
    // The button disappears, so the focus moves to the first of the new choices.
    const next = choices.filter(({ place }, index) => place === index + 1).length;
    await channel.ask({ type: "rank", shows_all: true });
    requestAnimationFrame(() => table.current?.querySelectorAll("button")[next]?.focus());
  };
  return (
    <section class="paper-card ranking" tabIndex={-1} aria-label={t("The choices, best first")}>
      <table class="ranked" ref={table}>
        <thead>
          <tr>
            <th>{t("Move (tap for why)")}</th>
            {hasChances && <th>{t("Chance to win")}</th>}
            <th>{t("Average total")}</th>
            <th>{t("Cost")}</th>
          </tr>
        </thead>
        {choices.map(({ place, move, is_best, is_played, chance, total, cost, why }) => (
          <tbody key={place} data-played={is_played}>
            <tr>
              <th scope="row">
                <button
                  aria-expanded={place === explained}
                  onClick={() => explain(place === explained ? 0 : place)}
                >
                  <small>{place}</small>{" "}
                  <span>
                    {move} {is_played && <mark>{t("Played")}</mark>}
                  </span>
                </button>
              </th>
              {hasChances && <td>{chance}</td>}
              <td>{total}</td>
              <td data-best={is_best}>{cost}</td>
            </tr>
            {place === explained && (
              <tr>
                <td colSpan={3 + +hasChances} class="why">
                  {why}
                </td>
              </tr>
            )}
          </tbody>
        ))}
      </table>
      {hasMore && (
        <button class="plain" onClick={() => void showAll()}>
          {t("Show all {count} choices", { count })}
        </button>
      )}
      <small>{state.note}</small>
    </section>
  );
}

/** A link to the position, and the option of making it an exercise. */
function SharePosition({ state, channel }: AnalysisProps) {
  const { t } = useWords();
  const [isOpen, setOpen] = useState(false);
  // The exercise's link, and the position that it was made for.
  const [made, setMade] = useState({ of: "", tail: "" });
  const { tail: position, problem } = state;
  useEffect(() => {
    if (!isOpen || problem) return;
    void channel.ask({ type: "exercise" }).then((reply) => {
      if (reply?.tail) setMade({ of: position, tail: reply.tail });
    });
  }, [channel, isOpen, position, problem]);
  const quiz = isOpen && made.of === position && made.tail;
  return (
    <section class="paper-card" aria-label={t("Share")}>
      <Copyable label={t("Link to this position")} text={pageUrl() + position} rows={2} />
      {!problem && (
        <Button
          label={t("Make it an exercise")}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        />
      )}
      {quiz && (
        <>
          <Copyable label={t("Link to the exercise")} text={pageUrl() + quiz} rows={2} />
          <small>{state.exercise_note}</small>
          <div class="items">
            <a class="plain" href={pageUrl() + quiz} target="_blank" rel="noopener">
              {t("Try the link")}
            </a>
            <a
              class="plain"
              href={`../teach/#add=${quiz.split("=")[1]}`}
              target={parent === window ? undefined : "_blank"}
            >
              {t("Add it to a quiz")}
            </a>
          </div>
        </>
      )}
    </section>
  );
}
