import type { ComponentChildren } from "preact";
import { NextPupil } from "../../quiz/tools";
import { useSource } from "../../components/hooks";
import { mount } from "../../components/mount";
import type { Translator } from "../../components/translator";
import { WordsContext } from "../../components/words";
import type { LessonPage } from "./lessonPage";
import { StepView } from "./StepView";

/**
 * Draws each step in the place that the page has for it, and returns those places.
 * `nextPupil` gives the present value of that context.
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
