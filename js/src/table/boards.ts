import type { BoardScene } from "../runtime/generated";
import type { Board, BoardFacts } from "./board";
import { mat } from "./mat/board";
import { pad } from "./pad/board";

/** A new kind of board is a folder like these, and a line here. */
const BOARDS: { [Scene in BoardScene as Scene["kind"]]: Board<Scene> } = {
  pad,
  mat,
};

export const boardOf = (board: BoardScene) => BOARDS[board.kind] as Board<BoardScene>;

export const factsOf = (board: BoardScene): BoardFacts => boardOf(board).facts(board);
