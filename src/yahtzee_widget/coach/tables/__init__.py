"""The strategy tables, one for each joker rule. docs/coach.md has their format."""

import struct
import sys
import zlib
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path

from ...engine.errors import YahtzeeError
from ...engine.joker import JokerRule
from ...engine.scoring import HIGHEST_TOTAL
from ..states import Row, all_rows

FOLDER = Path(__file__).parent
_PER_POINT = 100
_CHANCES = struct.Struct(f"<{HIGHEST_TOTAL + 1}d")


def read(name: str) -> bytes:
    path = FOLDER / name
    # The play page leaves the tables out, and registers this module to fetch one when needed.
    page = sys.modules.get("yahtzee_play_page")
    if page is None or path.exists():
        return path.read_bytes()
    data = page.download(name)
    if data is None:
        raise YahtzeeError("The coach's table didn't download. Check the connection and try again.")
    return bytes(data.to_py())


class StrategyTable:
    """The points still to come from each state under best play, and the chance of each total."""

    def __init__(self, data: bytes) -> None:
        plain = zlib.decompress(data)
        self.chances: tuple[float, ...] = _CHANCES.unpack_from(plain)
        half = (len(plain) - _CHANCES.size) // 2
        self._low, self._high = plain[-2 * half : -half], plain[-half:]
        self._rows: dict[Row, dict[int, float]] = {}

    def to_come(self, row: Row) -> dict[int, float]:
        """By capped upper total. A row is decoded when first used, so that loading is quick."""
        if row not in self._rows:
            uppers = row.uppers
            span = slice(start := _starts()[row], start + len(uppers))
            pairs = zip(self._low[span], self._high[span], strict=True)
            sums = accumulate(low + 256 * high for low, high in pairs)
            self._rows[row] = {u: s % 2**16 / _PER_POINT for u, s in zip(uppers, sums, strict=True)}
        return self._rows[row]


@cache
def load(rule: JokerRule) -> StrategyTable:
    try:
        return StrategyTable(read(file_name(rule)))
    except (OSError, zlib.error, struct.error) as error:
        raise YahtzeeError(
            f"The coach's table {file_name(rule)} is missing or damaged. "
            "Install yahtzee-widget again."
        ) from error


def file_name(rule: JokerRule) -> str:
    return f"{rule}.bin"


def encode(to_come: Mapping[Row, Sequence[float]], chances: Sequence[float]) -> bytes:
    """`to_come` has a value for each of a row's uppers."""
    steps: list[int] = []
    for row in all_rows():
        values = [0, *(round(value * _PER_POINT) for value in to_come[row])]
        steps += [(after - before) % 2**16 for before, after in pairwise(values)]
    low, high = bytes(step % 256 for step in steps), bytes(step // 256 for step in steps)
    return zlib.compress(_CHANCES.pack(*chances) + low + high, 9)


@cache
def _starts() -> dict[Row, int]:
    rows = all_rows()
    return dict(zip(rows, accumulate((len(row.uppers) for row in rows), initial=0), strict=False))
