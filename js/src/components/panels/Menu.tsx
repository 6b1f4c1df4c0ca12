import { saveAs, sendFile } from "../../files";
import type { Intention } from "../../state";
import { FileButton } from "../FileButton";
import { Panel, type PanelProps } from "./Panel";

/** Whatever isn't a move. */
export function Menu({ state, session, notice, onPanel, onClose }: PanelProps) {
  const { _scene: scene } = state;
  const item = (label: string, act: () => void) => (
    <button class="plain" data-once onClick={act}>
      {label}
    </button>
  );
  const asking = (intention: Intention) => () => {
    onClose();
    void session
      .ask(intention)
      .then((reply) => reply?.file && saveAs("yahtzee", "json", reply.file));
  };
  const open = async (file: File) => {
    if (await sendFile(session, "open", file)) onClose();
  };
  return (
    <Panel title="Menu" footer={notice} onClose={onClose}>
      <div class="items">
        {item("New game", () => onPanel("new"))}
        {scene.can_go_back && item("Previous game", asking({ type: "go_back" }))}
        {item(scene.odds ? "Hide odds" : "Show odds", asking({ type: "odds", shown: !scene.odds }))}
        {scene.mode === "replay"
          ? item("End replay", asking({ type: "step", to: null }))
          : scene.game_length > 0 && item("Replay", asking({ type: "step", to: 0 }))}
        {scene.pad && item("Print", () => onPanel("print"))}
        {item("Download", asking({ type: "download" }))}
        <FileButton label="Open" onPicked={open} />
      </div>
    </Panel>
  );
}
