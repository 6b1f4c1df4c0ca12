/** Follows what a kernel is busy with, and remembers the cells that didn't finish. */

import { GuardedStorage, type Backing } from "../storage/backing";
import type { KernelMessage } from "./api";

/** Shorter work is merely under way. It is longer than a bot may take at a table. */
export const LONG_MS = 6000;
const MOST_KEPT = 20;

/** The code of one notebook's cells that hung. By its text, so that a mended cell runs again. */
export class HungCells extends GuardedStorage {
  private readonly key: string;
  /** Without storage, they are remembered for as long as the page is open. */
  private sources: string[];

  constructor(notebook: string, backing?: () => Backing) {
    super(backing);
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
    this.sources = isHung ? [...others, source].slice(-MOST_KEPT) : others;
    if (this.sources.length) this.put(this.key, this.sources);
    else this.delete(this.key);
  }
}

/** A cell's run, or a widget's answer to a click. */
interface Job {
  id: string;
  code?: string;
  widget?: string;
  /** The code to blame if it doesn't end. */
  blamed?: string;
  isLong?: boolean;
  wasInterrupted?: boolean;
}

export class HangWatch {
  running: Job | null = null;
  private readonly sent = new Map<string, Job>();
  private timer: number | undefined;

  constructor(
    private readonly hung: HungCells,
    /** The code of the cell that shows a widget. */
    private readonly codeBehind: (widget: string) => string | undefined,
    /** Told when a job turns out long, and when one starts or ends. */
    private readonly onChange: (isLong: boolean) => void,
  ) {}

  /** Takes every message to the kernel and from it. */
  hear({ header, parent_header, content }: KernelMessage): void {
    const id = header.msg_id;
    if (header.msg_type === "execute_request") this.sent.set(id, { id, code: content.code });
    // A widget's messages from the kernel have a parent.
    if (header.msg_type === "comm_msg" && !parent_header.msg_id) {
      this.sent.set(id, { id, widget: content.comm_id });
    }
    const job = this.sent.get(parent_header.msg_id ?? "");
    if (!job) return;
    if (content.ename === "KeyboardInterrupt") job.wasInterrupted = true;
    if (content.execution_state === "busy") this.begin(job);
    // A cell that was cancelled in the queue has a start and an end too, but never this.
    if (header.msg_type === "execute_input") this.blame(job, job.code);
    if (content.execution_state === "idle") this.end(job);
  }

  /** The kernel is going, and what it was running stays blamed. */
  abandon(): void {
    const job = this.running;
    if (job?.widget) this.blame(job, this.codeBehind(job.widget));
    this.sent.clear();
    this.settle();
  }

  /** The page is closing. */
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

  /** Ahead of any hang, since a page that runs out of memory has no last word. */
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
