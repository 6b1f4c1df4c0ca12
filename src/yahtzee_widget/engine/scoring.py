"""What five dice are worth in each box, and what the bonuses pay."""

from collections.abc import Iterable, Mapping
from functools import cache

from .boxes import UPPER, Box, read_box
from .dice import FACES, ROLLS, Dice, DiceLike, read_dice

UPPER_BONUS = 35
UPPER_BONUS_FROM = 63
YAHTZEE_BONUS = 100
HIGHEST_TOTAL = 1575
# Three dice of each number, which together just earn the upper bonus.
PAR = {box: 3 * face for face, box in enumerate(UPPER, 1)}
FIXED_POINTS = {
    Box.FULL_HOUSE: 25,
    Box.SMALL_STRAIGHT: 30,
    Box.LARGE_STRAIGHT: 40,
    Box.YAHTZEE: 50,
}


def score(dice: DiceLike, box: Box | str) -> int:
    """The points for an ordinary roll in a box. `Sheet.options` knows about jokers.

    >>> score([4, 4, 4, 4, 6], "four of a kind")
    22
    """
    return points_for(read_dice(dice))[read_box(box)]


@cache
def points_for(dice: Dice) -> Mapping[Box, int]:
    """The points for an ordinary roll in every box."""
    in_order = tuple(sorted(dice))
    if dice != in_order:
        return points_for(in_order)
    counts = sorted(dice.count(face) for face in set(dice))
    run = len(longest_run(dice))
    fits = {
        Box.THREE_OF_A_KIND: counts[-1] >= 3,
        Box.FOUR_OF_A_KIND: counts[-1] >= 4,
        Box.FULL_HOUSE: counts == [2, 3],
        Box.SMALL_STRAIGHT: run >= 4,
        Box.LARGE_STRAIGHT: run == 5,
        Box.YAHTZEE: counts == [5],
        Box.CHANCE: True,
    }
    upper = {box: face * dice.count(face) for face, box in enumerate(UPPER, 1)}
    lower = {box: FIXED_POINTS.get(box, sum(dice)) if fit else 0 for box, fit in fits.items()}
    return upper | lower


@cache
def possible_points(box: Box) -> tuple[int, ...]:
    """Every number that a box can hold, lowest first. A joker adds none."""
    return tuple(sorted({points_for(dice)[box] for dice in ROLLS}))


def most_upper_points(boxes: Iterable[Box]) -> int:
    """The most that these boxes can add to the upper total."""
    return sum([possible_points(box)[-1] for box in boxes if box in UPPER])


def longest_run(dice: Dice) -> Dice:
    longest: Dice = ()
    run: Dice = ()
    for face in FACES:
        run = (*run, face) if face in dice else ()
        longest = max(longest, run, key=len)
    return longest
