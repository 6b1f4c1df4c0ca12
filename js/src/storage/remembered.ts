/** Who plays in this browser, so that a new game needs no form and one person keeps one name. */

import type { Remembered, Setup } from "../runtime/generated";
import { GuardedStorage, StoredChoices } from "./webStorage";

/** As `SOLO_NAME` in Python. */
export const NO_NAME = "You";

const stored = new StoredChoices<Remembered>("yahtzee-widget:players");

export const isDefaultName = (name: string): boolean => /^(you|player \d|)$/i.test(name.trim());
export const isSameName = (one: string, other: string): boolean =>
  one.trim().toLowerCase() === other.trim().toLowerCase();

/** Python checks the names and the level. */
export const readRemembered = (): Remembered =>
  stored.read({ name: NO_NAME, friends: [], level: "" });

export const writeRemembered = (change: Partial<Remembered>): Remembered =>
  stored.write({ ...readRemembered(), ...change });

/** What to remember once these players have sat down. A group doesn't displace a named player. */
export function afterSeating(before: Remembered, { players, bots = {} }: Setup): Remembered {
  const people = players.filter((name) => !Object.hasOwn(bots, name)).map((name) => name.trim());
  const [first = ""] = people;
  const isOwner = !isDefaultName(first) && (people.length === 1 || isDefaultName(before.name));
  return {
    name: isOwner ? first : before.name,
    friends: people.length > 1 ? people : before.friends,
    level: Object.values(bots).at(-1) ?? before.level,
  };
}

const TOLD_KEY = "yahtzee-widget:told";
let isToldNow = false;

/** Whether this browser's player has been told that help makes a game practice. */
export const knowsOfPractice = (): boolean => isToldNow || !!new GuardedStorage().get(TOLD_KEY);

export function notePracticeTold(): void {
  isToldNow = true;
  new GuardedStorage().put(TOLD_KEY, { practice: true });
}
