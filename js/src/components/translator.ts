/**
 * Translates the front end's English into a table's language.
 *
 * Babel extracts the messages by reading the source. So `t` and `plural` must keep those names and
 * take plain string literals, and a call must not be nested in another or in a template literal.
 */

import type { Words } from "../runtime/generated";
import { localClock, localDay } from "./localTime";

type Values<Part = never> = Record<string, string | number | Part>;

interface Translate {
  (message: string, values?: Values): string;
  /** If one of the values is an element, the result is a list of children. */
  <Part extends object>(message: string, values: Values<Part>): (string | Part)[];
}

export interface Translator {
  /** The language's code, in the form that HTML's `lang` takes. */
  language: string;
  t: Translate;
  /** Chooses the form for `count`, which also fills in `{count}`. */
  plural: (one: string, many: string, count: number, values?: Values) => string;
  /** Translates a default name ("You", "Player 2"), which is stored in English. */
  player: (name: string) => string;
  /** Joins items with commas, and no "and". */
  list: (items: readonly (string | number)[]) => string;
  /** Formats a number to one decimal place. */
  decimal: (value: number) => string;
  /** Formats a number with thousands separators. */
  grouped: (value: number) => string;
  /** Formats a day that is given as in 2026-03-09. */
  date: (day: string) => string;
  /** Formats a time in the browser's time zone. */
  dateTime: (time: Date) => string;
}

const ENGLISH: Words = { language: "en", messages: {}, plural_forms: [] };
const translators = new WeakMap<Words, Translator>();

/** Returns one translator per catalogue, so that a redraw doesn't change the context's value. */
export function translator(given?: Words | null): Translator {
  const words = given ?? ENGLISH;
  const found = translators.get(words) ?? create(words);
  translators.set(words, found);
  return found;
}

function create({ language: code, messages, plural_forms: forms }: Words): Translator {
  const language = code.replace("_", "-");
  const t = ((message: string, values?: Values<object>) =>
    fill(messages[message]?.[0] || message, player, values)) as Translate;
  const player = (name: string): string => {
    const number = /^Player (\d)$/.exec(name)?.[1];
    return number ? t("Player {number}", { number }) : name === "You" ? t("You") : name;
  };
  const number = (value: number, options?: Intl.NumberFormatOptions) =>
    value.toLocaleString([language, "en"], options);
  const date = (text: string) => {
    const [year = "", month = "", day = ""] = text.split("-");
    return t("{year}-{month}-{day}", { year, month, day });
  };
  return {
    language,
    t,
    plural: (one, many, count, values) => {
      const form = forms[count < 200 ? count : 100 + (count % 100)] ?? 0;
      const text = messages[one]?.[form] || (count === 1 ? one : many);
      return fill(text, player, { count, ...values }) as string;
    },
    player,
    list: (items) => items.map((item) => player(String(item))).join(", "),
    // Intl would round 0.15 up, where Python's own text rounds it down.
    decimal: (value) => number(+value.toFixed(1), { minimumFractionDigits: 1, useGrouping: false }),
    grouped: number,
    date,
    dateTime: (time) => {
      const [hour = "", minute = ""] = localClock(time);
      return t("{date} {hour}:{minute}", { date: date(localDay(time)), hour, minute });
    },
  };
}

function fill(
  text: string,
  player: Translator["player"],
  values?: Values<object>,
): string | (string | object)[] {
  if (!values) return text;
  // Splitting on a capturing group puts the placeholders' names at the odd indexes.
  const parts = text.split(/\{(\w+)\}/).map((part, place) => {
    if (place % 2 === 0) return part;
    const value = values[part] ?? `{${part}}`;
    return typeof value === "object" ? value : player(String(value));
  });
  return parts.every((part) => typeof part === "string") ? parts.join("") : parts;
}
