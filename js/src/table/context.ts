/** What a table passes to its panels and its board, and what a page may add to a table. */

import { createContext, type ComponentChild } from "preact";
import type {
  Focus,
  GameLabel,
  GameState,
  GameTraits,
  RulesForm,
  Setup,
} from "../runtime/generated";
import type { Choices } from "./preferences";
import type { Session } from "./session";

export type PanelName =
  "menu" | "rules" | "new" | "print" | "review" | "result" | "settings" | "reopen" | "points";

/** One box of one player's sheet. */
export interface BoxAddress {
  seat: number;
  sheet: number;
  box: string;
}

export type Showing = Pick<GameState, "show" | "is_alone">;

/** A table that an author has cut down to its dice or its pad. */
export interface Part {
  /** What is drawn now. A player may have asked for the rest. */
  show: Showing["show"];
  /** Nothing else on the page draws the rest, so the player may need it here. */
  isAlone: boolean;
  /** The label of the button that shows or hides the rest. */
  label: string;
  toggle: () => void;
}

export interface GameProps {
  traits: GameTraits;
  session: Session;
}

export interface PanelProps extends GameProps {
  notice: ComponentChild;
  /** The box that was tapped to open the panel. */
  spot?: BoxAddress;
  part?: Part;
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
  /** Takes the places of Undo and Hint, until the first roll. */
  beforeStart?: (props: GameProps) => ComponentChild;
  /** Below the buttons, at the end of a game. */
  ending?: (props: GameProps) => ComponentChild;
  /** Starts the game that the new-game panel describes. Resolves to whether it did. */
  startGame?: (session: Session, setup: Setup) => Promise<boolean>;
  /** The level of the last bot that played in this browser. */
  lastLevel?: () => string | undefined;
  /** The address of each day's daily challenge. */
  dailyLink?: string;
  /** The main button at the end of a class game. */
  handIn?: ComponentChild;
  /** Keeps, lists and shares house rules, around the `editor`. `form` describes the present ones. */
  keptRules?: (
    editor: ComponentChild,
    form: RulesForm | undefined,
    kind: GameLabel,
    change: (setup: Partial<Setup>) => void,
  ) => ComponentChild;
  /** More items for the menu. */
  menu?: (session: Session, close: () => void) => ComponentChild;
  /** More checkboxes for the settings. */
  settings?: (checkbox: (name: keyof Choices, label: string) => ComponentChild) => ComponentChild;
}

export const ExtrasContext = createContext<Extras>({});
