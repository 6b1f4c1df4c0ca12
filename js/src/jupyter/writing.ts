/** What a person wrote in a notebook or a text file, apart from what running it added. */

import type { DocumentModel, Notebook, SharedCell, WrittenCell } from "./api";

/** A text file counts as one cell. */
export interface Writing {
  cells: WrittenCell[];
  /** A lesson's record of how it was shipped, for copies.ts. */
  lesson?: unknown;
}

const RECORD = "yahtzee_widget";

const asFile = (source: string): Writing => ({ cells: [{ cell_type: "file", source }] });

const keyOf = ({ cell_type, source, metadata }: WrittenCell) =>
  JSON.stringify([cell_type, source, metadata?.tags ?? []]);

/** Equal for two writings unless one was edited. Running the last cell adds an empty one. */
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

/** Changes as few cells as it can, so that the others keep their outputs and their live tables. */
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
    // Unless it has only moved, because cells were added or removed above it.
    const hasMoved = now.includes(was[head] ?? "", head) || was.includes(now[head] ?? "", head);
    if (!isRetyped || hasMoved || theirs.attachments) break;
    sharedModel.cells[head]?.setSource(theirs.source);
  }
  while (head + tail < most && was.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const added = cells.slice(head, cells.length - tail);
  // In this order, since a notebook that is left with no cell adds one.
  sharedModel.insertCells(head, added);
  sharedModel.deleteCellRange(head + added.length, was.length - tail + added.length);
  if (lesson) sharedModel.setMetadata(RECORD, lesson);
}
