import type { BoxLabel } from "../../runtime/generated";
import { AccessibleLabel } from "../../components/AccessibleLabel";
import { useWords } from "../../components/words";
import { Cell } from "./Cell";
import type { Place } from "./places";
import { noteOn, onSheet, spoken } from "./wording";

interface Props {
  entry: BoxLabel;
  places: Place[];
  /** The target that was tapped once for a scratch, and waits for the second tap. */
  armed: string | null;
  canWrite: boolean;
  /** With real dice, the places that open a panel for their points. */
  opensPanel?: (place: Place) => boolean;
  fresh: boolean;
  onChoose: (place: Place) => void;
  onLeave: () => void;
}

/**
 * One box. In classic the row is the button, and in Triple each sheet's cell is.
 * A closed one still takes a click, so that Python can say why it is closed.
 */
export function BoxRow(props: Props) {
  const { entry, places, armed, canWrite, opensPanel, fresh, onChoose, onLeave } = props;
  const words = useWords();
  const own = places.filter((place) => place.front);
  const isOpen = (place: Place) => place.filled === undefined && !place.barred;
  const lead =
    own.find((place) => place.target === armed) ??
    own.find((place) => place.offer) ??
    own.find((place) => place.barred) ??
    own.find(isOpen) ??
    own[0];
  if (!lead) return null;

  /** A wide pad shows every player's cell in the row, and a tap on one may correct it. */
  const othersPlace = ({ target, currentTarget }: MouseEvent) => {
    const cells = [...(currentTarget as Element).querySelectorAll(".cell")];
    const place = places[cells.findIndex((cell) => cell.contains(target as Node))];
    return place && !place.front && opensPanel?.(place) ? place : undefined;
  };
  const control = (place: Place) => ({
    "data-target": place.target,
    "data-once": place.target === armed ? undefined : "",
    "data-armed": place.target === armed,
    "data-hinted": place.hinted,
    "aria-description": entry.rule,
    "aria-disabled": !((place.offer && canWrite) || opensPanel?.(place)),
    onClick: (event: MouseEvent) => onChoose(othersPlace(event) ?? place),
    onBlur: onLeave,
    onKeyDown: (event: KeyboardEvent) => event.key === "Escape" && onLeave(),
  });
  const nameOf = (place: Place, box: string) => spoken(box, place, place.target === armed, words);
  const content = ({ filled, offer, isNew }: Place) => {
    if (filled !== undefined)
      return <span class={fresh && isNew ? "ink new" : "ink"}>{filled}</span>;
    if (!offer) return null;
    const isMultiplied = offer.counts !== offer.points;
    return (
      <span class={offer.points ? "offer" : "offer zero"} data-multiplied={isMultiplied}>
        {offer.points}
        {isMultiplied && <small>={offer.counts}</small>}
      </span>
    );
  };
  const label = (
    <span class="label" data-closed={!isOpen(lead)}>
      <b class="long">{entry.label}</b>
      {own.length > 1 && <b class="short">{entry.short}</b>}
      <small>{noteOn(lead, own, lead.target === armed, words) ?? entry.rule}</small>
    </span>
  );

  return own.length === 1 ? (
    <button class="row box" {...control(lead)}>
      <AccessibleLabel label={nameOf(lead, entry.label)}>
        {label}
        {places.map((place) => (
          <Cell column={place}>{content(place)}</Cell>
        ))}
      </AccessibleLabel>
    </button>
  ) : (
    <div class="row" data-armed={lead.target === armed}>
      {label}
      {own.map((place) => (
        <button class="cell front box" {...control(place)}>
          <AccessibleLabel label={nameOf(place, onSheet(entry.label, place.sheet, words))}>
            {content(place)}
          </AccessibleLabel>
        </button>
      ))}
    </div>
  );
}
