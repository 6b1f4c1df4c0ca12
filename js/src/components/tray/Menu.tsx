import { useRef, useState } from "preact/hooks";
import { saveAs, sendFile } from "../../files";
import type { Session } from "../../session";
import type { Intention, State } from "../../state";
import { FileButton } from "../FileButton";
import type { PanelName } from "../Table";

interface Props {
  state: State;
  session: Session;
  onPanel: (panel: PanelName) => void;
}

/** Whatever isn't a move. */
export function Menu({ state, session, onPanel }: Props) {
  const { _scene: scene } = state;
  const [open, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const close = () => {
    if (open) toggle.current?.focus();
    setOpen(false);
  };
  const item = (label: string, act: () => void) =>
    open && (
      <button class="plain" onClick={act}>
        {label}
      </button>
    );
  const asking = (intention: Intention) => () => void session.ask(intention);
  const download = async () => {
    const reply = await session.ask({ type: "download" });
    if (reply?.file) saveAs("yahtzee", "json", reply.file);
  };
  return (
    <div
      class="menu"
      onKeyDown={(event) => event.key === "Escape" && close()}
      onFocusOut={({ currentTarget, relatedTarget }) => {
        if (!currentTarget.contains(relatedTarget as Node | null)) setOpen(false);
      }}
    >
      <button
        ref={toggle}
        class="plain toggle"
        aria-expanded={open}
        onClick={({ currentTarget }) => {
          currentTarget.focus(); // Safari doesn't, and the menu closes when the focus leaves.
          setOpen(!open);
        }}
      >
        Menu
      </button>
      {/* Safari would blur the menu on the press, and so hide the item before its click. */}
      <div class="items" onClick={close} onMouseDown={(event) => open && event.preventDefault()}>
        {item("New game", () => onPanel("new"))}
        {scene.can_go_back && item("Previous game", asking({ type: "go_back" }))}
        {item(scene.odds ? "Hide odds" : "Show odds", asking({ type: "odds", shown: !scene.odds }))}
        {scene.mode === "replay"
          ? item("End replay", asking({ type: "step", to: null }))
          : scene.game_length > 0 && item("Replay", asking({ type: "step", to: 0 }))}
        {scene.pad && item("Print", () => onPanel("print"))}
        {item("Download", () => void download())}
        {/* It stays while the menu is shut, since the file is picked after that. */}
        <FileButton label="Open" onPicked={(file) => sendFile(session, "open", file)} />
      </div>
    </div>
  );
}
