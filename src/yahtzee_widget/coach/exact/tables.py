"""The states of a sheet between turns, and the tables of the points to come from each.

There is a table for each layout and joker rule. docs/coach.md has their format.
"""

import struct
import sys
import zlib
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from ... import assets
from ...engine.boxes import Box, Layout
from ...engine.errors import UnavailableError, refusal
from ...engine.joker import JokerRule
from ...games.sheets import Sheet
from ...i18n import msg


class Row(NamedTuple):
    """Which boxes are filled, as bits, and whether the Yahtzee box holds 50, where that pays."""

    filled: int
    has_fifty: bool


START = Row(0, False)


class States:
    """The states of one layout: a row, and an upper total capped where the bonus is won."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.bits = {box: 1 << place for place, box in enumerate(layout.boxes)}
        self.all_filled = sum(self.bits.values())
        self._upper_bits = sum(self.bits[box] for box in layout.upper)
        # The box whose points decide on later bonuses, as a bit, if there are any.
        self._fifty_bit = self.bits[layout.yahtzee_box] * layout.has_jokers
        self._uppers: dict[int, tuple[int, ...]] = {0: (0,)}

    def all_rows(self) -> list[Row]:
        """In the order of the stored tables. Every row comes before those that it leads to."""
        return [
            Row(filled, has_fifty)
            for filled in range(self.all_filled + 1)
            for has_fifty in (False, True)
            if filled & self._fifty_bit or not has_fifty
        ]

    def of(self, sheet: Sheet) -> tuple[Row, int]:
        filled = self.all_filled - sum(map(self.bits.__getitem__, sheet.open_boxes))
        row = Row(filled, bool(self._fifty_bit and sheet[self.layout.yahtzee_box]))
        return row, min(sheet.upper_total, self.layout.upper_bonus_from)

    def row_after(self, row: Row, box: Box, points: int) -> Row:
        bit = self.bits[box]
        return Row(row.filled | bit, row.has_fifty or (bit == self._fifty_bit and points > 0))

    def upper_after(self, upper: int, box: Box, points: int) -> tuple[int, int]:
        """The upper total after writing in a box, and the bonus that this earns."""
        if not self.bits[box] & self._upper_bits:
            return upper, 0
        goal = self.layout.upper_bonus_from
        return min(upper + points, goal), self.layout.upper_bonus * (upper < goal <= upper + points)

    def uppers(self, row: Row) -> tuple[int, ...]:
        """The upper totals that a row's boxes can have."""
        filled = row.filled & self._upper_bits
        if filled not in self._uppers:
            rule = self.layout.rules[filled.bit_length() - 1]
            before = self.uppers(Row(filled - self.bits[rule.box], False))
            sums = {upper + points for upper in before for points in rule.possible_points}
            goal = self.layout.upper_bonus_from
            self._uppers[filled] = tuple(sorted({min(total, goal) for total in sums}))
        return self._uppers[filled]


@cache
def states_of(layout: Layout) -> States:
    return States(layout)


FOLDER = Path(__file__).parent
_PER_POINT = 100


class StrategyTable:
    """The points still to come from each state under best play, and the chance of each total."""

    def __init__(self, layout: Layout, data: bytes) -> None:
        plain, head = zlib.decompress(data), _chances(layout)
        self.chances: tuple[float, ...] = head.unpack_from(plain)
        half = (len(plain) - head.size) // 2
        self._low, self._high = plain[-2 * half : -half], plain[-half:]
        self._layout = layout
        self._rows: dict[Row, dict[int, float]] = {}

    def to_come(self, row: Row) -> dict[int, float]:
        """By capped upper total. A row is decoded when first used, so that loading is quick."""
        if row not in self._rows:
            uppers = states_of(self._layout).uppers(row)
            span = slice(start := _starts(self._layout)[row], start + len(uppers))
            pairs = zip(self._low[span], self._high[span], strict=True)
            sums = accumulate(low + 256 * high for low, high in pairs)
            self._rows[row] = {u: s % 2**16 / _PER_POINT for u, s in zip(uppers, sums, strict=True)}
        return self._rows[row]


@cache
def load(layout: Layout, rule: JokerRule) -> StrategyTable:
    path = path_of(layout, rule)
    try:
        return StrategyTable(layout, assets.read(path))
    except assets.DownloadError:
        raise UnavailableError(
            msg("The coach's table didn't download. Check the connection and try again."),
            code="download_failed",
        ) from None
    except (OSError, zlib.error, struct.error) as error:
        if sys.platform == "emscripten":
            raise refusal(
                "damaged",
                "The coach's table {file} is missing or damaged. Reload the page.",
                file=path.name,
            ) from error
        raise refusal(
            "damaged",
            "The coach's table {file} is missing or damaged. Install yahtzee-widget again.",
            file=path.name,
        ) from error


def path_of(layout: Layout, rule: JokerRule) -> Path:
    return FOLDER / f"{layout.name}-{rule}.bin"


def encode(
    layout: Layout, to_come: Mapping[Row, Sequence[float]], chances: Sequence[float]
) -> bytes:
    """`to_come` has a value for each of a row's uppers."""
    steps: list[int] = []
    for row in states_of(layout).all_rows():
        values = [0, *(round(value * _PER_POINT) for value in to_come[row])]
        steps += [(after - before) % 2**16 for before, after in pairwise(values)]
    low, high = bytes(step % 256 for step in steps), bytes(step // 256 for step in steps)
    return zlib.compress(_chances(layout).pack(*chances) + low + high, 9)


def _chances(layout: Layout) -> struct.Struct:
    return struct.Struct(f"<{layout.highest_total + 1}d")


@cache
def _starts(layout: Layout) -> dict[Row, int]:
    states = states_of(layout)
    rows = states.all_rows()
    sizes = (len(states.uppers(row)) for row in rows)
    return dict(zip(rows, accumulate(sizes, initial=0), strict=False))
