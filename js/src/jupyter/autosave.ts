/** Saves a notebook or a text file within a second of each edit. Running cells isn't an edit. */

import { acceptFile, guardSaves } from "../compat/jupyterlab";
import { saveAs } from "../components/files";
import type { Translator } from "../components/translator";
import { freshId } from "../storage/webStorage";
import { isAutosaveOn, pageOption, type App, type DocumentContext, type Notebook } from "./api";
import { Bar } from "./bar";
import { copyNotice, saveCopyOf, withFileLock } from "./copies";
import { Drafts, fileWith, rewrite, textOf, writingIn, writingOfFile } from "./edits";

const DELAY_MS = 1000;
const RETRY_MS = 5000;

const savers = new WeakMap<object, Autosave>();

/** Whether every edit to an open document is in its file. */
export const isSaved = (context: object): boolean => savers.get(context)?.isSaved ?? false;

/** Call this before any document opens. Notices go in `home`, or else in their own document. */
export function saveEdits(app: App, words: Translator, home?: HTMLElement): void {
  // One origin may serve several folders in turn.
  const place = [pageOption("serverRoot"), pageOption("baseUrl")].join("");
  const tabs = new BroadcastChannel(`yahtzee-widget:saved:${place}`);
  app.serviceManager.contents.fileChanged.connect((_, { oldValue, newValue }) =>
    tabs.postMessage((newValue ?? oldValue)?.path),
  );
  const createNew = ({ node }: { node: HTMLElement }, context: DocumentContext) =>
    void context.ready.then(() => {
      if (savers.has(context) || context.model.collaborative) return;
      const saver = new Autosave(app, context, place, Bar.of(home ?? node, words), words);
      savers.set(context, saver);
      saver.start(tabs);
    });
  for (const kind of ["Notebook", "Editor"])
    app.docRegistry.addWidgetExtension(kind, { createNew });
}

class Autosave {
  private readonly id = freshId();
  /** The text that this tab last read from the file or wrote to it, and the text being written. */
  private saved: string;
  private saving: string | undefined;
  private drafted: { text: string; drafts: Drafts } | undefined;
  private delay = DELAY_MS;
  private timer: number | undefined;

  constructor(
    private readonly app: App,
    private readonly context: DocumentContext,
    private readonly place: string,
    private readonly bar: Bar,
    private readonly words: Translator,
  ) {
    this.saved = this.text;
  }

  get isSaved(): boolean {
    return this.text === this.saved;
  }

  start(tabs: BroadcastChannel): void {
    const { context } = this;
    const closed = new AbortController();
    const options = { signal: closed.signal };
    const saveNow = () => this.timer !== undefined && this.save();
    const follow = ({ data }: MessageEvent) => {
      if (data !== context.path || !isAutosaveOn(this.app) || !this.isSaved) return;
      // If this fails, the next save tries again and reports it.
      withFileLock(context.path, () => this.catchUp()).catch(() => undefined);
    };
    guardSaves(context, (save) =>
      isAutosaveOn(this.app) ? this.guard(save) : this.unguarded(save),
    );
    context.model.contentChanged.connect(() => this.onChange());
    context.sessionContext.statusChanged.connect(saveNow);
    for (const type of ["blur", "visibilitychange"]) addEventListener(type, saveNow, options);
    tabs.addEventListener("message", follow, options);
    // By now Jupyter has asked the reader about unsaved edits, so the draft can go.
    context.disposed.connect(() => {
      closed.abort();
      clearTimeout(this.timer);
      this.drafted?.drafts.remove(this.id);
    });
    this.recover();
  }

  private get text(): string {
    return textOf(writingIn(this.context.model));
  }

  private onChange(): void {
    if (!isAutosaveOn(this.app) || this.context.isDisposed) return;
    if (this.text !== this.drafted?.text) this.draft();
    if (!this.isSaved) this.timer ??= setTimeout(() => this.save(), this.delay);
  }

  private draft(): void {
    this.drafted?.drafts.remove(this.id);
    this.drafted = undefined;
    const writing = writingIn(this.context.model);
    const [text, follows] = [textOf(writing), [this.saved, this.saving ?? this.saved]];
    if (follows.every((other) => other === text)) return;
    this.drafted = { text, drafts: new Drafts(this.place, this.context.path) };
    this.drafted.drafts.write(this.id, writing, [...new Set(follows)]);
  }

