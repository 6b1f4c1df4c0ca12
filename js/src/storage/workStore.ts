/**
 * The store that every game, quiz and dice lab is written to, and the previews of that work.
 *
 * It is synchronous, so a move survives a tab that closes right after it, and a page can draw
 * stored work in its first frame. A lesson's work stays here (lessonWork.ts). The play page's work
 * moves on into IndexedDB (historyStore.ts), since a history outgrows `localStorage`.
 */

import type { Translator } from "../components/translator";
import { GuardedStorage, type StorageArea } from "./webStorage";

/** Every preview's key starts with this. Stored keys keep their names, hence "snapshot". */
const PREVIEWS = "yahtzee-widget:snapshot";

export type WriteFailure = "blocked" | "full";

/** A widget's traits as they last were, to draw while Python starts. */
type Preview = [stamp: string, traits: object];

/** Each entry has a key of its own, so two tabs that write different entries never collide. */
export abstract class WorkStore<Entry extends { updated: number }> extends GuardedStorage {
  constructor(
    protected readonly prefix: string,
    area?: () => StorageArea,
  ) {
    super(area);
  }

  /** Null if the stored value is damaged, or from a newer version. */
  protected abstract parse(stored: unknown, id: string): Entry | null;

  /** Entries that share a slot share one preview: the last that was written. */
  protected abstract previewSlot(id: string): string;

  keyOf(id: string): string {
    return this.prefix + id;
  }

  /** The id in a storage event's key, or null if the key isn't this store's. */
  idOf(key: string | null): string | null {
    return key?.startsWith(this.prefix) ? key.slice(this.prefix.length) : null;
  }

  read(id: string): Entry | null {
    return this.parse(this.get(this.keyOf(id)), id);
  }

  /** The readable entries, by id. */
  all(): Map<string, Entry> {
    const pairs = this.idsUnder(this.prefix).map((id) => [id, this.read(id)] as const);
    return new Map(pairs.filter((pair): pair is [string, Entry] => pair[1] !== null));
  }

  /** By id, the text of every value that isn't a readable entry. Reading never removes one. */
  unreadable(): Map<string, string> {
    const ids = this.idsUnder(this.prefix).filter((id) => !this.read(id));
    return new Map(ids.map((id) => [id, this.textOf(id) ?? ""]));
  }

  /** Returns why the entry couldn't be stored, or null. */
  putEntry(id: string, entry: Entry): WriteFailure | null {
    if (this.putWork(this.keyOf(id), entry)) return null;
    return this.isBlocked ? "blocked" : "full";
  }

  /** As `put`, but when storage is full it deletes every preview to make room. */
  putWork(key: string, value: object): boolean {
    if (this.put(key, value)) return true;
    for (const slot of this.idsUnder(PREVIEWS)) this.delete(PREVIEWS + slot);
    return this.put(key, value);
  }

  /**
   * The traits that were stored for this very version of the entry, or null.
   * `edition` names the site's version and language, since traits are good for no other.
   */
  readPreview(edition: string, id: string, { updated }: Entry): object | null {
    const preview = this.get(PREVIEWS + this.previewSlot(id)) as Preview | null;
    return preview?.[0] === `${edition} ${id} ${updated}` ? preview[1] : null;
  }

  writePreview(edition: string, id: string, { updated }: Entry, traits: object): void {
    // The page has the words already, and they are long.
    const drawn = { ...traits, _reply: null, _words: undefined };
    const preview: Preview = [`${edition} ${id} ${updated}`, drawn];
    this.put(PREVIEWS + this.previewSlot(id), preview);
  }

  protected deletePreview(id: string): void {
    this.delete(PREVIEWS + this.previewSlot(id));
  }

  protected textOf(id: string): string | null {
    return this.attempt((area) => area.getItem(this.keyOf(id)));
  }
}

export function writeFailureText(failure: WriteFailure, { t }: Translator): string {
  return failure === "blocked"
    ? t("This browser blocks storage here, so your work won't be kept when you leave.")
    : t("Storage is full, so this work won't be kept when you leave. Download it first.");
}

export const unopenedText = (problem: string, { t }: Translator): string =>
  t("Your earlier work here was kept, but can't be opened. {problem}", { problem });
