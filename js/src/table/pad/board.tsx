import type { PadState } from "../../runtime/generated";
import type { Board } from "../board";
import { FocusedPad } from "./FocusedPad";
import { Pad } from "./Pad";

export const pad: Board<PadState> = {
  View: ({ focus, ...props }) =>
    focus ? <FocusedPad {...props} focus={focus} /> : <Pad {...props} />,
  facts: ({ challenge, rival }) => ({
    canPrint: true,
    isLost: rival ? rival.has_won : challenge?.lost,
    result: challenge?.result,
  }),
};
