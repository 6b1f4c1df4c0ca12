/**
 * Keeps a lesson's edited notebook with the rest of one pupil's work.
 *
 * A lesson runs as it opens, so on a shared device the next pupil would otherwise be marked on the
 * last one's code. The pupil's work holds an id, and a key beside it says which id the notebook
 * belongs to. Anyone else's notebook waits in a hidden file that is named after its id.
 */

import type { LessonWork } from "../../storage/lessonWork";
import { freshId } from "../../storage/webStorage";
import type { Contents, Notebook } from "../api";
import { isEdited, withFileLock } from "../copies";
import { Drafts } from "../edits";

export class PupilsCopy {
  private readonly ownerKey: string;
  private readonly pupilKey: string;
  /** The id of the pupil whose notebook this tab shows, or "" until they have edited it. */
  private shown = "";

  /** `place` is as for `Drafts`. */
  constructor(
    private readonly contents: Contents,
    private readonly place: string,
    private readonly path: string,
    private readonly work: LessonWork,
  ) {
    this.ownerKey = `yahtzee-widget:owner:${encodeURIComponent(place + path)}`;
    this.pupilKey = work.keyOf("notebook");
  }

  /** Whether another tab has since switched to another pupil. */
  get isOutdated(): boolean {
    return !!this.shown && this.idAt(this.pupilKey) !== this.shown;
  }

  /** Puts the current pupil's notebook in place. Call it before the notebook opens. */
  bringOut(): Promise<void> {
    return withFileLock(this.path, async () => {
      const [owner, pupil] = [this.idAt(this.ownerKey), this.idAt(this.pupilKey)];
      this.shown = pupil;
      if (owner === pupil) return;
      if (owner) await this.move(this.path, this.hiddenPath(owner));
      this.work.delete(this.ownerKey);
      if (!pupil) return;
      await this.move(this.hiddenPath(pupil), this.path);
      this.work.putWork(this.ownerKey, { id: pupil });
    });
  }

  /** Call this whenever the open notebook has edits. */
  claim(): void {
    if (this.shown) return;
    const id = this.idAt(this.pupilKey) || freshId();
    if (!this.work.putWork(this.pupilKey, { id })) return;
    this.work.putWork(this.ownerKey, { id });
    this.shown = id;
  }

  private idAt(key: string): string {
    const { id } = (this.work.get(key) ?? {}) as { id?: unknown };
    return typeof id === "string" && /^\w+$/.test(id) ? id : "";
  }

  private hiddenPath(id: string): string {
    return this.path.replace(/[^/]*$/, (name) => `.${id}-${name}`);
  }

  private async move(from: string, to: string): Promise<void> {
    const { contents } = this;
    // A pupil who edited only a translation of the lesson has no hidden copy of this one.
    const file = await contents.get(from, { content: true }).catch((error: unknown) => {
      if (from === this.path) throw error;
    });
    if (file && isEdited(file.content as Notebook)) {
      await contents.save(to, { type: "notebook", format: "json", content: file.content });
    }
    if (file) await contents.delete(from);
    const [source, target] = [new Drafts(this.place, from), new Drafts(this.place, to)];
    for (const [id, draft] of source.all()) {
      target.write(id, draft, draft.follows);
      source.remove(id);
    }
  }
}
