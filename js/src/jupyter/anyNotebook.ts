/** What our widgets need of any notebook, also in a JupyterLab that we didn't start. */

import { findLateModels } from "../compat/lostModels";
import { LessonWork } from "../storage/lessonWork";
import { pageOption, type App, type NotebookPanel } from "./api";
import { WorkKeeper, type Store } from "./widgetWork";
import { replaceEndedWidgets, showsOurs } from "./pictures";

/** It is left to each notebook's own `file=` to keep work for longer than its tab. */
export function storeInTab(path: string): Store {
  const name = `${pageOption("serverRoot") as string}/${path}`;
  return { work: new LessonWork(name, () => sessionStorage), isLesson: false };
}

/** Calls back with each notebook as it opens, before any of its widgets is drawn. */
export function onEachNotebook(app: App, use: (panel: NotebookPanel) => void): void {
  app.docRegistry.addWidgetExtension("Notebook", {
    createNew: (panel) => use(panel as unknown as NotebookPanel),
  });
}

/** After a reload the kernel still has its games, but only a saved output shows them again. */
export function outputSaver(app: App, { context }: NotebookPanel): () => void {
  let isQueued = false;
  let latest = Promise.resolve();
  const save = async () => {
    isQueued = false;
    const isWanted = app.commands.isToggled("docmanager:toggle-autosave");
    if (isWanted && context.model.dirty && context.contentsModel?.writable) await context.save();
  };
  return () => {
    if (isQueued) return;
    isQueued = true;
    latest = latest.then(save).catch(() => undefined); // Jupyter reports a failure itself.
  };
}

/** It leaves alone every notebook that shows none of our widgets. */
export function inAnyLab(app: App): void {
  findLateModels(app.docRegistry);
  onEachNotebook(app, (panel) => {
    new WorkKeeper(panel, storeInTab(panel.context.path), outputSaver(app, panel));
    void panel.context.ready.then(async () => {
      if (panel.content.widgets.some(showsOurs)) await replaceEndedWidgets(panel, false, false);
    });
  });
}
