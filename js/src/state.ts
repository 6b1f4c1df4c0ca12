/** What Python sends and accepts for a game. The other side is in `yahtzee_widget/table/`. */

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
  setup: Setup;
  seat: number | null;
  mode: "play" | "real_dice" | "bot" | "replay";
  bots: boolean[];
  /** Why a bot couldn't move. */
  fault: string;
  progress: string;
  prompt: string;
  /** The dice to draw: the turn's, or five alike that just ended one. */
  lying: number[];
  thrown: number[];
  five_alike: boolean;
  can_hold: boolean;
  can_undo: boolean;
  can_go_back: boolean;
  can_review: boolean;
  /** The moves shown, which in a replay are fewer than the game has. */
  move_count: number;
  game_length: number;
  roll_off: { seat: number; dice: number[]; totals: number[] }[];
  standings: { seat: number; place: number }[];
  hint: Hint | null;
  /** By box, or by a card's target. Null unless asked for. */
  odds: Record<string, string> | null;
  pad: PadScene | null;
  mat: MatScene | null;
}

export interface PadScene {
  /** What heads each of a player's sheets. */
  marks: string[];
  /** By sheet, then by box. */
  choices: Record<string, Choice>[];
  /** By seat, then by sheet. */
  sums: Sums[][];
  in_play: number[][];
  written: { seat: number; sheet: number; box: string } | null;
  challenge: Challenge | null;
}

export interface Offer {
  points: number;
  /** After the sheet's multiplier. */
  counts: number;
  bonus: number;
}

export type Choice = Offer | { barred: string };

export interface Sums {
  upper: number;
  /** Null while the bonus is still to be won or lost. */
  upper_bonus: number | null;
  yahtzee_bonus: number;
  total: number;
  counts: number;
}

export interface Challenge {
  target: number;
  title: string;
  standing: string;
  lost: boolean;
  result: string | null;
}

export interface MatScene {
  centre: CardScene[];
  homes: HomeScene[];
  cards_left: number;
  chips_left: number;
  yahtzee_cards: number;
  just_anted: number;
  must_bust: boolean;
  log: string[];
}

export interface CardScene {
  /** Stays with a card as it moves. */
  number: number;
  label: string;
  short: string;
  /** What wins it: the pattern in the centre, and on a home what beats the mark. */
  needs: string;
  points: number;
  chips: number;
  /** What it would bring, if the dice win it. */
  worth: number | null;
}

export interface HomeScene {
  side: number;
  won: { card: CardScene; mark: number[] } | null;
  cards: number;
  chips: number;
  just_banked: number;
}

export interface Hint {
  title: string;
  why: string;
  others: { move: string; cost: string }[];
  reach: string;
  keep: number[] | null;
  /** The control to press: "fours:0", "centre:2" or "home:1". */
  target: string;
}

export interface Review {
  total: number;
  start: number;
  luck: number;
  cost: number;
  rank: string;
  expected: number[];
  mistakes: Mistake[];
}

export interface Mistake {
  at: number;
  /** Its place in `expected`. */
  mark: number;
  turn: number;
  dice: number[];
  left: string;
  played: string;
  best: string;
  cost: number;
}

export interface Setup {
  game: string;
  players: string[];
  bots?: Record<string, string>;
  joker?: string;
  target?: number | null;
  together?: boolean;
  multipliers?: number[];
  real_dice?: boolean;
  deck?: { copies: number }[];
  date?: string;
}

export interface BoxLegend {
  box: string;
  label: string;
  short: string;
  rule: string;
  upper: boolean;
}

export interface GameLegend {
  game: string;
  label: string;
  about: string;
  fewest: number;
  most: number;
  options: string[];
}

export interface Legend {
  boxes: BoxLegend[];
  upper_bonus: number;
  upper_bonus_from: number;
  games: GameLegend[];
  jokers: { joker: string; label: string; rule: string }[];
  bots: { level: string; label: string }[];
  target: number;
  multipliers: number[];
  longest_name: number;
  most_bytes: number;
}

export type Intention =
  | { type: "hold" | "bust" | "undo" | "bot" | "hint" | "review" }
  | { type: "play_again" | "go_back" | "download" }
  | { type: "roll"; landed?: number[] }
  | { type: "score"; box: string; sheet: number }
  | { type: "take"; slot: number }
  | { type: "steal"; player: string }
  | { type: "odds"; shown: boolean }
  | { type: "step"; to: number | null }
  | { type: "play_from"; at: number }
  | { type: "new_game"; setup: Setup }
  | { type: "open" | "read_deck"; name: string; data: string }
  | { type: "score_sheet"; blank: boolean }
  // Only the play page answers these.
  | { type: "links"; address: string }
  | { type: "history"; address: string; games: [time: string, save: string][] };

/** What a reply may carry besides its outcome. */
export interface Answer {
  file?: string;
  deck?: Setup["deck"];
  review?: { players: Review[]; aim: string };
  links?: { label: string; link: string; frame: string }[];
}
