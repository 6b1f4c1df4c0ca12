/** A quiz on screen: its progress, the current exercise, and the summary at the end. */

import { createContext, type ComponentChild } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../components/controls";
import { useRedraw, useTraits, useUntilNextMove, useWords } from "../components/hooks";
import { Felt } from "../components/Felt";
import { Notice } from "../components/Panel";
import { translator, type Translator } from "../components/translator";
import type { Outcome, QuizState, SummaryLine } from "../runtime/generated";
import type { QuizChannel } from "./channel";
import { Exercise, type StageProps } from "./Exercise";
import { HandOver, NextPupil } from "./HandOver";
import { LEADS_ON, ONWARD } from "./onward";
import { HandedIn, TestQuestion, TestSummary } from "./Test";
import { Asked, Writing } from "./Writing";

/** Extra controls under a quiz's heading. The page provides them, to keep the widget small. */
export const QuizTools = createContext<
  ((channel: QuizChannel, quiz: QuizState) => ComponentChild) | null
>(null);

export const SIGNS: Record<Outcome, string> = {
  first: "✓",
  later: "✓",
  shown: "✕",
  wrong: "✕",
  open: "",
};

export const outcomeLabels = ({ t }: Translator): Record<Outcome, string> => ({
  first: t("right first time"),
  later: t("right in the end"),
  shown: t("answer shown"),
  wrong: t("not solved"),
  open: t("not tried"),
});

const MOST_DOTS = 12;

interface QuizProps {
  channel: QuizChannel;
  /** Shown in place of the quiz's notice. */
  banner?: ComponentChild;
  /** The quiz is one step of a page that hands in all its work at once. */
  isPart?: boolean;
}

export function Quiz({ channel, banner, isPart }: QuizProps) {
  const { _state: quiz, _words } = useTraits(channel);
  const words = translator(_words);
  const { t } = words;
  const { title, single, endless, place, outcomes, exercise, summary, test } = quiz;
  useEffect(() => {
    if (quiz.order_is_new) void channel.ask({ type: "keep_order" });
  }, [channel, quiz.order_is_new, quiz.revision]);
  const tools = useContext(QuizTools);
  const [isRestarting, setRestarting] = useUntilNextMove<true>(quiz.revision);
  const task = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(useRedraw(), []); // The first drawing doesn't know what is around it.
  const around = (task.current?.getRootNode() as ShadowRoot | undefined)?.host;
  const goOn = () => around?.dispatchEvent(new Event(ONWARD, { bubbles: true }));
  const onward = around?.closest(`[${LEADS_ON}]`) && (
    <Button key="onward" label={t("Next")} isPrimary isMain onClick={goOn} />
  );
  const shared = { channel, quiz, banner, isPart, onward, onRestart: () => setRestarting(true) };
  const marks = { mark: quiz.mark, total: outcomes.length, solved: quiz.solved };
  const headline = () => {
    if (!summary) return t("Getting your questions ready…");
    if (test && !test.handed_in) return t("Look over your answers, and then hand in.");
    if (test && isPart) return t("The test is over, and your answers are final.");
    if (test) return t("One more step: give your teacher the file or the code.");
    return t("Your mark is {mark} of {total}, right at the first try. You solved {solved}.", marks);
  };
  const dot = (at: number, outcome: Outcome) => {
    const isAnswered = test?.answered[at];
    const progress = isAnswered ? t("answered") : t("no answer yet");
    const facts = { number: at + 1, outcome: test ? progress : outcomeLabels(words)[outcome] };
    return (
      <li>
        <button
          // With a keyboard, the summary has a button for each exercise.
          tabIndex={-1}
          data-outcome={isAnswered ? "answered" : outcome}
          aria-current={at === place ? "step" : undefined}
          aria-label={
            test
              ? t("Question {number}: {outcome}", facts)
              : t("Exercise {number}: {outcome}", facts)
          }
          onClick={() => void channel.ask({ type: "visit", place: at })}
        >
          {test ? at + 1 : SIGNS[outcome]}
        </button>
      </li>
    );
  };
  const [Question, End] = test ? [TestQuestion, TestSummary] : [Exercise, Summary];
  const first = Math.max(0, Math.min(place - MOST_DOTS / 2, outcomes.length - MOST_DOTS));
  return (
    <Felt class="game quiz" label={title || t("Exercise")} words={words}>
      {!single && (
        <div class="quiz-head">
          <b>{title || (test ? t("Test") : t("Quiz"))}</b>
          {exercise && (
            <span>
              {endless
                ? place + 1
                : t("{number} of {total}", { number: place + 1, total: outcomes.length })}
            </span>
          )}
          {quiz.streak > 0 && <b>{t("Streak: {count}", { count: quiz.streak })}</b>}
          {!test?.handed_in && (exercise ?? summary) && (
            <ol class="dots">
              {outcomes.slice(first, first + MOST_DOTS).map((one, n) => dot(first + n, one))}
            </ol>
          )}
          {test && exercise && place === 0 && (
            <p>{t("This is a test. You can change your answers until you hand in.")}</p>
          )}
        </div>
      )}
      {tools?.(channel, quiz)}
      {/* This element persists between exercises, so that screen readers announce each task. */}
      <p class="task" ref={task} aria-live="polite">
        {exercise?.text && (
          <span>
            <Writing text={exercise.text} />{" "}
          </span>
        )}
        <b>
          <Writing text={exercise?.task ?? headline()} />
        </b>
      </p>
      {isRestarting ? (
        <ConfirmRestart {...shared} onCancel={() => setRestarting(null)} />
      ) : exercise ? (
        <Question key={place} {...shared} exercise={exercise} />
      ) : test?.handed_in ? (
        <HandedIn {...shared} />
      ) : summary ? (
        <End {...shared} summary={summary} />
      ) : (
        banner
      )}
    </Felt>
  );
}

