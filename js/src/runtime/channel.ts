import type { Reply, Timing } from "./generated";
import { readScene, type Model, type Scene } from "./model";
import { Notifier } from "../components/notifier";

const INSTANT_MS = 100;
const PATIENCE_MS = 1000;

/** A channel of any kind, as a host sees it. */
export type AnyChannel = Pick<
  Channel<{ _scene: Scene }, never>,
  "state" | "error" | "waiting" | "subscribe" | "close"
>;

interface Sent<Asked, Answer> {
  id: string;
  intention: Asked;
  resolve: (reply: (Reply & Answer) | null) => void;
}

/**
 * The conversation with Python about one widget, shared by all its views.
 *
 * Every intention names the revision that it was made on, so Python never acts on a stale one,
 * and every intention is answered, so silence can be told from refusal.
 */
export class Channel<
  State extends { _scene: Scene },
  Asked extends { type: string },
  Answer = object,
> extends Notifier {
  /** Python's last refusal, until the next action. */
  error = "";
  /** Python is overdue with an answer. */
  waiting = false;

  protected unanswered: Sent<Asked, Answer>[] = [];

  private readonly prefix = Math.random().toString(36).slice(2);
  private readonly replies: (Reply & Answer)[] = [];
  private isUpdating = false;
  private count = 0;
  private patience: number | undefined;
  private succeeded = false;
  private seen: State["_scene"];
  private sceneText: unknown;
  private parsed!: State["_scene"];

  constructor(
    readonly model: Model,
    private readonly traits: (keyof State & string)[],
    private readonly timings: Record<Asked["type"], Timing>,
  ) {
    super();
    this.seen = this.scene;
    for (const name of traits) model.on(`change:${name}`, this.onChange);
    model.on("change:_reply", this.onReply);
  }

  close(): void {
    for (const name of this.traits) this.model.off(`change:${name}`, this.onChange);
    this.model.off("change:_reply", this.onReply);
    clearTimeout(this.patience);
  }

  get state(): State {
    const entries = this.traits.map((name) => [name, this.model.get(name)]);
    return { ...Object.fromEntries(entries), _scene: this.scene } as State;
  }

  /** Resolves to Python's reply, or to null if the intention was dropped or lost. */
  ask(intention: Asked): Promise<(Reply & Answer) | null> {
    // Once Python is overdue the first message may be lost, so a repeat goes through.
    const isRepeat = this.moveInFlight && !this.isAside(intention);
    if (isRepeat && !this.waiting) return Promise.resolve(null);
    // Drawing now would only delay the answer, which usually comes sooner than this.
    setTimeout(() => this.unanswered.length && this.notify(), INSTANT_MS);
    return this.send(intention);
  }

  /** Show a problem that arose in the page, or clear it with "". */
  report(error: string): void {
    this.error = error;
    this.notify();
  }

  protected get scene(): State["_scene"] {
    const text = this.model.get("_scene");
    if (text !== this.sceneText) this.parsed = readScene(this.model);
    this.sceneText = text;
    return this.parsed;
  }

  protected get moveInFlight(): Asked | undefined {
    return this.unanswered.find(({ intention }) => !this.isAside(intention))?.intention;
  }

  protected send(intention: Asked): Promise<(Reply & Answer) | null> {
    const id = `${this.prefix}-${++this.count}`;
    const reply = new Promise<(Reply & Answer) | null>((resolve) => {
      this.unanswered.push({ id, intention, resolve });
    });
    this.error = "";
    this.patience ??= setTimeout(this.onOverdue, PATIENCE_MS);
    try {
      this.model.send({ ...intention, id, revision: this.scene.revision });
    } catch {
      this.waiting = true; // JupyterLab throws once the kernel is gone.
    }
    return reply;
  }

  /** Called after each update from Python, before drawing. */
  protected updated?(before: State["_scene"]): void;

  /** Whether the page asked by itself, so that the player needn't hear that it came too late. */
  protected isAutomatic?(intention: Asked): boolean;

  /** An aside neither waits for a move nor holds one up. */
  private isAside({ type }: Asked): boolean {
    const timing = this.timings[type as Asked["type"]];
    return timing === "aside" || timing === "reading";
  }

  private settle(reply: Reply & Answer): void {
    const index = this.unanswered.findIndex(({ id }) => id === reply.id);
    const asked = this.unanswered[index]?.intention;
    if (!asked) return; // Another page's.
    const isMove = asked === this.moveInFlight;
    for (const sent of this.unanswered.splice(0, index + 1)) {
      sent.resolve(sent.id === reply.id ? reply : null);
    }
    // No apology is owed for clicks queued behind a move that went through.
    const isExcused = reply.stale && (this.succeeded || this.isAutomatic?.(asked));
    this.error = isExcused ? "" : (reply.error ?? reply.warning ?? "");
    this.succeeded = isMove && !this.error && this.unanswered.length > 0;
    this.waiting = false;
    clearTimeout(this.patience);
    this.patience = this.unanswered.length ? setTimeout(this.onOverdue, PATIENCE_MS) : undefined;
  }

  private readonly onReply = (): void => {
    const reply = this.model.get("_reply") as (Reply & Answer) | null;
    if (reply) this.replies.push(reply);
    this.onChange();
  };

  /** A host may set the traits of one update in any order: let it finish, and draw once. */
  private readonly onChange = (): void => {
    if (this.isUpdating) return;
    this.isUpdating = true;
    queueMicrotask(() => {
      this.isUpdating = false;
      const before = this.seen;
      this.seen = this.scene;
      if (this.seen.revision !== before.revision) this.error = "";
      for (const reply of this.replies.splice(0)) this.settle(reply);
      this.updated?.(before);
      this.notify();
    });
  };

  private readonly onOverdue = (): void => {
    this.waiting = true;
    this.notify();
  };
}
