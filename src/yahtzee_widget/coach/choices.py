"""Moves with their values, and how to name them and their figures."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from ..engine.boxes import CLASSIC, Box, Layout
from ..engine.dice import Dice, spelled
from ..engine.moves import Move, Roll, Score, place_in_words
from ..games.sheets import Pad
from ..i18n import Text, msg
from .turn import TIE


class Choice(NamedTuple):
    """A `move` and its `expected` final total. It has the faces to `keep` or a `box`, not both.

    Its `chance` to win is None unless the move was judged against a target or rivals.
    """

    move: Move
    expected: float
    keep: Dice | None
    box: Box | None
    chance: float | None = None
    # Internal, for naming the move: whether it writes 0, and the sheet that names its box.
    is_scratch: bool = False
    layout: Layout = CLASSIC

    def __str__(self) -> str:
        return str(choice_in_words(self))

    def __repr__(self) -> str:
        shown = ["move", "expected", "keep", "box", *["chance"] * (self.chance is not None)]
        return f"Choice({', '.join(f'{name}={getattr(self, name)!r}' for name in shown)})"


class Hint(NamedTuple):
    best: Move
    name: Text
    why: Text
    # The next best moves, each with its cost, or None if it is as good.
    others: list[tuple[Text, Text | None]]
    # How far the advice can be trusted.
    reach: Text


# How many other moves a hint lists after the best.
OTHERS_IN_A_HINT = 3


def as_choice(move: Move, expected: float, dice: Dice, pad: Pad | None = None) -> Choice:
    """Only a game with score sheets has a `pad`."""
    if isinstance(move, Roll):
        return Choice(move, expected, tuple(sorted([dice[place] for place in move.held])), None)
    assert isinstance(move, Score)
    assert pad is not None
    is_scratch = not pad.options(dice)[move.box]
    return Choice(move, expected, None, move.box, None, is_scratch, pad.rules.layout)


def best_first(values: Mapping[Move, float]) -> list[Move]:
    """Moves that `TIE` stay in their order, so a box, listed first, beats a pointless roll."""
    ranks, best = {}, math.inf
    for value in sorted(values.values(), reverse=True):
        ranks[value] = best = best if value >= best - TIE else value
    return [move for move, _ in sorted(values.items(), key=lambda pair: -ranks[pair[1]])]


def choice_in_words(choice: Choice) -> Text:
    """A choice as words that fit after "to", like "keep 6-6"."""
    if isinstance(move := choice.move, Score):
        place = place_in_words(choice.layout, move.box, move.sheet)
        if choice.is_scratch:
            return msg("scratch {box} for 0", box=place)
        return msg("write {box}", box=place)
    return msg("keep {dice}", dice=spelled(choice.keep)) if choice.keep else msg("roll all five")


def cost_in_words(points: float) -> Text:
    """Points to one decimal place, or two if one would show 0.0."""
    if points >= 0.1:
        return msg("{points:.1f}", points=points)
    return msg("{points:.2f}", points=abs(points))


def fine_percent(chance: float) -> Text:
    """As `percent`, but to one decimal place, for chances that are compared."""
    return msg("{chance:.1%}", chance=chance) if 0.01 <= chance <= 0.99 else percent(chance)


def percent(chance: float) -> Text:
    """A chance as a percentage, which is never rounded to 0% or 100%."""
    if chance > 1 - 1e-12:  # A certainty that was summed from parts.
        chance = 1
    if 0 < chance < 0.001:
        return msg("<{chance:.1%}", chance=0.001)
    if 0 < chance < 0.01 or 0.99 < chance < 1:
        return msg("{chance:.1%}", chance=min(chance, 0.999))
    return msg("{chance:.0%}", chance=chance)
