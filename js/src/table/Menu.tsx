/** The menu and its small panels: the rules, printing, settings, reopening and the result. */

import { useContext, useState } from "preact/hooks";
import { Button, Checkbox, FileButton } from "../components/controls";
import { printPage, saveAs } from "../components/files";
import { useSource, useWords } from "../components/hooks";
import { Panel } from "../components/Panel";
import { factsOf } from "./Board";
import { ExtrasContext, type PanelProps } from "./context";
import { MatSteps } from "./MatIntro";
import { preferences, type Choices } from "./preferences";
import { Shareable } from "./Shareable";
import { saveGame, sendFile, useReply, type Action } from "./session";

export function Menu({ traits, session, notice, part, onPanel, onClose }: PanelProps) {
  const { t } = useWords();
  const { _state: state } = traits;
  const { menu } = useContext(ExtrasContext);
  const hasHints = !state.switched_off.includes("hints");
  const item = (label: string, act: () => void) => <Button label={label} onClick={act} />;
  const closeAndAsk = (action: Action) => () => {
    onClose();
    void session.ask(action).then((reply) => reply?.file && saveGame(traits, reply.file));
  };
  const open = async (file: File) => {
    if (await sendFile(session, "open", file)) onClose();
  };
  return (
    <Panel title={t("Menu")} footer={notice} onClose={onClose}>
      {state.tag_reason && <p>{state.tag_reason}</p>}
      <RulesLine traits={traits} />
      <div class="items">
        {item(t("New game"), () => onPanel("new"))}
        {item(t("How to play"), () => onPanel("rules"))}
        {part &&
          item(part.label, () => {
            part.toggle();
            onClose();
          })}
        {state.can_go_back && item(t("Previous game"), closeAndAsk({ type: "go_back" }))}
        {hasHints &&
          item(
            state.odds ? t("Hide odds") : t("Show odds"),
            closeAndAsk({ type: "odds", shown: !state.odds }),
          )}
        {hasHints &&
          (state.knows_chances || state.chances) &&
          item(
            state.chances ? t("Hide who is winning") : t("Who is winning?"),
            closeAndAsk({ type: "chances", shown: !state.chances }),
          )}
        {menu?.(session, onClose)}
        {state.mode === "replay"
          ? item(t("End replay"), closeAndAsk({ type: "step", to: null }))
          : state.game_length > 0 && item(t("Replay"), closeAndAsk({ type: "step", to: 0 }))}
        {factsOf(state.board).canPrint && item(t("Print"), () => onPanel("print"))}
        {item(t("Download"), closeAndAsk({ type: "download" }))}
        <FileButton label={t("Open")} onPicked={open} />
        {item(t("Settings"), () => onPanel("settings"))}
      </div>
    </Panel>
  );
}

/** Names the house rules in force, if there are any. */
export function RulesLine({ traits }: Pick<PanelProps, "traits">) {
  const { t } = useWords();
  const changes = traits._labels.house_rules;
  return changes ? <p>{t("House rules: {changes}.", { changes })}</p> : null;
}

/** The rules of the game on the table, including its house rules. */
export function HowToPlay({ traits, session, notice, onClose }: PanelProps) {
  const { t } = useWords();
  const rules = useReply(session, { type: "rules" })?.rules ?? [];
  return (
    <Panel title={t("How to play")} footer={notice} onClose={onClose}>
      {traits._state.board.kind === "mat" && <MatSteps traits={traits} />}
      <div class="rules" tabIndex={0}>
        {rules.map((rule) => (
          <p>{rule}</p>
        ))}
      </div>
    </Panel>
  );
}

export function Print({ session, notice, onClose }: PanelProps) {
  const { t } = useWords();
  const [blank, setBlank] = useState(false);
  const withPage = (use: (html: string) => void) => () =>
    void session
      .ask({ type: "score_sheet", blank })
      .then((reply) => reply?.file && use(reply.file));
  const print = async (html: string) => {
    if (await printPage(html, t("Score sheet"))) return;
    session.report(t("Printing is blocked here. Open the downloaded page, and print that."));
  };
  const footer = (
    <>
      {notice}
      <Button label={t("Print")} isPrimary isMain onClick={withPage((html) => void print(html))} />
      <Button
        label={t("Download")}
        onClick={withPage((html) => saveAs("score-sheet", "html", html))}
      />
    </>
  );
  return (
    <Panel title={t("Score sheet")} footer={footer} onClose={onClose}>
      <p>{t("One page of A4 or Letter, with this game's scores so far.")}</p>
      <Checkbox label={t("Leave it blank")} value={blank} onChange={setBlank} />
    </Panel>
  );
}

export function Settings({ onClose }: PanelProps) {
  const { t } = useWords();
  const chosen = useSource(preferences);
  const { settings } = useContext(ExtrasContext);
  const checkbox = (name: keyof Choices, label: string) => (
    <Checkbox
      label={label}
      value={chosen[name]}
      onChange={(value) => preferences.set(name, value)}
    />
  );
  return (
    <Panel title={t("Settings")} onClose={onClose}>
      <div class="options">
        {checkbox("sorted", t("Sort the dice"))}
        {checkbox("fastBots", t("Bots play fast"))}
        {settings?.(checkbox)}
      </div>
      <small>{t("This browser remembers them.")}</small>
    </Panel>
  );
}

/** Asks for confirmation before Undo reopens a finished game. */
export function Reopen({ session, onClose }: PanelProps) {
  const { t } = useWords();
  const undo = () => {
    onClose();
    void session.ask({ type: "undo" });
  };
  const footer = <Button label={t("Undo the last move")} class="plain danger" onClick={undo} />;
  return (
    <Panel title={t("This game is over")} {...{ footer, onClose }} closing={t("Keep the result")}>
      <p>{t("Undo reopens it. It then has no result, until it is finished again.")}</p>
    </Panel>
  );
}

/** A solo game's result, as text to share. */
export function Result({ traits, onClose }: PanelProps) {
  const { t } = useWords();
  const { board, setup } = traits._state;
  const { dailyLink } = useContext(ExtrasContext);
  const text = [factsOf(board).result, setup.date && dailyLink].filter(Boolean).join("\n");
  return (
    <Panel title={t("Your result")} onClose={onClose}>
      <Shareable label={t("Result")} text={text} rows={6} />
      <small>
        {t("Each square is a box: green is a good score, yellow is a low one, and black is 0.")}
      </small>
    </Panel>
  );
}
