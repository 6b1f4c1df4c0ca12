/** How a challenge between friends joins the play page. */

import { useEffect, useRef } from "preact/hooks";
import type { GameTraits } from "../../runtime/generated";
import { readState, type State } from "../../runtime/model";
import { Panel } from "../../components/Panel";
import { useWords } from "../../components/words";
import type { PlayPage } from "../../pages/play/playPage";
import type { CoverProps } from "../../pages/play/Share";
import { Send } from "./Send";
import { SideBySide } from "./SideBySide";

/** Long enough to see the last two boxes written. */
const LAST_LOOK_MS = 1500;

/** How far the challenge on the table has come. Null with none, or in a replay or another try. */
export function stageOf(state: State): "invited" | "playing" | "over" | null {
  if (state.kind !== "game" || state.board.kind !== "pad" || !state.board.rival) return null;
  if (state.mode === "replay" || state.retry) return null;
  return state.ask ? "invited" : state.seat === null ? "over" : "playing";
}

/** The page's panel: the comparison once a challenge is over, and else a challenge to send. */
export function Challenge(props: CoverProps) {
  const { t } = useWords();
  const { session, notice, onClose } = props;
  if (stageOf(session.traits._state) === "over") return <SideBySide {...props} />;
  return (
    <Panel title={t("Challenge a friend")} footer={notice} onClose={onClose}>
      <Send session={session} />
    </Panel>
  );
}

interface ItemProps {
  page: PlayPage;
  traits: GameTraits;
  close: () => void;
}

/** The label is as wide as half of a phone's Menu. */
const FITTING = { padding: 0, whiteSpace: "normal" };

/** For the Menu, at the end of a game on score sheets. */
export function ChallengeItem({ page, traits: { _state: state }, close }: ItemProps) {
  const { t } = useWords();
  if (state.seat !== null || state.board.kind !== "pad" || state.setup.real_dice) return null;
  const open = () => {
    close();
    page.set({ panel: "challenge" });
  };
  return (
    <button class="plain" style={FITTING} data-once onClick={open}>
      {stageOf(state) === "over" ? t("Side by side") : t("Challenge a friend")}
    </button>
  );
}

/** Opens the comparison after a challenge's last move, and when its link finds it over. */
export function useComparisonAtEnd(page: PlayPage): void {
  const stage = page.worker.isReady ? stageOf(readState(page.model)) : null;
  const before = useRef<typeof stage | "linked">(
    /(^|&)challenge=/i.test(page.autosave.address.link) ? "linked" : null,
  );
  useEffect(() => {
    const was = before.current;
    if (stage || was !== "linked") before.current = stage;
    if (stage !== "over" || !was || was === "over") return;
    const open = () => page.state.panel ?? page.set({ panel: "challenge" });
    const timer = setTimeout(open, was === "linked" ? 0 : LAST_LOOK_MS);
    return () => {
      clearTimeout(timer);
      // Another pupil or another tab has taken the finished game away.
      if (page.state.panel === "challenge") page.set({ panel: null });
    };
  }, [page, stage]);
}
