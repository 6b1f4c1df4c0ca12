"""What a table shows of a game, and what its actions and the history's requests return."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from ..engine.house_rules import HouseRules
from ..games.decks import DeckEntry
from ..games.formats.kinds import Setup
from ..games.parameters import Show
from ..runtime.protocol import Words

# Who or what makes the next move.
Mode = Literal["play", "real_dice", "bot", "replay"]
# Whether a game counts towards this browser's records. A guest's game was begun elsewhere.
Counting = Literal["counts", "practice", "guest"]
# What can change about a game's players: anything, names and bots' levels, or nothing.
Seating = Literal["open", "names", "fixed"]

# The board beside the dice: a pad of score sheets, or the mat of Free for All


class BoxLabel(TypedDict):
    box: str
    label: str
    short: str
    rule: str
    upper: bool


class CardState(TypedDict):
    number: int
    """The card's id, which stays the same as the card moves."""
    label: str
    short: str
    needs: str
    """What wins the card: its pattern in the centre, and on a home what beats the mark."""
    points: int
    chips: int
    worth: int | None
    """The card's points and chips, if the dice on the table win it."""


class Offer(TypedDict):
    points: int
    counts: int
    """The points times the sheet's multiplier."""
    bonus: int
    """Any Yahtzee bonus, times the multiplier too."""


class Barred(TypedDict):
    barred: str


class Sums(TypedDict):
    upper: int
    upper_bonus: int | None
    """Null while the bonus is still to be won or lost."""
    yahtzee_bonus: int
    total: int
    counts: int


class Written(TypedDict):
    seat: int
    sheet: int
    box: str


class Target(TypedDict):
    """A solo game's target, and how near the player is."""

    target: int
    title: str
    status: str
    lost: bool
    result: str | None


class Rival(TypedDict):
    """The table's traits, with a challenge's sender in a second seat, up to the same turn."""

    players: list[str]
    scores: dict[str, list[dict[str, int]]]
    totals: dict[str, int]
    has_won: bool


class PadState(TypedDict):
    kind: Literal["pad"]
    headings: list[str]
    """The heading of each of a player's sheets."""
    choices: list[dict[str, Offer | Barred]]
    """By sheet, then by box."""
    sums: list[list[Sums]]
    """By seat, then by sheet."""
    in_play: list[list[int]]
    written: Written | None
    target: Target | None
    rival: Rival | None


class WonCard(TypedDict):
    card: CardState
    mark: Sequence[int]


class HomeState(TypedDict):
    side: int
    won: WonCard | None
    cards: int
    chips: int
    just_banked: int


class MatState(TypedDict):
    kind: Literal["mat"]
    centre: list[CardState]
    homes: list[HomeState]
    cards_left: int
    chips_left: int
    yahtzee_cards: int
    just_anted: int
    must_bust: bool
    dice_seat: int | None
    """Whose dice lie in the tray. A Yahtzee stays there after its turn has ended."""
    ending: str | None
    """Why the game is over."""
    log: list[str]


class Focus(TypedDict):
    """The part of a board that a quiz's task shows."""

    seat: int
    boxes: list[str]
    upper_bonus: bool


BoardState = PadState | MatState

# The table


class RollOffThrow(TypedDict):
    seat: int
    dice: Sequence[int]
    totals: list[int]


class Standing(TypedDict):
    seat: int
    place: int


class OtherMove(TypedDict):
    move: str
    cost: str
    """Empty if the move is as good as the best."""


class HintState(TypedDict):
    title: str
    why: str
    others: list[OtherMove]
    reach: str
    keep: Sequence[int] | None
    target: str
    """The control to press: "fours:0", "centre:2" or "home:1"."""


class ChanceShare(TypedDict):
    share: float
    figure: str
    words: str


class RetryState(TypedDict):
    """Another try at a mistake from the review."""

    at: int
    is_judged: bool


