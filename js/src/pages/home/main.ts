/** The home page's script: how far the learner is with each lesson, and where to go on. */

import type { LessonCard, Words } from "../../runtime/generated";
import { translator } from "../../components/translator";
import { leadToOwnCode } from "../ownCode";
import { LessonWork } from "../../storage/lessonWork";
import { standingIn, toContinue } from "./progress";

const { t } = translator(JSON.parse(document.getElementById("words")?.textContent ?? "") as Words);
const cards = [...document.querySelectorAll<HTMLElement>("[data-lesson]")];
// A site may have no lesson with a page, and so no such link.
const learn = document.querySelector<HTMLAnchorElement>("#learn") ?? document.createElement("a");
const first = { href: learn.href, textContent: learn.textContent, title: "" };

function draw(): void {
  const standings = cards.map((card) => {
    const lesson = JSON.parse(card.dataset.lesson ?? "") as LessonCard;
    const standing = standingIn(lesson, new LessonWork(lesson.path).all());
    const { done, total, isFinished, updated } = standing;
    card.dataset.finished = String(isFinished);
    const count = t("{done} of {total} done", { done, total });
    card.querySelector("small")?.replaceChildren(isFinished ? t("Done") : updated ? count : "");
    return standing;
  });
  const next = cards[toContinue(standings)]?.querySelector("a");
  const onward = next && {
    // Only a lesson's page can scroll to the next task.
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
