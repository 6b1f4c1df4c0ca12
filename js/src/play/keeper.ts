import * as library from "./library";
import type { Entry } from "./library";
import type { Summary } from "./messages";

const BLOCKED = "This browser blocks storage here, so the game won't survive a reload.";
const FULL = "Storage is full, so this game isn't being saved. Download it, or delete old games.";
const FORKED = "Another tab moved on in this game, so this one was saved beside it.";

/** Knows which stored entry belongs to the game on the table, and keeps it up to date. */
export class Keeper {
  readonly isEmbedded: boolean;
  /** Whatever the address says besides `embed`. Only Python reads it. */
  readonly link: string;
  /** The entry as this tab last read or wrote it. */
  current: Entry | null = null;
  warning = library.isBlocked() ? BLOCKED : "";

  private readonly bySerial = new Map<number, Entry | null>();
  private serial = -1;
  private origin = "";

  constructor() {
    const parts = `${location.search.slice(1)}&${location.hash.slice(1)}`.split("&");
    const isEmbed = (part: string) => /^embed(=|$)/.test(part);
    this.isEmbedded = parts.some((part) => isEmbed(part) && !/=(0|false|no)$/.test(part));
    this.link = parts.filter((part) => part && !isEmbed(part)).join("&");
  }

  /** What this visit carries on with, and the game to fall back on if its link gives none. */
  find(): { resumed: Entry | null; latest: Entry | null } {
    const entries = library.all().filter(({ embedded }) => embedded === this.isEmbedded);
    const isPending = (entry: Entry) => !entry.summary.finished || !library.isGame(entry);
    const games = entries.filter(library.isGame);
    // A lesson's frame doesn't pick up what was begun in another lesson's.
    const latest =
      games.find((game) => !game.link || (isPending(game) && !this.isEmbedded)) ?? null;
    const linked = entries.find((entry) => entry.link === this.link && isPending(entry)) ?? null;
    const reloaded = library.read((history.state as { game?: string } | null)?.game ?? "");
    return { resumed: reloaded ?? (this.link ? linked : latest), latest };
  }

  /** The game on the table is this entry's, or else a new one, from the link or not. */
  opened(serial: number, entry: Entry | null, isFromLink: boolean): void {
    this.serial = serial;
    this.current = entry;
    this.origin = entry?.link ?? (isFromLink ? this.link : "");
    if (entry) this.remember(entry);
  }

  /** `keepsLink` if another game takes the place of the link's own, as after asking for names. */
  store(serial: number, save: string, summary: Summary, keepsLink: boolean): Entry {
    const left = this.current;
    const isOther = serial !== this.serial;
    if (isOther) {
      this.bySerial.set(this.serial, left);
      this.opened(serial, this.bySerial.get(serial) ?? null, keepsLink);
    }
    const known = this.current;
    const stored = known && library.read(known.id);
    const isForked = stored && stored.updated !== known.updated && stored.save !== save;
    const now = Math.max(Date.now(), (known?.updated ?? 0) + 1);
    const entry = {
      version: library.VERSION,
      id: known && !isForked ? known.id : now.toString(36) + Math.random().toString(36).slice(2, 8),
      started: known?.started ?? now,
      updated: now,
      link: this.origin,
      embedded: known?.embedded ?? this.isEmbedded,
      save,
      summary,
    };
    if (library.write(entry)) {
      this.current = entry;
      this.warning = isForked ? FORKED : "";
      this.remember(entry);
      if (isOther && left) this.dropIfUnbegun(left.id);
    } else {
      this.warning = library.isBlocked() ? BLOCKED : FULL;
    }
    return entry;
  }

  private dropIfUnbegun(id: string): void {
    const entry = library.read(id);
    if (entry && library.isGame(entry) && !entry.summary.moves) library.remove(id);
  }

  /** So that a reload finds this tab's game, whatever other tabs have done. */
  private remember({ id, link }: Entry): void {
    const bare = location.pathname + (this.isEmbedded ? "?embed=1" : "");
    const state = history.state as { game?: string } | null;
    if (state?.game !== id)
      history.replaceState({ game: id }, "", link === this.link ? null : bare);
  }
}
