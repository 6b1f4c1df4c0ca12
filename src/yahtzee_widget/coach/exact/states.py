"""The states of a sheet between turns, and their order in a strategy table."""

from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

from ...engine.boxes import Box, Layout
from ...engine.sheet import BaseSheet


class Row(NamedTuple):
    """Which boxes are filled, as bits, and whether the Yahtzee box has points, where that pays."""

    filled: int
    has_fifty: bool


START = Row(0, False)


class States:
    """The states of one layout: a row, and an upper total capped where the bonus is won.

    The upper boxes have the lowest bits. Layouts with the same fingerprint have the same states.
    """

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.bits = {rule.box: 1 << place for place, rule in enumerate(layout.in_standard_order)}
        self.all_filled = sum(self.bits.values())
        self.upper_bits = sum(self.bits[box] for box in layout.upper)
        # The box whose points decide on later bonuses, as a bit, if there are any.
        self.fifty_bit = self.bits[Box.YAHTZEE] if layout.has_jokers else 0
        # With no bonus to earn, every upper total is as good as 0.
        self.goal = layout.upper_bonus_from if layout.has_upper_bonus else 0
        self._uppers: dict[int, tuple[int, ...]] = {0: (0,)}

    @cached_property
    def count(self) -> int:
        return self.start_of(Row(self.all_filled + 1, False))

    def all_rows(self) -> list[Row]:
        """In the order of the stored tables. Every row comes before those that it leads to."""
        return [
            Row(filled, has_fifty)
            for filled in range(self.all_filled + 1)
            for has_fifty in (False, True)
            if filled & self.fifty_bit or not has_fifty
        ]

    def start_of(self, row: Row) -> int:
        """How many states come before a row's. It isn't looked up: rows may be a million."""
        block = self.upper_bits + 1
        lower, upper = divmod(row.filled, block)
        # Each set of lower boxes has a block of states, or two if it includes the Yahtzee box.
        blocks = lower
        if bit := self.fifty_bit // block:
            blocks += lower // (2 * bit) * bit + max(lower % (2 * bit) - bit, 0)
        before = self._upper_starts[upper] * (2 if row.filled & self.fifty_bit else 1)
        return blocks * self._upper_starts[-1] + before + row.has_fifty * len(self.uppers(row))

    def of(self, sheet: BaseSheet) -> tuple[Row, int]:
        filled = self.all_filled - sum(map(self.bits.__getitem__, sheet.open_boxes))
        row = Row(filled, bool(self.fifty_bit and sheet[Box.YAHTZEE]))
        return row, min(sheet.upper_total, self.goal)

    def open_boxes(self, row: Row) -> list[Box]:
        return [box for box, bit in self.bits.items() if not row.filled & bit]

    def filled_boxes(self, row: Row) -> dict[Box, int]:
        """The row as the joker rule reads a sheet, for which any points are as good as 1."""
        filled = {box: 0 for box, bit in self.bits.items() if row.filled & bit}
        return filled | {Box.YAHTZEE: 1} if row.has_fifty else filled

    def row_after(self, row: Row, box: Box, points: int) -> Row:
        bit = self.bits[box]
        return Row(row.filled | bit, row.has_fifty or (bit == self.fifty_bit and points > 0))

    def upper_after(self, upper: int, box: Box, points: int) -> tuple[int, int]:
        """The upper total after writing in a box, and the bonus that this earns."""
        if not self.bits[box] & self.upper_bits:
            return upper, 0
        goal = self.goal
        return min(upper + points, goal), self.layout.upper_bonus * (upper < goal <= upper + points)

    def uppers(self, row: Row) -> tuple[int, ...]:
        """The upper totals that a row's boxes can have."""
        filled = row.filled & self.upper_bits
        if filled not in self._uppers:
            rule = self.layout.in_standard_order[filled.bit_length() - 1]
            before = self.uppers(Row(filled - self.bits[rule.box], False))
            sums = {upper + points for upper in before for points in rule.possible_points}
            self._uppers[filled] = tuple(sorted({min(total, self.goal) for total in sums}))
        return self._uppers[filled]

    def alike_uppers(self, row: Row) -> dict[int, int]:
        """For each upper total of a row, the lowest one with the same points to come.

        Totals that have the bonus, or can't reach it, are all alike, so a solver tries only one.
        """
        uppers, most = self.uppers(row), self.layout.most_upper_points(self.open_boxes(row))
        settled = [upper for upper in uppers if not upper < self.goal <= upper + most]
        return {upper: upper for upper in uppers} | dict.fromkeys(settled, min(settled, default=0))

    @cached_property
    def _upper_starts(self) -> list[int]:
        sizes = (len(self.uppers(Row(filled, False))) for filled in range(self.upper_bits + 1))
        return list(accumulate(sizes, initial=0))


@lru_cache(maxsize=64)
def states_of(layout: Layout) -> States:
    return States(layout)
