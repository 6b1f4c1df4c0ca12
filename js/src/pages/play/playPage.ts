/** Connects the play page's controller to the history, the other tabs and a frame's host. */

import type { Address } from "../../components/address";
import { localDay } from "../../components/localTime";
import { Store } from "../../components/notifier";
import { renameGames } from "../../history/renaming";
import type {
  Remembered,
  Setup,
  Site,
  Source,
  Summary,
  Update,
  Words,
} from "../../runtime/generated";
import { readState, type State } from "../../runtime/channel";
import type { Progress } from "../../runtime/loader";
import { Python, WorkerModel, type PythonWorker, type Wanted } from "../../runtime/workerClient";
import type { Autosave, Found, Stored, Warning } from "../../storage/autosave";
import { unfinishedDaily } from "../../storage/daily";
import { isClassLink, isGame, isHandedOut, pupilOf, type Entry } from "../../storage/entry";
import { PupilSwitch, type Pupils, type PupilWork } from "../../storage/PupilPicker";
import {
  afterSeating,
  isDefaultName,
  isSameName,
  readRemembered,
  writeRemembered,
} from "../../storage/remembered";
import type { PageHost, PagePanel } from "../../table/pageHost";
import { newGame, type Session } from "../../table/session";
import { tellHost } from "../embed";
import { LobbyKeeper } from "./lobbyKeeper";

/** A link with any of these names its dice, which don't change at midnight. */
const SETS_DICE = /(^|&)(date|seed|challenge|position|replay)=/i;

export interface PlayPageState {
  progress: Progress;
  /** Why the link or the stored game didn't open. */
  problem: string;
  panel: PagePanel;
  warning: Warning | null;
  /** Another frame or tab shows the other part of this link's game. */
  hasPartner: boolean;
}

/** What a tab tells the others after changing the history. They may run an earlier release. */
export interface News {
  /** The id of an entry that was written, or "" if any may have been. */
  written?: string;
  deleted?: string[];
  /** New lines of the attempt log. */
  goes?: string[];
  /** The address of a sender that shows only a part of the table. */
  from?: Pick<Address, "part" | "link" | "isEmbedded">;
  /** Such a sender has just loaded, and asks whether it has a partner. */
  isNew?: boolean;
}

export class PlayPage extends Store<PlayPageState> implements PageHost, Pupils {
  readonly model: WorkerModel;
  readonly words: Words;
  readonly pupilSwitch: PupilSwitch;
  state: PlayPageState;
  /** Whether the work on the table was begun on an earlier visit. */
  isResumed: boolean;

  /** The site's version and language, which a preview must match. */
  private readonly edition: string;
  private readonly hasPreview: boolean;
  /** Null in a frame, whose games the lobby doesn't lead to. */
  private readonly lobby: LobbyKeeper | null;
  /** The count of moves in a fresh copy of a stored game. The copy is stored once that changes. */
  private untouchedMoves: number | null = null;
  private summary: Summary | null = null;
  /** The next pupil's work while Python opens it, to ask for again if Python restarts. */
  private switching: Wanted | null = null;

  constructor(
    readonly worker: PythonWorker<Site>,
    readonly autosave: Autosave,
    private found: Found,
    private readonly attemptLog: string[],
    private readonly post: (news: News) => void,
  ) {
    super();
    const { version, placeholder } = worker.site;
    const { journal, isBlocked, isUnreachable } = autosave.storage;
    this.words = placeholder._words;
    this.edition = `${version} ${this.words.language}`;
    const warning = isBlocked ? "blocked" : isUnreachable ? "unreachable" : null;
    const { resumed } = found;
    const { link } = autosave.address;
    // Whoever follows a link to work that was begun here may be another pupil. A reload is not.
    const isRevisit = !!link && !!resumed && resumed.id !== autosave.address.remembered();
    this.pupilSwitch = new PupilSwitch(this, isRevisit && isHandedOut(resumed));
    this.state = {
      progress: worker.progress,
      problem: "",
      panel: null,
      warning,
      hasPartner: false,
    };
    this.isResumed = !!resumed;
    this.lobby = autosave.address.isEmbedded ? null : new LobbyKeeper(autosave.storage);
    if (!isUnreachable) this.lobby?.noteLatest(found.latest);
    const preview = resumed && journal.readPreview(this.edition, resumed.id, resumed);
    this.hasPreview = !!preview;
    // Attached before the model, so that Python has the attempt log when it opens a game.
    worker.attach({
      started: () => this.sendAttempts(attemptLog),
      receive: () => undefined,
    });
    this.sendAttempts(attemptLog);
    this.model = new WorkerModel(
      worker,
      { ...placeholder, ...preview },
      {
        wanted: () => this.switching ?? this.wantedAtStart(),
        updated: (update, save, before) => this.store(update, save, before),
      },
    );
    worker.subscribe(() => this.set({ progress: worker.progress }));
    autosave.storage.subscribe(() => this.followOutage());
    this.pupilSwitch.subscribe(() => this.followPupilSwitch());
    if (autosave.address.part) this.tell({ isNew: true });
  }

