/** In `yahtzee-widget lab`, a lesson's work is a file, so that it is there in any browser. */

import type { Backing } from "../storage/backing";
import { localClock, localDay } from "../components/localTime";
import type { Translator } from "../components/translator";
import type { Contents } from "./api";

/** Beside the lessons. lab.py makes it. */
const FOLDER = "saved-work";
const HEAD = { format: "yahtzee-widget-work", version: 3 };

type Entries = Record<string, string>;

const isMissing = (error: unknown) => (error as { response?: Response }).response?.status === 404;

export class WorkFile {
  readonly path: string;
  /** Why the last `sync` failed, or "". */
  failure = "";
  /** What `LessonWork` reads and writes at once. `sync` brings it and the file together. */
  readonly backing: Backing;

  private readonly entries: Entries;
  /** The keys that have been set or removed since the file was last written. */
  private readonly changed = new Set<string>();
  private latest: Promise<string> = Promise.resolve("");
  private isQueued = false;

  constructor(
    private readonly contents: Contents,
    lesson: string,
    private readonly words: Translator,
  ) {
    this.path = `${FOLDER}/${lesson.replace(/\.ipynb$/, "")}.json`;
    const methods: Backing = {
      getItem: (key) => this.entries[key] ?? null,
      setItem: (key, value) => {
        this.changed.add(key);
        this.entries[key] = value;
      },
      removeItem: (key) => {
        this.changed.add(key);
        Reflect.deleteProperty(this.entries, key);
      },
    };
    // As in `localStorage`, the entries are its only own properties.
    this.entries = this.backing = Object.create(methods) as Backing & Entries;
  }

  /** One at a time. Resolves to `failure`. What couldn't be written is tried again next time. */
  sync(): Promise<string> {
    if (this.isQueued) return this.latest;
    this.isQueued = true;
    return (this.latest = this.latest.then(async () => {
      this.isQueued = false;
      try {
        await this.merge();
        return (this.failure = "");
      } catch (error) {
        return (this.failure = (error as Error).message);
      }
    }));
  }

  /** Renames the file, so that the lesson starts with none. Resolves to its new path, or to "". */
  async setAside(): Promise<string> {
    await this.sync();
    const when = `${localDay()} ${localClock().join(".")}`;
    const path = (await this.exists()) ? this.path.replace(/\.json$/, ` ${when}.json`) : "";
    if (path) await this.contents.rename(this.path, path);
    this.changed.clear();
    await this.sync();
    return path;
  }

  /** It reads first, since another tab may have written the work of other cells. */
  private async merge(): Promise<void> {
    const found = await this.read();
    for (const key of Object.keys({ ...this.entries, ...found })) {
      if (this.changed.has(key)) continue;
      if (found[key] === undefined) Reflect.deleteProperty(this.entries, key);
      else this.entries[key] = found[key];
    }
    const written = [...this.changed];
    if (!written.length) return;
    this.changed.clear();
    const content = JSON.stringify({ ...HEAD, entries: this.entries }, null, 1);
    try {
      await this.contents.save(this.path, { type: "file", format: "text", content });
    } catch (error) {
      for (const key of written) this.changed.add(key);
      throw error;
    }
  }

  /** By a listing, since the browser logs an error for each request for a missing file. */
  private async exists(): Promise<boolean> {
    try {
      const { content } = await this.contents.get(FOLDER, { content: true });
      return (content as unknown as { path: string }[]).some(({ path }) => path === this.path);
    } catch (error) {
      if (!isMissing(error)) throw error;
      await this.contents.save(FOLDER, { type: "directory" });
      return false;
    }
  }

  /** Throws for a file that isn't ours to replace. */
  private async read(): Promise<Entries> {
    if (!(await this.exists())) return {};
    const { content } = await this.contents.get(this.path, { content: true, format: "text" });
    const entries = entriesIn(content as string);
    if (entries) return entries;
    const { t } = this.words;
    throw new Error(t("It is damaged, or from a newer version. Rename it, and play on."));
  }
}

function entriesIn(text: string): Entries | null {
  try {
    const { format, version, entries } = JSON.parse(text.trim()) as Record<string, unknown>;
    const isText = Object.values(entries as object).every((entry) => typeof entry === "string");
    return format === HEAD.format && version === HEAD.version && isText
      ? (entries as Entries)
      : null;
  } catch {
    return null;
  }
}
