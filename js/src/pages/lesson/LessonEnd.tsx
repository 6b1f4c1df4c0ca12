/** The end of a lesson: a celebration once every task is done, or the way back to one that isn't. */

import { useEffect, useRef, useState } from "preact/hooks";
import { useSource, useWords } from "../../components/hooks";
import { focusPart } from "../../quiz/onward";
import { Confetti } from "../../table/Confetti";
import css from "../../table/celebration.css";
import type { LessonPage } from "./lessonPage";

interface Props {
  page: LessonPage;
  /** The element of each step. */
  places: HTMLElement[];
  /** The page's link to what comes next. */
  onward?: HTMLAnchorElement | null;
}

/** Shows a step at the foot of the screen, so that the text that introduces it shows too. */
export function showStep(place: HTMLElement | undefined): void {
  place?.scrollIntoView({ block: place.offsetHeight > innerHeight ? "start" : "end" });
  if (place) focusPart(place);
}

export function LessonEnd({ page, places, onward }: Props) {
  const { t, plural } = useWords();
  const { tasks, steps } = useSource(page);
  const open = tasks.filter((one) => !one.isDone);
  const [first] = open;
  if (!tasks.length) return null;
  if (first) {
    return (
      <p class="to-do">
        {plural("{count} task is left.", "{count} tasks are left.", open.length)}{" "}
        <button class="button" onClick={() => showStep(places[steps.indexOf(first)])}>
          {t("Go back")}
        </button>
      </p>
    );
  }
  return <Complete onward={onward} />;
}

function Complete({ onward }: Pick<Props, "onward">) {
  const { t } = useWords();
  const card = useRef<HTMLElement>(null);
  // The last task may be screens above, so the confetti waits until it can be seen.
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setSeen(true),
      { threshold: 0.6 },
    );
    if (card.current) watcher.observe(card.current);
    return () => watcher.disconnect();
  }, []);
  return (
    <section class="complete" ref={card} aria-labelledby="complete">
      <style>{css}</style>
      <span class="star" aria-hidden="true">
        ★
      </span>
      <h2 id="complete">{t("Lesson complete!")}</h2>
      {onward && (
        // The page's own link knows where to lead in a frame, or to a reader's own copy.
        <button class="button" onClick={() => onward.click()}>
          {t("Next: {title}", { title: onward.lastChild?.textContent?.trim() ?? "" })}
        </button>
      )}
      {isSeen && <Confetti />}
    </section>
  );
}
