/** Chooses which of a person's mistakes to practise next, by spaced repetition. */

import type { Lapse } from "../../runtime/generated";
import type { Drill } from "../../storage/database";
import { personOf, type Person } from "./statistics";

const ROUND_SIZE = 5;
/** Repeats fill a round only up to this number, while there are new positions to ask. */
const MOST_REPEATS = 3;
const HOUR_MS = 3_600_000;
/** The wait before a missed position returns, by the right answers since: none, a day, a week. */
const WAITS_MS = [0, 16 * HOUR_MS, 160 * HOUR_MS];

export interface Position extends Lapse {
  key: string;
  /** The ids of the games in which the position came up. */
  ids: string[];
  drill?: Drill;
}

/** The positions at which a person made mistakes, each once, costliest first. */
export function positionsOf({ name, played }: Person): Position[] {
  const found = new Map<string, Position>();
  for (const { game, reviewed, findings } of [...played].reverse()) {
    for (const lapse of findings?.worst ?? []) {
      const key = `${personOf(name)} ${lapse.position}`;
      const position = found.get(key) ?? { ...lapse, key, ids: [] };
      let drill = reviewed?.drills[key];
      // Repeating the mistake in a later game counts as a miss too.
      if (!drill && position.drill && game.updated > position.drill.time)
        drill = missed(game.updated);
      if (drill && drill.time >= (position.drill?.time ?? 0)) position.drill = drill;
      position.ids.push(game.id);
      position.cost = Math.max(position.cost, lapse.cost);
      found.set(key, position);
    }
  }
  return [...found.values()].sort((a, b) => b.cost - a.cost);
}

const missed = (time: number): Drill => ({ time, rights: 0 });

/**
 * The drill after one more answer. `rights` counts right answers since the last miss, and is null
 * if there was no miss.
 */
export function answered(before: Drill | undefined, isRight: boolean, time: number): Drill {
  const rights = before?.rights ?? null;
  return isRight ? { time, rights: rights === null ? null : rights + 1 } : missed(time);
}

/** When a position is due again. Infinity if it has been learnt. */
export const dueAt = ({ time, rights }: Drill): number =>
  time + (WAITS_MS[rights ?? WAITS_MS.length] ?? Infinity);

/** Missed positions that are due, longest waiting first, and then the costliest new ones. */
export function nextRound(positions: Position[], now: number): Position[] {
  const due = ({ drill }: Position) => (drill ? dueAt(drill) : Infinity);
  const repeats = positions.filter((one) => due(one) <= now).sort((a, b) => due(a) - due(b));
  const fresh = positions.filter(({ drill }) => !drill);
  const ordered = [...repeats.slice(0, MOST_REPEATS), ...fresh, ...repeats.slice(MOST_REPEATS)];
  return ordered.slice(0, ROUND_SIZE);
}
