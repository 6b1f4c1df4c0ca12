import { SmallDice } from "../components/dice";
import { useWords } from "../components/hooks";
import type { CodeState } from "../runtime/generated";

/** What the check of a pupil's code found, and on a lesson's page, the code that was checked. */
export function CodeReport({ findings, source }: CodeState) {
  const { t } = useWords();
  return (
    <>
      {findings.map(({ text, dice }) => (
        <div class="feedback finding">
          {dice.length > 0 && <SmallDice dice={dice} />}
          <p>{text}</p>
        </div>
      ))}
      {source && (
        <details class="feedback finding">
          <summary>{t("Your code")}</summary>
          <pre dir="ltr" tabIndex={0}>
            {source}
          </pre>
        </details>
      )}
    </>
  );
}
