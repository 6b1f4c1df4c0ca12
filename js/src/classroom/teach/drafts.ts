/** A teacher's draft quizzes in the browser's storage, with what is needed to undo a removal. */

import type { Draft, DraftExercise, DraftHome, DraftOption } from "../../runtime/generated";
import { freshId, GuardedStorage, isTime } from "../../storage/webStorage";

const PREFIX = "yahtzee-widget:draft:";
export const VERSION = 3;

/** An exercise, with the editor's data for undoing. These field names are a stored format. */
export interface StoredExercise extends DraftExercise {
  removed_options?: Removal<DraftOption>[];
  removed_homes?: Removal<DraftHome>[];
  /** The fields that changed when another game was picked, with their values before and after. */
  switched?: { from: Partial<DraftExercise>; to: Partial<DraftExercise> };
}

export interface StoredDraft extends Draft {
  id: string;
  /** When the draft last changed, or 0 if the stored time is damaged. */
  updated: number;
  exercises: StoredExercise[];
  removed?: Removal<StoredExercise>[];
  /** When the draft was deleted. It stays in storage until it is deleted for good. */
  deleted?: number;
}

export type DraftContents = Pick<StoredDraft, keyof Draft | "removed">;

/** A draft in the form that Python takes. */
export function plainDraft({ title, mode, shuffle, exercises }: DraftContents): Draft {
  return { title, mode, shuffle, exercises: exercises.map(withoutUndoData) };
}

/** An exercise in the form that Python takes. */
export function withoutUndoData(stored: StoredExercise): DraftExercise {
  const exercise = { ...stored };
  delete exercise.removed_options;
  delete exercise.removed_homes;
  delete exercise.switched;
  return exercise;
}

/** An exercise with no kind is kept, so that Python can report it. */
function readExercise(stored: unknown): StoredExercise {
  const exercise = (stored instanceof Object ? stored : {}) as StoredExercise;
  for (const name of ["removed_options", "removed_homes"] as const) {
    if (name in exercise) exercise[name] = readRemovals<never>(exercise[name]);
  }
  return typeof exercise.kind === "string" ? exercise : { ...exercise, kind: "" };
}

/** In version 2, "." in a number was always the decimal sign, whatever the page's language. */
function fromVersion2(exercise: DraftExercise): DraftExercise {
  const hasPoint = [exercise.value, exercise.tolerance].join().includes(".");
  return hasPoint ? { ...exercise, marks: { value: ".,", tolerance: ".," } } : exercise;
}

/** Every draft is stored at each keystroke, whether or not it is a valid quiz. */
export class Drafts extends GuardedStorage {
  /** Drafts that the browser refused to store. They last until the page closes. */
  readonly unsaved = new Map<string, StoredDraft>();
  /** By draft id, the error for each question that was left out as its file or link opened. */
  readonly unopened = new Map<string, string[]>();

  /** The drafts that aren't deleted, newest first. */
  all(): StoredDraft[] {
    return this.allWithDeleted()
      .filter(({ deleted }) => !deleted)
      .sort((a, b) => b.updated - a.updated);
  }

  /** The deleted drafts, most recently deleted first. */
  deleted(): StoredDraft[] {
    return this.allWithDeleted()
      .filter(({ deleted }) => deleted)
      .sort((a, b) => (b.deleted ?? 0) - (a.deleted ?? 0));
  }

  /** By id, the raw text of each draft that is damaged or from a newer version. */
  unreadable(): Map<string, string> {
    const ids = this.idsUnder(PREFIX).filter((id) => !this.find(id));
    const textOf = (id: string) => this.attempt((area) => area.getItem(PREFIX + id)) ?? "";
    return new Map(ids.map((id) => [id, textOf(id)]));
  }

  read(id: string): StoredDraft | null {
    const draft = this.find(id);
    return draft?.deleted ? null : draft;
  }

  write({ title, mode, shuffle, exercises, removed }: DraftContents, id = freshId()): StoredDraft {
    return this.store({ id, title, mode, shuffle, exercises, removed, updated: Date.now() });
  }

  /** `updated` doesn't change, so a restored quiz returns to its place in the list. */
  setDeleted(id: string, isDeleted: boolean): void {
    const draft = this.find(id);
    if (draft) this.store({ ...draft, deleted: isDeleted ? Date.now() : undefined });
  }

  deleteForGood(id: string): void {
    this.unsaved.delete(id);
    this.delete(PREFIX + id);
  }

  private store(draft: StoredDraft): StoredDraft {
    const { id } = draft;
    if (this.put(PREFIX + id, { version: VERSION, ...draft })) this.unsaved.delete(id);
    else this.unsaved.set(id, draft);
    return draft;
  }

  private allWithDeleted(): StoredDraft[] {
    const ids = new Set([...this.idsUnder(PREFIX), ...this.unsaved.keys()]);
    return [...ids].flatMap((id) => this.find(id) ?? []);
  }

  private find(id: string): StoredDraft | null {
    return this.unsaved.get(id) ?? this.stored(id);
  }

  /** Reads field by field, so that damage to one spares the rest. Python checks exercises. */
  private stored(id: string): StoredDraft | null {
    const found = this.get(PREFIX + id) as Record<string, unknown> | null;
    const { version, title, mode, shuffle, exercises, updated, removed, deleted } = found ?? {};
    if ((version !== 2 && version !== VERSION) || !Array.isArray(exercises)) return null;
    const read = exercises.map(readExercise);
    return {
      id,
      title: typeof title === "string" ? title : "",
      ...(mode === "test" && { mode }),
      ...(shuffle === true && { shuffle }),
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

/** An item that was removed from a list, and its index there. It is stored with the draft. */
interface Removal<Item> {
  place: number;
  item: Item;
}

/** A list, and its removals, oldest first. */
export type Undoable<Item> = [items: Item[], removed: Removal<Item>[]];

export function withRemoved<Item>([items, removed]: Undoable<Item>, place: number): Undoable<Item> {
  return [items.toSpliced(place, 1), [...removed, { place, item: items[place] as Item }]];
}

/** Puts the latest removal back at its old index. */
export function withRestored<Item>([items, removed]: Undoable<Item>): Undoable<Item> {
  const last = removed.at(-1);
  return [last ? items.toSpliced(last.place, 0, last.item) : items, removed.slice(0, -1)];
}

/** The undamaged removals in a stored list. */
function readRemovals<Item>(stored: unknown): Removal<Item>[] {
  const all = (Array.isArray(stored) ? stored : []) as (Partial<Removal<Item>> | null)[];
  return all.filter(
    (one): one is Removal<Item> => Number.isInteger(one?.place) && one?.item instanceof Object,
  );
}
