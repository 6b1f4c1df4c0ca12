/** The script of a lesson's page. Its HTML is site/lesson.html, with an element for each widget. */

import { render, type ComponentChild } from "preact";
import { useSource, WordsContext } from "../components/hooks";
import { failureText } from "../components/Loading";
import { translator } from "../components/translator";
import type { LessonData } from "../runtime/generated";
import { PythonWorker } from "../runtime/workerClient";
import { LessonPupils, LessonWork } from "../storage/lessonWork";
import { PupilPicker, PupilSwitch } from "../storage/PupilPicker";
import { writeFailureText } from "../storage/workStore";
import { readAddress } from "../components/address";
import { reportHeight } from "./embed";
import { HandIn } from "./lesson/HandIn";
import { LessonEnd, showStep } from "./lesson/LessonEnd";
import { LessonPage } from "./lesson/lessonPage";
import { mountSteps } from "./lesson/StepView";
import { keepForOfflineOnceReady } from "./offline";
import { leadToOwnCode } from "./ownCode";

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
// Back may restore this page as it was left, though work has since been done in JupyterLite.
addEventListener("pageshow", ({ persisted }) => persisted && page.follow(null));

const pupils = new LessonPupils(work);
if (data.hides_code) page.learner = () => pupils.pupil;
const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
// A learner who works alone gives no name, and so is never asked who is working.
const pupilSwitch = new PupilSwitch(
  pupils,
  !!pupils.pupil && visit?.type === "navigate",
  reloadAtTop,
);
pupilSwitch.subscribe(() => pupilSwitch.state.hasFailed && scrollTo(0, 0)); // The picker says why.
const startAnother = () => void pupilSwitch.choose(null);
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
if (work.isBlocked && places.length)
  element("warning").textContent = writeFailureText("blocked", words);
element("retry").onclick = () => worker.start();

function reloadAtTop(): void {
  history.scrollRestoration = "manual";
  history.replaceState(null, "", location.pathname + location.search);
  scrollTo(0, 0);
  location.reload();
}

function sign(name: string): void {
  pupils.sign(name);
  for (const step of page.steps) step.sign();
  page.changed();
}

function AboveLesson() {
  useSource(page);
  const error = useSource(pupilSwitch).hasFailed
    ? t(
        "This browser can't keep two people's work, so nothing has changed. Hand this work in, and then choose Start this lesson afresh, at the foot of the page.",
      )
    : "";
  return <PupilPicker {...{ pupilSwitch, error }} onSign={pupils.isNameFixed ? undefined : sign} />;
}

if (places.length) {
  const draw = (id: string, part: ComponentChild) =>
    render(<WordsContext.Provider value={words}>{part}</WordsContext.Provider>, element(id));
  const { title = "" } = element("hand-in").dataset;
  draw("pupil-picker", <AboveLesson />);
  const onward = document.querySelector<HTMLAnchorElement>("nav [rel=next]");
  draw("end", <LessonEnd {...{ page, places, onward }} />);
  draw("hand-in", <HandIn {...{ page, pupils, title }} onSign={sign} />);
}
element("afresh").hidden = !places.length;
element("clear").onclick = () => {
  const mayDelete = () =>
    confirm(t("This browser has no room to keep your work. Delete it for good?"));
  if (pupils.startAfresh(mayDelete)) reloadAtTop();
};
history.scrollRestoration = "auto";

if (location.hash === "#continue") {
  showStep(places[page.toContinue]);
  history.replaceState(null, "", location.pathname + location.search);
}
// Unfold the answers while printing, or only their questions would print.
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
