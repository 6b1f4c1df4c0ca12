/** The games in this browser: one entry each, so that no write touches another game. */

import type { GameSummary, Summary } from "./messages";

const PREFIX = "yahtzee-widget:game:";
const SNAPSHOT = "yahtzee-widget:snapshot";
export const VERSION = 1;

/** docs/formats.md describes this. It must stay readable. */
export interface Entry<Kind extends Summary = Summary> {
  version: number;
  id: string;
  started: number;
  updated: number;
  /** The link that began it, or "". */
  link: string;
  embedded: boolean;
  save: string;
  summary: Kind;
}

/** Blocked storage throws even on being named, and reads as empty. */
function attempt<T>(use: (storage: Storage) => T): T | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export const isBlocked = () => attempt(() => true) === null;

export const idOf = (key: string | null) =>
  key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : null;

/** An entry that is damaged, or from a newer version, is passed over and left as it is. */
export function read(id: string): Entry | null {
  return attempt((storage) => {
    const entry = JSON.parse(storage.getItem(PREFIX + id) ?? "") as Entry;
    const { summary } = entry;
    const isWhole =
      [entry.save, entry.link, summary.game].every((text) => typeof text === "string") &&
      [entry.started, entry.updated].every(Number.isFinite) &&
      (summary.game === "quiz" || [summary.players, summary.winners].every(Array.isArray));
    return entry.version === VERSION && entry.id === id && isWhole ? entry : null;
  });
}

/** Newest first. */
export function all(): Entry[] {
  const ids = (attempt(Object.keys) ?? []).flatMap((key) => idOf(key) ?? []);
  return ids.flatMap((id) => read(id) ?? []).sort((a, b) => b.updated - a.updated);
}

export const isGame = (entry: Entry): entry is Entry<GameSummary> => entry.summary.game !== "quiz";

export function write(entry: Entry): boolean {
  const put = () =>
    attempt((storage) => (storage.setItem(PREFIX + entry.id, JSON.stringify(entry)), true));
  // A game matters more than its snapshot.
  return put() ?? (attempt((storage) => storage.removeItem(SNAPSHOT)), put()) ?? false;
}

export function remove(id: string): void {
  attempt((storage) => storage.removeItem(PREFIX + id));
}

const stamp = (site: string, entry: Entry) => `${site} ${entry.id} ${entry.updated}`;

/** How the latest game looked, to draw while Python starts. Only a cache. */
export function writeSnapshot(site: string, entry: Entry, traits: object): void {
  attempt((storage) => storage.setItem(SNAPSHOT, JSON.stringify([stamp(site, entry), traits])));
}

export function readSnapshot(site: string, entry: Entry): Record<string, unknown> | null {
  return attempt((storage) => {
    const [found, traits] = JSON.parse(storage.getItem(SNAPSHOT) ?? "") as [string, never];
    return found === stamp(site, entry) ? traits : null;
  });
}
