/** What the browser keeps of a game, a quiz or a dice lab. docs/formats.md describes it. */

import type { GameSummary, Summary } from "../runtime/generated";
import { isTime } from "./times";
import { fromVersion1 } from "./version1";

export const VERSION = 2;

/** An entry without its save, which is all that a list needs. */
export interface Head<Kind extends Summary = Summary> {
  version: number;
  id: string;
  started: number;
  updated: number;
  /** The link that began it, or "". */
  link: string;
  embedded: boolean;
  summary: Kind;
  /** Python's line for it, if it was begun in this browser. */
  go?: string;
  /** Names one opening of it in one tab. */
  writer?: string;
  /** The `updated` of the version that the writer went on from. */
  seen?: number;
}

export interface Entry<Kind extends Summary = Summary> extends Head<Kind> {
  save: string;
}

export const isGame = <Whole extends Head>(entry: Whole): entry is Whole & Head<GameSummary> =>
  !["quiz", "dice", "analysis"].includes(entry.summary.game);

/** Whether **Games** lists it. */
export const isBegunGame = <Whole extends Head>(entry: Whole): entry is Whole & Head<GameSummary> =>
  isGame(entry) && entry.summary.moves > 0;

export const freshId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** An entry of any version so far, as this version. Null if it is damaged, or from a newer one. */
export function readEntry(stored: unknown): Entry | null {
  try {
    const given = (typeof stored === "string" ? JSON.parse(stored) : stored) as Entry;
    const entry = given.version === 1 ? fromVersion1(given) : given;
    return isWhole(entry) && typeof entry.save === "string" ? entry : null;
  } catch {
    return null;
  }
}

/** A quick test for a torn save. Only Python can tell whether it opens. */
export function hasWholeSave({ save }: Entry): boolean {
  try {
    return JSON.parse(save) instanceof Object;
  } catch {
    return false;
  }
}

const isText = (value: unknown) => typeof value === "string";
const isFlag = (value: unknown) => typeof value === "boolean";

/** Whether everything that a list draws is there, and of its kind. */
export function isWhole(head: Head): boolean {
  try {
    const { summary } = head;
    const pupil = "pupil" in summary ? summary.pupil : "";
    const isSound =
      head.version === VERSION &&
      [head.id, head.link, head.go ?? "", summary.game, pupil].every(isText) &&
      [head.embedded, summary.finished].every(isFlag) &&
      [head.started, head.updated].every(isTime);
    if (!isSound || !isGame(head)) return isSound;
    const { id, counting, label, dice, day, players, winners } = head.summary;
    const { multipliers, moves, target, real_dice } = head.summary;
    return (
      [id, counting, label, dice, day ?? ""].every(isText) &&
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

/** The names under which the page looks for work to carry on with. */
export const finder = (kind: "latest" | "link" | "day", isEmbedded: boolean, text = "") =>
  `${kind} ${String(isEmbedded)} ${text}`;

/** A class game, like a friend's challenge, gives everyone the same dice and asks who is playing. */
export const isOnSetDice = (link: string): boolean =>
  /(^|&)challenge=/i.test(link) ||
  (/(^|&)seed=/i.test(link) && /(^|&)ask=(1|true|yes|names)/i.test(link));

export function findersOf(head: Head): string[] {
  const { link, embedded } = head;
  if (!isGame(head)) return [finder("link", embedded, link)];
  const { finished, day, counting } = head.summary;
  const names = [];
  // A lesson's frame doesn't pick up what was begun in another lesson's.
  if (!link || !(finished || embedded)) names.push(finder("latest", embedded));
  // Whoever opens such a link again wants their result, to send back or to hand in.
  const isSet = isOnSetDice(link);
  if (isSet) names.push(finder("link", embedded, link));
  if (finished) return names;
  if (day && counting !== "guest") names.push(finder("day", embedded, day));
  // Tomorrow, a link to the daily that names no date means other dice.
  if (link && !isSet && (!day || /(^|&)(date|position|replay)=/.test(link)))
    names.push(finder("link", embedded, link));
  return names;
}
