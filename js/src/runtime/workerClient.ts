/** A page's side of the Pyodide worker: the thread, requests to it, and models of its controllers. */

import { Notifier } from "../components/notifier";
import { readState, type Model, type State } from "./channel";
import type {
  Answered,
  Opening,
  PageAction,
  PageAnswer,
  Refusal,
  Runtime,
  Source,
  Update,
  WorkerMessage,
} from "./generated";
import type { Progress, Start } from "./loader";

/** Longer than the timeouts of downloads, so that their more exact errors come first. */
const SILENCE_MS = 75_000;

/** What a request returns, or its refusal. */
export type Answer = PageAnswer & Refusal;

/** The page's end of one controller. */
export interface Client {
  /** Python is starting afresh, so the client must send again whatever Python needs of it. */
  started(): void;
  receive(update: Update): void;
}

export type Thread = Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">;

/** Owns the worker that runs Pyodide, and routes its responses by id. */
export class PythonWorker<Site extends Runtime = Runtime> extends Notifier {
  /** Listeners hear of each change. */
  progress: Progress = { phase: "downloading", share: 0 };
  /** Whether to store a snapshot of Python's memory for the next visit. Set before `start`. */
  keepsMemory = true;

  private readonly clients = new Map<string, Client>();
  /** The requests that have no answer yet, which are sent again if Python is restarted. */
  private readonly pending = new Map<string, { send(): void; resolve(answer: Answer): void }>();
  private thread: Thread | undefined;
  private count = 0;
  private watchdog: number | undefined;

  constructor(
    readonly site: Site,
    private readonly spawn = (url: string): Thread => new Worker(url, { type: "module" }),
  ) {
    super();
  }

  get isStarted(): boolean {
    return this.thread !== undefined;
  }

  get isReady(): boolean {
    return this.progress.phase === "ready";
  }

  /** Starts Python, or starts it again after a failure. */
  start(): void {
    const asked: Start = {
      site: this.site,
      isRetry: this.isStarted,
      keepsMemory: this.keepsMemory,
    };
    this.thread?.terminate();
    this.report({ phase: "downloading", share: 0 });
    try {
      this.thread = this.spawn(this.site.worker);
    } catch {
      this.report({ phase: "failed", failure: { cause: "sandbox" } });
      return;
    }
    this.thread.onerror = () =>
      this.report({ phase: "failed", failure: { cause: "script", file: this.site.worker } });
    this.thread.onmessage = ({ data }: MessageEvent<string | Progress>) => {
      if (typeof data === "string") this.route(JSON.parse(data) as Update | Answered);
      else if (this.progress.phase !== "failed") this.report(data);
    };
    this.thread.postMessage(asked);
    for (const client of this.clients.values()) client.started();
    for (const request of this.pending.values()) request.send();
  }

  /** Returns the id for the client's messages. */
  attach(client: Client): string {
    const id = String(++this.count);
    this.clients.set(id, client);
    return id;
  }

  detach(id: string): void {
    if (this.clients.delete(id)) this.post({ id, close: true });
  }

  post(message: WorkerMessage): void {
    this.thread?.postMessage(JSON.stringify(message));
  }

  /** Sends an action that needs no controller. */
  ask(action: PageAction, language: string): Promise<Answer> {
    const id = String(++this.count);
    const send = () => this.post({ id, request: { ...action, language } });
    send();
    return new Promise((resolve) => this.pending.set(id, { send, resolve }));
  }

  /** As `ask`, but the answer is ignored, and a restart doesn't repeat the request. */
  tell(action: PageAction): void {
    this.post({ id: "", request: { ...action, language: "en" } });
  }

  private route(response: Update | Answered): void {
    const request = this.pending.get(response.id);
    if ("reply" in response) request?.resolve(response.reply);
    else this.clients.get(response.id)?.receive(response);
    this.pending.delete(response.id);
    // Reported only after the response is delivered, so that listeners find something to draw.
    if ((request || "source" in response) && !this.isReady) this.report({ phase: "ready" });
  }

  private report(progress: Progress): void {
    this.progress = progress;
    clearTimeout(this.watchdog);
    if (progress.phase === "downloading" || progress.phase === "starting") {
      const giveUp = () => this.report({ phase: "failed", failure: { cause: "silence" } });
      this.watchdog = setTimeout(giveUp, SILENCE_MS);
    }
    this.notify();
  }
}

/** Makes requests in one language. */
export class Python {
  constructor(
    readonly worker: PythonWorker,
    readonly language: string,
  ) {}

  ask(action: PageAction): Promise<Answer> {
    return this.worker.ask(action, this.language);
  }

  /** For each stored document, why it can't be opened, or "". */
  async checkSaves(saves: string[]): Promise<string[]> {
    const { problems, error } = await this.ask({ type: "check_saves", saves });
    if (!problems) throw new Error(error);
    return problems;
  }
}

/** What a model should open. */
export interface Wanted extends Omit<Opening, "revision"> {
  /** The traits on screen show this very position, so taps made on them count. */
  isSeen: boolean;
  /** If there is nothing to open, clear the table instead of leaving the present work. */
  isFresh?: boolean;
  /** Called with Python's answer, before listeners hear of the new traits. */
  opened?: (source: Source, update: Update, save: string) => void;
}

/** The page that holds a model. */
export interface Owner {
  /** The controller isn't opened until the model is woken, or sent an action. */
  waits?: boolean;
  /** Called again whenever Python is restarted. */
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
  /** Each `open` that Python has yet to answer. */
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
    if (this.isOpen && this.worker.isReady) this.worker.post({ id: this.id, action });
    else this.early.push(action);
    this.wake();
    if (this.hasEarlyTap) this.owner.tapped?.();
  }

  wake(): void {
    if (this.isAwake) return;
    this.isAwake = true;
    this.reopen();
  }

  /** Asks the owner again what to open. */
  reopen(): void {
    if (this.isAwake && this.worker.isStarted) this.open(this.owner.wanted());
  }

  /** Puts other work in this controller's place. */
  open(wanted: Wanted): void {
    const { link, resumed, latest, language, staging, orphans, remembered, isSeen } = wanted;
    // A new revision voids the taps made so far. After a crash, the taps in flight are void too.
    const revision = isSeen && !this.hasRun ? readState(this).revision : Date.now();
    this.opening.push(wanted);
    if (wanted.isFresh) this.worker.post({ id: this.id, close: true });
    const open = { link, resumed, latest, language, staging, orphans, remembered, revision };
    this.worker.post({ id: this.id, open });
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
    const save = update.save && withMovesOf(this.document, update.skipped_moves, update.save);
    this.document = save ?? this.document;
    if (update.source) {
      this.isOpen = this.hasRun = true;
      this.opening.shift()?.opened?.(update.source, update, this.document);
      for (const action of this.early.splice(0)) this.worker.post({ id: this.id, action });
    }
    for (const name in update.traits) this.events.dispatchEvent(new Event(`change:${name}`));
    this.owner.updated?.(update, update.source ? null : save, before);
  }
}

/** Completes a game's save with the first `count` moves of the earlier one. */
function withMovesOf(earlier: string, count: number, save: string): string {
  if (!count) return save;
  const parse = (text: string) => JSON.parse(text) as { moves: unknown[] };
  const game = parse(save);
  return JSON.stringify({
    ...game,
    moves: [...parse(earlier).moves.slice(0, count), ...game.moves],
  });
}
