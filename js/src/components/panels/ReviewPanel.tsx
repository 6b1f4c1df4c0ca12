import { useEffect, useState } from "preact/hooks";
import type { Answer, Review } from "../../state";
import { Chart } from "../Chart";
import { Seats } from "../pad/Seats";
import { Throw } from "../Throw";
import { Panel, type PanelProps } from "./Panel";

/** The game looked back on: luck, mistakes, and a second go at each. */
export function ReviewPanel({ state, session, notice, onClose }: PanelProps) {
  const [found, setFound] = useState<Answer["review"]>();
  const [seat, setSeat] = useState(Math.max(state._scene.bots.indexOf(false), 0));
  useEffect(() => {
    void session.ask({ type: "review" }).then((reply) => setFound(reply?.review));
  }, [session]);
  const review = found?.players[seat];
  const tryAgain = async (at: number) => {
    const reply = await session.ask({ type: "play_from", at });
    if (reply && !reply.error) onClose();
  };
  return (
    <Panel title="Review" footer={notice} onClose={onClose}>
      {state.players.length > 1 && <Seats state={state} front={seat} onPick={setSeat} />}
      {!review && !session.error && <p>Going over the game…</p>}
      {review && (
        <>
          <Sum review={review} />
          <div>
            <small>The expected total, move by move, with a dot at each mistake</small>
            <Chart
              label={`The expected total went from ${Math.round(review.start)} to ${review.total}`}
              values={review.expected}
              low={Math.min(...review.expected)}
              high={Math.max(...review.expected)}
              level={review.start}
              marks={review.mistakes.map(({ mark }) => mark)}
            />
          </div>
          <p>
            {review.rank}{" "}
            {review.mistakes.length ? "The costliest mistakes first:" : "No mistakes."}
          </p>
          <ul class="rows">
            {review.mistakes
              .toSorted((a, b) => b.cost - a.cost)
              .map(({ at, turn, dice, left, played, best, cost }) => (
                <li>
                  <div>
                    <Throw dice={dice} />
                    <small>
                      Turn {turn}, {left} left
                    </small>
                    <p>
                      <b class="cost">−{cost.toFixed(1)}</b> {played}. Better: <b>{best}</b>.
                    </p>
                  </div>
                  <button class="plain" data-once onClick={() => void tryAgain(at)}>
                    Try it again
                  </button>
                </li>
              ))}
          </ul>
          <small>{found.aim}</small>
        </>
      )}
    </Panel>
  );
}

function Sum({ review }: { review: Review }) {
  const [start, cost] = [review.start, review.cost].map((value) => +value.toFixed(1)) as [
    number,
    number,
  ];
  const luck = review.total - start + cost; // So that the rounded figures add up too.
  const terms: [string, string][] = [
    [start.toFixed(1), "expected"],
    [`${luck < 0 ? "−" : "+"} ${Math.abs(luck).toFixed(1)}`, "luck"],
    [`− ${cost.toFixed(1)}`, "mistakes"],
    [`= ${review.total}`, "total"],
  ];
  return (
    <p class="equation">
      {terms.map(([figure, name]) => (
        <span>
          <b>{figure}</b> <small>{name}</small>{" "}
        </span>
      ))}
    </p>
  );
}
