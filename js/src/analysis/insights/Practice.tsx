import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { openQuiz, type QuizChannel } from "../../quiz/channel";
import { Quiz } from "../../quiz/Quiz";
import { WorkerModel } from "../../runtime/workerModel";
import { useKeptFocus, useTraits } from "../../components/hooks";
import { useWords } from "../../components/words";
import { Loading } from "../../pages/Loading";
import type { PlayPage } from "../../pages/play/playPage";
import { reviewerOf } from "./background";
import { answered, type Position } from "./drills";
import css from "./practice.css";

export interface Round {
  positions: Position[];
  /** The quiz that Python made of them. */
  file: string;
}

interface Props {
  page: PlayPage;
  round: Round;
  onMore: () => void;
  onClose: () => void;
}

/** A round of one's own mistakes. It has a controller of its own, so the game stays on the table. */
export function Practice(props: Props) {
  const { page, round } = props;
  const [channel, setChannel] = useState<QuizChannel | null>(null);
  useLayoutEffect(() => {
    let opened: QuizChannel | undefined;
    let save = round.file;
    const model: WorkerModel = new WorkerModel(
      page.worker,
      {},
      {
        wanted: () => ({
          link: "",
          resumed: save,
          latest: null,
          language: page.words.language,
          isSeen: false,
          opened: () => setChannel((opened ??= openQuiz(model))),
        }),
        updated: (_, changed) => (save = changed ?? save),
      },
    );
    return () => {
      opened?.close();
      model.close();
    };
  }, [page, round]);
  return channel && <Answering {...props} channel={channel} />;
}

function Answering({ page, round, channel, onMore, onClose }: Props & { channel: QuizChannel }) {
  const { t } = useWords();
  const { outcomes, exercise, single } = useTraits(channel)._state;
  const root = useRef<HTMLDivElement>(null);
  useKeptFocus(root);
  useLayoutEffect(() => root.current?.querySelector<HTMLElement>(".quiz")?.focus(), []);
  // Only the first answer to each says what was known.
  const [noted] = useState(new Set<Position>());
  useEffect(() => {
    for (const [place, position] of round.positions.entries()) {
      if (outcomes[place] === "open" || noted.has(position)) continue;
      noted.add(position);
      const drill = answered(position.drill, outcomes[place] === "first", Date.now());
      void reviewerOf(page).note(position.ids, position.key, drill);
    }
  }, [page, round, outcomes, noted]);
  const banner = !page.worker.isReady && <Loading worker={page.worker} hasEarlyTap={false} />;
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
          <button class="primary" data-once data-main onClick={onMore}>
            {t("Practise more")}
          </button>
        )}
        <button class="plain" data-once onClick={onClose}>
          {t("Back to Insights")}
        </button>
      </div>
    </div>
  );
}
