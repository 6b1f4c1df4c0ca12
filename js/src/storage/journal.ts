import { GuardedStorage } from "./backing";
import { readEntry, type Entry } from "./entry";

const PREFIX = "yahtzee-widget:game:";
const SNAPSHOT = "yahtzee-widget:snapshot";

const stamp = (edition: string, entry: Entry) => `${edition} ${entry.id} ${entry.updated}`;

/**
 * Entries on their way into the database. `localStorage` takes them at once, so a move outlives a
 * tab that closes right after it. Version 1 kept every entry here.
 */
export class Journal extends GuardedStorage {
  /** Reading changes nothing: an entry that is damaged or too new is left as it is. */
  all(): { entries: Entry[]; unreadable: Map<string, string> } {
    const found = { entries: [] as Entry[], unreadable: new Map<string, string>() };
    for (const id of this.idsUnder(PREFIX)) {
      const text = this.attempt((backing) => backing.getItem(PREFIX + id)) ?? "";
      const entry = readEntry(text);
      if (entry?.id === id) found.entries.push(entry);
      else found.unreadable.set(id, text);
    }
    return found;
  }

  /** Whether it could be stored. */
  write(entry: Entry): boolean {
    const put = () => this.put(PREFIX + entry.id, entry);
    if (put()) return true;
    // A game matters more than its snapshot.
    this.delete(SNAPSHOT);
    return put();
  }

  /** With `updated`, only if no later version has taken its place. */
  remove(id: string, updated?: number): void {
    this.attempt((backing) => {
      const isLater = updated && (readEntry(backing.getItem(PREFIX + id))?.updated ?? 0) > updated;
      if (!isLater) backing.removeItem(PREFIX + id);
    });
  }

  /** How the latest game looked in one `edition` of the site, to draw while Python starts. */
  writeSnapshot(edition: string, entry: Entry, traits: object): void {
    this.put(SNAPSHOT, [stamp(edition, entry), traits]);
  }

  readSnapshot(edition: string, entry: Entry): object | null {
    const kept = this.get(SNAPSHOT) as [stamp: string, traits: object] | null;
    return kept?.[0] === stamp(edition, entry) ? kept[1] : null;
  }
}
