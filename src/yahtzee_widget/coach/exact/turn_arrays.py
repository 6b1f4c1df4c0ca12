"""`TurnSolver` for many sheets at once, with NumPy.

An array here has a row for each of the KEEPS and a column for each sheet. Adding whole rows is
quicker than a product with the matrix of throws, which is mostly zeros.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...engine.dice import DICE_COUNT, FACES, ROLLS
from ..turn import KEEPS, ONE_FEWER, ONE_MORE

Array = NDArray[Any]

# Sheets solved together: as many as fit in a processor's cache.
COLUMNS = 192


def _of_size(size: int) -> slice:
    """Where the keeps of this many dice lie in KEEPS."""
    indexes = [index for index, keep in enumerate(KEEPS) if len(keep) == size]
    return slice(indexes[0], indexes[-1] + 1)


# For each size, largest first: its keeps, and those with one die more.
_LARGER = [
    (keeps, np.array(ONE_MORE[keeps.start - len(ROLLS) : keeps.stop - len(ROLLS)]).T.copy())
    for keeps in map(_of_size, reversed(range(DICE_COUNT)))
]
# For each size, smallest first: its keeps, and those with one die fewer, padded by repeats.
_SMALLER = [
    (keeps, np.array([(fewer * size)[:size] for fewer in ONE_FEWER[keeps]]).T.copy())
    for size in range(1, DICE_COUNT + 1)
    for keeps in [_of_size(size)]
]


def best_of(values: Array, choices: Array, out: Array) -> None:
    """Set each row of `out` to the highest of the rows of `values` that `choices` lists for it."""
    values.take(choices[0], axis=0, out=out, mode="clip")
    _fold(np.maximum, values, choices[1:], out)


def throw_the_rest(keeps: Array) -> None:
    """From the rolls' values, fill in each smaller keep's: the mean of six with one die more."""
    for place, larger in _LARGER:
        solved, total = keeps[: place.start], keeps[place]
        solved.take(larger[0], axis=0, out=total, mode="clip")
        _fold(np.add, solved, larger[1:], total)
        total *= 1 / len(FACES)


def keep_the_best(keeps: Array) -> None:
    """Raise each keep's value to the best within it: all its dice, or the best within one fewer."""
    for place, smaller in _SMALLER:
        _fold(np.maximum, keeps, smaller, keeps[place])


def _fold(combine: np.ufunc, values: Array, row_lists: Array, out: Array) -> None:
    """Combine `out` with each list of rows of `values` in turn."""
    # One buffer: new arrays are slow where freed memory goes straight back, as under Dask.
    rows = np.empty_like(out)
    for row_list in row_lists:
        values.take(row_list, axis=0, out=rows, mode="clip")  # Any other mode copies `out`.
        combine(out, rows, out=out)


def chances_of_rolls() -> Array:
    """By keep and roll: the chance that throwing the other dice gives that roll."""
    chances = np.eye(len(KEEPS), len(ROLLS))
    throw_the_rest(chances)
    return chances
