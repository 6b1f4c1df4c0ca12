"""Exact odds of making a box."""

import operator
from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, SupportsIndex

from ..engine.boxes import Box, read_box
from ..engine.dice import DICE_COUNT, ROLLS, Dice, DiceLike, positions_of, read_dice
from ..engine.errors import YahtzeeError
from ..engine.scoring import PAR, points_for
from ..engine.turns import ROLLS_PER_TURN
from ..engine.values import whole_number
from ..engine.words import quoted
from .keeps import KEEPS, NOTHING, index_of
from .plan import Plan

# Every chance within a turn is a whole number of these, so integers give it exactly.
_WHOLE = 6 ** (DICE_COUNT * ROLLS_PER_TURN)
_EXACTLY: Callable[[Any, int], Any] = operator.floordiv


class Goal:
    """The chances of ending a turn on one of some rolls, playing for nothing else."""

    def __init__(self, wins: tuple[bool, ...], stops: tuple[int, ...]) -> None:
        self.wins = wins
        self.plan = Plan([_WHOLE * win for win in wins], stops, _EXACTLY)

    def keeping(self, faces: Dice, rolls_left: int) -> Fraction:
        """With all five kept, the player stops."""
        if len(faces) == DICE_COUNT:
            return Fraction(self.wins[index_of(faces)])
        return Fraction(int(self.plan.keeps(rolls_left)[index_of(faces)]), _WHOLE)

    def best_keep(self, dice: Dice, rolls_left: int) -> Dice:
        return KEEPS[self.plan.best_keep(index_of(dice), rolls_left) if dice else NOTHING]

    def chance(self, dice: Dice = (), rolls_left: int = ROLLS_PER_TURN) -> Fraction:
        return self.keeping(self.best_keep(dice, rolls_left), rolls_left)


@lru_cache(maxsize=256)
def goal(wins: tuple[bool, ...], stops: tuple[int, ...] = ()) -> Goal:
    return Goal(wins, stops)


@cache
def making(box: Box) -> tuple[bool, ...]:
    """Which of the ROLLS make a box."""
    return tuple(is_made(box, points_for(dice)[box]) for dice in ROLLS)


def is_made(box: Box, points: int) -> bool:
    return points >= PAR.get(box, 1)


def odds(
    box: Box | str,
    dice: DiceLike | None = None,
    rolls_left: SupportsIndex | None = None,
    keep: DiceLike | None = None,
) -> Fraction:
    """The exact chance of making a box, playing for it alone. An upper box needs par or better.

    With no `dice`, it is a whole turn. With dice, the next keep is the best one, or `keep`.

    >>> odds("large straight", "23455", rolls_left=1)
    Fraction(1, 3)
    """
    aim = goal(making(read_box(box)))
    showing, left = read_moment(dice, rolls_left)
    if keep is None:
        return aim.chance(showing, left)
    if not left:
        raise YahtzeeError("With no rolls left there is nothing to keep. Leave out keep.")
    return aim.keeping(tuple(showing[place] for place in positions_of(keep, showing)), left)


def best_keep(box: Box | str, dice: DiceLike, rolls_left: SupportsIndex | None = None) -> Dice:
    """The faces to keep for the best odds of a box: all five, if no throw would help.

    >>> best_keep("large straight", "23455", rolls_left=1)
    (2, 3, 4, 5)
    """
    return goal(making(read_box(box))).best_keep(*read_moment(read_dice(dice), rolls_left))


def read_moment(dice: object, rolls_left: object) -> tuple[Dice, int]:
    """A point in a turn. Unless told otherwise, as many rolls are left as can be."""
    showing = () if dice is None or (isinstance(dice, tuple) and not dice) else read_dice(dice)
    allowed = range(ROLLS_PER_TURN) if showing else range(1, ROLLS_PER_TURN + 1)
    left = allowed[-1] if rolls_left is None else whole_number(rolls_left)
    if left is None or left not in allowed:
        raise YahtzeeError(
            f"With {'dice' if showing else 'no dice'} on the table, rolls_left is from "
            f"{allowed[0]} to {allowed[-1]}, not {quoted(rolls_left)}."
        )
    return showing, left
