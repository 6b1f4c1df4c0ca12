// Written by `python3 run.py generate` from each feature's protocol.py and the actions'
// signatures. Change those, not this.

export type Outcome = "first" | "later" | "shown" | "wrong" | "open";
export type Rich = string | (string | Drawn)[];
export type Mode = "play" | "real_dice" | "bot" | "replay";
export type Field =
  | "question"
  | "options"
  | "value"
  | "tolerance"
  | "why"
  | "dice"
  | "maybe_dice"
  | "box"
  | "points"
  | "rolls_left"
  | "sheet"
  | "centre"
  | "homes"
  | "goal"
  | "text";
export type Summary = GameSummary | QuizSummary | DiceSummary | AnalysisSummary;
export type Source = "resumed" | "link" | "latest" | "staged" | "new";
export type Input =
  | "number"
  | "typed"
  | "percent"
  | "option"
  | "options"
  | "faces"
  | "holds"
  | "box"
  | "boxes"
  | "cards"
  | "table"
  | "code";
export type Given = number | string | number[] | string[] | null;
export type MathTag =
  | "binom"
  | "menclose"
  | "merror"
  | "mfrac"
  | "mi"
  | "mmultiscripts"
  | "mn"
  | "mo"
  | "mover"
  | "mpadded"
  | "mphantom"
  | "mroot"
  | "mrow"
  | "ms"
  | "mspace"
  | "msqrt"
  | "mstyle"
  | "msub"
  | "msubsup"
  | "msup"
  | "mtable"
  | "mtd"
  | "mtext"
  | "mtr"
  | "munder"
  | "munderover";
export type MathAttribute =
  | "accent"
  | "columnalign"
  | "display"
  | "displaystyle"
  | "fence"
  | "form"
  | "linethickness"
  | "lspace"
  | "mathvariant"
  | "maxsize"
  | "minsize"
  | "movablelimits"
  | "rspace"
  | "scriptlevel"
  | "stretchy"
  | "width";
export type Piece = string | Drawn;
export type Code =
  | "game_over"
  | "roll_first"
  | "no_rolls_left"
  | "all_dice_held"
  | "box_filled"
  | "box_not_allowed"
  | "card_not_won"
  | "nothing_to_undo"
  | "cannot_correct"
  | "not_your_turn"
  | "illegal_move"
  | "bad_dice"
  | "bad_box"
  | "bad_points"
  | "bad_player"
  | "bad_seed"
  | "bad_rules"
  | "bad_sheet"
  | "bad_deck"
  | "bad_language"
  | "bad_question"
  | "bad_answer"
  | "bad_argument"
  | "too_large"
  | "read_only"
  | "not_supported"
  | "cannot_read"
  | "cannot_write"
  | "damaged"
  | "wrong_kind"
  | "newer_version"
  | "bad_link"
  | "bad_class_list"
  | "download_failed"
  | "missing_package"
  | "user_code_failed"
  | "timed_out"
  | "stale_action"
  | "bad_action"
  | "build_failed"
  | "other";
export type Timing = "move" | "change" | "view" | "anytime";
export type Show = "all" | "dice" | "pad";
export type Counting = "counts" | "practice" | "guest";
export type Seating = "open" | "names" | "fixed";
export type BoardState = PadState | MatState;
export type PageAction =
  | { type: "load_attempts"; lines: string }
  | { type: "check_saves"; saves: string[] }
  | { type: "recount"; games: GameSummary[] }
  | { type: "summarise_rules"; games: StoredRules[] }
  | { type: "history"; address: string; games: StoredGame[] }
  | { type: "rename_games"; saves: string[]; old: string; new: string }
  | { type: "check_rules"; layout?: string | HouseRules | null; joker?: string | null }
  | {
      type: "scorm_begin";
      id: string;
      version_2_id: string;
      parts: ScormPart[];
      name: string;
      student_id?: string | null;
      suspended: string;
      score: string;
      copy: string;
    }
  | {
      type: "scorm_record";
      number: number;
      part: ScormPart;
      save: string;
      suspended: string;
      lowest: string;
    }
  | { type: "findings"; save: string }
  | { type: "practice"; positions: Practised[] }
  | { type: "read_files"; files: SentFile[] }
  | { type: "read_on" }
  | {
      type: "mark_class";
      class_list?: string | null;
      name_columns: (string | number)[];
      names: {
        [k: string]: string;
      };
    }
  | { type: "check"; exercises: DraftExercise[] }
  | { type: "stage_rules"; layout?: string | HouseRules | null }
  | { type: "quiz"; draft: Draft; address: string }
  | { type: "worksheet"; draft: Draft; answers: boolean }
  | {
      type: "class_game";
      game: string;
      layout?: string | HouseRules | null;
      joker?: string | null;
      seed: string;
      hints: boolean;
      undo: boolean;
      address: string;
    }
  | { type: "blank_sheet"; document: string }
  | { type: "puzzles"; topic: string; difficulty: string; seed: string; address: string }
  | { type: "puzzle_quiz"; topic: string; difficulty: string; seed: string; count: number }
  | { type: "dice_lab"; dice: string; sides: string; measure: string; address: string }
  | { type: "lesson"; address: string }
  | { type: "scorm_work"; kit: ScormKit; document: string }
  | { type: "scorm_lesson"; kit: ScormKit; lesson: ScormLesson }
  | { type: "open_file"; name: string; data: string }
  | { type: "open_link"; link: string };
