"""The types of the state that an analysis board sends to the front end."""

from typing import Literal, TypedDict

from ..runtime.protocol import Words
from ..table.protocol import BoxLabel


class AnalysisBox(BoxLabel):
    points: int | None
    possible: list[int]


class AnalysisOption(TypedDict):
    name: str
    label: str


class AnalysisChoice(TypedDict):
    place: int
    """From 1, for the best move."""
    move: str
    is_best: bool
    """No other move is better by enough to matter."""
    is_played: bool
    chance: str
    """The chance to win, or "" if the moves are ranked by points alone."""
    total: str
    cost: str
    why: str


class AnalysisState(TypedDict):
    kind: Literal["analysis"]
    revision: int
    tail: str
    """The end of the board's link."""
    dice: list[int]
    rolls_left: int
    most_rolls_left: int
    boxes: list[AnalysisBox]
    layout: str
    layouts: list[AnalysisOption]
    rules: str
    """The house rules in a sentence, or "" if there are none."""
    has_jokers: bool
    """Without jokers, there are no bonuses or joker rule to set."""
    bonuses: int
    most_bonuses: int
    joker: str
    jokers: list[AnalysisOption]
    target: int | None
    rivals: str
    """The other players' totals, or "" if there are none."""
    target_note: str
    """Why the target or the rivals make no difference to the ranking yet."""
    totals: str
    can_undo: bool
    problem: str
    """Why nothing is ranked."""
    can_retry: bool
    """The problem is a failed download or a stopped solver, so another try may work."""
    needs_solving: bool
    """Nothing is ranked until the front end has sent `rank`, which solves the house rules."""
    verdict: str
    choices: list[AnalysisChoice]
    """Best first. Only the first few and the move played are sent, until the user asks for all."""
    choice_count: int
    note: str
    """What the figures mean."""
    exercise_note: str


class AnalysisTraits(TypedDict):
    _state: AnalysisState
    _words: Words


class AnalysisSummary(TypedDict):
    game: Literal["analysis"]
    finished: Literal[False]
    tail: str


class TailAnswer(TypedDict):
    tail: str
    """The end of a link to the play page."""
