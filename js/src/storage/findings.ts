/** What Insights keeps beside each game. It can be made again, so no backup has it. */

import type { Findings } from "../runtime/generated";

/** How practising one position has gone. */
export interface Drill {
  /** When it was last answered. */
  time: number;
  /** Right answers since the last miss, or null if it was never missed. */
  rights: number | null;
}

export interface Reviewed {
  /** That of the game's entry, when it was reviewed. */
  updated: number;
  edition: number;
  people: Findings[];
  /** By seat's name, in lower case, and position. */
  drills: Record<string, Drill>;
}

/** A damaged review is ignored, and so is made again. */
export function isSound(reviewed: Reviewed | undefined): reviewed is Reviewed {
  try {
    const { people, drills } = reviewed as Reviewed;
    return (
      Object.values(drills).every(({ time }) => Number.isFinite(time)) &&
      people.every(
        ({ losses, worst }) =>
          losses.every(({ count, cost }) => Number.isFinite(count + cost)) &&
          worst.every(({ position }) => typeof position === "string"),
      )
    );
  } catch {
    return false;
  }
}
