/** Which cells are still to be run: those held back, and those cancelled in the kernel's queue. */

import type { KernelMessage } from "./api";

export class UnrunCells {
  private readonly cells = new Set<string>();
  /** By the id of each request that hasn't ended, its cell's. */
  private readonly requests = new Map<string, string>();
  /** Those of them that the kernel is known to be working on, or to have queued. */
  private readonly awaited = new Set<string>();

  /** Whether any cell is running, or waiting to. */
  get isBusy(): boolean {
    return this.awaited.size > 0;
  }

  has(cell: string): boolean {
    return this.cells.has(cell);
  }

  /** The kernel is new, and has run none of them. */
  startOver(cells: string[]): void {
    this.requests.clear();
    this.awaited.clear();
    for (const cell of cells) this.cells.add(cell);
  }

  /** Takes every message to the kernel and from it. Says whether that changed anything. */
  hear({ header, parent_header, metadata, content }: KernelMessage): boolean {
    if (header.msg_type === "execute_request" && metadata?.cellId) {
      this.requests.set(header.msg_id, metadata.cellId);
      this.awaited.add(header.msg_id);
      this.cells.add(metadata.cellId);
      return true;
    }
    const request = parent_header.msg_id ?? "";
    const cell = this.requests.get(request);
    if (cell === undefined) return false;
    if (header.msg_type === "execute_input") {
      // A cell that was cancelled in the queue never gets this far.
      this.cells.delete(cell);
      this.awaited.add(request);
    } else if (content.status === "error") {
      this.awaited.clear(); // JupyterLite then drops its queue, and answers none of it.
    } else if (content.execution_state === "idle") {
      this.requests.delete(request);
      this.awaited.delete(request);
    } else return false;
    return true;
  }
}
