import type { Offer, PadScene, State } from "../../state";

/** One sheet's column on the pad. */
export interface Column {
  seat: number;
  sheet: number;
  /** It belongs to the player whose sheets are in front. */
  front: boolean;
}

/** One box on one sheet, as it is drawn and spoken. */
export interface Place extends Column {
  box: string;
  target: string;
  filled?: number;
  offer?: Offer;
  barred?: string;
  odds?: string;
  isNew: boolean;
  hinted: boolean;
}

/** Every player's sheet, or in Triple the three of the player in front. */
export function columnsOf(pad: PadScene, front: number): Column[] {
  return pad.marks.length > 1
    ? pad.marks.map((_, sheet) => ({ seat: front, sheet, front: true }))
    : pad.sums.map((_, seat) => ({ seat, sheet: 0, front: seat === front }));
}

export function placeOf(state: State, pad: PadScene, column: Column, box: string): Place {
  const { seat, sheet, front } = column;
  const { written } = pad;
  const target = `${box}:${sheet}`;
  const isMovers = seat === state._scene.seat;
  const choice = isMovers ? pad.choices[sheet]?.[box] : undefined;
  return {
    seat,
    sheet,
    front,
    box,
    target,
    filled: state.scores[state.players[seat] ?? ""]?.[sheet]?.[box],
    offer: choice && "points" in choice ? choice : undefined,
    barred: choice && "barred" in choice ? choice.barred : undefined,
    odds: isMovers ? state._scene.odds?.[box] : undefined,
    isNew: written?.seat === seat && written.sheet === sheet && written.box === box,
    hinted: isMovers && state._scene.hint?.target === target,
  };
}

/** The few words under a box's name. */
export function noteOn({ filled, barred, offer, odds }: Place, armed: boolean): string | undefined {
  if (filled !== undefined) return filled ? "Filled" : "Scratched";
  if (armed) return "Tap again for 0";
  return barred ?? (offer?.bonus ? `+${offer.bonus} bonus` : odds && `Odds ${odds}`);
}

export function spoken({ filled, barred, offer, odds }: Place, armed: boolean): string {
  if (filled !== undefined) return `filled with ${filled}`;
  if (armed) return "press again to scratch";
  const words = [barred ?? (offer ? `score ${offer.points}` : "open")];
  if (offer && offer.counts !== offer.points) words.push(`which counts ${offer.counts}`);
  if (offer?.bonus) words.push(`and a bonus of ${offer.bonus}`);
  if (odds) words.push(`odds ${odds}`);
  return words.join(", ");
}
