/** Personal bests and the record of challenges, from the games in this browser. */

import type { GameLabel, GameSummary } from "../../runtime/generated";
import type { Translator } from "../../components/translator";
import type { Game } from "./useHistory";

/** Like "Triple ×1 ×2 ×3, real dice". A stored `label` is in the language that it was played in. */
export function gameName(summary: GameSummary, games: GameLabel[], { t }: Translator): string {
  const game = games.find((kind) => kind.game === summary.game)?.label ?? summary.label;
  const multipliers = summary.multipliers.map((times) => `×${times}`).join(" ");
  if (!multipliers) return summary.real_dice ? t("{game}, real dice", { game }) : game;
  return summary.real_dice
    ? t("{game} {multipliers}, real dice", { game, multipliers })
    : t("{game} {multipliers}", { game, multipliers });
}

export interface Best {
  label: string;
  name: string;
  total: number;
  games: number;
  /** Only in a challenge. */
  wins: number | null;
}

/** One for each person, among the games that count and compare. */
export function bests(games: Iterable<Game>, labelOf: (game: Game) => string): Best[] {
  const found = new Map<string, Best>();
  for (const one of games) {
    const { summary } = one;
    if (summary.counting !== "counts") continue;
    const { game, multipliers, real_dice, players, winners, finished, target } = summary;
    for (const { name, total } of finished ? players.filter(({ bot }) => !bot) : []) {
      const key = JSON.stringify([game, multipliers, real_dice, name.toLowerCase()]);
      const best = found.get(key);
      found.set(key, {
        label: best?.label ?? labelOf(one),
        name,
        total: Math.max(best?.total ?? 0, total),
        games: (best?.games ?? 0) + 1,
        wins: target === null ? null : (best?.wins ?? 0) + winners.length,
      });
    }
  }
  return [...found.values()].sort((a, b) => a.label.localeCompare(b.label) || b.total - a.total);
}
