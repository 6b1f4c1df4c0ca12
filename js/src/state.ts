/** What Python sends and what it accepts. The other side is in `yahtzee_widget/table/`. */

export interface State {
  players: string[];
  dice: number[];
  held: boolean[];
  rolls_left: number;
  scores: Record<string, Record<string, number>[]>;
  totals: Record<string, number>;
  _scene: Scene;
  _legend: Legend;
}

export interface Scene {
  revision: number;
  /** The game is a placeholder: start with the new-game panel. */
  ask: boolean;
  seat: number | null;
  joker: string;
  progress: string;
  prompt: string;
  five_alike: boolean;
  can_hold: boolean;
  can_undo: boolean;
  can_go_back: boolean;
  choices: Record<string, Choice>;
  sums: Sums[];
  roll_off: { seat: number; dice: number[]; totals: number[] }[];
  standings: { seat: number; place: number }[];
  move_count: number;
  thrown: number[];
  written: { seat: number; box: string } | null;
}

export type Choice = { points: number; bonus: number } | { barred: string };

export interface Sums {
  upper: number;
  /** Null while the bonus is still to be won or lost. */
  upper_bonus: number | null;
  yahtzee_bonus: number;
}

export interface BoxLegend {
  box: string;
  label: string;
  rule: string;
  upper: boolean;
}

export interface Legend {
  boxes: BoxLegend[];
  upper_bonus: number;
  upper_bonus_from: number;
  jokers: { joker: string; label: string; rule: string }[];
  most_players: number;
  longest_name: number;
  most_bytes: number;
}

export type Intention =
  | { type: "hold" | "roll" | "undo" | "play_again" | "go_back" | "download" }
  | { type: "score"; box: string }
  | { type: "new_game"; players: string[]; joker: string }
  | { type: "open"; name: string; data: string };

export interface Reply {
  id: string | null;
  error?: string;
  /** The intention was made on an earlier revision. */
  stale?: boolean;
  file?: string;
}

export type Traits = State & { _reply: Reply | null };

/** The part of anywidget's model that the table uses, and that any other host must offer. */
export interface Model {
  get<Name extends keyof Traits>(name: Name): Traits[Name];
  on(event: `change:${keyof Traits}`, listener: () => void): void;
  off(event: `change:${keyof Traits}`, listener: () => void): void;
  send(message: Intention & { id: string; revision: number; held: boolean[] }): void;
}
