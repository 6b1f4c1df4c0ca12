/** A quiz that is a test: a question with no feedback, the answers to look over, and the end. */

import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { Button, Checkbox } from "../components/controls";
import { useUntilNextMove, useWords } from "../components/hooks";
import { Notice } from "../components/Panel";
import type { ExerciseState, Given, SummaryLine } from "../runtime/generated";
import { Answer, blankAnswer } from "./Answer";
import { Notes, Task, type StageProps } from "./Exercise";
import { HandOver, NextPupil, useName } from "./HandOver";
import { Asked, Writing } from "./Writing";

/** Half a number, such as "1/", is pointed out only after this long without a key. */
const TYPING_PAUSE_MS = 1500;

export function TestQuestion(props: StageProps & { exercise: ExerciseState }) {
  const { channel, quiz, exercise, banner } = props;
  const { t } = useWords();
  const { place, outcomes, revision } = quiz;
  const { input, table, request } = exercise;
  // Python's copy lags behind the keys, and may have tidied the text.
  const [edited, setEdited] = useUntilNextMove<{ given: Given }>(revision);
  const [isTyping, setTyping] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setTyping(false), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [edited]);
  const given = edited ? edited.given : exercise.answer;
  const isEmpty = Array.isArray(given) && !given.length;
  // Only here is picking nothing an answer, which must differ from not answering.
  const none = input === "holds" ? t("Keep no dice") : input === "cards" && t("No card");
  const change = (changed: Given) => {
    const isCleared = !none && Array.isArray(changed) && !changed.length;
    const answer = isCleared ? null : changed;
    setEdited({ given: answer });
    setTyping(true);
    void channel.ask({ type: "draft", place, answer });
  };
  const goOn = () => void channel.ask({ type: "next" });
  return (
    <>
      <Notes notes={exercise.notes} />
      {table ? (
        <Task channel={channel} task={table} showsNotice={!banner} isSolved={false} />
      ) : (
        <Answer
          exercise={exercise}
          given={given ?? blankAnswer(exercise)}
          onChange={change}
          onEnter={goOn}
        />
      )}
      {none && (
        <Checkbox label={none} value={isEmpty} onChange={(isOn) => change(isOn ? [] : null)} />
      )}
      <div role="status">
        {request && !isTyping && <p class="feedback">{request}</p>}
        {table?.settled && (
          <p class="feedback own-move">
            {t("This move is your answer.")}
            <Button
              label={t("Change my move")}
              onClick={() => void channel.ask({ type: "retry" })}
            />
          </p>
        )}
      </div>
      {banner || <Notice channel={channel} />}
      <div class="actions">
        {place > 0 && (
          <Button
            key="back"
            label={t("Previous")}
            onClick={() => void channel.ask({ type: "visit", place: place - 1 })}
          />
        )}
        <Button
          key="next"
          label={place + 1 < outcomes.length ? t("Next") : t("See my answers")}
          isPrimary={!table || table.settled}
          isMain
          onClick={goOn}
        />
      </div>
    </>
  );
}

/** The pupil's answers, and the way to hand them in. */
export function TestSummary(props: StageProps & { summary: SummaryLine[] }) {
  const { channel, quiz, summary, banner, isPart } = props;
  const { t, plural } = useWords();
  const { pupil, field } = useName(props);
  const [isAsking, setAsking] = useUntilNextMove<true>(quiz.revision);
  const gaps = summary.filter(({ open }) => open).length;
  // The question, or a refusal, would push the buttons off a phone's screen.
  const actions = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isAsking) actions.current?.scrollIntoView({ block: "nearest" });
  }, [isAsking, channel.error]);
  const handIn = () => void channel.ask({ type: "hand_in", pupil: isPart ? null : pupil });
  return (
    <>
      <div class="feedback">
        <ol class="rows">
          {summary.map((line, place) => (
            <li data-gap={line.open}>
              <p>
                {place + 1}. <Asked {...line} />
                <b class="answer">
                  {line.open ? t("No answer yet") : <Writing text={line.answer} />}
                </b>
              </p>
              <Button
                label={t("Go back")}
                aria-label={t("Go back to question {number}", { number: place + 1 })}
                onClick={() => void channel.ask({ type: "visit", place })}
              />
            </li>
          ))}
        </ol>
        {field}
      </div>
      {isAsking && (
        <p class="feedback" role="alert">
          <b>
            {gaps > 0 &&
              plural("{count} question has no answer.", "{count} questions have no answer.", gaps)}
          </b>
          {t("Hand in now? You can't change your answers afterwards.")}
        </p>
      )}
      {banner || <Notice channel={channel} />}
      <div class="actions" ref={actions}>
        {isAsking ? (
          <>
            <Button key="no" label={t("Not yet")} isMain onClick={() => setAsking(null)} />
            <Button key="yes" label={t("Yes, hand in")} onClick={handIn} />
          </>
        ) : (
          <Button key="ask" label={t("Hand in")} isPrimary isMain onClick={() => setAsking(true)} />
        )}
      </div>
    </>
  );
}

export function HandedIn(props: StageProps) {
  const { t } = useWords();
  const { mark, outcomes } = props.quiz;
  const nextPupil = useContext(NextPupil);
  const restart = nextPupil && <Button label={t("Start as someone else")} onClick={nextPupil} />;
  return (
    <HandOver {...props} restart={restart}>
      {!props.isPart && <p>{t("The test is over, and your answers are final.")}</p>}
      <p>{t("Your mark is {mark} of {total}.", { mark, total: outcomes.length })}</p>
    </HandOver>
  );
}
