/** Moves a person's stored games to another name, and so their bests, streak and Insights too. */

import type { Python } from "../runtime/workerClient";
import { isBegunGame, isClassLink, type Entry, type IndexRow } from "../storage/entry";
import type { HistoryStore } from "../storage/historyStore";
import { isSameName } from "../storage/remembered";

/** Saves are replayed in batches, so that Python can answer the table in between. */
const BATCH = 20;

/** The games that would move. A class game's name says whose mark it is, so it never does. */
export const gamesOf = (index: IndexRow[], name: string): IndexRow[] =>
  index
    .filter(isBegunGame)
    .filter(
      (row) =>
        !isClassLink(row.link) &&
        row.summary.counting !== "guest" &&
        row.summary.players.some((one) => !one.bot && isSameName(one.name, name)),
    );

/** Stores all of the renamed games or none. Rejects if the database can't be reached. */
export async function renameGames(
  storage: HistoryStore,
  python: Pick<Python, "ask">,
  old: string,
  name: string,
): Promise<void> {
  const { index, isComplete } = await storage.list();
  if (!isComplete) throw new Error("The history can't be reached.");
  const ids = gamesOf(index, old).map(({ id }) => id);
  const changed: Entry[] = [];
  for (let start = 0; start < ids.length; start += BATCH) {
    const read = await storage.readMany(ids.slice(start, start + BATCH));
    const saves = read.map((entry) => entry?.save ?? "");
    const { renamed = [] } = await python.ask({ type: "rename_games", saves, old, new: name });
    for (const [place, entry] of read.entries()) {
      const found = renamed[place];
      if (!entry || !found) continue;
      const { players, winners } = found.summary;
      changed.push({
        ...entry,
        save: found.save,
        summary: { ...entry.summary, players, winners },
        go: found.go || entry.go,
        // The game keeps its place in the history, yet a tab that shows it sees a newer version.
        updated: entry.updated + 1,
        seen: entry.updated,
        writer: undefined,
      });
    }
  }
  await storage.add(changed);
  const findings = await storage.allFindings();
  const prefix = `${old.toLowerCase()} `;
  for (const { id, updated, seen } of changed) {
    const found = findings.get(id);
    if (!found || found.updated !== seen) continue;
    const people = found.people.map((one) => (isSameName(one.name, old) ? { ...one, name } : one));
    const drills = Object.entries(found.drills).map(([key, drill]) => {
      const moved = `${name.toLowerCase()} ${key.slice(prefix.length)}`;
      return [key.startsWith(prefix) ? moved : key, drill] as const;
    });
    await storage.writeFindings(id, {
      ...found,
      updated,
      people,
      drills: Object.fromEntries(drills),
    });
  }
}
