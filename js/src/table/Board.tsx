/**
 * The board beside the dice: a score pad, or Free for All's mat. A new kind of board is added here.
 */

import type { BoardState, MatState, PadState } from "../runtime/generated";
import type { BoardProps } from "./context";
import { Mat } from "./Mat";
import { FocusedPad, Pad } from "./Pad";

export function Board({ board, focus, ...props }: BoardProps<BoardState>) {
  if (board.kind === "mat") return <Mat {...props} board={board} />;
  return focus ? <FocusedPad {...props} {...{ board, focus }} /> : <Pad {...props} board={board} />;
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

export const factsOf = (board: BoardState): BoardFacts =>
  board.kind === "mat" ? matFacts(board) : padFacts(board);

const matFacts = (mat: MatState) => ({ mustBust: mat.must_bust, diceSeat: mat.dice_seat });

const padFacts = (pad: PadState) => ({
  canPrint: true,
  isLost: pad.rival ? pad.rival.has_won : pad.target?.lost,
  result: pad.target?.result,
});
