import type { MatState } from "../../runtime/generated";
import type { Board } from "../board";
import { Mat } from "./Mat";

export const mat: Board<MatState> = {
  View: Mat,
  facts: ({ must_bust, dice_seat }) => ({ mustBust: must_bust, diceSeat: dice_seat }),
};
