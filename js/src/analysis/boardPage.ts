/** Opens and closes the analysis board as the address changes, and keeps the address up to date. */

import { Store } from "../components/notifier";
import { addressWith, isBoard, readAddress } from "../components/address";
import { Channel } from "../runtime/channel";
import {
  ANALYSIS_ACTIONS,
  type AnalysisAction,
  type AnalysisAnswer,
  type AnalysisTraits,
  type Site,
} from "../runtime/generated";
import { WorkerModel, type PythonWorker } from "../runtime/workerClient";
import type { Session } from "../table/session";

export type BoardChannel = Channel<AnalysisTraits, AnalysisAction, AnalysisAnswer>;

interface State {
  /** The address is that of an analysis board. */
  isShown: boolean;
  /** Null until Python has opened the board. */
  channel: BoardChannel | null;
  /** Why the link didn't open. */
  problem: string;
}

const BLANK_LINK = "analyse=1";

/**
 * The analysis board's position lives only in the address, and is never stored.
 *
 * The board has its own controller beside the table's. So the game that it came from stays as it
 * was, with its replay or its review still open.
 */
export class BoardPage extends Store<State> {
  state: State = { isShown: false, channel: null, problem: "" };

  private model: WorkerModel | null = null;

  /** `hasTable` is false if the page was loaded at a board's address, and so opened no game. */
  constructor(
    readonly worker: PythonWorker<Site>,
    hasTable: boolean,
  ) {
    super();
    addEventListener("popstate", () =>
      hasTable || isBoard() ? this.followAddress() : location.reload(),
    );
    this.followAddress();
  }

  /** Whether the board was opened from a game, which Back returns to. */
  get isFromGame(): boolean {
    return !!(history.state as { isFromGame?: true } | null)?.isFromGame;
  }

  /** Opens the board on the position after the first `at` moves. The table shows any error. */
  readonly analyse = (session: Session, at: number): void => {
    void session.ask({ type: "analyse", at }).then((reply) => {
      if (!reply?.tail || isBoard()) return;
      history.pushState({ isFromGame: true }, "", addressWith(reply.tail));
      this.followAddress();
    });
  };

  private followAddress(): void {
    if (isBoard()) this.open(null, "");
    else this.close(false, "");
  }

  private close(isShown: boolean, problem: string): void {
    this.state.channel?.close();
    this.model?.close();
    this.model = null;
    this.set({ isShown, channel: null, problem });
  }

  /** With `link` null, opens the address, which is read again if Python restarts. */
  private open(link: string | null, problem: string): void {
    this.close(true, problem);
    const { placeholder } = this.worker.site;
    const { language } = placeholder._words;
    const model: WorkerModel = new WorkerModel(
      this.worker,
      { ...placeholder },
      {
        wanted: () => ({
          link: link ?? readAddress().link,
          resumed: null,
          latest: null,
          language,
          isSeen: false,
        }),
        updated: ({ summary, problem = "" }) => {
          if (model !== this.model) return;
          // If the link doesn't open, Python starts a game instead. Show a blank board with the
          // problem.
          if (!("tail" in summary)) {
            this.open(BLANK_LINK, problem);
            return;
          }
          link = null;
          if (isBoard()) history.replaceState(history.state, "", addressWith(summary.tail));
          if (this.state.channel) return;
          this.set({ channel: new Channel(model, ["_state", "_words"], ANALYSIS_ACTIONS) });
        },
      },
    );
    this.model = model;
  }
}
