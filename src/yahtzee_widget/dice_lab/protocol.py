"""The types of the state that a dice lab sends to the front end."""

from typing import Literal, TypedDict

from ..runtime.protocol import Words


class DiceBar(TypedDict):
    outcome: str
    is_tick: bool
    """Whether the outcome is labelled on the chart's axis."""
    count: int
    share: float
    exact: float | None
    share_text: str
    exact_text: str


class DiceState(TypedDict):
    kind: Literal["dice"]
    revision: int
    title: str
    measure: str
    sides: int
    has_chart: bool
    values: list[int]
    """Each is 0 before the first roll."""
    held: list[bool]
    thrown: int
    """Goes up with every roll."""
    rolls: int
    """How many rolls the tally counts."""
    prompt: str
    progress: str
    note: str
    bars: list[DiceBar]
    top: float
    """The share at the top of the chart."""
    levels: list[str]
    """The chart's scale, from the top down."""


class DiceTraits(TypedDict):
    _state: DiceState
    _words: Words


class DiceSummary(TypedDict):
    game: Literal["dice"]
    title: str
    finished: Literal[False]
    rolls: int
