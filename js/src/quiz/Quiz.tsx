import type { ComponentChild } from "preact";
import { useContext, useRef } from "preact/hooks";
import type { AnyChannel } from "../runtime/channel";
import { useKeptFocus, useTraits, useUntilNextMove } from "../components/hooks";
import { onTableKey } from "../components/keys";
import { Notice } from "../components/Notice";
import { translator } from "../components/translator";
import { useWords, WordsContext } from "../components/words";
import type { QuizChannel } from "./channel";
import { Exercise } from "./Exercise";
import { outcomeLabels, SIGNS } from "./outcomes";
import { Restart } from "./Restart";
import { Summary } from "./Summary";
import { QuizTools } from "./tools";
import { Writing } from "./Writing";

const MOST_DOTS = 12;

interface Props {
  channel: QuizChannel;
  banner?: ComponentChild;
  isPart?: boolean;
}

/** One exercise, or several with their progress and a summary. */
export function Quiz({ channel, banner, isPart }: Props) {
  const { _state: quiz, _words } = useTraits(channel);
  const words = translator(_words);
  const { t, language } = words;
  const { title, single, endless, place, outcomes, exercise, summary } = quiz;
  const tools = useContext(QuizTools);
  const root = useRef<HTMLDivElement>(null);
  useKeptFocus(root);
  const notice = banner || <Notice channel={channel} />;
  // While the page speaks for Python, the table needn't.
  const tableNotice = (from: AnyChannel) => !banner && <Notice channel={from} />;
  const [isRestarting, setRestarting] = useUntilNextMove<true>(quiz.revision);
  const shared = { channel, quiz, notice, isPart, onRestart: () => setRestarting(true) };
  const markLine = t(
    "Your mark is {mark} of {total}, right at the first try. You solved {solved}.",
    {
      mark: quiz.mark,
      total: outcomes.length,
      solved: quiz.solved,
    },
  );
  const first = Math.max(0, Math.min(place - MOST_DOTS / 2, outcomes.length - MOST_DOTS));
  return (
    <WordsContext.Provider value={words}>
      <div
        class="table"
        ref={root}
        lang={language}
        role="group"
        aria-label={title || t("Exercise")}
      >
        <div class="game quiz" tabIndex={-1} onKeyDown={onTableKey}>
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
                      tabIndex={-1} // The summary leads back to each, for a keyboard.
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
          {/* It stays in place from one exercise to the next, so that each is announced. */}
          <p class="task" aria-live="polite">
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
            <>
              <Restart
                endless={endless}
                onSure={() => void channel.ask({ type: "again" })}
                onCancel={() => setRestarting(null)}
              />
              {notice}
            </>
          ) : exercise ? (
            <Exercise key={place} {...{ ...shared, exercise, tableNotice }} />
          ) : (
            summary && <Summary {...{ ...shared, summary }} />
          )}
        </div>
      </div>
    </WordsContext.Provider>
  );
}

/** The felt of a quiz that hasn't arrived yet. */
export function BlankQuiz({ banner }: { banner: ComponentChild }) {
  return (
    <div class="table" lang={useWords().language}>
      <div class="game quiz">{banner}</div>
    </div>
  );
}
