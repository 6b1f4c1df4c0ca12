/** Personal bests and the record of challenges, from the games in this browser. */

import type { Entry } from "./library";
import type { GameSummary } from "./messages";

type Game = Entry<GameSummary>;

/** Practice doesn't count. Nor does a game taken over from a link, or a second go at some dice. */
export function counted(games: Game[]): Set<Game> {
  const seen = new Set<string>();
  const counts = ({ summary, link }: Game) => {
    const isRepeat = seen.has(summary.dice);
    if (summary.moves) seen.add(summary.dice);
    return !isRepeat && !summary.practice && !/(^|&)position=/.test(link);
  };
  return new Set(games.toSorted((a, b) => a.started - b.started).filter(counts));
}

export interface Best {
  label: string;
  name: string;
  total: number;
  games: number;
  /** Only in a challenge. */
  wins: number | null;
}

export function bests(games: Iterable<Game>): Best[] {
  const found = new Map<string, Best>();
  for (const { label, players, winners, finished, target } of [...games].map((g) => g.summary)) {
    for (const { name, total } of finished ? players.filter(({ bot }) => !bot) : []) {
      const key = `${label}\n${name.toLowerCase()}`;
      const best = found.get(key);
      found.set(key, {
        label,
        name,
        total: Math.max(best?.total ?? 0, total),
        games: (best?.games ?? 0) + 1,
        wins: target === null ? null : (best?.wins ?? 0) + winners.length,
      });
    }
  }
  return [...found.values()].sort((a, b) => a.label.localeCompare(b.label) || b.total - a.total);
}
