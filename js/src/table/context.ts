/** What a table passes to its panels and its board, and what a page may add to a table. */

import { createContext, type ComponentChild } from "preact";
import type { Focus, GameTraits, RulesForm, Setup } from "../runtime/generated";
import type { Session } from "./session";

export type PanelName =
  "menu" | "rules" | "new" | "print" | "review" | "result" | "settings" | "reopen" | "points";

/** One box of one player's sheet. */
export interface BoxAddress {
  seat: number;
  sheet: number;
  box: string;
}

export interface GameProps {
  traits: GameTraits;
  session: Session;
}

export interface PanelProps extends GameProps {
  notice: ComponentChild;
  /** The box that was tapped to open the panel. */
  spot?: BoxAddress;
  onPanel: (panel: PanelName) => void;
  onClose: () => void;
}

export interface BoardProps<State> extends GameProps {
  board: State;
  /** In a quiz's task, the part of the board to show. */
  focus?: Focus;
  onPanel: (panel: PanelName, spot?: BoxAddress) => void;
}

/** House rules, as fields of a setup. */
export type ChosenRules = Pick<Setup, "layout" | "joker">;

/** What the play page adds to a table. A table in a notebook has none of these. */
export interface Extras {
  /** Opens the analysis board on the position after the first `at` moves. */
  analyse?: (session: Session, at: number) => void;
  /** Opens the panel for handing in a class game. */
  handIn?: () => void;
  /** Keeps, lists and shares house rules, under the editor. `form` describes the present ones. */
  keptRules?: (form: RulesForm | undefined, pick: (rules: ChosenRules) => void) => ComponentChild;
  /** More items for the menu. */
  menu?: (traits: GameTraits, close: () => void) => ComponentChild;
}

export const ExtrasContext = createContext<Extras>({});
