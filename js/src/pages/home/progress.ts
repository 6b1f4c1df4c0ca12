import type { LessonCard } from "../../runtime/generated";
import type { LessonEntry } from "../../storage/lessonWork";

export interface Standing {
  done: number;
  total: number;
  isFinished: boolean;
  /** When it was last worked on, or 0. */
  updated: number;
}

/** Work on a cell that has since changed is no longer among the lesson's tasks. */
export function standingIn({ tasks }: LessonCard, entries: Map<string, LessonEntry>): Standing {
  const done = tasks.filter((id) => entries.get(id)?.done).length;
  const updated = Math.max(0, ...[...entries.values()].map((entry) => entry.updated));
  return { done, total: tasks.length, isFinished: updated > 0 && done === tasks.length, updated };
}

/** The lesson last worked on, or if that is finished the next that isn't. -1 if there is none. */
export function toContinue(standings: Standing[]): number {
  const newest = Math.max(0, ...standings.map(({ updated }) => updated));
  if (!newest) return -1;
  const last = standings.findIndex(({ updated }) => updated === newest);
  const order = standings.map((_, ahead) => (last + ahead) % standings.length);
  return order.find((number) => !standings[number]?.isFinished) ?? -1;
}
