import type { ComponentChild } from "preact";
import type { GameTraits } from "../../runtime/generated";
import type { Session } from "../session";

export type PanelName =
  "menu" | "rules" | "new" | "print" | "review" | "result" | "settings" | "reopen" | "points";

/** One box of one player's sheet. */
export interface Spot {
  seat: number;
  sheet: number;
  box: string;
}

/** What a table gives each of its panels. */
export interface PanelProps {
  traits: GameTraits;
  session: Session;
  notice: ComponentChild;
  /** The box that the panel was opened from. */
  spot?: Spot;
  onPanel: (panel: PanelName) => void;
  onClose: () => void;
}
