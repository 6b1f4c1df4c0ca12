import { useState } from "preact/hooks";
import type { Setup } from "../../runtime/generated";
import { localDay } from "../../components/localTime";
import { FileButton } from "../../components/FileButton";
import { Panel } from "../../components/Panel";
import { useWords } from "../../components/words";
import { GameOptions } from "./GameOptions";
import { PlayerFields, withSeats } from "./PlayerFields";
import type { PanelProps } from "./props";
import { sendFile } from "./sendFile";

export function NewGame({ traits, session, notice, onClose }: PanelProps) {
  const { t } = useWords();
  const { _state: state, _labels: labels } = traits;
  const [setup, setSetup] = useState(state.setup);
  const [listed, setListed] = useState(
    state.setup.players.map((name) => ({ name, bot: state.setup.bots?.[name] ?? "" })),
  );
  const kind = labels.games.find(({ game }) => game === setup.game);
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
        {t("Start game")}
      </button>
      {state.ask && state.can_go_back && (
        <button class="plain" data-once onClick={() => void session.ask({ type: "go_back" })}>
          {t("Previous game")}
        </button>
      )}
      <FileButton label={t("Open a saved game")} onPicked={open} />
    </>
  );
  return (
    <Panel title={t("New game")} footer={footer} closing={t("Cancel")} onClose={onClose}>
      <fieldset>
        <legend class="unseen">{t("Game")}</legend>
        <div class="chips">
          {labels.games.map(({ game, label }) => (
            <label data-checked={game === setup.game}>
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
        {...{ seats, kind, labels }}
        onChange={(changed) => setListed([...changed, ...listed.slice(kind.most)])}
        onEnter={() => void start()}
      />
      <GameOptions
        {...{ setup, kind, labels, session }}
        onChange={(change) => setSetup({ ...setup, ...change })}
      />
    </Panel>
  );
}
