/** Leads a reader through a lesson's notebook: Next goes to the next cell, and the end is marked. */

import type { Translator } from "../components/translator";
import { focusPart, LEADS_ON, ONWARD } from "../quiz/onward";
import { readState, type Model } from "../runtime/channel";
import type { Work } from "../runtime/generated";
import type { App, NotebookPanel } from "./api";
import type { Bar } from "./bar";
import { opening } from "./copies";
import { modelsShownIn, SHOWN, type Shown } from "./outputs";

export function leadOn(app: App, panel: NotebookPanel, bar: Bar, words: Translator): void {
  const { content, node } = panel;
  const { t } = words;

  node.addEventListener(ONWARD, ({ target }) => {
    const index = content.widgets.findIndex((cell) => cell.node.contains(target as Node)) + 1;
    const next = content.widgets[index];
    if (!next) return;
    content.activeCellIndex = index;
    // Jupyter attaches a cell that is far off, but doesn't scroll to one that is in view.
    void content.scrollToItem(index, "start").then(() => {
      next.node.scrollIntoView();
      focusPart(next.node);
    });
  });

  const isComplete = () => {
    const models = content.widgets.flatMap(modelsShownIn);
    const hasRun = content.widgets.every(
      ({ model }) =>
        model.type !== "code" || model.executionCount || !model.sharedModel.getSource(),
    );
    const tasks = models.filter((model) => model && isTask(model));
    return hasRun && models.every(Boolean) && tasks.every((model) => model && isDone(model));
  };
  const celebrate = () => {
    const path = nextLesson(panel, words);
    const way = path && opening(app, path, t("Next lesson"));
    const cheer = t("Lesson complete!");
    bar.say("end", { text: `★ ${cheer}`, ...way, onClose: () => undefined });
  };
  const onShown = (event: Event) => {
    const { model } = (event as CustomEvent<Shown>).detail;
    for (const cell of content.widgets.slice(0, -1)) cell.node.toggleAttribute(LEADS_ON, true);
    const update = () => {
      const isOurs = content.widgets.flatMap(modelsShownIn).includes(model);
      if (!isOurs || !isTask(model)) return;
      if (isComplete()) celebrate();
      else bar.say("end", null);
    };
    // Only an answer ends a lesson, and not work that is restored as the lesson opens. Code is
    // answered by running its cell, so it comes with no reply.
    const state = readState(model);
    const isCode = state.kind === "quiz" && state.exercise?.code;
    model.on(isCode ? "change:_work" : "change:_reply", update);
  };
  addEventListener(SHOWN, onShown);
  panel.disposed.connect(() => removeEventListener(SHOWN, onShown));
}

const isDone = (model: Model) => (model.get("_work") as Work | null)?.done;

function isTask(model: Model): boolean {
  const state = readState(model);
  return state.kind === "quiz" && !state.endless;
}

/** The path in the last cell's link "**Next:** [title](path)". */
function nextLesson({ content, context }: NotebookPanel, { t }: Translator): string | undefined {
  const text = content.widgets.at(-1)?.model.sharedModel.getSource() ?? "";
  const next = t("Next");
  const link = new RegExp(`\\*\\*(?:Next|${next})\\s?:\\*\\* \\[.*?\\]\\((.*?\\.ipynb)\\)`);
  const name = link.exec(text)?.[1];
  return name && decodeURI(new URL(name, `file:///${encodeURI(context.path)}`).pathname.slice(1));
}
