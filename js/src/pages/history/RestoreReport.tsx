import type { Translator } from "../../components/translator";
import { useWords } from "../../components/words";
import type { Report } from "../../storage/backup";
import { Unreadables } from "./Unreadables";

/** What came of each entry of a backup. */
export function RestoreReport({ report }: { report: Report }) {
  const words = useWords();
  const { t, grouped } = words;
  const { games, others, notRestored, isCutShort, hasDamagedGoes } = report;
  return (
    <>
      <p class="notice calm">
        <b>{t("Games")}</b> <br />
        {countsText(games, words)}
      </p>
      {Object.values(others).some(Boolean) && (
        <p class="notice calm">
          <b>{t("Quizzes, dice labs and games not yet begun")}</b> <br />
          {countsText(others, words)}
        </p>
      )}
      {isCutShort && (
        <p class="notice">
          {t("The file is cut short, so its oldest games may be missing. Try another copy of it.")}
        </p>
      )}
      {hasDamagedGoes && (
        <p class="notice">
          {t(
            "The file's record of which dice were played is damaged, so some games may count differently.",
          )}
        </p>
      )}
      {notRestored.length > 0 && (
        <>
          <p class="notice">
            {t("Not restored: {count}.", { count: grouped(notRestored.length) })}
          </p>
          <Unreadables all={notRestored} />
        </>
      )}
    </>
  );
}

function countsText(counts: Report["games"], { t, grouped }: Translator): string {
  const { ahead, beside, known } = counts;
  const sentences = [
    t("Restored: {added}. Already here: {known}.", {
      added: grouped(counts.new),
      known: grouped(known),
    }),
    ahead && t("Brought up to date: {count}.", { count: grouped(ahead) }),
    beside && t("Added beside a different version: {count}.", { count: grouped(beside) }),
  ];
  return sentences.filter(Boolean).join(" ");
}
