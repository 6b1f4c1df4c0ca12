import type { Site, Source, Summary, Update, Words } from "../../runtime/generated";
import type { State } from "../../runtime/model";
import type { Progress } from "../../runtime/progress";
import type { PythonWorker } from "../../runtime/pythonWorker";
import { WorkerModel, type Wanted } from "../../runtime/workerModel";
import { Store } from "../../components/notifier";
import { tellHost } from "../embed";
import type { Autosave, Found, Stored } from "../../storage/autosave";
import { isGame, type Entry } from "../../storage/entry";
import type { Warning } from "../troubles";
import type { Attempt } from "../../storage/pupils/Whose";
import { isAttempt, pupilOf } from "./attempts";

export interface PlayPageState {
  progress: Progress;
  /** Why the link or the stored game didn't open. */
  problem: string;
  panel: "challenge" | "games" | "handIn" | "share" | null;
  warning: Warning | null;
  /** Until it is settled who is working, the table is out of sight. */
  choice: "asking" | "switching" | null;
  /** Goes up when another pupil takes over. */
  turn: number;
}

/** What one tab tells the others, once it has changed the history. */
export interface News {
  written?: string;
  deleted?: string[];
  goes?: string[];
}

/** The play page's one controller, joined to the work that is stored in the browser. */
export class PlayPage extends Store<PlayPageState> {
  readonly model: WorkerModel;
  readonly words: Words;
  state: PlayPageState;
  /** The work was begun on an earlier visit. */
  isResumed: boolean;

  /** A snapshot is good for one version of the site, in one language. */
  private readonly edition: string;
  private readonly hasSnapshot: boolean;
  private readonly goesId: string;
  /** A copy of a stored game is stored only once it has other than this many moves. */
  private untouched: number | null = null;
  private summary: Summary | null = null;
  /** It is asked for again if Python has to be restarted first. */
  private switching: Wanted | null = null;

  constructor(
    readonly worker: PythonWorker<Site>,
    readonly autosave: Autosave,
    private found: Found,
    private readonly goes: string[],
    private readonly tell: (news: News) => void,
  ) {
    super();
    const { version, placeholder } = worker.site;
    const { journal, isBlocked, isUnreachable } = autosave.storage;
    this.words = placeholder._words;
    this.edition = `${version} ${this.words.language}`;
    const warning = isBlocked ? "blocked" : isUnreachable ? "unreachable" : null;
    const { resumed } = found;
    const { link } = autosave.address;
    const isBack = link && resumed && resumed.id !== autosave.address.remembered();
    const choice = isBack && isAttempt(resumed) ? "asking" : null;
    this.state = { progress: worker.progress, problem: "", panel: null, warning, choice, turn: 0 };
    this.isResumed = !!resumed;
    const snapshot = found.resumed && journal.readSnapshot(this.edition, found.resumed);
    this.hasSnapshot = !!snapshot;
    // Before the model, so that Python has the goes when it opens a game.
    this.goesId = worker.attach({ started: () => this.sendGoes(goes), receive: () => undefined });
    this.sendGoes(goes);
    this.model = new WorkerModel(
      worker,
      { ...placeholder, ...snapshot },
      {
        wanted: () => this.switching ?? this.wantedAtStart(),
        updated: (update, save, before) => this.keep(update, save, before),
      },
    );
    worker.subscribe(() => this.set({ progress: worker.progress }));
    autosave.storage.subscribe(() => this.followReach());
  }

  /** With null, an empty table. */
  resume(entry: Entry | null): void {
    if (!entry) this.autosave.forget();
    this.model.open({ ...this.wanted("", entry, null, false), isFresh: !entry });
  }

  /** The stored work that is on the table, or will be once Python has started. */
  get entry(): Entry | null {
    return this.autosave.current ?? this.found.resumed;
  }

  /** What else was begun here from this page's link. */
  async otherAttempts(): Promise<Attempt[]> {
    const { link, isEmbedded } = this.autosave.address;
    const { heads } = await this.autosave.storage.list();
    return heads
      .filter((head) => link && head.link === link && head.embedded === isEmbedded)
      .filter(({ id }) => id !== this.entry?.id)
      .map(({ id, summary, updated }) => ({ id, updated, pupil: pupilOf(summary) }));
  }

  carryOn(): void {
    this.set({ choice: null });
    if (this.entry) this.autosave.address.remember(this.entry.id, true);
    this.report();
  }

  /** To another pupil's attempt, or with null to a new one. The present one stays stored. */
  async switchTo(id: string | null): Promise<void> {
    const { address, storage } = this.autosave;
    this.set({ choice: "switching" });
    const entry = id === null ? null : await storage.read(id).catch(() => undefined);
    if (entry === undefined) {
      // A new attempt must not stand in for one that is only out of reach.
      this.set({ choice: "asking" });
      return;
    }
    const wanted = this.wanted(address.link, entry, null, false);
    this.switching = {
      ...wanted,
      opened: (source, update, save) => {
        this.switching = null;
        this.isResumed = source === "resumed";
        if (!this.isResumed) address.remember("", true);
        this.state = { ...this.state, choice: null, turn: this.state.turn + 1 };
        wanted.opened(source, update, save);
      },
    };
    this.model.reopen();
  }

  /** False if the database couldn't be reached. */
  async remove(ids: string[]): Promise<boolean> {
    const { storage } = this.autosave;
    if (!(await storage.remove(ids))) return false;
    if (this.state.warning === "full" && !storage.hasUnsaved) this.set({ warning: null });
    this.tell({ deleted: ids });
    await this.hear({ deleted: ids });
    return true;
  }

