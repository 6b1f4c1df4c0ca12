/** Stores the work of a notebook's widgets. Python chooses which stored save each one resumes. */

import { freshId } from "../storage/webStorage";
import { isPlaying, type LessonWork } from "../storage/lessonWork";
import { unopenedText, writeFailureText } from "../storage/workStore";
import { readState } from "../runtime/channel";
import type { AutosaveRequest, Words, Work } from "../runtime/generated";
import { translator } from "../components/translator";
import type { NotebookPanel } from "./api";
import { findPlace, followPicture, saveLatestPictures, SHOWN, type Shown } from "./outputs";
import type { WorkFile } from "./workFile";

export interface Store {
  work: LessonWork;
  isLesson: boolean;
  /** The file behind `work`, where the work isn't kept in the browser's storage. */
  file?: WorkFile;
  /** The name for a game whose one person has none. */
  learner?: () => string;
}

const workOf = ({ model }: Shown) => (model.get("_work") ?? {}) as Partial<Work>;

export class NotebookAutosave {
  private visit = freshId();
  private readonly loaded: Promise<unknown> | undefined;
  private readonly seen = new WeakSet<Shown>();
  /** The latest widget of each cell. A widget that has been replaced no longer stores its work. */
  private readonly widgets = new Map<string, Shown>();

  constructor(
    private readonly panel: NotebookPanel,
    private readonly store: Store,
    /** Called when a cell has shown another widget. */
    private readonly onShown?: () => void,
  ) {
    const closed = new AbortController();
    const { signal } = closed;
    panel.disposed.connect(() => closed.abort());
    addEventListener(SHOWN, (event) => void this.add((event as CustomEvent<Shown>).detail), {
      signal,
    });
    addEventListener("storage", ({ key }) => this.follow(key), { signal });
    // Another tab may have written the file. It is read on focus, and not as each widget appears,
    // since a click could then reach a widget before its stored work did.
    addEventListener("focus", () => void store.file?.sync(), { signal });
    this.loaded = store.file?.sync();
    saveLatestPictures(panel);
  }

  /** Call this after replacing the stored work, so that the old widgets don't write over it. */
  forgetWidgets(): void {
    this.widgets.clear();
    this.visit = freshId();
  }

  private async add(widget: Shown): Promise<void> {
    const { model } = widget;
    const { work, isLesson } = this.store;
    const found = await findPlace(this.panel.content.widgets, model);
    if (!found || this.panel.isDisposed) return;
    this.onShown?.();
    if (this.seen.has(widget)) return;
    this.seen.add(widget);
    followPicture(model);
    this.widgets.set(found.cell, widget);
    await this.loaded;
    const write = () => void this.write(found.cell, widget);
    model.on("change:_work", write);
    // After a reload, the kernel may have a move that the last page didn't get to store.
    if (workOf(widget).save) write();
    const request: AutosaveRequest = {
      ...found,
      visit: this.visit,
      is_lesson: isLesson,
      saves: Object.fromEntries([...work.all()].map(([id, { save }]) => [id, save])),
      latest: work.latestIn(found.cell),
      learner: this.store.learner?.() ?? "",
    };
    model.send({ type: "keep", id: "", revision: 0, ...request });
  }

  private async write(cell: string, widget: Shown): Promise<void> {
    if (this.widgets.get(cell) !== widget) return;
    const { work, file } = this.store;
    const { id = "", save, done = false, problem } = workOf(widget);
    const words = translator(widget.model.get("_words") as Words);
    if (problem && !save) work.keepUnopened(id);
    const playing = isPlaying(readState(widget.model));
    const refusal = save ? work.write(id, save, done, playing) : work.isBlocked && "blocked";
    if (save && !refusal) work.setLatestIn(cell, id);
    const failure = file && (save || problem ? await file.sync() : file.failure);
    if (file && failure) {
      const facts = { file: file.path, failure };
      widget.warn(words.t("Your work here isn't being saved to {file}: {failure}", facts));
    } else if (refusal) {
      widget.warn(writeFailureText(refusal, words));
    } else {
      widget.warn(problem && !save ? unopenedText(problem, words) : "");
    }
  }

  /** Sends a widget the save that another tab has stored under this key. */
  private follow(key: string | null): void {
    const id = this.store.work.idOf(key);
    const save = id && this.store.work.read(id)?.save;
    for (const widget of this.widgets.values()) {
      const request = { type: "follow", id: "", revision: 0, save };
      if (save && workOf(widget).id === id) widget.model.send(request);
    }
  }
}
