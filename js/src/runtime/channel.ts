import type { Reply, Timing } from "./generated";
import { readState, type Model, type State } from "./model";
import { Notifier } from "../components/notifier";

const INSTANT_MS = 100;
const PATIENCE_MS = 1000;

/** A channel of any kind, as a host sees it. */
export type AnyChannel = Pick<
  Channel<{ _state: State }, never>,
  "traits" | "error" | "waiting" | "subscribe" | "close"
>;

interface Sent<Asked, Answer> {
  id: string;
  action: Asked;
  resolve: (reply: (Reply & Answer) | null) => void;
}

/**
 * The conversation with Python about one widget, shared by all its views.
 *
 * Every action names the revision that it was made on, so Python never acts on a stale one,
 * and every action is answered, so silence can be told from refusal.
 */
export class Channel<
  Traits extends { _state: State },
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
  private seen: Traits["_state"];
  private stateText: unknown;
  private parsed!: Traits["_state"];

  constructor(
    readonly model: Model,
    private readonly names: (keyof Traits & string)[],
    private readonly timings: Record<Asked["type"], Timing>,
  ) {
    super();
    this.seen = this.state;
    for (const name of names) model.on(`change:${name}`, this.onChange);
    model.on("change:_reply", this.onReply);
  }

  close(): void {
    for (const name of this.names) this.model.off(`change:${name}`, this.onChange);
    this.model.off("change:_reply", this.onReply);
    clearTimeout(this.patience);
  }

  get traits(): Traits {
    const entries = this.names.map((name) => [name, this.model.get(name)]);
    return { ...Object.fromEntries(entries), _state: this.state } as Traits;
  }

  /** Resolves to Python's reply, or to null if the action was dropped or lost. */
  ask(action: Asked): Promise<(Reply & Answer) | null> {
    // Once Python is overdue the first message may be lost, so a repeat goes through.
    const isRepeat = this.moveInFlight && !this.isAside(action);
    if (isRepeat && !this.waiting) return Promise.resolve(null);
    // Drawing now would only delay the answer, which usually comes sooner than this.
    setTimeout(() => this.unanswered.length && this.notify(), INSTANT_MS);
    return this.send(action);
  }

  /** Show a problem that arose in the page, or clear it with "". */
  report(error: string): void {
    this.error = error;
    this.notify();
  }

  protected get state(): Traits["_state"] {
    const text = this.model.get("_state");
    if (text !== this.stateText) this.parsed = readState(this.model);
    this.stateText = text;
    return this.parsed;
  }

  protected get moveInFlight(): Asked | undefined {
    return this.unanswered.find(({ action }) => !this.isAside(action))?.action;
  }

  protected send(action: Asked): Promise<(Reply & Answer) | null> {
    const id = `${this.prefix}-${++this.count}`;
    const reply = new Promise<(Reply & Answer) | null>((resolve) => {
      this.unanswered.push({ id, action, resolve });
    });
    this.error = "";
    this.patience ??= setTimeout(this.onOverdue, PATIENCE_MS);
    try {
      this.model.send({ ...action, id, revision: this.state.revision });
    } catch {
      this.waiting = true; // JupyterLab throws once the kernel is gone.
    }
    return reply;
  }

  /** Called after each update from Python, before drawing. */
  protected updated?(before: Traits["_state"]): void;

  /** Whether the page asked by itself, so that the player needn't hear that it came too late. */
  protected isAutomatic?(action: Asked): boolean;

  /** An aside neither waits for a move nor holds one up. */
  private isAside({ type }: Asked): boolean {
    const timing = this.timings[type as Asked["type"]];
    return timing === "aside" || timing === "reading";
  }

  private settle(reply: Reply & Answer): void {
    const index = this.unanswered.findIndex(({ id }) => id === reply.id);
    const asked = this.unanswered[index]?.action;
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
      this.seen = this.state;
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
