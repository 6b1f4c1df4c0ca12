import type { CardState } from "../runtime/generated";
import { useWords } from "./words";
import { AccessibleLabel } from "./AccessibleLabel";

interface Props {
  card: CardState;
  target: string;
  /** Whose home it lies on, if it isn't in the centre. */
  owner?: string;
  canPress: boolean;
  hinted?: boolean;
  /** In an exercise, whether it has been picked. */
  picked?: boolean;
  odds?: string;
  onPress: () => void;
}

/** A card that isn't lit still takes a click, so that Python can say why it can't be won. */
export function Card({ card, target, owner, canPress, odds, ...rest }: Props) {
  const { t, plural, list } = useWords();
  const { label, short, needs, points, chips, worth } = card;
  const offer =
    worth === null ? "" : owner ? t("Steal {worth}", { worth }) : t("Take {worth}", { worth });
  const details = list(
    [
      offer,
      plural("{count} points", "{count} points", points),
      chips && plural("{count} chips", "{count} chips", chips),
      needs,
      odds ? t("odds {odds}", { odds }) : "",
    ].filter(Boolean),
  );
  const spoken = owner
    ? t("{card} on the home of {owner}: {details}", { card: label, owner, details })
    : t("{card} in the centre: {details}", { card: label, details });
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
      <AccessibleLabel label={spoken}>
        <b>{short}</b>
        <span class="points">{points}</span>
        <small>{needs}</small>
        {chips > 0 && (
          <span key={chips} class="chip">
            {chips}
          </span>
        )}
        {(offer || odds) && <span class={offer ? "worth" : "worth odds"}>{offer || odds}</span>}
      </AccessibleLabel>
    </button>
  );
}
