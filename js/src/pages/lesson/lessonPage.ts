/** Connects each widget of a lesson's page to its controller in Python, and to its stored work. */

import { Notifier } from "../../components/notifier";
import { readState } from "../../runtime/channel";
import type { LessonData, Step, Update, Words } from "../../runtime/generated";
import { WorkerModel, type PythonWorker, type Wanted } from "../../runtime/workerClient";
import { isPlaying, type LessonWork } from "../../storage/lessonWork";
import type { WriteFailure } from "../../storage/workStore";

/** One widget of a lesson. */
export class LiveStep {
  readonly model: WorkerModel;
  isDone: boolean;
  /** Why the latest work couldn't be stored. */
  failure: WriteFailure | null = null;
  /** Why the stored work didn't open. */
  problem = "";
  /** Python has yet to open this widget. */
  isWaiting = true;
  /** The widget has stored work that what is drawn doesn't show yet. */
  isStale: boolean;

  /** The latest save, even if storing it failed. */
  save: string | null;

  /** The learner's name, as Python last heard it. */
  private learner = "";

  constructor(
    readonly step: Step,
    private readonly page: LessonPage,
  ) {
    const entry = page.work.read(step.id);
    const preview = entry && page.work.readPreview(page.edition, step.id, entry);
    this.isStale = !!entry && !preview;
    this.save = entry?.save ?? null;
    this.isDone = !!entry?.done;
    this.model = new WorkerModel(
      page.worker,
      { _words: page.data.words, ...step.preview, ...preview },
      {
        waits: true,
        tapped: () => page.changed(),
        wanted: () => this.wanted(),
        updated: (update, save) => this.store(update, save),
      },
    );
  }

  /** Opens the stored work again if another tab has changed or cleared it. */
  follow(): void {
    const save = this.page.work.read(this.step.id)?.save ?? null;
    if (save === this.save) return;
    this.save = save;
    this.isStale = true;
    this.model.reopen();
  }

  /** Gives a game the learner's name. One that Python has yet to open gets it then. */
  sign(): void {
    const [was, name] = [this.learner, this.page.learner()];
    // Signing stores the game, which would replace any work that didn't open.
    if (this.isWaiting || this.problem || readState(this.model).kind !== "game" || !(name || was))
      return;
    this.learner = name;
    this.model.send({ type: "sign", id: "", revision: 0, name, was });
  }

  private wanted(): Wanted {
    return {
      link: "",
      latest: null,
      resumed: this.save,
      staging: this.step.staging,
      orphans: this.save ? {} : this.page.unclaimedSaves(),
      language: ((this.step.preview._words as Words | undefined) ?? this.page.data.words).language,
      isSeen: !this.isStale,
      opened: (_, update, save) => {
        const { problem = "", inherited } = update;
        this.isWaiting = this.isStale = false;
        this.problem = problem;
        if (problem) this.page.work.keepUnopened(this.step.id);
        if (inherited) this.store(update, save);
        if (inherited && !this.failure) this.page.work.remove(inherited);
        this.learner = "";
        this.sign();
      },
    };
  }

  private store({ done }: Update, save: string | null): void {
    const { work, edition } = this.page;
    this.isDone = done;
    if (save) {
      this.save = save;
      this.problem = "";
      this.failure = work.write(this.step.id, save, done, isPlaying(readState(this.model)));
      const entry = !this.failure && work.read(this.step.id);
      if (entry) work.writePreview(edition, this.step.id, entry, this.model.traits);
    }
    this.page.changed();
  }
}

/** All the widgets of a lesson, in one worker. */
export class LessonPage extends Notifier {
  readonly steps: LiveStep[];
  /** The site's version and language, which a preview must match. */
  readonly edition: string;
  /** The name for a game whose one person has none. */
  learner = () => "";

  /** Start the worker after making this. */
  constructor(
    readonly data: LessonData,
    readonly worker: PythonWorker,
    readonly work: LessonWork,
  ) {
    super();
    this.edition = `${data.runtime.version} ${data.words.language}`;
    this.steps = data.steps.map((step) => new LiveStep(step, this));
    worker.subscribe(() => this.notify());
    this.wakeNext();
  }

  get state(): this {
    return this;
  }

  get tasks(): LiveStep[] {
    return this.steps.filter(({ step }) => step.is_task);
  }

  /** The index of the step to go on with: a game just left, else a task, else any game, or -1. */
  get toContinue(): number {
    const entries = this.steps.map(({ step }) => this.work.read(step.id));
    const newest = Math.max(...entries.map((entry) => entry?.updated ?? 0));
    const choices = [
      entries.findIndex((entry) => entry?.playing && entry.updated === newest),
      this.steps.findIndex((one) => one.step.is_task && !one.isDone),
      entries.findIndex((entry) => entry?.playing),
    ];
    return choices.find((index) => index >= 0) ?? -1;
  }

  /** By id and latest first, the saves from cells that have changed, for a widget to inherit. */
  unclaimedSaves(): Record<string, string> {
    const entries = [...this.work.all()]
      .filter(([id]) => !this.data.steps.some((step) => step.id === id))
      .sort(([, a], [, b]) => b.updated - a.updated);
    return Object.fromEntries(entries.map(([id, { save }]) => [id, save]));
  }

  /** Follows a change to this storage key. With null, any key may have changed. */
  follow(key: string | null): void {
    const id = this.work.idOf(key);
    for (const one of this.steps) if (key === null || one.step.id === id) one.follow();
    this.notify();
  }

  changed(): void {
    this.wakeNext();
    this.notify();
  }

  /** Opens one widget at a time, so that a tap never queues behind all the others. */
  private wakeNext(): void {
    const waiting = this.steps.filter((one) => one.isWaiting);
    if (waiting.some((one) => one.model.isAwake)) return;
    (waiting.find((one) => one.isStale) ?? waiting[0])?.model.wake();
  }
}
