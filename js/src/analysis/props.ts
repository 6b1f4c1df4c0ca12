import type { AnalysisScene } from "../runtime/generated";
import type { BoardChannel } from "./boardPage";

export interface BoardProps {
  scene: AnalysisScene;
  channel: BoardChannel;
}

export const upTo = (most: number) => Array.from({ length: most + 1 }, (_, number) => number);
