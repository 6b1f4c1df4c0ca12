"""Moves with their values, and how to name them and their figures."""

from collections.abc import Mapping
from typing import NamedTuple

from ..engine.boxes.classic import CLASSIC, Box
from ..engine.boxes.layout import Layout
from ..engine.dice import Dice, spelled
from ..engine.moves import Move, Roll, Score, place_in_words
from ..engine.sheets.pad import Pad
from ..i18n import Text, msg

# Choices this near the best count as right. The tables are rounded to 0.01.
CLOSE_ENOUGH = 0.05


class Choice(NamedTuple):
    """A `move` and its `expected` final total. It has the faces to `keep` or a `box`, not both.

    Its `chance` to beat a target is None unless the advice was for one.
    """

    move: Move
    expected: float
    keep: Dice | None
    box: Box | None

    @property
    def chance(self) -> float | None:
        """The chance to beat the target after this move, or None if no target was given."""
        return getattr(self, "known_chance", None)

    def __str__(self) -> str:
        return str(choice_in_words(self, getattr(self, "layout", CLASSIC)))


class _Detailed(Choice):
    """One that knows more. A fifth field would break the programs that unpack a `Choice`."""

    known_chance: float
    layout = CLASSIC

    def __repr__(self) -> str:
        return repr(Choice(*self))


class _Scratch(_Detailed):
    """One that writes 0."""


def with_chance(choice: Choice, chance: float) -> Choice:
    rated = (_Scratch if isinstance(choice, _Scratch) else _Detailed)(*choice)
    vars(rated).update(getattr(choice, "__dict__", {}), known_chance=chance)
    return rated


def as_choice(move: Move, expected: float, dice: Dice, pad: Pad | None = None) -> Choice:
    """The `pad` tells whether a box would get 0, and what its sheet calls that box."""
    if pad is not None and isinstance(move, Score):
        is_scratch, layout = not pad.options(dice)[move.box], pad.rules.layout
        if is_scratch or layout is not CLASSIC:
            choice = (_Scratch if is_scratch else _Detailed)(move, expected, None, move.box)
            choice.layout = layout
            return choice
    if isinstance(move, Roll):
        return Choice(move, expected, tuple(sorted([dice[place] for place in move.held])), None)
    return Choice(move, expected, None, move.box if isinstance(move, Score) else None)


def best_first(values: Mapping[Move, float]) -> list[Move]:
    """Rounded, so that in a tie the turn ends rather than go on to a pointless throw."""
    return sorted(values, key=lambda move: -round(values[move], 9))


def choice_in_words(choice: Choice, layout: Layout = CLASSIC) -> Text:
    """Its name, which fits after "to"."""
    if isinstance(move := choice.move, Score):
        place = place_in_words(layout, move.box, move.sheet)
        if isinstance(choice, _Scratch):
            return msg("scratch {box} for 0", box=place)
        return msg("write {box}", box=place)
    return msg("keep {dice}", dice=spelled(choice.keep)) if choice.keep else msg("roll all five")


def cost_in_words(points: float) -> Text:
    """With a second decimal if one would show it as nothing."""
    if points >= 0.1:
        return msg("{points:.1f}", points=points)
    return msg("{points:.2f}", points=abs(points))


def percent(chance: float) -> Text:
    """Never rounded to certain or impossible."""
    if chance > 1 - 1e-12:  # A certainty that was summed from parts.
        chance = 1
    if 0 < chance < 0.001:
        return msg("<{chance:.1%}", chance=0.001)
    if 0 < chance < 0.01 or 0.99 < chance < 1:
        return msg("{chance:.1%}", chance=min(chance, 0.999))
    return msg("{chance:.0%}", chance=chance)
