/** The data behind the Games panel: the list of games, personal bests and the CSV export. */

import { Python } from "../runtime/workerClient";
import { useEffect, useState } from "preact/hooks";
import { localClock, localDay } from "../components/localTime";
import type { Translator } from "../components/translator";
import { pageUrl } from "../components/address";
import type { GameLabel, GameSummary, RulesSummary, StoredRules } from "../runtime/generated";
import {
  hasWholeSave,
  isBegunGame,
  rulesIn,
  type GameEntry,
  type IndexRow,
} from "../storage/entry";
import type { HistoryStore } from "../storage/historyStore";
import { describeUnreadable, type Unreadable } from "../storage/Unreadables";
import type { PageHost } from "../table/pageHost";

/** Saves are read in batches, so that neither the page nor Python holds every save at once. */
const BATCH = 500;

export interface UnreadableRecord extends Unreadable {
  id: string;
  /** The damaged record is the journal's, and the database has a readable entry with its id. */
  hasReadableCopy: boolean;
}

interface History {
  /** Newest first. */
  games: GameEntry[];
  unreadable: UnreadableRecord[];
  /** False if the database couldn't be reached, so that `games` is incomplete. */
  isComplete: boolean;
}

/**
 * The stored games, and a function that reads them again. Whether each counts is first shown as it
 * was stored, and then as Python decides it from today's attempt log.
 */
export function useHistory(page: PageHost): [History | null, () => void] {
  const [history, setHistory] = useState<History | null>(null);
  const [reads, setReads] = useState(0);
  const reread = () => setReads((last) => last + 1);
  const { storage } = page.autosave;
  useEffect(() => storage.subscribe(() => storage.isUnreachable || reread()), [storage]);
  useEffect(() => {
    let isWanted = true;
    void storage.list().then(async ({ index, unreadable: texts, isComplete }) => {
      const unreadable = [...texts].map(([id, text]) => ({
        ...describeUnreadable(text),
        id,
        hasReadableCopy: index.some((row) => row.id === id),
      }));
      const show = (games: GameEntry[]) =>
        isWanted && setHistory({ games, unreadable, isComplete });
      const games = index.filter(isBegunGame);
      show(games);
      const python = new Python(page.worker, page.words.language);
      const [reply, described] = await Promise.all([
        python.ask({ type: "recount", games: games.map((g) => g.summary) }),
        withRules(games, storage, python).catch(() => games),
      ]);
      const judged = described.map((game, place) => ({
        ...game,
        summary: { ...game.summary, counting: reply.counting?.[place] ?? game.summary.counting },
      }));
      show(judged);
    });
    return () => void (isWanted = false);
  }, [storage, reads]);
  return [history, reread];
}

/**
 * The games, with their house rules as Python names them now. An earlier release left the rules out
 * of a summary, so each of its saves is read. Otherwise one save is read for each set of rules.
 */
export async function withRules(
  games: GameEntry[],
  storage: Pick<HistoryStore, "readMany">,
  python: Pick<Python, "ask">,
): Promise<GameEntry[]> {
  const groupOf = ({ id, summary: { game, rules } }: GameEntry) =>
    rules ? JSON.stringify([game, rules]) : id;
  const unusual = games.filter(({ summary }) => summary.rules !== null);
  const samples = [...new Map(unusual.map((game) => [groupOf(game), game])).values()];
  const found = new Map<string, RulesSummary | null>();
  for (let start = 0; start < samples.length; start += BATCH) {
    const batch = samples.slice(start, start + BATCH);
    const entries = await storage.readMany(batch.map(({ id }) => id));
    const texts = batch.map(({ summary: { game } }, place) =>
      JSON.stringify({ game, rules: rulesIn(entries[place]?.save ?? "") }),
    );
    const distinct = [...new Set(texts)];
    const { rules = [] } = await python.ask({
      type: "summarise_rules",
      games: distinct.map((text) => JSON.parse(text) as StoredRules),
    });
    for (const [place, game] of batch.entries()) {
      found.set(groupOf(game), rules[distinct.indexOf(texts[place] ?? "")] ?? null);
    }
  }
  return games.map((game) => ({
    ...game,
    summary: { ...game.summary, rules: found.get(groupOf(game)) ?? game.summary.rules },
  }));
}

