"""All that matters about a sheet for the points still to come."""

from functools import cache
from typing import NamedTuple

from ..engine.boxes import BOXES, UPPER, Box
from ..engine.scoring import UPPER_BONUS, UPPER_BONUS_FROM, possible_points
from ..engine.sheet import Sheet

BITS = {box: 1 << place for place, box in enumerate(BOXES)}
ALL_FILLED = sum(BITS.values())
_UPPER_BITS = sum(BITS[box] for box in UPPER)


class Row(NamedTuple):
    """Which boxes are filled, as bits, and whether the Yahtzee box holds 50."""

    filled: int
    has_fifty: bool

    @classmethod
    def of(cls, sheet: Sheet) -> "Row":
        filled = sheet._filled
        return cls(sum(map(BITS.__getitem__, filled)), bool(filled.get(Box.YAHTZEE)))

    def after(self, box: Box, points: int) -> "Row":
        return Row(self.filled | BITS[box], self.has_fifty or (box is Box.YAHTZEE and points > 0))

    @property
    def uppers(self) -> tuple[int, ...]:
        """The upper totals that these boxes can have, capped where the bonus is won."""
        return reachable_uppers(self.filled & _UPPER_BITS)


def all_rows() -> list[Row]:
    """In the order of the stored tables. Every row comes before those that it leads to."""
    return [
        Row(filled, has_fifty)
        for filled in range(ALL_FILLED + 1)
        for has_fifty in (False, True)
        if filled & BITS[Box.YAHTZEE] or not has_fifty
    ]


def upper_after(upper: int, box: Box, points: int) -> tuple[int, int]:
    """The capped upper total after writing in a box, and the bonus that this earns."""
    if box not in UPPER:
        return upper, 0
    reached = upper + points >= UPPER_BONUS_FROM
    return min(upper + points, UPPER_BONUS_FROM), UPPER_BONUS * (
        reached and upper < UPPER_BONUS_FROM
    )


@cache
def reachable_uppers(filled: int) -> tuple[int, ...]:
    if not filled:
        return (0,)
    box = UPPER[filled.bit_length() - 1]
    before = reachable_uppers(filled - BITS[box])
    sums = {upper + points for upper in before for points in possible_points(box)}
    return tuple(sorted({min(total, UPPER_BONUS_FROM) for total in sums}))
