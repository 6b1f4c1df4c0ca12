import type { Request, Runtime, Update } from "./generated";
import { Notifier } from "../components/notifier";
import type { Progress, Start } from "./progress";

/** Longer than a download may stall or an asset may take, so that those are named first. */
const SILENCE_MS = 75_000;

/** The page's end of one controller. */
export interface Client {
  /** Python is starting with no controllers, so this one must be opened. */
  started(): void;
  receive(update: Update): void;
}

export type Thread = Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">;

/** Owns the worker that runs Pyodide, and carries the messages of many controllers, by id. */
export class PythonWorker<Site extends Runtime = Runtime> extends Notifier {
  /** Listeners hear of each change. */
  progress: Progress = { phase: "downloading", share: 0 };
  /** Set it before `start`. */
  keepsMemory = true;

  private readonly clients = new Map<string, Client>();
  private thread: Thread | undefined;
  private count = 0;
  private watchdog: number | undefined;

  constructor(
    readonly site: Site,
    private readonly spawn = (url: string): Thread => new Worker(url, { type: "module" }),
  ) {
    super();
  }

  get isStarted(): boolean {
    return this.thread !== undefined;
  }

  get isReady(): boolean {
    return this.progress.phase === "ready";
  }

  /** Starts Python, or starts it again after a failure. */
  start(): void {
    const asked: Start = {
      site: this.site,
      isRetry: this.isStarted,
      keepsMemory: this.keepsMemory,
    };
    this.thread?.terminate();
    this.report({ phase: "downloading", share: 0 });
    try {
      this.thread = this.spawn(this.site.worker);
    } catch {
      this.report({ phase: "failed", failure: { cause: "sandbox" } });
      return;
    }
    this.thread.onerror = () =>
      this.report({ phase: "failed", failure: { cause: "script", file: this.site.worker } });
    this.thread.onmessage = ({ data }: MessageEvent<string | Progress>) => {
      if (typeof data === "string") this.route(JSON.parse(data) as Update);
      else if (this.progress.phase !== "failed") this.report(data);
    };
    this.thread.postMessage(asked);
    for (const client of this.clients.values()) client.started();
  }

  /** Returns the id for the client's requests. */
  attach(client: Client): string {
    const id = String(++this.count);
    this.clients.set(id, client);
    return id;
  }

  detach(id: string): void {
    if (this.clients.delete(id)) this.request({ id, close: true });
  }

  request(request: Request): void {
    this.thread?.postMessage(JSON.stringify(request));
  }

  private route(update: Update): void {
    this.clients.get(update.id)?.receive(update);
    // Only now, so that whoever hears of it finds something to draw.
    if (update.source && !this.isReady) this.report({ phase: "ready" });
  }

  private report(progress: Progress): void {
    this.progress = progress;
    clearTimeout(this.watchdog);
    if (progress.phase === "downloading" || progress.phase === "starting") {
      const giveUp = () => this.report({ phase: "failed", failure: { cause: "silence" } });
      this.watchdog = setTimeout(giveUp, SILENCE_MS);
    }
    this.notify();
  }
}
