/** How the front end talks to a controller, whichever host carries the messages. */

import { Notifier } from "../components/notifier";
import type { AnalysisState, DiceState, GameState, QuizState, Reply, Timing } from "./generated";

export type State = GameState | QuizState | DiceState | AnalysisState;

/** The part of anywidget's model that the front end uses, and that any other host must offer. */
export interface Model {
  get(name: string): unknown;
  on(event: `change:${string}`, listener: () => void): void;
  off(event: `change:${string}`, listener: () => void): void;
  send(message: { type: string; id: string; revision: number }): void;
}

/** Jupyter carries the state as JSON text, since JupyterLite would drop every null in an object. */
export function readState(model: Model): State {
  const state = model.get("_state");
  return (typeof state === "string" ? JSON.parse(state) : state) as State;
}

/** A reply that comes sooner than this is drawn with no busy state before it. */
const INSTANT_MS = 100;
/** After this long without a reply, the player is told that Python is busy. */
const PATIENCE_MS = 1000;

/** Every controller takes this action, which is one step of the coach's solver. */
const SOLVE = { type: "solve" };

/** A channel of any kind, as a host sees it. */
export type AnyChannel = Pick<
  Channel<{ _state: State }, never>,
  "traits" | "error" | "waiting" | "solved" | "stopSolving" | "subscribe" | "close"
>;

interface Sent<Asked, Answer> {
  id: string;
  action: Asked;
  resolve: (reply: (Reply & Answer) | null) => void;
}

/**
 * The conversation with Python about one widget, shared by all its views.
 *
 * Every action names the revision that it was made on, so Python never acts on a stale click.
 * Every action gets a reply, so a busy kernel can be distinguished from a refusal.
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
  /** While an action waits for the coach to solve some house rules: the share that is done. */
  solved: number | undefined;

  protected unanswered: Sent<Asked, Answer>[] = [];

  private readonly prefix = Math.random().toString(36).slice(2);
  private readonly replies: (Reply & Answer)[] = [];
  private isUpdating = false;
  private isStopped = false;
  /** Of two actions that need the coach, such as two answers, only the later is carried out. */
  private awaitingCoach: Asked | undefined;
  private count = 0;
  private patience: number | undefined;
  /** The last reply was to a move that went through, and more actions were queued behind it. */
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
    this.awaitingCoach = undefined;
  }

  get traits(): Traits {
    const entries = this.names.map((name) => [name, this.model.get(name)]);
    return { ...Object.fromEntries(entries), _state: this.state } as Traits;
  }

  /** Resolves to Python's reply, or to null if the action was dropped or lost. */
  ask(action: Asked): Promise<(Reply & Answer) | null> {
    // Once Python is overdue the first message may be lost, so a repeat goes through.
    const isRepeat = this.moveInFlight && !this.isConcurrent(action);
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

  /** Makes the action that is waiting for the coach go ahead without it. */
  readonly stopSolving = (): void => {
    this.isStopped = true;
  };

  protected get state(): Traits["_state"] {
    const text = this.model.get("_state");
    if (text !== this.stateText) this.parsed = readState(this.model);
    this.stateText = text;
    return this.parsed;
  }

  protected get moveInFlight(): Asked | undefined {
    return this.unanswered.find(({ action }) => !this.isConcurrent(action))?.action;
  }

  /** If the coach must solve the rules first, it does so in steps, between which play goes on. */
  protected async send(action: Asked): Promise<(Reply & Answer) | null> {
    const { revision } = this.state;
    this.error = "";
    let reply = await this.post(action);
    if (reply?.solved === undefined) return reply;
    this.isStopped = false;
    this.awaitingCoach = action;
    const isWanted = () => this.awaitingCoach === action && this.state.revision === revision;
    const goesOn = () => isWanted() && !this.isStopped;
    while ((this.solved = reply?.solved ?? 1) < 1 && goesOn()) {
      this.notify();
      reply = await this.post(SOLVE as Asked);
    }
    this.solved = undefined;
    this.notify();
    return reply && !reply.error && isWanted()
      ? this.send({ ...action, skip: this.isStopped })
      : null;
  }

  private post(action: Asked): Promise<(Reply & Answer) | null> {
    const id = `${this.prefix}-${++this.count}`;
    const reply = new Promise<(Reply & Answer) | null>((resolve) => {
      this.unanswered.push({ id, action, resolve });
    });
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

  /** Whether the page sent this action by itself, so that its being stale is no error to show. */
  protected isAutomatic?(action: Asked): boolean;

  /** Such an action neither waits for a move nor holds one up. */
  private isConcurrent({ type }: Asked): boolean {
    const timing = this.timings[type as Asked["type"]];
    return timing === "view" || timing === "anytime" || type === SOLVE.type;
  }

  private settle(reply: Reply & Answer): void {
    const index = this.unanswered.findIndex(({ id }) => id === reply.id);
    const asked = this.unanswered[index]?.action;
    if (!asked) return; // The reply is for another page that shows the same widget.
    const isMove = asked === this.moveInFlight;
    for (const sent of this.unanswered.splice(0, index + 1)) {
      sent.resolve(sent.id === reply.id ? reply : null);
    }
    // A click that was queued behind a successful move is stale, but that is no error to show.
    const isStale = reply.code === "stale_action";
    const isExcused = isStale && (this.succeeded || this.isAutomatic?.(asked));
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
