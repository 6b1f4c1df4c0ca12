/** Describes and lists stored entries that can't be read, for their owner to identify. */

import type { ComponentChild } from "preact";
import { LongList } from "../components/LongList";
import { useWords } from "../components/hooks";
import { ENTRY_VERSION } from "./entry";
import { isTime } from "./webStorage";

const LONGEST_NAME = 100;
const MOST_NAMES = 8;

export interface Unreadable {
  /** The players or the pupil, and then the game or the title, as far as they can be found. */
  names: string[];
  updated: number | null;
  isNewer: boolean;
  /** Python's reason for refusing the entry's save, or "". */
  problem: string;
}

/**
 * Searches the record's text, since it may not be JSON. Names within its save don't match, because
 * their quotes are escaped. `newest` is the latest version that this release reads.
 */
export function describeUnreadable(
  record: unknown,
  problem = "",
  newest = ENTRY_VERSION,
): Unreadable {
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

interface Props<One> {
  all: One[];
  /** Draws a button for an entry's row. */
  action?: (one: One) => ComponentChild;
}

export function Unreadables<One extends Unreadable>({ all, action }: Props<One>) {
  const { t, list, dateTime } = useWords();
  const row = (one: One) => {
    const { names, updated, isNewer, problem } = one;
    const why = isNewer ? t("It is from a newer version.") : t("It is damaged.");
    return (
      <li>
        <div>
          <bdi>{list(names) || t("An entry with no name")}</bdi>
          {updated !== null && ` · ${dateTime(new Date(updated))}`} <small>{problem || why}</small>
        </div>
        {action?.(one)}
      </li>
    );
  };
  return <LongList all={all} row={row} />;
}
