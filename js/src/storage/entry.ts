/** An entry of the history: a stored game, quiz or dice lab. See docs/formats.md. */

import type { GameSummary, Summary } from "../runtime/generated";
import { isTime } from "./webStorage";

export const ENTRY_VERSION = 2;

/** An entry without its save, which is all that a list needs. */
export interface IndexRow<Kind extends Summary = Summary> {
  version: number;
  id: string;
  started: number;
  updated: number;
  /** The link that began the work, or "". */
  link: string;
  embedded: boolean;
  summary: Kind;
  /** The game's line in the attempt log, if it was begun here. Stored fields keep their names. */
  go?: string;
  /** A random id for the tab that wrote the entry, renewed whenever that tab opens other work. */
  writer?: string;
  /** The `updated` of the stored version that the writer carried on from. */
  seen?: number;
}

export interface Entry<Kind extends Summary = Summary> extends IndexRow<Kind> {
  save: string;
}

export type GameEntry = IndexRow<GameSummary>;

/** The fields of a saved game that the page reads. Only Python reads the rest. */
interface Save {
  version?: number;
  setup?: { rules?: { multipliers?: number[]; real_dice?: boolean } };
  moves: unknown[];
  hints: number;
  rolls_undone: number;
}

export const isGame = <Row extends IndexRow>(row: Row): row is Row & GameEntry =>
  !["quiz", "dice", "analysis"].includes(row.summary.game);

/** Only these are listed under **Games**. */
export const isBegunGame = <Row extends IndexRow>(row: Row): row is Row & GameEntry =>
  isGame(row) && row.summary.moves > 0;

/** Whether the link sets the dice and asks for a name: a class game or a friend's challenge. */
const isOnSetDice = (link: string): boolean =>
  /(^|&)challenge=/i.test(link) ||
  (/(^|&)(seed|position)=/i.test(link) && /(^|&)ask=(1|true|yes|names)/i.test(link));

export const isClassLink = (link: string): boolean =>
  isOnSetDice(link) && /(^|&)ask=(1|true|yes)/i.test(link);

/** Whether the work was handed out, so that several pupils may each do it on one device. */
export const isHandedOut = (row: IndexRow): boolean =>
  isGame(row) ? isOnSetDice(row.link) && !row.summary.rival?.is_own : row.summary.game === "quiz";

export function pupilOf(summary: Summary): string {
  // A quiz from an earlier release may have no `pupil` in its summary.
  if (!("players" in summary)) return ("pupil" in summary && summary.pupil) || "";
  return summary.players.flatMap(({ name, bot }) => (bot ? [] : name)).join(", ");
}

/** A key by which the play page looks for work to resume. The database stores these keys. */
export const resumeKey = (kind: "latest" | "link" | "day", isEmbedded: boolean, text = "") =>
  `${kind} ${String(isEmbedded)} ${text}`;

/** Every key that should find this entry. */
export function resumeKeysOf(row: IndexRow): string[] {
  const { link, embedded } = row;
  if (!isGame(row)) return [resumeKey("link", embedded, link)];
  const { finished, day, counting } = row.summary;
  const keys = [];
  // A frame in one lesson must not resume a game that another lesson's link began.
  if (!link || !(finished || embedded)) keys.push(resumeKey("latest", embedded));
  // A link with set dice resumes even a finished game, to send its result back or hand it in.
  const isSet = isOnSetDice(link);
  if (isSet) keys.push(resumeKey("link", embedded, link));
  if (finished) return keys;
  if (day && counting !== "guest") keys.push(resumeKey("day", embedded, day));
  // A link to the daily challenge that names no date means other dice tomorrow.
  if (link && !isSet && (!day || /(^|&)(date|position|replay)=/.test(link)))
    keys.push(resumeKey("link", embedded, link));
  return keys;
}

/** Reads an entry of any version, or its text. Null if it is damaged, or from a newer version. */
export function readEntry(stored: unknown): Entry | null {
  try {
    const given = (typeof stored === "string" ? JSON.parse(stored) : stored) as Entry;
    const entry = given.version === 1 ? fromVersion1(given) : given;
    return isValidRow(entry) && typeof entry.save === "string" ? entry : null;
  } catch {
    return null;
  }
}

/** A quick test for a save that was cut short. Only Python knows whether a save opens. */
export const hasWholeSave = ({ save }: Entry): boolean => parseSave(save) instanceof Object;

