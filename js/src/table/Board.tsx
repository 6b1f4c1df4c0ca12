/** The board beside the dice: a score pad, or Free for All's mat. Add a new kind here. */

import type { BoardState } from "../runtime/generated";
import type { BoardProps } from "./context";
import { Mat } from "./Mat";
import { Pad } from "./Pad";

export function Board({ board, ...props }: BoardProps<BoardState>) {
  return board.kind === "mat" ? <Mat {...props} board={board} /> : <Pad {...props} board={board} />;
}

/** What the tray and the panels need to know about a board of any kind. */
interface BoardFacts {
  canPrint?: boolean;
  /** The dice win nothing, so the player can only give up the turn. */
  mustBust?: boolean;
  /** The seat whose colour the dice take. */
  diceSeat?: number | null;
  /** The player missed the target or lost to a friend, so the end has no confetti. */
  isLost?: boolean;
  /** The result as text to share. */
  result?: string | null;
}

export function factsOf(board: BoardState): BoardFacts {
  if (board.kind === "mat") return { mustBust: board.must_bust, diceSeat: board.dice_seat };
  const { rival, target } = board;
  return { canPrint: true, isLost: rival ? rival.has_won : target?.lost, result: target?.result };
}
