/** What the home page shows of the history, so that it need not open the database. */

import { localDay } from "../components/localTime";
import { GuardedStorage } from "./webStorage";

const KEY = "yahtzee-widget:lobby";

export interface Lobby {
  /** The game that `play/` carries on with. Default names are in English, as in a save. */
  unfinished: { players: string[]; turn: number } | null;
  /** The last daily that was begun. `total` is null until it is over. */
  daily: { date: string; total: number | null; streak: number } | null;
}

/** For a day such as 2026-03-09. UTC has no days of 23 or 25 hours. */
export const dayBefore = (day: string): string =>
  new Date(Date.parse(day) - 86_400_000).toISOString().slice(0, 10);

/** A part that is missing or damaged is null. A streak that has been broken since is 0. */
export function readLobby(storage = new GuardedStorage(), today = localDay()): Lobby {
  const { unfinished, daily } = (storage.get(KEY) ?? {}) as Partial<Lobby>;
  const isGame =
    Array.isArray(unfinished?.players) &&
    unfinished.players.every((name) => typeof name === "string") &&
    Number.isInteger(unfinished.turn);
  const isDaily =
    typeof daily?.date === "string" && [daily.total ?? 0, daily.streak].every(Number.isInteger);
  const total = daily?.total ?? null;
  const isUnbroken = isDaily && daily.date >= (total === null ? today : dayBefore(today));
  return {
    unfinished: isGame ? unfinished : null,
    daily: isDaily ? { date: daily.date, total, streak: isUnbroken ? daily.streak : 0 } : null,
  };
}

export function writeLobby(change: Partial<Lobby>, storage = new GuardedStorage()): void {
  storage.put(KEY, { ...readLobby(storage), ...change });
}
