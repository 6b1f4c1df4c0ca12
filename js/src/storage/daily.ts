/** One player's daily challenges in the history: the game to carry on with, and the streak. */

import { localDay } from "../components/localTime";
import { isBegunGame, pupilOf, resumeKey, type GameEntry, type IndexRow } from "./entry";
import type { HistoryStore } from "./historyStore";
import { dayBefore, type Lobby } from "./lobby";
import { isDefaultName, isSameName } from "./remembered";

/** The dailies that were begun in this browser, oldest first. */
const dailiesIn = (index: IndexRow[]): GameEntry[] =>
  index
    .filter(isBegunGame)
    .filter(({ summary }) => summary.day && summary.counting !== "guest")
    .sort((a, b) => a.started - b.started);

/** The player's first unfinished game of that day. Someone with no name may be anyone. */
export async function unfinishedDaily(
  storage: HistoryStore,
  day: string,
  player: string,
  isEmbedded: boolean,
) {
  const isOwn = ({ summary }: IndexRow) =>
    [player, pupilOf(summary)].some(isDefaultName) || isSameName(player, pupilOf(summary));
  // The index is read only if need be, since it may hold thousands of games.
  const newest = await storage.newest(resumeKey("day", isEmbedded, day));
  if (!newest) return null;
  const { id } =
    dailiesIn((await storage.list()).index).find(
      (row) =>
        row.summary.day === day &&
        !row.summary.finished &&
        row.embedded === isEmbedded &&
        isOwn(row),
    ) ?? {};
  return id ? storage.read(id).catch(() => null) : null;
}

/**
 * The player's last daily up to `today`, with the total of their first try. The streak counts the
 * days in a row on which they began that day's game and went on to finish it, even with help.
 */
export function lastDaily(index: IndexRow[], player: string, today = localDay()): Lobby["daily"] {
  const own = dailiesIn(index).flatMap(({ summary, started }) => {
    const { day, finished, players } = summary;
    const isOwn = day && day <= today && isSameName(player, pupilOf(summary));
    return isOwn ? { day, started, total: finished ? (players[0]?.total ?? 0) : null } : [];
  });
  const date = own.reduce((last, { day }) => (day > last ? day : last), "");
  if (!date) return null;
  const isInTime = own.filter(
    (one) => one.total !== null && localDay(new Date(one.started)) === one.day,
  );
  const days = new Set(isInTime.map(({ day }) => day));
  let streak = 0;
  for (let day = days.has(date) ? date : dayBefore(date); days.has(day); day = dayBefore(day)) {
    streak++;
  }
  return { date, total: own.find(({ day }) => day === date)?.total ?? null, streak };
}
