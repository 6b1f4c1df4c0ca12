import type { Session } from "../table/session";
import {
  ANALYSIS_ACTIONS,
  type AnalysisAnswer,
  type AnalysisAction,
  type AnalysisTraits,
  type Site,
} from "../runtime/generated";
import { Channel } from "../runtime/channel";
import type { PythonWorker } from "../runtime/pythonWorker";
import { WorkerModel } from "../runtime/workerModel";
import { Store } from "../components/notifier";
import { addressWith, isBoard, readAddress } from "../pages/address";

export type BoardChannel = Channel<AnalysisTraits, AnalysisAction, AnalysisAnswer>;

interface State {
  /** The address is a board's. */
  isShown: boolean;
  /** Null until Python has opened it. */
  channel: BoardChannel | null;
  /** Why the link didn't open. */
  problem: string;
}

const BLANK = "analyse=1";

/**
 * The analysis board, which the address alone holds.
 *
 * It has a controller of its own beside the table's. So nothing stores it, and the game that it
 * came from waits as it was, with its replay or its review open.
 */
export class BoardPage extends Store<State> {
  state: State = { isShown: false, channel: null, problem: "" };

  private model: WorkerModel | null = null;

  /** Without `hasTable`, the page was loaded at a board's address, and opened no game. */
  constructor(
    readonly worker: PythonWorker<Site>,
    hasTable: boolean,
  ) {
    super();
    addEventListener("popstate", () => (hasTable || isBoard() ? this.follow() : location.reload()));
    this.follow();
  }

  /** The tab's last address was that of the game that it came from. */
  get isFromGame(): boolean {
    return !!(history.state as { isFromGame?: true } | null)?.isFromGame;
  }

  /** Opens the board on the position after the first `at` moves. The table shows any refusal. */
  readonly analyse = (session: Session, at: number): void => {
    void session.ask({ type: "analyse", at }).then((reply) => {
      if (!reply?.tail || isBoard()) return;
      history.pushState({ isFromGame: true }, "", addressWith(reply.tail));
      this.follow();
    });
  };

  private follow(): void {
    if (isBoard()) this.open(null, "");
    else this.close(false, "");
  }

  private close(isShown: boolean, problem: string): void {
    this.state.channel?.close();
    this.model?.close();
    this.model = null;
    this.set({ isShown, channel: null, problem });
  }

  /** With no `link`, the address is read, and read again if Python has to be restarted. */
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
          // Python lays a table in place of a link that doesn't open.
          if (!("tail" in summary)) {
            this.open(BLANK, problem);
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
