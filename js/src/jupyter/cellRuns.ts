/** Follows the kernel's messages, to know which cells hung and which are still to be run. */

import { GuardedStorage, type StorageArea } from "../storage/webStorage";
import type { KernelMessage } from "./api";

/** A job that takes this long may have hung. It is longer than a bot may take at a table. */
export const LONG_MS = 6000;
const MOST_REMEMBERED = 20;

/** Remembers a notebook's hung cells by their code, so that a cell runs again once it is edited. */
export class HungCells extends GuardedStorage {
  private readonly key: string;
  /** Also held here, so that it lasts as long as the page if storage is blocked. */
  private sources: string[];

  constructor(notebook: string, area?: () => StorageArea) {
    super(area);
    this.key = `yahtzee-widget:hung:${notebook}`;
    const stored = this.get(this.key);
    this.sources = Array.isArray(stored) ? stored.filter((item) => typeof item === "string") : [];
  }

  has(source: string): boolean {
    return this.sources.includes(source);
  }

  set(source: string, isHung: boolean): void {
    if (isHung === this.has(source)) return;
    const others = this.sources.filter((other) => other !== source);
    this.sources = isHung ? [...others, source].slice(-MOST_REMEMBERED) : others;
    if (this.sources.length) this.put(this.key, this.sources);
    else this.delete(this.key);
  }
}

/** A cell's run, or a widget's answer to a click. */
interface Job {
  id: string;
  code?: string;
  widget?: string;
  /** The code to mark as hung if the job never ends. */
  blamed?: string;
  isLong?: boolean;
  wasInterrupted?: boolean;
}

/** Marks a cell as hung while it runs, and clears the mark when it ends. */
export class HangWatch {
  running: Job | null = null;
  private readonly sent = new Map<string, Job>();
  private timer: number | undefined;

  constructor(
    private readonly hung: HungCells,
    /** The code of the cell that shows a widget. */
    private readonly codeBehind: (widget: string) => string | undefined,
    /** Called when a job starts, ends, or passes `LONG_MS`. */
    private readonly onChange: (isLong: boolean) => void,
  ) {}

  /** Takes every message to the kernel and from it. */
  hear({ header, parent_header, content }: KernelMessage): void {
    const id = header.msg_id;
    if (header.msg_type === "execute_request") this.sent.set(id, { id, code: content.code });
    // A widget's message with no parent comes from the page, not from the kernel.
    if (header.msg_type === "comm_msg" && !parent_header.msg_id) {
      this.sent.set(id, { id, widget: content.comm_id });
    }
    const job = this.sent.get(parent_header.msg_id ?? "");
    if (!job) return;
    if (content.ename === "KeyboardInterrupt") job.wasInterrupted = true;
    if (content.execution_state === "busy") this.begin(job);
    // A cell that was cancelled in the queue goes busy and idle too, but never gets this message.
    if (header.msg_type === "execute_input") this.blame(job, job.code);
    if (content.execution_state === "idle") this.end(job);
  }

  /** Call when the kernel restarts or dies. The job that it was running stays marked as hung. */
  abandon(): void {
    const job = this.running;
    if (job?.widget) this.blame(job, this.codeBehind(job.widget));
    this.sent.clear();
    this.settle();
  }

  /** Call when the page closes. A job that has only just started didn't hang. */
  leave(): void {
    if (this.running?.blamed && !this.running.isLong) this.hung.set(this.running.blamed, false);
  }

  private begin(job: Job): void {
    // JupyterLab's kernel can answer a widget while a cell runs.
    if (this.running && job.widget) return;
    clearTimeout(this.timer);
    this.running = job;
    this.onChange(false);
    this.timer = setTimeout(() => {
      job.isLong = true;
      if (job.widget) this.blame(job, this.codeBehind(job.widget));
      this.onChange(true);
    }, LONG_MS);
  }

  /** Marks the code before it hangs, since a page that runs out of memory can't store anything. */
  private blame(job: Job, code: string | undefined): void {
    job.blamed = code;
    if (code) this.hung.set(code, true);
  }

  private end(job: Job): void {
    this.sent.delete(job.id);
    if (job.blamed && !job.wasInterrupted) this.hung.set(job.blamed, false);
    if (job === this.running) this.settle();
  }

  private settle(): void {
    clearTimeout(this.timer);
    this.running = null;
    this.onChange(false);
  }
}

/** The cells that are still to be run: those held back, and those cancelled in the queue. */
export class UnrunCells {
  private readonly cells = new Set<string>();
  /** The cell's id for each unfinished request. */
  private readonly requests = new Map<string, string>();
  /** The unfinished requests that the kernel is known to be running or to have queued. */
  private readonly awaited = new Set<string>();

  /** Whether any cell is running, or waiting to. */
  get isBusy(): boolean {
    return this.awaited.size > 0;
  }

  has(cell: string): boolean {
    return this.cells.has(cell);
  }

  /** Call when the kernel is new, and so has run none of these cells. */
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
      this.awaited.clear(); // After an error, JupyterLite drops its queue with no replies.
    } else if (content.execution_state === "idle") {
      this.requests.delete(request);
      this.awaited.delete(request);
    } else return false;
    return true;
  }
}
