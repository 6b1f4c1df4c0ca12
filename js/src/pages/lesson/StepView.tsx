import { useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import { kindOf } from "../../kinds";
import { useTraits } from "../../components/hooks";
import { useWords } from "../../components/words";
import { Loading } from "../Loading";
import { unkeptText, unopenedText } from "../troubles";
import type { LessonPage, LiveStep } from "./lessonPage";

/** One widget. It speaks of Python only once somebody is waiting for it. */
export function StepView({ page, live }: { page: LessonPage; live: LiveStep }) {
  const words = useWords();
  const { model, problem, trouble } = live;
  const { worker } = page;
  const { channel, draw } = useMemo(() => kindOf(model).connect(model), [model]);
  useTraits(channel);
  const isWanted = () => model.hasEarlyTap || channel.waiting || live.isStale;
  // Only what this step shows of the page, since a lesson may have dozens of them.
  const shown = () => JSON.stringify([isWanted() && worker.progress, live.problem, live.trouble]);
  const [, redraw] = useReducer(shown, "");
  useLayoutEffect(() => page.subscribe(() => redraw(undefined)), [page]);
  const banner =
    isWanted() &&
    (worker.isReady ? (
      <p class="notice calm" role="alert">
        {words.t("Python is still working on that…")}
      </p>
    ) : (
      <Loading worker={worker} hasEarlyTap={model.hasEarlyTap} />
    ));
  const note = problem ? unopenedText(problem, words) : trouble && unkeptText(trouble, words);
  return (
    <>
      {draw({ banner, isPart: true })}
      {note && (
        <p class="unkept" role="alert">
          {note}
        </p>
      )}
    </>
  );
}
