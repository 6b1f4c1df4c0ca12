"""Strategy tables: their format, which docs/coach.md describes, and those that ship."""

import struct
import sys
import zlib
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from pathlib import Path

from ... import assets
from ...engine.boxes import Layout
from ...engine.errors import UnavailableError, refusal
from ...engine.joker import JokerRule
from ...i18n import msg
from .states import Row, states_of

FOLDER = Path(__file__).parent
PER_POINT = 100
# Added before rounding down. The excess makes both solvers round a value like 0.125 the same way.
HALF = 0.500001


class StrategyTable:
    """The points still to come from each state under best play, and the chance of each total."""

    def __init__(self, layout: Layout, data: bytes) -> None:
        """Raises `ValueError` unless `data` is a whole table for this layout."""
        self._states, head = states_of(layout), _chances(layout)
        try:
            plain = zlib.decompress(data)
        except zlib.error as error:
            raise ValueError from error
        count = self._states.count
        if len(plain) - head.size not in (2 * count, 3 * count):
            raise ValueError
        # All 0 in a table that was solved on demand, since they take far longer than the values.
        self.chances: tuple[float, ...] = head.unpack_from(plain)
        # Each state's lowest byte, then each one's next, as `encode` writes them.
        self.planes = [plain[at : at + count] for at in range(head.size, len(plain), count)]
        self._rows: dict[Row, dict[int, float]] = {}

    def to_come(self, row: Row) -> dict[int, float]:
        """By capped upper total. A row is decoded when first used, so that loading is quick."""
        if row not in self._rows:
            uppers, wrap = self._states.uppers(row), 256 ** len(self.planes)
            span = slice(start := self._states.start_of(row), start + len(uppers))
            steps, *higher = (plane[span] for plane in self.planes)
            sums: Sequence[int] = steps
            for place, plane in enumerate(higher, 1):
                sums = [low + (byte << 8 * place) for low, byte in zip(sums, plane, strict=True)]
            pairs = zip(uppers, accumulate(sums), strict=True)
            self._rows[row] = {upper: total % wrap / PER_POINT for upper, total in pairs}
        return self._rows[row]


def encode(layout: Layout, steps: bytes, most: int, chances: Sequence[float] = ()) -> bytes:
    """A table's file. Values are in hundredths of a point, and `most` is the highest.

    `steps` has each state's value less that of the state before it in its row, as a little-endian
    integer of four bytes.
    """
    head = _chances(layout).pack(*chances) if chances else bytes(_chances(layout).size)
    planes = (steps[place::4] for place in range(2 if most < 256**2 else 3))
    # The strongest compression is slow, and worth it only for a table that ships.
    return zlib.compress(head + b"".join(planes), 9 if chances else 4)


def is_shipped(layout: Layout) -> bool:
    """Whether these rules play just as a named game does."""
    return layout is layout.base or layout.fingerprint == layout.base.fingerprint


def path_of(layout: Layout, rule: JokerRule) -> Path:
    """Where a table is if it ships. A site offers any other table under the same file name."""
    return FOLDER / f"{layout.name if is_shipped(layout) else layout.fingerprint}-{rule}.bin"


@cache
def load(layout: Layout, rule: JokerRule) -> StrategyTable:
    """A table that ships with the package, or with the site."""
    path = path_of(layout, rule)
    try:
        return StrategyTable(layout, assets.read(path))
    except assets.DownloadError:
        raise UnavailableError(
            msg("The coach's table didn't download. Check the connection and try again."),
            code="download_failed",
        ) from None
    except (OSError, ValueError) as error:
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


def _chances(layout: Layout) -> struct.Struct:
    return struct.Struct(f"<{layout.highest_total + 1}d")
