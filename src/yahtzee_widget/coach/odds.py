"""Exact odds of making a box, or of any event on the five dice."""

import operator
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import Any, SupportsIndex

from ..engine.boxes import Box, BoxRule
from ..engine.dice import DICE_COUNT, ROLLS, Dice, DiceLike, positions_of, read_dice, spelled
from ..engine.errors import refusal
from ..engine.house_rules import ROLL_COUNTS
from ..engine.rules import Rules, read_rules
from ..engine.values import number_given, quoted
from .turn import KEEPS, NOTHING, TurnSolver, index_of

# Every chance within a turn is a whole number of these, so integers give it exactly.
_WHOLE = 6 ** (DICE_COUNT * ROLL_COUNTS[-1])
_EXACTLY: Callable[[Any, int], Any] = operator.floordiv

Event = Callable[[Dice], object]


class Goal:
    """The chances of ending a turn on one of some rolls, playing for nothing else."""

    def __init__(self, wins: tuple[bool, ...], stops: tuple[int, ...]) -> None:
        self.wins = wins
        self._turn = TurnSolver([_WHOLE * win for win in wins], stops, _EXACTLY)

    def keeping(self, faces: Dice, rolls_left: int) -> Fraction:
        """The chance after keeping these faces. With all five kept, the player stops."""
        if len(faces) == DICE_COUNT:
            return Fraction(self.wins[index_of(faces)])
        return Fraction(int(self._turn.keeps(rolls_left)[index_of(faces)]), _WHOLE)

    def best_keep(self, dice: Dice, rolls_left: int) -> Dice:
        return KEEPS[self._turn.best_keep(index_of(dice), rolls_left) if dice else NOTHING]

    def chance(self, dice: Dice, rolls_left: int) -> Fraction:
        return self.keeping(self.best_keep(dice, rolls_left), rolls_left)


@lru_cache(maxsize=256)
def goal(wins: tuple[bool, ...], stops: tuple[int, ...] = ()) -> Goal:
    return Goal(wins, stops)


@lru_cache(maxsize=256)
def making(rule: BoxRule) -> tuple[bool, ...]:
    """Which of the ROLLS make a box."""
    return tuple(points >= rule.par for points in rule.by_roll)


def _goal_of(aim: Box | str | Event, rules: object) -> Goal:
    layout = read_rules(rules).layout
    if callable(aim):
        return goal(tuple(_happens(aim, dice) for dice in ROLLS))
    return goal(making(layout[layout.read_box(aim)]))


def _happens(event: Event, dice: Dice) -> bool:
    try:
        return bool(event(dice))
    except Exception as error:
        raise refusal(
            "user_code_failed",
            "Your event raised {kind} on the dice {dice}: {problem}. It gets a tuple of five "
            "dice in ascending order, and says True or False.",
            kind=type(error).__name__,
            dice=spelled(dice),
            problem=str(error)[:200].rstrip("."),
        ) from error


def odds(
    box: Box | str | Event,
    dice: DiceLike | None = None,
    rolls_left: SupportsIndex | None = None,
    keep: DiceLike | None = None,
    *,
    rules: Rules | None = None,
) -> Fraction:
    """The exact chance of making a `box`, playing for it alone. An upper box needs par or better.

    In place of a box, give any event: a function that gets the five dice in ascending order, and
    says whether they count. The boxes and the rolls are classic, unless `rules` has others.

    With no `dice`, it is a whole turn. With dice, the next keep is the best one, or the faces in
    `keep`. Unless `rolls_left` says otherwise, as many are left as can be.

    >>> odds("large straight", "23455", rolls_left=1)
    Fraction(1, 3)
    >>> odds(lambda dice: sum(dice) > 28, rolls_left=1)
    Fraction(1, 1296)
    """
    aim = _goal_of(box, rules)
    showing, left = read_moment(dice, rolls_left, read_rules(rules).rolls)
    if keep is None:
        return aim.chance(showing, left)
    if not left:
        raise refusal(
            "bad_argument", "With no rolls left there is nothing to keep. Leave out keep."
        )
    return aim.keeping(tuple(showing[place] for place in positions_of(keep, showing)), left)


def best_keep(
    box: Box | str | Event,
    dice: DiceLike,
    rolls_left: SupportsIndex | None = None,
    *,
    rules: Rules | None = None,
) -> Dice:
    """The faces among the `dice` to keep for the best odds of a `box`, with `rolls_left`.

    It is all five if no throw would help. As with `odds`, an event may stand for the box, and
    `rules` may have other boxes.

    >>> best_keep("large straight", "23455", rolls_left=1)
    (2, 3, 4, 5)
    """
    aim = _goal_of(box, rules)
    return aim.best_keep(*read_moment(read_dice(dice), rolls_left, read_rules(rules).rolls))


def read_moment(dice: object, rolls_left: object, rolls: int) -> tuple[Dice, int]:
    """The dice and the rolls left, checked. By default as many rolls are left as can be."""
    showing = () if dice is None or (isinstance(dice, tuple) and not dice) else read_dice(dice)
    allowed = range(rolls) if showing else range(1, rolls + 1)
    left = allowed[-1] if rolls_left is None else number_given(rolls_left)
    if left is None or left not in allowed:
        facts = {"least": allowed[0], "most": allowed[-1], "value": quoted(rolls_left)}
        if showing:
            raise refusal(
                "bad_argument",
                "With dice on the table, rolls_left is from {least} to {most}, not {value}.",
                **facts,
            )
        raise refusal(
            "bad_argument",
            "With no dice on the table, rolls_left is from {least} to {most}, not {value}.",
            **facts,
        )
    return showing, left
