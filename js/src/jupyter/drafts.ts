/** Edits on their way to a file. A page that closes can't wait for a save, but this takes no time. */

import { GuardedStorage, type Backing } from "../storage/backing";
import type { Writing } from "./writing";

export interface Draft extends Writing {
  version: 3;
  /** The texts that the file may have had when this was written. It replaces only those. */
  follows: string[];
}

/** Each tab has a key of its own. */
export class Drafts extends GuardedStorage {
  private readonly prefix: string;

  /** `place` tells this Jupyter's files from those of any other at the same origin. */
  constructor(place: string, path: string, backing?: () => Backing) {
    super(backing);
    this.prefix = `yahtzee-widget:unsaved:${encodeURIComponent(place + path)}:`;
  }

  /** With each one's id. Any that can't be read is left where it is. */
  all(): [string, Draft][] {
    return this.idsUnder(this.prefix).flatMap((id): [string, Draft][] => {
      const draft = this.get(this.prefix + id) as Partial<Draft> | null;
      const isSound =
        draft?.version === 3 &&
        Array.isArray(draft.follows) &&
        Array.isArray(draft.cells) &&
        draft.cells.every((cell: { source?: unknown } | null) => typeof cell?.source === "string");
      return isSound ? [[id, draft as Draft]] : [];
    });
  }

  write(id: string, writing: Writing, follows: string[]): void {
    const draft: Draft = { version: 3, ...writing, follows };
    // An older draft would undo the edits since.
    if (!this.put(this.prefix + id, draft)) this.remove(id);
  }

  remove(id: string): void {
    this.delete(this.prefix + id);
  }
}
