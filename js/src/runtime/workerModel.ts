import type { Opening, Source, Update } from "./generated";
import { readState, type Model, type State } from "./model";
import type { PythonWorker } from "./pythonWorker";

export interface Wanted extends Omit<Opening, "revision"> {
  /** The traits that are being shown are of this very position, so taps made on them count. */
  isSeen: boolean;
  /** With nothing to open, it clears the table, where it would leave what is there. */
  isFresh?: boolean;
  /** Called with Python's answer, before anything is told of the new traits. */
  opened?: (source: Source, update: Update, save: string) => void;
}

export interface Owner {
  /** It isn't opened until it is woken, or sent an action. */
  waits?: boolean;
  /** What to open. It is asked again whenever Python is restarted. */
  wanted(): Wanted;
  /** An action is waiting for Python. */
  tapped?(): void;
  /** `save` is the stored document, if an action changed it. Opening stores nothing. */
  updated?(update: Update, save: string | null, before: State): void;
}

/** anywidget's model, for one controller in a worker. */
export class WorkerModel implements Model {
  isAwake: boolean;
  /** The work as it would be stored. */
  document = "";

  private readonly id: string;
  private readonly events = new EventTarget();
  /** Actions made before the controller was open. */
  private readonly early: Record<string, unknown>[] = [];
  /** Each `open` that is on its way. */
  private readonly opening: Wanted[] = [];
  private isOpen = false;
  private hasRun = false;

  /** `traits` are shown until Python answers. */
  constructor(
    private readonly worker: PythonWorker,
    public traits: Record<string, unknown>,
    private readonly owner: Owner,
  ) {
    this.isAwake = !owner.waits;
    this.id = worker.attach({
      started: () => this.restart(),
      receive: (update) => this.receive(update),
    });
    this.reopen();
  }

  get hasEarlyTap(): boolean {
    return this.early.length > 0;
  }

  get(name: string): unknown {
    return this.traits[name];
  }

  on(event: string, listener: () => void): void {
    this.events.addEventListener(event, listener);
  }

  off(event: string, listener: () => void): void {
    this.events.removeEventListener(event, listener);
  }

  send(action: Record<string, unknown>): void {
    if (this.isOpen && this.worker.isReady) this.worker.request({ id: this.id, action });
    else this.early.push(action);
    this.wake();
    if (this.hasEarlyTap) this.owner.tapped?.();
  }

  wake(): void {
    if (this.isAwake) return;
    this.isAwake = true;
    this.reopen();
  }

  /** Asks its owner again what to open. */
  reopen(): void {
    if (this.isAwake && this.worker.isStarted) this.open(this.owner.wanted());
  }

  /** Puts other work in this controller's place. */
  open(wanted: Wanted): void {
    const { link, resumed, latest, language, staging, orphans, isSeen } = wanted;
    // A new revision voids the taps made so far. After a crash, what was on its way is lost too.
    const revision = isSeen && !this.hasRun ? readState(this).revision : Date.now();
    this.opening.push(wanted);
    if (wanted.isFresh) this.worker.request({ id: this.id, close: true });
    const open = { link, resumed, latest, language, staging, orphans, revision };
    this.worker.request({ id: this.id, open });
  }

  close(): void {
    this.worker.detach(this.id);
  }

  private restart(): void {
    this.isOpen = false;
    this.opening.length = 0;
    this.reopen();
  }

  private receive(update: Update): void {
    const before = readState(this);
    this.traits = { ...this.traits, ...update.traits };
    const { edit } = update;
    if (edit) this.document = this.document.slice(0, edit.keep) + edit.add;
    if (update.source) {
      this.isOpen = this.hasRun = true;
      this.opening.shift()?.opened?.(update.source, update, this.document);
      for (const action of this.early.splice(0)) this.worker.request({ id: this.id, action });
    }
    for (const name in update.traits) this.events.dispatchEvent(new Event(`change:${name}`));
    this.owner.updated?.(update, edit && !update.source ? this.document : null, before);
  }
}
