/** Draws the play page: the game, quiz or lab, the page's panels, and the pupil picker. */

import { useLayoutEffect, useMemo } from "preact/hooks";
import { useSource, useTraits, useWords } from "../../components/hooks";
import { Waiting } from "../../components/Loading";
import { Notice, Panel } from "../../components/Panel";
import { Games } from "../../history/Games";
import { kindOf } from "../../kinds";
import { openQuiz } from "../../quiz/channel";
import { WithPicker } from "../../quiz/PuzzlePicker";
import { NextPupil } from "../../quiz/HandOver";
import { BlankQuiz } from "../../quiz/Quiz";
import { readState } from "../../runtime/channel";
import { isClassLink, isHandedOut } from "../../storage/entry";
import { PupilPicker } from "../../storage/PupilPicker";
import { AcceptChallenge, Challenge, stageOf, useComparisonAtEnd } from "../../table/Challenge";
import { Session } from "../../table/session";
import { HandIn, Names, RulesInForce, Share } from "./linkPanels";
import { Players } from "./Players";
import type { PlayPage } from "./playPage";
import { PracticeWarning, warnOfPractice } from "./PracticeWarning";

const PANELS = {
  challenge: Challenge,
  games: Games,
  handIn: HandIn,
  players: Players,
  practice: PracticeWarning,
  rules: RulesInForce,
  share: Share,
};

export function App({ page }: { page: PlayPage }) {
  const { t } = useWords();
  const { model, worker } = page;
  const { problem, panel, hasPartner } = useSource(page);
  const kind = kindOf(model);
  const { channel, draw } = useMemo(() => kind.connect(model), [kind, model]);
  useLayoutEffect(() => {
    if (channel instanceof Session) channel.confirm = (one) => warnOfPractice(page, channel, one);
    return () => channel.close();
  }, [channel]);
  useTraits(channel);
  useComparisonAtEnd(page);
  const isWaiting = !worker.isReady || channel.waiting;
  const banner = isWaiting && <Waiting worker={worker} hasEarlyTap={model.hasEarlyTap} />;

  const state = readState(model);
  // Until Python has opened a link to a quiz or a dice lab, an empty felt stands in for it.
  const { link, part } = page.autosave.address;
  const linked = ["quiz", "dice"].find((name) => `&${link}`.includes(`&${name}=`));
  if (!worker.isReady && linked && linked !== state.kind) return <BlankQuiz banner={banner} />;
  const onClose = () => page.set({ panel: null, problem: "" });
  const asksNames = state.kind === "game" && state.asks_names;
  const Own = panel
    ? PANELS[panel]
    : asksNames
      ? Names
      : stageOf(state) === "invited" && AcceptChallenge;
  const notice = banner || <Notice channel={channel} />;
  const cover = (session: Session) =>
    problem ? (
      <Panel title={t("That didn't open")} closing={t("Carry on without it")} onClose={onClose}>
        <p role="alert">{problem}</p>
        <p>
          {t(
            "Nothing was lost. If someone sent you a link, ask them to send the whole of it again.",
          )}
        </p>
      </Panel>
    ) : (
      Own && <Own {...{ page, session, notice, onClose }} />
    );
  // A quiz from a link is set work, unless it is puzzles whose topic the player picks.
  const isSetWork = page.autosave.address.link && state.kind === "quiz" && !state.picker;
  const nextPupil = isSetWork ? () => void page.pupilSwitch.choose(null) : null;
  const showing = part && { show: part, is_alone: !hasPartner };
  // The key discards whatever the last pupil typed or opened.
  return (
    <WithPicker key={page.pupilSwitch.state.switches}>
      <NextPupil.Provider value={nextPupil}>{draw({ banner, cover, showing })}</NextPupil.Provider>
    </WithPicker>
  );
}

/** The pupil picker, above a quiz or a class game. */
export function AboveTable({ page }: { page: PlayPage }) {
  useSource(page);
  const channel = useMemo(() => openQuiz(page.model), [page]);
  useLayoutEffect(() => () => channel.close(), [channel]);
  useTraits(channel);
  const state = readState(page.model);
  const { entry, pupilSwitch } = page;
  const isQuiz = state.kind === "quiz";
  // A newly begun game has no picker: its player has just given a name, and a phone has no room.
  const isGameShown = !!entry && isHandedOut(entry) && (page.isResumed || entry.summary.finished);
  if (!isQuiz && !isGameShown && !page.isChoosingPupil) return null;
  const sign = (pupil: string) => void channel.ask({ type: "sign", pupil });
  return (
    <PupilPicker
      key={pupilSwitch.state.switches}
      pupilSwitch={pupilSwitch}
      error={channel.error}
      isForFun={!isQuiz && !isClassLink(entry?.link ?? "")}
      onSign={isQuiz && !state.summary ? sign : undefined}
    />
  );
}
