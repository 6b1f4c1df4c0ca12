/** What our extension adds to a notebook's page on the site: a header, autorun and Reset lesson. */

import { enterReadingMode, typesetOnlyMathematics } from "../../compat/jupyterlab";
import { openNotebooksInThisTab, openWithoutSavingWorkspace } from "../../compat/jupyterlite";
import type { Translator } from "../../components/translator";
import { askedLanguage } from "../../components/address";
import { pageIn } from "../../storage/languageChoice";
import { GuardedStorage } from "../../storage/webStorage";
import { LessonPupils, LessonWork } from "../../storage/lessonWork";
import { onEachNotebook, pageOption, type App, type Notebook, type NotebookPanel } from "../api";
import { isSaved, saveEdits } from "../autosave";
import { Bar } from "../bar";
import { copyNotice, isEdited, refreshLesson, resetLesson } from "../copies";
import { leadOn } from "../onward";
import { Runner } from "../runner";
import { NotebookAutosave } from "../widgetWork";
import { PupilsCopy } from "./pupilsCopy";
import { APP_STARTED, footer, OUTPUT_CUT } from "./shared";

/** A page of the site holds one notebook, which its address names. */
export async function onSite(app: App, words: Translator): Promise<void> {
  const { t } = words;
  const { contents } = app.serviceManager;
  const path = new URLSearchParams(location.search).get("path") ?? "";
  const isLesson = (pageOption("yahtzeeLessons") as string[]).includes(path);
  // A translation shares its stored work with the English lesson.
  const original = (pageOption("yahtzeeOriginals") as Record<string, string>)[path];
  const header = path.endsWith(".ipynb") ? new Header(original ?? path, words) : null;
  document.body.classList.toggle("yahtzee-lesson", isLesson);
  openNotebooksInThisTab(app, pageOption("baseUrl") as string);
  openWithoutSavingWorkspace(app);
  const bar = Bar.of(footer(), words);
  saveEdits(app, words, footer());
  addEventListener(OUTPUT_CUT, () => {
    const text = t("There was too much output, so some was left out.");
    bar.say("output", { text, onClose: () => undefined });
  });
  const work = new LessonWork(original ?? path);
  const copy = new PupilsCopy(contents, pageOption("baseUrl") as string, path, work);
  const isOwn =
    !isLesson ||
    (await copy.bringOut().then(
      () => true,
      () => false,
    ));
  if (!isOwn) {
    const text = t("This may be someone else's notebook, so its results aren't being kept.");
    bar.say("save", { text, button: [t("Retry"), () => location.reload()] });
  }
  for (const type of ["storage", "pageshow"]) {
    addEventListener(type, () => copy.isOutdated && location.reload());
  }
  const isOutdated = isLesson && (await refreshLesson(contents, path).catch(() => false));

  const open = async (panel: NotebookPanel) => {
    typesetOnlyMathematics(panel.content.rendermime?.latexTypesetter);
    const runner = new Runner(app, panel, bar, words, true);
    // Code that is on show may refer to a player by name.
    const learner = () =>
      needsNoPython(panel.context.model.toJSON()) ? new LessonPupils(work).pupil : "";
    if (isOwn) new NotebookAutosave(panel, { work, isLesson, learner });
    if (isLesson) {
      leadOn(app, panel, bar, words);
      header?.offerFreshStart(original ?? path);
      await panel.context.ready;
      if (needsNoPython(panel.context.model.toJSON())) header?.startReadingMode(app, panel);
      runner.sayStarting(t("Starting Python. The tables will appear by themselves."));
      if (header)
        void offerReset(app, panel, header, bar, words, isOutdated, () => isOwn && copy.claim());
    }
    if (!(await runner.open(isLesson)) || !isLesson) return;
    // The widget manager is about to ask for every widget. If the cells went first, Python would
    // send all their tables a second time, while the reader's first click waited.
    await new Promise((resolve) => setTimeout(resolve));
    await runner.run();
  };
  void app.restored.then(() => dispatchEvent(new Event(APP_STARTED)));
  onEachNotebook(app, (panel) => {
    // To open a notebook in a new tab, JupyterLite makes a panel here and disposes of it at once.
    void app.restored.then(() => (panel.isDisposed ? undefined : open(panel)));
  });
}

/** Whether a notebook has code and hides all of it. */
export function needsNoPython({ cells }: Notebook): boolean {
  const code = cells.filter((cell) => cell.cell_type === "code" && [cell.source].flat().join(""));
  return code.length > 0 && code.every((cell) => cell.metadata?.jupyter?.source_hidden);
}

/** The links and buttons above the notebook. */
class Header {
  private readonly node = document.createElement("nav");

