import type { Offer, PadState, GameTraits } from "../../runtime/generated";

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
  /** In the upper section, odds are those of three dice or more. */
  isUpper: boolean;
  isNew: boolean;
  hinted: boolean;
}

/** Every player's sheet, or in Triple the three of the player in front. */
export function columnsOf(pad: PadState, front: number): Column[] {
  return pad.headings.length > 1
    ? pad.headings.map((_, sheet) => ({ seat: front, sheet, front: true }))
    : pad.sums.map((_, seat) => ({ seat, sheet: 0, front: seat === front }));
}

export function placeOf(traits: GameTraits, pad: PadState, column: Column, box: string): Place {
  const { seat, sheet, front } = column;
  const { written } = pad;
  const target = `${box}:${sheet}`;
  const isMovers = seat === traits._state.seat;
  const choice = isMovers ? pad.choices[sheet]?.[box] : undefined;
  return {
    seat,
    sheet,
    front,
    box,
    target,
    filled: traits.scores[traits.players[seat] ?? ""]?.[sheet]?.[box],
    offer: choice && "points" in choice ? choice : undefined,
    barred: choice && "barred" in choice ? choice.barred : undefined,
    odds: isMovers ? traits._state.odds?.[box] : undefined,
    isUpper: traits._labels.boxes.some((entry) => entry.box === box && entry.upper),
    isNew: written?.seat === seat && written.sheet === sheet && written.box === box,
    hinted: isMovers && traits._state.hint?.target === target,
  };
}