/** The placeholder for a quiz that Python hasn't opened yet. */
export function BlankQuiz({ banner }: { banner: ComponentChild }) {
  return (
    <div class="table" lang={useWords().language}>
      <div class="game quiz">{banner}</div>
    </div>
  );
}

/** The outcome of each exercise, and the ways to hand them in. */
function Summary(props: StageProps & { summary: SummaryLine[] }) {
  const { channel, summary, quiz, onRestart } = props;
  const words = useWords();
  const { t } = words;
  const labels = outcomeLabels(words);
  return (
    <HandOver {...props} restart={<Button label={t("Start again")} onClick={onRestart} />}>
      <ol class="rows dots">
        {summary.map(({ answer, open, ...asked }, place) => {
          const outcome = quiz.outcomes[place] ?? "open";
          return (
            <li>
              <p>
                <Asked {...asked} />
                {answer && (
                  <b class="answer">
                    {t("The answer:")} <Writing text={answer} />
                  </b>
                )}{" "}
                <small>{labels[outcome]}</small>
              </p>
              {open && (
                <Button
                  label={t("Go back")}
                  aria-label={t("Go back to exercise {number}", { number: place + 1 })}
                  onClick={() => void channel.ask({ type: "visit", place })}
                />
              )}
              <i data-outcome={outcome} aria-hidden="true">
                {SIGNS[outcome]}
              </i>
            </li>
          );
        })}
      </ol>
    </HandOver>
  );
}

/** Asks before clearing the answers. On a shared device, it asks who is starting. */
function ConfirmRestart(props: StageProps & { onCancel: () => void }) {
  const { channel, quiz, banner, onCancel } = props;
  const { t } = useWords();
  const nextPupil = useContext(NextPupil);
  const onConfirm = () => void channel.ask({ type: "again" });
  return (
    <>
      <p class="feedback" role="alert">
        {nextPupil ? t("Who is starting again?") : t("Clear your answers and start again?")}{" "}
        {/* Endless puzzles restart with new puzzles and a new mark. */}
        {!quiz.endless &&
          (nextPupil
            ? t("The same person keeps the mark for their first answers.")
            : t("Your first answers still give your mark."))}
      </p>
      <div class="actions wraps">
        <Button label={t("Cancel")} isMain onClick={onCancel} />
        <Button label={nextPupil ? t("The same person") : t("Clear them")} onClick={onConfirm} />
        {nextPupil && <Button label={t("Someone else")} onClick={nextPupil} />}
      </div>
      {banner || <Notice channel={channel} />}
    </>
  );
}
