import type { ComponentChild } from "preact";
import type { Focus, GameTraits } from "../runtime/generated";
import type { PanelName, Spot } from "./panels/props";
import type { Session } from "./session";

export interface BoardProps<State> {
  traits: GameTraits;
  session: Session;
  board: State;
  /** In a task, the part to show. */
  focus?: Focus;
  onPanel: (panel: PanelName, spot?: Spot) => void;
}

/** What the tray and the panels need to know of a board. */
export interface BoardFacts {
  canPrint?: boolean;
  /** The dice win nothing, and the turn can only be given up. */
  mustBust?: boolean;
  /** The seat whose colour the dice take. */
  diceSeat?: number | null;
  /** A challenge was lost, so the end is nothing to celebrate. */
  isLost?: boolean;
  /** A text to share. */
  result?: string | null;
}

/** What lies beside the dice in one kind of game. */
export interface Board<State> {
  View: (props: BoardProps<State>) => ComponentChild;
  facts: (board: State) => BoardFacts;
}
