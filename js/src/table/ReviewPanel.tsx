/** The coach's review of a finished game: luck, mistakes, and a button to retry each mistake. */

import { useContext, useState } from "preact/hooks";
import { Chart, Figures, type Figure } from "../components/charts";
import { Button } from "../components/controls";
import { SmallDice } from "../components/dice";
import { useWords } from "../components/hooks";
import { Panel, Section } from "../components/Panel";
import type { MistakeState, ReviewState } from "../runtime/generated";
import { ExtrasContext, type PanelProps } from "./context";
import { Seats } from "./players";
import { useReply } from "./session";

export function ReviewPanel({ traits, session, notice, onClose }: PanelProps) {
  const { t, plural } = useWords();
  const found = useReply(session, { type: "review" })?.review;
  const [seat, setSeat] = useState(Math.max(traits._state.bots.indexOf(false), 0));
  const review = found?.players[seat];
  const winning = found?.winning?.[seat];
  const { analyse } = useContext(ExtrasContext);
  const tryAgain = async (at: number) => {
    const reply = await session.ask({ type: "try_again", at });
    if (reply && !reply.error) onClose();
  };
  const list = (title: string, mistakes: MistakeState[]) =>
    mistakes.length > 0 && (
      <Section title={title}>
        <ul class="rows">
          {mistakes.map(({ at, turn, dice, rolls_left, played, best, cost, unit }) => (
            <li>
              <div>
                <SmallDice dice={dice} />
                <small>
                  {plural(
                    "Turn {turn}, {count} roll left",
                    "Turn {turn}, {count} rolls left",
                    rolls_left,
                    { turn },
                  )}
                </small>
                <p>{t("Played: {played}", { played })}</p>
                <p>{t("Better: {best}", { best: <b>{best}</b> })}</p>
                <p class="cost">
                  <b>−{cost}</b> {unit}
                </p>
              </div>
              <span class="stack">
                <Button label={t("Try it again")} onClick={() => void tryAgain(at)} />
                {analyse && <Button label={t("Analyse")} onClick={() => analyse(session, at)} />}
              </span>
            </li>
          ))}
        </ul>
      </Section>
    );
  return (
    <Panel title={t("Review")} footer={notice} onClose={onClose}>
      {traits.players.length > 1 && <Seats traits={traits} front={seat} onPick={setSeat} />}
      {!review && !session.error && <p>{t("Going over the game…")}</p>}
      {review && (
        <>
          {list(t("The worst mistake"), review.mistakes.slice(0, 1)) || <p>{t("No mistakes.")}</p>}
          <div>
            <Equation review={review} />
            <small>{review.rank}</small>
          </div>
          {winning && (
            <div>
              <small>{t("The chance to win, with a dot at the turning point")}</small>
              <Chart
                label={t("The chance to win")}
                values={winning.chances}
                low={0}
                high={100}
                level={50}
                unit="%"
                dots={[winning.turning_step]}
              />
              {winning.turning_point} <small>{winning.reach}</small>
            </div>
          )}
          <div>
            <small>{t("The expected total, move by move, with a dot at each mistake")}</small>
            <Chart
              label={t("The expected total went from {start} to {total}", {
                start: Math.round(review.start),
                total: review.total,
              })}
              values={review.expected}
              low={Math.min(...review.expected)}
              high={Math.max(...review.expected)}
              level={review.start}
              dots={review.mistakes.map(({ step }) => step)}
            />
          </div>
          {list(t("The other mistakes, worst first"), review.mistakes.slice(1))}
          <small>{found.aim}</small>
        </>
      )}
    </Panel>
  );
}

/** The total, as the expected score plus luck minus mistakes. */
function Equation({ review }: { review: ReviewState }) {
  const { t, decimal } = useWords();
  const [start = 0, cost = 0, gambled = 0] = [review.start, review.cost, review.gambled].map(
    (value) => +value.toFixed(1),
  );
  // Luck is computed from the rounded figures, so that the equation on screen adds up.
  const luck = review.total - start + cost + gambled;
  const terms: Figure[] = [
    [decimal(start), t("expected")],
    [`${luck < 0 ? "−" : "+"} ${decimal(Math.abs(luck))}`, t("luck")],
    [`− ${decimal(cost)}`, t("mistakes")],
    [`= ${review.total}`, t("total")],
  ];
  if (gambled) terms.splice(3, 0, [`− ${decimal(gambled)}`, t("risks")]);
  return <Figures figures={terms} />;
}
