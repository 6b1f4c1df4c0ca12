"""The thirteen boxes, and the names that people call them by."""

import re
import unicodedata
from enum import Enum

from .errors import YahtzeeError
from .words import listed, nearest, quoted


class Box(str, Enum):
    """A box on the score sheet, in sheet order. `Box("sm straight")` reads a typed name."""

    ONES = "ones"
    TWOS = "twos"
    THREES = "threes"
    FOURS = "fours"
    FIVES = "fives"
    SIXES = "sixes"
    THREE_OF_A_KIND = "three_of_a_kind"
    FOUR_OF_A_KIND = "four_of_a_kind"
    FULL_HOUSE = "full_house"
    SMALL_STRAIGHT = "small_straight"
    LARGE_STRAIGHT = "large_straight"
    YAHTZEE = "yahtzee"
    CHANCE = "chance"

    @property
    def label(self) -> str:
        """The name as the sheet prints it."""
        return _LABELS[self]

    def __str__(self) -> str:
        return self._value_

    def __repr__(self) -> str:
        return f"Box.{self._name_}"

    @classmethod
    def _missing_(cls, value: object) -> "Box":
        return read_box(value)


BOXES = tuple(Box)
UPPER = BOXES[:6]
LOWER = BOXES[6:]

_LABELS = {box: box.value.replace("_", " ").capitalize() for box in BOXES}
_NICKNAMES = {
    Box.ONES: "one, aces, ace, 1s, 1",
    Box.TWOS: "two, deuces, 2s, 2",
    Box.THREES: "three, 3s, 3",
    Box.FOURS: "four, 4s, 4",
    Box.FIVES: "five, 5s, 5",
    Box.SIXES: "six, 6s, 6",
    Box.THREE_OF_A_KIND: "3 of a kind, 3 of kind, three of kind, 3 kind, three kind, 3oak, 3k",
    Box.FOUR_OF_A_KIND: "4 of a kind, 4 of kind, four of kind, 4 kind, four kind, 4oak, 4k",
    Box.FULL_HOUSE: "fh",
    Box.SMALL_STRAIGHT: "sm straight, s straight, short straight, low straight, small, sm str",
    Box.LARGE_STRAIGHT: "lg straight, l straight, long straight, high straight, big straight, "
    "lrg straight, large, lg str",
    Box.YAHTZEE: "five of a kind, 5 of a kind",
}


def _squeezed(name: str) -> str:
    return re.sub(r"[\s_.'\u2019!-]+", "", unicodedata.normalize("NFKC", name).casefold())


_BY_NAME = {
    _squeezed(name): box for box in BOXES for name in [box, *_NICKNAMES.get(box, box).split(",")]
}


def read_box(name: object) -> Box:
    """The box that `name` means. A typo is refused, with the nearest name."""
    if isinstance(name, Box):
        return name
    if isinstance(name, str):
        typed = _squeezed(name)
        if typed in _BY_NAME:
            return _BY_NAME[typed]
        if typed == "straight":
            raise YahtzeeError('There are two straights. Say "small straight" or "large straight".')
        if guess := nearest(typed, _BY_NAME):
            meant = in_words(_BY_NAME[guess])
            raise YahtzeeError(f'There is no box called {quoted(name)}. Did you mean "{meant}"?')
    raise YahtzeeError(
        f"There is no box called {quoted(name)}. The boxes are {listed(map(in_words, BOXES))}."
    )


def in_words(box: Box) -> str:
    """The name as it stands inside a sentence."""
    return box.label if box is Box.YAHTZEE else box.label.lower()
