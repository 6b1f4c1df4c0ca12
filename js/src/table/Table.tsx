/** A game on screen: the tray, the board, the coach's hint, and whichever panel is open. */

import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSource, useTraits, useWords } from "../components/hooks";
import { Felt } from "../components/Felt";
import { Notice } from "../components/Panel";
import { translator, type Translator } from "../components/translator";
import type { ChanceShare, HintState } from "../runtime/generated";
import { Board } from "./Board";
import { BoxPoints } from "./BoxPoints";
import type { BoxAddress, PanelName, Part, Showing } from "./context";
import { MatIntro } from "./MatIntro";
import { HowToPlay, Menu, Print, Reopen, Result, Settings } from "./Menu";
import { NewGame } from "./NewGame";
import { preferences } from "./preferences";
import { ReviewPanel } from "./ReviewPanel";
import type { Session } from "./session";
import { PadHeader, Tray } from "./Tray";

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

interface TableProps {
  session: Session;
  /** A panel of the page's own, which takes the place of any panel of the table's. */
  cover?: ComponentChild;
  /** Shown in place of the table's notice. */
  banner?: ComponentChild;
  showing?: Showing;
}

export function Table({ session, cover, banner, showing }: TableProps) {
  const traits = useTraits(session);
  const { _state: state } = traits;
  const [chosen, choose] = useState<PanelName | "none" | null>(null);
  const name = chosen ?? (state.ask ? "new" : "none");
  const [spot, setSpot] = useState<BoxAddress>();
  const onPanel = (panel: PanelName | "none", from?: BoxAddress) => {
    setSpot(from);
    session.report("");
    choose(panel);
  };
  const words = translator(traits._words);
  const { t } = words;
  const part = usePart(showing ?? state, state.board.kind, words);
  const show = part?.show ?? "all";
  const { knowsMat } = useSource(preferences);
  const needsIntro = state.board.kind === "mat" && !(knowsMat || state.game_length || part);
  // Each frame has a Python of its own, so a pad leaves the bots to the frame with the dice. Bots
  // also wait while a panel hides their moves.
  const OpenPanel = name === "none" ? needsIntro && MatIntro : PANELS[name];
  const leavesBots = (show === "pad" && showing?.is_alone === false) || !!(cover || OpenPanel);
  useLayoutEffect(() => session.leaveBots(leavesBots), [session, leavesBots]);
  const notice = banner || <Notice channel={session} fault={state.fault} />;
  const panel =
    cover ||
    (OpenPanel && (
      <OpenPanel
        {...{ traits, session, notice, spot, part, onPanel }}
        onClose={() => onPanel("none")}
      />
    ));
  const Top = show === "pad" ? PadHeader : Tray;

  return (
    <Felt class="game" label={t("Yahtzee")} {...{ words, panel }}>
      <Top {...{ traits, session, part, onPanel }} notice={!panel && notice} />
      {state.chances && <ChanceBar chances={state.chances} />}
      {state.odds && show !== "dice" && (
        <p class="odds-note">{t("The odds assume that you keep the dice now held.")}</p>
      )}
      {show !== "dice" && <Board {...{ traits, session, onPanel }} board={state.board} />}
      <div role="log">{state.hint && show !== "pad" && <HintCard hint={state.hint} />}</div>
    </Felt>
  );
}

function usePart({ show, is_alone }: Showing, board: string, { t }: Translator): Part | undefined {
  const [widened, widen] = useState<string | null>(null);
  useLayoutEffect(() => widen(null), [show]);
  if (show !== "dice" && show !== "pad") return;
  const isWhole = widened === show;
  const labels =
    show === "pad"
      ? [t("Show the dice"), t("Hide the dice")]
      : board === "mat"
        ? [t("Show the mat"), t("Hide the mat")]
        : [t("Show the pad"), t("Hide the pad")];
  return {
    show: isWhole ? "all" : show,
    isAlone: is_alone,
    label: labels[+isWhole] as string,
    toggle: () => widen(isWhole ? null : show),
  };
}

/** One bar, divided by each player's chance to win. */
function ChanceBar({ chances }: { chances: ChanceShare[] }) {
  return (
    <ul class="chances">
      {chances.map(({ share, figure, words }, seat) => (
        <li data-seat={seat} title={words} style={{ width: `${100 * share}%` }}>
          <span aria-hidden="true">
            {share > 0.45 || chances.length < 2 ? words : share > 0.1 && figure}
          </span>
          <span class="unseen">{words}</span>
        </li>
      ))}
    </ul>
  );
}

/** The hint sits below the board, so that it covers neither the dice nor the box it names. */
function HintCard({ hint }: { hint: HintState }) {
  const { t } = useWords();
  const card = useRef<HTMLDivElement>(null);
  // A widget may have several views. Only the one with the focus scrolls to the hint.
  useLayoutEffect(() => {
    const root = card.current?.getRootNode() as ShadowRoot | undefined;
    if (root?.activeElement) card.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div class="hint" ref={card}>
      <p>
        <b>{hint.title}.</b> {hint.why}
      </p>
      {hint.others.length > 0 && (
        <ul aria-label={t("The next best, and what each costs")}>
          {hint.others.map(({ move, cost }) => (
            <li>
              {move} {cost ? <b>−{cost}</b> : <i>{t("as good")}</i>}
            </li>
          ))}
        </ul>
      )}
      <small>{hint.reach}</small>
    </div>
  );
}
