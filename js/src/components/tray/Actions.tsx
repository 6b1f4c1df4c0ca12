import type { Session } from "../../session";
import type { Intention, State } from "../../state";
import { Throw } from "../Throw";

interface Props {
  state: State;
  session: Session;
  /** Real dice that have been tapped in so far, or null when none are being asked for. */
  entered: number[] | null;
  onErase: () => void;
  onReview: () => void;
}

/** Undo, the main button, and the coach's. */
export function Actions({ state, session, entered, onErase, onReview }: Props) {
  const { _scene: scene, rolls_left: left } = state;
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
    if (scene.seat === null) return primary("Play again", { type: "play_again" });
    if (entered) {
      const dice = state.held.map((_, place) => entered[place] ?? 0);
      return (
        <div class="entered" aria-live="polite">
          <Throw dice={dice} label="Entered: " />
        </div>
      );
    }
    if (scene.mode === "real_dice") return primary("Other dice", { type: "undo" });
    if (scene.mat?.must_bust) return primary("Bust", { type: "bust" }, !isBots);
    return primary("Roll", { type: "roll" }, left > 0 && !isBots, `${left} left`);
  };
  return (
    <div class="actions">
      {main()}
      <button
        class="plain undo"
        aria-disabled={!scene.can_undo && !entered?.length}
        aria-keyshortcuts={entered?.length ? "Backspace" : undefined}
        onClick={entered?.length ? onErase : () => void session.ask({ type: "undo" })}
      >
        Undo
      </button>
      {scene.can_review ? (
        <button class="plain" onClick={onReview}>
          Review
        </button>
      ) : (
        scene.seat !== null && (
          <button
            class="plain"
            data-once
            aria-disabled={!state.dice.length || isBots}
            aria-keyshortcuts="H"
            onClick={() => void session.ask({ type: "hint" })}
          >
            Hint
          </button>
        )
      )}
    </div>
  );
}
