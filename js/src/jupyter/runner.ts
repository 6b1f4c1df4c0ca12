/** Runs a notebook for a reader who has never seen Jupyter, stopping before any cell that hung. */

import type { Translator } from "../components/translator";
import { pageOption, type App, type Cell, type Kernel, type NotebookPanel } from "./api";
import type { Bar } from "./bar";
import { HangWatch, HungCells, UnrunCells } from "./cellRuns";
import { replaceEndedWidgets, showPictures, showsWidget } from "./outputs";

/** How long an interrupt has to work, before Python is restarted. */
const GRACE_MS = 1000;
const SLOW_MS = 60_000;
const DRAWING_MS = 3000;
const STOP = "notebook:interrupt-kernel";
const HELD = "yahtzee-held";

const codeOf = ({ model }: Cell) => (model.type === "code" ? model.sharedModel.getSource() : "");

export class Runner {
  private readonly hung: HungCells;
  private readonly watch: HangWatch;
  private held: Cell | undefined;
  private readonly unrun = new UnrunCells();
  /** Whether to show a button for unrun cells. It is set once we have run or offered to run. */
  private offersRun = false;
  private offered: string | undefined;
  private stops = 0;
  private slowStart: number | undefined;

  constructor(
    private readonly app: App,
    private readonly panel: NotebookPanel,
    private readonly bar: Bar,
    private readonly words: Translator,
    private readonly isSite: boolean,
    private readonly onRun?: () => void,
  ) {
    this.hung = new HungCells(`${pageOption("baseUrl") as string}${panel.context.path}`);
    const codeBehind = (widget: string) =>
      panel.content.widgets.filter((cell) => showsWidget(cell, widget)).map(codeOf)[0];
    this.watch = new HangWatch(this.hung, codeBehind, (isLong) => this.onWork(isLong));
    this.follow();
    if (!isSite) return;
    app.commands.commandExecuted.connect((_, { id }) => {
      if (id === STOP) void this.restartIfStuck();
    });
  }

  /**
   * Replaces dead widgets by pictures. Resolves to true if there is a kernel but no live widget.
   */
  async open(isLesson: boolean): Promise<boolean> {
    const { sessionContext, revealed } = this.panel;
    const isLive = await replaceEndedWidgets(this.panel, isLesson, this.isSite);
    await Promise.all([revealed, sessionContext.ready]);
    return !!sessionContext.session?.kernel && !isLive;
  }

  /** Shows `text` until the cells have run, or one of them takes long. */
  sayStarting(text: string): void {
    const { t } = this.words;
    this.bar.say("start", { text });
    clearTimeout(this.slowStart);
    this.slowStart = setTimeout(() => {
      const slow = t("Python hasn't started yet. A download may have failed.");
      this.bar.say("start", { text: slow, button: [t("Retry"), () => location.reload()] });
    }, SLOW_MS);
  }

  /** Shows `text` with a Run button, for a notebook that mustn't run unasked. */
  offer(text: string): void {
    this.startOver();
    this.offered = text;
    this.offersRun = true;
    this.offerRest();
  }

  async run(): Promise<void> {
    const { content } = this.panel;
    const held = content.widgets.find((cell) => this.hung.has(codeOf(cell)));
    const { stops } = this;
    this.offersRun = false;
    this.startOver();
    if (held) this.hold(held);
    const run = this.app.commands.execute(`notebook:run-all-${held ? "above" : "cells"}`);
    if (!held) {
      // Running all cells leaves the reader at the last one.
      content.activeCellIndex = 0;
      await content.scrollToItem(0, "start");
    }
    await run;
    if (stops !== this.stops) return; // Stop was pressed, and has started another run.
    this.started();
    this.onRun?.();
    this.offersRun = true;
    this.offerRest();
    if (held && held === this.held) this.reveal(held);
  }

