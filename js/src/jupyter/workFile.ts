/** In `yahtzee-widget lab`, keeps a lesson's work in a file, so that every browser finds it. */

import type { StorageArea } from "../storage/webStorage";
import { timeForFileName } from "./copies";
import type { Translator } from "../components/translator";
import type { Contents } from "./api";

/** The folder is beside the lessons. lab.py creates it. */
const FOLDER = "saved-work";
const HEADER = { format: "yahtzee-widget-work", version: 3 };

type Entries = Record<string, string>;

const isMissing = (error: unknown) => (error as { response?: Response }).response?.status === 404;

export class WorkFile {
  readonly path: string;
  /** Why the last `sync` failed, or "". */
  failure = "";
  /** The entries in memory, for `LessonWork`. `sync` merges them with the file. */
  readonly area: StorageArea;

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
    const methods: StorageArea = {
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
    // As in `localStorage`, the entries are the area's only own properties.
    this.entries = this.area = Object.create(methods) as StorageArea & Entries;
  }

  /** Resolves to `failure`. Calls are queued, and each retries what the last couldn't write. */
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

  /** Renames the file, so that the lesson starts empty. Resolves to the new path, or "". */
  async archive(): Promise<string> {
    await this.sync();
    const when = timeForFileName();
    const path = (await this.exists()) ? this.path.replace(/\.json$/, ` ${when}.json`) : "";
    if (path) await this.contents.rename(this.path, path);
    this.changed.clear();
    await this.sync();
    return path;
  }

  /** Reads before writing, since another tab may have stored the work of other cells. */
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
    const content = JSON.stringify({ ...HEADER, entries: this.entries }, null, 1);
    try {
      await this.contents.save(this.path, { type: "file", format: "text", content });
    } catch (error) {
      for (const key of written) this.changed.add(key);
      throw error;
    }
  }

  /** Lists the folder, since the browser logs an error for each request for a missing file. */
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

  /** Throws if the file can't be read, so that it is never overwritten. */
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
    return format === HEADER.format && version === HEADER.version && isText
      ? (entries as Entries)
      : null;
  } catch {
    return null;
  }
}
