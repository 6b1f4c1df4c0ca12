import type { LessonData, Step, Update, Words } from "../../runtime/generated";
import type { PythonWorker } from "../../runtime/pythonWorker";
import { WorkerModel, type Wanted } from "../../runtime/workerModel";
import { Notifier } from "../../components/notifier";
import type { LessonWork, Trouble } from "../../storage/lessonWork";

/** One widget of a lesson, joined to its stored work. */
export class LiveStep {
  readonly model: WorkerModel;
  isDone: boolean;
  trouble: Trouble | null = null;
  /** Why the stored work didn't open. */
  problem = "";
  /** Python has yet to open it. */
  isWaiting = true;
  /** What is drawn is the first look, though there is work to carry on. */
  isStale: boolean;

  /** The work as it last was, even if it couldn't be stored. */
  save: string | null;

  constructor(
    readonly step: Step,
    private readonly page: LessonPage,
  ) {
    const entry = page.work.read(step.id);
    const [edition, look] = entry?.look ?? [];
    this.isStale = !!entry && edition !== page.edition;
    this.save = entry?.save ?? null;
    this.isDone = !!entry?.done;
    this.model = new WorkerModel(
      page.worker,
      { _words: page.data.words, ...step.look, ...(this.isStale ? {} : look) },
      {
        waits: true,
        tapped: () => page.changed(),
        wanted: () => this.wanted(),
        updated: (update, save) => this.keep(update, save),
      },
    );
  }

  /** Another tab has changed its work, or started the lesson afresh. */
  follow(): void {
    const save = this.page.work.read(this.step.id)?.save ?? null;
    if (save === this.save) return;
    this.save = save;
    this.isStale = true;
    this.model.reopen();
  }

  private wanted(): Wanted {
    return {
      link: "",
      latest: null,
      resumed: this.save,
      staging: this.step.staging,
      orphans: this.save ? {} : this.page.orphans(),
      language: ((this.step.look._words as Words | undefined) ?? this.page.data.words).language,
      isSeen: !this.isStale,
      opened: (_, update, save) => {
        const { problem = "", inherited } = update;
        this.isWaiting = this.isStale = false;
        this.problem = problem;
        if (problem) this.page.work.setAside(this.step.id);
        if (inherited) this.keep(update, save);
        if (inherited && !this.trouble) this.page.work.remove(inherited);
      },
    };
  }

  private keep({ done }: Update, save: string | null): void {
    const { work, edition } = this.page;
    this.isDone = done;
    if (save) {
      this.save = save;
      this.problem = "";
      // The first look has the words already, and they are long.
      const traits = { ...this.model.traits, _reply: null, _words: undefined };
      this.trouble = work.write(this.step.id, save, done, [edition, traits]);
    }
    this.page.changed();
  }
}

/** All the widgets of a lesson, in one worker. */
export class LessonPage extends Notifier {
  readonly steps: LiveStep[];
  /** A stored look is good for one version of the site, in one language. */
  readonly edition: string;

  /** Start the worker afterwards. */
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

  /** By id, the work of cells that have since changed, latest first. */
  orphans(): Record<string, string> {
    const entries = [...this.work.all()]
      .filter(([id]) => !this.data.steps.some((step) => step.id === id))
      .sort(([, a], [, b]) => b.updated - a.updated);
    return Object.fromEntries(entries.map(([id, { save }]) => [id, save]));
  }

  /** A storage event's key. Null means that all of the storage was cleared. */
  follow(key: string | null): void {
    const id = this.work.idOf(key);
    for (const one of this.steps) if (key === null || one.step.id === id) one.follow();
    this.notify();
  }

  changed(): void {
    this.wakeNext();
    this.notify();
  }

  /** One at a time, so that a tap never queues behind widgets that are out of sight. */
  private wakeNext(): void {
    const waiting = this.steps.filter((one) => one.isWaiting);
    if (waiting.some((one) => one.model.isAwake)) return;
    (waiting.find((one) => one.isStale) ?? waiting[0])?.model.wake();
  }
}