  resume(entry: Entry | null): void {
    if (!entry) this.autosave.forget();
    this.model.open({ ...this.wanted("", entry, null, false), isFresh: !entry });
  }

  /** The stored work that is on the table, or will be once Python has started. */
  get entry(): Entry | null {
    return this.autosave.current ?? this.found.resumed;
  }

  /** While this is true, the work may be another pupil's, so it is neither shown nor reported. */
  get isChoosingPupil(): boolean {
    return this.pupilSwitch.state.step !== null;
  }

  get pupil(): string {
    const state = readState(this.model);
    if (state.kind === "quiz") return state.pupil;
    return this.entry ? pupilOf(this.entry.summary) : "";
  }

  get hasWork(): boolean {
    return !!this.entry && !!this.autosave.address.link;
  }

  get remembered(): Remembered | undefined {
    return this.autosave.address.isEmbedded ? undefined : readRemembered();
  }

  /** A class game's name is always typed, since the last pupil's could be left in by mistake. */
  get offeredName(): string {
    const name = this.remembered?.name ?? "";
    const isAnother = isClassLink(this.autosave.address.link) || this.pupilSwitch.state.switches;
    return isAnother || isDefaultName(name) ? "" : name;
  }

  remember(setup: Setup): void {
    const { remembered } = this;
    if (remembered) this.changeRemembered(afterSeating(remembered, setup));
  }

  async startGame(session: Session, setup: Setup): Promise<boolean> {
    const { ask, setup: old } = session.traits._state;
    const isLinksDay = ask && SETS_DICE.test(this.autosave.address.link);
    const date = setup.date && ((isLinksDay && old.date) || localDay());
    const wanted = { ...setup, date, bots: setup.date ? undefined : setup.bots };
    const isDone = (await this.resumeDaily(wanted)) || (await newGame(session, wanted));
    if (isDone) this.remember(setup);
    return isDone;
  }

  async seat(session: Session, setup: Setup): Promise<boolean> {
    const { players, bots = {} } = setup;
    const change = async () => {
      const reply = await session.ask({ type: "change_players", players, bots });
      return !!reply && !reply.error;
    };
    const isUnbegun = session.traits._state.seating === "open";
    const isDone = (isUnbegun && (await this.resumeDaily(setup))) || (await change());
    if (isDone) this.remember(setup);
    return isDone;
  }

  async renameGames(old: string, name: string): Promise<boolean> {
    const python = new Python(this.worker, this.words.language);
    try {
      await renameGames(this.autosave.storage, python, old, name);
    } catch {
      return false;
    }
    const { remembered: was } = this;
    const renamed = (one: string) => (isSameName(one, old) ? name : one);
    if (was) this.changeRemembered({ name: renamed(was.name), friends: was.friends.map(renamed) });
    await this.refresh();
    return true;
  }

  /** After midnight, a daily that hasn't been begun makes way for the new day's. */
  followDate(today = localDay()): void {
    const { summary } = this;
    const state = readState(this.model);
    const link = this.autosave.current?.link ?? this.autosave.address.link;
    if (!summary || !("day" in summary) || state.kind !== "game") return;
    // The new-game panel gives the date itself, when the game is started.
    if (!summary.day || summary.day >= today || summary.moves || state.ask) return;
    if (SETS_DICE.test(link)) return;
    this.summary = null;
    this.model.open(this.wanted(`game=daily&date=${today}`, null, null, false));
  }

  /** Each pupil's work is an entry of the history that was begun from this page's link. */
  async others(): Promise<PupilWork[]> {
    const { link, isEmbedded } = this.autosave.address;
    if (!link) return [];
    const { index } = await this.autosave.storage.list();
    return index
      .filter((row) => row.link === link && row.embedded === isEmbedded)
      .filter(({ id }) => id !== this.entry?.id)
      .map(({ id, summary, updated }) => ({ id, updated, pupil: pupilOf(summary) }));
  }

