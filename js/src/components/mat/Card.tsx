import type { CardScene } from "../../state";
import { Named } from "../Named";

interface Props {
  card: CardScene;
  target: string;
  /** Where it lies, for a screen reader. */
  place: string;
  verb: string;
  canPress: boolean;
  hinted?: boolean;
  /** In an exercise, whether it has been picked. */
  picked?: boolean;
  odds?: string;
  onPress: () => void;
}

/** A card that isn't lit still takes a click, so that Python can say why it can't be won. */
export function Card({ card, target, place, verb, canPress, odds, ...rest }: Props) {
  const { label, short, needs, points, chips, worth } = card;
  const offer = worth === null ? "" : `${verb} ${worth}`;
  const details = [`${points} points`, chips && `${chips} chips`, needs, odds && `odds ${odds}`];
  return (
    <button
      class="card"
      data-once
      data-target={target}
      data-number={card.number}
      data-lit={worth !== null}
      data-hinted={rest.hinted}
      aria-disabled={!canPress}
      aria-pressed={rest.picked}
      onClick={rest.onPress}
    >
      <Named name={`${label} ${place}: ${[offer, ...details].filter(Boolean).join(", ")}`}>
        <b>{short}</b>
        <span class="points">{points}</span>
        <small>{needs}</small>
        {chips > 0 && (
          <span key={chips} class="chip">
            {chips}
          </span>
        )}
        {(offer || odds) && <span class={offer ? "worth" : "worth odds"}>{offer || odds}</span>}
      </Named>
    </button>
  );
}
