import { useContext } from "preact/hooks";
import type { GameState } from "../../runtime/generated";
import { Throw } from "../../components/Throw";
import { useWords } from "../../components/words";
import { factsOf } from "../boards";
import { ExtrasContext } from "../extras";
import type { PanelName } from "../panels/props";
import type { Intention, Session } from "../session";

interface Props {
  state: GameState;
  session: Session;
  /** Real dice that have been tapped in so far, or null when none are being asked for. */
  entered: number[] | null;
  onErase: () => void;
  /** From another try at a mistake, to the review. */
  onBack: () => void;
  onPanel: (panel: PanelName) => void;
}

/** Undo, the main button, and the coach's. */
export function Actions({ state, session, entered, onErase, onBack, onPanel }: Props) {
  const { t } = useWords();
  const { _scene: scene, rolls_left: left } = state;
  const { handIn } = useContext(ExtrasContext);
  const isBots = scene.mode === "bot";
  const primary = (label: string, intention: Intention, enabled = true, detail = "") => (
    <button
      key={label}
      class="primary"
      data-once
      data-main
      aria-disabled={!enabled}
      aria-keyshortcuts={intention.type === "roll" ? "R" : undefined}
      onClick={() => void session.ask(intention)}
    >
      {label} {detail && <small>{detail}</small>}
    </button>
  );
  const main = () => {
    if (handIn && scene.can_hand_in) {
      return (
        <button key="hand in" class="primary" data-once data-main onClick={handIn}>
          {t("Hand in")}
        </button>
      );
    }
    if (scene.seat === null) return primary(t("Play again"), { type: "play_again" });
    if (entered) {
      const dice = state.held.map((_, place) => entered[place] ?? 0);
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
    if (scene.mode === "real_dice") return primary(t("Other dice"), { type: "other_dice" });
    if (factsOf(scene.board).mustBust) return primary(t("Bust"), { type: "bust" }, !isBots);
    const detail = t("{count} left", { count: left });
    return primary(t("Roll"), { type: "roll" }, left > 0 && !isBots, detail);
  };
  const has = (name: string) => !scene.switched_off.includes(name);
  const undo = () => (scene.undo_reopens ? onPanel("reopen") : void session.ask({ type: "undo" }));
  const aside = () => {
    if (scene.can_review) {
      return (
        <button class="plain" onClick={() => onPanel("review")}>
          {t("Review")}
        </button>
      );
    }
    // With no dice there is nothing to hint at, and the keypad needs the room.
    const isIdle = !state.dice.length && (entered ?? scene.can_redo);
    return (
      scene.seat !== null &&
      has("hints") &&
      !isIdle && (
        <button
          class="plain"
          data-once
          aria-disabled={!state.dice.length || isBots}
          aria-keyshortcuts="H"
          onClick={() => void session.ask({ type: "hint" })}
        >
          {t("Hint")}
        </button>
      )
    );
  };
  return (
    <div class="actions" data-crowded={scene.can_redo}>
      {main()}
      {scene.retry ? (
        <button class="plain undo" data-once onClick={onBack}>
          {t("Back")}
        </button>
      ) : (
        has("undo") && (
          <button class="plain undo" aria-disabled={!scene.can_undo} onClick={undo}>
            {t("Undo")}
          </button>
        )
      )}
      {scene.can_redo && (
        <button class="plain undo" onClick={() => void session.ask({ type: "redo" })}>
          {t("Redo")}
        </button>
      )}
      {aside()}
    </div>
  );
}
