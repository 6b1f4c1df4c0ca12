import { useState } from "preact/hooks";
import { sendFile } from "../../files";
import { localDay } from "../../localTime";
import type { Setup } from "../../state";
import { FileButton } from "../FileButton";
import { GameOptions } from "./GameOptions";
import { Panel, type PanelProps } from "./Panel";
import { PlayerFields, withSeats } from "./PlayerFields";

export function NewGame({ state, session, notice, onClose }: PanelProps) {
  const { _scene: scene, _legend: legend } = state;
  const [setup, setSetup] = useState(scene.setup);
  const [listed, setListed] = useState(
    scene.setup.players.map((name) => ({ name, bot: scene.setup.bots?.[name] ?? "" })),
  );
  const kind = legend.games.find(({ game }) => game === setup.game);
  if (!kind) return null;
  const seats = withSeats(listed, kind.fewest).slice(0, kind.most);

  const start = async () => {
    const bots = seats.filter(({ bot }) => bot).map(({ name, bot }) => [name, bot] as const);
    const options = Object.entries({ ...setup, bots: Object.fromEntries(bots), date: localDay() });
    const wanted: Setup = {
      ...Object.fromEntries(options.filter(([name]) => kind.options.includes(name))),
      game: kind.game,
      players: seats.map(({ name }) => name),
    };
    const reply = await session.ask({ type: "new_game", setup: wanted });
    if (reply && !reply.error) onClose();
  };
  const open = async (file: File) => {
    if (await sendFile(session, "open", file)) onClose();
  };

  // Not a <form>: a sandboxed frame without allow-forms would never submit it.
  const footer = (
    <>
      {notice}
      <button class="primary" data-once onClick={() => void start()}>
        Start game
      </button>
      <FileButton label="Open a saved game" onPicked={open} />
    </>
  );
  return (
    <Panel title="New game" footer={footer} closing="Cancel" onClose={onClose}>
      <fieldset>
        <legend class="unseen">Game</legend>
        <div class="chips">
          {legend.games.map(({ game, label }) => (
            <label>
              <input
                type="radio"
                name="game"
                data-main={game === setup.game ? "" : undefined}
                checked={game === setup.game}
                onChange={() => setSetup({ ...setup, game })}
              />
              {label}
            </label>
          ))}
        </div>
        <small>{kind.about}</small>
      </fieldset>
      <PlayerFields
        {...{ seats, kind, legend }}
        onChange={(changed) => setListed([...changed, ...listed.slice(kind.most)])}
        onEnter={() => void start()}
      />
      <GameOptions
        {...{ setup, kind, legend, session }}
        onChange={(change) => setSetup({ ...setup, ...change })}
      />
    </Panel>
  );
}
