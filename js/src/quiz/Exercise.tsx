import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import type { ExerciseState, Given, QuizState } from "../runtime/generated";
import type { AnyChannel } from "../runtime/channel";
import { useWords } from "../components/words";
import { Answer } from "./Answer";
import type { QuizChannel } from "./channel";
import { Simulation } from "./Simulation";
import { Task } from "./Task";
import { Writing } from "./Writing";

interface Props {
  channel: QuizChannel;
  quiz: QuizState;
  exercise: ExerciseState;
  notice: ComponentChild;
  tableNotice: (from: AnyChannel) => ComponentChild;
  isPart?: boolean;
  onRestart: () => void;
}

/** Something to do, and what Python makes of the answer. */
export function Exercise(props: Props) {
  const { channel, quiz, exercise, notice, tableNotice, isPart, onRestart } = props;
  const { t } = useWords();
  const { open, attempts, reason, hint, request, simulation, table } = exercise;
  const outcome = quiz.outcomes[quiz.place];
  // The learner's changes lapse when an answer is checked, and that answer stands in their place.
  const [draft, setDraft] = useState<{ attempts: number; given: Given } | null>(null);
  const given =
    open && draft?.attempts === attempts ? draft.given : (exercise.answer ?? blank(exercise));
  const check = () => open && void channel.ask({ type: "answer", answer: given });
  const button = (
    label: string,
    type: "show" | "retry" | "next" | "finish" | "again",
    main = false,
  ) => (
    <button
      key={label}
      class={main ? "primary" : "plain"}
      data-once
      data-main={main ? "" : undefined}
      onClick={() => {
        setDraft(null);
        if (type === "again") onRestart();
        else void channel.ask({ type });
      }}
    >
      {label}
    </button>
  );
  const ahead = quiz.outcomes.slice(quiz.place + 1);
  const isLast = !quiz.endless && !ahead.some((one) => one === "open" || one === "wrong");
  const verdict = open ? t("Not quite.") : outcome === "shown" ? t("The answer:") : t("Right!");
  return (
    <>
      {table ? (
        <Task channel={channel} task={table} notice={tableNotice} />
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
      {simulation && <Simulation {...simulation} />}
      {notice}
      <div class="actions">
        {open && table?.settled && button(t("Try again"), "retry", true)}
        {open && !table && (
          <button key="check" class="primary" data-once data-main onClick={check}>
            {t("Check")}
          </button>
        )}
        {open && attempts > 0 && button(t("Show me"), "show")}
        {quiz.single
          ? !open && button(t("Start again"), "again")
          : button(open ? t("Skip") : isLast ? t("See results") : t("Next"), "next", !open)}
        {quiz.single && !isPart && attempts > 0 && button(t("Hand in"), "finish")}
        {quiz.endless && button(t("Finish"), "finish")}
      </div>
    </>
  );
}

function blank({ input, dice }: ExerciseState): Given {
  if (["number", "typed", "percent", "box"].includes(input)) return null;
  return input === "faces" ? dice : [];
}
