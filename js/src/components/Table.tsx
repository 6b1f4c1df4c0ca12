import type { ComponentChild } from "preact";
import { useRef, useState } from "preact/hooks";
import { useKeptFocus, useSource, useUntilNextMove } from "../hooks";
import { onTableKey } from "../keys";
import type { Session } from "../session";
import { HintCard } from "./HintCard";
import { Mat } from "./mat/Mat";
import { Notice } from "./Notice";
import { Pad } from "./pad/Pad";
import { NewGame } from "./panels/NewGame";
import { Print } from "./panels/Print";
import { Result } from "./panels/Result";
import { ReviewPanel } from "./panels/ReviewPanel";
import { Tray } from "./tray/Tray";

const PANELS = { new: NewGame, print: Print, review: ReviewPanel, result: Result };

export type PanelName = keyof typeof PANELS;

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
  const [isHintShut, shutHint] = useUntilNextMove<boolean>(scene.revision);
  const name = chosen ?? (scene.ask ? "new" : "none");
  const show = (panel: PanelName | "none") => {
    session.report("");
    choose(panel);
  };
  const notice = banner || <Notice channel={session} fault={scene.fault} />;
  const Own = name === "none" ? null : PANELS[name];
  const panel =
    cover || (Own && <Own {...{ state, session, notice }} onClose={() => show("none")} />);
  const hint = isHintShut ? null : scene.hint;
  const toggleHint = () => {
    shutHint(!!hint);
    if (!scene.hint) void session.ask({ type: "hint" });
  };
  useKeptFocus(table);

  return (
    <div class="table" ref={table} role="group" aria-label="Yahtzee">
      {/* Focusable, so that a click anywhere on the table makes the keys work. */}
      <div class="game" tabIndex={-1} inert={!!panel} onKeyDown={onTableKey}>
        <Tray
          {...{ state, session }}
          notice={!panel && notice}
          onPanel={show}
          onHint={toggleHint}
        />
        <div class="advice" role="log">
          {hint && <HintCard hint={hint} onClose={toggleHint} />}
        </div>
        {scene.pad && (
          <Pad {...{ state, session }} pad={scene.pad} onResult={() => show("result")} />
        )}
        {scene.mat && <Mat {...{ state, session }} mat={scene.mat} />}
      </div>
      {panel}
    </div>
  );
}
