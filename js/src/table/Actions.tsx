/** The tray's buttons: during play, after retrying a mistake, and in a replay. */

import { useContext, useRef } from "preact/hooks";
import { Button, guarded } from "../components/controls";
import { SmallDice } from "../components/dice";
import { useWords } from "../components/hooks";
import type { RetryState } from "../runtime/generated";
import { factsOf } from "./Board";
import { ExtrasContext, type GameProps, type PanelName, type Part } from "./context";
import type { Action } from "./session";

interface ActionsProps extends GameProps {
  /** The real dice entered so far, or null if the keypad isn't shown. */
  entered: number[] | null;
  part?: Part;
  onErase: () => void;
  /** Returns to the review, while the player is retrying a mistake. */
  onBack: () => void;
  onPanel: (panel: PanelName) => void;
}

/** The main button (usually Roll), Undo, and Hint or Review. */
export function Actions(props: ActionsProps) {
  const { traits, session, entered, part, onErase, onBack, onPanel } = props;
  const { t } = useWords();
  const { _state: state, rolls_left: left } = traits;
  const { handIn, beforeStart } = useContext(ExtrasContext);
  const isBotsTurn = state.mode === "bot";
  const isUnbegun = state.seating === "open" && !state.can_redo && !entered;
  const primary = (label: string, action: Action, enabled = true, detail = "") => (
    <button
      key={label}
      class="primary"
      data-once
      data-main
      aria-disabled={!enabled}
      aria-keyshortcuts={action.type === "roll" ? "R" : undefined}
      onClick={() => void session.ask(action)}
    >
      {label} {detail && <small>{detail}</small>}
    </button>
  );
  const main = () => {
    if (handIn && state.can_hand_in) return handIn;
    if (state.seat === null) return primary(t("Play again"), { type: "new_game" });
    if (entered) {
      const dice = traits.held.map((_, place) => entered[place] ?? 0);
      return (
        <div class="entered" aria-live="polite">
          <SmallDice dice={dice} label={(faces) => t("Entered: {dice}", { dice: faces })} />
          <button
            aria-label={t("Erase the last die")}
            aria-keyshortcuts="Backspace"
            aria-disabled={!entered.length}
            onClick={onErase}
          >
            ⌫
          </button>
        </div>
      );
    }
    const { mustBust } = factsOf(state.board);
    const needsBoard = state.mode === "real_dice" || (!left && !mustBust && !isBotsTurn);
    if (needsBoard && part?.show === "dice" && part.isAlone) {
      return (
        <button key="part" class="primary" data-once data-main onClick={part.toggle}>
          {part.label}
        </button>
      );
    }
    if (state.mode === "real_dice") return primary(t("Other dice"), { type: "other_dice" });
    if (mustBust) return primary(t("Bust"), { type: "bust" }, !isBotsTurn);
    const detail = t("{count} left", { count: left });
    return primary(t("Roll"), { type: "roll" }, left > 0 && !isBotsTurn, detail);
  };
  const coachButton = () => {
    if (state.can_review) {
      return (
        <button class="plain" onClick={() => onPanel("review")}>
          {t("Review")}
        </button>
      );
    }
    // With no dice there is nothing to hint at, so Hint gives its space to the keypad's entry or to
    // Redo.
    const isHintHidden = !traits.dice.length && (entered ?? state.can_redo);
    return (
      state.seat !== null &&
      !state.switched_off.includes("hints") &&
      !isHintHidden && (
        <Button
          label={t("Hint")}
          aria-disabled={!traits.dice.length || isBotsTurn}
          aria-keyshortcuts="H"
          onClick={() => void session.ask({ type: "hint" })}
        />
      )
    );
  };
  return (
    <div class="actions" data-crowded={state.can_redo}>
      {main()}
      {state.retry && <Button label={t("Back")} class="plain undo" onClick={onBack} />}
      {isUnbegun && beforeStart ? (
        beforeStart({ traits, session })
      ) : (
        <>
          <UndoAndRedo {...{ traits, session, onPanel }} />
          {coachButton()}
        </>
      )}
    </div>
  );
}

export function UndoAndRedo({
  traits,
  session,
  onPanel,
}: GameProps & Pick<ActionsProps, "onPanel">) {
  const { t } = useWords();
  const { _state: state } = traits;
  const undo = () => (state.undo_reopens ? onPanel("reopen") : void session.ask({ type: "undo" }));
  return (
    <>
      {!state.retry && !state.switched_off.includes("undo") && (
        <button class="plain undo" aria-disabled={!state.can_undo} onClick={undo}>
          {t("Undo")}
        </button>
      )}
      {state.can_redo && (
        <button class="plain undo" onClick={() => void session.ask({ type: "redo" })}>
          {t("Redo")}
        </button>
      )}
    </>
  );
}

/** The buttons once the coach has judged the retry of a mistake. */
export function RetryActions(props: GameProps & { retry: RetryState; onBack: () => void }) {
  const { traits, session, retry, onBack } = props;
  const { at } = retry;
  const { t } = useWords();
  return (
    <div class="actions">
      <Button label={t("Review")} isPrimary isMain onClick={onBack} />
      <button class="plain undo" onClick={() => void session.ask({ type: "try_again", at })}>
        {t("Again")}
      </button>
      <Button
        label={t("Play on")}
        aria-label={t("Play on from here")}
        onClick={() => void session.ask({ type: "play_from", at: traits._state.game_length })}
      />
    </div>
  );
}

/** A slider and buttons that step through a game's moves. */
export function Replay({ traits, session }: GameProps) {
  const { t } = useWords();
  const { move_count: at, game_length: length, seat } = traits._state;
  // The slider moves faster than Python answers, so only the latest position is sent next.
  const wanted = useRef<number | null>(null);
  const seek = async (to: number) => {
    const isSeeking = wanted.current !== null;
    wanted.current = Math.max(0, Math.min(to, length));
    if (isSeeking) return;
    for (let sent = -1; sent !== wanted.current;) {
      sent = wanted.current;
      await session.ask({ type: "step", to: sent });
    }
    wanted.current = null;
  };
  const step = (by: number) => () => void seek((wanted.current ?? at) + by);
  return (
    <>
      <input
        class="scrubber"
        type="range"
        aria-label={t("Move")}
        aria-valuetext={t("Move {number} of {length}", { number: at, length })}
        max={length}
        value={wanted.current ?? at}
        onInput={({ currentTarget }) => void seek(currentTarget.valueAsNumber)}
      />
      <div class="actions">
        <button class="primary" data-main aria-disabled={at === length} onClick={step(1)}>
          {t("Next")}
        </button>
        <button class="plain undo" aria-disabled={!at} onClick={step(-1)}>
          {t("Back")}
        </button>
        <Button
          label={t("Play on")}
          aria-label={t("Play on from here")}
          {...guarded(seat !== null, () => void session.ask({ type: "play_from", at }))}
        />
      </div>
    </>
  );
}
