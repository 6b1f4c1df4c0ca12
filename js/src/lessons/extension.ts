/**
 * A JupyterLab extension that starts the lessons named in the page option `yahtzeeLessons`.
 *
 * It imports nothing from JupyterLab, so it needs none of its build tools: a prebuilt extension
 * is an object with `init` and `get`, left where JupyterLab looks for it.
 */

import { pageOption, type App, type NotebookPanel } from "./jupyter";
import { startLesson } from "./start";

const NAME = "yahtzee-widget-lessons";

function activate(app: App): void {
  const lessons = (pageOption("yahtzeeLessons") ?? []) as string[];
  const seen = new WeakSet<object>();
  const look = () => {
    const panel = app.shell.currentWidget;
    if (!panel?.sessionContext || seen.has(panel)) return;
    seen.add(panel);
    if (lessons.includes(panel.context?.path ?? "")) void startLesson(app, panel as NotebookPanel);
  };
  void app.restored.then(() => {
    app.shell.currentChanged?.connect(look);
    look();
  });
}

const plugin = { id: `${NAME}:start`, autoStart: true, activate };
const host = window as { _JUPYTERLAB?: Record<string, object> };
(host._JUPYTERLAB ??= {})[NAME] = {
  init: () => undefined,
  get: () => Promise.resolve(() => ({ __esModule: true, default: plugin })),
};
