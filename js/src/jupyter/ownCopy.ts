/** A lesson on the site that the reader has edited, and the way back to the site's own. */

import { GuardedStorage } from "../storage/backing";
import type { Translator } from "../components/translator";
import type { App, NotebookPanel } from "./api";
import { isSaved } from "./autosave";
import type { Bar } from "./bar";
import { copyNotice, isEdited, reset } from "./copies";
import type { Header } from "./header";

const KEY = "yahtzee-widget:reset";

/** Where a reset put the reader's copy, to be said after the reload that follows it. */
class LastReset extends GuardedStorage {
  constructor(private readonly lesson: string) {
    super(() => sessionStorage);
  }

  remember(copy: string): void {
    this.put(KEY, { lesson: this.lesson, copy });
  }

  recall(): string | undefined {
    const { lesson, copy } = (this.get(KEY) ?? {}) as Record<string, string>;
    this.delete(KEY);
    return lesson === this.lesson ? copy : undefined;
  }
}

export async function offerReset(
  app: App,
  { context }: NotebookPanel,
  header: Header,
  bar: Bar,
  words: Translator,
  isOutdated: boolean,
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
        await reset(app.serviceManager.contents, context.path, model.toJSON(), words),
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
    showReset(isEdited(model.toJSON()));
    // Outputs aren't work, and shouldn't bring a warning on leaving.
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
  // Leaving may come sooner than that.
  addEventListener("beforeunload", update, true);
}
