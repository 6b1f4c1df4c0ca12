/** Brings an entry of version 1 up to date. Its game had no id, so it takes the entry's. */

import type { GameSummary } from "../runtime/generated";
import type { Entry } from "./entry";

interface Save {
  version?: number;
  hints?: number;
  setup?: { rules?: { multipliers?: number[]; real_dice?: boolean } };
}

export function fromVersion1(entry: Entry): Entry {
  const old = entry.summary;
  if (old.game === "quiz") return { ...entry, version: 2 };
  const { players, practice, moves, dice } = old as GameSummary;
  const save = parsed(entry.save);
  // Version 1 told which games compare only in its English label.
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
  const go = isOwn ? { go: JSON.stringify([dice, entry.id, entry.started, people]) } : {};
  return withId({ ...entry, ...go, version: 2, summary }, entry.id);
}

/** The same work under another id. A torn save stays as it is, for Python to say what is wrong. */
export function withId(entry: Entry, id: string): Entry {
  if (!("moves" in entry.summary)) return { ...entry, id };
  const old = parsed(entry.save);
  const started = new Date(entry.started).toISOString().replace(/\.\d+/, "");
  const version = Math.max(old?.version ?? 0, 2);
  const save = old ? JSON.stringify({ ...old, version, id, started }) : entry.save;
  return { ...entry, id, save, summary: { ...entry.summary, id } };
}

function parsed(save: string): Save | null {
  try {
    return JSON.parse(save) as Save;
  } catch {
    return null;
  }
}
