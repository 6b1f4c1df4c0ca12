import type { ComponentChild } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useSource } from "../../components/hooks";
import { Panel } from "../../components/Panel";
import { useWords } from "../../components/words";
import { warningText } from "../../pages/troubles";
import type { Game } from "../../pages/history/useHistory";
import type { PlayPage } from "../../pages/play/playPage";
import { reviewerOf } from "./background";
import { dueAt, nextRound, positionsOf } from "./drills";
import { peopleIn, type Person } from "./figures";
import css from "./insights.css";
import { Practice, type Round } from "./Practice";
import { Report } from "./Report";

interface Props {
  page: PlayPage;
  /** Newest first. */
  games: Game[];
  notice: ComponentChild;
  onClose: () => void;
}

/** What one person's games say of their play, and practice of their mistakes. */
export function Insights({ page, games, notice, onClose }: Props) {
  const reviewer = reviewerOf(page);
  const [chosen, choose] = useState("");
  const [round, setRound] = useState<Round | null>(null);
  const [problem, setProblem] = useState("");
  useLayoutEffect(() => void reviewer.review(games), [reviewer, games]);
  const practise = async () => {
    const people = peopleIn(games, reviewer.state);
    const person = people.get(chosen) ?? [...people.values()][0];
    const positions = person ? nextRound(positionsOf(person), Date.now()) : [];
    const asked = positions.map(({ position, drill }) => ({ position, was_missed: !!drill }));
    const reply = asked.length ? await reviewer.ask({ type: "practice", positions: asked }) : {};
    setProblem(reply.error ?? "");
    setRound(reply.file ? { positions, file: reply.file } : null);
  };
  const onPractise = () => void practise();
  return (
    <>
      <style>{css}</style>
      {round ? (
        <Practice
          key={round}
          {...{ page, round }}
          onMore={onPractise}
          onClose={() => setRound(null)}
        />
      ) : (
        <Overview {...{ page, games, notice, onClose, chosen, choose, problem, onPractise }} />
      )}
    </>
  );
}

interface OverviewProps extends Props {
  chosen: string;
  choose: (person: string) => void;
  problem: string;
  onPractise: () => void;
}

function Overview(props: OverviewProps) {
  const { page, games, notice, onClose, chosen, choose, problem, onPractise } = props;
  const words = useWords();
  const { t, plural, player } = words;
  const reviewer = reviewerOf(page);
  const reviews = useSource(reviewer);
  const { terms, isRead, isUnreachable } = reviews;
  const error = isUnreachable ? warningText("unreachable", words) : reviews.error;
  const people = peopleIn(games, reviews);
  const key = people.has(chosen) ? chosen : [...people.keys()][0];
  const person = people.get(key ?? "");
  const canPractise = !!person && nextRound(positionsOf(person), Date.now()).length > 0;
  // With real dice, a game whose points were all typed has no findings either.
  const damaged = person?.played.filter(
    ({ game, reviewed, findings }) => reviewed && !findings && !game.summary.real_dice,
  );
  const footer = (
    <>
      {notice}
      {(error || problem) && (
        <p class="notice" role="alert">
          {error || problem}
        </p>
      )}
      {error && (
        <button class="plain" data-once onClick={() => void reviewer.review(games)}>
          {t("Retry")}
        </button>
      )}
      {canPractise && (
        <button class="primary practise" data-once onClick={onPractise}>
          {t("Practise my mistakes")}
        </button>
      )}
    </>
  );
  return (
    <Panel title={t("Insights")} footer={footer} closing={t("Back")} onClose={onClose}>
      <Arrival />
      {people.size > 1 ? (
        <label class="field">
          {t("Player")}
          <select value={key} onChange={({ currentTarget }) => choose(currentTarget.value)}>
            {[...people].map(([value, { name }]) => (
              <option key={value} value={value}>
                {player(name)}
              </option>
            ))}
          </select>
        </label>
      ) : (
        person && (
          <h3 class="person" dir="auto">
            {player(person.name)}
          </h3>
        )
      )}
      {!person && <p>{t("Finish a game that counts, and your insights start here.")}</p>}
      {person && isRead && <Progress person={person} canPractise={canPractise} />}
      {!!damaged?.length && (
        <p class="notice">
          {plural(
            "{count} game is damaged, so its mistakes are left out.",
            "{count} games are damaged, so their mistakes are left out.",
            damaged.length,
          )}
        </p>
      )}
      {person && <Report played={person.played} terms={terms} />}
      <small>
        {t(
          "Insights leave out bots, practice games, games begun elsewhere, Triple, Yatzy and Free for All. With real dice, the coach sees only your choice of box.",
        )}
      </small>
    </Panel>
  );
}

/** Takes the focus to the top of the panel, since the button that led here is gone. */
function Arrival() {
  const [mark, setMark] = useState<HTMLElement | null>(null);
  useLayoutEffect(() => {
    const heading = mark?.parentElement?.querySelector("h2");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus();
  }, [mark]);
  return <span hidden ref={setMark} />;
}

function Progress({ person, canPractise }: { person: Person; canPractise: boolean }) {
  const { t, grouped } = useWords();
  const total = person.played.length;
  const done = person.played.filter(({ reviewed }) => reviewed).length;
  if (done < total) {
    return (
      <label class="reviewing">
        <small>
          {t("Reviewed {done} of {total}", { done: grouped(done), total: grouped(total) })}
        </small>
        <progress value={done} max={total} />
      </label>
    );
  }
  if (canPractise) return null;
  const isWaiting = positionsOf(person).some(({ drill }) => drill && dueAt(drill) < Infinity);
  return (
    <p>
      {isWaiting
        ? t("That is all the practice for now. The ones that you missed come back another day.")
        : t("There are no mistakes to practise. Play another game.")}
    </p>
  );
}
