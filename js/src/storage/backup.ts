/** Writes the whole history to one file, and restores it from one. See docs/formats.md. */

import type { DatabaseError } from "./connection";
import { isBegunGame, parseJson, readEntry, type Entry } from "./entry";
import type { Added, HistoryStore } from "./historyStore";
import { KeptRulesStore, readKept, writeKept } from "./keptRules";
import { describeUnreadable, type Unreadable } from "./Unreadables";

const FORMAT = "yahtzee-widget-backup";
const VERSION = 3;
/** Some 70,000 games. A browser can't hold a much longer text. */
const MOST_BYTES = 300_000_000;

export interface BackedUp {
  text: string;
  games: number;
  /** The backup holds the text of these entries, but this release can't restore them. */
  unreadable: Unreadable[];
}

export interface Report {
  problem?: undefined;
  /** Counts of the games that **Games** lists. */
  games: Record<Added, number>;
  /** Counts of quizzes, dice labs and games with no move yet. */
  others: Record<Added, number>;
  /** Counts of sets of kept house rules. */
  rules: { restored: number; lost: number };
  notRestored: Unreadable[];
  /** The file ends early, so an unknown number of entries are missing. */
  isCutShort: boolean;
  /** A game whose line in the attempt log is lost may show as begun elsewhere. */
  hasDamagedAttempts: boolean;
}

export type RestoreProblem = "large" | "other" | "newer" | "damaged" | DatabaseError["reason"];
export type Restored = { problem: RestoreProblem } | Report;

/** For each save, why Python can't open it, or "". */
export type CheckSaves = (saves: string[]) => Promise<string[]>;

/** The fields of a backup, before they are checked. */
interface Contents {
  format?: unknown;
  version?: unknown;
  /** The attempt log. Stored fields keep their names. */
  goes?: unknown;
  unreadable?: unknown;
  /** Kept house rules. */
  rules?: unknown;
  entries?: unknown;
}

/** Each entry gets its own line, so that damage spares the rest. Rejects during an outage. */
export async function backUp(
  storage: HistoryStore,
  kept = new KeptRulesStore(),
): Promise<BackedUp> {
  const { entries, unreadable, attempts } = await storage.everything();
  const rules = kept.all().map(writeKept);
  const top = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    goes: attempts,
    unreadable,
    rules,
  });
  const lines = entries.map((entry) => JSON.stringify(withoutWriter(entry)));
  return {
    text: `${top.slice(0, -1)},"entries":[\n${lines.join(",\n")}\n]}\n`,
    games: entries.filter(isBegunGame).length,
    unreadable: unreadable.map((text) => describeUnreadable(text)),
  };
}

/** Adds every valid entry that the history lacks, and reports on each of the others. */
export async function restore(
  storage: HistoryStore,
  file: Blob,
  check: CheckSaves,
  kept = new KeptRulesStore(),
): Promise<Restored> {
  if (file.size > MOST_BYTES) return { problem: "large" };
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return { problem: "damaged" };
  const { text, isGarbled } = decoded(new Uint8Array(bytes));
  const whole = parsed(text);
  if (whole ? whole.format !== FORMAT : !text.includes(FORMAT)) return { problem: "other" };
  const contents = whole ?? readByLine(text);
  if (typeof contents.version === "number" && contents.version > VERSION)
    return { problem: "newer" };
  if (!Array.isArray(contents.entries)) return { problem: "damaged" };

  // This release may be able to read entries that the release that made the backup could not.
  const records = [...listOf(contents.entries), ...listOf(contents.unreadable)];
  const hasLostBytes = (value: unknown) => isGarbled && JSON.stringify(value).includes("\ufffd");
  const read = records.map((record) => (hasLostBytes(record) ? null : readEntry(record)));
  const notRestored = records
    .filter((_, place) => !read[place])
    .map((record) => describeUnreadable(record));
  const readable = read.filter((entry) => entry !== null);
  const problems = await check(readable.map(({ save }) => save));
  const entries = readable.filter((entry, place) => {
    const problem = problems[place];
    if (problem) notRestored.push(describeUnreadable(entry, problem));
    return !problem;
  });
  const attempts = listOf(contents.goes).filter(
    (line): line is string => isAttemptLine(line) && !hasLostBytes(line),
  );

  let added: Added[];
  try {
    added = await storage.add(entries.map(withoutWriter), attempts);
  } catch (error) {
    return { problem: (error as DatabaseError).reason };
  }
  const [games, others] = [noneAdded(), noneAdded()];
  for (const [place, entry] of entries.entries()) {
    (isBegunGame(entry) ? games : others)[added[place] as Added]++;
  }
  const rules = { restored: 0, lost: 0 };
  for (const stored of listOf(contents.rules)) {
    const one = hasLostBytes(stored) ? null : readKept(stored);
    rules[one && kept.add(one) ? "restored" : "lost"]++;
  }
  const isCutShort = !whole && !/\n\]\}\s*$/.test(text);
  const hasDamagedAttempts =
    !Array.isArray(contents.goes) || attempts.length < contents.goes.length;
  return { games, others, rules, notRestored, isCutShort, hasDamagedAttempts };
}

/** Reads a file that is no longer JSON. `entries` is null if no line is a readable entry. */
function readByLine(text: string): Contents {
  const [top = "", ...lines] = text.trim().split("\n");
  const entries = lines
    .map((line) => line.trim().replace(/,$/, ""))
    .filter((line) => line && line !== "]}");
  return { ...parsed(`${top}]}`), entries: entries.some(readEntry) ? entries : null };
}

const parsed = (text: string) => parseJson(text) as Contents | null;

function isAttemptLine(line: unknown): boolean {
  const isLine = typeof line === "string" && !line.includes("\n");
  const [dice, id, time, people] = listOf(isLine && parsed(line));
  const hasTexts = [dice, id].every((text) => typeof text === "string");
  return hasTexts && typeof time === "number" && Array.isArray(people);
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const noneAdded = (): Record<Added, number> => ({ new: 0, ahead: 0, beside: 0, known: 0 });
const withoutWriter = (entry: Entry): Entry => ({ ...entry, writer: undefined, seen: undefined });

/** Notepad may have saved the file as UTF-16. If `isGarbled`, U+FFFD stands for invalid bytes. */
function decoded(bytes: Uint8Array): { text: string; isGarbled: boolean } {
  const [first, second] = bytes;
  const isBig = first === 0xfe || first === 0;
  const encoding = isBig ? "utf-16be" : first === 0xff || second === 0 ? "utf-16le" : "utf-8";
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), isGarbled: false };
  } catch {
    return { text: new TextDecoder(encoding).decode(bytes), isGarbled: true };
  }
}
