/** Which cells are still to be run: those held back, and those cancelled in the kernel's queue. */

import type { KernelMessage } from "./api";

export class UnrunCells {
  private readonly cells = new Set<string>();
  /** By the id of each request that hasn't ended, its cell's. */
  private readonly requests = new Map<string, string>();

  /** Whether any cell is running, or waiting to. */
  get isBusy(): boolean {
    return this.requests.size > 0;
  }

  has(cell: string): boolean {
    return this.cells.has(cell);
  }

  /** The kernel is new, and has run none of them. */
  startOver(cells: string[]): void {
    this.requests.clear();
    for (const cell of cells) this.cells.add(cell);
  }

  /** Takes every message to the kernel and from it. Says whether that changed anything. */
  hear({ header, parent_header, metadata, content }: KernelMessage): boolean {
    if (header.msg_type === "execute_request" && metadata?.cellId) {
      this.requests.set(header.msg_id, metadata.cellId);
      this.cells.add(metadata.cellId);
      return true;
    }
    const request = parent_header.msg_id ?? "";
    const cell = this.requests.get(request);
    if (cell === undefined) return false;
    // A cell that was cancelled in the queue has a start and an end too, but never this.
    if (header.msg_type === "execute_input") return this.cells.delete(cell);
    return content.execution_state === "idle" && this.requests.delete(request);
  }
}
