/** Which of a person's mistakes to practise next. */

import type { Lapse } from "../../runtime/generated";
import type { Drill } from "../../storage/findings";
import { personOf, type Person } from "./figures";

const ROUND = 5;
/** So that a round still has something new. */
const MOST_AGAIN = 3;
const HOUR_MS = 3_600_000;
/** A missed one is back at once, and then after each right answer: next day, and next week. */
const WAITS_MS = [0, 16 * HOUR_MS, 160 * HOUR_MS];

export interface Position extends Lapse {
  key: string;
  /** The games in which it came up. */
  ids: string[];
  drill?: Drill;
}

/** Each position once, dearest first. */
export function positionsOf({ name, played }: Person): Position[] {
  const found = new Map<string, Position>();
  for (const { game, reviewed, findings } of [...played].reverse()) {
    for (const lapse of findings?.worst ?? []) {
      const key = `${personOf(name)} ${lapse.position}`;
      const position = found.get(key) ?? { ...lapse, key, ids: [] };
      let drill = reviewed?.drills[key];
      // Getting it wrong again in a game is a miss too.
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

export function answered(before: Drill | undefined, isRight: boolean, time: number): Drill {
  const rights = before?.rights ?? null;
  return isRight ? { time, rights: rights === null ? null : rights + 1 } : missed(time);
}

/** When it comes back, which may be never. */
export const dueAt = ({ time, rights }: Drill): number =>
  time + (WAITS_MS[rights ?? WAITS_MS.length] ?? Infinity);

/** Missed ones that are due, longest waiting first, and then the dearest that are new. */
export function nextRound(positions: Position[], now: number): Position[] {
  const due = ({ drill }: Position) => (drill ? dueAt(drill) : Infinity);
  const again = positions.filter((one) => due(one) <= now).sort((a, b) => due(a) - due(b));
  const fresh = positions.filter(({ drill }) => !drill);
  return [...again.slice(0, MOST_AGAIN), ...fresh, ...again.slice(MOST_AGAIN)].slice(0, ROUND);
}
