import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { saveAs } from "../files";
import { OUTCOMES, type Desk, type Outcome, type QuizScene } from "./state";

interface Props {
  desk: Desk;
  summary: NonNullable<QuizScene["summary"]>;
  outcomes: Outcome[];
  notice: ComponentChild;
}

/** How each exercise went, and the results as a file to hand in. */
export function Summary({ desk, summary, outcomes, notice }: Props) {
  const [pupil, setPupil] = useState("");
  const download = async () => {
    const reply = await desk.ask({ type: "download", pupil });
    if (reply?.file) saveAs("yahtzee-quiz", "json", reply.file);
  };
  return (
    <>
      <div class="feedback">
        <ol class="rows dots">
          {summary.map(({ task, dice }, place) => {
            const outcome = outcomes[place] ?? "open";
            return (
              <li>
                <p>
                  {dice.length > 0 && <b>{dice.join("-")} </b>}
                  {task} <small>{OUTCOMES[outcome].words}</small>
                </p>
                <i data-outcome={outcome} aria-hidden="true">
                  {OUTCOMES[outcome].sign}
                </i>
              </li>
            );
          })}
        </ol>
        <label class="field">
          Your name, to hand it in
          <input
            dir="auto"
            value={pupil}
            onInput={(event) => setPupil(event.currentTarget.value)}
          />
        </label>
      </div>
      {notice}
      <div class="actions">
        <button class="plain" data-once data-main onClick={() => void download()}>
          Download results
        </button>
        <button class="plain" data-once onClick={() => void desk.ask({ type: "again" })}>
          Start again
        </button>
      </div>
    </>
  );
}
