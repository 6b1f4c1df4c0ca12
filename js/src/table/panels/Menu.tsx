import { useContext } from "preact/hooks";
import { FileButton } from "../../components/FileButton";
import { Panel } from "../../components/Panel";
import { useWords } from "../../components/words";
import { factsOf } from "../boards";
import { ExtrasContext } from "../extras";
import { saveGame } from "../saveGame";
import type { Action } from "../session";
import type { PanelProps } from "./props";
import { sendFile } from "./sendFile";

/** Whatever isn't a move. */
export function Menu({ traits, session, notice, onPanel, onClose }: PanelProps) {
  const { t } = useWords();
  const { _state: state } = traits;
  const { analyse, menu } = useContext(ExtrasContext);
  const hasHelp = !state.switched_off.includes("hints");
  const item = (label: string, act: () => void) => (
    <button class="plain" data-once onClick={act}>
      {label}
    </button>
  );
  const asking = (action: Action) => () => {
    onClose();
    void session.ask(action).then((reply) => reply?.file && saveGame(traits, reply.file));
  };
  const open = async (file: File) => {
    if (await sendFile(session, "open", file)) onClose();
  };
  return (
    <Panel title={t("Menu")} footer={notice} onClose={onClose}>
      {state.tag_reason && <p>{state.tag_reason}</p>}
      <div class="items">
        {state.is_guest && item(t("It is mine"), asking({ type: "claim" }))}
        {item(t("New game"), () => onPanel("new"))}
        {item(t("How to play"), () => onPanel("rules"))}
        {state.can_go_back && item(t("Previous game"), asking({ type: "go_back" }))}
        {hasHelp &&
          item(
            state.odds ? t("Hide odds") : t("Show odds"),
            asking({ type: "odds", shown: !state.odds }),
          )}
        {hasHelp &&
          state.is_contest &&
          item(
            state.chances ? t("Hide who is winning") : t("Who is winning?"),
            asking({ type: "chances", shown: !state.chances }),
          )}
        {analyse &&
          state.can_analyse &&
          state.mode === "replay" &&
          item(t("Analyse"), () => analyse(session, state.move_count))}
        {menu?.(traits, onClose)}
        {state.mode === "replay"
          ? item(t("End replay"), asking({ type: "step", to: null }))
          : state.game_length > 0 && item(t("Replay"), asking({ type: "step", to: 0 }))}
        {factsOf(state.board).canPrint && item(t("Print"), () => onPanel("print"))}
        {item(t("Download"), asking({ type: "download" }))}
        <FileButton label={t("Open")} onPicked={open} />
        {item(t("Settings"), () => onPanel("settings"))}
      </div>
    </Panel>
  );
}
