"""The cards of Free for All: which dice fit one, and which beat the mark beside it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ...i18n import Text, msg, plural
from ..boxes.classic import CLASSIC, Box
from ..boxes.layout import BoxRule
from ..dice import ROLLS, Dice, DiceLike, read_dice

CENTRE_CARDS = 3


@dataclass(frozen=True)
class Card:
    """A card for a `box`, its `points`, and the `chips` that lie on it in the centre."""

    box: Box
    points: int
    chips: int = 0
    # Internal: its place in the deal, by which a screen follows it.
    number: int = field(default=0, compare=False, repr=False)

    def __str__(self) -> str:
        return str(card_in_words(self))


class Home(NamedTuple):
    """A `card` that waits on a player's home to be banked, and the `mark`: the dice that won it."""

    card: Card
    mark: Dice

    def is_beaten_by(self, dice: DiceLike) -> bool:
        """Whether these five `dice` would steal the card.

        >>> Home(Card(Box.LARGE_STRAIGHT, 9), (1, 2, 3, 4, 5)).is_beaten_by((2, 3, 4, 5, 6))
        True
        """
        return beats(read_dice(dice), self)


class Least(NamedTuple):
    """The least strength that steals a card, and whether dice can show more."""

    strength: int
    can_be_more: bool

    def __str__(self) -> str:
        return f"{self.strength}{'+' * self.can_be_more}"


Deck = tuple[Card, ...]


def rule_of(card: Card) -> BoxRule:
    """A card asks for what its classic box does."""
    return CLASSIC[card.box]


def fits(box: Box, dice: Dice) -> bool:
    return CLASSIC.points(dice)[box] > 0


def beats(dice: Dice, home: Home) -> bool:
    strength = rule_of(home.card).pattern.strength
    return fits(home.card.box, dice) and strength(dice) > strength(home.mark)


def to_beat(home: Home) -> Least | None:
    """None if no roll can steal this card."""
    strength = rule_of(home.card).pattern.strength
    better = [strength(dice) for dice in ROLLS if beats(dice, home)]
    return Least(min(better), max(better) > min(better)) if better else None


def worth_in_words(card: Card) -> Text | int:
    if not card.chips:
        return card.points
    return plural(
        "{points} + {count} chip", "{points} + {count} chips", count=card.chips, points=card.points
    )


def card_in_words(card: Card) -> Text:
    return msg("{card} ({worth})", card=rule_of(card).name, worth=worth_in_words(card))


def in_sheet_order(cards: Iterable[Card]) -> Deck:
    return tuple(sorted(cards, key=lambda card: (CLASSIC.boxes.index(card.box), card.points)))
