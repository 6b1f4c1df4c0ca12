/** A game's channel to Python, and the downloading and opening of its files. */

import { useEffect, useState } from "preact/hooks";
import { base64Of, saveWork } from "../components/files";
import { translator } from "../components/translator";
import { Channel, type Model } from "../runtime/channel";
import {
  GAME_ACTIONS,
  type GameAction,
  type GameAnswer,
  type GameState,
  type GameTraits,
  type Setup,
} from "../runtime/generated";
import { preferences } from "./preferences";

type WithoutHeld<Asked> = Asked extends unknown ? Omit<Asked, "held"> : never;

/** An action as a view gives it. The session adds the dice that are held on screen. */
export type Action = WithoutHeld<GameAction>;

const BOT_STEP_MS = 700;
/** The pause is longer before a bot's first roll, so that the last turn can be read. */
const BOT_TURN_MS = 1200;
/** Multiplies the pauses when "Bots play fast" is on. */
const FAST_FACTOR = 0.2;

/**
 * The channel for a game. It shows holds before Python confirms them, and paces the bots.
 *
 * Holds are sent as actions, since a later Roll could overtake a trait update.
 */
export class Session extends Channel<GameTraits, Action & { held?: boolean[] }, GameAnswer> {
  /** The latest change was a move, not an undo or a reload, so views should animate it. */
  advanced = false;

  /** A page may hold an action back, by returning a promise of whether to go on with it. */
  confirm?: (action: Action) => Promise<boolean> | undefined;

  /** The dice that are held on screen, until Python confirms or refuses the holds. */
  private pendingHolds: boolean[] | null = null;
  private areHoldsUnsent = false;
  private botTimer: number | undefined;
  private botRevision = -1;
  private leavesBots = false;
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
    return this.pendingHolds && traits._state.can_hold
      ? { ...traits, held: this.pendingHolds }
      : traits;
  }

  get rolling(): boolean {
    return this.moveInFlight?.type === "roll";
  }

  leaveBots(leaves: boolean): void {
    this.leavesBots = leaves;
    this.paceBot();
  }

  toggleHold(position: number): void {
    const { held, _state } = this.traits;
    const move = this.moveInFlight;
    if (move && !_state.can_hold) return;
    this.pendingHolds = held.map((isHeld, index) => isHeld !== (index === position));
    // During a move, the hold waits, and is sent with the revision that the move produces.
    if (move) this.areHoldsUnsent = true;
    else void this.send({ type: "hold", held: this.pendingHolds });
    this.notify();
  }

  override ask(action: Action): ReturnType<Session["send"]> {
    const ask = () => super.ask({ ...action, held: this.traits.held });
    const agreed = this.confirm?.(action);
    if (agreed) return agreed.then((goesOn) => (goesOn ? ask() : null));
    // An action such as Undo or New game waits for a bot's step, where a move would be dropped.
    const isBehindBot = this.moveInFlight?.type === "bot" && !this.waiting;
    return isBehindBot && GAME_ACTIONS[action.type] !== "move" ? this.botStep.then(ask) : ask();
  }

  protected override isAutomatic({ type }: Action): boolean {
    return type === "bot";
  }

  protected override updated(before: GameState): void {
    const { state } = this;
    if (state.revision !== before.revision) {
      // Undoing a correction can also raise the move count, but leaves `turn_revision` as it was.
      this.advanced =
        state.move_count > before.move_count && state.turn_revision !== before.turn_revision;
    }
    if (!this.unanswered.length) {
      const isSameTurn = state.can_hold && state.move_count >= before.move_count;
      if (this.pendingHolds && this.areHoldsUnsent && isSameTurn) {
        void this.send({ type: "hold", held: this.pendingHolds });
      } else {
        this.pendingHolds = null;
      }
      this.areHoldsUnsent = false;
    }
    this.paceBot();
  }

  /** Python can't sleep between a bot's steps, so the session asks for each step after a pause. */
  private paceBot(): void {
    clearTimeout(this.botTimer);
    const { mode, revision } = this.state;
    if (!this.isWatched || this.leavesBots) return;
    if (mode !== "bot" || revision === this.botRevision) return;
    const step = () => {
      // `updated` calls `paceBot` again on the answer.
      if (this.unanswered.length && !this.waiting) return;
      this.botRevision = revision;
      const { error } = this;
      this.botStep = this.send({ type: "bot" });
      this.error = error; // Sending clears the error, which the player may still be reading.
    };
    const pause = this.traits.dice.length ? BOT_STEP_MS : BOT_TURN_MS;
    this.botTimer = setTimeout(step, preferences.state.fastBots ? FAST_FACTOR * pause : pause);
  }
}

/** Asks Python once, when the component first draws. Null until the reply comes. */
export function useReply(session: Session, action: Action): GameAnswer | null {
  const [reply, setReply] = useState<GameAnswer | null>(null);
  useEffect(() => void session.ask(action).then(setReply), [session]);
  return reply;
}

/** Resolves to whether the game has started. */
export async function newGame(session: Session, setup: Setup): Promise<boolean> {
  const reply = await session.ask({ type: "new_game", setup });
  return !!reply && !reply.error;
}

/** The names of the players who aren't bots. */
export const peopleOf = ({ players, _state: state }: GameTraits): string[] =>
  players.filter((_, seat) => !state.bots[seat]);

/** Downloads a saved game, in a file named for its human players and its kind of game. */
export function saveGame(traits: GameTraits, text: string): void {
  saveWork(peopleOf(traits).join(" "), `yahtzee ${traits._state.setup.game}`, text);
}

/**
 * Sends a file's raw bytes to Python, which works out the encoding and checks the content. Resolves
 * to null if the file couldn't be read or was refused.
 */
export async function sendFile(session: Session, type: "open" | "read_deck", file: File) {
  const { _labels: labels, _words: words } = session.traits;
  const { name } = file;
  let data: string;
  try {
    // One byte over the limit is enough for Python to refuse it.
    data = await base64Of(file.slice(0, labels.most_bytes + 1));
  } catch {
    const { t } = translator(words);
    session.report(t("The browser couldn't read {name}. Check that it is still there.", { name }));
    return null;
  }
  const reply = await session.ask({ type, name, data });
  return reply?.error ? null : reply;
}
