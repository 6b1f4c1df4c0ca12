import type { InsightTerms, TeachAction } from "../../runtime/generated";
import { Store } from "../../components/notifier";
import { DatabaseError } from "../../storage/connection";
import type { Drill, Reviewed } from "../../storage/findings";
import type { EntryStorage } from "../../storage/storage";
import type { Answer } from "../../runtime/python";
import type { Game } from "../../pages/history/useHistory";

/** Drawing after every game would take longer than reviewing it. */
const REDRAW_MS = 400;

export interface Reviews {
  terms: InsightTerms;
  /** Whether the stored findings have been read. */
  isRead: boolean;
  /** By the game's id. Some may be out of date: see `findingsOf`. */
  found: Map<string, Reviewed>;
  /** Why the reviewing stopped. */
  error: string;
  /** It stopped because the database couldn't be reached. */
  isUnreachable: boolean;
}

export function findingsOf({ terms, found }: Reviews, game: Game): Reviewed | null {
  const kept = found.get(game.id);
  return kept?.updated === game.updated && kept.edition === terms.edition ? kept : null;
}

/** Whether Insights takes it in. Python has said what counts, and which kinds have a review. */
export const isWanted = ({ summary }: Game, terms: InsightTerms): boolean =>
  summary.finished && summary.counting === "counts" && terms.games.includes(summary.game);

/** Reviews the stored games that lack findings, one at a time. It outlives the panel. */
export class Reviewer extends Store<Reviews> {
  state: Reviews;

  private queue: Game[] = [];
  private running: Promise<void> | null = null;
  private drawn = 0;

  /** `lull` resolves when the player can spare Python. */
  constructor(
    terms: InsightTerms,
    private readonly storage: EntryStorage,
    readonly ask: (request: TeachAction) => Promise<Answer>,
    private readonly lull: () => Promise<void>,
  ) {
    super();
    this.state = { terms, isRead: false, found: new Map(), error: "", isUnreachable: false };
  }

  /** In this order, in place of any that were waiting. Resolves once there is no more to do. */
  async review(games: Game[]): Promise<void> {
    const { terms, found } = this.state;
    try {
      const stored = await this.storage.allFindings();
      // What the database couldn't take is only here.
      for (const [id, kept] of stored) {
        if (kept.updated >= (found.get(id)?.updated ?? 0)) found.set(id, kept);
      }
      this.set({ isRead: true, error: "", isUnreachable: false });
      this.queue = games.filter((game) => isWanted(game, terms) && !findingsOf(this.state, game));
      await (this.running ??= this.work().finally(() => (this.running = null)));
    } catch (error) {
      if (!(error instanceof DatabaseError)) throw error;
      this.queue = [];
      this.set({ isUnreachable: true });
    }
  }

  /** Keeps it with each game that has the position, so that it goes only when the last does. */
  async note(ids: string[], key: string, drill: Drill): Promise<void> {
    for (const id of ids) {
      const kept = this.state.found.get(id);
      if (kept) kept.drills[key] = drill;
    }
    this.set({});
    for (const id of ids) {
      const kept = this.state.found.get(id);
      if (kept) await this.storage.keepFindings(id, { ...kept, drills: { [key]: drill } });
    }
  }

  private async work(): Promise<void> {
    while (this.queue.length) {
      await this.lull();
      const game = this.queue.shift();
      const error = game && (await this.reviewOne(game));
      if (error) this.queue = [];
      if (!this.queue.length || Date.now() - this.drawn > REDRAW_MS)
        this.set({ error: error ?? "" });
    }
  }

  /** Resolves to an error, if there was one. */
  private async reviewOne(game: Game): Promise<string | undefined> {
    const { id, updated } = game;
    const { found, terms } = this.state;
    const [entry, kept] = await Promise.all([this.storage.read(id), this.storage.findings(id)]);
    // Another tab may have got there first.
    if (kept && !findingsOf(this.state, game)) found.set(id, kept);
    if (findingsOf(this.state, game)) return;
    const { findings, error } = await this.ask({ type: "findings", save: entry?.save ?? "" });
    if (!findings) return error;
    const drills = found.get(id)?.drills ?? {};
    const reviewed = { updated, edition: terms.edition, people: findings, drills };
    found.set(id, reviewed);
    await this.storage.keepFindings(id, reviewed);
  }

  override set(change: Partial<Reviews>): void {
    this.drawn = Date.now();
    super.set(change);
  }
}