  /** Create this before the page is laid out. */
  constructor(
    path: string,
    private readonly words: Translator,
  ) {
    const { t } = words;
    const root = new URL(`${pageOption("baseUrl") as string}../`, location.href).href;
    const page = (pageOption("yahtzeePages") as Record<string, string | null>)[path];
    const link = (textContent: string, address: string) => {
      const href = pageIn(address, root, words.language, !!askedLanguage());
      return Object.assign(document.createElement("a"), { textContent, href });
    };
    Object.assign(this.node, { className: "yahtzee-header", lang: words.language });
    this.node.setAttribute("aria-label", t("This site"));
    this.node.append(link(t("Home"), root));
    if (page) this.node.append(link(t("Lesson's page"), root + page));
    document.body.prepend(this.node);
  }

  /**
   * Adds Start afresh, for the next person. Until the empty lesson is used, the button undoes it.
   */
  offerFreshStart(path: string): void {
    const { t } = this.words;
    const pupils = new LessonPupils(new LessonWork(path));
    const button = this.node.appendChild(document.createElement("button"));
    const offer = (label: string, change: () => boolean) => {
      button.textContent = label;
      button.onclick = () => change() && location.reload();
    };
    const mayDelete = () =>
      confirm(t("This browser has no room to keep your work. Delete it for good?"));
    const offerStart = () => offer(t("Start afresh"), () => pupils.startAfresh(mayDelete));
    const [latest] = pupils.others();
    offerStart();
    if (!latest || pupils.hasWork) return;
    offer(t("Bring back work"), () => pupils.switchTo(latest.id));
    document.getElementById("main")?.addEventListener("click", offerStart, { capture: true });
  }

  /** Returns a function that shows the button, or hides it. */
  offerReset(reset: () => void): (isShown: boolean) => void {
    const { t } = this.words;
    const button = document.createElement("button");
    Object.assign(button, { textContent: t("Reset lesson"), onclick: reset });
    return (isShown) => {
      if (!isShown) button.remove();
      else if (!button.isConnected) this.node.append(button);
    };
  }

  /** Locks the notebook against edits, until the reader presses Edit as a notebook. */
  startReadingMode(app: App, panel: NotebookPanel): void {
    const { t } = this.words;
    const leave = enterReadingMode(app, panel);
    const button = this.node.appendChild(document.createElement("button"));
    button.className = "edit";
    button.textContent = t("Edit as a notebook");
    button.onclick = () => {
      leave();
      button.remove();
    };
  }
}

const LAST_RESET_KEY = "yahtzee-widget:reset";

/** Remembers where a reset saved the reader's copy, to say so after the page has reloaded. */
class LastReset extends GuardedStorage {
  constructor(private readonly lesson: string) {
    super(() => sessionStorage);
  }

  remember(copy: string): void {
    this.put(LAST_RESET_KEY, { lesson: this.lesson, copy });
  }

  recall(): string | undefined {
    const { lesson, copy } = (this.get(LAST_RESET_KEY) ?? {}) as Record<string, string>;
    this.delete(LAST_RESET_KEY);
    return lesson === this.lesson ? copy : undefined;
  }
}

/** Shows Reset lesson whenever the reader's copy differs from the site's. */
async function offerReset(
  app: App,
  { context }: NotebookPanel,
  header: Header,
  bar: Bar,
  words: Translator,
  isOutdated: boolean,
  onEdited: () => void,
): Promise<void> {
  const { t } = words;
  const { model } = context;
  const lastReset = new LastReset(context.path);
  const onClose = () => undefined;
  const resetNow = async () => {
    const question = t("Go back to the original lesson? Your version will be kept as a copy.");
    if (!confirm(question)) return;
    try {
      await context.save();
      lastReset.remember(
        await resetLesson(app.serviceManager.contents, context.path, model.toJSON(), words),
      );
    } catch {
      const text = t(
        "Your copy couldn't be stored, so nothing was reset. Download it from the File menu.",
      );
      bar.say("copy", { text, onClose });
      return;
    }
    model.dirty = false;
    location.reload();
  };
  const showReset = header.offerReset(() => void resetNow());
  const update = () => {
    const hasEdits = isEdited(model.toJSON());
    showReset(hasEdits);
    if (hasEdits) onEdited();
    // New outputs aren't edits, so they shouldn't cause a warning on leaving.
    if (isSaved(context)) model.dirty = false;
  };

  await context.ready;
  update();
  const copy = lastReset.recall();
  if (copy) {
    const say = (name: string) =>
      t("Your version is kept as {name}. File ▸ Open lists it.", { name });
    bar.say("copy", copyNotice(app, copy, say, words));
  } else if (isOutdated) {
    bar.say("copy", { text: t("There is a newer lesson than your copy."), onClose });
  }
  let pending: number | undefined;
  model.contentChanged.connect(() => {
    pending ??= setTimeout(() => {
      pending = undefined;
      update();
    }, 300);
  });
  // The reader may leave before that timer fires.
  addEventListener("beforeunload", update, true);
}
