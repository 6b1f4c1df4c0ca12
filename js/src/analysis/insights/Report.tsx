import type { InsightTerms } from "../../runtime/generated";
import { Chart } from "../../components/Chart";
import { useWords } from "../../components/words";
import { costsOf, dearestKinds, mean, overTime, trend, type Played } from "./figures";

const MOST_KINDS = 4;

/** One person's average, the cost of their mistakes over time, and the dearest kinds. */
export function Report({ played, terms }: { played: Played[]; terms: InsightTerms }) {
  const { t, plural, decimal, grouped } = useWords();
  const costs = costsOf(played);
  const kinds = dearestKinds(played).slice(0, MOST_KINDS);
  return (
    <>
      <p class="equation">
        <span>
          <b>{grouped(played.length)}</b>{" "}
          <small>{plural("game", "games", played.length)}</small>{" "}
        </span>
        <span>
          <b>{decimal(mean(played.map(({ total }) => total)))}</b>{" "}
          <small>{t("average")}</small>{" "}
        </span>
        {costs.length > 0 && (
          <span>
            <b class="cost">{decimal(mean(costs))}</b> <small>{t("lost to mistakes")}</small>
          </span>
        )}
      </p>
      {costs.length > 1 && <OverTime costs={costs} />}
      {kinds.length > 0 && (
        <section aria-label={t("The mistakes that cost most")}>
          <h3>{t("The mistakes that cost most")}</h3>
          <ol class="rows kinds">
            {kinds.map(({ kind, count, cost }) => {
              const named = terms.kinds.find(({ name }) => name === kind);
              return (
                <li key={kind}>
                  <div>
                    <b>{named?.label}</b> <small>{named?.tip}</small>
                  </div>
                  <p>
                    <b class="cost">{t("{points} a game", { points: decimal(cost) })}</b>{" "}
                    <small>
                      {plural("{times} time", "{times} times", count, { times: grouped(count) })}
                    </small>
                  </p>
                </li>
              );
            })}
          </ol>
        </section>
      )}
    </>
  );
}

function OverTime({ costs }: { costs: number[] }) {
  const { t, plural, decimal } = useWords();
  const { points, size } = overTime(costs);
  const lately = trend(costs);
  const title = t("Points lost to mistakes, per game");
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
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
        {size > 1 && plural("Each point is {count} game.", "Each point is {count} games.", size)}
      </small>
      {lately && (
        <p>
          {t("You lost {now} a game in your last {count}, and {before} in the {count} before.", {
            count: lately.count,
            now: decimal(lately.now),
            before: decimal(lately.before),
          })}
        </p>
      )}
    </section>
  );
}
