// Written by `python3 run.py generate` from each feature's protocol.py and the actions'
// signatures. Change those, not this.

export type Outcome = "first" | "later" | "shown" | "wrong" | "open";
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
  | "table";
export type Given = number | string | number[] | string[] | null;
export type MathTag =
  | "mrow"
  | "mi"
  | "mn"
  | "mo"
  | "mtext"
  | "mfrac"
  | "binom"
  | "msup"
  | "msub"
  | "msubsup"
  | "msqrt"
  | "mroot"
  | "mover";
export type Piece = string | Drawn;
export type Rich = string | (string | Drawn)[];
export type Timing = "move" | "change" | "aside" | "reading";
export type Mode = "play" | "real_dice" | "bot" | "replay";
export type Summary = GameSummary | QuizSummary | DiceSummary | AnalysisSummary;
export type Source = "resumed" | "link" | "latest" | "staged" | "new";
export type BoardState = PadState | MatState;
export type Counting = "counts" | "practice" | "guest";
export type TeachAction =
  | TeachReadFilesAction
  | TeachReadOnAction
  | TeachMarkClassAction
  | TeachScormWorkAction
  | TeachScormLessonAction
  | TeachScormBeginAction
  | TeachScormRecordAction
  | TeachFindingsAction
  | TeachPracticeAction
  | TeachCheckAction
  | TeachQuizAction
  | TeachWorksheetAction
  | TeachClassGameAction
  | TeachPuzzlesAction
  | TeachPuzzleQuizAction
  | TeachDiceLabAction
  | TeachLessonAction
  | TeachOpenFileAction
  | TeachOpenLinkAction;
export type GameAction =
  | GameSendChallengeAction
  | GameInvitationAction
  | GameAcceptChallengeAction
  | GameCompareAction
  | GameAnalyseAction
  | GameScoreAction
  | GameTypeInAction
  | GameTakeAction
  | GameStealAction
  | GameBustAction
  | GameHoldAction
  | GameRollAction
  | GameUndoAction
  | GameOtherDiceAction
  | GameRedoAction
  | GameFillingAction
  | GameCorrectAction
  | GameBotAction
  | GameHintAction
  | GameOddsAction
  | GameChancesAction
  | GameRulesAction
  | GameReviewAction
  | GameStepAction
  | GamePlayFromAction
  | GameTryAgainAction
  | GameNewGameAction
  | GamePlayAgainAction
  | GameGoBackAction
  | GameBranchAction
  | GameClaimAction
  | GameOpenAction
  | GameReadDeckAction
  | GameDownloadAction
  | GameScoreSheetAction
  | GameLinksAction
  | GameHistoryAction
  | GameRecountAction;
export type QuizAction =
  | QuizAnswerAction
  | QuizPlayAction
  | QuizRetryAction
  | QuizShowAction
  | QuizNextAction
  | QuizPickAction
  | QuizVisitAction
  | QuizFinishAction
  | QuizAgainAction
  | QuizSignAction
  | QuizDownloadAction;
export type DiceAction = DiceRollAction | DiceHoldAction | DiceClearAction | DiceDownloadAction;
export type AnalysisAction =
  | AnalysisSetDieAction
  | AnalysisSetRollsLeftAction
  | AnalysisSetBoxAction
  | AnalysisSetBonusesAction
  | AnalysisSetJokerAction
  | AnalysisSetLayoutAction
  | AnalysisSetTargetAction
  | AnalysisClearSheetAction
  | AnalysisTakeBackAction
  | AnalysisRankAction
  | AnalysisExerciseAction;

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
  move: string;
  /**
   * No other is better by enough to matter.
   */
  is_best: boolean;
  cost: string;
  outlook: string;
  why: string;
}
export interface AnalysisClearSheetAction {
  type: "clear_sheet";
}
export interface AnalysisExerciseAction {
  type: "exercise";
}
export interface AnalysisOption {
  name: string;
  label: string;
}
export interface AnalysisRankAction {
  type: "rank";
  shows_all: boolean;
}
export interface AnalysisSetBonusesAction {
  type: "set_bonuses";
  count: number;
}
export interface AnalysisSetBoxAction {
  type: "set_box";
  box: string;
  points?: number | null;
}
export interface AnalysisSetDieAction {
  type: "set_die";
  place: number;
  face: number;
}
export interface AnalysisSetJokerAction {
  type: "set_joker";
  rule: string;
}
export interface AnalysisSetLayoutAction {
  type: "set_layout";
  name: string;
}
export interface AnalysisSetRollsLeftAction {
  type: "set_rolls_left";
  count: number;
}
export interface AnalysisSetTargetAction {
  type: "set_target";
  text: string;
}
export interface AnalysisState {
  kind: "analysis";
  revision: number;
  /**
   * The end of its link.
   */
  tail: string;
  dice: number[];
  rolls_left: number;
  most_rolls_left: number;
  boxes: AnalysisBox[];
  layout: string;
  layouts: AnalysisOption[];
  /**
   * Without them, there are no bonuses, joker rule or target to set.
   */
  has_jokers: boolean;
  bonuses: number;
  most_bonuses: number;
  joker: string;
  jokers: AnalysisOption[];
  target: number | null;
  totals: string;
  can_undo: boolean;
  /**
   * Why nothing is ranked.
   */
  problem: string;
  /**
   * The problem is a download.
   */
  can_retry: boolean;
  verdict: string;
  /**
   * Best first: the first few, until all are asked for.
   */
  choices: AnalysisChoice[];
  choice_count: number;
  /**
   * What the figures mean.
   */
  note: string;
}
export interface AnalysisSummary {
  game: "analysis";
  finished: false;
  tail: string;
}
export interface AnalysisTakeBackAction {
  type: "take_back";
}
export interface AnalysisTraits {
  _state: AnalysisState;
  _words: Words;
}
/**
 * The front end's part of the catalogue. English needs no messages.
 */
