/**
 * Puts the front end's English into a table's language.
 *
 * Babel extracts the messages by reading the source, so `t` and `plural` keep those names, take
 * plain string literals, and stand in neither each other nor a template literal.
 */

import type { Words } from "../runtime/generated";
import { localClock, localDay } from "./localTime";

type Values<Part = never> = Record<string, string | number | Part>;

interface Translate {
  (message: string, values?: Values): string;
  /** With an element among the values, the result is a list of children. */
  <Part extends object>(message: string, values: Values<Part>): (string | Part)[];
}

export interface Translator {
  /** As HTML's `lang` takes it. */
  language: string;
  t: Translate;
  /** `{count}` is filled in too. */
  plural: (one: string, many: string, count: number, values?: Values) => string;
  /** A name that we gave is stored in English, and shown in the table's language. */
  player: (name: string) => string;
  /** Items that each stand alone. */
  list: (items: readonly (string | number)[]) => string;
  /** To one decimal place. */
  decimal: (value: number) => string;
  /** With its thousands set apart. */
  grouped: (value: number) => string;
  /** From a day like 2026-03-09. */
  date: (day: string) => string;
  /** By the reader's clock. */
  dateTime: (time: Date) => string;
}

const ENGLISH: Words = { language: "en", messages: {}, plural_forms: [] };
const made = new WeakMap<Words, Translator>();

/** The same translator for the same words, so that a redraw finds nothing changed. */
export function translator(given?: Words | null): Translator {
  const words = given ?? ENGLISH;
  const found = made.get(words) ?? create(words);
  made.set(words, found);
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
  // Splitting on a group leaves the names at the odd places.
  const parts = text.split(/\{(\w+)\}/).map((part, place) => {
    if (place % 2 === 0) return part;
    const value = values[part] ?? `{${part}}`;
    return typeof value === "object" ? value : player(String(value));
  });
  return parts.every((part) => typeof part === "string") ? parts.join("") : parts;
}
