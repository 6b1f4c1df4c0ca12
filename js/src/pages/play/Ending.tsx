/** What the play page adds to the end of a game: a personal best, the streak, and a challenge. */

import { useEffect, useState } from "preact/hooks";
import { useWords } from "../../components/hooks";
import { earlierBest } from "../../history/records";
import type { GameTraits } from "../../runtime/generated";
import { lastDaily } from "../../storage/daily";
import { isGame, pupilOf, type IndexRow } from "../../storage/entry";
import { ChallengeButton } from "../../table/Challenge";
import css from "./play.css";
import type { PlayPage } from "./playPage";

export function Ending({ page, traits }: { page: PlayPage; traits: GameTraits }) {
  const { t, plural } = useWords();
  const { entry } = page;
  const [index, setIndex] = useState<IndexRow[] | null>(null);
  useEffect(() => {
    void page.autosave.storage.list().then((all) => setIndex(all.isComplete ? all.index : null));
  }, [page, entry?.id, entry?.updated]);

  const lines: { text: string; isNews?: boolean }[] = [];
  if (index && entry && isGame(entry) && entry.summary.finished && !traits._state.is_guest) {
    const { day, counting, players } = entry.summary;
    const people = players.filter(({ bot }) => !bot);
    for (const { name, total } of people) {
      const best = earlierBest(index, entry, name);
      const isNews = counting === "counts" && total > (best ?? Infinity);
      if (people.length > 1) {
        if (isNews) lines.push({ text: t("{name}: new personal best!", { name }), isNews });
      } else if (isNews) {
        lines.push({ text: t("New personal best! It was {best}.", { best: best ?? 0 }), isNews });
      } else if (best !== null || counting === "counts") {
        lines.push({ text: t("Personal best: {best}", { best: best ?? total }) });
      }
    }
    const days = (day && lastDaily(index, pupilOf(entry.summary), day)?.streak) || 0;
    const streak = plural("Daily streak: {count} day", "Daily streak: {count} days", days);
    if (days) lines.push({ text: streak, isNews: days > 1 });
  }
  return (
    <div class="after-game">
      <style>{css}</style>
      <div aria-live="polite">
        {lines.map(({ text, isNews }) => (
          <p data-news={isNews}>{text}</p>
        ))}
      </div>
      {!traits._state.can_hand_in && <ChallengeButton {...{ page, traits }} />}
    </div>
  );
}
