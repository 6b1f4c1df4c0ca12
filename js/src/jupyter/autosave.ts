/** Saves a notebook or a text file within a second of each edit. Running it is no edit. */

import { acceptFile, guardSaves } from "../compat/guardedSave";
import { freshId } from "../storage/entry";
import { saveAs } from "../components/files";
import type { Translator } from "../components/translator";
import { pageOption, type App, type DocumentContext, type Notebook } from "./api";
import { Bar } from "./bar";
import { copyNotice, keepCopy, withFile } from "./copies";
import { Drafts } from "./drafts";
import { fileWith, rewrite, textOf, writingIn, writingOfFile } from "./writing";

const DELAY_MS = 1000;
const RETRY_MS = 5000;
const SETTING = "docmanager:toggle-autosave";

const savers = new WeakMap<object, Autosave>();

/** Whether an open document has no edit that its file lacks. */
export const isSaved = (context: object): boolean => savers.get(context)?.isSaved ?? false;

/** To be called before any document opens. Notices go in `home`, or else in their document. */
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
  /** The text that this tab last read from the file or wrote to it, and any that it is writing. */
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
    const hurry = () => this.timer !== undefined && this.save();
    const follow = ({ data }: MessageEvent) => {
      if (data !== context.path || !this.isOn || !this.isSaved) return;
      // The next save tries again, and reports it.
      withFile(context.path, () => this.catchUp()).catch(() => undefined);
    };
    guardSaves(context, (save) => (this.isOn ? this.guard(save) : this.unguarded(save)));
    context.model.contentChanged.connect(() => this.onChange());
    context.sessionContext.statusChanged.connect(hurry);
    for (const type of ["blur", "visibilitychange"]) addEventListener(type, hurry, options);
    tabs.addEventListener("message", follow, options);
    // Jupyter has asked about anything that wasn't saved.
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

  /** Jupyter's own setting, Autosave Documents. */
  private get isOn(): boolean {
    const { commands } = this.app;
    return !commands.hasCommand(SETTING) || commands.isToggled(SETTING);
  }

  private onChange(): void {
    if (!this.isOn || this.context.isDisposed) return;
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

  /** Takes up what an earlier page left unsaved. If the file has changed since, that is a copy. */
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
        this.keep(fileWith(draft, model)).then(
          () => drafts.remove(id),
          () => undefined,
        );
      }
    }
  }

  private save(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.isOn) this.context.save().catch(() => undefined); // `guard` has said so.
  }

  /** Around every save: ours, Jupyter's own every two minutes, and the reader's. */
  private async guard(save: () => Promise<void>): Promise<void> {
    const { context } = this;
    try {
      await withFile(context.path, async () => {
        await this.catchUp();
        if (context.contentsModel?.writable === false) throw new Error("The file is read-only.");
        this.saving = this.text;
        this.draft();
        const start = performance.now();
        await save();
        // Huge outputs mustn't keep the page busy. The draft has the edits meanwhile.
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

  /** Shows what another tab or program wrote to the file. If both edited, theirs is a copy. */
  private async catchUp(): Promise<void> {
    const { context } = this;
    const { contents } = this.app.serviceManager;
    const known = context.contentsModel;
    // Saving makes a file that has gone, and meets any other failure itself.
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
        // The editor may have tidied it.
        this.saved = this.text;
        clearTimeout(this.timer);
        this.timer = undefined;
      } else {
        await this.keep(file.content);
        this.saved = text;
      }
    } else this.saved = text;
    this.draft();
    acceptFile(context, file);
  }

  private async keep(content: Notebook | string): Promise<void> {
    const { t } = this.words;
    const { contents } = this.app.serviceManager;
    const copy = await keepCopy(contents, this.context.path, content, this.words);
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
