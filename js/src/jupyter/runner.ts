/** Runs a notebook for a reader who has never seen Jupyter, short of any cell that hung. */

import type { Translator } from "../ui/translator";
import { pageOption, type App, type Cell, type Kernel, type NotebookPanel } from "./api";
import type { Bar } from "./bar";
import { HangWatch, HungCells } from "./hangs";
import { replaceEndedWidgets, showPictures, showsWidget } from "./pictures";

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
  private isOffering = false;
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
      if (id === STOP) void this.insist();
    });
  }

  /** Puts pictures where widgets have ended. Resolves to whether the kernel is there, with none. */
  async open(isLesson: boolean): Promise<boolean> {
    const { sessionContext, revealed } = this.panel;
    const isLive = await replaceEndedWidgets(this.panel, isLesson, this.isSite);
    await Promise.all([revealed, sessionContext.ready]);
    return !!sessionContext.session?.kernel && !isLive;
  }

  /** Until the cells have run, or one of them turns out long. */
  sayStarting(text: string): void {
    const { t } = this.words;
    this.bar.say("python", { text });
    clearTimeout(this.slowStart);
    this.slowStart = setTimeout(() => {
      const slow = t("Python hasn't started yet. A download may have failed.");
      this.bar.say("python", { text: slow, button: [t("Retry"), () => location.reload()] });
    }, SLOW_MS);
  }

  /** For a notebook that mustn't run unasked. */
  offer(text: string): void {
    const { t } = this.words;
    this.isOffering = true;
    this.bar.say("run", { text, button: [t("Run it"), () => void this.run()] });
  }

  async run(): Promise<void> {
    const { content } = this.panel;
    const held = content.widgets.find((cell) => this.hung.has(codeOf(cell)));
    this.release();
    if (held) {
      this.hold(held);
      await this.app.commands.execute("notebook:run-all-above");
    } else {
      const run = this.app.commands.execute("notebook:run-all-cells");
      // Running all cells leaves the reader at the last one.
      content.activeCellIndex = 0;
      await content.scrollToItem(0, "start");
      await run;
    }
    this.started();
    this.onRun?.();
    if (held && held === this.held) this.reveal(held);
  }

  private follow(): void {
    const { sessionContext } = this.panel;
    const heard = new WeakSet<Kernel>();
    const listen = () => {
      const kernel = sessionContext.session?.kernel;
      if (!kernel || heard.has(kernel)) return;
      heard.add(kernel);
      kernel.anyMessage.connect((_, { msg }) => this.watch.hear(msg));
    };
    listen();
    sessionContext.kernelChanged.connect(listen);
    sessionContext.statusChanged.connect((_, status) => {
      if (/restarting|terminating|dead/.test(status)) this.watch.abandon();
    });
    addEventListener("pagehide", () => this.watch.leave());
  }

  private onWork(isLong: boolean): void {
    const { t } = this.words;
    const job = this.watch.running;
    if (isLong && this.isSite) {
      this.started();
      const stop = () => void this.app.commands.execute(STOP);
      this.bar.say("python", { text: t("Python is still working."), button: [t("Stop"), stop] });
    } else if (this.slowStart === undefined) {
      this.bar.say("python", null);
    }
    // The reader has run it by hand, mended or not.
    if (job?.code && (this.isOffering || (this.held && job.code === codeOf(this.held)))) {
      this.release();
    }
  }

  private started(): void {
    if (this.slowStart === undefined) return;
    clearTimeout(this.slowStart);
    this.slowStart = undefined;
    this.bar.say("python", null);
  }

  /** JupyterLite's interrupt only empties the queue, so a restart has to end what is running. */
  private async insist(): Promise<void> {
    const { t } = this.words;
    const job = this.watch.running;
    if (!job) return;
    await new Promise((resolve) => setTimeout(resolve, GRACE_MS));
    if (this.watch.running !== job) return;
    this.watch.abandon();
    this.sayStarting(t("Python is starting afresh, since nothing else could stop it."));
    showPictures(this.panel.content.widgets, [], true);
    await this.panel.sessionContext.restartKernel();
    await this.run();
  }

  private hold(cell: Cell): void {
    const { t } = this.words;
    const { content } = this.panel;
    const select = () => (content.activeCellIndex = content.widgets.indexOf(cell));
    const runOn = () => {
      this.release();
      select();
      void this.app.commands.execute("notebook:run-all-below");
      select();
    };
    this.held = cell;
    cell.node.classList.add(HELD);
    select();
    this.bar.say("run", {
      text: t("The marked cell didn't finish last time, so only the cells above it were run."),
      button: [t("Run the rest"), runOn],
    });
  }

  /** The tables above it are drawn after their cells have run, and push it down. */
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
    this.isOffering = false;
    this.bar.say("run", null);
  }
}
