"""The parts of the protocol that every controller speaks."""

from typing import Literal, TypedDict

# move: a player's own move. change: anything else that alters what is shown.
# aside: it neither waits for those nor holds them up. reading: an aside for any revision.
Timing = Literal["move", "change", "aside", "reading"]
# Who or what makes the next move.
Mode = Literal["play", "real_dice", "bot", "replay"]


class Words(TypedDict):
    """The front end's part of the catalogue. English needs no messages."""

    language: str
    messages: dict[str, list[str]]
    """By its English, each form of a message."""
    plural_forms: list[int]
    """Which form each count below 200 takes. A larger count n takes that of 100 + n % 100."""


class _Refusal(TypedDict, total=False):
    error: str
    warning: str
    """It was carried out, but one of the user's observers raised."""
    stale: bool
    """The action was made on an earlier revision."""


class Reply(_Refusal):
    """The outcome of an action, beside whatever that action returns."""

    id: str | None


class FileAnswer(TypedDict):
    file: str


class BoxLabel(TypedDict):
    box: str
    label: str
    short: str
    rule: str
    upper: bool


class CardState(TypedDict):
    number: int
    """Stays with a card as it moves."""
    label: str
    short: str
    needs: str
    """What wins it: the pattern in the centre, and on a home what beats the mark."""
    points: int
    chips: int
    worth: int | None
    """What it would bring, if the dice win it."""
