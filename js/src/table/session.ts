import {
  GAME_ACTIONS,
  type GameAnswer,
  type GameAction,
  type GameState,
  type GameTraits,
} from "../runtime/generated";
import type { Model } from "../runtime/model";
import { Channel } from "../runtime/channel";
import { preferences } from "./preferences";

type Unheld<Asked> = Asked extends unknown ? Omit<Asked, "held"> : never;

/** The session adds the dice that are held on screen. */
export type Action = Unheld<GameAction>;

const BOT_STEP_MS = 700;
/** Longer before a bot's first roll, so that the last turn can be read. */
const BOT_TURN_MS = 1200;
const FAST = 0.2;

/**
 * The channel for a game. It shows holds at once, and sets the pace of bots.
 *
 * Holds travel as actions too, not as trait updates, which a later Roll could overtake.
 */
export class Session extends Channel<GameTraits, Action & { held?: boolean[] }, GameAnswer> {
  /** The latest change was a move, not an undo or a reload: worth an animation. */
  advanced = false;

  /** The dice held on screen, ahead of Python's word. */
  private draft: boolean[] | null = null;
  private draftIsUnsent = false;
  private botTimer: number | undefined;
  private botRevision = -1;
  private botStep: Promise<unknown> = Promise.resolve();

  constructor(model: Model) {
    super(
      model,
      ["players", "dice", "held", "rolls_left", "scores", "totals", "_state", "_labels", "_words"],
      GAME_ACTIONS,
    );
  }

  override close(): void {
    super.close();
    clearTimeout(this.botTimer);
  }

  override subscribe(listener: () => void): () => void {
    const unsubscribe = super.subscribe(listener);
    this.paceBot();
    return () => {
      unsubscribe();
      this.paceBot();
    };
  }

  override get traits(): GameTraits {
    const traits = super.traits;
    return this.draft && traits._state.can_hold ? { ...traits, held: this.draft } : traits;
  }

  get rolling(): boolean {
    return this.moveInFlight?.type === "roll";
  }

  toggleHold(position: number): void {
    const { held, _state } = this.traits;
    const move = this.moveInFlight;
    if (move && !_state.can_hold) return;
    this.draft = held.map((isHeld, index) => isHeld !== (index === position));
    // During a move, the hold waits to be sent with the revision that the move brings.
    if (move) this.draftIsUnsent = true;
    else void this.send({ type: "hold", held: this.draft });
    this.notify();
  }

  override ask(action: Action): ReturnType<Session["send"]> {
    const ask = () => super.ask({ ...action, held: this.traits.held });
    // An Undo or a new game waits for a bot's step, rather than being dropped.
    const isBehindBot = this.moveInFlight?.type === "bot" && !this.waiting;
    return isBehindBot && GAME_ACTIONS[action.type] !== "move" ? this.botStep.then(ask) : ask();
  }

  protected override isAutomatic({ type }: Action): boolean {
    return type === "bot";
  }

  protected override updated(before: GameState): void {
    const { state } = this;
    if (state.revision !== before.revision) {
      // Undoing a correction may bring back an earlier turn's rolls.
      this.advanced =
        state.move_count > before.move_count && state.turn_revision !== before.turn_revision;
    }
    if (!this.unanswered.length) {
      const isSameTurn = state.can_hold && state.move_count >= before.move_count;
      if (this.draft && this.draftIsUnsent && isSameTurn) {
        void this.send({ type: "hold", held: this.draft });
      } else {
        this.draft = null;
      }
      this.draftIsUnsent = false;
    }
    this.paceBot();
  }

  /** Python never waits, so a view asks for each step of a bot once the last has been seen. */
  private paceBot(): void {
    clearTimeout(this.botTimer);
    const { mode, revision, can_retry } = this.state;
    if (mode !== "bot" || can_retry || !this.isWatched || revision === this.botRevision) return;
    const step = () => {
      if (this.unanswered.length && !this.waiting) return; // The answer will call this again.
      this.botRevision = revision;
      const { error } = this;
      this.botStep = this.send({ type: "bot" });
      this.error = error;
    };
    const pause = this.traits.dice.length ? BOT_STEP_MS : BOT_TURN_MS;
    this.botTimer = setTimeout(step, preferences.state.fastBots ? FAST * pause : pause);
  }
}
