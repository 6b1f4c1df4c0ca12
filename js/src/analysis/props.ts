import type { AnalysisState } from "../runtime/generated";
import type { BoardChannel } from "./boardPage";

export interface BoardProps {
  state: AnalysisState;
  channel: BoardChannel;
}

export const upTo = (most: number) => Array.from({ length: most + 1 }, (_, number) => number);
