import type { ComponentChild } from "preact";
import { useContext, useState } from "preact/hooks";
import type { QuizState, SummaryLine } from "../runtime/generated";
import { saveWork } from "../components/files";
import { useWords } from "../components/words";
import type { QuizChannel } from "./channel";
import { outcomeLabels, SIGNS } from "./outcomes";
import { NextPupil } from "./tools";
import { Writing } from "./Writing";

interface Props {
  channel: QuizChannel;
  summary: SummaryLine[];
  quiz: QuizState;
  notice: ComponentChild;
  isPart?: boolean;
  onRestart: () => void;
}

/** How each exercise went, and the results as a file to hand in. */
export function Summary({ channel, summary, quiz, notice, isPart, onRestart }: Props) {
  const { outcomes, title } = quiz;
  const words = useWords();
  const { t } = words;
  const labels = outcomeLabels(words);
  const [typed, setTyped] = useState<string | null>(null);
  const pupil = typed ?? quiz.pupil;
  // Where pupils take turns, the next one mustn't put their name to work that is signed.
  const [isSigned, setSigned] = useState(!!quiz.pupil);
  const isNameFixed = useContext(NextPupil) && isSigned;
  const download = async () => {
    const reply = await channel.ask({ type: "download", pupil });
    if (!reply?.file) return;
    saveWork(pupil, title || t("Quiz"), reply.file);
    setSigned(true);
  };
  return (
    <>
      <div class="feedback">
        <ol class="rows dots">
          {summary.map(({ task, dice, open }, place) => {
            const outcome = outcomes[place] ?? "open";
            return (
              <li>
                <p>
                  {dice.length > 0 && <b>{dice.join("-")} </b>}
                  <Writing text={task} /> <small>{labels[outcome]}</small>
                </p>
                {open && (
                  <button
                    class="plain"
                    data-once
                    aria-label={t("Go back to exercise {number}", { number: place + 1 })}
                    onClick={() => void channel.ask({ type: "visit", place })}
                  >
                    {t("Go back")}
                  </button>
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
      {notice}
      <div class="actions">
        {!isPart && (
          <button class="plain" data-once data-main onClick={() => void download()}>
            {t("Download results")}
          </button>
        )}
        <button class="plain" data-once onClick={onRestart}>
          {t("Start again")}
        </button>
      </div>
    </>
  );
}
