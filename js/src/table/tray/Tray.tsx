import type { ComponentChild } from "preact";
import { useRef } from "preact/hooks";
import type { GameState } from "../../runtime/generated";
import { useKeptFocus, useUntilNextMove } from "../../components/hooks";
import { useWords } from "../../components/words";
import { factsOf } from "../boards";
import type { PanelName } from "../panels/props";
import type { Session } from "../session";
import { Actions } from "./Actions";
import { Confetti } from "./Confetti";
import { Dice } from "./Dice";
import { Keypad } from "./Keypad";
import { Replay } from "./Replay";
import { RetryActions } from "./RetryActions";
import { RollOff } from "./RollOff";
import { Standings } from "./Standings";
import { Status } from "./Status";

interface Props {
  state: GameState;
  session: Session;
  notice: ComponentChild;
  onPanel: (panel: PanelName) => void;
}

/** The felt: whose turn it is, the dice, and the buttons. */
export function Tray({ state, session, notice, onPanel }: Props) {
  const { t } = useWords();
  const { _scene: scene } = state;
  const tray = useRef<HTMLDivElement>(null);
  const over = scene.seat === null;
  const [tapped, setTapped] = useUntilNextMove<number[]>(scene.turn_revision);
  const isEntering = scene.mode === "real_dice" && !over && !state.dice.length;
  const entered = tapped ?? [];
  const tap = (face: number) => {
    const landed = [...entered, face].slice(0, state.held.length);
    setTapped(landed);
    if (landed.length === state.held.length) void session.ask({ type: "roll", landed });
  };
  const isMoment = over ? !factsOf(scene.board).isLost : scene.five_alike;
  const backToReview = () =>
    void session.ask({ type: "go_back" }).then((reply) => reply?.error ?? onPanel("review"));
  useKeptFocus(tray);

  return (
    <div class="tray" ref={tray} data-mode={scene.retry ? "retry" : scene.mode}>
      <Status state={state} />
      {notice}
      {over ? (
        <Standings state={state} />
      ) : isEntering ? (
        <Keypad onTap={tap} />
      ) : scene.roll_off.length ? (
        <RollOff state={state} />
      ) : (
        <Dice state={state} session={session} />
      )}
      {scene.retry?.is_judged ? (
        <RetryActions
          {...{ session }}
          retry={scene.retry}
          moves={scene.game_length}
          onBack={backToReview}
        />
      ) : scene.mode === "replay" ? (
        <Replay state={state} session={session} />
      ) : (
        <Actions
          {...{ state, session, onPanel }}
          entered={isEntering ? entered : null}
          onErase={() => setTapped(entered.slice(0, -1))}
          onBack={backToReview}
        />
      )}
      <button class="plain menu" aria-haspopup="dialog" onClick={() => onPanel("menu")}>
        {t("Menu")}
      </button>
      {session.advanced && isMoment && !scene.retry && (
        <Confetti key={scene.revision} word={over ? "" : state._labels.cheer} />
      )}
    </div>
  );
}
