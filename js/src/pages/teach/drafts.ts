import type { Draft, DraftExercise } from "../../protocol/generated";
import { GuardedStorage } from "../storage/backing";
import { freshId } from "../storage/entry";
import { isTime } from "../storage/times";

const PREFIX = "yahtzee-widget:draft:";
const VERSION = 3;

export interface KeptDraft extends Draft {
  id: string;
  updated: number;
}

const hasKind = (exercise: unknown): exercise is DraftExercise =>
  typeof (exercise as Partial<DraftExercise> | null)?.kind === "string";

/** In version 2 a point was a decimal point, whatever the page's language. */
function fromVersion2(exercise: DraftExercise): DraftExercise {
  const hasPoint = [exercise.value, exercise.tolerance].join().includes(".");
  return hasPoint ? { ...exercise, marks: { value: ".,", tolerance: ".," } } : exercise;
}

/** A teacher's quizzes, stored at every keystroke, finished or not. */
export class Drafts extends GuardedStorage {
  /** Those that the browser refused, which last as long as the page. */
  readonly unsaved = new Map<string, KeptDraft>();

  /** Newest first. One that can't be read is left as it is. */
  all(): KeptDraft[] {
    const ids = new Set([...this.idsUnder(PREFIX), ...this.unsaved.keys()]);
    return [...ids].flatMap((id) => this.read(id) ?? []).sort((a, b) => b.updated - a.updated);
  }

  read(id: string): KeptDraft | null {
    return this.unsaved.get(id) ?? this.stored(id);
  }

  write({ title, exercises }: Draft, id = freshId()): KeptDraft {
    const draft = { id, title, exercises, updated: Date.now() };
    if (this.put(PREFIX + id, { version: VERSION, ...draft })) this.unsaved.delete(id);
    else this.unsaved.set(id, draft);
    return draft;
  }

  remove(id: string): void {
    this.unsaved.delete(id);
    this.delete(PREFIX + id);
  }

  /** Python checks what each exercise holds. */
  private stored(id: string): KeptDraft | null {
    const found = this.get(PREFIX + id) as Record<string, unknown> | null;
    const { version, title, exercises, updated } = found ?? {};
    const isOld = version === 2;
    const isSound = (isOld || version === VERSION) && typeof title === "string" && isTime(updated);
    return isSound && Array.isArray(exercises) && exercises.every(hasKind)
      ? { id, title, exercises: isOld ? exercises.map(fromVersion2) : exercises, updated }
      : null;
  }
}
