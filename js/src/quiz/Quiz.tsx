import type { ComponentChild } from "preact";
import { useRef } from "preact/hooks";
import { Notice } from "../components/Notice";
import { useKeptFocus, useSource } from "../hooks";
import { onTableKey } from "../keys";
import { Exercise } from "./Exercise";
import { OUTCOMES, type Desk } from "./state";
import { Summary } from "./Summary";

const MOST_DOTS = 12;

/** One exercise, or several with their progress and a summary. */
export function Quiz({ desk, banner }: { desk: Desk; banner?: ComponentChild }) {
  const { quiz } = useSource(desk)._scene;
  const { title, single, endless, place, outcomes, exercise, summary } = quiz;
  const root = useRef<HTMLDivElement>(null);
  useKeptFocus(root);
  const notice = banner || <Notice channel={desk} />;
  const first = Math.max(0, Math.min(place - MOST_DOTS / 2, outcomes.length - MOST_DOTS));
  return (
    <div class="table" ref={root} role="group" aria-label={title || "Exercise"}>
      <div class="game quiz" tabIndex={-1} onKeyDown={onTableKey}>
        {!single && (
          <div class="quiz-head">
            <b>{title || "Quiz"}</b>
            {exercise && <span>{endless ? place + 1 : `${place + 1} of ${outcomes.length}`}</span>}
            <ol class="dots" aria-hidden="true">
              {outcomes.slice(first, first + MOST_DOTS).map((outcome, number) => (
                <li data-outcome={outcome} data-current={first + number === place}>
                  {OUTCOMES[outcome].sign}
                </li>
              ))}
            </ol>
          </div>
        )}
        {/* It stays in place from one exercise to the next, so that each is announced. */}
        <p class="task" aria-live="polite">
          {exercise?.text && <span>{exercise.text} </span>}
          {exercise ? <b>{exercise.task}</b> : <b>{scoreLine(outcomes)}</b>}
        </p>
        {exercise && <Exercise key={place} {...{ desk, quiz, exercise, notice }} />}
        {summary && <Summary {...{ desk, summary, outcomes, notice }} />}
      </div>
    </div>
  );
}

function scoreLine(outcomes: string[]): string {
  const count = (wanted: string) => outcomes.filter((outcome) => outcome === wanted).length;
  const right = count("first") + count("later");
  return `You solved ${right} of ${outcomes.length}, and ${count("first")} at the first try.`;
}