export type GameAction =
  | { type: "roll"; held: boolean[]; landed?: number[] | null }
  | { type: "hold"; held: boolean[] }
  | {
      type: "score";
      box: string;
      sheet?: number | null;
      points?: number | null;
      extra?: boolean | null;
    }
  | { type: "take"; slot: number }
  | { type: "steal"; player: string }
  | { type: "bust" }
  | { type: "bot" }
  | { type: "undo" }
  | { type: "redo" }
  | { type: "other_dice" }
  | { type: "filling"; seat: number; box: string; sheet: number }
  | {
      type: "correct";
      seat: number;
      box: string;
      sheet: number;
      to_box: string;
      to_sheet: number;
      points: number;
      extra: boolean;
      is_sure: boolean;
    }
  | { type: "hint" }
  | { type: "odds"; shown: boolean }
  | { type: "chances"; shown: boolean }
  | { type: "review" }
  | { type: "step"; to?: number | null }
  | { type: "play_from"; at: number }
  | { type: "try_again"; at: number }
  | { type: "new_game"; setup?: Setup | null }
  | { type: "go_back" }
  | { type: "open"; name: string; data: string }
  | { type: "download" }
  | { type: "score_sheet"; blank: boolean }
  | { type: "rules" }
  | { type: "check_rules"; setup: Setup }
  | { type: "read_deck"; name: string; data: string }
  | { type: "branch" }
  | { type: "claim" }
  | { type: "remember"; name: string }
  | {
      type: "change_players";
      players: string[];
      bots: {
        [k: string]: string;
      };
    }
  | { type: "links"; address: string }
  | { type: "send_challenge"; address: string; seat: number; name?: string | null }
  | { type: "invitation" }
  | { type: "accept_challenge"; name: string }
  | { type: "compare"; address: string }
  | { type: "analyse"; at: number }
  | { type: "sign"; name: string; was: string };
export type QuizAction =
  | { type: "answer"; answer?: number | string | number[] | string[] | null }
  | { type: "draft"; place: number; answer?: number | string | number[] | string[] | null }
  | { type: "keep_order" }
  | {
      type: "play";
      action: {
        [k: string]: unknown;
      };
    }
  | { type: "retry" }
  | { type: "show" }
  | { type: "next" }
  | { type: "pick"; topic: string; level: string }
  | { type: "visit"; place: number }
  | { type: "finish" }
  | { type: "hand_in"; pupil?: string | null }
  | { type: "again" }
  | { type: "sign"; pupil: string }
  | { type: "download"; pupil: string };
export type DiceAction =
  | { type: "roll"; times: number }
  | { type: "hold"; place: number }
  | { type: "clear" }
  | { type: "download" };
export type AnalysisAction =
  | { type: "set_die"; place: number; face: number }
  | { type: "set_rolls_left"; count: number }
  | { type: "set_box"; box: string; points?: number | null }
  | { type: "set_bonuses"; count: number }
  | { type: "set_joker"; rule: string }
  | { type: "set_layout"; name: string }
  | { type: "set_target"; text: string }
  | { type: "leave_out_rivals" }
  | { type: "clear_sheet" }
  | { type: "take_back" }
  | { type: "rank"; shows_all: boolean }
  | { type: "exercise" };

