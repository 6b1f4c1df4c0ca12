"""The strategy tables, one for each layout and joker rule. docs/coach.md has their format."""

import struct
import sys
import zlib
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path

from ... import assets
from ...engine.boxes.layout import Layout
from ...engine.errors import UnavailableError, YahtzeeError
from ...engine.sheets.joker import JokerRule
from ...i18n import msg
from .states import Row, states_of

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
            msg("The coach's table didn't download. Check the connection and try again.")
        ) from None
    except (OSError, zlib.error, struct.error) as error:
        if sys.platform == "emscripten":
            raise YahtzeeError(
                msg(
                    "The coach's table {file} is missing or damaged. Reload the page.",
                    file=path.name,
                )
            ) from error
        raise YahtzeeError(
            msg(
                "The coach's table {file} is missing or damaged. Install yahtzee-widget again.",
                file=path.name,
            )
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
