import type { Session } from "../session";
import type { State } from "../state";
import { Confetti } from "./Confetti";
import { Dice } from "./Dice";
import { Menu } from "./Menu";
import { Notice } from "./Notice";
import { RollOff } from "./RollOff";
import { Standings } from "./Standings";
import { Status } from "./Status";

interface Props {
  state: State;
  session: Session;
  /** A panel covers the tray, and shows any notice itself. */
  quiet: boolean;
  onNewGame: () => void;
}

/** The felt: whose turn it is, the dice, and the buttons. */
export function Tray({ state, session, quiet, onNewGame }: Props) {
  const { _scene: scene, rolls_left: left } = state;
  const over = scene.seat === null;
  return (
    <div class="tray">
      <Status state={state} />
      {!quiet && <Notice session={session} />}
      {over ? (
        <Standings state={state} />
      ) : scene.roll_off.length ? (
        <RollOff state={state} />
      ) : (
        <Dice state={state} session={session} />
      )}
      {over ? (
        <button
          key="again"
          class="primary"
          data-once
          data-main
          onClick={() => void session.ask({ type: "play_again" })}
        >
          Play again
        </button>
      ) : (
        <button
          key="roll"
          class="primary"
          data-once
          data-main
          aria-disabled={!left}
          aria-keyshortcuts="R"
          onClick={() => void session.ask({ type: "roll" })}
        >
          Roll <small>{left} left</small>
        </button>
      )}
      <button
        class="plain undo"
        aria-disabled={!scene.can_undo}
        onClick={() => void session.ask({ type: "undo" })}
      >
        Undo
      </button>
      <Menu state={state} session={session} onNewGame={onNewGame} />
      {session.advanced && (over || scene.five_alike) && (
        <Confetti key={scene.revision} word={over ? "" : "Yahtzee!"} />
      )}
    </div>
  );
}
