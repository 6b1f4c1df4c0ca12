/**
 * A JupyterLab extension that starts the lessons named in the page option `yahtzeeLessons`.
 *
 * It imports nothing from JupyterLab, so it needs none of its build tools: a prebuilt extension
 * is an object with `init` and `get`, left where JupyterLab looks for it.
 */

import { refresh } from "./copies";
import { pageOption, type App, type NotebookPanel } from "./jupyter";
import { accompany, shieldOtherServiceWorkers } from "./lite";
import { startLesson } from "./start";

const NAME = "yahtzee-widget-lessons";
const isSite = pageOption("yahtzeeSite") === true;

/** JupyterLab opens no document until this has resolved. */
async function activate(app: App): Promise<void> {
  const lessons = (pageOption("yahtzeeLessons") ?? []) as string[];
  const wanted = new URLSearchParams(location.search).get("path") ?? "";
  const isOutdated =
    isSite &&
    lessons.includes(wanted) &&
    (await refresh(app.serviceManager.contents, wanted).catch(() => false));

  const seen = new WeakSet<object>();
  const look = () => {
    const widget = app.shell.currentWidget;
    if (!widget?.sessionContext || seen.has(widget)) return;
    seen.add(widget);
    const panel = widget as NotebookPanel;
    if (!lessons.includes(panel.context.path)) return;
    const started = startLesson(app, panel, isSite);
    if (isSite) void accompany(app, panel, started, isOutdated);
  };
  void app.restored.then(() => {
    app.shell.currentChanged?.connect(look);
    look();
  });
}

if (isSite) shieldOtherServiceWorkers();

const plugin = { id: `${NAME}:start`, autoStart: true, activate };
const host = window as { _JUPYTERLAB?: Record<string, object> };
(host._JUPYTERLAB ??= {})[NAME] = {
  init: () => undefined,
  get: () => Promise.resolve(() => ({ __esModule: true, default: plugin })),
};
