import type { BoardState } from "../runtime/generated";
import type { Board, BoardFacts } from "./board";
import { mat } from "./mat/board";
import { pad } from "./pad/board";

/** A new kind of board is a folder like these, and a line here. */
const BOARDS: { [State in BoardState as State["kind"]]: Board<State> } = {
  pad,
  mat,
};

export const boardOf = (board: BoardState) => BOARDS[board.kind] as Board<BoardState>;

export const factsOf = (board: BoardState): BoardFacts => boardOf(board).facts(board);
