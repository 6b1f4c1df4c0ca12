/** The felt above the board: whose turn it is, the dice or the final standings, and the buttons. */

import { useContext } from "preact/hooks";
import { Button } from "../components/controls";
import { Die, Face, FACES, SmallDice } from "../components/dice";
import { useKeptFocus, useSource, useUntilNextMove, useWords } from "../components/hooks";
import type { GameTraits } from "../runtime/generated";
import { Actions, Replay, RetryActions, UndoAndRedo } from "./Actions";
import { factsOf } from "./Board";
import { Confetti } from "./Confetti";
import { ExtrasContext, type GameProps, type PanelProps } from "./context";
import { Name } from "./players";
import { preferences } from "./preferences";

type TrayProps = Omit<PanelProps, "onClose">;

export function Tray({ traits, session, notice, part, onPanel }: TrayProps) {
  const { _state: state } = traits;
  const isOver = state.seat === null;
  const [tapped, setTapped] = useUntilNextMove<number[]>(state.turn_revision);
  const isEntering = state.mode === "real_dice" && !isOver && !traits.dice.length;
  const entered = tapped ?? [];
  const tap = (face: number) => {
    const landed = [...entered, face].slice(0, traits.held.length);
    setTapped(landed);
    if (landed.length === traits.held.length) void session.ask({ type: "roll", landed });
  };
  const isCelebrating = isOver ? !factsOf(state.board).isLost : state.five_alike;
  const backToReview = () =>
    void session.ask({ type: "go_back" }).then((reply) => reply?.error ?? onPanel("review"));
  const tray = useKeptFocus();
  const { ending } = useContext(ExtrasContext);

  return (
    <div class="tray" ref={tray} data-mode={state.retry ? "retry" : state.mode} data-over={isOver}>
      <Status traits={traits} />
      {notice}
      {isOver ? (
        <Standings traits={traits} />
      ) : isEntering ? (
        <Keypad onTap={tap} />
      ) : state.roll_off.length ? (
        <RollOff traits={traits} />
      ) : (
        <Dice traits={traits} session={session} />
      )}
      {state.retry?.is_judged ? (
        <RetryActions {...{ traits, session }} retry={state.retry} onBack={backToReview} />
      ) : state.mode === "replay" ? (
        <Replay traits={traits} session={session} />
      ) : (
        <Actions
          {...{ traits, session, part, onPanel }}
          entered={isEntering ? entered : null}
          onErase={() => setTapped(entered.slice(0, -1))}
          onBack={backToReview}
        />
      )}
      <MenuButton onPanel={onPanel} />
      {isOver && state.mode !== "replay" && !state.retry && ending?.({ traits, session })}
      {session.advanced && isCelebrating && !state.retry && (
        <Confetti key={state.revision} word={isOver ? "" : traits._labels.cheer} />
      )}
    </div>
  );
}

/** Takes the tray's place above a pad. Beside other dice, it only says whose turn it is. */
export function PadHeader({ traits, session, notice, part, onPanel }: TrayProps) {
  return (
    <div class="tray pad-header" data-alone={part?.isAlone}>
      <Status traits={traits} />
      {notice}
      {part?.isAlone && (
        <div class="actions">
          <Button label={part.label} onClick={part.toggle} />
          {traits._state.mode !== "replay" && <UndoAndRedo {...{ traits, session, onPanel }} />}
        </div>
      )}
      <MenuButton onPanel={onPanel} />
    </div>
  );
}

function MenuButton({ onPanel }: Pick<PanelProps, "onPanel">) {
  const { t } = useWords();
  return (
    <button class="plain menu" aria-haspopup="dialog" onClick={() => onPanel("menu")}>
      {t("Menu")}
    </button>
  );
}

/** The player, the turn, the roll and what to do next. Screen readers announce each change. */
function Status({ traits }: { traits: GameTraits }) {
  const { t, list } = useWords();
  const { seat, progress, prompt, lying, tag, tag_reason } = traits._state;
  return (
    <div class="status" role="status">
      <p class="turn" data-tagged={!!tag}>
        {seat !== null && <Name traits={traits} seat={seat} hasLevel />}{" "}
        <span class="progress">{progress}</span>
        {tag && (
          <span class="game-tag" title={tag_reason}>
            {" "}
            {tag}
          </span>
        )}
      </p>
      {lying.length > 0 && <p class="unseen">{t("Dice: {dice}.", { dice: list(lying) })}</p>}
      <p class={seat === null ? "prompt result" : "prompt"}>{prompt}</p>
    </div>
  );
}

/** The five dice. `position` is a die's index in Python, and `place` is where it is drawn. */
export function Dice({ traits, session }: GameProps) {
  const { can_hold, lying, thrown, move_count, five_alike, hint, mode, board } = traits._state;
  const showsHolds = traits.rolls_left > 0 && mode !== "real_dice";
  const order = traits.held.map((_, position) => position);
  if (useSource(preferences).sorted) order.sort((a, b) => (lying[a] ?? 0) - (lying[b] ?? 0));
  return (
    <div
      class="dice"
      data-seat={factsOf(board).diceSeat ?? undefined}
      data-rolling={session.rolling}
      data-five-alike={five_alike}
    >
      {order.map((position, place) => (
        <Die
          position={place}
          face={lying[position] ?? 0}
          held={!!traits.held[position] && showsHolds}
          canPress={can_hold}
          hinted={hint?.keep?.includes(position)}
          tumble={session.advanced && thrown.includes(position) ? move_count : 0}
          onPress={() => session.toggleHold(position)}
        />
      ))}
    </div>
  );
}

/** With real dice, each tap on this keypad enters one die. */
function Keypad({ onTap }: { onTap: (face: number) => void }) {
  const { t } = useWords();
  return (
    <div class="dice keypad" role="group" aria-label={t("Tap in each die that you rolled")}>
      {FACES.map((face) => (
        <button
          class="die"
          data-main={face === 1 ? "" : undefined}
          aria-label={t("Enter a {face}", { face })}
          aria-keyshortcuts={String(face)}
          onClick={() => onTap(face)}
        >
          <Face face={face} />
        </button>
      ))}
    </div>
  );
}

/** Each player's roll for who starts. */
function RollOff({ traits }: { traits: GameTraits }) {
  const { t } = useWords();
  const { roll_off: throws, seat: starter } = traits._state;
  return (
    <ul class="roll-off" aria-label={t("Roll-off")} data-count={throws.length}>
      {throws.map(({ seat, dice, totals }) => (
        <li data-starts={seat === starter}>
          <Name traits={traits} seat={seat} /> <b>{totals.join(" › ")}</b>
          <SmallDice dice={dice} />
        </li>
      ))}
    </ul>
  );
}

function Standings({ traits: ownTraits }: { traits: GameTraits }) {
  const { t } = useWords();
  const { standings, board } = ownTraits._state;
  // In a challenge, `rival` adds the friend's finished sheet as another player.
  const traits = { ...ownTraits, ...(board.kind === "pad" && board.rival) };
  const ordinals = [t("1st"), t("2nd"), t("3rd"), t("4th"), t("5th"), t("6th")];
  return (
    <ol class="standings" aria-label={t("Final standings")} data-count={standings.length}>
      {standings.map(({ seat, place }) => (
        <li data-place={place}>
          {standings.length > 1 && <span class="place">{ordinals[place - 1]}</span>}{" "}
          <Name traits={traits} seat={seat} hasLevel={standings.length < 3} />{" "}
          <b>{traits.totals[traits.players[seat] ?? ""]}</b>
        </li>
      ))}
    </ol>
  );
}
