import type { Session } from "../session";
import type { State } from "../state";
import { Face } from "./Face";

export function Dice({ state, session }: { state: State; session: Session }) {
  const { can_hold, thrown, revision, five_alike } = state._scene;
  return (
    <div class="dice" data-rolling={session.rolling} data-five-alike={five_alike}>
      {state.held.map((held, position) => {
        const face = state.dice[position] ?? 0;
        return (
          <button
            class="die"
            data-once
            data-face={face}
            aria-label={`Die ${position + 1}: ${face || "not rolled"}`}
            aria-pressed={held}
            aria-disabled={!can_hold}
            aria-keyshortcuts={String(position + 1)}
            onClick={() => session.toggleHold(position)}
          >
            {/* A new key restarts the tumble, even when a die lands as it lay. */}
            <Face
              key={revision}
              face={face}
              tumbling={session.advanced && thrown.includes(position)}
            />
            <span class="tag" aria-hidden="true">
              {can_hold && (held ? "Held" : <kbd>key {position + 1}</kbd>)}
            </span>
          </button>
        );
      })}
    </div>
  );
}
