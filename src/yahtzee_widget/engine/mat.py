"""The cards and the mat of Free for All, and how each turn moves the cards and the chips."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar

from ..i18n import Text, msg, plural
from .boxes import CLASSIC, Box, BoxRule
from .dice import ROLLS, Dice, DiceLike, is_five_alike, read_dice, shuffled

CENTRE_CARDS = 3

CHIPS = 36
# By the number of players: the sides of the mat that they sit at, clockwise from the upper left.
SIDES = {2: (1, 4), 3: (1, 3, 5), 4: (0, 2, 3, 5), 5: (0, 1, 2, 3, 5), 6: (0, 1, 2, 3, 4, 5)}

Item = TypeVar("Item")


@dataclass(frozen=True)
class Card:
    """A card for a `box`, its `points`, and the `chips` that lie on it in the centre."""

    box: Box
    points: int
    chips: int = 0
    # Internal: the card's place in the deal, which lets a screen animate it from place to place.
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


Deck = tuple[Card, ...]


def rule_of(card: Card) -> BoxRule:
    """A card needs the same dice as its box on the classic sheet."""
    return CLASSIC[card.box]


def fits(box: Box, dice: Dice) -> bool:
    return CLASSIC.points(dice)[box] > 0


def beats(dice: Dice, home: Home) -> bool:
    strength = rule_of(home.card).pattern.strength
    return fits(home.card.box, dice) and strength(dice) > strength(home.mark)


def to_beat(home: Home, has_yahtzee_cards: bool = True) -> str | None:
    """The strength that steals this home's card, like "3+" or just "4". None if no roll can.

    While Yahtzee cards last, five alike ends the turn, and so steals nothing.
    """
    strength = rule_of(home.card).pattern.strength
    rolls = (dice for dice in ROLLS if not (has_yahtzee_cards and is_five_alike(dice)))
    better = {strength(dice) for dice in rolls if beats(dice, home)}
    return f"{min(better)}{'+' if len(better) > 1 else ''}" if better else None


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


class Event(NamedTuple):
    """Something that happened on the mat. `victim` is a robbed seat, and `chips` an ante."""

    kind: Literal["took", "stole", "yahtzee", "bust", "ante", "banked"]
    seat: int
    card: Card | None = None
    dice: Dice = ()
    victim: int = 0
    chips: int = 0


@dataclass(frozen=True)
class Mat:
    """Where every card and chip lies. The tuples from `homes` to `turns` are indexed by seat."""

    deck: Deck
    centre: tuple[Card, ...]
    yahtzee_cards: Deck
    chips_left: int
    homes: tuple[Home | None, ...]
    banked: tuple[Deck, ...]
    chips: tuple[int, ...]
    turns: tuple[int, ...]
    # What happened as the last turn ended and this one began.
    events: tuple[Event, ...] = ()

    @classmethod
    def dealt(cls, cards: Deck, seats: int, seed: int) -> "Mat":
        """The mat at the start. The Yahtzee cards form a pile of their own."""
        yahtzees = tuple(card for card in cards if card.box is Box.YAHTZEE)
        rest = shuffled(seed, [card for card in cards if card.box is not Box.YAHTZEE])
        deck = tuple(replace(card, number=number) for number, card in enumerate(rest, 1))
        nothing = (0,) * seats
        centre, deck = deck[:CENTRE_CARDS], deck[CENTRE_CARDS:]
        return cls(deck, centre, yahtzees, CHIPS, (None,) * seats, ((),) * seats, nothing, nothing)

    def as_seen(self) -> "Mat":
        """The mat as the players know it: they can tell which cards are left, but not the order."""
        deck, seats = _unshuffled(self.deck), (self.homes, self.banked, self.chips, self.turns)
        return Mat(deck, self.centre, self.yahtzee_cards, self.chips_left, *seats)

    def reshuffled(self, seed: int) -> "Mat":
        return replace(self, deck=tuple(shuffled(seed, self.deck)))

    @property
    def is_over(self) -> bool:
        return not (self.chips_left and self.centre)

    @property
    def totals(self) -> tuple[int, ...]:
        pairs = zip(self.chips, self.banked, strict=True)
        return tuple(chips + sum(card.points for card in cards) for chips, cards in pairs)

    def after_take(self, seat: int, slot: int, dice: Dice) -> "Mat":
        card = self.centre[slot]
        taken = replace(
            self,
            deck=self.deck[1:],
            centre=self.centre[:slot] + self.deck[:1] + self.centre[slot + 1 :],
            homes=_with(self.homes, seat, Home(replace(card, chips=0), dice)),
            chips=_with(self.chips, seat, self.chips[seat] + card.chips),
            events=(Event("took", seat, card, dice),),
        )
        return _passed_on(taken, seat)

    def after_steal(self, seat: int, victim: int, dice: Dice) -> "Mat":
        home = self.homes[victim]
        assert home is not None  # `Endings` has checked the move.
        homes = _with(_with(self.homes, victim, None), seat, Home(home.card, dice))
        event = Event("stole", seat, home.card, dice, victim)
        return _passed_on(_anted(replace(self, homes=homes, events=(event,)), seat), seat)

    def after_yahtzee(self, seat: int, dice: Dice) -> "Mat":
        card = self.yahtzee_cards[-1]
        won = replace(
            self,
            yahtzee_cards=self.yahtzee_cards[:-1],
            banked=_with(self.banked, seat, (*self.banked[seat], card)),
            events=(Event("yahtzee", seat, card, dice),),
        )
        return _passed_on(_anted(won, seat), seat)

    def after_bust(self, seat: int, dice: Dice) -> "Mat":
        event = Event("bust", seat, dice=dice)
        return _passed_on(_anted(replace(self, events=(event,)), seat), seat)


@lru_cache(maxsize=64)  # Every view needs this, and the deck seldom changes.
def _unshuffled(deck: Deck) -> Deck:
    return tuple(replace(card, number=0) for card in in_sheet_order(deck))


def _anted(mat: Mat, seat: int) -> Mat:
    """The mat with a chip from the supply on each centre card, for as long as chips last."""
    chips = min(mat.chips_left, len(mat.centre))
    raised = tuple(replace(card, chips=card.chips + 1) for card in mat.centre[:chips])
    return replace(
        mat,
        centre=raised + mat.centre[chips:],
        chips_left=mat.chips_left - chips,
        events=(*mat.events, Event("ante", seat, chips=chips)),
    )


def _passed_on(mat: Mat, seat: int) -> Mat:
    """Ends a turn. The next player banks the card on their home, or at the end everyone does."""
    mat = replace(mat, turns=_with(mat.turns, seat, mat.turns[seat] + 1))
    seats = len(mat.homes)
    for step in range(1, seats + 1 if mat.is_over else 2):
        banker = (seat + step) % seats
        if home := mat.homes[banker]:
            mat = replace(
                mat,
                homes=_with(mat.homes, banker, None),
                banked=_with(mat.banked, banker, (*mat.banked[banker], home.card)),
                events=(*mat.events, Event("banked", banker, home.card)),
            )
    return mat


def _with(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])