  /**
   * Restores an earlier page's unsaved edits. If the file has changed since, they become a copy.
   */
  private recover(): void {
    const { model, path } = this.context;
    const drafts = new Drafts(this.place, path);
    for (const [id, draft] of drafts.all()) {
      if (draft.follows.includes(this.text)) rewrite(model, draft);
      if (textOf(draft) === this.text) {
        drafts.remove(id);
        this.draft();
      } else {
        // If this fails, the draft is still there next time.
        this.saveCopy(fileWith(draft, model)).then(
          () => drafts.remove(id),
          () => undefined,
        );
      }
    }
  }

  private save(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    // `guard` has reported the failure.
    if (isAutosaveOn(this.app)) this.context.save().catch(() => undefined);
  }

  /** Wraps every save: ours, Jupyter's own every two minutes, and the reader's. */
  private async guard(save: () => Promise<void>): Promise<void> {
    const { context } = this;
    try {
      await withFileLock(context.path, async () => {
        await this.catchUp();
        if (context.contentsModel?.writable === false) throw new Error("The file is read-only.");
        this.saving = this.text;
        this.draft();
        const start = performance.now();
        await save();
        // Save less often when huge outputs make saving slow. The draft has the edits meanwhile.
        this.delay = Math.max(DELAY_MS, 4 * (performance.now() - start));
        this.saved = this.saving;
      });
      this.bar.say("save", null);
    } catch (error) {
      this.sayUnsaved();
      this.timer ??= setTimeout(() => this.save(), RETRY_MS);
      throw error;
    } finally {
      this.saving = undefined;
      if (!context.isDisposed) this.draft();
      this.onChange();
    }
  }

  private async unguarded(save: () => Promise<void>): Promise<void> {
    const { text } = this;
    await save().catch((error: unknown) => {
      this.sayUnsaved();
      throw error;
    });
    this.saved = text;
    this.bar.say("save", null);
    this.draft();
  }

  /** Loads what another tab or program wrote. If this tab has edits too, theirs become a copy. */
  private async catchUp(): Promise<void> {
    const { context } = this;
    const { contents } = this.app.serviceManager;
    const known = context.contentsModel;
    // Ignore a failure: the save recreates a deleted file, and reports any other problem.
    const now = await contents.get(context.path, { content: false, hash: true }).catch(() => null);
    if (!now || (now.last_modified === known?.last_modified && now.hash === known.hash)) return;
    const isNotebook = "cells" in context.model.sharedModel;
    const kind = isNotebook ? { type: "notebook" } : { type: "file", format: "text" };
    const file = await contents.get(context.path, { ...kind, content: true, hash: true });
    const writing = writingOfFile(file.content);
    const text = textOf(writing);
    if (text !== this.saved && text !== this.text) {
      if (this.isSaved) {
        const { dirty } = context.model;
        rewrite(context.model, writing);
        context.model.dirty = dirty;
        // Read the text back, since the editor may have normalised it.
        this.saved = this.text;
        clearTimeout(this.timer);
        this.timer = undefined;
      } else {
        await this.saveCopy(file.content);
        this.saved = text;
      }
    } else this.saved = text;
    this.draft();
    acceptFile(context, file);
  }

  private async saveCopy(content: Notebook | string): Promise<void> {
    const { t } = this.words;
    const { contents } = this.app.serviceManager;
    const copy = await saveCopyOf(contents, this.context.path, content, this.words);
    const say = (name: string) =>
      t("This was edited in two places at once. The other version is kept as {name}.", { name });
    this.bar.say("copy", copyNotice(this.app, copy, say, this.words));
  }

  private sayUnsaved(): void {
    const { t } = this.words;
    const { model, path } = this.context;
    const [, stem = "", extension = "txt"] = /([^/]*?)(?:\.([^./]*))?$/.exec(path) ?? [];
    const rescue = () => saveAs(stem, extension, model.toString());
    this.bar.say("save", {
      text: t("Your changes couldn't be saved. Download them before you close this page."),
      button: [t("Download"), rescue],
    });
  }
}