export interface AnalysisAnswer {
  tail?: string;
}
export interface AnalysisBox {
  box: string;
  label: string;
  short: string;
  rule: string;
  upper: boolean;
  points: number | null;
  possible: number[];
}
export interface AnalysisChoice {
  /** From 1, for the best move. */
  place: number;
  move: string;
  /** No other move is better by enough to matter. */
  is_best: boolean;
  is_played: boolean;
  /** The chance to win, or "" if the moves are ranked by points alone. */
  chance: string;
  total: string;
  cost: string;
  why: string;
}
export interface AnalysisOption {
  name: string;
  label: string;
}
export interface AnalysisState {
  kind: "analysis";
  revision: number;
  /** The end of the board's link. */
  tail: string;
  dice: number[];
  rolls_left: number;
  most_rolls_left: number;
  boxes: AnalysisBox[];
  layout: string;
  layouts: AnalysisOption[];
  /** The house rules in a sentence, or "" if there are none. */
  rules: string;
  /** Without jokers, there are no bonuses or joker rule to set. */
  has_jokers: boolean;
  bonuses: number;
  most_bonuses: number;
  joker: string;
  jokers: AnalysisOption[];
  target: number | null;
  /** The other players' totals, or "" if there are none. */
  rivals: string;
  /** Why the target or the rivals make no difference to the ranking yet. */
  target_note: string;
  totals: string;
  can_undo: boolean;
  /** Why nothing is ranked. */
  problem: string;
  /** The problem is a failed download or a stopped solver, so another try may work. */
  can_retry: boolean;
  /** Nothing is ranked until the front end has sent `rank`, which solves the house rules. */
  needs_solving: boolean;
  verdict: string;
  /** Best first. Only the first few and the move played are sent, until the user asks for all. */
  choices: AnalysisChoice[];
  choice_count: number;
  /** What the figures mean. */
  note: string;
  exercise_note: string;
}
export interface AnalysisSummary {
  game: "analysis";
  finished: false;
  tail: string;
}
export interface AnalysisTraits {
  _state: AnalysisState;
  _words: Words;
}
/** The front end's part of the catalogue. English needs no messages. */
export interface Words {
  language: string;
  /** Each message's forms, by its English. */
  messages: {
    [k: string]: string[];
  };
  /** Which form each count below 200 takes. A larger count n takes that of 100 + n % 100. */
  plural_forms: number[];
}
export interface Answered {
  id: string;
  /** The reply also has whatever the request returns. */
  reply: Refusal;
}
export interface AnsweredState {
  outcome: Outcome;
  answers: (string | (string | Drawn)[])[];
  /** The pupil's code, if the exercise is answered with code. */
  source: string;
}
/** A piece of text that is drawn: either dice, or maths with a label for screen readers. */
export interface Drawn {
  dice?: number[];
  maths?: MathNode;
  label?: string;
}
export interface MathNode {
  attributes?: {
    [k: string]: string;
  };
  tag: MathTag;
  children: (MathNode | string)[];
}
/** The message "keep". From then on, the widget reports its `Work` to the extension. */
export interface AutosaveRequest {
  learner?: string;
  place: Place;
  /** Identifies the cell and the widget's place in it, even once the cell's text has changed. */
  cell: string;
  /** New each time that the notebook is opened. */
  visit: string;
  is_lesson: boolean;
  /** The notebook's stored documents, by id. */
  saves: {
    [k: string]: string;
  };
  /** The id of the work that was last stored for this `cell`, or "". */
  latest: string;
}
/** Where a widget is in its notebook. Adding other cells doesn't change this. */
export interface Place {
  /** The text of the widget's cell. */
  source: string;
  /** How many cells above have the same text. */
  twin: number;
  /** How many of our widgets the cell shows before this one. */
  ordinal: number;
}
export interface Barred {
  barred: string;
}
export interface BotLabel {
  level: string;
  label: string;
  /** Otherwise it is listed only for a bot that has this level already. */
  is_offered: boolean;
}
/** A quick way to choose many boxes, such as "Upper". */
export interface BoxChoice {
  label: string;
  boxes: string[];
  /** Any custom boxes belong with these. */
  takes_custom: boolean;
}
export interface BoxLabel {
  box: string;
  label: string;
  short: string;
  rule: string;
  upper: boolean;
}
export interface BoxOffer {
  box: string;
  sheet: number;
  label: string;
  ways: BoxWay[];
}
/** One score that a box can be given. */
export interface BoxWay {
  points: number;
  /** The dice were an extra Yahtzee. */
  extra: boolean;
  bonus: number;
}
export interface BoxOnOffer {
  box: string;
  label: string;
  /** The usual points, or null if they depend on the dice. */
  points: number | null;
  upper: boolean;
}
export interface CardState {
  /** The card's id, which stays the same as the card moves. */
  number: number;
  label: string;
  short: string;
  /** What wins the card: its pattern in the centre, and on a home what beats the mark. */
  needs: string;
  points: number;
  chips: number;
  /** The card's points and chips, if the dice on the table win it. */
  worth: number | null;
}
export interface ChanceShare {
  share: number;
  figure: string;
  words: string;
}
export interface CheckAnswer {
  checked: CheckedExercise[];
  /** The coach hasn't finished with some house rules, so the page should ask again. */
  is_solving: boolean;
}
export interface CheckedExercise {
  task: string;
  answer: string;
  /** Which other answers are right. */
  accepted: string;
  problem: string;
}
export interface ClassAnswer {
  class_list: ClassListState;
  results: ClassState;
}
export interface ClassListState {
  /** Empty if no list is in use. */
  file: string;
  /** The files that could be a class list. */
  choices: string[];
  problem: string;
  /** Shown so that the teacher can choose the columns that hold the names. */
  first_rows: string[][];
  has_headings: boolean;
  /** The columns that hold the names, counted from 0. */
  name_columns: number[];
  pupils: string[];
}
export interface ClassState {
  pupils: PupilState[];
  quizzes: QuizWork[];
  games: GameWork[];
  /** The pupils on the class list who handed in nothing. */
  absent: string[];
  problems: {
    [k: string]: string;
  };
  /** The results as CSV, by separator. */
  csv: {
    [k: string]: string;
  };
  /** The class list with the marks, as CSV. */
  gradebook: string | null;
}
export interface PupilState {
  name: string;
  note: string;
  files: string[];
  /** Who on the class list this may be. Null if matched, or if there is no list. */
  suggestions: string[] | null;
}
/** A quiz or a lesson. */
export interface QuizWork {
  title: string;
  has_code: boolean;
  /** No question had a second try, as a lesson's practice questions would. */
  is_all_test: boolean;
  average: number;
  questions: QuestionState[];
  lines: QuizLine[];
  missing: string[];
}
export interface QuestionState {
  wording: string | (string | Drawn)[];
  /** The wording as plain text. */
  label: string;
  pupils: number;
  /** How many were right at the first try. */
  first: number;
  wrong: string | (string | Drawn)[] | null;
  given_by: number;
}
export interface QuizLine {
  /** An index into `pupils`. */
  pupil: number;
  mark: number;
  solved: number;
  shown: number;
  restarts: number;
  questions: AnsweredState[];
}
export interface GameWork {
  title: string;
  /** Why the lines have no luck and cost, if the coach can't solve the rules. */
  note: string;
  /** Of the finished games' totals. Null if there are none. */
  average: number | null;
  lines: GameLine[];
  missing: string[];
}
export interface GameLine {
  pupil: number;
  total: number;
  finished: boolean;
  practice: boolean;
  luck: number | null;
  cost: number | null;
}
export interface ClassGameKind {
  name: string;
  label: string;
  /** The named game from which its house rules start. */
  sheet: string;
}
export interface CodeState {
  findings: FindingState[];
  source: string;
}
export interface FindingState {
  text: string;
  dice: number[];
}
export interface Comparison {
  outcome: string;
  sides: Side[];
  /** What luck and mistakes mean, or why they aren't shown. */
  note: string;
  link: string;
  /** The friend's game was played here, so the link is one to send back. */
  is_own: boolean;
}
export interface Side {
  name: string;
  total: number;
  practice: string;
  review: SideReview | null;
  turns: SideTurn[];
}
export interface SideReview {
  luck: number;
  cost: number;
  mistakes: number;
  worst: string;
}
export interface SideTurn {
  box: string;
  /** All that the turn added, bonuses included. */
  points: number;
}
export interface DeckEntry {
  box: string;
  points: number;
  copies: number;
}
export interface DiceAnswer {
  file?: string;
}
export interface DiceBar {
  outcome: string;
  /** Whether the outcome is labelled on the chart's axis. */
  is_tick: boolean;
  count: number;
  share: number;
  exact: number | null;
  share_text: string;
  exact_text: string;
}
export interface DiceState {
  kind: "dice";
  revision: number;
  title: string;
  measure: string;
  sides: number;
  has_chart: boolean;
  /** Each is 0 before the first roll. */
  values: number[];
  held: boolean[];
  /** Goes up with every roll. */
  thrown: number;
  /** How many rolls the tally counts. */
  rolls: number;
  prompt: string;
  progress: string;
  note: string;
  bars: DiceBar[];
  /** The share at the top of the chart. */
  top: number;
  /** The chart's scale, from the top down. */
  levels: string[];
}
export interface DiceSummary {
  game: "dice";
  title: string;
  finished: false;
  rolls: number;
}
export interface DiceTraits {
  _state: DiceState;
  _words: Words;
}
export interface Download {
  url: string;
  bytes: number;
}
export interface Draft {
  mode?: "practice" | "test";
  shuffle?: boolean;
  title: string;
  exercises: DraftExercise[];
}
/** An exercise as its form holds it, finished or not. It has only the fields of its kind. */
export interface DraftExercise {
  layout?: string | HouseRules;
  question?: string;
  options?: DraftOption[];
  value?: string;
  tolerance?: string;
  marks?: DraftMarks;
  why?: string;
  dice?: number[];
  maybe_dice?: number[] | null;
  box?: string;
  points?: number | null;
  rolls_left?: number;
  sheet?: DraftSheet;
  centre?: string[];
  homes?: DraftHome[];
  goal?: DraftGoal;
  text?: string;
  staged?: {
    [k: string]: unknown;
  };
  kind: string;
}
/** A layout as its changes to a named game. Whatever is unchanged is left out. */
export interface HouseRules {
  /** The named game, if it isn't classic. */
  base?: string;
  boxes?: (string | StoredBox)[];
  points?: {
    [k: string]: number;
  };
  rolls?: number;
  upper_bonus?: number;
  upper_bonus_from?: number;
  name?: string;
}
/** A custom box. */
export interface StoredBox {
  name: string;
  text: string;
  /** For each of the 252 sorted rolls, from 1-1-1-1-1 up. */
  points: number[];
}
export interface DraftOption {
  text: string;
  is_right: boolean;
  why: string;
}
/** The `Offerings.marks` that each number was typed with. The default is the page's. */
export interface DraftMarks {
  value?: string;
  tolerance?: string;
}
export interface DraftSheet {
  boxes: {
    [k: string]: number;
  };
  yahtzee_bonuses: number;
  layout?: string | HouseRules;
  joker: string;
}
export interface DraftHome {
  box: string;
  mark: number[];
  name: string;
}
/** The goal is to score any of `boxes`. If that is empty, it is to hold these dice and roll. */
export interface DraftGoal {
  boxes: string[];
  held: number[];
}
export interface DraftAnswer {
  draft: Draft;
}
export interface DraftKind {
  label: string;
  about: string;
  fields: (
    | "question"
    | "options"
    | "value"
    | "tolerance"
    | "why"
    | "dice"
    | "maybe_dice"
    | "box"
    | "points"
    | "rolls_left"
    | "sheet"
    | "centre"
    | "homes"
    | "goal"
    | "text"
  )[];
  blank: DraftExercise;
}
export interface ExerciseBox {
  box: string;
  label: string;
  short: string;
  rule: string;
  upper: boolean;
  filled: number | null;
  offer: number | null;
}
export interface ExerciseCard {
  owner?: string;
  mark?: number[];
  card: CardState;
}
/** What a kind of question draws besides its task and its dice. */
export interface ExerciseExtras {
  /** What a learner needs to know about the rules. */
  notes?: string[];
  boxes?: ExerciseBox[];
  /** The upper total. Null if the sheet has no upper bonus. */
  upper?: number | null;
  cards?: ExerciseCard[];
  options?: (string | (string | Drawn)[])[];
  simulation?: SimulationState;
  table?: TaskState;
  code?: CodeState;
}
export interface SimulationState {
  exact: number;
  tries: number;
  shares: number[];
}
export interface TaskState {
  traits: GameTraits;
  /** The learner has made the move that ends this try. */
  settled: boolean;
  /** The part of the board to show. Null if the task needs only the dice. */
  focus: Focus | null;
}
export interface GameTraits {
  players: string[];
  dice: number[];
  held: boolean[];
  rolls_left: number;
  scores: {
    [k: string]: {
      [k: string]: number;
    }[];
  };
  totals: {
    [k: string]: number;
  };
  _state: GameState;
  _labels: Labels;
  _words: Words;
}
export interface GameState {
  kind: "game";
  revision: number;
  show: Show;
  /** No other table on this game draws what `show` leaves out. */
  is_alone: boolean;
  /** The game is a placeholder: start with the new-game panel. */
  ask: boolean;
  /** A link has set the game and the dice, so ask only who is playing. */
  asks_names: boolean;
  /** A first attempt at a class game is over. */
  can_hand_in: boolean;
  /** For the next game, which may have other names than this one. */
  setup: Setup;
  seating: Seating;
  seat: number | null;
  mode: Mode;
  bots: boolean[];
  /** Why a bot couldn't move. */
  fault: string;
  progress: string;
  prompt: string;
  /** The dice to draw: the turn's, or five alike that have just ended a turn. */
  lying: number[];
  thrown: number[];
  five_alike: boolean;
  can_hold: boolean;
  can_undo: boolean;
  /** The game is over, and Undo would take its result away. */
  undo_reopens: boolean;
  /** Like `revision`, but a correction and its undo don't change this. */
  turn_revision: number;
  can_redo: boolean;
  /** Which of "hints" and "undo" this game doesn't offer. */
  switched_off: string[];
  /** A word for what sets this game apart, such as "Practice". */
  tag: string;
  tag_reason: string;
  is_guest: boolean;
  /** The actions that would now turn a game that counts into practice. */
  makes_practice: string[];
  retry: RetryState | null;
  can_go_back: boolean;
  can_review: boolean;
  can_analyse: boolean;
  /** The moves shown, which in a replay are fewer than the game has. */
  move_count: number;
  game_length: number;
  roll_off: RollOffThrow[];
  standings: Standing[];
  hint: HintState | null;
  /** By box, or by a card's target. Null unless asked for. */
  odds: {
    [k: string]: string;
  } | null;
  /** The coach can say who is winning. */
  knows_chances: boolean;
  /** By seat. Null unless asked for. */
  chances: ChanceShare[] | null;
  board: PadState | MatState;
}
/** Another try at a mistake from the review. */
export interface RetryState {
  at: number;
  is_judged: boolean;
}
export interface RollOffThrow {
  seat: number;
  dice: number[];
  totals: number[];
}
export interface Standing {
  seat: number;
  place: number;
}
export interface HintState {
  title: string;
  why: string;
  others: OtherMove[];
  reach: string;
  keep: number[] | null;
  /** The control to press: "fours:0", "centre:2" or "home:1". */
  target: string;
}
export interface OtherMove {
  move: string;
  /** Empty if the move is as good as the best. */
  cost: string;
}
export interface PadState {
  kind: "pad";
  /** The heading of each of a player's sheets. */
  headings: string[];
  /** By sheet, then by box. */
  choices: {
    [k: string]: Offer | Barred;
  }[];
  /** By seat, then by sheet. */
  sums: Sums[][];
  in_play: number[][];
  written: Written | null;
  target: Target | null;
  rival: Rival | null;
}
export interface Offer {
  points: number;
  /** The points times the sheet's multiplier. */
  counts: number;
  /** Any Yahtzee bonus, times the multiplier too. */
  bonus: number;
}
export interface Sums {
  upper: number;
  /** Null while the bonus is still to be won or lost. */
  upper_bonus: number | null;
  yahtzee_bonus: number;
  total: number;
  counts: number;
}
export interface Written {
  seat: number;
  sheet: number;
  box: string;
}
/** A solo game's target, and how near the player is. */
export interface Target {
  target: number;
  title: string;
  status: string;
  lost: boolean;
  result: string | null;
}
/** The table's traits, with a challenge's sender in a second seat, up to the same turn. */
export interface Rival {
  players: string[];
  scores: {
    [k: string]: {
      [k: string]: number;
    }[];
  };
  totals: {
    [k: string]: number;
  };
  has_won: boolean;
}
export interface MatState {
  kind: "mat";
  centre: CardState[];
  homes: HomeState[];
  cards_left: number;
  chips_left: number;
  yahtzee_cards: number;
  just_anted: number;
  must_bust: boolean;
  /** Whose dice lie in the tray. A Yahtzee stays there after its turn has ended. */
  dice_seat: number | null;
  /** Why the game is over. */
  ending: string | null;
  log: string[];
}
export interface HomeState {
  side: number;
  won: WonCard | null;
  cards: number;
  chips: number;
  just_banked: number;
}
export interface WonCard {
  card: CardState;
  mark: number[];
}
/** What the pad prints beside each box, and what the new-game panel offers. */
export interface Labels {
  boxes: BoxLabel[];
  columns: PadColumn[];
  /** The box above the upper bonus's row, if there is such a bonus. */
  bonus_follows: string | null;
  /** A line about the game on the table. */
  about: string;
  /** Their name and their changes, or "" for none. */
  house_rules: string;
  upper_bonus: number;
  upper_bonus_from: number;
  has_yahtzee_bonus: boolean;
  /** What to show for five alike. */
  cheer: string;
  games: GameLabel[];
  jokers: JokerLabel[];
  bots: BotLabel[];
  bot_names: string[];
  target: number;
  multipliers: number[];
  longest_name: number;
  most_bytes: number;
}
export interface PadColumn {
  /** For a screen reader. */
  name: string;
  title: string;
  start: number;
  /** The column has this slice of the boxes. */
  end: number;
}
export interface GameLabel {
  game: string;
  label: string;
  about: string;
  fewest: number;
  most: number;
  options: string[];
  /** The named game from which its house rules start. */
  sheet: string;
}
export interface JokerLabel {
  joker: string;
  label: string;
  rule: string;
}
/** The part of a board that a quiz's task shows. */
export interface Focus {
  seat: number;
  boxes: string[];
  upper_bonus: boolean;
}
export interface ExerciseState {
  notes?: string[];
  boxes?: ExerciseBox[];
  upper?: number | null;
  cards?: ExerciseCard[];
  options?: (string | (string | Drawn)[])[];
  simulation?: SimulationState;
  table?: TaskState;
  code?: CodeState;
  input: Input;
  text: string | (string | Drawn)[];
  task: string | (string | Drawn)[];
  dice: number[];
  open: boolean;
  /** The latest answer, or the right one after Show me. Null if there is none. */
  answer: number | string | number[] | string[] | null;
  attempts: number;
  reason: string | (string | Drawn)[];
  hint: string;
  /** Asks for the answer in another form, at no cost. It is shown in place of `reason`. */
  request: string;
}
export interface FileAnswer {
  file: string;
}
/** What a box can be given, with real dice. */
export interface Filling {
  /** The box that was asked about, and then any box that its turn could be moved to. */
  boxes: BoxOffer[];
  /** What the box holds, if it is filled. */
  now: BoxWay | null;
}
/** The mistakes of one person in one game. */
export interface Findings {
  name: string;
  /** The points lost in all. Null with real dice, where the coach never saw what was kept. */
  cost: number | null;
  losses: Loss[];
  worst: Lapse[];
}
export interface Loss {
  kind: string;
  count: number;
  cost: number;
}
/** A mistake that is worth practising. */
export interface Lapse {
  cost: number;
  /** The question as JSON. The same sheet, dice and rolls left always give the same text. */
  position: string;
}
export interface FindingsAnswer {
  findings: Findings[];
}
export interface GameAnswer {
  file?: string;
  rules?: string[];
  rules_form?: RulesForm;
  deck?: DeckEntry[];
  review?: GameReview;
  links?: SharedLink[];
  filling?: Filling;
  question?: string;
  sending?: Sending;
  invitation?: Invitation;
  comparison?: Comparison;
  tail?: string;
}
export interface RulesForm {
  offer: RulesOffer;
  /** The rules as they are stored, without whatever is as usual. */
  layout: string | HouseRules;
  /** Null if it is the usual one. */
  joker: string | null;
  has_jokers: boolean;
  /** The rules' name and changes, or "" if they are the game's usual ones. */
  summary: string;
  warning: string;
  /** The game's `about`, under these rules. */
  about: string;
  /** One that suits the rules, if the game takes a target. */
  target: number | null;
  /** Added to the play page's address, it makes a link to the rules. */
  tail: string;
}
/** A named game's usual rules, and how far they can be changed. */
export interface RulesOffer {
  base: string;
  boxes: BoxOnOffer[];
  /** The first is the game's own sheet. */
  choices: BoxChoice[];
  rolls: number;
  upper_bonus: number;
  upper_bonus_from: number;
  most_boxes: number;
  most_rolls: number;
  /** Of any points. */
  most_digits: number;
  highest_threshold: number;
  longest_name: number;
}
export interface GameReview {
  players: ReviewState[];
  winning: WinReview[] | null;
  aim: string;
}
export interface ReviewState {
  total: number;
  start: number;
  luck: number;
  cost: number;
  /** The points that were rightly given up, to go for the win. */
  gambled: number;
  rank: string;
  expected: number[];
  /** The worst first. */
  mistakes: MistakeState[];
}
export interface MistakeState {
  /** How many of the game's moves came before the mistake. */
  at: number;
  /** The mistake's index in the review's `expected`. */
  step: number;
  turn: number;
  dice: number[];
  rolls_left: number;
  played: string;
  best: string;
  cost: string;
  /** What the cost is in: the chance to win, or points. */
  unit: string;
}
export interface WinReview {
  /** In percent, at the start and after each move. */
  chances: number[];
  turning_step: number;
  turning_point: string;
  reach: string;
}
export interface SharedLink {
  label: string;
  about: string;
  link: string;
  frame: string;
}
export interface Sending {
  /** Why this game can't be a challenge. */
  refusal: string;
  /** The sender's name. Without a name there is no link. */
  name: string;
  about: string;
  link: string;
}
export interface Invitation {
  title: string;
  about: string[];
  /** The sender's game was played in this browser. */
  is_own: boolean;
}
/** A game in brief: for the history, and for the page that embeds it. */
export interface GameSummary {
  turn?: number;
  rival?: RivalSummary | null;
  rules?: RulesSummary | null;
  id: string;
  counting: Counting;
  /** The kind of game. Games compare if this, `multipliers`, `real_dice` and `rules.id` agree. */
  game: string;
  /** Empty unless a sheet counts more than once. */
  multipliers: number[];
  real_dice: boolean;
  label: string;
  players: PlayerSummary[];
  winners: string[];
  finished: boolean;
  practice: boolean;
  moves: number;
  target: number | null;
  day: string | null;
  /** A hash of the seed. */
  dice: string;
}
export interface RivalSummary {
  name: string;
  total: number;
  /** This is a friend's reply, to a challenge that was played in this browser. */
  is_own: boolean;
}
export interface RulesSummary {
  /** Equal for rules that play alike, and "" if they play like the usual ones. */
  id: string;
  /** The name that they were given, or "". */
  name: string;
  /** Their name and their changes. */
  label: string;
}
export interface PlayerSummary {
  name: string;
  total: number;
  bot: boolean;
}
/** A quiz, a game, a lab or a lesson, ready to give to a class. */
export interface Handout {
  link: string;
  frame: string;
  document: string;
  /** What the teacher should know before giving it out. */
  note: string;
  /** For each unfinished question of a quiz: that it is left out, and why. */
  left_out: string[];
}
export interface HandoutAnswer {
  handout: Handout;
}
export interface HistoryAnswer {
  /** Null for a game that keeps its names. */
  renamed?: (RenamedGame | null)[];
  rules?: (RulesSummary | null)[];
  file?: string;
  /** The indexes of the games that are too damaged to export. */
  left_out?: number[];
  counting?: ("counts" | "practice" | "guest")[];
}
export interface RenamedGame {
  save: string;
  summary: GameSummary;
  /** A line for the attempt log, under the new name, or "". */
  go: string;
}
export interface InsightTerms {
  /** A game whose stored findings have another edition is reviewed again. */
  edition: number;
  /** The kinds of game that Insights covers. */
  games: string[];
  /** The ids of the rules that it covers: those of the classic sheet, with each joker rule. */
  rules: string[];
  kinds: MistakeKind[];
}
export interface MistakeKind {
  name: string;
  label: string;
  tip: string;
}
/** What the home page knows of a lesson. */
export interface LessonCard {
  path: string;
  tasks: string[];
}
/** Written into a lesson's page. */
export interface LessonData {
  runtime: Runtime;
  /** The relative address of the top of the site. */
  root: string;
  /** The notebook's path. */
  path: string;
  words: Words;
  steps: Step[];
  /** No code on show refers to a player by name, so its games may take the learner's. */
  hides_code: boolean;
}
/** Written into a page by `build-site`. Addresses are relative to the worker. */
export interface Runtime {
  version: string;
  /** Relative to the page. */
  worker: string;
  pyodide: string;
  code: string;
  downloads: Download[];
  /** The files that Python fetches on first use, by name. */
  assets: {
    [k: string]: string;
  };
}
/** One widget on a lesson's page. */
export interface Step {
  /** The key of its stored work. It changes with the cell's text, and with what that sets up. */
  id: string;
  /** The learner can finish it: true of an exercise, but not of a table. */
  is_task: boolean;
  staging: Staging;
  /** Its traits, to draw before Python has started. `_words` is left out if it is the page's. */
  preview: {
    [k: string]: unknown;
  };
}
/** A widget's position, as its notebook set it up. */
export interface Staging {
  document: string;
  /** Which of the document's games had no seed, and so get other dice for each visitor. */
  fresh: number[];
  /** The table opens on the new-game panel. */
  ask: boolean;
}
export interface Named {
  name: string;
  label: string;
}
/** A named game. */
export interface NamedLayout {
  name: string;
  label: string;
  layout: string | HouseRules;
  boxes: StagedBox[];
  joker: string;
  rolls: number;
}
export interface StagedBox {
  name: string;
  label: string;
  /** Every score that the box can hold. */
  points: number[];
}
/** All that the forms offer. */
export interface Offerings {
  kinds: {
    [k: string]: DraftKind;
  };
  /** The classic sheet comes first. */
  layouts: NamedLayout[];
  cards: Named[];
  games: ClassGameKind[];
  jokers: Named[];
  topics: Named[];
  difficulties: Named[];
  measures: Named[];
  ready_made: ReadyMade[];
  most_exercises: number;
  /** The language's decimal mark, and then its mark between thousands. */
  marks: string;
}
export interface ReadyMade {
  about: string;
  draft: Draft;
}
export interface OfflineLanguage {
  pages: string[];
  catalogue: string;
}
/** What the service worker caches. Addresses are relative to the site. */
export interface OfflineList {
  version: string;
  /** The English files whose contents may change under the same name. */
  pages: string[];
  languages: OfflineLanguage[];
  /** The play page's own files, whose names change with their contents. */
  python: string[];
  /** Names that occur in this version's play page, by which the page is recognised. */
  marks: string[];
}
export interface OpenedAnswer {
  draft: Draft;
  /** The problem with each question that had to be left out of the draft. */
  unopened: string[];
}
/** What to show: the stored document `resumed`, else the link, else the document `latest`. */
export interface Opening {
  remembered?: Remembered;
  staging?: Staging;
  orphans?: {
    [k: string]: string;
  };
  link: string;
  resumed: string | null;
  latest: string | null;
  revision: number;
  language: string;
}
/** Who plays in this browser. */
export interface Remembered {
  name: string;
  /** The last group of people. */
  friends: string[];
  /** The last bot's. */
  level: string;
}
export interface PageAnswer {
  problems?: string[];
  renamed?: (RenamedGame | null)[];
  rules?: (RulesSummary | null)[];
  file?: string;
  left_out?: number[];
  counting?: ("counts" | "practice" | "guest")[];
  rules_form?: RulesForm;
  report?: ScormReport;
  saves?: (string | null)[];
  findings?: Findings[];
  share?: number;
  with_codes?: string[];
  class_list?: ClassListState;
  results?: ClassState;
  checked?: CheckedExercise[];
  is_solving?: boolean;
  staged?: StagedLayout;
  handout?: Handout;
  draft?: Draft;
  plan?: ScormPlan;
  unopened?: string[];
}
export interface ScormReport {
  /** The packed progress. The page sends it back with its next request. */
  suspended: string;
  /** The lowest score that this visit may report. The page sends this back too. */
  lowest: string;
  /** To set on the platform, in this order. */
  values: {
    [k: string]: string;
  };
  /** For the pupil: how far they are, and their score. */
  status: string;
  note: string;
  /** The game on the table is not the one that was set. */
  is_other_game: boolean;
  /** Every question has been tried or handed in, or the set game is over. */
  is_finished: boolean;
  /** Only a test's answers have changed, which they do at each key, so sending may pause. */
  may_wait: boolean;
}
/** What the forms need to know of some rules. */
export interface StagedLayout {
  layout: string | HouseRules;
  boxes: StagedBox[];
  /** The usual joker rule for this sheet. */
  joker: string;
  rolls: number;
}
/** All that goes into the zip. */
export interface ScormPlan {
  title: string;
  /** The contents of the files that are written for this package, by path. */
  texts: {
    [k: string]: string;
  };
  /** The paths to copy from the site. */
  files: string[];
  /** For the teacher: how the score is worked out. */
  marking: string;
}
export interface PickerState {
  topic: string;
  level: string;
  /** Labels, by name. */
  topics: {
    [k: string]: string;
  };
  levels: {
    [k: string]: string;
  };
  /** The longest streak. */
  best: number;
}
export interface Practised {
  position: string;
  was_missed: boolean;
}
export interface QuizAnswer {
  file?: string;
}
export interface QuizState {
  kind: "quiz";
  revision: number;
  title: string;
  pupil: string;
  single: boolean;
  endless: boolean;
  /** In endless puzzles, how many in a row have just been right first time. */
  streak: number;
  /** Null unless the player may pick the topic and the level. */
  picker: PickerState | null;
  /** Null in practice. */
  test: TestState | null;
  /** The pupil's own order isn't stored yet, so the page should send `keep_order`. */
  order_is_new: boolean;
  /** This and the state's lists go by the pupil's order. */
  place: number;
  /** How each exercise has gone since the last restart. In a test, all are open. */
  outcomes: ("first" | "later" | "shown" | "wrong" | "open")[];
  /** How many were right at the first try. */
  mark: number;
  /** How many were right in the end. */
  solved: number;
  exercise: ExerciseState | null;
  summary: SummaryLine[] | null;
}
export interface TestState {
  answered: boolean[];
  handed_in: boolean;
}
export interface SummaryLine {
  task: string | (string | Drawn)[];
  /** The dice that the question is about. */
  dice: number[];
  /** Empty while the exercise is open. In a test, it is the pupil's own, right or wrong. */
  answer: string | (string | Drawn)[];
  open: boolean;
}
export interface QuizSummary {
  game: "quiz";
  id: string;
  pupil: string;
  title: string;
  finished: boolean;
  /** Null until a test is handed in. */
  mark: number | null;
  solved: boolean[];
  attempts: number[];
}
export interface QuizTraits {
  _state: QuizState;
  _words: Words;
}
export interface ReadingAnswer {
  /** How much has been read, up to 1. */
  share: number;
  /** The files in which codes have been found. */
  with_codes: string[];
}
/** Why an action or a request was refused. Neither field is there if it was carried out. */
export interface Refusal {
  error?: string;
  code?: Code;
}
/** The outcome of a controller's action. It also has whatever the action returns. */
export interface Reply {
  error?: string;
  code?: Code;
  warning?: string;
  solved?: number;
  id: string | null;
}
export interface RulesAnswer {
  rules_form: RulesForm;
}
export interface SavedSheet {
  boxes: {
    [k: string]: number;
  };
  yahtzee_bonuses: number;
}
export interface ScormBeginAnswer {
  report: ScormReport;
  /** For each part, the document to carry on with. */
  saves: (string | null)[];
}
/** Written into a package's page. It has a part for each step. */
export interface ScormData {
  id: string;
  /** The package's id in work that version 2 suspended. */
  version_2_id: string;
  runtime: Runtime;
  words: Words;
  steps: Step[];
  parts: ScormPart[];
}
/** A widget in a package. One whose role is "free" isn't marked. */
export interface ScormPart {
  role: "quiz" | "game" | "free";
  document: string;
  /** Whether each pupil gets a seed of their own. */
  is_fresh: boolean;
}
/** What every package is made from. */
export interface ScormKit {
  runtime: Runtime;
  /** The files that every package needs. Each has the same path in the site and in a package. */
  files: string[];
  /** The HTML for a quiz or a game alone, with gaps for the title and the data. */
  page: string;
  lessons: ScormListing[];
}
export interface ScormListing {
  title: string;
  aim: string;
  /** The path of the lesson's page, from the top of the site. */
  page: string;
  /** The file that holds the `ScormLesson`, in the same folder as the kit. */
  file: string;
}
/** A lesson, ready to be packaged. */
export interface ScormLesson {
  title: string;
  /** The lesson's HTML, with gaps for the title and the data. */
  page: string;
  steps: Step[];
  /** How many code exercises were left out of the `steps`. */
  unmarked: number;
}
export interface ScormPlanAnswer {
  plan: ScormPlan;
}
export interface ScormReportAnswer {
  report: ScormReport;
}
export interface SentFile {
  name: string;
  /** In base64. */
  data: string;
}
/** Everything that is decided before a game's first move. */
export interface Setup {
  bots?: {
    [k: string]: string;
  };
  layout?: string | HouseRules;
  joker?: string;
  target?: number;
  real_dice?: boolean;
  together?: boolean;
  multipliers?: number[];
  date?: string;
  sheets?: {
    [k: string]: SavedSheet[];
  };
  deck?: DeckEntry[];
  seed?: number;
  dice_seat?: number;
  first?: string;
  hints?: boolean;
  undo?: boolean;
  game: string;
  players: string[];
}
/** Written into the play page. */
export interface Site {
  version: string;
  worker: string;
  pyodide: string;
  code: string;
  downloads: Download[];
  assets: {
    [k: string]: string;
  };
  insights: InsightTerms;
  /** What the table shows until Python has started. Its words are the page's too. */
  placeholder: GameTraits;
}
export interface StagedAnswer {
  staged: StagedLayout;
}
export interface StoredGame {
  time: string;
  save: string;
  summary: GameSummary;
}
export interface StoredRules {
  /** The kind of game. */
  game: string;
  /** As a save's setup has them. */
  rules: {
    [k: string]: unknown;
  };
}
export interface TailAnswer {
  /** The end of a link to the play page. */
  tail: string;
}
/** Written into the teacher's page. */
export interface TeachData {
  runtime: Runtime;
  words: Words;
  offerings: Offerings;
}
export interface Update {
  source?: Source;
  problem?: string;
  inherited?: string;
  id: string;
  /** Every trait in response to `open`, and afterwards those that have changed. */
  traits: {
    [k: string]: unknown;
  };
  /** The document to store. Null if it hasn't changed since the last update. */
  save: string | null;
  /** How many of a game's first moves `save` leaves out, since the last document had them. */
  skipped_moves: number;
  /** Changes when the controller turns to other work, such as a new game. */
  serial: number;
  /** Lines for the page to add to its attempt log. */
  attempts: string[];
  summary: GameSummary | QuizSummary | DiceSummary | AnalysisSummary;
  done: boolean;
}
/** The trait `_work`: what the extension should store. */
export interface Work {
  id: string;
  /** Null until something has changed. */
  save: string | null;
  done: boolean;
  /** Why the stored work didn't open. */
  problem: string;
}
/** What a page sends: an id, and one other field. */
export interface WorkerMessage {
  open?: Opening;
  action?: {
    [k: string]: unknown;
  };
  close?: true;
  request?: {
    [k: string]: unknown;
  };
  id: string;
}

