/**
 * What a person wrote in a notebook or a text file, without what running it added, and the drafts
 * that hold those edits until they are saved.
 */

import { GuardedStorage, type StorageArea } from "../storage/webStorage";
import type { DocumentModel, Notebook, SharedCell, WrittenCell } from "./api";

/** A text file counts as one cell. */
export interface Writing {
  cells: WrittenCell[];
  /** The metadata that records a lesson's shipped text, for copies.ts. */
  lesson?: unknown;
}

const RECORD = "yahtzee_widget";

const asFile = (source: string): Writing => ({ cells: [{ cell_type: "file", source }] });

const keyOf = ({ cell_type, source, metadata }: WrittenCell) =>
  JSON.stringify([cell_type, source, metadata?.tags ?? []]);

/** A string to compare writings by. It skips empty cells, since running the last cell adds one. */
export const textOf = ({ cells }: Writing): string =>
  cells
    .filter(({ cell_type, source }) => source || cell_type !== "code")
    .map(keyOf)
    .join();

const written = (cell: SharedCell): WrittenCell => ({
  cell_type: cell.cell_type,
  source: cell.getSource(),
  metadata: cell.getMetadata(),
  attachments: cell.attachments,
});

export function writingIn({ sharedModel }: DocumentModel): Writing {
  if (!("cells" in sharedModel)) return asFile(sharedModel.getSource());
  return { cells: sharedModel.cells.map(written), lesson: sharedModel.getMetadata(RECORD) };
}

export function writingOfFile(content: Notebook | string): Writing {
  if (typeof content === "string") return asFile(content.replace(/\r\n?/g, "\n"));
  const cells = content.cells.map(({ cell_type, source, metadata, attachments }) => {
    return { cell_type, source: [source].flat().join(""), metadata, attachments };
  });
  return { cells, lesson: content.metadata[RECORD] };
}

/** The content of a file that has this writing, and is otherwise like the open document. */
export function fileWith({ cells, lesson }: Writing, model: DocumentModel): Notebook | string {
  if (!("cells" in model.sharedModel)) return cells[0]?.source ?? "";
  const notebook = model.toJSON();
  return {
    ...notebook,
    nbformat_minor: 4, // Its cells have no ids.
    metadata: { ...notebook.metadata, [RECORD]: lesson as Notebook["metadata"][typeof RECORD] },
    cells: cells.map(({ attachments, ...cell }) =>
      cell.cell_type === "code"
        ? { ...cell, outputs: [], execution_count: null }
        : { ...cell, attachments },
    ),
  };
}

/** Puts a writing into a document, changing few cells so that the rest keep their live outputs. */
export function rewrite({ sharedModel }: DocumentModel, { cells, lesson }: Writing): void {
  if (!("cells" in sharedModel)) {
    sharedModel.setSource(cells[0]?.source ?? "");
    return;
  }
  const old = sharedModel.cells.map(written);
  const [was, now] = [old.map(keyOf), cells.map(keyOf)];
  const most = Math.min(was.length, now.length);
  let [head, tail] = [0, 0];
  for (; head < most; head++) {
    const [mine, theirs] = [old[head], cells[head]] as [WrittenCell, WrittenCell];
    if (was[head] === now[head]) continue;
    const isRetyped = keyOf({ ...mine, source: theirs.source }) === now[head];
    // A cell that only moved, because cells were added or removed above it, wasn't retyped.
    const hasMoved = now.includes(was[head] ?? "", head) || was.includes(now[head] ?? "", head);
    if (!isRetyped || hasMoved || theirs.attachments) break;
    sharedModel.cells[head]?.setSource(theirs.source);
  }
  while (head + tail < most && was.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const added = cells.slice(head, cells.length - tail);
  // Insert before deleting, since a notebook that is left with no cell adds one.
  sharedModel.insertCells(head, added);
  sharedModel.deleteCellRange(head + added.length, was.length - tail + added.length);
  if (lesson) sharedModel.setMetadata(RECORD, lesson);
}

export interface Draft extends Writing {
  version: 3;
  /** The texts that the file may have had when this draft was made. It may replace only those. */
  follows: string[];
}

/** Unsaved edits in localStorage, a key for each tab. A closing page can't wait for a real save. */
export class Drafts extends GuardedStorage {
  private readonly prefix: string;

  /** `place` distinguishes this Jupyter's files from those of any other at the same origin. */
  constructor(place: string, path: string, area?: () => StorageArea) {
    super(area);
    this.prefix = `yahtzee-widget:unsaved:${encodeURIComponent(place + path)}:`;
  }

  /** Every draft, with its id. A draft that can't be read is left in storage. */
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
    // If storage is full, remove the older draft, which would undo the edits made since.
    if (!this.put(this.prefix + id, draft)) this.remove(id);
  }

  remove(id: string): void {
    this.delete(this.prefix + id);
  }
}
