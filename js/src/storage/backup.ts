/** The whole history as one file. docs/formats.md describes it. */

import type { DatabaseError } from "./connection";
import { isBegunGame, readEntry, type Entry } from "./entry";
import type { Added, EntryStorage } from "./storage";
import { describe, type Unreadable } from "./unreadable";

const FORMAT = "yahtzee-widget-backup";
const VERSION = 2;
/** Some 70,000 games. A browser can't hold a much longer text. */
const MOST_BYTES = 300_000_000;

export interface BackedUp {
  text: string;
  games: number;
  /** The file has their text, but they won't be restored from it. */
  unreadable: Unreadable[];
}

export interface Report {
  problem?: undefined;
  /** Of the games that **Games** lists. */
  games: Record<Added, number>;
  /** Of quizzes, dice labs and games with no move yet. */
  others: Record<Added, number>;
  notRestored: Unreadable[];
  /** The file stops early, so there is no knowing what else it had. */
  isCutShort: boolean;
  /** Without its line in `goes`, a game may show as begun elsewhere. */
  hasDamagedGoes: boolean;
}

export type RestoreProblem = "large" | "other" | "newer" | "damaged" | DatabaseError["reason"];
export type Restored = { problem: RestoreProblem } | Report;

/** For each save, why Python can't open it, or "". */
export type CheckSaves = (saves: string[]) => Promise<string[]>;

/** What a file holds, none of it checked yet. */
interface Contents {
  format?: unknown;
  version?: unknown;
  goes?: unknown;
  unreadable?: unknown;
  entries?: unknown;
}

/** One entry a line, so that damage to one spares the rest. Rejects unless it has the whole history. */
export async function backUp(storage: EntryStorage): Promise<BackedUp> {
  const { entries, unreadable, goes } = await storage.everything();
  const top = JSON.stringify({ format: FORMAT, version: VERSION, goes, unreadable });
  const lines = entries.map((entry) => JSON.stringify(withoutWriter(entry)));
  return {
    text: `${top.slice(0, -1)},"entries":[\n${lines.join(",\n")}\n]}\n`,
    games: entries.filter(isBegunGame).length,
    unreadable: unreadable.map((text) => describe(text)),
  };
}

/** Adds every sound entry that the history lacks, and reports on each of the others. */
export async function restore(
  storage: EntryStorage,
  file: Blob,
  check: CheckSaves,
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

  // This version may be able to read what the one that made the file could not.
  const records = [...listOf(contents.entries), ...listOf(contents.unreadable)];
  const isSpoilt = (value: unknown) => isGarbled && JSON.stringify(value).includes("\ufffd");
  const read = records.map((record) => (isSpoilt(record) ? null : readEntry(record)));
  const notRestored = records.filter((_, place) => !read[place]).map((record) => describe(record));
  const readable = read.filter((entry) => entry !== null);
  const problems = await check(readable.map(({ save }) => save));
  const entries = readable.filter((entry, place) => {
    const problem = problems[place];
    if (problem) notRestored.push(describe(entry, problem));
    return !problem;
  });
  const goes = listOf(contents.goes).filter(
    (line): line is string => isGo(line) && !isSpoilt(line),
  );

  let added: Added[];
  try {
    added = await storage.add(entries.map(withoutWriter), goes);
  } catch (error) {
    return { problem: (error as DatabaseError).reason };
  }
  const [games, others] = [noneAdded(), noneAdded()];
  for (const [place, entry] of entries.entries()) {
    (isBegunGame(entry) ? games : others)[added[place] as Added]++;
  }
  const isCutShort = !whole && !/\n\]\}\s*$/.test(text);
  const hasDamagedGoes = !Array.isArray(contents.goes) || goes.length < contents.goes.length;
  return { games, others, notRestored, isCutShort, hasDamagedGoes };
}

/** A file that is no longer JSON. It has no entries if none of its lines is one. */
function readByLine(text: string): Contents {
  const [top = "", ...lines] = text.trim().split("\n");
  const entries = lines
    .map((line) => line.trim().replace(/,$/, ""))
    .filter((line) => line && line !== "]}");
  return { ...parsed(`${top}]}`), entries: entries.some(readEntry) ? entries : null };
}

function parsed(text: string): Contents | null {
  try {
    return JSON.parse(text) as Contents | null;
  } catch {
    return null;
  }
}

function isGo(line: unknown): boolean {
  const isLine = typeof line === "string" && !line.includes("\n");
  const [dice, id, time, people] = listOf(isLine && parsed(line));
  const hasTexts = [dice, id].every((text) => typeof text === "string");
  return hasTexts && typeof time === "number" && Array.isArray(people);
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const noneAdded = (): Record<Added, number> => ({ new: 0, ahead: 0, beside: 0, known: 0 });
const withoutWriter = (entry: Entry): Entry => ({ ...entry, writer: undefined, seen: undefined });

/** Notepad may have saved it again as UTF-16. If it `isGarbled`, U+FFFD stands for lost bytes. */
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
