/** Finds the entry of the history that the play page should resume, and keeps it up to date. */

import { localDay } from "../components/localTime";
import type { Translator } from "../components/translator";
import type { Address } from "../components/address";
import type { Summary } from "../runtime/generated";
import { unfinishedDaily } from "./daily";
import { ENTRY_VERSION, isGame, resumeKey, type Entry } from "./entry";
import type { HistoryStore, Outcome } from "./historyStore";
import { freshId } from "./webStorage";

/** The work to resume, and the latest game, to fall back on if the page's link is broken. */
export interface Found {
  resumed: Entry | null;
  latest: Entry | null;
}

/** A piece of work that this tab has opened. */
interface Opening {
  writer: string;
  link: string;
  /** The entry as this tab last read or wrote it. */
  entry: Entry | null;
  /** The `updated` of a version known to be stored. Work that is new or from a file has none. */
  seen?: number;
}

/** `isFirstWrite`: the work is new, or came from a file or a link, and not from the history. */
export type Stored = Outcome & { isFirstWrite: boolean };

export class Autosave {
  /** Python numbers each piece of work that the table holds, and may return to an earlier one. */
  private readonly bySerial = new Map<number, Opening>();
  private opening: Opening = { writer: freshId(), link: "", entry: null };

  constructor(
    readonly storage: HistoryStore,
    readonly address: Address,
  ) {}

  /** The table's latest entry, even if storing it failed. */
  get current(): Entry | null {
    return this.opening.entry;
  }

  /** Looks for work to resume. During an outage, only the journal is searched. */
  async find(today = localDay(), player = ""): Promise<Found> {
    const { link, isEmbedded } = this.address;
    const isDaily = /(^|&)game=daily\b/i.test(link) && !/(^|&)date=/i.test(link);
    const [reloaded, latest, linked] = await Promise.all([
      this.storage.read(this.address.remembered() ?? "").catch(() => null),
      this.storage.newest(resumeKey("latest", isEmbedded)),
      isDaily
        ? unfinishedDaily(this.storage, today, player, isEmbedded)
        : this.storage.newest(resumeKey("link", isEmbedded, link)),
    ]);
    // Following a link to the current page looks like a reload, but should give today's daily.
    const day = reloaded && isGame(reloaded) && reloaded.summary.day;
    const isStale = isDaily && day && day !== today;
    return { resumed: (isStale ? null : reloaded) ?? (link ? linked : latest), latest };
  }

  /** Notes that the table has opened `entry`, or with null that it has new work. */
  opened(serial: number, entry: Entry | null, isFromLink: boolean): void {
    // A lobby's link means a new game each time, so the game doesn't keep it.
    const keepsLink = isFromLink && !/(^|&)new=/i.test(this.address.link);
    const link = entry?.link ?? (keepsLink ? this.address.link : "");
    this.opening = { writer: freshId(), link, entry, seen: entry?.updated };
    this.bySerial.set(serial, this.opening);
    if (entry) this.remember(entry);
  }

  /** Stops a reload from resuming the work that the table had. */
  forget(): void {
    this.address.remember("", false);
  }

  /** For a game that came in a link: stores it only if the history has an earlier version. */
  updateIfKnown(save: string, summary: Summary): Promise<Stored> {
    return this.conclude(this.storage.update(this.entryOf(save, summary)));
  }

  /** `keepsLink`: a new game stands in for the link's own, as after the players give names. */
  store(serial: number, save: string, summary: Summary, attempt?: string, keepsLink = false) {
    const previous = this.current;
    const known = this.bySerial.get(serial);
    if (known) this.opening = known;
    else this.opened(serial, null, keepsLink);
    const entry = (this.opening.entry = this.entryOf(save, summary, attempt));
    this.remember(entry);
    const stored = this.conclude(this.storage.write(entry));
    if (previous && previous.id !== entry.id && isUnbegun(previous)) {
      void this.dropIfUnbegun(previous.id);
    }
    return stored;
  }

  /** From now on, the table's work is stored as a new entry. */
  branch(): void {
    Object.assign(this.opening, { writer: freshId(), link: "", entry: null, seen: undefined });
  }

  private entryOf(save: string, summary: Summary, attempt?: string): Entry {
    const { writer, link, entry: known, seen } = this.opening;
    const now = Math.max(Date.now(), (known?.updated ?? 0) + 1);
    return {
      version: ENTRY_VERSION,
      // Python gives a game its id. Other work gets one here.
      id: "moves" in summary ? summary.id : (known?.id ?? freshId()),
      started: known?.started ?? now,
      updated: now,
      link,
      embedded: known?.embedded ?? this.address.isEmbedded,
      save,
      summary,
      go: attempt ?? known?.go,
      writer,
      seen,
    };
  }

  /** Waits for a write, and notes which stored version this tab has now seen. */
  private async conclude(writing: Promise<Outcome>): Promise<Stored> {
    const { opening } = this;
    const { writer, entry } = opening;
    const isFirstWrite = !opening.seen;
    const outcome = await writing;
    if (opening.writer !== writer) return { is: "skipped", isFirstWrite }; // The work has branched.
    if (outcome.is === "same") opening.seen = outcome.stored.updated;
    if (outcome.is === "written") opening.seen ??= entry?.updated;
    return { ...outcome, isFirstWrite };
  }

  /** Reads the entry again, since another tab may have made a move in the game. */
  private async dropIfUnbegun(id: string): Promise<void> {
    const entry = await this.storage.read(id).catch(() => null);
    if (entry && isUnbegun(entry)) await this.storage.remove([id], false);
  }

  private remember({ id, link }: Entry): void {
    this.address.remember(id, link === this.address.link);
  }
}

const isUnbegun = (entry: Entry) => isGame(entry) && !entry.summary.moves;

/**
 * `forked`: another tab moved on in the same game, so this one was stored beside it.
 * `copied`: a file or a link brought another version of a stored game.
 */
export type Warning = "blocked" | "full" | "unreachable" | "forked" | "copied" | "deleted";

export function warningText(warning: Warning, { t }: Translator): string {
  switch (warning) {
    case "blocked":
      return t("This browser blocks storage here, so the game won't survive a reload.");
    case "full":
      return t(
        "Storage is full, so this game isn't being saved. Download it, or delete old games.",
      );
    case "unreachable":
      return t("Your saved games can't be reached just now. If this lasts, reload the page.");
    case "forked":
      return t("This game was also played in another tab. Both are under Games.");
    case "copied":
      return t("You have played this game further, under Games. This is a copy of it.");
    case "deleted":
      return t("That game was deleted. This is a new one.");
  }
}
