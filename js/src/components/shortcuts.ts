const SUPPRESS = "data-lm-suppress-shortcuts";

/** Save, and run-this-cell, which a reader expects to work wherever the focus is. */
export function isNotebookShortcut(event: KeyboardEvent): boolean {
  const command = event.ctrlKey || event.metaKey;
  return event.key === "Enter" ? command || event.shiftKey : command && event.key === "s";
}

/** Keeps JupyterLab from acting on keys pressed in the table, where R would make a cell raw. */
export function claimKeys(host: HTMLElement, signal: AbortSignal): void {
  host.toggleAttribute(SUPPRESS, true);
  window.addEventListener(
    "keydown",
    (event) => host.toggleAttribute(SUPPRESS, !isNotebookShortcut(event)),
    { capture: true, signal },
  );
}
