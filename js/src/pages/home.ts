/** The home page's script: shows the learner's progress in each lesson, and sets Continue. */

import { translator } from "../components/translator";
import type { LessonCard, Words } from "../runtime/generated";
import { LessonWork, progressIn, toContinue } from "../storage/lessonWork";
import { leadToOwnCode } from "./ownCode";

const { t } = translator(JSON.parse(document.getElementById("words")?.textContent ?? "") as Words);
const cards = [...document.querySelectorAll<HTMLElement>("[data-lesson]")];
// A site with no lesson pages has no Learn link.
const learn = document.querySelector<HTMLAnchorElement>("#learn") ?? document.createElement("a");
const first = { href: learn.href, textContent: learn.textContent, title: "" };

function draw(): void {
  const lessons = cards.map((card) => {
    const lesson = JSON.parse(card.dataset.lesson ?? "") as LessonCard;
    const progress = progressIn(lesson, new LessonWork(lesson.path));
    const { done, total, isFinished, updated } = progress;
    card.dataset.finished = String(isFinished);
    const count = t("{done} of {total} done", { done, total });
    card.querySelector("small")?.replaceChildren(isFinished ? t("Done") : updated ? count : "");
    // Continue leads to the teachers' lesson only once it has been begun.
    return "forTeachers" in card.dataset && !updated ? { ...progress, isFinished: true } : progress;
  });
  const next = cards[toContinue(lessons)]?.querySelector("a");
  const onward = next && {
    // A lesson's page can scroll to the next task, but JupyterLite can't.
    href: next.search.includes("path=") ? next.href : `${next.href}#continue`,
    textContent: t("Continue"),
    title: next.textContent,
  };
  Object.assign(learn, onward ?? first);
}

draw();
leadToOwnCode(draw);
addEventListener("storage", draw);
addEventListener("pageshow", draw);
