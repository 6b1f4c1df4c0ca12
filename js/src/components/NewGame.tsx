import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../session";
import type { State } from "../state";
import { Notice } from "./Notice";
import { OpenButton } from "./OpenButton";

interface Props {
  state: State;
  session: Session;
  onClose: () => void;
}

export function NewGame({ state, session, onClose }: Props) {
  const { _scene: scene, _legend: legend } = state;
  const [names, setNames] = useState(state.players);
  const [joker, setJoker] = useState(scene.joker);
  const fields = useRef<HTMLDivElement>(null);
  const added = useRef(false);

  useLayoutEffect(() => {
    const last = [...(fields.current?.querySelectorAll("input") ?? [])].at(-1);
    if (added.current) last?.focus();
    added.current = false;
  }, [names.length]);

  const add = () => {
    let number = names.length + 1;
    while (names.includes(`Player ${number}`)) number++;
    added.current = true;
    setNames([...names, `Player ${number}`]);
  };
  const start = async () => {
    const reply = await session.ask({ type: "new_game", players: names, joker });
    if (reply && !reply.error) onClose();
  };

  // Not a <form>: a sandboxed frame without allow-forms would never submit it.
  return (
    <div
      class="panel"
      role="dialog"
      aria-label="New game"
      onKeyDown={({ key, target, isComposing }) => {
        if (key === "Escape") onClose();
        if (key === "Enter" && target instanceof HTMLInputElement && !isComposing) void start();
      }}
    >
      <h2>New game</h2>
      <fieldset>
        <legend>Players, in seating order</legend>
        <div class="names" ref={fields}>
          {names.map((name, seat) => (
            <div class="player" data-seat={seat}>
              <input
                aria-label={`Player ${seat + 1}`}
                value={name}
                maxLength={legend.longest_name}
                autocomplete="off"
                dir="auto"
                data-main={seat === 0 ? "" : undefined}
                onFocus={({ currentTarget }) => currentTarget.select()}
                onInput={({ currentTarget }) => setNames(names.with(seat, currentTarget.value))}
              />
              {names.length > 1 && (
                <button
                  data-once
                  aria-label={`Remove player ${seat + 1}`}
                  onClick={() => setNames(names.toSpliced(seat, 1))}
                >
                  ×
                </button>
              )}
            </div>
          ))}
          {names.length < legend.most_players && (
            <button key="add" class="plain" onClick={add}>
              Add player
            </button>
          )}
        </div>
      </fieldset>
      <fieldset>
        <legend>House rule for an extra Yahtzee</legend>
        {legend.jokers.map((choice) => (
          <label class="option">
            <input
              type="radio"
              name="joker"
              checked={joker === choice.joker}
              onChange={() => setJoker(choice.joker)}
            />
            <span>
              <b>{choice.label}</b> <small>{choice.rule}</small>
            </span>
          </label>
        ))}
      </fieldset>
      <footer>
        <Notice session={session} />
        <button class="primary" data-once onClick={() => void start()}>
          Start game
        </button>
        <OpenButton session={session} label="Open a saved game" onOpened={onClose} />
        <button class="plain" onClick={onClose}>
          Cancel
        </button>
      </footer>
    </div>
  );
}
