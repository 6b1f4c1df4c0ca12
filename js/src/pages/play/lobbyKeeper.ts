/** Keeps the lobby's record in step with the history. */

import { lastDaily } from "../../storage/daily";
import { isBegunGame, resumeKey, resumeKeysOf, type Entry } from "../../storage/entry";
import type { HistoryStore } from "../../storage/historyStore";
import { writeLobby } from "../../storage/lobby";
import { readRemembered } from "../../storage/remembered";

const LATEST = resumeKey("latest", false);

export class LobbyKeeper {
  /** What the daily's record was last worked out for, since that reads the whole index. */
  private dailyFor = "";

  constructor(private readonly storage: HistoryStore) {}

  /** Notes the game that `play/` would open. */
  noteLatest(entry: Entry | null): void {
    const game = entry && isBegunGame(entry) && !entry.summary.finished ? entry.summary : null;
    const players = game?.players.map(({ name }) => name) ?? [];
    writeLobby({ unfinished: game && { players, turn: game.turn ?? 1 } });
  }

  /** Called as an entry is written. The usual move is noted at once, in case the page is left. */
  written(entry: Entry): void {
    if (resumeKeysOf(entry).includes(LATEST)) this.noteLatest(entry);
    else void this.findLatest();
    if (!isBegunGame(entry) || !entry.summary.day) return;
    const stage = `${entry.id} ${String(entry.summary.finished)}`;
    if (stage !== this.dailyFor) void this.findDaily();
    this.dailyFor = stage;
  }

  /** After games were deleted, restored or renamed, or another player was remembered. */
  async refresh(): Promise<void> {
    await Promise.all([this.findLatest(), this.findDaily()]);
  }

  private async findLatest(): Promise<void> {
    this.noteLatest(await this.storage.newest(LATEST));
  }

  private async findDaily(): Promise<void> {
    const { index, isComplete } = await this.storage.list();
    if (isComplete) writeLobby({ daily: lastDaily(index, readRemembered().name) });
  }
}
