import type { Intention, Model, Reply, State } from "./state";

const DRAWN = [
  "players",
  "dice",
  "held",
  "rolls_left",
  "scores",
  "totals",
  "_scene",
  "_legend",
] as const;
const INSTANT_MS = 100;
const PATIENCE_MS = 1000;

interface Sent {
  id: string;
  type: Intention["type"];
  resolve: (reply: Reply | null) => void;
}

/**
 * The conversation with Python about one game, shared by all its views.
 *
 * Holds travel as intentions too, not as trait updates, which a later Roll could overtake. Every
 * intention names the revision that it was made on, so Python never acts on a stale one.
 */
export class Session {
  /** Python's last refusal, until the next action. */
  error = "";
  /** Python is overdue with an answer. */
  waiting = false;
  /** The latest change was a move, not an undo or a reload: worth an animation. */
  advanced = false;

  private readonly prefix = Math.random().toString(36).slice(2);
  private readonly listeners = new Set<() => void>();
  private readonly replies: Reply[] = [];
  private isUpdating = false;
  private count = 0;
  private unanswered: Sent[] = [];
  private patience: number | undefined;
  /** The dice held on screen, ahead of Python's word. */
  private draft: boolean[] | null = null;
  private draftIsUnsent = false;
  private succeeded = false;
  private seen: State["_scene"];

  constructor(private readonly model: Model) {
    this.seen = model.get("_scene");
    for (const name of DRAWN) model.on(`change:${name}`, this.onChange);
    model.on("change:_reply", this.onReply);
  }

  close(): void {
    for (const name of DRAWN) this.model.off(`change:${name}`, this.onChange);
    this.model.off("change:_reply", this.onReply);
    clearTimeout(this.patience);
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  get state(): State {
    const entries = DRAWN.map((name) => [name, this.model.get(name)]);
    const state = Object.fromEntries(entries) as State;
    return this.draft && state._scene.can_hold ? { ...state, held: this.draft } : state;
  }

  get rolling(): boolean {
    return this.moveInFlight?.type === "roll";
  }

  toggleHold(position: number): void {
    const { held, _scene } = this.state;
    const move = this.moveInFlight;
    if (move && !(move.type === "roll" && _scene.can_hold)) return;
    this.draft = held.map((isHeld, index) => isHeld !== (index === position));
    // During a roll, the hold waits to be sent with the revision that the roll brings.
    if (move) this.draftIsUnsent = true;
    else void this.send({ type: "hold" }, this.draft);
    this.notify();
  }

  /** Resolves to Python's reply, or to null if the intention was dropped or lost. */
  ask(intention: Intention): Promise<Reply | null> {
    // Once Python is overdue the first message may be lost, so a repeat goes through.
    if (this.moveInFlight && !this.waiting) return Promise.resolve(null);
    // Drawing now would only delay the answer, which usually comes sooner than this.
    setTimeout(() => this.unanswered.length && this.notify(), INSTANT_MS);
    return this.send(intention, this.state.held);
  }

  /** Show a problem that arose in the page, or clear it with "". */
  report(error: string): void {
    this.error = error;
    this.notify();
  }

  private get moveInFlight(): Sent | undefined {
    return this.unanswered.find(({ type }) => type !== "hold" && type !== "download");
  }

  private send(intention: Intention, held: boolean[]): Promise<Reply | null> {
    const id = `${this.prefix}-${++this.count}`;
    const reply = new Promise<Reply | null>((resolve) => {
      this.unanswered.push({ id, type: intention.type, resolve });
    });
    this.error = "";
    this.patience ??= setTimeout(this.onOverdue, PATIENCE_MS);
    try {
      this.model.send({ ...intention, id, held, revision: this.model.get("_scene").revision });
    } catch {
      this.waiting = true; // JupyterLab throws once the kernel is gone.
    }
    return reply;
  }

  private settle(reply: Reply): void {
    const index = this.unanswered.findIndex(({ id }) => id === reply.id);
    const isMove = this.unanswered[index] === this.moveInFlight;
    if (index < 0) return; // Another page's.
    for (const sent of this.unanswered.splice(0, index + 1)) {
      sent.resolve(sent.id === reply.id ? reply : null);
    }
    // Once a move has gone through, the clicks that were queued behind it need no apology.
    this.error = reply.stale && this.succeeded ? "" : (reply.error ?? "");
    this.succeeded = isMove && !this.error && this.unanswered.length > 0;
    this.waiting = false;
    clearTimeout(this.patience);
    this.patience = undefined;
    if (this.unanswered.length) {
      this.patience = setTimeout(this.onOverdue, PATIENCE_MS);
    } else if (this.draft && this.draftIsUnsent && this.model.get("_scene").can_hold) {
      this.draftIsUnsent = false;
      void this.send({ type: "hold" }, this.draft);
    } else {
      this.draftIsUnsent = false;
      this.draft = null;
    }
  }

  private readonly onReply = (): void => {
    const reply = this.model.get("_reply");
    if (reply) this.replies.push(reply);
    this.onChange();
  };

  /** A host may set the traits of one update in any order: let it finish, and draw once. */
  private readonly onChange = (): void => {
    if (this.isUpdating) return;
    this.isUpdating = true;
    queueMicrotask(() => {
      this.isUpdating = false;
      const scene = this.model.get("_scene");
      if (scene.revision !== this.seen.revision) {
        this.advanced = scene.move_count > this.seen.move_count;
        this.error = "";
      }
      this.seen = scene;
      for (const reply of this.replies.splice(0)) this.settle(reply);
      this.notify();
    });
  };

  private readonly onOverdue = (): void => {
    this.waiting = true;
    this.notify();
  };

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}
