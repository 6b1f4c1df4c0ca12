"""The types of the findings that the play page asks for, and stores, for each finished game."""

from typing import TypedDict


class MistakeKind(TypedDict):
    name: str
    label: str
    tip: str


class InsightTerms(TypedDict):
    edition: int
    """A game whose stored findings have another edition is reviewed again."""
    games: list[str]
    """The kinds of game that Insights covers."""
    rules: list[str]
    """The ids of the rules that it covers: those of the classic sheet, with each joker rule."""
    kinds: list[MistakeKind]


class Loss(TypedDict):
    kind: str
    count: int
    cost: float


class Lapse(TypedDict):
    """A mistake that is worth practising."""

    cost: float
    position: str
    """The question as JSON. The same sheet, dice and rolls left always give the same text."""


class Findings(TypedDict):
    """The mistakes of one person in one game."""

    name: str
    cost: float | None
    """The points lost in all. Null with real dice, where the coach never saw what was kept."""
    losses: list[Loss]
    worst: list[Lapse]


class Practised(TypedDict):
    position: str
    was_missed: bool


class FindingsAnswer(TypedDict):
    findings: list[Findings]