  private follow(): void {
    const { sessionContext } = this.panel;
    const heard = new WeakSet<Kernel>();
    const listen = () => {
      const kernel = sessionContext.session?.kernel;
      if (!kernel || heard.has(kernel)) return;
      heard.add(kernel);
      kernel.anyMessage.connect((_, { msg }) => {
        this.watch.hear(msg);
        if (msg.header.msg_type === "execute_request") this.bar.say("output", null);
        if (!this.unrun.hear(msg)) return;
        this.offered = undefined;
        // The reader has run the held cell themselves, whether or not they fixed it.
        if (this.held && !this.unrun.has(this.held.model.id)) this.release();
        this.offerRest();
      });
    };
    listen();
    sessionContext.kernelChanged.connect(listen);
    sessionContext.statusChanged.connect((_, status) => {
      if (!/restarting|terminating|dead/.test(status)) return;
      this.watch.abandon();
      this.startOver();
    });
    this.panel.context.model.contentChanged.connect(() => this.offerRest());
    addEventListener("pagehide", () => this.watch.leave());
  }

  private onWork(isLong: boolean): void {
    const { t } = this.words;
    if (isLong && this.isSite) {
      this.started();
      const stop = () => void this.app.commands.execute(STOP);
      this.bar.say("python", { text: t("Python is still working."), button: [t("Stop"), stop] });
    } else {
      this.bar.say("python", null);
    }
  }

  private started(): void {
    if (this.slowStart === undefined) return;
    clearTimeout(this.slowStart);
    this.slowStart = undefined;
    this.bar.say("start", null);
  }

  /** JupyterLite's interrupt only empties the queue, so a restart has to end what is running. */
  private async restartIfStuck(): Promise<void> {
    const { t } = this.words;
    const job = this.watch.running;
    if (!job) return;
    await new Promise((resolve) => setTimeout(resolve, GRACE_MS));
    if (this.watch.running !== job) return;
    this.stops++;
    this.offersRun = false;
    this.watch.abandon();
    this.sayStarting(t("Python is starting afresh, since nothing else could stop it."));
    showPictures(this.panel.content.widgets, [], true);
    await this.panel.sessionContext.restartKernel();
    await this.run();
  }

  private startOver(): void {
    this.release();
    this.offered = undefined;
    this.unrun.startOver(this.panel.content.widgets.map(({ model }) => model.id));
    this.offerRest();
  }

  private hold(cell: Cell): void {
    const { content } = this.panel;
    this.held = cell;
    cell.node.classList.add(HELD);
    content.activeCellIndex = content.widgets.indexOf(cell);
  }

  /** Offers to run the cells that were skipped by a stop, an error or a restart. */
  private offerRest(): void {
    const { t } = this.words;
    const { content } = this.panel;
    const isUnrun = (cell: Cell) => this.unrun.has(cell.model.id) && !!codeOf(cell).trim();
    const first = this.offersRun && !this.unrun.isBusy && content.widgets.find(isUnrun);
    if (!first) {
      this.bar.say("run", null);
      return;
    }
    const runRest = () => {
      const index = content.widgets.indexOf(first);
      content.activeCellIndex = index;
      void this.app.commands.execute("notebook:run-all-below");
      content.activeCellIndex = index;
    };
    // In JupyterLab the bar covers part of the notebook, so it can be closed.
    const onClose = this.isSite ? undefined : () => void (this.offersRun = false);
    if (this.offered) {
      const run = () => void this.run();
      this.bar.say("run", { text: this.offered, button: [t("Run it"), run], onClose });
      return;
    }
    const text =
      first === this.held
        ? t("The marked cell didn't finish last time, so only the cells above it were run.")
        : t("Some cells haven't been run yet.");
    this.bar.say("run", { text, button: [t("Run the rest"), runRest], onClose });
  }

  /** Keeps `cell` in view while the tables above it are drawn and push it down. */
  private reveal(cell: Cell): void {
    const observer = new ResizeObserver(() => cell.node.scrollIntoView({ block: "center" }));
    for (const { node } of this.panel.content.widgets) observer.observe(node);
    const stop = () => observer.disconnect();
    setTimeout(stop, DRAWING_MS);
    for (const type of ["pointerdown", "wheel", "keydown"]) {
      this.panel.node.addEventListener(type, stop, { capture: true, once: true, passive: true });
    }
  }

  private release(): void {
    this.held?.node.classList.remove(HELD);
    this.held = undefined;
  }
}
