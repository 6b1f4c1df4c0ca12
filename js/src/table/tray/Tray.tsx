import type { ComponentChild } from "preact";
import { useRef } from "preact/hooks";
import type { GameTraits } from "../../runtime/generated";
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
  traits: GameTraits;
  session: Session;
  notice: ComponentChild;
  onPanel: (panel: PanelName) => void;
}

/** The felt: whose turn it is, the dice, and the buttons. */
export function Tray({ traits, session, notice, onPanel }: Props) {
  const { t } = useWords();
  const { _state: state } = traits;
  const tray = useRef<HTMLDivElement>(null);
  const over = state.seat === null;
  const [tapped, setTapped] = useUntilNextMove<number[]>(state.turn_revision);
  const isEntering = state.mode === "real_dice" && !over && !traits.dice.length;
  const entered = tapped ?? [];
  const tap = (face: number) => {
    const landed = [...entered, face].slice(0, traits.held.length);
    setTapped(landed);
    if (landed.length === traits.held.length) void session.ask({ type: "roll", landed });
  };
  const isMoment = over ? !factsOf(state.board).isLost : state.five_alike;
  const backToReview = () =>
    void session.ask({ type: "go_back" }).then((reply) => reply?.error ?? onPanel("review"));
  useKeptFocus(tray);

  return (
    <div class="tray" ref={tray} data-mode={state.retry ? "retry" : state.mode}>
      <Status traits={traits} />
      {notice}
      {over ? (
        <Standings traits={traits} />
      ) : isEntering ? (
        <Keypad onTap={tap} />
      ) : state.roll_off.length ? (
        <RollOff traits={traits} />
      ) : (
        <Dice traits={traits} session={session} />
      )}
      {state.retry?.is_judged ? (
        <RetryActions
          {...{ session }}
          retry={state.retry}
          moves={state.game_length}
          onBack={backToReview}
        />
      ) : state.mode === "replay" ? (
        <Replay traits={traits} session={session} />
      ) : (
        <Actions
          {...{ traits, session, onPanel }}
          entered={isEntering ? entered : null}
          onErase={() => setTapped(entered.slice(0, -1))}
          onBack={backToReview}
        />
      )}
      <button class="plain menu" aria-haspopup="dialog" onClick={() => onPanel("menu")}>
        {t("Menu")}
      </button>
      {session.advanced && isMoment && !state.retry && (
        <Confetti key={state.revision} word={over ? "" : traits._labels.cheer} />
      )}
    </div>
  );
}
