import type { Session } from "../../table/session";
import { localClock, localDay } from "../../components/localTime";
import { pageUrl } from "../address";
import { hasWholeSave } from "../../storage/entry";
import type { EntryStorage } from "../../storage/storage";
import type { Game } from "./useHistory";

/** So that neither side holds every save at once. */
const BATCH = 500;

/** For the CSV file, which is the same in every language. */
const stamp = (time: Date) => `${localDay(time)} ${localClock(time).slice(0, 2).join(":")}`;

/** With the games that it had to leave out. Null if Python refused. Rejects in an outage. */
export async function historyCsv(
  games: Game[],
  storage: EntryStorage,
  session: Pick<Session, "ask">,
): Promise<{ file: string; leftOut: Game[] } | null> {
  let file = "";
  const leftOut: Game[] = [];
  for (let start = 0; start < games.length; start += BATCH) {
    const batch = games.slice(start, start + BATCH);
    const entries = await storage.readMany(batch.map(({ id }) => id));
    const stored = batch.map(({ updated, summary }, place) => {
      const entry = entries[place];
      const save = entry && hasWholeSave(entry) ? entry.save : "";
      return { time: stamp(new Date(updated)), save, summary };
    });
    const reply = await session.ask({ type: "history", address: pageUrl(), games: stored });
    if (reply?.file === undefined) return null;
    leftOut.push(...batch.filter((_, place) => reply.left_out?.includes(place)));
    const { file: rows } = reply;
    if (rows.includes("\n")) file += file ? rows.slice(rows.indexOf("\n") + 1) : rows;
  }
  return { file, leftOut };
}
