"""The mat of Free for All: where every card and chip lies, and how a turn moves them."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from .boxes import Box
from .cards import Card, Home, fits
from .chance import shuffled
from .deck import CENTRE_CARDS, Deck, in_sheet_order
from .dice import Dice

CHIPS = 36
# Which of the mat's six sides the players sit at, clockwise from the upper left.
SIDES = {2: (1, 4), 3: (1, 3, 5), 4: (0, 2, 3, 5), 5: (0, 1, 2, 3, 5), 6: (0, 1, 2, 3, 4, 5)}

Item = TypeVar("Item")


class Deed(Enum):
    TOOK = auto()
    STOLE = auto()
    YAHTZEE = auto()
    BUST = auto()
    ANTE = auto()
    BANKED = auto()


class Event(NamedTuple):
    """Something that happened on the mat. `victim` is the seat robbed; `chips`, those anted."""

    deed: Deed
    seat: int
    card: Card | None = None
    dice: Dice = ()
    victim: int = 0
    chips: int = 0


@dataclass(frozen=True)
class Mat:
    """Each move makes a new one. The tuples from `homes` to `turns` go by seat."""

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
        aside = tuple(card for card in cards if card.box is Box.YAHTZEE)
        rest = shuffled(seed, [card for card in cards if card.box is not Box.YAHTZEE])
        deck = tuple(replace(card, _number=number) for number, card in enumerate(rest, 1))
        nothing = (0,) * seats
        centre, deck = deck[:CENTRE_CARDS], deck[CENTRE_CARDS:]
        return cls(deck, centre, aside, CHIPS, (None,) * seats, ((),) * seats, nothing, nothing)

    @property
    def is_over(self) -> bool:
        return not (self.chips_left and self.centre)

    def total(self, seat: int) -> int:
        return self.chips[seat] + sum(card.points for card in self.banked[seat])

    def as_seen(self) -> "Mat":
        """The same, with nothing left of the deck's order."""
        return replace(self, deck=in_sheet_order(Card(c.box, c.points) for c in self.deck))

    def takeable(self, dice: Dice) -> list[int]:
        return [slot for slot, card in enumerate(self.centre) if fits(card.box, dice)]

    def stealable(self, dice: Dice) -> list[int]:
        return [seat for seat, home in enumerate(self.homes) if home and home.is_beaten_by(dice)]

    def after_take(self, seat: int, slot: int, dice: Dice) -> "Mat":
        card = self.centre[slot]
        return replace(
            self,
            deck=self.deck[1:],
            centre=self.centre[:slot] + self.deck[:1] + self.centre[slot + 1 :],
            homes=_with(self.homes, seat, Home(replace(card, chips=0), dice)),
            chips=_with(self.chips, seat, self.chips[seat] + card.chips),
            events=(Event(Deed.TOOK, seat, card, dice),),
        )._passed_on(seat)

    def after_steal(self, seat: int, victim: int, dice: Dice) -> "Mat":
        home = self.homes[victim]
        assert home is not None  # It is in `stealable`.
        homes = _with(_with(self.homes, victim, None), seat, Home(home.card, dice))
        event = Event(Deed.STOLE, seat, home.card, dice, victim)
        return replace(self, homes=homes, events=(event,))._anted(seat)._passed_on(seat)

    def after_yahtzee(self, seat: int, dice: Dice) -> "Mat":
        card = self.yahtzee_cards[-1]
        won = replace(
            self,
            yahtzee_cards=self.yahtzee_cards[:-1],
            banked=_with(self.banked, seat, (*self.banked[seat], card)),
            events=(Event(Deed.YAHTZEE, seat, card, dice),),
        )
        return won._anted(seat)._passed_on(seat)

    def after_bust(self, seat: int, dice: Dice) -> "Mat":
        event = Event(Deed.BUST, seat, dice=dice)
        return replace(self, events=(event,))._anted(seat)._passed_on(seat)

    def _anted(self, seat: int) -> "Mat":
        chips = min(self.chips_left, len(self.centre))
        raised = tuple(replace(card, chips=card.chips + 1) for card in self.centre[:chips])
        return replace(
            self,
            centre=raised + self.centre[chips:],
            chips_left=self.chips_left - chips,
            events=(*self.events, Event(Deed.ANTE, seat, chips=chips)),
        )

    def _passed_on(self, seat: int) -> "Mat":
        """The next player banks. If the game is over, everyone does."""
        mat = replace(self, turns=_with(self.turns, seat, self.turns[seat] + 1))
        seats = len(self.homes)
        for step in range(1, seats + 1 if self.is_over else 2):
            banker = (seat + step) % seats
            if home := mat.homes[banker]:
                mat = replace(
                    mat,
                    homes=_with(mat.homes, banker, None),
                    banked=_with(mat.banked, banker, (*mat.banked[banker], home.card)),
                    events=(*mat.events, Event(Deed.BANKED, banker, home.card)),
                )
        return mat


def _with(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])
