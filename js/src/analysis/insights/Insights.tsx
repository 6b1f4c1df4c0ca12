/** The Insights panel: what one person's stored games show about their play. */

import type { ComponentChild } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Chart, Figures, type Figure } from "../../components/charts";
import { Button, Select } from "../../components/controls";
import { useSource, useWords } from "../../components/hooks";
import { Alert, Panel, Section } from "../../components/Panel";
import type { GameEntry } from "../../storage/entry";
import type { PageHost } from "../../table/pageHost";
import { warningText } from "../../storage/autosave";
import type { InsightTerms } from "../../runtime/generated";
import { dueAt, nextRound, positionsOf } from "./drills";
import css from "./insights.css";
import { Practice, type Round } from "./Practice";
import { reviewerOf } from "./reviewer";
import {
  costliestKinds,
  costsOf,
  mean,
  overTime,
  peopleIn,
  trend,
  type Person,
  type Played,
} from "./statistics";

interface InsightsProps {
  page: PageHost;
  /** The stored games, newest first. */
  games: GameEntry[];
  notice: ComponentChild;
  onClose: () => void;
}

/** Shows the overview, or a round of practice on the person's mistakes. */
export function Insights({ page, games, notice, onClose }: InsightsProps) {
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

interface OverviewProps extends InsightsProps {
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
  // A reviewed game with no findings is damaged, unless it had real dice and all its points were
  // typed.
  const damaged = person?.played.filter(
    ({ game, reviewed, findings }) => reviewed && !findings && !game.summary.real_dice,
  );
  const footer = (
    <>
      {notice}
      <Alert text={error || problem} />
      {error && <Button label={t("Retry")} onClick={() => void reviewer.review(games)} />}
      {canPractise && (
        <Button label={t("Practise my mistakes")} class="primary practise" onClick={onPractise} />
      )}
    </>
  );
  return (
    <Panel title={t("Insights")} footer={footer} closing={t("Back")} onClose={onClose} takesFocus>
      {people.size > 1 ? (
        <Select
          label={t("Player")}
          value={key ?? ""}
          options={[...people].map(([id, { name }]) => ({ name: id, label: player(name) }))}
          onChange={choose}
        />
      ) : (
        person && (
          <h3 class="person" dir="auto">
            {player(person.name)}
          </h3>
        )
      )}
      {!person && (
        <p>{t("Finish a game without hints or Undo, and this shows how you can play better.")}</p>
      )}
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
          "This covers the classic games that you finished here, with any joker rule, but not practice games. With real dice, the coach sees only which box you chose.",
        )}
      </small>
    </Panel>
  );
}

/** How many games have been reviewed so far, or else why there is nothing to practise. */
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

const MOST_KINDS = 4;

/** One person's average, the cost of their mistakes over time, and the costliest kinds. */
function Report({ played, terms }: { played: Played[]; terms: InsightTerms }) {
  const { t, plural, decimal, grouped } = useWords();
  const costs = costsOf(played);
  const kinds = costliestKinds(played).slice(0, MOST_KINDS);
  const figures: Figure[] = [
    [grouped(played.length), plural("game", "games", played.length)],
    [decimal(mean(played.map(({ total }) => total))), t("average score")],
  ];
  if (costs.length) figures.push([decimal(mean(costs)), t("lost to mistakes"), "cost"]);
  return (
    <>
      <Figures figures={figures} />
      {costs.length > 1 && <CostChart costs={costs} />}
      {kinds.length > 0 && (
        <Section title={t("The mistakes that cost most")}>
          <ol class="rows kinds">
            {kinds.map(({ kind, count, cost }) => {
              const named = terms.kinds.find(({ name }) => name === kind);
              return (
                <li key={kind}>
                  <div>
                    <b>{named?.label}</b> <small>{named?.tip}</small>
                  </div>
                  <p>
                    <b class="cost">{t("{points} points a game", { points: decimal(cost) })}</b>{" "}
                    <small>
                      {plural("{times} time", "{times} times", count, { times: grouped(count) })}
                    </small>
                  </p>
                </li>
              );
            })}
          </ol>
        </Section>
      )}
    </>
  );
}

function CostChart({ costs }: { costs: number[] }) {
  const { t, plural, decimal } = useWords();
  const { points, size } = overTime(costs);
  const recent = trend(costs);
  return (
    <Section title={t("Points lost to mistakes, per game")}>
      <Chart
        label={t("From {first} at first to {last} now", {
          first: decimal(points[0] ?? 0),
          last: decimal(points.at(-1) ?? 0),
        })}
        values={points}
        low={0}
        high={Math.max(...points, 1)}
        level={mean(costs)}
      />
      <small>
        {t("Oldest first. The dashed line is your average.")}{" "}
        {size > 1 &&
          plural(
            "Each step of the line is {count} game.",
            "Each step of the line is {count} games.",
            size,
          )}
      </small>
      {recent && (
        <p>
          {t(
            "You lost {now} points a game in your last {count} games, and {before} in the {count} before that.",
            {
              count: recent.count,
              now: decimal(recent.now),
              before: decimal(recent.before),
            },
          )}
        </p>
      )}
    </Section>
  );
}
