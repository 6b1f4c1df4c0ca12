"""What the play page learns of its stored games, and keeps."""

from typing import TypedDict


class MistakeKind(TypedDict):
    name: str
    label: str
    tip: str


class InsightTerms(TypedDict):
    edition: int
    """Findings of another edition are made again."""
    games: list[str]
    """The kinds of game that it takes in."""
    kinds: list[MistakeKind]


class Loss(TypedDict):
    kind: str
    count: int
    cost: float


class Lapse(TypedDict):
    """A mistake that is worth practising."""

    cost: float
    position: str
    """The same text for the same sheet, dice and rolls left."""


class Findings(TypedDict):
    """Of one person in one game."""

    name: str
    cost: float | None
    """Null with real dice, whose keeps the coach never saw."""
    losses: list[Loss]
    worst: list[Lapse]


class Practised(TypedDict):
    position: str
    was_missed: bool


class FindingsAnswer(TypedDict):
    findings: list[Findings]
