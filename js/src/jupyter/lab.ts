/**
 * What our extension does in JupyterLab: in any one that has the package installed, and in the one
 * that `yahtzee-widget lab` starts, whose lessons run as they open and save their work to files.
 */

import { findLateModels } from "../compat/jupyterlab";
import type { Translator } from "../components/translator";
import { LessonWork } from "../storage/lessonWork";
import {
  isAutosaveOn,
  onEachNotebook,
  pageOption,
  type App,
  type Cell,
  type NotebookPanel,
} from "./api";
import { saveEdits } from "./autosave";
import { Bar } from "./bar";
import { leadOn } from "./onward";
import { replaceEndedWidgets, showPictures, showsOurs } from "./outputs";
import { Runner } from "./runner";
import { NotebookAutosave, type Store } from "./widgetWork";
import { WorkFile } from "./workFile";
import barCss from "./bar.css";

/** Work here lasts only as long as the tab. A widget's own `file=` stores it for longer. */
function storeInTab(path: string): Store {
  const name = `${pageOption("serverRoot") as string}/${path}`;
  return { work: new LessonWork(name, () => sessionStorage), isLesson: false };
}

/** Returns a function that saves the notebook, so that its live widgets show after a reload. */
function outputSaver(app: App, { context }: NotebookPanel): () => void {
  let isQueued = false;
  let latest = Promise.resolve();
  const save = async () => {
    isQueued = false;
    const canSave = isAutosaveOn(app) && context.contentsModel?.writable;
    if (canSave && context.model.dirty) await context.save();
  };
  return () => {
    if (isQueued) return;
    isQueued = true;
    latest = latest.then(save).catch(() => undefined); // Jupyter reports a failure itself.
  };
}

/** For a JupyterLab that we didn't start. A notebook with none of our widgets is left alone. */
export function inAnyLab(app: App): void {
  findLateModels(app);
  onEachNotebook(app, (panel) => {
    new NotebookAutosave(panel, storeInTab(panel.context.path), outputSaver(app, panel));
    void panel.context.ready.then(async () => {
      if (panel.content.widgets.some(showsOurs)) await replaceEndedWidgets(panel, false, false);
    });
  });
}

const isUnrun = ({ model }: Cell) =>
  model.type === "code" && !model.executionCount && !!model.sharedModel.getSource().trim();

export function inLab(app: App, words: Translator): void {
  findLateModels(app);
  saveEdits(app, words);
  document.head.appendChild(document.createElement("style")).textContent = barCss;
  const edited = pageOption("yahtzeeEdited") as string[];
  const lessons = [...(pageOption("yahtzeeLessons") as string[]), ...edited];
  onEachNotebook(app, (panel) => {
    const { path } = panel.context;
    if (lessons.includes(path)) {
      void openLesson(app, panel, words, edited.includes(path));
    } else {
      new NotebookAutosave(panel, storeInTab(path), outputSaver(app, panel));
      void new Runner(app, panel, Bar.of(panel.node, words), words, false).open(false);
    }
  });
}

async function openLesson(
  app: App,
  panel: NotebookPanel,
  words: Translator,
  isEdited: boolean,
): Promise<void> {
  const { t } = words;
  const { context, content, sessionContext } = panel;
  const file = new WorkFile(app.serviceManager.contents, context.path, words);
  const work = new LessonWork(context.path, () => file.area);
  const saveOutputs = outputSaver(app, panel);
  const widgetWork = new NotebookAutosave(panel, { work, file, isLesson: true }, saveOutputs);
  const bar = Bar.of(panel.node, words);
  const runner = new Runner(app, panel, bar, words, false, saveOutputs);
  leadOn(app, panel, bar, words);

  sessionContext.statusChanged.connect((_, status) => {
    if (!/restarting/.test(status)) return;
    showPictures(content.widgets, [], true);
    runner.offer(t("Python was restarted. Your games and answers will carry on."));
  });
  const [needsRun] = await Promise.all([runner.open(true), app.restored]);
  offerFreshStart(panel, words, async () => {
    const onClose = () => undefined;
    try {
      const name = await file.archive();
      const text = t("The earlier work is in {file}.", { file: name });
      bar.say("copy", name ? { text, onClose } : null);
    } catch (error) {
      const facts = { file: file.path, failure: (error as Error).message };
      bar.say("copy", { text: t("Nothing was cleared. {file}: {failure}", facts), onClose });
      return;
    }
    widgetWork.forgetWidgets();
    await runner.run();
  });
  // In JupyterLab, code can reach the reader's files, so only unedited lessons run unasked.
  if (needsRun && isEdited) runner.offer(t("You have edited this lesson, so it wasn't run."));
  // Jupyter's run commands act on the notebook in front, so one behind it can't run yet.
  else if (needsRun && app.shell.currentWidget === panel) await runner.run();
  else if (needsRun) runner.offer(t("This lesson hasn't been run yet."));
  else if (content.widgets.some(isUnrun)) runner.offer(t("Some cells haven't been run yet."));
}

/** Adds Start afresh to the toolbar, for the next person at this computer. */
function offerFreshStart(panel: NotebookPanel, words: Translator, start: () => Promise<void>) {
  const { t } = words;
  const button = panel.toolbar.node.appendChild(document.createElement("button"));
  Object.assign(button, { className: "yahtzee-afresh", lang: words.language });
  button.textContent = t("Start afresh");
  button.onclick = () => {
    if (confirm(t("Put this lesson's answers and games aside, and start again?"))) void start();
  };
}
