/** One person's games, added up. */

import type { Findings, Loss } from "../../runtime/generated";
import type { Reviewed } from "../../storage/findings";
import type { Game } from "../../pages/history/useHistory";
import { findingsOf, isWanted, type Reviews } from "./reviewer";

const MOST_POINTS = 40;
const RECENT = 10;

/** As personal bests tell people apart. */
export const personOf = (name: string) => name.toLowerCase();

export interface Played {
  game: Game;
  total: number;
  /** Null until it is reviewed. */
  reviewed: Reviewed | null;
  findings?: Findings;
}

export interface Person {
  name: string;
  /** Newest first. */
  played: Played[];
}

/** Whoever played last comes first. */
export function peopleIn(games: Game[], reviews: Reviews): Map<string, Person> {
  const people = new Map<string, Person>();
  for (const game of games.filter((one) => isWanted(one, reviews.terms))) {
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

/** Of each game whose every choice was seen, newest first. */
export const costsOf = (played: Played[]) => played.flatMap(({ findings }) => findings?.cost ?? []);

/** Oldest first, each the mean of `size` games. The oldest takes in any that are left over. */
export function overTime(costs: number[]): { points: number[]; size: number } {
  const size = Math.ceil(costs.length / MOST_POINTS) || 1;
  const count = Math.floor(costs.length / size);
  const points = Array.from({ length: count }, (_, place) =>
    mean(costs.slice(place * size, place === count - 1 ? undefined : (place + 1) * size)),
  );
  return { points: points.reverse(), size };
}

/** The latest games against as many before them. Null while there are too few to say. */
export function trend(costs: number[]): { count: number; now: number; before: number } | null {
  const count = Math.min(RECENT, Math.floor(costs.length / 2));
  if (count < 3) return null;
  return { count, now: mean(costs.slice(0, count)), before: mean(costs.slice(count, 2 * count)) };
}

/** Dearest first. `cost` is for one game, and `count` for all. */
export function dearestKinds(played: Played[]): Loss[] {
  const all = played.flatMap(({ findings }) => findings ?? []);
  const kinds = new Map<string, Loss>();
  for (const { kind, count, cost } of all.flatMap(({ losses }) => losses)) {
    const sum = kinds.get(kind) ?? { count: 0, cost: 0 };
    kinds.set(kind, { kind, count: sum.count + count, cost: sum.cost + cost / all.length });
  }
  return [...kinds.values()].sort((a, b) => b.cost - a.cost);
}