  async switchTo(id: string | null): Promise<boolean> {
    const { address, storage } = this.autosave;
    const entry = id === null ? null : await storage.read(id).catch(() => undefined);
    // During an outage, don't give a pupil new work in place of the work that they asked for.
    if (entry === undefined) return false;
    const wanted = this.wanted(address.link, entry, null, false);
    return new Promise((resolve) => {
      this.switching = {
        ...wanted,
        opened: (source, update, save) => {
          this.switching = null;
          this.isResumed = source === "resumed";
          wanted.opened(source, update, save);
          resolve(true);
        },
      };
      this.model.reopen();
    });
  }

  async remove(ids: string[]): Promise<boolean> {
    const { storage } = this.autosave;
    if (!(await storage.remove(ids))) return false;
    if (this.state.warning === "full" && !storage.hasUnsaved) this.set({ warning: null });
    this.tell({ deleted: ids });
    void this.lobby?.refresh();
    await this.hear({ deleted: ids });
    return true;
  }

  async refresh(): Promise<void> {
    this.tell(await this.catchUp());
    await this.lobby?.refresh();
  }

  /** Reads what was stored while this tab was frozen, or while the database was unreachable. */
  async catchUp(): Promise<News> {
    const news = { goes: await this.autosave.storage.attempts().catch(() => []), written: "" };
    await this.hear(news);
    return news;
  }

  /** If another tab has changed or deleted the work on this table, does the same here. */
  async hear({ written, deleted, goes: lines = [], from, isNew }: News): Promise<void> {
    this.logAttempts(lines);
    if (lines.length) this.sendAttempts(lines);
    const { storage } = this.autosave;
    const ours = this.entry;
    const isPartner = this.isPartner(from);
    if (isPartner && isNew) this.tell({});
    if (isPartner) this.set({ hasPartner: true });
    if (isPartner && written && written !== ours?.id) {
      const entry = await storage.read(written).catch(() => null);
      if (entry) this.resume(entry);
    } else if (ours && deleted?.includes(ours.id)) {
      this.found = { resumed: null, latest: null };
      this.resume(null);
    } else if (ours && (written === "" || written === ours.id)) {
      const entry = await storage.read(ours.id).catch(() => null);
      const known = this.autosave.current ?? ours;
      const isNewer = entry?.id === known.id && entry.updated > known.updated;
      if (isNewer && entry.save !== known.save) this.resume(entry);
    }
  }

  private changeRemembered(change: Partial<Remembered>): void {
    const [before, { name }] = [readRemembered(), writeRemembered(change)];
    if (name === before.name) return;
    this.model.send({ type: "remember", name, id: "page", revision: 0 });
    void this.lobby?.refresh();
  }

  /** A second game on the same dice would be practice, and would hide the one that counts. */
  private async resumeDaily({ date, players: [player = ""] }: Setup): Promise<boolean> {
    const { storage, address } = this.autosave;
    const entry = date && (await unfinishedDaily(storage, date, player, address.isEmbedded));
    if (entry && entry.id !== this.autosave.current?.id) this.resume(entry);
    return !!entry;
  }

  private tell(news: News): void {
    const { part, link, isEmbedded } = this.autosave.address;
    this.post(part ? { ...news, from: { part, link, isEmbedded } } : news);
  }

  private isPartner(from: News["from"]): boolean {
    const { part, link, isEmbedded } = this.autosave.address;
    return !!part && from?.link === link && from.isEmbedded === isEmbedded && from.part !== part;
  }

  private followOutage(): void {
    const { warning } = this.state;
    if (this.autosave.storage.isUnreachable) {
      if (warning !== "full") this.set({ warning: "unreachable" });
    } else {
      if (warning === "unreachable") this.set({ warning: null });
      void this.catchUp();
    }
  }

  private followPupilSwitch(): void {
    // From here on, a reload resumes this work without asking.
    if (!this.isChoosingPupil && this.entry) this.autosave.address.remember(this.entry.id, true);
    this.reportToHost();
    this.notify();
  }

  private logAttempts(lines: string[]): void {
    // Spreading a whole log into one call could overflow the stack.
    for (const line of lines) this.attemptLog.push(line);
  }

  private sendAttempts(lines: string[]): void {
    this.worker.tell({ type: "load_attempts", lines: lines.join("\n") });
  }

