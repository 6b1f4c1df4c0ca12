/** Draws the widgets of a lesson's page or of a SCORM package. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import { useSource, useTraits, useWords, WordsContext } from "../../components/hooks";
import { Waiting } from "../../components/Loading";
import { mount } from "../../components/mount";
import type { Translator } from "../../components/translator";
import { kindOf } from "../../kinds";
import { focusPart, LEADS_ON, ONWARD } from "../../quiz/onward";
import { NextPupil } from "../../quiz/HandOver";
import { unopenedText, writeFailureText } from "../../storage/workStore";
import type { LessonPage, LiveStep } from "./lessonPage";

/**
 * Draws each step in its element of the page, and returns those elements.
 * `nextPupil` gives the current value of the `NextPupil` context.
 */
export function mountSteps(
  page: LessonPage,
  words: Translator,
  nextPupil: () => (() => void) | null = () => null,
): HTMLElement[] {
  function WithNextPupil({ children }: { children: ComponentChildren }) {
    useSource(page);
    return <NextPupil.Provider value={nextPupil()}>{children}</NextPupil.Provider>;
  }
  return page.steps.map((live, number) => {
    const place = document.getElementById(`step-${number + 1}`) as HTMLElement;
    place.replaceChildren();
    const next = (place.nextElementSibling ?? document.getElementById("end")) as HTMLElement | null;
    place.toggleAttribute(LEADS_ON, !!next);
    place.addEventListener(ONWARD, () => next && goTo(next));
    mount(
      place,
      <WordsContext.Provider value={words}>
        <WithNextPupil>
          <StepView page={page} live={live} />
        </WithNextPupil>
      </WordsContext.Provider>,
    );
    return place;
  });
}

function goTo(part: HTMLElement): void {
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  part.scrollIntoView({ behavior: isStill ? "instant" : "smooth" });
  focusPart(part);
}

/** One widget. It shows Python's progress only while the learner is waiting for this widget. */
function StepView({ page, live }: { page: LessonPage; live: LiveStep }) {
  const words = useWords();
  const { model, problem, failure } = live;
  const { worker } = page;
  const { channel, draw } = useMemo(() => kindOf(model).connect(model), [model]);
  useTraits(channel);
  const isWanted = () => model.hasEarlyTap || channel.waiting || live.isStale;
  // A lesson may have dozens of steps, so redraw one only when what it shows has changed.
  const shown = () => JSON.stringify([isWanted() && worker.progress, live.problem, live.failure]);
  const [, redraw] = useReducer(shown, "");
  useLayoutEffect(() => page.subscribe(() => redraw(undefined)), [page]);
  const banner = isWanted() && <Waiting worker={worker} hasEarlyTap={model.hasEarlyTap} />;
  const note = problem ? unopenedText(problem, words) : failure && writeFailureText(failure, words);
  return (
    <>
      {draw({ banner, isPart: true })}
      {note && (
        <p class="save-warning" role="alert">
          {note}
        </p>
      )}
    </>
  );
}
