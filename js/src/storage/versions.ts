/** How two versions of one piece of work stand to each other. */

import type { Entry } from "./entry";

/** `ahead`: it has all that the other has, and more. `apart`: each has what the other lacks. */
export type Relation = "same" | "ahead" | "behind" | "apart";

interface Save {
  moves: unknown[];
  hints: number;
  rolls_undone: number;
}

export function relation(ours: Entry, theirs: Entry): Relation {
  if (ours.save === theirs.save) return "same";
  try {
    const [a, b] = [JSON.parse(ours.save) as Save, JSON.parse(theirs.save) as Save];
    const [hasAll, lacksNone] = [includes(a, b), includes(b, a)];
    return hasAll ? (lacksNone ? "same" : "ahead") : lacksNone ? "behind" : "apart";
  } catch {
    return "apart"; // A quiz has no moves to go by.
  }
}

/** Help counts too, so that an older file can't wipe out a hint. */
const includes = (whole: Save, part: Save) =>
  whole.hints >= part.hints &&
  whole.rolls_undone >= part.rolls_undone &&
  JSON.stringify(whole.moves.slice(0, part.moves.length)) === JSON.stringify(part.moves);