export const GAME_ACTIONS = {
  roll: "move",
  hold: "view",
  score: "move",
  take: "move",
  steal: "move",
  bust: "move",
  bot: "change",
  undo: "change",
  redo: "change",
  other_dice: "change",
  filling: "anytime",
  correct: "change",
  hint: "change",
  odds: "anytime",
  chances: "view",
  review: "anytime",
  step: "change",
  play_from: "change",
  try_again: "change",
  new_game: "change",
  go_back: "change",
  open: "change",
  download: "anytime",
  score_sheet: "anytime",
  rules: "anytime",
  check_rules: "anytime",
  read_deck: "anytime",
  branch: "anytime",
  claim: "change",
  remember: "anytime",
  change_players: "change",
  links: "anytime",
  send_challenge: "anytime",
  invitation: "anytime",
  accept_challenge: "change",
  compare: "anytime",
  analyse: "anytime",
  sign: "anytime",
} as const;

export const QUIZ_ACTIONS = {
  answer: "move",
  draft: "anytime",
  keep_order: "anytime",
  play: "move",
  retry: "change",
  show: "change",
  next: "change",
  pick: "change",
  visit: "change",
  finish: "change",
  hand_in: "change",
  again: "change",
  sign: "anytime",
  download: "anytime",
} as const;

export const DICE_ACTIONS = {
  roll: "anytime",
  hold: "anytime",
  clear: "anytime",
  download: "anytime",
} as const;

export const ANALYSIS_ACTIONS = {
  set_die: "anytime",
  set_rolls_left: "anytime",
  set_box: "anytime",
  set_bonuses: "anytime",
  set_joker: "anytime",
  set_layout: "anytime",
  set_target: "anytime",
  leave_out_rivals: "anytime",
  clear_sheet: "anytime",
  take_back: "anytime",
  rank: "anytime",
  exercise: "anytime",
} as const;
