/** A quiz on screen: its progress, the current exercise, and the summary at the end. */

import { createContext, type ComponentChild } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../components/controls";
import { SmallDice } from "../components/dice";
import { saveWork } from "../components/files";
import { useRedraw, useTraits, useUntilNextMove, useWords } from "../components/hooks";
import { Felt } from "../components/Felt";
import { Notice } from "../components/Panel";
import { translator, type Translator } from "../components/translator";
import type { Outcome, QuizState, SummaryLine } from "../runtime/generated";
import type { QuizChannel } from "./channel";
import { Exercise, type StageProps } from "./Exercise";
import { LEADS_ON, ONWARD } from "./onward";
import { Writing } from "./Writing";

/** On a page that several pupils share: archives this pupil's work, and starts the next's. */
export const NextPupil = createContext<(() => void) | null>(null);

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
  const { title, single, endless, place, outcomes, exercise, summary } = quiz;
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
  const markLine = t(
    "Your mark is {mark} of {total}, right at the first try. You solved {solved}.",
    marks,
  );
  const first = Math.max(0, Math.min(place - MOST_DOTS / 2, outcomes.length - MOST_DOTS));
  return (
    <Felt class="game quiz" label={title || t("Exercise")} words={words}>
      {!single && (
        <div class="quiz-head">
          <b>{title || t("Quiz")}</b>
          {exercise && (
            <span>
              {endless
                ? place + 1
                : t("{number} of {total}", { number: place + 1, total: outcomes.length })}
            </span>
          )}
          {quiz.streak > 0 && <b>{t("Streak: {count}", { count: quiz.streak })}</b>}
          <ol class="dots">
            {outcomes.slice(first, first + MOST_DOTS).map((outcome, number) => (
              <li>
                <button
                  // With a keyboard, the summary has a button for each exercise.
                  tabIndex={-1}
                  data-outcome={outcome}
                  aria-current={first + number === place ? "step" : undefined}
                  aria-label={t("Exercise {number}: {outcome}", {
                    number: first + number + 1,
                    outcome: outcomeLabels(words)[outcome],
                  })}
                  onClick={() => void channel.ask({ type: "visit", place: first + number })}
                >
                  {SIGNS[outcome]}
                </button>
              </li>
            ))}
          </ol>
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
          <Writing text={exercise?.task ?? markLine} />
        </b>
      </p>
      {isRestarting ? (
        <ConfirmRestart {...shared} onCancel={() => setRestarting(null)} />
      ) : exercise ? (
        <Exercise key={place} {...shared} exercise={exercise} />
      ) : (
        summary && <Summary {...shared} summary={summary} />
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

/** The outcome of each exercise, and a button to download the results to hand in. */
function Summary(props: StageProps & { summary: SummaryLine[] }) {
  const { channel, summary, quiz, banner, isPart, onward, onRestart } = props;
  const { outcomes, title } = quiz;
  const words = useWords();
  const { t } = words;
  const labels = outcomeLabels(words);
  const [typed, setTyped] = useState<string | null>(null);
  const pupil = typed ?? quiz.pupil;
  // On a shared device, the next pupil mustn't put their name on work that is already signed.
  const [isSigned, setSigned] = useState(!!quiz.pupil);
  const isNameFixed = useContext(NextPupil) && isSigned;
  const downloadResults = async () => {
    const reply = await channel.ask({ type: "download", pupil });
    if (!reply?.file) return;
    saveWork(pupil, title || t("Quiz"), reply.file);
    setSigned(true);
  };
  return (
    <>
      <div class="feedback">
        <ol class="rows dots">
          {summary.map(({ task, dice, answer, open }, place) => {
            const outcome = outcomes[place] ?? "open";
            return (
              <li>
                <p>
                  <Writing text={task} />{" "}
                  {dice.length > 0 && (
                    <span class="writing">
                      <SmallDice dice={dice} label={(dice) => t("Dice: {dice}", { dice })} />
                    </span>
                  )}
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
        {!isPart && !isNameFixed && (
          <label class="field">
            {t("Your name, to hand it in")}
            <input
              dir="auto"
              value={pupil}
              autocomplete="off"
              onInput={(event) => setTyped(event.currentTarget.value)}
              onChange={(event) =>
                void channel.ask({ type: "sign", pupil: event.currentTarget.value })
              }
            />
          </label>
        )}
      </div>
      {banner || <Notice channel={channel} />}
      <div class="actions">
        {onward}
        {!isPart && (
          <Button label={t("Download results")} isMain onClick={() => void downloadResults()} />
        )}
        <Button label={t("Start again")} onClick={onRestart} />
      </div>
    </>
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
      <div class="actions restart">
        <Button label={t("Cancel")} isMain onClick={onCancel} />
        <Button label={nextPupil ? t("The same person") : t("Clear them")} onClick={onConfirm} />
        {nextPupil && <Button label={t("Someone else")} onClick={nextPupil} />}
      </div>
      {banner || <Notice channel={channel} />}
    </>
  );
}
