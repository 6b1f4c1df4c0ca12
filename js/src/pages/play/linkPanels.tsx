/** The play page's panels for links: sharing one, and beginning and handing in a class game. */

import { useState } from "preact/hooks";
import { Button, Copyable } from "../../components/controls";
import { HandInCode } from "../../components/HandInCode";
import { Panel } from "../../components/Panel";
import { useWords } from "../../components/hooks";
import { SendChallenge } from "../../table/Challenge";
import type { GameTraits } from "../../runtime/generated";
import { changesIn, RulesName, useRulesForm } from "../../table/HouseRules";
import { KeptRules } from "../../table/KeptRules";
import { RulesLine } from "../../table/Menu";
import { PlayerName, type CoverProps, type PageHost } from "../../table/pageHost";
import { Shareable } from "../../table/Shareable";
import { peopleOf, saveGame, useReply } from "../../table/session";
import { pageUrl } from "../../components/address";

export function Share({ page, session, notice, onClose }: CoverProps) {
  const { t } = useWords();
  const links = useReply(session, { type: "links", address: pageUrl() })?.links;
  const [chosen, choose] = useState(0);
  const shown = links?.[chosen];
  return (
    <Panel title={t("Share")} footer={notice} onClose={onClose}>
      <RulesLine traits={session.traits} />
      {links && (
        <>
          <fieldset>
            <legend class="unseen">{t("What to share")}</legend>
            <div class="chips">
              {[...links.map(({ label }) => label), t("Challenge")].map((label, place) => (
                <label data-checked={place === chosen}>
                  <input
                    type="radio"
                    name="link"
                    checked={place === chosen}
                    onChange={() => choose(place)}
                  />
                  {label}
                </label>
              ))}
            </div>
            {shown && <small>{shown.about}</small>}
          </fieldset>
          {shown ? (
            <>
              <Shareable label={t("Link")} text={shown.link} rows={3} />
              <Copyable label={t("HTML, for a lesson")} text={shown.frame} rows={4} />
            </>
          ) : (
            <SendChallenge {...{ page, session }} />
          )}
          <KeepRulesItem page={page} traits={session.traits} />
        </>
      )}
    </Panel>
  );
}

/** The button that opens `RulesInForce`, if the game has house rules. */
export function KeepRulesItem(props: { page: PageHost; traits: GameTraits; close?: () => void }) {
  const { t } = useWords();
  const open = () => {
    props.close?.();
    props.page.set({ panel: "rules" });
  };
  return props.traits._labels.house_rules ? (
    <Button label={t("Keep or share the rules")} onClick={open} />
  ) : null;
}

/** The house rules of the game on the table, to name, keep and share. */
export function RulesInForce({ session, notice, onClose }: CoverProps) {
  const { t } = useWords();
  const { traits } = session;
  const { setup } = traits._state;
  const [layout, setLayout] = useState(changesIn(setup.layout));
  const { form, isCurrent } = useRulesForm({ ...setup, layout }, (asked) =>
    session.ask({ type: "check_rules", setup: asked }),
  );
  return (
    <Panel title={t("House rules")} footer={notice} onClose={onClose}>
      <p dir="auto">{traits._labels.house_rules}</p>
      {form && <RulesName form={form} value={layout} onChange={setLayout} />}
      <KeptRules form={isCurrent ? form : undefined} playPage={pageUrl()} />
      <small>{t("To change them, or to play by kept rules, choose New game in the Menu.")}</small>
    </Panel>
  );
}

/** Asks only for the players' names, since the link has fixed everything else about the game. */
export function Names({ page, session, notice }: CoverProps) {
  const { t } = useWords();
  const { players, _state: state, _labels: labels } = session.traits;
  const people = players.flatMap((_, seat) => (state.bots[seat] ? [] : seat));
  const [typed, setTyped] = useState(
    players.map((_, seat) => (seat === people[0] ? page.offeredName : "")),
  );
  const { isEmbedded } = page.autosave.address;
  const start = () => {
    const names = players.map((name, seat) => typed[seat]?.trim() || name);
    void session.ask({ type: "new_game", setup: { ...state.setup, players: names } });
  };
  const footer = (
    <>
      {notice}
      <Button label={t("Start game")} isPrimary onClick={start} />
    </>
  );
  const kind = labels.games.find(({ game }) => game === state.setup.game);
  return (
    <Panel title={kind?.label ?? t("Yahtzee")} footer={footer}>
      <p>
        {labels.about}{" "}
        {t("Everyone with this link has the same dice, and only the first try counts.")}
      </p>
      <RulesLine traits={session.traits} />
      <div class="names">
        {people.map((seat) => (
          <PlayerName
            label={people.length > 1 ? t("Player {number}", { number: seat + 1 }) : t("Your name")}
            value={typed[seat] ?? ""}
            maxLength={labels.longest_name}
            takesFocus={!isEmbedded && seat === people[0]}
            autocomplete="off"
            onChange={(name) => setTyped(typed.with(seat, name))}
            onEnter={start}
          />
        ))}
      </div>
    </Panel>
  );
}

function GameCode({ session }: Pick<CoverProps, "session">) {
  const file = useReply(session, { type: "download" })?.file;
  return file ? <HandInCode save={file} /> : null;
}

export function HandIn({ session, notice, onClose }: CoverProps) {
  const { t, list } = useWords();
  const { traits } = session;
  const [isSaved, setSaved] = useState(false);
  const download = async () => {
    const reply = await session.ask({ type: "download" });
    if (!reply?.file) return;
    saveGame(traits, reply.file);
    setSaved(true);
  };
  const footer = (
    <>
      {notice}
      <Button label={t("Download")} isPrimary isMain onClick={() => void download()} />
    </>
  );
  return (
    <Panel title={t("Hand in")} footer={footer} onClose={onClose}>
      <p>
        <b>{list(peopleOf(traits).map((name) => `${name}: ${String(traits.totals[name])}`))}</b>
      </p>
      <p role="status">
        {isSaved
          ? t(
              "The file is with your downloads. Send it to your teacher, or upload it to your course.",
            )
          : t("Give your game to your teacher, as a file or as this code.")}
      </p>
      <GameCode key={traits._state.revision} session={session} />
    </Panel>
  );
}
