"""What a table shows of a game, and what its actions return."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from ..games.formats.kinds import DeckEntry, Setup
from ..runtime.protocol import BoxLabel, Mode, Words
from .board_protocol import BoardState

# counts: towards this browser's records. guest: it was begun elsewhere.
Counting = Literal["counts", "practice", "guest"]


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
    ask: bool
    """The game is a placeholder: start with the new-game panel."""
    asks_names: bool
    """Its link has set the game and the dice, so ask only who is playing."""
    can_hand_in: bool
    """A first go at a class game is over."""
    setup: Setup
    seat: int | None
    mode: Mode
    bots: list[bool]
    fault: str
    """Why a bot couldn't move."""
    can_retry: bool
    """The bot lacked a download, and waits to be asked again."""
    progress: str
    prompt: str
    lying: Sequence[int]
    """The dice to draw: the turn's, or five alike that just ended one."""
    thrown: list[int]
    five_alike: bool
    can_hold: bool
    can_undo: bool
    undo_reopens: bool
    """The game is over, and Undo would take its result away."""
    turn_revision: int
    """Like `revision`, but a correction and its undo leave it as it is."""
    can_redo: bool
    switched_off: list[str]
    """Of "hints" and "undo"."""
    tag: str
    """A word for what sets this game apart, such as "Practice"."""
    tag_reason: str
    is_guest: bool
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
    is_contest: bool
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


class JokerLabel(TypedDict):
    joker: str
    label: str
    rule: str


class BotLabel(TypedDict):
    level: str
    label: str


class Labels(TypedDict):
    """What the pad prints beside each box, and what the new-game panel offers."""

    boxes: list[BoxLabel]
    upper_bonus: int
    upper_bonus_from: int
    has_yahtzee_bonus: bool
    cheer: str
    """For five alike."""
    games: list[GameLabel]
    jokers: list[JokerLabel]
    bots: list[BotLabel]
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


class MistakeState(TypedDict):
    at: int
    """How many of the game's moves came before it."""
    step: int
    """Its place in `expected`."""
    turn: int
    dice: Sequence[int]
    rolls_left: int
    played: str
    best: str
    cost: float
    chance_lost: str
    """Only if it gave up much of the chance to win."""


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


class ReviewAnswer(TypedDict):
    review: GameReview


class RulesAnswer(TypedDict):
    rules: list[str]


class DeckAnswer(TypedDict):
    deck: list[DeckEntry]


class SharedLink(TypedDict):
    label: str
    about: str
    link: str
    frame: str


class LinksAnswer(TypedDict):
    links: list[SharedLink]


class PlayerSummary(TypedDict):
    name: str
    total: int
    bot: bool


class GameSummary(TypedDict):
    """A game in brief: for the history, and for the page that embeds it."""

    id: str
    counting: Counting
    game: str
    """Its kind. With `multipliers` and `real_dice`, that says which games compare."""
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
    """The same for two games with one seed."""


class StoredGame(TypedDict):
    time: str
    save: str
    summary: GameSummary


class HistoryAnswer(TypedDict):
    file: str
    left_out: list[int]
    """The places of the games that are damaged."""


class CountingAnswer(TypedDict):
    counting: list[Counting]


class BoxWay(TypedDict):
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
    """That box, and then any that its turn could move to."""
    now: BoxWay | None
    """What it holds, if it is filled."""


class FillingAnswer(TypedDict):
    filling: Filling


class CorrectionAnswer(TypedDict):
    question: str
    """If it wasn't carried out: the later moves that it would change."""
