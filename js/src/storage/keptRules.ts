/** The house rules that people have named and kept in this browser, for every page of the site. */

import type { Setup } from "../runtime/generated";
import { GuardedStorage } from "./webStorage";

/** Each name has a key of its own, so that two tabs never overwrite each other's rules. */
const PREFIX = "yahtzee-widget:rules:";
const VERSION = 3;
/** A name of this length has room for a number after it. */
const SHORT_NAME = 30;

export interface Kept extends Pick<Setup, "joker"> {
  layout: Exclude<Setup["layout"], string | undefined> & { name: string };
}

/** Only Python knows whether the rules can be played. This checks what the editor reads. */
export function readKept(stored: unknown): Kept | null {
  const { version, layout, joker } = (stored ?? {}) as Partial<Kept> & { version?: unknown };
  const { name, boxes = [] } = layout ?? {};
  const isSound =
    version === VERSION &&
    typeof name === "string" &&
    Array.isArray(boxes) &&
    boxes.every(
      (box) => typeof box === "string" || typeof (box as typeof box | null)?.name === "string",
    );
  return isSound && layout && name ? { layout, joker } : null;
}

export const writeKept = (rules: Kept): object => ({ version: VERSION, ...rules });

export const isSame = (one: Kept, other: Kept): boolean =>
  JSON.stringify([one.layout, one.joker]) === JSON.stringify([other.layout, other.joker]);

export class KeptRulesStore extends GuardedStorage {
  /** In the order of their names. */
  all(): Kept[] {
    return this.idsUnder(PREFIX)
      .sort((a, b) => a.localeCompare(b))
      .flatMap((name) => this.named(name) ?? []);
  }

  named(name: string): Kept | null {
    return readKept(this.get(PREFIX + name));
  }

  /** Replaces any rules of the same name. False if the browser refuses. */
  keep(rules: Kept): boolean {
    return this.put(PREFIX + rules.layout.name, writeKept(rules));
  }

  /** Replaces nothing: if other rules have the name, these get a number. False if refused. */
  add(rules: Kept): boolean {
    for (let number = 1; ; number++) {
      const suffix = ` (${number})`;
      const { name: own } = rules.layout;
      // A longer name than the one given might be over Python's limit.
      const stem = Array.from(own)
        .slice(0, Math.max(own.length - suffix.length, SHORT_NAME))
        .join("");
      const named = {
        ...rules,
        layout: { ...rules.layout, name: number > 1 ? stem + suffix : own },
      };
      const known = this.named(named.layout.name);
      if (!known || isSame(known, named)) return this.keep(named);
    }
  }

  forget(name: string): void {
    this.delete(PREFIX + name);
  }
}
