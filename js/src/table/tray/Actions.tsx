import { useContext } from "preact/hooks";
import type { GameTraits } from "../../runtime/generated";
import { Throw } from "../../components/Throw";
import { useWords } from "../../components/words";
import { factsOf } from "../boards";
import { ExtrasContext } from "../extras";
import type { PanelName } from "../panels/props";
import type { Action, Session } from "../session";

interface Props {
  traits: GameTraits;
  session: Session;
  /** Real dice that have been tapped in so far, or null when none are being asked for. */
  entered: number[] | null;
  onErase: () => void;
  /** From another try at a mistake, to the review. */
  onBack: () => void;
  onPanel: (panel: PanelName) => void;
}

/** Undo, the main button, and the coach's. */
export function Actions({ traits, session, entered, onErase, onBack, onPanel }: Props) {
  const { t } = useWords();
  const { _state: state, rolls_left: left } = traits;
  const { handIn } = useContext(ExtrasContext);
  const isBots = state.mode === "bot";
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
    if (handIn && state.can_hand_in) {
      return (
        <button key="hand in" class="primary" data-once data-main onClick={handIn}>
          {t("Hand in")}
        </button>
      );
    }
    if (state.seat === null) return primary(t("Play again"), { type: "play_again" });
    if (entered) {
      const dice = traits.held.map((_, place) => entered[place] ?? 0);
      return (
        <div class="entered" aria-live="polite">
          <Throw dice={dice} label={(faces) => t("Entered: {dice}", { dice: faces })} />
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
    if (state.mode === "real_dice") return primary(t("Other dice"), { type: "other_dice" });
    if (factsOf(state.board).mustBust) return primary(t("Bust"), { type: "bust" }, !isBots);
    const detail = t("{count} left", { count: left });
    return primary(t("Roll"), { type: "roll" }, left > 0 && !isBots, detail);
  };
  const has = (name: string) => !state.switched_off.includes(name);
  const undo = () => (state.undo_reopens ? onPanel("reopen") : void session.ask({ type: "undo" }));
  const aside = () => {
    if (state.can_review) {
      return (
        <button class="plain" onClick={() => onPanel("review")}>
          {t("Review")}
        </button>
      );
    }
    // With no dice there is nothing to hint at, and the keypad needs the room.
    const isIdle = !traits.dice.length && (entered ?? state.can_redo);
    return (
      state.seat !== null &&
      has("hints") &&
      !isIdle && (
        <button
          class="plain"
          data-once
          aria-disabled={!traits.dice.length || isBots}
          aria-keyshortcuts="H"
          onClick={() => void session.ask({ type: "hint" })}
        >
          {t("Hint")}
        </button>
      )
    );
  };
  return (
    <div class="actions" data-crowded={state.can_redo}>
      {main()}
      {state.retry ? (
        <button class="plain undo" data-once onClick={onBack}>
          {t("Back")}
        </button>
      ) : (
        has("undo") && (
          <button class="plain undo" aria-disabled={!state.can_undo} onClick={undo}>
            {t("Undo")}
          </button>
        )
      )}
      {state.can_redo && (
        <button class="plain undo" onClick={() => void session.ask({ type: "redo" })}>
          {t("Redo")}
        </button>
      )}
      {aside()}
    </div>
  );
}
