import type { ComponentChild } from "preact";
import { useRef, useState } from "preact/hooks";
import { useKeptFocus, useTraits } from "../components/hooks";
import { onTableKey } from "../components/keys";
import { Notice } from "../components/Notice";
import { translator } from "../components/translator";
import { WordsContext } from "../components/words";
import { boardOf } from "./boards";
import { ChanceBar } from "./ChanceBar";
import { HintCard } from "./HintCard";
import { BoxPoints } from "./panels/BoxPoints";
import { HowToPlay } from "./panels/HowToPlay";
import { Menu } from "./panels/Menu";
import { NewGame } from "./panels/NewGame";
import { Print } from "./panels/Print";
import type { PanelName, Spot } from "./panels/props";
import { Reopen } from "./panels/Reopen";
import { Result } from "./panels/Result";
import { ReviewPanel } from "./panels/ReviewPanel";
import { Settings } from "./panels/Settings";
import type { Session } from "./session";
import { Tray } from "./tray/Tray";

const PANELS = {
  menu: Menu,
  rules: HowToPlay,
  new: NewGame,
  print: Print,
  review: ReviewPanel,
  result: Result,
  settings: Settings,
  reopen: Reopen,
  points: BoxPoints,
};

interface Props {
  session: Session;
  /** From the page around the table: a panel to lay over it, and words in place of a notice. */
  cover?: ComponentChild;
  banner?: ComponentChild;
}

export function Table({ session, cover, banner }: Props) {
  const traits = useTraits(session);
  const { _state: state } = traits;
  const table = useRef<HTMLDivElement>(null);
  const [chosen, choose] = useState<PanelName | "none" | null>(null);
  const name = chosen ?? (state.ask ? "new" : "none");
  const [spot, setSpot] = useState<Spot>();
  const onPanel = (panel: PanelName | "none", from?: Spot) => {
    setSpot(from);
    session.report("");
    choose(panel);
  };
  const onRetry = state.can_retry ? () => void session.ask({ type: "bot" }) : undefined;
  const notice = banner || <Notice channel={session} fault={state.fault} onRetry={onRetry} />;
  const Own = name === "none" ? null : PANELS[name];
  const panel =
    cover ||
    (Own && (
      <Own {...{ traits, session, notice, spot, onPanel }} onClose={() => onPanel("none")} />
    ));
  useKeptFocus(table);
  const words = translator(traits._words);
  const { t, language } = words;
  const { View: Board } = boardOf(state.board);

  return (
    <WordsContext.Provider value={words}>
      <div class="table" ref={table} lang={language} role="group" aria-label={t("Yahtzee")}>
        {/* Focusable, so that a click anywhere on the table makes the keys work. */}
        <div class="game" tabIndex={-1} inert={!!panel} onKeyDown={onTableKey}>
          <Tray {...{ traits, session, onPanel }} notice={!panel && notice} />
          {state.chances && <ChanceBar chances={state.chances} />}
          <Board {...{ traits, session, onPanel }} board={state.board} />
          <div role="log">{state.hint && <HintCard hint={state.hint} />}</div>
        </div>
        {panel}
      </div>
    </WordsContext.Provider>
  );
}
