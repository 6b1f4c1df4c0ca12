import type { ComponentChild } from "preact";
import { useRef, useState } from "preact/hooks";
import { useKeptFocus, useSource } from "../hooks";
import { onTableKey } from "../keys";
import type { Session } from "../session";
import { HintCard } from "./HintCard";
import { Mat } from "./mat/Mat";
import { Notice } from "./Notice";
import { Pad } from "./pad/Pad";
import { Menu } from "./panels/Menu";
import { NewGame } from "./panels/NewGame";
import type { PanelName } from "./panels/Panel";
import { Print } from "./panels/Print";
import { Result } from "./panels/Result";
import { ReviewPanel } from "./panels/ReviewPanel";
import { Tray } from "./tray/Tray";

const PANELS = { menu: Menu, new: NewGame, print: Print, review: ReviewPanel, result: Result };

interface Props {
  session: Session;
  /** From the page around the table: a panel to lay over it, and words in place of a notice. */
  cover?: ComponentChild;
  banner?: ComponentChild;
}

export function Table({ session, cover, banner }: Props) {
  const state = useSource(session);
  const { _scene: scene } = state;
  const table = useRef<HTMLDivElement>(null);
  const [chosen, choose] = useState<PanelName | "none" | null>(null);
  const name = chosen ?? (scene.ask ? "new" : "none");
  const onPanel = (panel: PanelName | "none") => {
    session.report("");
    choose(panel);
  };
  const notice = banner || <Notice channel={session} fault={scene.fault} />;
  const Own = name === "none" ? null : PANELS[name];
  const panel =
    cover ||
    (Own && <Own {...{ state, session, notice, onPanel }} onClose={() => onPanel("none")} />);
  useKeptFocus(table);

  return (
    <div class="table" ref={table} role="group" aria-label="Yahtzee">
      {/* Focusable, so that a click anywhere on the table makes the keys work. */}
      <div class="game" tabIndex={-1} inert={!!panel} onKeyDown={onTableKey}>
        <Tray {...{ state, session, onPanel }} notice={!panel && notice} />
        {scene.pad && (
          <Pad {...{ state, session }} pad={scene.pad} onResult={() => onPanel("result")} />
        )}
        {scene.mat && <Mat {...{ state, session }} mat={scene.mat} />}
        <div role="log">{scene.hint && <HintCard hint={scene.hint} />}</div>
      </div>
      {panel}
    </div>
  );
}
