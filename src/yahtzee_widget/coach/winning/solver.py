"""Solves the solo game for every target at once, to build the table of chances. It needs NumPy."""

import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from ...engine.boxes import CLASSIC, Box
from ...engine.dice import ROLLS
from ..exact.states import Row, states_of
from ..exact.totals import Endings
from ..exact.turn_arrays import Array, best_of, chances_of_rolls, keep_the_best, throw_the_rest
from ..turn import KEEPS, NOTHING
from .table import CERTAIN, different_uppers, open_count, step_of, stored_rows

# Chances this near 0 or 1 are rounded, which spares most of the work. A byte can't show them.
NEGLIGIBLE = 2e-4
# Cases solved together: as many as fit in a processor's cache.
_BLOCK = 384
_STATES = states_of(CLASSIC)


class Solved(NamedTuple):
    """A row's chance to score at least `need` more, at `chances[need, columns[upper total]]`."""

    # The first row is all ones and the last all zeros, so a need beyond either can be clipped.
    chances: Array
    columns: Array


def solve(most_open: int = len(CLASSIC.boxes)) -> Iterator[tuple[Row, Solved]]:
    """Every row with up to this many boxes open, the fullest first."""
    rules = Endings(CLASSIC, "forced")
    later: dict[Row, Solved] = {}
    for count in range(most_open + 1):
        rows = [row for row in _STATES.all_rows() if open_count(row) == count]
        solved = {}
        for row in rows:
            uppers = np.array(different_uppers(row))
            columns = np.zeros(CLASSIC.upper_bonus_from + 1, np.intp)
            columns[uppers] = range(len(uppers))
            chances = _solve_row(rules, row, uppers, later) if count else np.eye(2, 1, dtype="f4")
            solved[row] = Solved(chances, columns)
            yield row, solved[row]
        later = solved


def encode(solved: Iterable[tuple[Row, Solved]]) -> bytes:
    """The table's file, from every row."""
    parts = {}
    for row, (chances, _) in solved:
        stored = np.rint(chances[step_of(row) :: step_of(row)] * CERTAIN).astype(np.uint8)
        stored = stored[: np.count_nonzero(stored.any(axis=1))]
        parts[row] = np.diff(stored, axis=1, prepend=np.uint8(0))
    rows = stored_rows()
    counts = bytes(len(parts[row]) for row in rows)
    return zlib.compress(counts + b"".join(parts[row].tobytes() for row in rows), 9)


def _solve_row(rules: Endings, row: Row, uppers: Array, later: dict[Row, Solved]) -> Array:
    outcomes, by_box = _outcomes(rules, row, uppers, later)
    # Below this need, even the worst roll has a box that makes sure of it.
    sure = (outcomes.min(axis=2) > 1 - NEGLIGIBLE).sum(axis=1)
    start = int(sure[by_box].max(axis=0).min())
    parts = [np.ones((start, len(uppers)), "f4")]
    step = _BLOCK // len(uppers) if len(uppers) > 6 else 64
    for need in range(start, outcomes.shape[1], step):
        block = outcomes[:, need : need + step].reshape(len(outcomes), -1)
        parts.append(_best_turn(np.ascontiguousarray(block), by_box).reshape(-1, len(uppers)))
        if parts[-1][-1].max() < NEGLIGIBLE:
            break
    return np.concatenate([*parts, np.zeros((1, len(uppers)), "f4")])


def _outcomes(
    rules: Endings, row: Row, uppers: Array, later: dict[Row, Solved]
) -> tuple[Array, Array]:
    """The chances after each way to end the turn, and which way each open box and roll is."""
    ways: list[tuple[Box, int, int]] = []
    by_box = []
    for box, points, bonus, is_barred in rules.open_boxes(row):
        gains, which = np.unique(points + bonus, return_inverse=True)
        # Way 0 has no chance, which is as good as barring it.
        by_box.append(np.where(is_barred, 0, which + len(ways) + 1))
        for number, gain in enumerate(gains.tolist()):
            ways.append((box, int(points[(which == number).argmax()]), gain))
    afters = [later[_STATES.row_after(row, box, points)] for box, points, _ in ways]
    longest = max(len(after.chances) + way[2] for after, way in zip(afters, ways, strict=True))
    needs = np.arange(longest + CLASSIC.upper_bonus)
    outcomes = np.zeros((len(ways) + 1, len(needs), len(uppers)), "f4")
    for outcome, (box, written, gain), after in zip(outcomes[1:], ways, afters, strict=True):
        chances = after.chances
        if box in CLASSIC.upper:
            upper, earned = rules.upper_after[box][uppers, written].T
            chances = chances[:, after.columns[upper]]
        chances.take(needs - gain, axis=0, mode="clip", out=outcome)
        if box in CLASSIC.upper and earned.any():
            lifted = needs - gain - CLASSIC.upper_bonus
            outcome[:, earned > 0] = chances[:, earned > 0].take(lifted, axis=0, mode="clip")
    return outcomes, np.array(by_box)


_FIRST_THROW = chances_of_rolls()[NOTHING].astype("f4")


def _best_turn(outcomes: Array, by_box: Array) -> Array:
    """The chance before the first throw, for each column of `outcomes`."""
    keeps = np.empty((len(KEEPS), outcomes.shape[1]), "f4")
    rolls = keeps[: len(ROLLS)]
    best_of(outcomes, by_box, out=rolls)
    for _ in range(2):
        throw_the_rest(keeps)
        keep_the_best(keeps)
    chances: Array = _FIRST_THROW @ rolls
    return chances
