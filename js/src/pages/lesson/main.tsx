/** A lesson's page: site/lesson.html has its text, and a place for each widget. */

import { render, type ComponentChild } from "preact";
import type { LessonData } from "../../runtime/generated";
import { PythonWorker } from "../../runtime/pythonWorker";
import { translator } from "../../components/translator";
import { WordsContext } from "../../components/words";
import { readAddress } from "../address";
import { reportHeight } from "../embed";
import { keepForOfflineOnceReady } from "../offline";
import { leadToOwnCode } from "../ownCode";
import { LessonPupils } from "../../storage/lessonPupils";
import { LessonWork } from "../../storage/lessonWork";
import { failureText, unkeptText } from "../troubles";
import { LessonPage } from "./lessonPage";
import { HandIn, LessonWhose } from "./LessonWhose";
import { mountSteps } from "./mountSteps";

const element = (id: string) => document.getElementById(id) as HTMLElement;
const data = JSON.parse(element("lesson").textContent) as LessonData;
const words = translator(data.words);
const { t } = words;
const worker = new PythonWorker(data.runtime);
const work = new LessonWork(data.path);
const page = new LessonPage(data, worker, work);
if (page.steps.length) worker.start();
element("failed").remove();
addEventListener("storage", ({ key }) => page.follow(key));
// The browser may bring the page back as it was left, after work was done in JupyterLite.
addEventListener("pageshow", ({ persisted }) => persisted && page.follow(null));

const pupils = new LessonPupils(data.path, work);
function switchPupil(id: string | null): void {
  if (pupils.switchTo(id)) reloadAtTop();
  else {
    page.changed();
    scrollTo(0, 0); // Where it says why.
  }
}
const startAnother = () => switchPupil(null);
// Someone who learns alone gives no name, and isn't asked who they are.
const places = mountSteps(page, words, () => (pupils.pupil ? startAnother : null));

function drawFrame(): void {
  const { tasks } = page;
  const done = tasks.filter((one) => one.isDone).length;
  const total = tasks.length;
  const setText = (id: string, text: string) => {
    if (element(id).textContent !== text) element(id).textContent = text;
  };
  setText("progress", total ? t("{done} of {total} done", { done, total }) : "");
  element("progress").dataset.done = String(done === total);
  const { progress } = worker;
  document.documentElement.dataset.python = progress.phase;
  element("stopped").hidden = progress.phase !== "failed";
  if (progress.phase === "failed") setText("why", failureText(progress.failure, words));
}
drawFrame();
page.subscribe(drawFrame);
if (work.isBlocked && places.length) element("warning").textContent = unkeptText("blocked", words);
element("retry").onclick = () => worker.start();

function reloadAtTop(): void {
  history.scrollRestoration = "manual";
  history.replaceState(null, "", location.pathname + location.search);
  scrollTo(0, 0);
  location.reload();
}

if (places.length) {
  const draw = (id: string, part: ComponentChild) =>
    render(<WordsContext.Provider value={words}>{part}</WordsContext.Provider>, element(id));
  draw("whose", <LessonWhose {...{ page, pupils }} onSwitch={switchPupil} />);
  draw("hand-in", <HandIn {...{ page, pupils }} title={element("hand-in").dataset.title ?? ""} />);
}
element("afresh").hidden = !places.length;
element("clear").onclick = () => {
  const mayDelete = () =>
    confirm(t("This browser has no room to keep your work. Delete it for good?"));
  if (pupils.startAfresh(mayDelete)) reloadAtTop();
};
history.scrollRestoration = "auto";

if (location.hash === "#continue") {
  const next = page.steps.findIndex((one) => one.step.is_task && !one.isDone);
  // The words before a task belong to it.
  places[next]?.scrollIntoView({ block: "end" });
  history.replaceState(null, "", location.pathname + location.search);
}
// Folded answers would print as questions alone.
addEventListener("beforeprint", () => {
  const folded = [...document.querySelectorAll<HTMLDetailsElement>("article details:not([open])")];
  for (const one of folded) one.open = true;
  addEventListener("afterprint", () => folded.forEach((one) => (one.open = false)), { once: true });
});

leadToOwnCode();
if (parent !== window) reportHeight(document.body);
if (readAddress().isEmbedded) {
  document.body.classList.add("embedded");
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[href]")) {
    if (link.dataset.lesson !== undefined) link.search = "embed=1";
    else if (!link.getAttribute("href")?.startsWith("#")) link.target = "_blank";
  }
} else {
  keepForOfflineOnceReady(worker, data.root);
}