  /** After a backup was restored. */
  async refresh(): Promise<void> {
    this.tell(await this.catchUp());
  }

  /** Takes in whatever was stored while this tab wasn't listening, or couldn't read it. */
  async catchUp(): Promise<News> {
    const news = { goes: await this.autosave.storage.goes().catch(() => []), written: "" };
    await this.hear(news);
    return news;
  }

  /** If the news is of the game on the table, follow it. An empty id may be any. */
  async hear({ written, deleted, goes }: News): Promise<void> {
    if (goes?.length) this.sendGoes(this.addGoes(goes));
    const { storage } = this.autosave;
    const ours = this.entry;
    if (ours && deleted?.includes(ours.id)) {
      this.found = { resumed: null, latest: null };
      this.resume(null);
    } else if (ours && (written === "" || written === ours.id)) {
      const entry = await storage.read(ours.id).catch(() => null);
      const known = this.autosave.current ?? ours;
      const isNewer = entry?.id === known.id && entry.updated > known.updated;
      if (isNewer && entry.save !== known.save) this.resume(entry);
    }
  }

  private followReach(): void {
    const { warning } = this.state;
    if (this.autosave.storage.isUnreachable) {
      if (warning !== "full") this.set({ warning: "unreachable" });
    } else {
      if (warning === "unreachable") this.set({ warning: null });
      void this.catchUp();
    }
  }

  private addGoes(lines: string[]): string[] {
    for (const line of lines) this.goes.push(line);
    return lines;
  }

  private sendGoes(lines: string[]): void {
    this.worker.request({ id: this.goesId, goes: lines.join("\n") });
  }

  private wantedAtStart(): Wanted {
    const { resumed, latest } = this.found;
    const isSeen = this.hasSnapshot || !resumed;
    const { current, address } = this.autosave;
    return this.wanted(address.link, current ?? resumed, latest, isSeen);
  }

  private wanted(link: string, resumed: Entry | null, latest: Entry | null, isSeen: boolean) {
    const offered: Partial<Record<Source, Entry | null>> = { resumed, latest };
    return {
      link,
      resumed: resumed?.save ?? null,
      latest: latest?.save ?? null,
      language: this.words.language,
      isSeen,
      opened: (source: Source, update: Update, save: string) => {
        const { serial, problem = "", summary } = update;
        // A board's link was mangled past what the page can tell, and Python has mended it.
        if ("tail" in summary) location.replace(summary.tail);
        this.found = { resumed: null, latest };
        this.untouched = null;
        this.autosave.opened(serial, offered[source] ?? null, source === "link");
        // A reload shouldn't settle who is working.
        if (this.state.choice) this.autosave.address.remember("", true);
        // Work that didn't open leaves nothing to choose.
        this.set(
          problem && this.state.choice === "asking" ? { problem, choice: null } : { problem },
        );
        if (source === "link" && "moves" in summary && summary.moves) {
          void this.autosave.compare(save, summary).then((end) => this.actOn(end, update));
        }
      },
    };
  }

  private keep(update: Update, save: string | null, before: State & { ask?: boolean }): void {
    const { autosave, model } = this;
    const { serial, summary, goes } = update;
    const moves = "moves" in summary ? summary.moves : null;
    this.addGoes(goes);
    // Claiming a game changes its standing, and not its save.
    const text = save ?? (goes.length && !update.source ? model.document : null);
    const isUntouched = moves !== null && moves === this.untouched;
    if (text && !isUntouched) {
      const stored = autosave.store(serial, text, summary, goes.at(-1), !!before.ask);
      const entry = autosave.current;
      if (entry && isGame(entry)) {
        // The page has the words already, and they are long.
        const traits = { ...model.traits, _reply: null, _words: undefined };
        autosave.storage.journal.writeSnapshot(this.edition, entry, traits);
      }
      void stored.then((outcome) => {
        if (outcome.is === "written") this.tell({ written: entry?.id, goes });
        this.actOn(outcome, update);
      });
    }
    if (text) this.untouched = null;
    this.summary = summary;
    this.report();
  }

  /** Not while the work may be somebody else's, whose result the host would take for this pupil's. */
  private report(): void {
    const { address, current } = this.autosave;
    if (address.isEmbedded && this.summary && !this.state.choice) {
      tellHost(this.summary, current?.save ?? null);
    }
  }

  private actOn(outcome: Stored, { serial, summary }: Update): void {
    const { storage } = this.autosave;
    let warning: Warning | null = storage.isUnreachable ? "unreachable" : null;
    if (outcome.is === "absent") return;
    if (outcome.is === "unsaved") warning = storage.isBlocked ? "blocked" : "full";
    else if (outcome.is === "deleted") {
      warning = "deleted";
      this.resume(null);
    } else if (outcome.is === "behind" && !outcome.isArrival) this.resume(outcome.stored);
    else if (outcome.is === "behind" || outcome.is === "apart") {
      // Two tabs of a lab are two experiments, and neither is in the history.
      if (summary.game !== "dice") warning = outcome.isArrival ? "copied" : "forked";
      this.autosave.branch();
      if ("moves" in summary) {
        this.untouched = outcome.isArrival ? summary.moves : null;
        this.model.send({ type: "branch", id: "page", revision: 0 });
      } else void this.autosave.store(serial, this.model.document, summary);
    }
    // Storing the branch itself doesn't take the word of it away.
    const isKept = !warning && outcome.isArrival && this.state.warning === "forked";
    if (!isKept && warning !== this.state.warning) this.set({ warning });
  }
}
