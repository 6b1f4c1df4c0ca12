/** The home page's script: shows the game to continue, the daily result and each lesson's progress. */

import { localDay } from "../components/localTime";
import { translator } from "../components/translator";
import type { LessonCard, Words } from "../runtime/generated";
import { LessonWork, progressIn, toContinue } from "../storage/lessonWork";
import { readLobby } from "../storage/lobby";
import { leadToOwnCode } from "./ownCode";

const words = JSON.parse(document.getElementById("words")?.textContent ?? "") as Words;
const { t, plural, list } = translator(words);
const cards = [...document.querySelectorAll<HTMLElement>("[data-lesson]")];

/** Returns a function that changes a tile's note and address, or without them restores it. */
function tile(id: string): (note?: string, href?: string) => void {
  const link = document.querySelector<HTMLAnchorElement>(`#${id}`);
  const small = link?.querySelector("small");
  if (!link || !small) return () => undefined; // A site with no lesson pages has no Learn.
  const usual = { note: small.textContent, href: link.href };
  return (note = usual.note, href = usual.href) => {
    small.textContent = note;
    link.href = href;
    link.hidden = !note;
  };
}

const [setContinue, setLearn, setDaily] = [tile("continue"), tile("learn"), tile("daily")];

function drawGames(): void {
  const { unfinished, daily } = readLobby();
  if (unfinished) {
    const { players, turn } = unfinished;
    setContinue(t("{players} · turn {turn}", { players: list(players), turn }));
  } else setContinue();
  if (daily?.date !== localDay(new Date()) || daily.total === null) setDaily();
  else {
    const { total, streak } = daily;
    setDaily(
      plural("You scored {total} today", "You scored {total} · {count} days in a row", streak, {
        total,
      }),
    );
  }
}

function drawLessons(): void {
  const lessons = cards.map((card) => {
    const lesson = JSON.parse(card.dataset.lesson ?? "") as LessonCard;
    const progress = progressIn(lesson, new LessonWork(lesson.path));
    const { done, total, isFinished, updated } = progress;
    card.dataset.finished = String(isFinished);
    const count = t("{done} of {total} done", { done, total });
    card.querySelector("small")?.replaceChildren(isFinished ? t("Done") : updated ? count : "");
    // Learn leads to the teachers' lesson only once it has been begun.
    return "forTeachers" in card.dataset && !updated ? { ...progress, isFinished: true } : progress;
  });
  const next = cards[toContinue(lessons)]?.querySelector("a");
  // A lesson's page can scroll to the next task, but JupyterLite can't.
  const href = next?.search.includes("path=") ? next.href : `${next?.href}#continue`;
  if (next) setLearn(t("Continue: {lesson}", { lesson: next.textContent }), href);
  else setLearn();
}

function draw(): void {
  drawGames();
  drawLessons();
}

draw();
leadToOwnCode(drawLessons);
addEventListener("storage", draw);
addEventListener("pageshow", draw);
