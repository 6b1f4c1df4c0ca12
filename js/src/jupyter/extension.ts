/**
 * Our JupyterLab extension, which is installed with the package. The site and `yahtzee-widget lab`
 * name their lessons in the page option `yahtzeeLessons`.
 */

import { provideAbortSignalAny } from "../compat/abortSignalAny";
import { typesetOnlyMathematics } from "../compat/eagerMathJax";
import { registerExtension } from "../compat/labExtension";
import { openNotebooksInThisTab } from "../compat/sameTabLinks";
import { shieldOtherServiceWorkers } from "../compat/serviceWorkers";
import { LessonWork } from "../storage/lessonWork";
import { translator, type Translator } from "../components/translator";
import { inAnyLab } from "./anyNotebook";
import { pageOption, type App, type NotebookPanel } from "./api";
import { saveEdits } from "./autosave";
import { Bar } from "./bar";
import { refresh } from "./copies";
import { Header, needsNoPython } from "./header";
import { WorkKeeper } from "./widgetWork";
import { inLab } from "./lab";
import { offerReset } from "./ownCopy";
import { Runner } from "./runner";
import { footer } from "./site/footer";
import { APP_STARTED, OUTPUT_CUT, pageWords } from "./site/signals";

const NAME = "yahtzee-widget";
const isSite = pageOption("yahtzeeSite") === true;
const lessons = (pageOption("yahtzeeLessons") ?? []) as string[];

type Accompany = (panel: NotebookPanel) => Promise<void>;

/** A page of the site holds one notebook, which its address names. */
async function onSite(app: App, words: Translator): Promise<Accompany> {
  const { t } = words;
  const { contents } = app.serviceManager;
  const path = new URLSearchParams(location.search).get("path") ?? "";
  const isLesson = lessons.includes(path);
  // Work is the lesson's, in whichever language it was done.
  const original = (pageOption("yahtzeeOriginals") as Record<string, string>)[path];
  const header = path.endsWith(".ipynb") ? new Header(original ?? path, words) : null;
  document.body.classList.toggle("yahtzee-lesson", isLesson);
  openNotebooksInThisTab(app, pageOption("baseUrl") as string);
  const bar = Bar.of(footer(), words);
  saveEdits(app, words, footer());
  addEventListener(OUTPUT_CUT, () => {
    const text = t("There was too much output, so some was left out.");
    bar.say("output", { text, onClose: () => undefined });
  });
  const isOutdated = isLesson && (await refresh(contents, path).catch(() => false));

  return async (panel) => {
    typesetOnlyMathematics(panel.content.rendermime?.latexTypesetter);
    const runner = new Runner(app, panel, bar, words, true);
    new WorkKeeper(panel, { work: new LessonWork(original ?? path), isLesson });
    if (isLesson) {
      header?.offerFreshStart(original ?? path);
      await panel.context.ready;
      if (needsNoPython(panel.context.model.toJSON())) header?.guard(app, panel);
      runner.sayStarting(t("Starting Python. The tables will appear by themselves."));
      if (header) void offerReset(app, panel, header, bar, words, isOutdated);
    }
    if ((await runner.open(isLesson)) && isLesson) await runner.run();
  };
}

/** JupyterLab opens no document until this has resolved. */
async function activate(app: App): Promise<void> {
  if (!("docRegistry" in (app as object))) return; // Voilà has no documents.
  const words = translator(await pageWords());
  if (isSite) followNotebooks(app, await onSite(app, words));
  else if (pageOption("yahtzeeLessons")) inLab(app, words);
  else inAnyLab(app);
}

function followNotebooks(app: App, accompany: Accompany): void {
  const seen = new WeakSet<object>();
  const look = () => {
    const widget = app.shell.currentWidget;
    // A console has a session too.
    if (!widget?.sessionContext || !widget.context || seen.has(widget)) return;
    seen.add(widget);
    void accompany(widget as NotebookPanel);
  };
  void app.restored.then(() => {
    dispatchEvent(new Event(APP_STARTED));
    app.shell.currentChanged?.connect(look);
    look();
  });
}

provideAbortSignalAny();
if (isSite) shieldOtherServiceWorkers(pageOption("baseUrl") as string);

registerExtension(NAME, { id: `${NAME}:start`, autoStart: true, activate });
