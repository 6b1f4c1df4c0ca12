"""The table of chances to reach every score, under the forced joker. docs/coach.md has its form."""

import zlib
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path

from ... import assets
from ...engine.boxes import CLASSIC
from ...engine.errors import UnavailableError
from ...i18n import msg
from ..exact.states import Row, states_of

PATH = Path(__file__).with_name("chances.bin")
CERTAIN = 255
_STATES = states_of(CLASSIC)
_UPPER_BITS = sum(_STATES.bits[box] for box in CLASSIC.upper)


def open_count(row: Row) -> int:
    return len(CLASSIC.boxes) - row.filled.bit_count()


def step_of(row: Row) -> int:
    """The points from one stored chance to the next. Chances are lumpiest near the end."""
    return {2: 2, 3: 4}.get(open_count(row), 8)


def stored_rows() -> list[Row]:
    """The rows with two or more boxes open. A last turn is worked out exactly, on demand."""
    return [row for row in _STATES.all_rows() if open_count(row) > 1]


def different_uppers(row: Row) -> tuple[int, ...]:
    """The upper totals that need chances of their own. The first stands for all the others too,
    since a bonus out of reach leaves as much to come as a bonus won."""
    return _different_uppers(row.filled & _UPPER_BITS)


@cache
def _different_uppers(filled: int) -> tuple[int, ...]:
    boxes = [box for box in CLASSIC.upper if not filled & _STATES.bits[box]]
    left, goal = sum(max(CLASSIC[box].possible_points) for box in boxes), CLASSIC.upper_bonus_from
    return (goal, *(u for u in _STATES.uppers(Row(filled, False)) if u < goal <= u + left))


class ChanceTable:
    def __init__(self, data: bytes) -> None:
        self._plain, rows = zlib.decompress(data), stored_rows()
        counts = zip(rows, self._plain, strict=False)
        sizes = [count * len(different_uppers(row)) for row, count in counts]
        starts = list(accumulate(sizes, initial=len(rows)))
        self._spans = dict(zip(rows, pairwise(starts), strict=False))

    def at_least(self, row: Row, upper: int) -> list[int]:
        """Out of CERTAIN, the chance to score at least one step more, two steps, and so on."""
        uppers, plain = different_uppers(row), self._plain
        count = uppers.index(upper) + 1 if upper in uppers else 1
        return [sum(plain[at : at + count]) % 256 for at in range(*self._spans[row], len(uppers))]


@cache
def load() -> ChanceTable:
    try:
        return ChanceTable(assets.read(PATH))
    except (OSError, zlib.error) as error:
        if isinstance(error, assets.DownloadError) or assets.is_on_site():
            raise UnavailableError(
                msg("The table of chances didn't download. Check the connection and try again."),
                code="download_failed",
            ) from None
        raise UnavailableError(
            msg(
                "The coach's table {file} is missing or damaged. Install yahtzee-widget again.",
                file=PATH.name,
            ),
            code="damaged",
        ) from error