class GameState(TypedDict):
    kind: Literal["game"]
    revision: int
    show: Show
    is_alone: bool
    """No other table on this game draws what `show` leaves out."""
    ask: bool
    """The game is a placeholder: start with the new-game panel."""
    asks_names: bool
    """A link has set the game and the dice, so ask only who is playing."""
    can_hand_in: bool
    """A first attempt at a class game is over."""
    setup: Setup
    """For the next game, which may have other names than this one."""
    seating: Seating
    seat: int | None
    mode: Mode
    bots: list[bool]
    fault: str
    """Why a bot couldn't move."""
    progress: str
    prompt: str
    lying: Sequence[int]
    """The dice to draw: the turn's, or five alike that have just ended a turn."""
    thrown: list[int]
    five_alike: bool
    can_hold: bool
    can_undo: bool
    undo_reopens: bool
    """The game is over, and Undo would take its result away."""
    turn_revision: int
    """Like `revision`, but a correction and its undo don't change this."""
    can_redo: bool
    switched_off: list[str]
    """Which of "hints" and "undo" this game doesn't offer."""
    tag: str
    """A word for what sets this game apart, such as "Practice"."""
    tag_reason: str
    is_guest: bool
    makes_practice: list[str]
    """The actions that would now turn a game that counts into practice."""
    retry: RetryState | None
    can_go_back: bool
    can_review: bool
    can_analyse: bool
    move_count: int
    """The moves shown, which in a replay are fewer than the game has."""
    game_length: int
    roll_off: list[RollOffThrow]
    standings: list[Standing]
    hint: HintState | None
    odds: dict[str, str] | None
    """By box, or by a card's target. Null unless asked for."""
    knows_chances: bool
    """The coach can say who is winning."""
    chances: list[ChanceShare] | None
    """By seat. Null unless asked for."""
    board: BoardState


class GameLabel(TypedDict):
    game: str
    label: str
    about: str
    fewest: int
    most: int
    options: Sequence[str]
    sheet: str
    """The named game from which its house rules start."""


class JokerLabel(TypedDict):
    joker: str
    label: str
    rule: str


class BotLabel(TypedDict):
    level: str
    label: str
    is_offered: bool
    """Otherwise it is listed only for a bot that has this level already."""


class PadColumn(TypedDict):
    name: str
    """For a screen reader."""
    title: str
    start: int
    end: int
    """The column has this slice of the boxes."""


class Labels(TypedDict):
    """What the pad prints beside each box, and what the new-game panel offers."""

    boxes: list[BoxLabel]
    columns: list[PadColumn]
    bonus_follows: str | None
    """The box above the upper bonus's row, if there is such a bonus."""
    about: str
    """A line about the game on the table."""
    house_rules: str
    """Their name and their changes, or "" for none."""
    upper_bonus: int
    upper_bonus_from: int
    has_yahtzee_bonus: bool
    cheer: str
    """What to show for five alike."""
    games: list[GameLabel]
    jokers: list[JokerLabel]
    bots: list[BotLabel]
    bot_names: Sequence[str]
    target: int
    multipliers: Sequence[int]
    longest_name: int
    most_bytes: int


class GameTraits(TypedDict):
    players: Sequence[str]
    dice: Sequence[int]
    held: Sequence[bool]
    rolls_left: int
    scores: dict[str, list[dict[str, int]]]
    totals: dict[str, int]
    _state: GameState
    _labels: Labels
    _words: Words


# The house-rules editor


class BoxOnOffer(TypedDict):
    box: str
    label: str
    points: int | None
    """The usual points, or null if they depend on the dice."""
    upper: bool


class BoxChoice(TypedDict):
    """A quick way to choose many boxes, such as "Upper"."""

    label: str
    boxes: list[str]
    takes_custom: bool
    """Any custom boxes belong with these."""


class RulesOffer(TypedDict):
    """A named game's usual rules, and how far they can be changed."""

    base: str
    boxes: list[BoxOnOffer]
    choices: list[BoxChoice]
    """The first is the game's own sheet."""
    rolls: int
    upper_bonus: int
    upper_bonus_from: int
    most_boxes: int
    most_rolls: int
    most_digits: int
    """Of any points."""
    highest_threshold: int
    longest_name: int


class RulesForm(TypedDict):
    offer: RulesOffer
    layout: str | HouseRules
    """The rules as they are stored, without whatever is as usual."""
    joker: str | None
    """Null if it is the usual one."""
    has_jokers: bool
    summary: str
    """The rules' name and changes, or "" if they are the game's usual ones."""
    warning: str
    about: str
    """The game's `about`, under these rules."""
    target: int | None
    """One that suits the rules, if the game takes a target."""
    tail: str
    """Added to the play page's address, it makes a link to the rules."""


class RulesAnswer(TypedDict):
    rules_form: RulesForm


# Reviews


class MistakeState(TypedDict):
    at: int
    """How many of the game's moves came before the mistake."""
    step: int
    """The mistake's index in the review's `expected`."""
    turn: int
    dice: Sequence[int]
    rolls_left: int
    played: str
    best: str
    cost: str
    unit: str
    """What the cost is in: the chance to win, or points."""


