import type { BoxLegend } from "../../state";
import { Named } from "../Named";
import { Cell } from "./Cell";
import { noteOn, spoken, type Place } from "./places";

interface Props {
  entry: BoxLegend;
  places: Place[];
  /** The target that was tapped once for a scratch, and waits for the second tap. */
  armed: string | null;
  canWrite: boolean;
  fresh: boolean;
  onChoose: (place: Place) => void;
  onLeave: () => void;
}

const SHEETS = ["first", "second", "third"];

/**
 * One box. In classic the row is the button, and in Triple each sheet's cell is.
 * A closed one still takes a click, so that Python can say why it is closed.
 */
export function BoxRow({ entry, places, armed, canWrite, fresh, onChoose, onLeave }: Props) {
  const own = places.filter((place) => place.front);
  const isOpen = (place: Place) => place.filled === undefined && !place.barred;
  const lead = own.find((place) => place.target === armed) ?? own.find(isOpen) ?? own[0];
  if (!lead) return null;

  const control = (place: Place) => ({
    "data-target": place.target,
    "data-once": place.target === armed ? undefined : "",
    "data-armed": place.target === armed,
    "data-hinted": place.hinted,
    "aria-description": entry.rule,
    "aria-disabled": !(place.offer && canWrite),
    onClick: () => onChoose(place),
    onBlur: onLeave,
    onKeyDown: (event: KeyboardEvent) => event.key === "Escape" && onLeave(),
  });
  const nameOf = (place: Place, sheet = "") =>
    `${entry.label}${sheet}: ${spoken(place, place.target === armed)}`;
  const content = ({ filled, offer, isNew }: Place) => {
    if (filled !== undefined)
      return <span class={fresh && isNew ? "ink new" : "ink"}>{filled}</span>;
    if (!offer) return null;
    return (
      <span class={offer.points ? "offer" : "offer zero"}>
        {offer.points}
        {offer.counts !== offer.points && <small>={offer.counts}</small>}
      </span>
    );
  };
  const label = (
    <span class="label" data-closed={!isOpen(lead)}>
      <b class="long">{entry.label}</b>
      {own.length > 1 && <b class="short">{entry.short}</b>}
      <small>{noteOn(lead, lead.target === armed) ?? entry.rule}</small>
    </span>
  );

  return own.length === 1 ? (
    <button class="row box" {...control(lead)}>
      <Named name={nameOf(lead)}>
        {label}
        {places.map((place) => (
          <Cell column={place}>{content(place)}</Cell>
        ))}
      </Named>
    </button>
  ) : (
    <div class="row" data-armed={lead.target === armed}>
      {label}
      {own.map((place) => (
        <button class="cell front box" {...control(place)}>
          <Named name={nameOf(place, `, ${SHEETS[place.sheet] ?? ""} sheet`)}>
            {content(place)}
          </Named>
        </button>
      ))}
    </div>
  );
}