export interface Words {
  language: string;
  /**
   * By its English, each form of a message.
   */
  messages: {
    [k: string]: string[];
  };
  /**
   * Which form each count below 200 takes. A larger count n takes that of 100 + n % 100.
   */
  plural_forms: number[];
}
export interface AnsweredState {
  outcome: "first" | "later" | "shown" | "wrong" | "open";
  answers: string[];
}
export interface Barred {
  barred: string;
}
export interface BotLabel {
  level: string;
  label: string;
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
export interface BoxWay {
  points: number;
  /**
   * The dice were an extra Yahtzee.
   */
  extra: boolean;
  bonus: number;
}
export interface CardState {
  /**
   * Stays with a card as it moves.
   */
  number: number;
  label: string;
  short: string;
  /**
   * What wins it: the pattern in the centre, and on a home what beats the mark.
   */
  needs: string;
  points: number;
  chips: number;
  /**
   * What it would bring, if the dice win it.
   */
  worth: number | null;
}
export interface Challenge {
  target: number;
  title: string;
  standing: string;
  lost: boolean;
  result: string | null;
}
export interface ChanceShare {
  share: number;
  figure: string;
  words: string;
}
export interface CheckAnswer {
  checked: CheckedExercise[];
}
export interface CheckedExercise {
  task: string;
  answer: string;
  /**
   * Which other answers are right.
   */
  accepted: string;
  problem: string;
}
export interface ClassAnswer {
  class_list: ClassListState;
  results: ClassState;
}
export interface ClassListState {
  /**
   * Empty if no list is in use.
   */
  file: string;
  /**
   * The files that could be one.
   */
  choices: string[];
  problem: string;
  /**
   * For choosing the columns that hold the names.
   */
  first_rows: string[][];
  has_headings: boolean;
  /**
   * From 0.
   */
  name_columns: number[];
  pupils: string[];
}
export interface ClassState {
  pupils: PupilState[];
  quizzes: QuizWork[];
  games: GameWork[];
  /**
   * Those on the class list who have no row.
   */
  absent: string[];
  problems: {
    [k: string]: string;
  };
  /**
   * By separator.
   */
  csv: {
    [k: string]: string;
  };
  /**
   * The class list with the marks, as CSV.
   */
  gradebook: string | null;
}
export interface PupilState {
  name: string;
  note: string;
  files: string[];
  /**
   * Who on the class list it may be. Null if it is matched, or if there is no list.
   */
  suggestions: string[] | null;
}
/**
 * A quiz or a lesson.
 */
export interface QuizWork {
  title: string;
  questions: QuestionState[];
  lines: QuizLine[];
  missing: string[];
}
export interface QuestionState {
  wording: string;
  pupils: number;
  /**
   * How many were right at the first try.
   */
  first: number;
  wrong: string | null;
  given_by: number;
}
export interface QuizLine {
  /**
   * A place among the pupils.
   */
  pupil: number;
  mark: number;
  solved: number;
  shown: number;
  restarts: number;
  questions: AnsweredState[];
}
export interface GameWork {
  title: string;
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
export interface Comparison {
  outcome: string;
  sides: Side[];
  /**
   * What luck and mistakes mean, or why there are none.
   */
  note: string;
  link: string;
  /**
   * The friend's game was played here, so the link is one to send back.
   */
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
  /**
   * All that the turn added, bonuses included.
   */
  points: number;
}
export interface ComparisonAnswer {
  comparison: Comparison;
}
export interface CorrectionAnswer {
  /**
   * If it wasn't carried out: the later moves that it would change.
   */
  question: string;
}
export interface CountingAnswer {
  counting: ("counts" | "practice" | "guest")[];
}
export interface DeckAnswer {
  deck: DeckEntry[];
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
  /**
   * Its name stands under the chart.
   */
  is_tick: boolean;
  count: number;
  share: number;
  exact: number | null;
  share_text: string;
  exact_text: string;
}
export interface DiceClearAction {
  type: "clear";
}
export interface DiceDownloadAction {
  type: "download";
}
export interface DiceHoldAction {
  type: "hold";
  place: number;
}
export interface DiceRollAction {
  type: "roll";
  times: number;
}
export interface DiceState {
  kind: "dice";
  revision: number;
  title: string;
  measure: string;
  sides: number;
  /**
   * 0 before the first roll.
   */
  values: number[];
  held: boolean[];
  /**
   * Goes up with every roll.
   */
  thrown: number;
  /**
   * How many are in the tally.
   */
  rolls: number;
  prompt: string;
  progress: string;
  note: string;
  bars: DiceBar[];
  /**
   * The share at the top of the chart.
   */
  top: number;
  /**
   * The chart's scale, from the top down.
   */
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
  title: string;
  exercises: DraftExercise[];
}
/**
 * As the form has it, finished or not. It has the fields of its kind.
 */
export interface DraftExercise {
  layout?: string;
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
export interface DraftOption {
  text: string;
  is_right: boolean;
  why: string;
}
/**
 * The `Offerings.marks` that each number was typed with. One that has none takes the page's.
 */
export interface DraftMarks {
  value?: string;
  tolerance?: string;
}
export interface DraftSheet {
  boxes: {
    [k: string]: number;
  };
  yahtzee_bonuses: number;
  layout?: string;
  joker: string;
}
export interface DraftHome {
  box: string;
  mark: number[];
  name: string;
}
/**
 * Any of the `boxes`, or with none of them, to hold the dice at these places and roll.
 */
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
/**
 * Dice, or else maths with its label.
 */
export interface Drawn {
  dice?: number[];
  maths?: MathNode;
  label?: string;
}
export interface MathNode {
  tag:
    | "mrow"
    | "mi"
    | "mn"
    | "mo"
    | "mtext"
    | "mfrac"
    | "binom"
    | "msup"
    | "msub"
    | "msubsup"
    | "msqrt"
    | "mroot"
    | "mover";
  children: (MathNode | string)[];
}
/**
 * The stored document is now the first `keep` characters of the last one, and then `add`.
 */
export interface Edit {
  keep: number;
  add: string;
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
/**
 * What a kind of question draws besides its task and its dice.
 */
export interface ExerciseExtras {
  boxes?: ExerciseBox[];
  upper?: number;
  house_rule?: string;
  cards?: ExerciseCard[];
  options?: (string | (string | Drawn)[])[];
  simulation?: SimulationState;
  table?: TaskState;
}
export interface SimulationState {
  exact: number;
  tries: number;
  shares: number[];
}
export interface TaskState {
  traits: GameTraits;
  /**
   * This try is over.
   */
  settled: boolean;
  /**
   * Null if the dice are all that it needs.
   */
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
  /**
   * The game is a placeholder: start with the new-game panel.
   */
  ask: boolean;
  /**
   * Its link has set the game and the dice, so ask only who is playing.
   */
  asks_names: boolean;
  /**
   * A first go at a class game is over.
   */
  can_hand_in: boolean;
  setup: Setup;
  seat: number | null;
  mode: "play" | "real_dice" | "bot" | "replay";
  bots: boolean[];
  /**
   * Why a bot couldn't move.
   */
  fault: string;
  /**
   * The bot lacked a download, and waits to be asked again.
   */
  can_retry: boolean;
  progress: string;
  prompt: string;
  /**
   * The dice to draw: the turn's, or five alike that just ended one.
   */
  lying: number[];
  thrown: number[];
  five_alike: boolean;
  can_hold: boolean;
  can_undo: boolean;
  /**
   * The game is over, and Undo would take its result away.
   */
  undo_reopens: boolean;
  /**
   * Like `revision`, but a correction and its undo leave it as it is.
   */
  turn_revision: number;
  can_redo: boolean;
  /**
   * Of "hints" and "undo".
   */
  switched_off: string[];
  /**
   * A word for what sets this game apart, such as "Practice".
   */
  tag: string;
  tag_reason: string;
  is_guest: boolean;
  retry: RetryState | null;
  can_go_back: boolean;
  can_review: boolean;
  can_analyse: boolean;
  /**
   * The moves shown, which in a replay are fewer than the game has.
   */
  move_count: number;
  game_length: number;
  roll_off: RollOffThrow[];
  standings: Standing[];
  hint: HintState | null;
  /**
   * By box, or by a card's target. Null unless asked for.
   */
  odds: {
    [k: string]: string;
  } | null;
  is_contest: boolean;
  /**
   * By seat. Null unless asked for.
   */
  chances: ChanceShare[] | null;
  board: PadState | MatState;
}
/**
 * Everything that there is before the first move.
 */
export interface Setup {
  bots?: {
    [k: string]: string;
  };
  layout?: string;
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
export interface SavedSheet {
  boxes: {
    [k: string]: number;
  };
  yahtzee_bonuses: number;
}
/**
 * Another try at a mistake from the review.
 */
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
  /**
   * The control to press: "fours:0", "centre:2" or "home:1".
   */
  target: string;
}
export interface OtherMove {
  move: string;
  cost: string;
}
export interface PadState {
  kind: "pad";
  /**
   * What heads each of a player's sheets.
   */
  headings: string[];
  /**
   * By sheet, then by box.
   */
  choices: {
    [k: string]: Offer | Barred;
  }[];
  /**
   * By seat, then by sheet.
   */
  sums: Sums[][];
  in_play: number[][];
  written: Written | null;
  challenge: Challenge | null;
  rival: Rival | null;
}
export interface Offer {
  points: number;
  /**
   * After the sheet's multiplier.
   */
  counts: number;
  /**
   * After the multiplier too.
   */
  bonus: number;
}
export interface Sums {
  upper: number;
  /**
   * Null while the bonus is still to be won or lost.
   */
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
/**
 * The state's own traits, with a challenge's sender in a second seat, as far as is played.
 */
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
  /**
   * Whose dice lie in the tray. A Yahtzee stays there after its turn has ended.
   */
  dice_seat: number | null;
  /**
   * Why the game is over.
   */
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
/**
 * What the pad prints beside each box, and what the new-game panel offers.
 */
export interface Labels {
  boxes: BoxLabel[];
  upper_bonus: number;
  upper_bonus_from: number;
  has_yahtzee_bonus: boolean;
  /**
   * For five alike.
   */
  cheer: string;
  games: GameLabel[];
  jokers: JokerLabel[];
  bots: BotLabel[];
  target: number;
  multipliers: number[];
  longest_name: number;
  most_bytes: number;
}
export interface GameLabel {
  game: string;
  label: string;
  about: string;
  fewest: number;
  most: number;
  options: string[];
}
export interface JokerLabel {
  joker: string;
  label: string;
  rule: string;
}
/**
 * The part of a board that one turn needs.
 */
export interface Focus {
  seat: number;
  boxes: string[];
  upper_bonus: boolean;
}
export interface ExerciseState {
  boxes?: ExerciseBox[];
  upper?: number;
  house_rule?: string;
  cards?: ExerciseCard[];
  options?: (string | (string | Drawn)[])[];
  simulation?: SimulationState;
  table?: TaskState;
  input:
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
    | "table";
  text: string | (string | Drawn)[];
  task: string | (string | Drawn)[];
  dice: number[];
  open: boolean;
  /**
   * The latest answer, or the right one once it has been shown.
   */
  answer: number | string | number[] | string[] | null;
  attempts: number;
  reason: string | (string | Drawn)[];
  hint: string;
  /**
   * What is asked about an answer that cost no try. It takes the place of the `reason`.
   */
  request: string;
}
export interface FileAnswer {
  file: string;
}
/**
 * What a box can be given, with real dice.
 */
export interface Filling {
  /**
   * That box, and then any that its turn could move to.
   */
  boxes: BoxOffer[];
  /**
   * What it holds, if it is filled.
   */
  now: BoxWay | null;
}
export interface FillingAnswer {
  filling: Filling;
}
/**
 * Of one person in one game.
 */
export interface Findings {
  name: string;
  /**
   * Null with real dice, whose keeps the coach never saw.
   */
  cost: number | null;
  losses: Loss[];
  worst: Lapse[];
}
export interface Loss {
  kind: string;
  count: number;
  cost: number;
}
/**
 * A mistake that is worth practising.
 */
export interface Lapse {
  cost: number;
  /**
   * The same text for the same sheet, dice and rolls left.
   */
  position: string;
}
export interface FindingsAnswer {
  findings: Findings[];
}
export interface GameAcceptChallengeAction {
  type: "accept_challenge";
  name: string;
}
export interface GameAnalyseAction {
  type: "analyse";
  at: number;
}
export interface GameAnswer {
  sending?: Sending;
  invitation?: Invitation;
  comparison?: Comparison;
  tail?: string;
  filling?: Filling;
  question?: string;
  rules?: string[];
  review?: GameReview;
  deck?: DeckEntry[];
  file?: string;
  links?: SharedLink[];
  left_out?: number[];
  counting?: ("counts" | "practice" | "guest")[];
}
export interface Sending {
  /**
   * Why this game can't be a challenge.
   */
  refusal: string;
  /**
   * Who sends it. Without a name there is no link.
   */
  name: string;
  about: string;
  link: string;
}
export interface Invitation {
  title: string;
  about: string[];
  /**
   * The sender's game was played in this browser.
   */
  is_own: boolean;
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
  /**
   * The points that were rightly given up, to go for the win.
   */
  gambled: number;
  rank: string;
  expected: number[];
  /**
   * The worst first.
   */
  mistakes: MistakeState[];
}
export interface MistakeState {
  /**
   * How many of the game's moves came before it.
   */
  at: number;
  /**
   * Its place in `expected`.
   */
  step: number;
  turn: number;
  dice: number[];
  rolls_left: number;
  played: string;
  best: string;
  cost: number;
  /**
   * Only if it gave up much of the chance to win.
   */
  chance_lost: string;
}
export interface WinReview {
  /**
   * In percent, at the start and after each move.
   */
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
export interface GameBotAction {
  type: "bot";
}
export interface GameBranchAction {
  type: "branch";
}
export interface GameBustAction {
  type: "bust";
}
export interface GameChancesAction {
  type: "chances";
  shown: boolean;
}
export interface GameClaimAction {
  type: "claim";
}
export interface GameCompareAction {
  type: "compare";
  address: string;
}
export interface GameCorrectAction {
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
export interface GameDownloadAction {
  type: "download";
}
export interface GameFillingAction {
  type: "filling";
  seat: number;
  box: string;
  sheet: number;
}
export interface GameGoBackAction {
  type: "go_back";
}
export interface GameHintAction {
  type: "hint";
}
export interface GameHistoryAction {
  type: "history";
  address: string;
  games: StoredGame[];
}
export interface StoredGame {
  time: string;
  save: string;
  summary: GameSummary;
}
/**
 * A game in brief: for the history, and for the page that embeds it.
 */
export interface GameSummary {
  id: string;
  counting: "counts" | "practice" | "guest";
  /**
   * Its kind. With `multipliers` and `real_dice`, that says which games compare.
   */
  game: string;
  /**
   * Empty unless a sheet counts more than once.
   */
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
  /**
   * The same for two games with one seed.
   */
  dice: string;
}
export interface PlayerSummary {
  name: string;
  total: number;
  bot: boolean;
}
export interface GameHoldAction {
  type: "hold";
  held: boolean[];
}
export interface GameInvitationAction {
  type: "invitation";
}
export interface GameLinksAction {
  type: "links";
  address: string;
}
export interface GameNewGameAction {
  type: "new_game";
  setup: Setup;
}
export interface GameOddsAction {
  type: "odds";
  shown: boolean;
}
export interface GameOpenAction {
  type: "open";
  name: string;
  data: string;
}
export interface GameOtherDiceAction {
  type: "other_dice";
}
export interface GamePlayAgainAction {
  type: "play_again";
}
export interface GamePlayFromAction {
  type: "play_from";
  at: number;
}
export interface GameReadDeckAction {
  type: "read_deck";
  name: string;
  data: string;
}
export interface GameRecountAction {
  type: "recount";
  games: GameSummary[];
}
export interface GameRedoAction {
  type: "redo";
}
export interface GameReviewAction {
  type: "review";
}
export interface GameRollAction {
  type: "roll";
  held: boolean[];
  landed?: number[] | null;
}
export interface GameRulesAction {
  type: "rules";
}
export interface GameScoreAction {
  type: "score";
  box: string;
  sheet?: number | null;
}
export interface GameScoreSheetAction {
  type: "score_sheet";
  blank: boolean;
}
export interface GameSendChallengeAction {
  type: "send_challenge";
  address: string;
  seat: number;
  name?: string | null;
}
export interface GameStealAction {
  type: "steal";
  player: string;
}
export interface GameStepAction {
  type: "step";
  to?: number | null;
}
export interface GameTakeAction {
  type: "take";
  slot: number;
}
export interface GameTryAgainAction {
  type: "try_again";
  at: number;
}
export interface GameTypeInAction {
  type: "type_in";
  box: string;
  sheet?: number | null;
  points: number;
  extra: boolean;
}
export interface GameUndoAction {
  type: "undo";
}
/**
 * Some work, ready to give to a class.
 */
export interface Handout {
  link: string;
  frame: string;
  document: string;
}
export interface HandoutAnswer {
  handout: Handout;
}
export interface HistoryAnswer {
  file: string;
  /**
   * The places of the games that are damaged.
   */
  left_out: number[];
}
export interface InsightTerms {
  /**
   * Findings of another edition are made again.
   */
  edition: number;
  /**
   * The kinds of game that it takes in.
   */
  games: string[];
  kinds: MistakeKind[];
}
export interface MistakeKind {
  name: string;
  label: string;
  tip: string;
}
export interface InvitationAnswer {
  invitation: Invitation;
}
/**
 * Sent by our Jupyter extension to a widget on screen, which then reports its work.
 */
export interface KeepRequest {
  place: Place;
  /**
   * Names its cell and its place there, even once the cell's text has changed.
   */
  cell: string;
  /**
   * New each time that the notebook is opened.
   */
  visit: string;
  is_lesson: boolean;
  /**
   * The notebook's stored documents, by id.
   */
  saves: {
    [k: string]: string;
  };
  /**
   * The id of the work that was last stored for this `cell`, or "".
   */
  latest: string;
}
/**
 * Where a widget is in its notebook, whatever is added around it.
 */
export interface Place {
  /**
   * The text of its cell.
   */
  source: string;
  /**
   * How many cells above have the same text.
   */
  twin: number;
  /**
   * How many of our widgets its cell shows before it.
   */
  ordinal: number;
}
/**
 * What the home page knows of a lesson.
 */
export interface LessonCard {
  path: string;
  tasks: string[];
}
/**
 * Written into a lesson's page.
 */
export interface LessonData {
  runtime: Runtime;
  /**
   * The way from the page to the top of the site.
   */
  root: string;
  /**
   * The notebook's.
   */
  path: string;
  words: Words;
  steps: Step[];
}
/**
 * Written into a page by `build-site`. Addresses are relative to the worker.
 */
export interface Runtime {
  version: string;
  /**
   * Relative to the page.
   */
  worker: string;
  pyodide: string;
  code: string;
  downloads: Download[];
  /**
   * By name, the files that Python fetches when it needs one.
   */
  assets: {
    [k: string]: string;
  };
}
/**
 * One widget on a lesson page.
 */
export interface Step {
  /**
   * Names its work. It changes with the cell's text, and with what the cell stages.
   */
  id: string;
  /**
   * It can be done, as an exercise can and a table can't.
   */
  is_task: boolean;
  staging: Staging;
  /**
   * Its traits, to draw before Python has started. `_words` is left out if it is the page's.
   */
  look: {
    [k: string]: unknown;
  };
}
/**
 * A widget as its notebook left it.
 */
export interface Staging {
  document: string;
  /**
   * Which of its games had no seed, and so get other dice for each visitor.
   */
  fresh: number[];
  /**
   * It opens on the new-game panel.
   */
  ask: boolean;
}
export interface LinksAnswer {
  links: SharedLink[];
}
export interface Named {
  name: string;
  label: string;
}
/**
 * All that the forms offer.
 */
export interface Offerings {
  kinds: {
    [k: string]: DraftKind;
  };
  /**
   * The classic one first.
   */
  layouts: StagedLayout[];
  cards: Named[];
  games: Named[];
  topics: Named[];
  difficulties: Named[];
  measures: Named[];
  ready_made: ReadyMade[];
  most_exercises: number;
  /**
   * The language's decimal mark, and then its mark between thousands.
   */
  marks: string;
}
export interface StagedLayout {
  name: string;
  label: string;
  boxes: StagedBox[];
  /**
   * Its usual rule.
   */
  joker: string;
}
export interface StagedBox {
  name: string;
  label: string;
  /**
   * All that it can hold.
   */
  points: number[];
}
export interface ReadyMade {
  about: string;
  draft: Draft;
}
export interface OfflineLanguage {
  pages: string[];
  catalogue: string;
}
/**
 * What the service worker keeps. Addresses are relative to the site.
 */
export interface OfflineList {
  version: string;
  /**
   * Whatever may change under one name, in English.
   */
  pages: string[];
  languages: OfflineLanguage[];
  /**
   * The play page's own files, whose names change with them.
   */
  python: string[];
  /**
   * Names that this version's play page holds.
   */
  marks: string[];
}
export interface OpenedAnswer {
  draft: Draft;
  /**
   * What is wrong with each question that the draft lacks.
   */
  unopened: string[];
}
/**
 * What to show: `resumed`, else the link, else `latest`. Those two are stored documents.
 */
export interface Opening {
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
export interface PickerState {
  topic: string;
  level: string;
  /**
   * Labels, by name.
   */
  topics: {
    [k: string]: string;
  };
  levels: {
    [k: string]: string;
  };
  /**
   * The longest streak.
   */
  best: number;
}
export interface Practised {
  position: string;
  was_missed: boolean;
}
export interface QuizAgainAction {
  type: "again";
}
export interface QuizAnswer {
  file?: string;
}
export interface QuizAnswerAction {
  type: "answer";
  answer?: number | string | number[] | string[] | null;
}
export interface QuizDownloadAction {
  type: "download";
  pupil: string;
}
export interface QuizFinishAction {
  type: "finish";
}
export interface QuizNextAction {
  type: "next";
}
export interface QuizPickAction {
  type: "pick";
  topic: string;
  level: string;
}
export interface QuizPlayAction {
  type: "play";
  action: {
    [k: string]: unknown;
  };
}
export interface QuizRetryAction {
  type: "retry";
}
export interface QuizShowAction {
  type: "show";
}
export interface QuizSignAction {
  type: "sign";
  pupil: string;
}
export interface QuizState {
  kind: "quiz";
  revision: number;
  title: string;
  pupil: string;
  single: boolean;
  endless: boolean;
  /**
   * Of endless puzzles, how many of the latest were right first time.
   */
  streak: number;
  /**
   * Null where the topic and the level are set.
   */
  picker: PickerState | null;
  place: number;
  /**
   * Since the last restart.
   */
  outcomes: ("first" | "later" | "shown" | "wrong" | "open")[];
  /**
   * How many were right at the first try.
   */
  mark: number;
  /**
   * How many were right in the end.
   */
  solved: number;
  exercise: ExerciseState | null;
  summary: SummaryLine[] | null;
}
export interface SummaryLine {
  task: string | (string | Drawn)[];
  dice: number[];
  attempts: number;
  open: boolean;
}
export interface QuizSummary {
  game: "quiz";
  id: string;
  pupil: string;
  title: string;
  finished: boolean;
  mark: number;
  solved: boolean[];
  attempts: number[];
}
export interface QuizTraits {
  _state: QuizState;
  _words: Words;
}
export interface QuizVisitAction {
  type: "visit";
  place: number;
}
export interface ReadingAnswer {
  /**
   * How much has been read, up to 1.
   */
  share: number;
}
/**
 * The outcome of an action, beside whatever that action returns.
 */
export interface Reply {
  error?: string;
  warning?: string;
  stale?: boolean;
  id: string | null;
}
/**
 * It has one thing to ask. An `open` or an `action` gets an `Update`.
 */
export interface Request {
  open?: Opening;
  action?: {
    [k: string]: unknown;
  };
  close?: true;
  teach?: {
    [k: string]: unknown;
  };
  check?: SaveCheck;
  goes?: string;
  id: string;
}
/**
 * Stored documents. The answer's `problems` has, for each, why it can't be opened, or "".
 */
export interface SaveCheck {
  saves: string[];
  language: string;
}
export interface ReviewAnswer {
  review: GameReview;
}
export interface RulesAnswer {
  rules: string[];
}
export interface ScormBeginAnswer {
  report: ScormReport;
  /**
   * For each part, the document to carry on with.
   */
  saves: (string | null)[];
}
export interface ScormReport {
  /**
   * What to give Python with the next request.
   */
  suspended: string;
  /**
   * Likewise: the least score that this visit may report.
   */
  lowest: string;
  /**
   * To set on the platform, in this order.
   */
  values: {
    [k: string]: string;
  };
  /**
   * For the pupil: how far they are, and their score.
   */
  standing: string;
  note: string;
  /**
   * The game on the table is not the one that was set.
   */
  is_aside: boolean;
  /**
   * Every question has been tried, or the set game is over.
   */
  is_finished: boolean;
}
/**
 * Written into a package's page. It has a part for each step.
 */
export interface ScormData {
  id: string;
  /**
   * Its id in suspended work of that version.
   */
  version_2_id: string;
  runtime: Runtime;
  words: Words;
  steps: Step[];
  parts: ScormPart[];
}
/**
 * A widget in a package. A free one isn't marked.
 */
export interface ScormPart {
  role: "quiz" | "game" | "free";
  document: string;
  /**
   * Each pupil gets other dice.
   */
  is_fresh: boolean;
}
/**
 * What every package is made from.
 */
export interface ScormKit {
  runtime: Runtime;
  /**
   * They have the same path in the site and in a package.
   */
  files: string[];
  /**
   * The HTML for a quiz or a game alone, with gaps for the title and the data.
   */
  page: string;
  lessons: ScormListing[];
}
export interface ScormListing {
  title: string;
  aim: string;
  /**
   * Its own page, from the top of the site.
   */
  page: string;
  /**
   * Holds its `ScormLesson`. It is beside the kit.
   */
  file: string;
}
/**
 * A lesson, ready to be packaged.
 */
export interface ScormLesson {
  title: string;
  /**
   * Its HTML, with gaps for the title and the data.
   */
  page: string;
  steps: Step[];
}
/**
 * All that goes into the zip.
 */
export interface ScormPlan {
  title: string;
  /**
   * By path.
   */
  texts: {
    [k: string]: string;
  };
  /**
   * To copy from the site.
   */
  files: string[];
  /**
   * For the teacher: how the score is worked out.
   */
  marking: string;
}
export interface ScormPlanAnswer {
  plan: ScormPlan;
}
export interface ScormReportAnswer {
  report: ScormReport;
}
export interface SendingAnswer {
  sending: Sending;
}
export interface SentFile {
  name: string;
  /**
   * In base64.
   */
  data: string;
}
/**
 * Written into the play page.
 */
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
  placeholder: GameTraits1;
}
/**
 * What the table shows until Python has started. Its words are the page's too.
 */
export interface GameTraits1 {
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
export interface TailAnswer {
  /**
   * The end of a link to the play page.
   */
  tail: string;
}
export interface TeachAnswer {
  share?: number;
  class_list?: ClassListState;
  results?: ClassState;
  plan?: ScormPlan;
  report?: ScormReport;
  saves?: (string | null)[];
  findings?: Findings[];
  file?: string;
  checked?: CheckedExercise[];
  handout?: Handout;
  draft?: Draft;
  unopened?: string[];
}
export interface TeachCheckAction {
  type: "check";
  exercises: DraftExercise[];
}
export interface TeachClassGameAction {
  type: "class_game";
  game: string;
  seed: string;
  hints: boolean;
  undo: boolean;
  address: string;
}
/**
 * Written into the teacher's page.
 */
export interface TeachData {
  runtime: Runtime;
  words: Words;
  offerings: Offerings;
}
export interface TeachDiceLabAction {
  type: "dice_lab";
  dice: string;
  sides: string;
  measure: string;
  address: string;
}
export interface TeachFindingsAction {
  type: "findings";
  save: string;
}
export interface TeachLessonAction {
  type: "lesson";
  address: string;
}
export interface TeachMarkClassAction {
  type: "mark_class";
  class_list?: string | null;
  name_columns: (string | number)[];
  names: {
    [k: string]: string;
  };
}
export interface TeachOpenFileAction {
  type: "open_file";
  name: string;
  data: string;
}
export interface TeachOpenLinkAction {
  type: "open_link";
  link: string;
}
export interface TeachPracticeAction {
  type: "practice";
  positions: Practised[];
}
export interface TeachPuzzleQuizAction {
  type: "puzzle_quiz";
  topic: string;
  difficulty: string;
  seed: string;
  count: number;
}
export interface TeachPuzzlesAction {
  type: "puzzles";
  topic: string;
  difficulty: string;
  seed: string;
  address: string;
}
export interface TeachQuizAction {
  type: "quiz";
  draft: Draft;
  address: string;
}
export interface TeachReadFilesAction {
  type: "read_files";
  files: SentFile[];
}
export interface TeachReadOnAction {
  type: "read_on";
}
export interface TeachScormBeginAction {
  type: "scorm_begin";
  id: string;
  version_2_id: string;
  parts: ScormPart[];
  name: string;
  suspended: string;
  score: string;
  copy: string;
}
export interface TeachScormLessonAction {
  type: "scorm_lesson";
  kit: ScormKit;
  lesson: ScormLesson;
}
export interface TeachScormRecordAction {
  type: "scorm_record";
  number: number;
  part: ScormPart;
  save: string;
  suspended: string;
  lowest: string;
}
export interface TeachScormWorkAction {
  type: "scorm_work";
  kit: ScormKit;
  document: string;
}
export interface TeachWorksheetAction {
  type: "worksheet";
  draft: Draft;
  answers: boolean;
}
export interface Update {
  source?: "resumed" | "link" | "latest" | "staged" | "new";
  problem?: string;
  inherited?: string;
  id: string;
  /**
   * All of them in answer to `open`, and afterwards those that have changed.
   */
  traits: {
    [k: string]: unknown;
  };
  /**
   * Changes when other work comes on the table.
   */
  serial: number;
  /**
   * Lines to add to those that the page keeps.
   */
  goes: string[];
  /**
   * In answer to `open`, and afterwards if the document has changed.
   */
  edit: Edit | null;
  summary: GameSummary | QuizSummary | DiceSummary | AnalysisSummary;
  done: boolean;
}
/**
 * The trait `_work`.
 */
export interface Work {
  id: string;
  /**
   * Null until something has changed.
   */
  save: string | null;
  done: boolean;
  /**
   * Why the stored work didn't open.
   */
  problem: string;
}

export const TEACH_ACTIONS = {
  read_files: "reading",
  read_on: "reading",
  mark_class: "reading",
  scorm_work: "reading",
  scorm_lesson: "reading",
  scorm_begin: "reading",
  scorm_record: "reading",
  findings: "reading",
  practice: "reading",
  check: "reading",
  quiz: "reading",
  worksheet: "reading",
  class_game: "reading",
  puzzles: "reading",
  puzzle_quiz: "reading",
  dice_lab: "reading",
  lesson: "reading",
  open_file: "reading",
  open_link: "reading",
} as const;

export const GAME_ACTIONS = {
  send_challenge: "reading",
  invitation: "reading",
  accept_challenge: "change",
  compare: "reading",
  analyse: "reading",
  score: "move",
  type_in: "move",
  take: "move",
  steal: "move",
  bust: "move",
  hold: "aside",
  roll: "move",
  undo: "change",
  other_dice: "change",
  redo: "change",
  filling: "reading",
  correct: "change",
  bot: "change",
  hint: "change",
  odds: "reading",
  chances: "aside",
  rules: "reading",
  review: "reading",
  step: "change",
  play_from: "change",
  try_again: "change",
  new_game: "change",
  play_again: "change",
  go_back: "change",
  branch: "reading",
  claim: "change",
  open: "change",
  read_deck: "reading",
  download: "reading",
  score_sheet: "reading",
  links: "reading",
  history: "reading",
  recount: "reading",
} as const;

export const QUIZ_ACTIONS = {
  answer: "move",
  play: "move",
  retry: "change",
  show: "change",
  next: "change",
  pick: "change",
  visit: "change",
  finish: "change",
  again: "change",
  sign: "reading",
  download: "reading",
} as const;

export const DICE_ACTIONS = {
  roll: "reading",
  hold: "reading",
  clear: "reading",
  download: "reading",
} as const;

export const ANALYSIS_ACTIONS = {
  set_die: "reading",
  set_rolls_left: "reading",
  set_box: "reading",
  set_bonuses: "reading",
  set_joker: "reading",
  set_layout: "reading",
  set_target: "reading",
  clear_sheet: "reading",
  take_back: "reading",
  rank: "reading",
  exercise: "reading",
} as const;