/** Like "Triple ×1 ×2 ×3, real dice (4 rolls)". The stored `label` may be in another language. */
export function gameName(summary: GameSummary, games: GameLabel[], { t }: Translator): string {
  let game = games.find((kind) => kind.game === summary.game)?.label ?? summary.label;
  const multipliers = summary.multipliers.map((times) => `×${times}`).join(" ");
  if (multipliers) game = t("{game} {multipliers}", { game, multipliers });
  if (summary.real_dice) game = t("{game}, real dice", { game });
  return summary.rules ? t("{game} ({rules})", { game, rules: summary.rules.label }) : game;
}

export interface Best {
  label: string;
  name: string;
  total: number;
  games: number;
  /** Null unless the games had a target. */
  wins: number | null;
}

/** Equal for the games and players that share a personal best. */
const bestKey = ({ game, multipliers, real_dice, rules }: GameSummary, name: string) =>
  JSON.stringify([game, multipliers, real_dice, rules?.id || "", name.toLowerCase()]);

/** The person's best total in such games before this one, or null if none of them counts. */
export function earlierBest(index: IndexRow[], game: GameEntry, person: string): number | null {
  const wanted = bestKey(game.summary, person);
  let best: number | null = null;
  for (const { id, updated, summary } of index.filter(isBegunGame)) {
    const isEarlier = id !== game.id && updated <= game.updated;
    if (!isEarlier || !summary.finished || summary.counting !== "counts") continue;
    for (const { name, total, bot } of summary.players) {
      if (!bot && bestKey(summary, name) === wanted) best = Math.max(best ?? 0, total);
    }
  }
  return best;
}

/** One for each person, kind of game and set of rules, among the finished games that count. */
export function bests(games: Iterable<GameEntry>, labelOf: (game: GameEntry) => string): Best[] {
  const found = new Map<string, Best>();
  for (const one of games) {
    const { summary } = one;
    if (summary.counting !== "counts") continue;
    const { players, winners, finished, target, rival } = summary;
    // Rules that are only renamed or reordered make the usual game.
    const rules = summary.rules?.id ? summary.rules : null;
    for (const { name, total } of finished ? players.filter(({ bot }) => !bot) : []) {
      const key = bestKey(summary, name);
      const best = found.get(key);
      found.set(key, {
        label: best?.label ?? labelOf({ ...one, summary: { ...summary, rules } }),
        name,
        total: Math.max(best?.total ?? 0, total),
        games: (best?.games ?? 0) + 1,
        // A challenge's winner has beaten the sender, and perhaps not the target.
        wins:
          target === null
            ? null
            : (best?.wins ?? 0) + (rival ? Number(total > target) : winners.length),
      });
    }
  }
  return [...found.values()].sort((a, b) => a.label.localeCompare(b.label) || b.total - a.total);
}

/** A time for the CSV file, which is the same in every language. */
const stamp = (time: Date) => `${localDay(time)} ${localClock(time).slice(0, 2).join(":")}`;

/** The CSV text, and the damaged games left out. Null if Python refuses. Rejects in an outage. */
export async function historyCsv(
  games: GameEntry[],
  storage: HistoryStore,
  python: Pick<Python, "ask">,
): Promise<{ file: string; leftOut: GameEntry[] } | null> {
  let file = "";
  const leftOut: GameEntry[] = [];
  for (let start = 0; start < games.length; start += BATCH) {
    const batch = games.slice(start, start + BATCH);
    const entries = await storage.readMany(batch.map(({ id }) => id));
    const stored = batch.map(({ updated, summary }, place) => {
      const entry = entries[place];
      const save = entry && hasWholeSave(entry) ? entry.save : "";
      return { time: stamp(new Date(updated)), save, summary };
    });
    const reply = await python.ask({ type: "history", address: pageUrl(), games: stored });
    if (reply.file === undefined) return null;
    leftOut.push(...batch.filter((_, place) => reply.left_out?.includes(place)));
    const { file: rows } = reply;
    // Each batch comes with a heading, and only the first heading is kept.
    if (rows.includes("\n")) file += file ? rows.slice(rows.indexOf("\n") + 1) : rows;
  }
  return { file, leftOut };
}
