import type { ComponentChild } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { boardOf, factsOf } from "../table/boards";
import { Session } from "../table/session";
import { Dice } from "../table/tray/Dice";
import type { TaskState } from "../runtime/generated";
import type { AnyChannel } from "../runtime/channel";
import { useTraits } from "../components/hooks";
import { useWords } from "../components/words";
import type { QuizChannel } from "./channel";
import { taskModel } from "./taskModel";

interface Props {
  channel: QuizChannel;
  task: TaskState;
  /** Draws word of a refusal or a wait, which here come from the table. */
  notice: (from: AnyChannel) => ComponentChild;
}

/** Dice, and as much of the board as one turn needs. */
export function Task({ channel, task, notice }: Props) {
  const { t, list } = useWords();
  const [session] = useState(() => new Session(taskModel(channel.model, task)));
  useLayoutEffect(() => () => session.close(), [session]);
  const traits = useTraits(session);
  const { board, lying, mode } = traits._state;
  const { View: Board } = boardOf(board);
  const canRoll = traits.rolls_left > 0 && mode === "play";
  const type = factsOf(board).mustBust ? "bust" : canRoll ? "roll" : null;
  return (
    <>
      <Dice traits={traits} session={session} />
      <p class="unseen" aria-live="polite">
        {lying.length > 0 && t("Dice: {dice}.", { dice: list(lying) })}
      </p>
      {type && !task.settled && (
        <div class="actions">
          <button
            class="primary"
            data-once
            data-main
            aria-keyshortcuts={type === "roll" ? "R" : undefined}
            onClick={() => void session.ask({ type })}
          >
            {type === "bust" ? t("Bust") : t("Roll")}{" "}
            {type === "roll" && <small>{t("{count} left", { count: traits.rolls_left })}</small>}
          </button>
        </div>
      )}
      {notice(session)}
      {task.focus && (
        <div class="focus" inert={task.settled}>
          <Board {...{ traits, session, board }} focus={task.focus} onPanel={() => undefined} />
        </div>
      )}
    </>
  );
}
