/**
 * Fault: a document's `save` opens a dialog at each failure, and another whenever the file is newer
 * than this tab's, if only by its outputs. That dialog's two answers each lose one side's edits.
 * This puts a guard around `save`, silences the private `_handleError` meanwhile, and lets the guard
 * accept a newer file through the private `_updateContentsModel`.
 *
 * Seen in: JupyterLab 4.7, and JupyterLite 0.8.8.
 * Can go: when a document can be given its own handling of conflicts and of failed saves.
 */

import type { DocumentContext, StoredFile } from "../jupyter/api";

interface Internals {
  _handleError(...values: unknown[]): Promise<void>;
  _updateContentsModel(file: StoredFile): void;
}

/** Every save then goes through `guard`, which has to report any failure itself. */
export function guardSaves(
  context: DocumentContext,
  guard: (save: () => Promise<void>) => Promise<void>,
): void {
  const internals = context as unknown as Internals;
  const save = context.save.bind(context);
  const showError = internals._handleError.bind(context);
  context.save = () =>
    guard(async () => {
      internals._handleError = () => Promise.resolve();
      try {
        await save();
      } finally {
        internals._handleError = showError;
      }
    });
}

/** The next save may replace this version of the file without asking. */
export function acceptFile(context: DocumentContext, file: StoredFile): void {
  (context as unknown as Internals)._updateContentsModel(file);
}
