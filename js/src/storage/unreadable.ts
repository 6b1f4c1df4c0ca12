/** What can still be said of an entry that can't be used, so that its owner knows which it is. */

import { VERSION } from "./entry";
import { isTime } from "./times";

const LONGEST_NAME = 100;
const MOST_NAMES = 8;

export interface Unreadable {
  /** Its players or its pupil, and its game or its title. There may be none left. */
  names: string[];
  updated: number | null;
  isNewer: boolean;
  /** Why Python can't open its save, if that is the trouble. */
  problem: string;
}

/** It searches the record's text, which may no longer be JSON. Quotes in a save are escaped. */
export function describe(record: unknown, problem = "", newest = VERSION): Unreadable {
  const text = typeof record === "string" ? record : JSON.stringify(record);
  const numberAt = (key: string) => Number(new RegExp(`"${key}": ?(\\d+)`).exec(text)?.[1]);
  const textsAt = (keys: string) =>
    [...text.matchAll(new RegExp(`"(?:${keys})": ?"([^"]+)"`, "g"))].map(([, name = ""]) =>
      name.replaceAll("\\", "").slice(0, LONGEST_NAME),
    );
  const updated = numberAt("updated");
  return {
    names: [...textsAt("name|pupil"), ...textsAt("label|title")].slice(0, MOST_NAMES),
    updated: isTime(updated) ? updated : null,
    isNewer: numberAt("version") > newest,
    problem,
  };
}
