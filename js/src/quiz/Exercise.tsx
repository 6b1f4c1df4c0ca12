/** One exercise: its controls or its table, Python's feedback, and the buttons. */

import type { ComponentChild } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Chart, Figures } from "../components/charts";
import { Button } from "../components/controls";
import { useTraits, useWords } from "../components/hooks";
import { Notice } from "../components/Panel";
import type {
  ExerciseState,
  Given,
  QuizState,
  SimulationState,
  TaskState,
} from "../runtime/generated";
import { Board, factsOf } from "../table/Board";
import { Confetti } from "../table/Confetti";
import { Session } from "../table/session";
import { Dice } from "../table/Tray";
import { Answer, blankAnswer } from "./Answer";
import { taskModel, type QuizChannel } from "./channel";
import { CodeReport } from "./CodeReport";
import { Writing } from "./Writing";

/** What a quiz passes to its exercise or its summary. */
export interface StageProps {
  channel: QuizChannel;
  quiz: QuizState;
  /** Says how Python is doing, in place of any channel's notice. */
  banner?: ComponentChild;
  isPart?: boolean;
  /** In a lesson, the button that leads to its next part. */
  onward?: ComponentChild;
  onRestart: () => void;
}

export function Exercise(props: StageProps & { exercise: ExerciseState }) {
  const { channel, quiz, exercise, banner, isPart, onward, onRestart } = props;
  const { t } = useWords();
  const { open, attempts, reason, hint, request, simulation, table, code, notes } = exercise;
  const outcome = quiz.outcomes[quiz.place];
  // The answer being edited. Checking it changes `attempts`, and Python's copy then shows.
  const [draft, setDraft] = useState<{ attempts: number; given: Given } | null>(null);
  const given =
    open && draft?.attempts === attempts ? draft.given : (exercise.answer ?? blankAnswer(exercise));
  const check = () => open && void channel.ask({ type: "answer", answer: given });
  const button = (label: string, type: "show" | "retry" | "next" | "finish", isMain = false) => {
    const onClick = () => {
      setDraft(null);
      void channel.ask({ type });
    };
    return <Button key={label} isPrimary={isMain} {...{ label, isMain, onClick }} />;
  };
  const ahead = quiz.outcomes.slice(quiz.place + 1);
  const isLast = !quiz.endless && !ahead.some((one) => one === "open" || one === "wrong");
  const isSolved = outcome === "first" || outcome === "later";
  const verdict = open ? t("Not quite.") : outcome === "shown" ? t("The answer:") : t("Right!");
  return (
    <>
      <Notes notes={notes} />
      {table ? (
        <Task channel={channel} task={table} showsNotice={!banner} isSolved={isSolved} />
      ) : (
        <Answer
          exercise={exercise}
          given={given}
          onChange={(changed) => open && setDraft({ attempts, given: changed })}
          onEnter={check}
        />
      )}
      <div role="status">
        {request && <p class="feedback">{request}</p>}
        {!request && reason && (!table || table.settled) && (
          <div key={attempts} class="feedback" data-outcome={outcome}>
            <p>
              <b>{verdict}</b> <Writing text={reason} />
            </p>
            {open && hint && <p>{t("Hint: {hint}", { hint })}</p>}
          </div>
        )}
      </div>
      {code && <CodeReport {...code} />}
      {simulation && <Simulation {...simulation} />}
      {banner || <Notice channel={channel} />}
      <div class="actions">
        {open && table?.settled && button(t("Try again"), "retry", true)}
        {open && !table && !code && (
          <Button key="check" label={t("Check")} isPrimary isMain onClick={check} />
        )}
        {open && attempts > 0 && !code && button(t("Show me"), "show")}
        {quiz.single && !open && onward}
        {quiz.single
          ? !open && !code && <Button key="again" label={t("Start again")} onClick={onRestart} />
          : button(open ? t("Skip") : isLast ? t("See results") : t("Next"), "next", !open)}
        {quiz.single && !isPart && attempts > 0 && button(t("Hand in"), "finish")}
        {quiz.endless && button(t("Finish"), "finish")}
      </div>
    </>
  );
}

export function Notes({ notes = [] }: Pick<ExerciseState, "notes">) {
  if (!notes.length) return null;
  return (
    <div class="rule-notes">
      {notes.map((note) => (
        <p dir="auto">{note}</p>
      ))}
    </div>
  );
}

interface TaskProps {
  channel: QuizChannel;
  task: TaskState;
  /** Whether to show the errors of the table's own channel. */
  showsNotice: boolean;
  isSolved: boolean;
}

/** An exercise that is answered by playing: the dice, and the part of the board that it needs. */
export function Task({ channel, task, showsNotice, isSolved }: TaskProps) {
  const { t, list } = useWords();
  const [session] = useState(() => new Session(taskModel(channel.model, task)));
  useLayoutEffect(() => () => session.close(), [session]);
  const traits = useTraits(session);
  const { board, lying, mode, five_alike, thrown } = traits._state;
  const isYahtzee = isSolved && five_alike && thrown.length > 0;

  const canRoll = traits.rolls_left > 0 && mode === "play";
  const type = factsOf(board).mustBust ? "bust" : canRoll ? "roll" : null;
  return (
    <>
      <Dice traits={traits} session={session} />
      {isYahtzee && <p class="cheer">{traits._labels.cheer}</p>}
      {isYahtzee && session.advanced && <Confetti />}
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
      {showsNotice && <Notice channel={session} />}
      {task.focus && (
        <div class="focus" inert={task.settled}>
          <Board {...{ traits, session, board }} focus={task.focus} onPanel={() => undefined} />
        </div>
      )}
    </>
  );
}

const FRAME_MS = 45;

/** Plays back Python's simulation as a growing chart, beside the exact chance. */
function Simulation({ exact, tries, shares }: SimulationState) {
  const { t, plural, decimal, grouped } = useWords();
  const isMotionReduced = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const [steps, setSteps] = useState(isMotionReduced ? shares.length : 1);
  useEffect(() => {
    const timer = steps < shares.length ? setTimeout(() => setSteps(steps + 1), FRAME_MS) : 0;
    return () => clearTimeout(timer);
  }, [steps, shares.length]);
  const done = (tries * steps) / shares.length;
  const percent = (value: number) => t("{percent}%", { percent: decimal(value) });
  return (
    <div class="feedback">
      <Figures
        figures={[
          [percent(exact), t("exact")],
          [
            percent(shares[steps - 1] ?? 0),
            plural("in {tries} try", "in {tries} tries", done, { tries: grouped(done) }),
          ],
        ]}
      />
      <Chart
        label={t("With more tries, the results get closer to the exact odds")}
        values={shares.slice(0, steps)}
        count={shares.length}
        low={Math.max(Math.min(exact - 3, ...shares), 0)}
        high={Math.min(Math.max(exact + 3, ...shares), 100)}
        level={exact}
        unit="%"
      />
    </div>
  );
}
