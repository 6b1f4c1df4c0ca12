import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Session } from "../../table/session";
import { kindOf, KINDS } from "../../kinds";
import { readState } from "../../runtime/model";
import { NextPupil } from "../../quiz/tools";
import { useSource, useTraits } from "../../components/hooks";
import { Notice } from "../../components/Notice";
import { Panel } from "../../components/Panel";
import { useWords } from "../../components/words";
import { Loading } from "../Loading";
import { Challenge, stageOf, useComparisonAtEnd } from "../../table/friends/Challenge";
import { Invited } from "../../table/friends/Invited";
import { HandIn, Names } from "./ClassGame";
import { Games } from "../history/Games";
import type { PlayPage } from "./playPage";
import { WithPicker } from "../../quiz/puzzles/Picker";
import { Share } from "./Share";

const PANELS = { challenge: Challenge, games: Games, handIn: HandIn, share: Share };

/** Whatever is on the table, with word of how Python is getting on. */
export function App({ page }: { page: PlayPage }) {
  const { t } = useWords();
  const { model, worker } = page;
  const { problem, panel, turn } = useSource(page);
  const kind = kindOf(model);
  const { channel, draw } = useMemo(() => kind.connect(model), [kind, model]);
  useLayoutEffect(() => () => channel.close(), [channel]);
  useTraits(channel);
  useComparisonAtEnd(page);
  const banner = worker.isReady ? (
    channel.waiting && (
      <p class="notice calm" role="alert">
        {t("Python is still working on that…")}
      </p>
    )
  ) : (
    <Loading worker={worker} hasEarlyTap={model.hasEarlyTap} />
  );

  if (!worker.isReady) {
    const { link } = page.autosave.address;
    const linked = Object.values(KINDS).find(({ blank }) => blank?.link.test(link));
    if (linked?.blank && linked !== kind) return linked.blank.draw(banner);
  }
  const onClose = () => page.set({ panel: null, problem: "" });
  const state = readState(model);
  const asksNames = state.kind === "game" && state.asks_names;
  const Own = panel ? PANELS[panel] : asksNames ? Names : stageOf(state) === "invited" && Invited;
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
  // Puzzles that a player picks are nobody's homework.
  const isSetWork = page.autosave.address.link && state.kind === "quiz" && !state.picker;
  const nextPupil = isSetWork ? () => void page.switchTo(null) : null;
  // Nothing that one pupil typed or opened is left for the next.
  return (
    <WithPicker key={turn}>
      <NextPupil.Provider value={nextPupil}>{draw({ banner, cover })}</NextPupil.Provider>
    </WithPicker>
  );
}
