import { useContext } from "preact/hooks";
import { FileButton } from "../../components/FileButton";
import { Panel } from "../../components/Panel";
import { useWords } from "../../components/words";
import { factsOf } from "../boards";
import { ExtrasContext } from "../extras";
import { saveGame } from "../saveGame";
import type { Intention } from "../session";
import type { PanelProps } from "./props";
import { sendFile } from "./sendFile";

/** Whatever isn't a move. */
export function Menu({ state, session, notice, onPanel, onClose }: PanelProps) {
  const { t } = useWords();
  const { _scene: scene } = state;
  const { analyse, menu } = useContext(ExtrasContext);
  const hasHelp = !scene.switched_off.includes("hints");
  const item = (label: string, act: () => void) => (
    <button class="plain" data-once onClick={act}>
      {label}
    </button>
  );
  const asking = (intention: Intention) => () => {
    onClose();
    void session.ask(intention).then((reply) => reply?.file && saveGame(state, reply.file));
  };
  const open = async (file: File) => {
    if (await sendFile(session, "open", file)) onClose();
  };
  return (
    <Panel title={t("Menu")} footer={notice} onClose={onClose}>
      {scene.tag_reason && <p>{scene.tag_reason}</p>}
      <div class="items">
        {scene.is_guest && item(t("It is mine"), asking({ type: "claim" }))}
        {item(t("New game"), () => onPanel("new"))}
        {item(t("How to play"), () => onPanel("rules"))}
        {scene.can_go_back && item(t("Previous game"), asking({ type: "go_back" }))}
        {hasHelp &&
          item(
            scene.odds ? t("Hide odds") : t("Show odds"),
            asking({ type: "odds", shown: !scene.odds }),
          )}
        {hasHelp &&
          scene.is_contest &&
          item(
            scene.chances ? t("Hide who is winning") : t("Who is winning?"),
            asking({ type: "chances", shown: !scene.chances }),
          )}
        {analyse &&
          scene.can_analyse &&
          scene.mode === "replay" &&
          item(t("Analyse"), () => analyse(session, scene.move_count))}
        {menu?.(state, onClose)}
        {scene.mode === "replay"
          ? item(t("End replay"), asking({ type: "step", to: null }))
          : scene.game_length > 0 && item(t("Replay"), asking({ type: "step", to: 0 }))}
        {factsOf(scene.board).canPrint && item(t("Print"), () => onPanel("print"))}
        {item(t("Download"), asking({ type: "download" }))}
        <FileButton label={t("Open")} onPicked={open} />
        {item(t("Settings"), () => onPanel("settings"))}
      </div>
    </Panel>
  );
}
