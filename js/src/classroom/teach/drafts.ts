import type { Draft, DraftExercise, DraftHome, DraftOption } from "../../runtime/generated";
import { GuardedStorage } from "../../storage/backing";
import { freshId } from "../../storage/entry";
import { isTime } from "../../storage/times";
import { readRemovals, type Removal } from "./quizzes/removals";

const PREFIX = "yahtzee-widget:draft:";
export const VERSION = 3;

/** An exercise, with what the editor needs to undo its losses. */
export interface KeptExercise extends DraftExercise {
  removed_options?: Removal<DraftOption>[];
  removed_homes?: Removal<DraftHome>[];
  /** The fields that picking another game changed. */
  switched?: { from: Partial<DraftExercise>; to: Partial<DraftExercise> };
}

export interface KeptDraft extends Draft {
  id: string;
  /** 0 if it is no longer known. */
  updated: number;
  exercises: KeptExercise[];
  removed?: Removal<KeptExercise>[];
  /** When it was deleted. It stays stored until it is deleted for good. */
  deleted?: number;
}

export type Contents = Pick<KeptDraft, "title" | "exercises" | "removed">;

/** As Python takes it. */
export function bare(kept: KeptExercise): DraftExercise {
  const exercise = { ...kept };
  delete exercise.removed_options;
  delete exercise.removed_homes;
  delete exercise.switched;
  return exercise;
}

/** One with no kind is kept, for Python to report. */
function readExercise(stored: unknown): KeptExercise {
  const exercise = (stored instanceof Object ? stored : {}) as KeptExercise;
  for (const name of ["removed_options", "removed_homes"] as const) {
    if (name in exercise) exercise[name] = readRemovals<never>(exercise[name]);
  }
  return typeof exercise.kind === "string" ? exercise : { ...exercise, kind: "" };
}

/** In version 2 a point was a decimal point, whatever the page's language. */
function fromVersion2(exercise: DraftExercise): DraftExercise {
  const hasPoint = [exercise.value, exercise.tolerance].join().includes(".");
  return hasPoint ? { ...exercise, marks: { value: ".,", tolerance: ".," } } : exercise;
}

/** A teacher's quizzes, stored at every keystroke, finished or not. */
export class Drafts extends GuardedStorage {
  /** Those that the browser refused, which last as long as the page. */
  readonly unsaved = new Map<string, KeptDraft>();
  /** By a draft's id, what is wrong with each question that its file or link had, and it lacks. */
  readonly unopened = new Map<string, string[]>();

  /** Newest first. */
  all(): KeptDraft[] {
    return this.kept()
      .filter(({ deleted }) => !deleted)
      .sort((a, b) => b.updated - a.updated);
  }

  /** The last to be deleted comes first. */
  deleted(): KeptDraft[] {
    return this.kept()
      .filter(({ deleted }) => deleted)
      .sort((a, b) => (b.deleted ?? 0) - (a.deleted ?? 0));
  }

  /** By id, the text of each that is damaged or from a newer version. It is left as it is. */
  unreadable(): Map<string, string> {
    const ids = this.idsUnder(PREFIX).filter((id) => !this.find(id));
    const textOf = (id: string) => this.attempt((backing) => backing.getItem(PREFIX + id)) ?? "";
    return new Map(ids.map((id) => [id, textOf(id)]));
  }

  read(id: string): KeptDraft | null {
    const draft = this.find(id);
    return draft?.deleted ? null : draft;
  }

  write({ title, exercises, removed }: Contents, id = freshId()): KeptDraft {
    return this.keep({ id, title, exercises, removed, updated: Date.now() });
  }

  /** Neither way changes `updated`, so a quiz comes back to its place in the list. */
  setDeleted(id: string, isDeleted: boolean): void {
    const draft = this.find(id);
    if (draft) this.keep({ ...draft, deleted: isDeleted ? Date.now() : undefined });
  }

  deleteForGood(id: string): void {
    this.unsaved.delete(id);
    this.delete(PREFIX + id);
  }

  private keep(draft: KeptDraft): KeptDraft {
    const { id } = draft;
    if (this.put(PREFIX + id, { version: VERSION, ...draft })) this.unsaved.delete(id);
    else this.unsaved.set(id, draft);
    return draft;
  }

  private kept(): KeptDraft[] {
    const ids = new Set([...this.idsUnder(PREFIX), ...this.unsaved.keys()]);
    return [...ids].flatMap((id) => this.find(id) ?? []);
  }

  private find(id: string): KeptDraft | null {
    return this.unsaved.get(id) ?? this.stored(id);
  }

  /** Damage to one part spares the others. Python checks what each exercise holds. */
  private stored(id: string): KeptDraft | null {
    const found = this.get(PREFIX + id) as Record<string, unknown> | null;
    const { version, title, exercises, updated, removed, deleted } = found ?? {};
    if ((version !== 2 && version !== VERSION) || !Array.isArray(exercises)) return null;
    const read = exercises.map(readExercise);
    return {
      id,
      title: typeof title === "string" ? title : "",
      exercises: version === 2 ? read.map(fromVersion2) : read,
      updated: isTime(updated) ? updated : 0,
      ...(!!removed && {
        removed: readRemovals(removed).map(({ place, item }) => ({
          place,
          item: readExercise(item),
        })),
      }),
      ...(isTime(deleted) && { deleted }),
    };
  }
}
