import { useMemo } from "preact/hooks";
import { Meter } from "../components/Meter";
import { Notice } from "../components/Notice";
import { Panel } from "../components/panels/Panel";
import { Table } from "../components/Table";
import { useSource } from "../hooks";
import { Quiz } from "../quiz/Quiz";
import { isQuiz, openDesk } from "../quiz/state";
import { Session } from "../session";
import { Games } from "./Games";
import { Share } from "./Share";
import type { Visit } from "./visit";

const PANELS = { games: Games, share: Share };

/** A game or a quiz, with word of how Python is getting on. */
export function App({ visit }: { visit: Visit }) {
  const { progress, problem, panel } = useSource(visit);
  const hasQuiz = isQuiz(visit);
  const channel = useMemo(() => (hasQuiz ? openDesk(visit) : new Session(visit)), [visit, hasQuiz]);
  useSource<unknown>(channel);
  const isReady = progress.phase === "ready";
  const banner = isReady ? (
    channel.waiting && (
      <p class="notice calm" role="alert">
        Python is still working on that…
      </p>
    )
  ) : (
    <Loading visit={visit} />
  );

  if (!(channel instanceof Session)) return <Quiz desk={channel} banner={banner} />;
  if (!isReady && /(^|&)quiz=/.test(visit.keeper.link)) {
    return (
      <div class="table">
        <div class="game quiz">{banner}</div>
      </div>
    );
  }
  const onClose = () => visit.set({ panel: null, problem: "" });
  const Own = panel && PANELS[panel];
  const notice = banner || <Notice channel={channel} />;
  const cover = problem ? (
    <Panel title="That didn't open" closing="Carry on without it" onClose={onClose}>
      <p role="alert">{problem}</p>
      <p>Nothing was lost. If someone sent you a link, ask them to send the whole of it again.</p>
    </Panel>
  ) : (
    Own && <Own {...{ visit, notice, onClose }} session={channel} />
  );
  return <Table session={channel} banner={banner} cover={cover} />;
}

function Loading({ visit }: { visit: Visit }) {
  const { progress } = visit.state;
  if (progress.phase === "failed") {
    return (
      <div class="notice failed" role="alert">
        <span>{progress.what}</span>
        <button class="plain" onClick={() => visit.start()}>
          Retry
        </button>
      </div>
    );
  }
  const percent = progress.phase === "downloading" ? Math.floor(100 * progress.share) : 100;
  const doing = percent < 100 ? `Getting Python: ${percent}%.` : "Starting Python…";
  const words = visit.hasEarlyTap ? `${doing} Your tap will count.` : doing;
  return (
    <p class="notice calm">
      {words}
      <Meter label="Getting Python" value={percent} goal={100} outcome={words} />
    </p>
  );
}
