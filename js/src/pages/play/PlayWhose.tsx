import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { readState } from "../../runtime/model";
import { openQuiz } from "../../quiz/channel";
import { useSource, useTraits } from "../../components/hooks";
import { Whose, type Attempt } from "../../storage/pupils/Whose";
import { isAttempt, pupilOf } from "./attempts";
import type { PlayPage } from "./playPage";

/** Above a quiz or a class game. */
export function PlayWhose({ page }: { page: PlayPage }) {
  const { choice, turn } = useSource(page);
  const channel = useMemo(() => openQuiz(page.model), [page]);
  useLayoutEffect(() => () => channel.close(), [channel]);
  useTraits(channel);
  const state = readState(page.model);
  const { entry } = page;
  const [others, setOthers] = useState<Attempt[]>([]);
  const isQuiz = state.kind === "quiz";
  // A game in play needs all of a phone's screen, and its player has just given their name.
  const isGameShown = !!entry && isAttempt(entry) && (page.isResumed || entry.summary.finished);
  const isShown = isQuiz || isGameShown || !!choice;
  useEffect(() => {
    if (isShown) void page.otherAttempts().then(setOthers);
  }, [page, isShown, choice, turn]);
  if (!isShown) return null;
  const sign = (pupil: string) => void channel.ask({ type: "sign", pupil });
  return (
    <Whose
      key={turn}
      pupil={isQuiz ? state.pupil : entry ? pupilOf(entry.summary) : ""}
      hasWork={!!entry && !!page.autosave.address.link}
      others={others}
      isChoosing={!!choice}
      isBusy={choice === "switching"}
      error={channel.error}
      onSign={isQuiz && !state.summary ? sign : undefined}
      onChoosing={(isChoosing) => (isChoosing ? page.set({ choice: "asking" }) : page.carryOn())}
      onSwitch={(id) => void page.switchTo(id)}
    />
  );
}
