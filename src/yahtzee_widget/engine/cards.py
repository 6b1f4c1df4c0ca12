"""The cards of Free for All: which dice fit one, and which beat the mark beside it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from .boxes import UPPER, Box, in_words
from .dice import ROLLS, Dice
from .scoring import points_for
from .words import counted

_NEEDS = {
    Box.THREE_OF_A_KIND: "3 alike",
    Box.FOUR_OF_A_KIND: "4 alike",
    Box.FULL_HOUSE: "3 alike + a pair",
    Box.SMALL_STRAIGHT: "4 in a row",
    Box.LARGE_STRAIGHT: "5 in a row",
    Box.YAHTZEE: "5 alike",
    Box.CHANCE: "any dice",
}


@dataclass(frozen=True)
class Card:
    """A card, with the chips that lie on it in the centre."""

    box: Box
    points: int
    chips: int = 0
    # Its place in the deal, by which a screen follows it. Cards not yet dealt have none.
    _number: int = field(default=0, compare=False, repr=False)

    def __str__(self) -> str:
        chips = f" + {counted(self.chips, 'chip')}" if self.chips else ""
        return f"{in_words(self.box)} ({self.points}{chips})"


class Home(NamedTuple):
    """A card that waits on a player's home to be banked, and the dice that won it."""

    card: Card
    mark: Dice

    def is_beaten_by(self, dice: Dice) -> bool:
        box = self.card.box
        return fits(box, dice) and strength(box, dice) > strength(box, self.mark)


def fits(box: Box, dice: Dice) -> bool:
    return points_for(dice)[box] > 0


def strength(box: Box, dice: Dice) -> int:
    """What a mark is judged by: how many dice show a number card's number, or else their total."""
    return dice.count(UPPER.index(box) + 1) if box in UPPER else sum(dice)


def needs(box: Box) -> str:
    """What the dice must show, in the few words that fit on a card or a sheet."""
    return f"at least one {UPPER.index(box) + 1}" if box in UPPER else _NEEDS[box]


def to_beat(home: Home) -> str | None:
    """The least that steals this card, or None if no roll can."""
    box = home.card.box
    better = [strength(box, dice) for dice in ROLLS if home.is_beaten_by(dice)]
    if not better:
        return None
    least = min(better)
    more = "+" if max(better) > least else ""
    return f"{least}{more} {in_words(box)}" if box in UPPER else f"a total of {least}{more}"
