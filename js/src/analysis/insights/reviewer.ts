/** Has Python review the stored games in the background, and stores the findings. */

import { Store } from "../../components/notifier";
import type { GameEntry } from "../../storage/entry";
import type { PageHost } from "../../table/pageHost";
import type { InsightTerms, PageAction } from "../../runtime/generated";
import { Python, type Answer } from "../../runtime/workerClient";
import { DatabaseError } from "../../storage/connection";
import type { Drill, Reviewed } from "../../storage/database";
import type { HistoryStore } from "../../storage/historyStore";

/** Redraws are this far apart, since drawing after every game costs more than reviewing it. */
const REDRAW_MS = 400;

export interface Reviews {
  terms: InsightTerms;
  /** Whether the stored findings have been read. */
  isRead: boolean;
  /** The findings by game id. Some may be out of date, so read them through `findingsOf`. */
  found: Map<string, Reviewed>;
  /** The error from Python that stopped the reviewing. */
  error: string;
  /** Reviewing stopped because the database couldn't be reached. */
  isUnreachable: boolean;
}

/** A game's findings, or null if there are none for this version of the game and of the coach. */
export function findingsOf({ terms, found }: Reviews, game: GameEntry): Reviewed | null {
  const reviewed = found.get(game.id);
  return reviewed?.updated === game.updated && reviewed.edition === terms.edition ? reviewed : null;
}

/** Whether Insights includes a game. Python decides which games count and have a review. */
export const isIncluded = ({ summary }: GameEntry, terms: InsightTerms): boolean =>
  summary.finished &&
  summary.counting === "counts" &&
  terms.games.includes(summary.game) &&
  terms.rules.includes(summary.rules?.id ?? "");

/** Reviews the stored games that lack findings, one at a time, even with the panel closed. */
export class Reviewer extends Store<Reviews> {
  state: Reviews;

  private queue: GameEntry[] = [];
  private running: Promise<void> | null = null;
  private lastRedraw = 0;

  /** `whenIdle` resolves when a review wouldn't delay the player. */
  constructor(
    terms: InsightTerms,
    private readonly storage: HistoryStore,
    readonly ask: (request: PageAction) => Promise<Answer>,
    private readonly whenIdle: () => Promise<void>,
  ) {
    super();
    this.state = { terms, isRead: false, found: new Map(), error: "", isUnreachable: false };
  }

  /** Queues `games` in order, replacing any earlier queue. Resolves when the queue is empty. */
  async review(games: GameEntry[]): Promise<void> {
    const { terms, found } = this.state;
    try {
      const stored = await this.storage.allFindings();
      // Merged into `found`, which also holds any findings that the database failed to store.
      for (const [id, reviewed] of stored) {
        if (reviewed.updated >= (found.get(id)?.updated ?? 0)) found.set(id, reviewed);
      }
      this.set({ isRead: true, error: "", isUnreachable: false });
      this.queue = games.filter((game) => isIncluded(game, terms) && !findingsOf(this.state, game));
      await (this.running ??= this.reviewQueue().finally(() => (this.running = null)));
    } catch (error) {
      if (!(error instanceof DatabaseError)) throw error;
      this.queue = [];
      this.set({ isUnreachable: true });
    }
  }

  /**
   * Stores a drill with every game that has its position, so that the drill lasts until all of them
   * are deleted.
   */
  async recordDrill(ids: string[], key: string, drill: Drill): Promise<void> {
    for (const id of ids) {
      const reviewed = this.state.found.get(id);
      if (reviewed) reviewed.drills[key] = drill;
    }
    this.set({});
    for (const id of ids) {
      const reviewed = this.state.found.get(id);
      if (reviewed) await this.storage.writeFindings(id, { ...reviewed, drills: { [key]: drill } });
    }
  }

  private async reviewQueue(): Promise<void> {
    while (this.queue.length) {
      await this.whenIdle();
      const game = this.queue.shift();
      const error = game && (await this.reviewOne(game));
      if (error) this.queue = [];
      if (!this.queue.length || Date.now() - this.lastRedraw > REDRAW_MS)
        this.set({ error: error ?? "" });
    }
  }

  /** Resolves to Python's error, if there was one. */
  private async reviewOne(game: GameEntry): Promise<string | undefined> {
    const { id, updated } = game;
    const { found, terms } = this.state;
    const [entry, reviewed] = await Promise.all([this.storage.read(id), this.storage.findings(id)]);
    // Another tab may have reviewed the game already.
    if (reviewed && !findingsOf(this.state, game)) found.set(id, reviewed);
    if (findingsOf(this.state, game)) return;
    const { findings, error } = await this.ask({ type: "findings", save: entry?.save ?? "" });
    if (!findings) return error;
    const drills = found.get(id)?.drills ?? {};
    const result = { updated, edition: terms.edition, people: findings, drills };
    found.set(id, result);
    await this.storage.writeFindings(id, result);
  }

  override set(change: Partial<Reviews>): void {
    this.lastRedraw = Date.now();
    super.set(change);
  }
}

/** The player is idle after this long. Most people think less between two taps of a turn. */
const IDLE_MS = 5000;

const reviewers = new WeakMap<PageHost, Reviewer>();

/**
 * The page's one reviewer. It shares Python with the table, so with the panel closed it waits until
 * the player is idle.
 */
export function reviewerOf(page: PageHost): Reviewer {
  const known = reviewers.get(page);
  if (known) return known;
  let lastActive = 0;
  // A press comes well before its click, which leaves time for the current review to finish.
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => (lastActive = Date.now()), { capture: true, passive: true });
  }
  // A move counts as activity too, as when the bots are playing.
  page.model.on("change:_state", () => (lastActive = Date.now()));
  const whenIdle = async () => {
    while (!reviewer.isWatched && Date.now() - lastActive < IDLE_MS) {
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
  };
  const python = new Python(page.worker, page.words.language);
  const reviewer: Reviewer = new Reviewer(
    page.worker.site.insights,
    page.autosave.storage,
    (asked) => python.ask(asked),
    whenIdle,
  );
  reviewers.set(page, reviewer);
  return reviewer;
}
