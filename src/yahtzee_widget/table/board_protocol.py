"""What lies beside the dice: a pad of score sheets, or the mat of Free for All."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from ..runtime.protocol import CardState


class Offer(TypedDict):
    points: int
    counts: int
    """After the sheet's multiplier."""
    bonus: int
    """After the multiplier too."""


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


class Challenge(TypedDict):
    target: int
    title: str
    standing: str
    lost: bool
    result: str | None


class Rival(TypedDict):
    """The state's own traits, with a challenge's sender in a second seat, as far as is played."""

    players: list[str]
    scores: dict[str, list[dict[str, int]]]
    totals: dict[str, int]
    has_won: bool


class PadState(TypedDict):
    kind: Literal["pad"]
    headings: list[str]
    """What heads each of a player's sheets."""
    choices: list[dict[str, Offer | Barred]]
    """By sheet, then by box."""
    sums: list[list[Sums]]
    """By seat, then by sheet."""
    in_play: list[list[int]]
    written: Written | None
    challenge: Challenge | None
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
    """The part of a board that one turn needs."""

    seat: int
    boxes: list[str]
    upper_bonus: bool


BoardState = PadState | MatState
