/** The two ends of a game whose link has set the dice: giving a name, and handing it in. */

import { useEffect, useRef, useState } from "preact/hooks";
import { saveWork } from "../../ui/files";
import { Panel } from "../../ui/parts/Panel";
import { useWords } from "../../ui/words";
import type { CoverProps } from "./Share";

/** It offers nothing else, since any other choice would be another game. */
export function Names({ page, session, notice }: CoverProps) {
  const { t } = useWords();
  const { players, _scene: scene, _labels: labels } = session.state;
  const people = players.flatMap((_, seat) => (scene.bots[seat] ? [] : seat));
  const [typed, setTyped] = useState(players.map(() => ""));
  const fields = useRef<HTMLDivElement>(null);
  const { isEmbedded } = page.autosave.address;
  useEffect(() => {
    if (!isEmbedded) fields.current?.querySelector("input")?.focus({ preventScroll: true });
  }, [isEmbedded]);
  const start = () => {
    const names = players.map((name, seat) => typed[seat]?.trim() || name);
    void session.ask({ type: "new_game", setup: { ...scene.setup, players: names } });
  };
  const footer = (
    <>
      {notice}
      <button class="primary" data-once onClick={start}>
        {t("Start game")}
      </button>
    </>
  );
  const kind = labels.games.find(({ game }) => game === scene.setup.game);
  return (
    <Panel title={kind?.label ?? t("Yahtzee")} footer={footer}>
      <p>
        {kind?.about} {t("Everyone with this link has the same dice, and only a first go counts.")}
      </p>
      <div class="names" ref={fields}>
        {people.map((seat) => (
          <label class="field">
            {people.length > 1 ? t("Player {number}", { number: seat + 1 }) : t("Your name")}
            <input
              dir="auto"
              autocomplete="off"
              maxLength={labels.longest_name}
              value={typed[seat]}
              onInput={({ currentTarget }) => setTyped(typed.with(seat, currentTarget.value))}
              onKeyDown={(event) => {
                if (event.key !== "Enter" || event.isComposing) return;
                event.preventDefault(); // Or the key would go on to press Roll.
                start();
              }}
            />
          </label>
        ))}
      </div>
    </Panel>
  );
}

export function HandIn({ session, notice, onClose }: CoverProps) {
  const { t, list } = useWords();
  const { players, totals, _scene: scene } = session.state;
  const people = players.filter((_, seat) => !scene.bots[seat]);
  const [isSaved, setSaved] = useState(false);
  const download = async () => {
    const reply = await session.ask({ type: "download" });
    if (!reply?.file) return;
    saveWork(people.join(" "), `yahtzee ${scene.setup.game}`, reply.file);
    setSaved(true);
  };
  const footer = (
    <>
      {notice}
      <button class="primary" data-once data-main onClick={() => void download()}>
        {t("Download")}
      </button>
    </>
  );
  return (
    <Panel title={t("Hand in")} footer={footer} onClose={onClose}>
      <p>
        <b>{list(people.map((name) => `${name}: ${String(totals[name])}`))}</b>
      </p>
      <p role="status">
        {isSaved
          ? t(
              "The file is with your downloads. Send it to your teacher, or upload it to your course.",
            )
          : t("Download your game as a file, and give that file to your teacher.")}
      </p>
    </Panel>
  );
}
