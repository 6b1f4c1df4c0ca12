import type { Summary } from "../runtime/generated";
import { localDay } from "../components/localTime";
import type { Address } from "../pages/address";
import { finder, freshId, isGame, VERSION, type Entry } from "./entry";
import type { EntryStorage, Outcome } from "./storage";

/** What a page carries on with, and the game to fall back on if its link gives none. */
export interface Found {
  resumed: Entry | null;
  latest: Entry | null;
}

/** One piece of work on this tab's table. */
interface Opening {
  writer: string;
  link: string;
  /** As this tab last read or made it. */
  entry: Entry | null;
  /** The `updated` of a version that was stored. Without one, it is new or came from outside. */
  seen?: number;
}

export type Stored = Outcome & { isArrival: boolean };

/** Knows which stored entry belongs to the work on the table, and keeps it up to date. */
export class Autosave {
  private readonly bySerial = new Map<number, Opening>();
  private opening: Opening = { writer: freshId(), link: "", entry: null };

  constructor(
    readonly storage: EntryStorage,
    readonly address: Address,
  ) {}

  /** The work as it last was, even if it couldn't be stored. */
  get current(): Entry | null {
    return this.opening.entry;
  }

  /** If the database can't be reached, it finds only what the journal has. */
  async find(today = localDay()): Promise<Found> {
    const { link, isEmbedded } = this.address;
    const isDaily = /(^|&)game=daily\b/i.test(link) && !/(^|&)date=/i.test(link);
    const [reloaded, latest, linked] = await Promise.all([
      this.storage.read(this.address.remembered() ?? "").catch(() => null),
      this.storage.newest(finder("latest", isEmbedded)),
      this.storage.newest(
        isDaily ? finder("day", isEmbedded, today) : finder("link", isEmbedded, link),
      ),
    ]);
    // Following a link to the page that one is on counts as a reload.
    const day = reloaded && isGame(reloaded) && reloaded.summary.day;
    const isStale = isDaily && day && day !== today;
    return { resumed: (isStale ? null : reloaded) ?? (link ? linked : latest), latest };
  }

  /** The work on the table is this entry's, or else new, from the link or not. */
  opened(serial: number, entry: Entry | null, isFromLink: boolean): void {
    const link = entry?.link ?? (isFromLink ? this.address.link : "");
    this.opening = { writer: freshId(), link, entry, seen: entry?.updated };
    this.bySerial.set(serial, this.opening);
    if (entry) this.remember(entry);
  }

  /** The table now shows nothing that is stored, so a reload shouldn't look for it. */
  forget(): void {
    this.address.remember("", false);
  }

  /** A link has brought a game. It is stored only if the history has an earlier version. */
  compare(save: string, summary: Summary): Promise<Stored> {
    return this.conclude(this.storage.update(this.entryOf(save, summary)));
  }

  /** `keepsLink` if another game takes the place of the link's own, as after asking for names. */
  store(serial: number, save: string, summary: Summary, go?: string, keepsLink = false) {
    const left = this.current;
    const known = this.bySerial.get(serial);
    if (known) this.opening = known;
    else this.opened(serial, null, keepsLink);
    const entry = (this.opening.entry = this.entryOf(save, summary, go));
    this.remember(entry);
    const stored = this.conclude(this.storage.write(entry));
    if (left && left.id !== entry.id && isGame(left) && !left.summary.moves) {
      void this.dropIfUnbegun(left.id);
    }
    return stored;
  }

  /** Whatever is on the table goes on under another id. */
  branch(): void {
    Object.assign(this.opening, { writer: freshId(), link: "", entry: null, seen: undefined });
  }

  private entryOf(save: string, summary: Summary, go?: string): Entry {
    const { writer, link, entry: known, seen } = this.opening;
    const now = Math.max(Date.now(), (known?.updated ?? 0) + 1);
    return {
      version: VERSION,
      // Only a game can take another id when it branches.
      id: "moves" in summary ? summary.id : (known?.id ?? freshId()),
      started: known?.started ?? now,
      updated: now,
      link,
      embedded: known?.embedded ?? this.address.isEmbedded,
      save,
      summary,
      go: go ?? known?.go,
      writer,
      seen,
    };
  }

  private async conclude(writing: Promise<Outcome>): Promise<Stored> {
    const { opening } = this;
    const { writer, entry } = opening;
    const isArrival = !opening.seen;
    const outcome = await writing;
    if (opening.writer !== writer) return { is: "absent", isArrival }; // It has branched since.
    if (outcome.is === "same") opening.seen = outcome.stored.updated;
    if (outcome.is === "written") opening.seen ??= entry?.updated;
    return { ...outcome, isArrival };
  }

  private async dropIfUnbegun(id: string): Promise<void> {
    const entry = await this.storage.read(id).catch(() => null);
    if (entry && isGame(entry) && !entry.summary.moves) await this.storage.remove([id], false);
  }

  private remember({ id, link }: Entry): void {
    this.address.remember(id, link === this.address.link);
  }
}
