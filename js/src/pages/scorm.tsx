/** The script of a SCORM package. Its HTML is site/scorm.html, with an element for each widget. */

import { render } from "preact";
import { WordsContext } from "../components/hooks";
import type { ScormData } from "../runtime/generated";
import { Python, PythonWorker } from "../runtime/workerClient";
import { translator } from "../components/translator";
import { LessonEnd } from "./lesson/LessonEnd";
import { LessonPage } from "./lesson/lessonPage";
import { mountSteps } from "./lesson/StepView";
import { failureText } from "../components/Loading";
import { findApi } from "../classroom/scorm/api";
import { ScormAttempt, type AttemptStatus } from "../classroom/scorm/attempt";
import { ScormWork } from "../classroom/scorm/marking";

const element = (id: string) => document.getElementById(id) as HTMLElement;
const data = JSON.parse(element("package").textContent) as ScormData;
const words = translator(data.words);
const { t } = words;
const worker = new PythonWorker(data.runtime);
// Python's memory is cached by address, so a course of many packages would fill a pupil's device.
worker.keepsMemory = false;
worker.start();
element("failed").remove();
const platform = new ScormAttempt(findApi(window), data);
const reporter = new ScormWork(data, new Python(worker, data.words.language), platform);

const WARNINGS: Record<AttemptStatus, string> = {
  sending: "",
  sent: "",
  unsent: t(
    "Your latest work may not have reached your course. Keep this page open and check your connection: it keeps trying.",
  ),
  absent: t("No course is connected, so nothing is recorded. Open this from your course's page."),
  preview: t("This is a preview, so nothing is recorded. Start it from your course's page."),
  review: t("This is open for review, so nothing that you do now is recorded."),
  asking: t("This browser has work of yours that may not have reached your course."),
  paused: t(
    "Have you done more of this on another device since you last worked here? If so, open it again from your course's page.",
  ),
  behind: t("You have done more in another tab, so this one has stopped."),
  replaced: t(
    "You have opened this in another tab, so this one has stopped. Use that tab, or open this again from your course's page.",
  ),
};
const article = document.querySelector("article") as HTMLElement;
/** While the widgets' work is being replaced they are inert, so that no stale answer is marked. */
let isReopening = false;
/** A widget doesn't show its stored work yet, so Python would refuse an answer given on it. */
let hasStaleStep = false;

function show(id: string, text: string): void {
  const words = element(id).firstElementChild as HTMLElement;
  if (words.textContent !== text) words.textContent = text;
  element(id).hidden = !text;
}

function statusText(): string {
  const { progress } = worker;
  if (platform.status === "asking") return "";
  if (reporter.report || progress.phase === "failed") return reporter.report?.status ?? "";
  return progress.phase === "downloading"
    ? t("Loading: {percent}%.", { percent: Math.floor(100 * progress.share) })
    : t("Starting…");
}

function drawFrame(): void {
  const { progress } = worker;
  const { report, error, isBusy } = reporter;
  const { status } = platform;
  const isStopped = ["paused", "behind", "replaced"].includes(status);
  show("status", isStopped ? "" : statusText());
  show("note", error || (report?.note ?? ""));
  show("delivery", WARNINGS[status]);
  show("stopped", progress.phase === "failed" ? failureText(progress.failure, words) : "");
  element("back").hidden = !report?.is_other_game;
  element("check").hidden = !report?.is_finished || !["sending", "sent"].includes(status);
  for (const button of document.querySelectorAll<HTMLElement>("[data-when]")) {
    button.hidden = button.dataset.when !== status;
  }
  const isOpening = isReopening || hasStaleStep;
  article.inert = isStopped || isOpening;
  const isMarking = isBusy || isOpening || (!report && status !== "asking");
  document.documentElement.dataset.python = progress.phase;
  document.documentElement.dataset.work = isMarking ? "marking" : status;
}
drawFrame();
worker.subscribe(drawFrame);
platform.onChange = reporter.onChange = drawFrame;
element("retry").onclick = () => worker.start();
element("resend").onclick = () => platform.resend();
element("unpause").onclick = () => platform.carryOn();
// Another tab may have stored later work, which stops this tab.
addEventListener("storage", drawFrame);

addEventListener("beforeunload", (event) => {
  if (["unsent", "paused"].includes(platform.status) || reporter.isBusy) event.preventDefault();
});
addEventListener("pagehide", () => platform.finish());
// The SCORM session ended at pagehide, so a page that Back restores must begin another.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
addEventListener("online", () => platform.resend());
// Following a link in this frame would end the SCORM session.
for (const link of document.querySelectorAll<HTMLAnchorElement>("a[href]:not([href^='#'])")) {
  link.target = "_blank";
}

if (platform.status === "asking") {
  platform.choose(
    await new Promise((resolve) => {
      element("adopt").onclick = () => resolve(true);
      element("afresh").onclick = () => resolve(false);
    }),
  );
}
await reporter.begin();
const page = new LessonPage(
  { ...data, root: "", path: data.id, hides_code: false },
  worker,
  reporter,
);
function followSteps(): void {
  hasStaleStep = page.steps.some((step) => step.isStale);
  drawFrame();
}
followSteps();
page.subscribe(followSteps);
element("back").onclick = element("follow").onclick = async () => {
  if (isReopening) return;
  isReopening = true;
  drawFrame();
  await reporter.begin();
  page.follow(null);
  isReopening = false;
  drawFrame();
};
const places = mountSteps(page, words);
// A quiz or a game that is packaged alone has no lesson to end.
const end = document.getElementById("end");
if (end) {
  render(
    <WordsContext.Provider value={words}>
      <LessonEnd {...{ page, places }} />
    </WordsContext.Provider>,
    end,
  );
}