/** A save's rules, for Python to read. */
export const rulesIn = (save: string): object => parseSave(save)?.setup?.rules ?? {};

/** Null if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

const parseSave = (save: string) => parseJson(save) as Save | null;
const isText = (value: unknown) => typeof value === "string";
const isFlag = (value: unknown) => typeof value === "boolean";

/** Whether every field that a list of games draws is there, with the right type. */
export function isValidRow(row: IndexRow): boolean {
  try {
    const { summary } = row;
    const pupil = "pupil" in summary ? summary.pupil : "";
    const hasBasics =
      row.version === ENTRY_VERSION &&
      [row.id, row.link, row.go ?? "", summary.game, pupil].every(isText) &&
      [row.embedded, summary.finished].every(isFlag) &&
      [row.started, row.updated].every(isTime);
    if (!hasBasics || !isGame(row)) return hasBasics;
    const { id, counting, label, dice, day, players, winners } = row.summary;
    const { multipliers, moves, target, real_dice, rules, rival } = row.summary;
    return (
      [id, counting, label, dice, day ?? ""].every(isText) &&
      (!rules || [rules.id, rules.label].every(isText)) &&
      (!rival || (isText(rival.name) && Number.isFinite(rival.total))) &&
      winners.every(isText) &&
      isFlag(real_dice) &&
      multipliers.every(Number.isFinite) &&
      Number.isFinite(moves) &&
      (target === null || Number.isFinite(target)) &&
      players.every(({ name, total }) => isText(name) && Number.isFinite(total))
    );
  } catch {
    return false;
  }
}

/** A game of version 1 had no id, so it takes its entry's. */
function fromVersion1(entry: Entry): Entry {
  const old = entry.summary;
  if (old.game === "quiz") return { ...entry, version: 2 };
  const { players, practice, moves, dice } = old as GameSummary;
  const save = parseSave(entry.save);
  // Version 1's summary had these rules only as part of its English label.
  const { multipliers = [], real_dice = false } = save?.setup?.rules ?? {};
  const isPractice = real_dice ? !!save?.hints : practice;
  const summary = {
    ...old,
    multipliers: multipliers.some((times) => times > 1) ? multipliers : [],
    real_dice,
    counting: isPractice ? "practice" : "counts",
  } as GameSummary;
  const people = players.filter(({ bot }) => !bot).map(({ name }) => name);
  const isOwn = moves && !/(^|&)(position|replay)=/.test(entry.link);
  const attempt = isOwn ? { go: JSON.stringify([dice, entry.id, entry.started, people]) } : {};
  return withId({ ...entry, ...attempt, version: 2, summary }, entry.id);
}

/** The same work under another id. A save that isn't JSON is left for Python to refuse. */
export function withId(entry: Entry, id: string): Entry {
  if (!("moves" in entry.summary)) return { ...entry, id };
  const old = parseSave(entry.save);
  const started = new Date(entry.started).toISOString().replace(/\.\d+/, "");
  const version = Math.max(old?.version ?? 0, 2);
  const save = old ? JSON.stringify({ ...old, version, id, started }) : entry.save;
  return { ...entry, id, save, summary: { ...entry.summary, id } };
}

/**
 * Compares two versions of one piece of work. `ahead`: ours has all of theirs, and more.
 * `diverged`: each has something that the other lacks.
 */
export function compareVersions(ours: Entry, theirs: Entry) {
  if (ours.save === theirs.save) return "same";
  try {
    const [a, b] = [JSON.parse(ours.save) as Save, JSON.parse(theirs.save) as Save];
    if (includes(a, b)) return includes(b, a) ? "same" : "ahead";
    return includes(b, a) ? "behind" : "diverged";
  } catch {
    return "diverged"; // A quiz has no moves to compare.
  }
}

/** Hints and undos count too, so that opening an older file can't erase them. */
const includes = (whole: Save, part: Save) =>
  whole.hints >= part.hints &&
  whole.rolls_undone >= part.rolls_undone &&
  unnamed(whole.moves.slice(0, part.moves.length)) === unnamed(part.moves);

/** A renamed player's game is still the same game, as in a backup from before the renaming. */
const unnamed = (moves: unknown[]) =>
  JSON.stringify(moves, (key, value: unknown) => (key === "player" ? undefined : value));
