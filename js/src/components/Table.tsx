import { useRef, useState } from "preact/hooks";
import { useKeptFocus, useSession } from "../hooks";
import { onTableKey } from "../keys";
import type { Session } from "../session";
import { NewGame } from "./NewGame";
import { Pad } from "./Pad";
import { Tray } from "./Tray";

export function Table({ session }: { session: Session }) {
  const state = useSession(session);
  const table = useRef<HTMLDivElement>(null);
  const [panel, setPanel] = useState<"open" | "closed" | null>(null);
  const asking = panel ? panel === "open" : state._scene.ask;
  const showPanel = (open: boolean) => {
    session.report("");
    setPanel(open ? "open" : "closed");
  };
  useKeptFocus(table);

  return (
    <div class="table" ref={table} role="group" aria-label="Yahtzee">
      {/* Focusable, so that a click anywhere on the table makes the keys work. */}
      <div
        class="game"
        tabIndex={-1}
        inert={asking}
        onKeyDown={(event) => onTableKey(event, event.currentTarget, session)}
      >
        <Tray state={state} session={session} quiet={asking} onNewGame={() => showPanel(true)} />
        <Pad state={state} session={session} />
      </div>
      {asking && <NewGame state={state} session={session} onClose={() => showPanel(false)} />}
    </div>
  );
}
