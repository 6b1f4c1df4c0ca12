/** What a teacher has removed from a list, kept with the draft so that it can be brought back. */

export interface Removal<Item> {
  place: number;
  item: Item;
}

/** A list, and its removals, oldest first. */
export type Undoable<Item> = [items: Item[], removed: Removal<Item>[]];

export function withRemoved<Item>([items, removed]: Undoable<Item>, place: number): Undoable<Item> {
  return [items.toSpliced(place, 1), [...removed, { place, item: items[place] as Item }]];
}

/** The latest removal comes back, to its old place. */
export function withBroughtBack<Item>([items, removed]: Undoable<Item>): Undoable<Item> {
  const last = removed.at(-1);
  return [last ? items.toSpliced(last.place, 0, last.item) : items, removed.slice(0, -1)];
}

/** Those of a stored list that are whole. */
export function readRemovals<Item>(stored: unknown): Removal<Item>[] {
  const all = (Array.isArray(stored) ? stored : []) as (Partial<Removal<Item>> | null)[];
  return all.filter(
    (one): one is Removal<Item> => Number.isInteger(one?.place) && one?.item instanceof Object,
  );
}
