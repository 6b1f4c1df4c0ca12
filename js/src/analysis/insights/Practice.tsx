/** A round of practice: a quiz made from the player's own mistakes. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../components/controls";
import { useKeptFocus, useTraits, useWords } from "../../components/hooks";
import { Loading } from "../../components/Loading";
import type { PageHost } from "../../table/pageHost";
import type { QuizChannel } from "../../quiz/channel";
import { Quiz } from "../../quiz/Quiz";
import { useOwnQuiz } from "../../quiz/useOwnQuiz";
import { answered, type Position } from "./drills";
import css from "./practice.css";
import { reviewerOf } from "./reviewer";

export interface Round {
  positions: Position[];
  /** The quiz that Python made from the positions. */
  file: string;
}

interface Props {
  page: PageHost;
  round: Round;
  onMore: () => void;
  onClose: () => void;
}

/** The quiz has its own controller, so the game on the table isn't disturbed. */
export function Practice(props: Props) {
  const { page, round } = props;
  const channel = useOwnQuiz(page.worker, page.words.language, round.file);
  return channel && <PracticeQuiz {...props} channel={channel} />;
}

function PracticeQuiz({ page, round, channel, onMore, onClose }: Props & { channel: QuizChannel }) {
  const { t } = useWords();
  const { outcomes, exercise, single } = useTraits(channel)._state;
  const root = useKeptFocus();
  useLayoutEffect(() => root.current?.querySelector<HTMLElement>(".quiz")?.focus(), []);
  // Only the first answer at each position is recorded, since later ones follow feedback.
  const [recorded] = useState(new Set<Position>());
  useEffect(() => {
    for (const [place, position] of round.positions.entries()) {
      if (outcomes[place] === "open" || recorded.has(position)) continue;
      recorded.add(position);
      const drill = answered(position.drill, outcomes[place] === "first", Date.now());
      void reviewerOf(page).recordDrill(position.ids, position.key, drill);
    }
  }, [page, round, outcomes, recorded]);
  const banner = !page.worker.isReady && <Loading worker={page.worker} />;
  return (
    <div
      class="panel practice"
      ref={root}
      role="dialog"
      aria-label={t("Practise my mistakes")}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <style>{css}</style>
      <Quiz channel={channel} banner={banner} isPart />
      <div class="footer">
        {(!exercise || (single && !exercise.open)) && (
          <Button label={t("Practise more")} isPrimary isMain onClick={onMore} />
        )}
        <Button label={t("Back to Insights")} onClick={onClose} />
      </div>
    </div>
  );
}
