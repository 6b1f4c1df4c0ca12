import type { Model } from "../model";
import type { Scene } from "../state";
import { tellHost } from "./embed";
import { Keeper } from "./keeper";
import * as library from "./library";
import type { Entry } from "./library";
import type { Progress, Request, Site, Update } from "./messages";

export interface VisitState {
  progress: Progress;
  /** Why the link or the stored game didn't open. */
  problem: string;
  panel: "games" | "share" | null;
  warning: string;
}

/** One visit to the play page: anywidget's model, over Python in a worker. */
export class Visit implements Model {
  readonly keeper = new Keeper();
  state: VisitState;

  private readonly events = new EventTarget();
  private traits: Record<string, unknown>;
  private worker: Worker | undefined;
  private hasRun = false;
  /** Intentions made before Python was ready. */
  private readonly early: object[] = [];
  /** For each `open` on its way, the entries that it offers. */
  private readonly opening: Partial<Record<string, Entry | null>>[] = [];
  /** The game as it last was, even if it couldn't be stored. */
  private newest: Entry | null = null;

  constructor(private readonly site: Site) {
    const progress = { phase: "downloading", share: 0 } as const;
    this.state = { progress, problem: "", panel: null, warning: this.keeper.warning };
    const { resumed } = this.keeper.find();
    this.traits = (resumed && library.readSnapshot(site.version, resumed)) ?? site.placeholder;
    this.start();
    addEventListener("storage", ({ key }) => {
      const id = library.idOf(key);
      const entry = id && id === this.keeper.current?.id ? library.read(id) : null;
      const isReady = this.state.progress.phase === "ready";
      if (entry && isReady && entry.save !== this.keeper.current?.save) this.resume(entry);
    });
    addEventListener("hashchange", () => location.reload());
  }

  get(name: string): unknown {
    return this.traits[name];
  }

  on(event: string, listener: () => void): void {
    this.events.addEventListener(event, listener);
  }

  off(event: string, listener: () => void): void {
    this.events.removeEventListener(event, listener);
  }

  send(intention: object): void {
    if (this.state.progress.phase === "ready") this.request({ intention });
    else this.early.push(intention);
  }

  get hasEarlyTap(): boolean {
    return this.early.length > 0;
  }

  subscribe(listener: () => void): () => void {
    this.on("state", listener);
    return () => this.off("state", listener);
  }

  set(change: Partial<VisitState>): void {
    this.state = { ...this.state, ...change };
    this.events.dispatchEvent(new Event("state"));
  }

  /** Starts Python, or starts it again after a failure. */
  start(): void {
    this.worker?.terminate();
    this.opening.length = 0;
    this.set({ progress: { phase: "downloading", share: 0 } });
    const fail = (what: string) => this.set({ progress: { phase: "failed", what } });
    try {
      this.worker = new Worker(this.site.worker, { type: "module" });
    } catch {
      fail('This frame can\'t run Python. Its sandbox needs "allow-scripts allow-same-origin".');
      return;
    }
    this.worker.onerror = () => fail(`${this.site.worker} didn't download.`);
    this.worker.onmessage = ({ data }: MessageEvent<string | Progress>) => {
      if (typeof data === "string") this.receive(JSON.parse(data) as Update);
      else if (this.state.progress.phase !== "failed") this.set({ progress: data });
    };
    this.worker.postMessage(this.site);
    const { resumed, latest } = this.keeper.find();
    // After a crash, whatever was on its way is lost, and a new revision says so.
    const isSeen = !this.hasRun && (this.traits !== this.site.placeholder || !resumed);
    this.open(this.keeper.link, this.newest ?? resumed, latest, isSeen);
  }

  resume(entry: Entry): void {
    this.open("", entry, null, false);
  }

  private get scene(): Scene {
    return this.traits._scene as Scene;
  }

  /** Unless the position `isSeen` already, taps made so far were not made on it. */
  private open(link: string, resumed: Entry | null, latest: Entry | null, isSeen: boolean) {
    const revision = isSeen ? this.scene.revision : Date.now();
    this.opening.push({ resumed, latest });
    const saves = { resumed: resumed?.save ?? null, latest: latest?.save ?? null };
    this.request({ open: { link, ...saves, revision } });
  }

  private request(request: Request): void {
    this.worker?.postMessage(JSON.stringify(request));
  }

  private receive({ traits, serial, save, summary, source, problem = "" }: Update): void {
    const wasAsking = this.scene.ask;
    this.traits = { ...this.traits, ...traits };
    if (source) {
      this.hasRun = true;
      this.newest = this.opening.shift()?.[source] ?? null;
      this.keeper.opened(serial, this.newest, source === "link");
      this.set({ progress: { phase: "ready" }, problem });
      for (const intention of this.early.splice(0)) this.request({ intention });
    }
    for (const name in traits) this.events.dispatchEvent(new Event(`change:${name}`));
    if (save) {
      this.newest = this.keeper.store(serial, save, summary, wasAsking);
      const { warning } = this.keeper;
      if (!warning && summary.game !== "quiz") {
        library.writeSnapshot(this.site.version, this.newest, { ...this.traits, _reply: null });
      }
      if (warning !== this.state.warning) this.set({ warning });
    }
    if (this.keeper.isEmbedded) tellHost(summary, this.newest?.save ?? null);
  }
}
