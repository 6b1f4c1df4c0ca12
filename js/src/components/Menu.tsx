import { useRef, useState } from "preact/hooks";
import { downloadGame } from "../files";
import type { Session } from "../session";
import type { State } from "../state";
import { OpenButton } from "./OpenButton";

interface Props {
  state: State;
  session: Session;
  onNewGame: () => void;
}

/** What isn't a move: a row of buttons where there is room, and a menu where there isn't. */
export function Menu({ state, session, onNewGame }: Props) {
  const [open, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const close = () => {
    if (open) toggle.current?.focus();
    setOpen(false);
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
        {state._scene.can_go_back && (
          <button class="plain" data-once onClick={() => void session.ask({ type: "go_back" })}>
            Previous game
          </button>
        )}
        <button class="plain" onClick={onNewGame}>
          New game
        </button>
        <button class="plain" data-once onClick={() => void downloadGame(session)}>
          Download
        </button>
        <OpenButton session={session} label="Open" />
      </div>
    </div>
  );
}
