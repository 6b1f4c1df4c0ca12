/** Groups the reviewed games by person, and computes the figures that Insights shows. */

import type { GameEntry } from "../../storage/entry";
import type { Findings, Loss } from "../../runtime/generated";
import type { Reviewed } from "../../storage/database";
import { findingsOf, isIncluded, type Reviews } from "./reviewer";

/** The most points on the chart of costs over time. */
const MOST_POINTS = 40;
/** The most games on each side of a trend. */
const MOST_RECENT = 10;

/** Identifies a person by name, ignoring case, as personal bests do. */
export const personOf = (name: string) => name.toLowerCase();

export interface Played {
  game: GameEntry;
  total: number;
  /** Null until the game has been reviewed. */
  reviewed: Reviewed | null;
  findings?: Findings;
}

export interface Person {
  name: string;
  /** The person's games, newest first. */
  played: Played[];
}

/** The human players in `games`, by `personOf`, with the latest to play first. */
export function peopleIn(games: GameEntry[], reviews: Reviews): Map<string, Person> {
  const people = new Map<string, Person>();
  for (const game of games.filter((one) => isIncluded(one, reviews.terms))) {
    const reviewed = findingsOf(reviews, game);
    for (const { name, total } of game.summary.players.filter(({ bot }) => !bot)) {
      const person = people.get(personOf(name)) ?? { name, played: [] };
      const findings = reviewed?.people.find((one) => one.name === name);
      person.played.push({ game, total, reviewed, findings });
      people.set(personOf(name), person);
    }
  }
  return people;
}

export const mean = (values: number[]) => values.reduce((a, b) => a + b, 0) / values.length;

/**
 * The cost of the mistakes in each game, newest first. Games with choices that the coach didn't see
 * are left out.
 */
export const costsOf = (played: Played[]) => played.flatMap(({ findings }) => findings?.cost ?? []);

/**
 * Points for a chart, oldest first, each the mean of `size` games. The oldest point includes any
 * games left over.
 */
export function overTime(costs: number[]): { points: number[]; size: number } {
  const size = Math.ceil(costs.length / MOST_POINTS) || 1;
  const count = Math.floor(costs.length / size);
  const points = Array.from({ length: count }, (_, place) =>
    mean(costs.slice(place * size, place === count - 1 ? undefined : (place + 1) * size)),
  );
  return { points: points.reverse(), size };
}

/** The mean cost of the latest games, and of as many before. Null with too few games. */
export function trend(costs: number[]): { count: number; now: number; before: number } | null {
  const count = Math.min(MOST_RECENT, Math.floor(costs.length / 2));
  if (count < 3) return null;
  return { count, now: mean(costs.slice(0, count)), before: mean(costs.slice(count, 2 * count)) };
}

/** The kinds of mistake, costliest first. `cost` is the mean per game, and `count` is the total. */
export function costliestKinds(played: Played[]): Loss[] {
  const all = played.flatMap(({ findings }) => findings ?? []);
  const kinds = new Map<string, Loss>();
  for (const { kind, count, cost } of all.flatMap(({ losses }) => losses)) {
    const sum = kinds.get(kind) ?? { count: 0, cost: 0 };
    kinds.set(kind, { kind, count: sum.count + count, cost: sum.cost + cost / all.length });
  }
  return [...kinds.values()].sort((a, b) => b.cost - a.cost);
}