  private wantedAtStart(): Wanted {
    const { resumed, latest } = this.found;
    const isSeen = this.hasPreview || !resumed;
    const { current, address } = this.autosave;
    return this.wanted(address.link, current ?? resumed, latest, isSeen);
  }

  /** `isSeen`: the page already shows this very position, so taps that were made on it count. */
  private wanted(link: string, resumed: Entry | null, latest: Entry | null, isSeen: boolean) {
    const offered: Partial<Record<Source, Entry | null>> = { resumed, latest };
    return {
      link,
      resumed: resumed?.save ?? null,
      latest: latest?.save ?? null,
      language: this.words.language,
      remembered: this.remembered,
      isSeen,
      opened: (source: Source, update: Update, save: string) => {
        const { serial, problem = "", summary } = update;
        const isFromAddress = source === "link" && link === this.autosave.address.link;
        // Python has recognised an analysis board's link where the page didn't.
        if ("tail" in summary) location.replace(summary.tail);
        this.found = { resumed: null, latest };
        this.untouchedMoves = this.summary = null;
        this.autosave.opened(serial, offered[source] ?? null, isFromAddress);
        // Until the pupil has chosen, a reload must ask again.
        if (this.isChoosingPupil) this.autosave.address.remember("", true);
        this.set({ problem });
        // If the earlier work didn't open, there is nothing to choose between.
        if (problem && this.pupilSwitch.state.step === "asking") this.pupilSwitch.carryOn();
        if (source === "link" && "moves" in summary && summary.moves) {
          // A friend's reply is the result of this player's challenge, so the history keeps it.
          const stored = summary.rival?.is_own
            ? this.autosave.store(serial, save, summary)
            : this.autosave.updateIfKnown(save, summary);
          void stored.then((end) => this.actOn(end, update));
        }
      },
    };
  }

  private store(update: Update, save: string | null, before: State & { ask?: boolean }): void {
    const { autosave, model } = this;
    const { serial, summary } = update;
    const lines = update.attempts;
    const moves = "moves" in summary ? summary.moves : null;
    this.logAttempts(lines);
    // A new attempt can change whether a game counts without changing its save.
    const text = save ?? (lines.length && !update.source ? model.document : null);
    const isUntouched = moves !== null && moves === this.untouchedMoves;
    if (text && !isUntouched) {
      const stored = autosave.store(serial, text, summary, lines.at(-1), !!before.ask);
      const entry = autosave.current;
      if (entry && isGame(entry)) {
        autosave.storage.journal.writePreview(this.edition, entry.id, entry, model.traits);
        this.lobby?.written(entry);
      }
      void stored.then((outcome) => {
        if (outcome.is === "written") this.tell({ written: entry?.id, goes: lines });
        this.actOn(outcome, update);
      });
    }
    if (text) this.untouchedMoves = null;
    this.summary = summary;
    this.reportToHost();
    if (update.source) this.followDate();
  }

  private reportToHost(): void {
    const { address, current } = this.autosave;
    if (address.isEmbedded && this.summary && !this.isChoosingPupil) {
      tellHost(this.summary, current?.save ?? null);
    }
  }

  /** After a write: follows another tab's version or branches from it, and updates the warning. */
  private actOn(outcome: Stored, { serial, summary }: Update): void {
    const { storage } = this.autosave;
    let warning: Warning | null = storage.isUnreachable ? "unreachable" : null;
    if (outcome.is === "skipped") return;
    if (outcome.is === "unsaved") warning = storage.isBlocked ? "blocked" : "full";
    else if (outcome.is === "deleted") {
      warning = "deleted";
      this.resume(null);
    } else if (outcome.is === "behind" && !outcome.isFirstWrite) this.resume(outcome.stored);
    else if (outcome.is === "behind" || outcome.is === "diverged") {
      // A dice lab needs no warning: each tab is its own experiment, and Games lists neither.
      if (summary.game !== "dice") warning = outcome.isFirstWrite ? "copied" : "forked";
      this.autosave.branch();
      if ("moves" in summary) {
        this.untouchedMoves = outcome.isFirstWrite ? summary.moves : null;
        this.model.send({ type: "branch", id: "page", revision: 0 });
      } else void this.autosave.store(serial, this.model.document, summary);
    }
    // The branch's own first write must not clear the warning about the branch.
    const isKept = !warning && outcome.isFirstWrite && this.state.warning === "forked";
    if (!isKept && warning !== this.state.warning) this.set({ warning });
  }
}
