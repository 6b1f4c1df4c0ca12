import { createContext, type ComponentChild } from "preact";
import type { GameTraits } from "../runtime/generated";
import type { Session } from "./session";

/** What the play page adds to a table. A notebook's has none of it. */
export interface Extras {
  /** Opens the analysis board on the position after the first `at` moves. */
  analyse?: (session: Session, at: number) => void;
  /** Opens the panel for handing in a class game. */
  handIn?: () => void;
  /** More items for the menu. */
  menu?: (traits: GameTraits, close: () => void) => ComponentChild;
}

export const ExtrasContext = createContext<Extras>({});
