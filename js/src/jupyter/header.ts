/** The top of a notebook's page on the site: the ways out of it, and a guard for beginners. */

import { enterReadingMode } from "../compat/readingMode";
import { askedLanguage } from "../pages/address";
import { pageIn } from "../pages/language/choice";
import { LessonPupils } from "../storage/lessonPupils";
import { LessonWork } from "../storage/lessonWork";
import type { Translator } from "../components/translator";
import { pageOption, type App, type Notebook, type NotebookPanel } from "./api";

/** Whether it has code, and hides all of it. */
export function needsNoPython({ cells }: Notebook): boolean {
  const code = cells.filter((cell) => cell.cell_type === "code" && [cell.source].flat().join(""));
  return code.length > 0 && code.every((cell) => cell.metadata?.jupyter?.source_hidden);
}

export class Header {
  private readonly node = document.createElement("nav");

  /** To be made before the page is laid out. */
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

  /** For the next person at this device. Until the empty lesson is used, the button undoes it. */
  offerFreshStart(path: string): void {
    const { t } = this.words;
    const pupils = new LessonPupils(path, new LessonWork(path));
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

  /** Until the reader asks for the code, nothing can change the notebook. */
  guard(app: App, panel: NotebookPanel): void {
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
