import { useLayoutEffect, useRef } from "preact/hooks";
import { useKeptFocus, useRedraw, useSource, useTraits } from "../components/hooks";
import { onTableKey } from "../components/keys";
import { Notice } from "../components/Notice";
import { useWords } from "../components/words";
import { pageUrl, readAddress } from "../pages/address";
import { Loading } from "../pages/Loading";
import type { BoardChannel, BoardPage } from "./boardPage";
import { Choices } from "./Choices";
import { DiceSetter } from "./DiceSetter";
import { Passing } from "./Passing";
import { SheetSetter } from "./SheetSetter";

/** A position to set, beside every choice in it. */
export function Analysis({ page }: { page: BoardPage }) {
  const { t, language } = useWords();
  const { channel, problem } = useSource(page);
  const { worker, isFromGame } = page;
  const redraw = useRedraw();
  useLayoutEffect(() => worker.subscribe(redraw), [worker]);
  const felt = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A frame in someone else's page mustn't take the keys as it loads.
    if (isFromGame || parent === window) felt.current?.focus({ preventScroll: true });
  }, [isFromGame]);
  // A list's own keys choose its points.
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
            <button class="plain" data-once onClick={() => history.back()}>
              {t("Back to the game")}
            </button>
          ) : (
            !readAddress().isEmbedded && (
              <a class="plain" href={pageUrl()}>
                {t("Play a game")}
              </a>
            )
          )}
        </div>
        {problem && (
          <div class="notice failed" role="alert">
            <span>{problem}</span>
            <button class="plain" onClick={() => page.set({ problem: "" })}>
              {t("Close")}
            </button>
          </div>
        )}
        {!worker.isReady && <Loading worker={worker} hasEarlyTap={false} />}
        {channel && <Board channel={channel} />}
      </div>
    </div>
  );
}

function Board({ channel }: { channel: BoardChannel }) {
  const { t } = useWords();
  const { _state: state } = useTraits(channel);
  const root = useRef<HTMLDivElement>(null);
  useKeptFocus(root);
  const parts = { state, channel };
  const goToChoices = () => {
    const choices = root.current?.querySelector<HTMLElement>(".ranking");
    choices?.scrollIntoView();
    choices?.focus({ preventScroll: true });
  };
  const onRetry = state.can_retry
    ? () => void channel.ask({ type: "rank", shows_all: false })
    : undefined;
  return (
    <div class="halves" ref={root}>
      <div>
        <DiceSetter {...parts} />
        <div class="upshot">
          <p role="status">{state.verdict}</p>
          {state.verdict && (
            <button class="plain" onClick={goToChoices}>
              {t("Why?")}
            </button>
          )}
          <Notice
            channel={{ waiting: false, error: channel.error }}
            fault={state.problem}
            onRetry={onRetry}
          />
        </div>
        <SheetSetter {...parts} />
      </div>
      <div>
        {state.choices.length > 0 && <Choices {...parts} />}
        <Passing {...parts} />
      </div>
    </div>
  );
}