class ReviewState(TypedDict):
    total: int
    start: float
    luck: float
    cost: float
    gambled: float
    """The points that were rightly given up, to go for the win."""
    rank: str
    expected: Sequence[float]
    mistakes: list[MistakeState]
    """The worst first."""


class WinReview(TypedDict):
    chances: list[float]
    """In percent, at the start and after each move."""
    turning_step: int
    turning_point: str
    reach: str


class GameReview(TypedDict):
    players: list[ReviewState]
    winning: list[WinReview] | None
    aim: str


# Links and the history


class SharedLink(TypedDict):
    label: str
    about: str
    link: str
    frame: str


class PlayerSummary(TypedDict):
    name: str
    total: int
    bot: bool


class RulesSummary(TypedDict):
    id: str
    """Equal for rules that play alike, and "" if they play like the usual ones."""
    name: str
    """The name that they were given, or ""."""
    label: str
    """Their name and their changes."""


class RivalSummary(TypedDict):
    name: str
    total: int
    is_own: bool
    """This is a friend's reply, to a challenge that was played in this browser."""


class Remembered(TypedDict):
    """Who plays in this browser."""

    name: str
    friends: list[str]
    """The last group of people."""
    level: str
    """The last bot's."""


class _SinceVersion3(TypedDict, total=False):
    turn: int
    rival: RivalSummary | None
    """The sender, if the game is a friend's challenge."""
    rules: RulesSummary | None
    """Null for the usual rules. Earlier releases stored no such field."""


class GameSummary(_SinceVersion3):
    """A game in brief: for the history, and for the page that embeds it."""

    id: str
    counting: Counting
    game: str
    """The kind of game. Games compare if this, `multipliers`, `real_dice` and `rules.id` agree."""
    multipliers: Sequence[int]
    """Empty unless a sheet counts more than once."""
    real_dice: bool
    label: str
    players: list[PlayerSummary]
    winners: Sequence[str]
    finished: bool
    practice: bool
    moves: int
    target: int | None
    day: str | None
    dice: str
    """A hash of the seed."""


class StoredGame(TypedDict):
    time: str
    save: str
    summary: GameSummary


class StoredRules(TypedDict):
    game: str
    """The kind of game."""
    rules: dict[str, object]
    """As a save's setup has them."""


class RenamedGame(TypedDict):
    save: str
    summary: GameSummary
    go: str
    """A line for the attempt log, under the new name, or ""."""


class HistoryAnswer(TypedDict, total=False):
    renamed: list[RenamedGame | None]
    """Null for a game that keeps its names."""
    rules: list[RulesSummary | None]
    file: str
    left_out: list[int]
    """The indexes of the games that are too damaged to export."""
    counting: list[Counting]


# Real dice


class BoxWay(TypedDict):
    """One score that a box can be given."""

    points: int
    extra: bool
    """The dice were an extra Yahtzee."""
    bonus: int


class BoxOffer(TypedDict):
    box: str
    sheet: int
    label: str
    ways: list[BoxWay]


class Filling(TypedDict):
    """What a box can be given, with real dice."""

    boxes: list[BoxOffer]
    """The box that was asked about, and then any box that its turn could be moved to."""
    now: BoxWay | None
    """What the box holds, if it is filled."""


# A friend's challenge


class Sending(TypedDict):
    refusal: str
    """Why this game can't be a challenge."""
    name: str
    """The sender's name. Without a name there is no link."""
    about: str
    link: str


class Invitation(TypedDict):
    title: str
    about: list[str]
    is_own: bool
    """The sender's game was played in this browser."""


class SideTurn(TypedDict):
    box: str
    points: int
    """All that the turn added, bonuses included."""


class SideReview(TypedDict):
    luck: float
    cost: float
    mistakes: int
    worst: str


class Side(TypedDict):
    name: str
    total: int
    practice: str
    review: SideReview | None
    turns: list[SideTurn]


class Comparison(TypedDict):
    outcome: str
    sides: list[Side]
    note: str
    """What luck and mistakes mean, or why they aren't shown."""
    link: str
    is_own: bool
    """The friend's game was played here, so the link is one to send back."""


class GameAnswer(TypedDict, total=False):
    """What a table's actions return. Each gives one of these."""

    file: str
    rules: list[str]
    rules_form: RulesForm
    deck: list[DeckEntry]
    review: GameReview
    links: list[SharedLink]
    filling: Filling
    question: str
    """If a correction wasn't made: the later moves that it would change."""
    sending: Sending
    invitation: Invitation
    comparison: Comparison
