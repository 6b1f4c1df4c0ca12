"""Solves solitaire Yahtzee, to build the strategy tables. The only module that needs NumPy.

python -m yahtzee_widget.coach.solver [forced] [free] [none]
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..engine.boxes import BOXES, UPPER, Box
from ..engine.dice import DICE_COUNT, ROLLS
from ..engine.errors import YahtzeeError
from ..engine.files import write_atomically
from ..engine.joker import JOKER_RULES, JokerRule, find_joker, read_joker_rule
from ..engine.scoring import FIXED_POINTS, HIGHEST_TOTAL, UPPER_BONUS_FROM, points_for
from . import tables
from .keeps import FIVE_ALIKE, KEEPS, NOTHING, ONE_FEWER, ONE_MORE, rerolls
from .progress import progress_bar
from .states import ALL_FILLED, BITS, Row, all_rows, upper_after

Array = NDArray[Any]

_UPPERS = UPPER_BONUS_FROM + 1
_POINTS = {box: np.array([points_for(dice)[box] for dice in ROLLS]) for box in BOXES}
_MOST_POINTS = max(FIXED_POINTS.values())
# By box, upper total and points: the new upper total, and the bonus earned.
_UPPER_AFTER = {
    box: np.array(
        [
            [upper_after(u, box, points) for points in range(_MOST_POINTS + 1)]
            for u in range(_UPPERS)
        ]
    )
    for box in BOXES
}
# Each roll's keeps, itself first, padded to one length by repeating it.
_WITHIN = np.array([[*([roll] * 32), *rerolls(dice)][-32:] for roll, dice in enumerate(ROLLS)])


def _throws() -> Array:
    """The chance that each keep becomes each roll."""
    chances = list(np.eye(len(ROLLS)))
    for larger in ONE_MORE:
        chances.append(np.mean([chances[keep] for keep in larger], axis=0))
    return np.array(chances)


def _of_size(size: int) -> tuple[slice, Array]:
    """Where the keeps of this size lie, and those with one die fewer, padded by repeats."""
    indexes = [index for index, keep in enumerate(KEEPS) if len(keep) == size]
    smaller = [(ONE_FEWER[index] * size)[:size] for index in indexes]
    return slice(indexes[0], indexes[-1] + 1), np.array(smaller).T


_THROWS = _throws()
_BY_SIZE = [_of_size(size) for size in range(1, DICE_COUNT + 1)]


class _Writing(NamedTuple):
    """What each roll does in one open box."""

    box: Box
    points: Array
    bonus: Array
    is_barred: Array


def solve(rule: JokerRule) -> dict[Row, Array]:
    """The points to come from each row, by upper total. Unreachable totals hold 0."""
    to_come: dict[Row, Array] = {}
    rows = all_rows()
    with progress_bar(f"Solving {rule}", len(rows)) as advance:
        for row in reversed(rows):
            to_come[row] = np.zeros(_UPPERS)
            if row.filled != ALL_FILLED:
                uppers = np.array(row.uppers)
                values = _box_values(row, uppers, _writings(rule, row), to_come).max(axis=0)
                for _ in range(2):
                    values = _best_within(_THROWS @ values)
                to_come[row][uppers] = _THROWS[NOTHING] @ values
            advance(1)
    return to_come


def total_chances(rule: JokerRule, to_come: dict[Row, Array]) -> Array:
    """The exact chance of each final total, carried forward through best play."""
    # By row: the chance of being there with each upper total and each number of points so far.
    reached = {Row(0, False): np.eye(_UPPERS, 1)}
    # By the number of boxes filled, so that few rows are held at once.
    rows = sorted(all_rows(), key=lambda row: row.filled.bit_count())
    with progress_bar(f"Totals for {rule}", len(rows)) as advance:
        for row in rows:
            if row.filled != ALL_FILLED and row in reached:
                _carry_forward(rule, row, reached, to_come)
            advance(1)
    totals = np.zeros(HIGHEST_TOTAL + 1)
    for chances in reached.values():
        found = np.trim_zeros(chances.sum(axis=0), "b")
        totals[: len(found)] += found
    return totals


def _best_within(keeps: Array) -> Array:
    """For each roll, the value of its best keep: all of it, or the best within one die fewer."""
    for indexes, smaller in _BY_SIZE:
        keeps[indexes] = np.maximum(keeps[indexes], keeps[smaller].max(axis=0))
    return keeps[: len(ROLLS)]


def _writings(rule: JokerRule, row: Row) -> list[_Writing]:
    filled = dict.fromkeys((box for box in BOXES if row.filled & BITS[box]), 0)
    if row.has_fifty:
        filled[Box.YAHTZEE] = FIXED_POINTS[Box.YAHTZEE]
    writings = [
        _Writing(box, points.copy(), np.zeros_like(points), np.zeros(len(ROLLS), bool))
        for box, points in _POINTS.items()
        if box not in filled
    ]
    for roll in FIVE_ALIKE:
        if joker := find_joker(rule, [filled], ROLLS[roll]):
            for box, points, bonus, is_barred in writings:
                points[roll], bonus[roll] = joker.points.get(box, 0), joker.bonus
                is_barred[roll] = box not in joker.points
    return writings


def _box_values(
    row: Row, uppers: Array, writings: list[_Writing], to_come: dict[Row, Array]
) -> Array:
    """By open box, roll and upper total: the points now and to come."""
    values = np.empty((len(writings), len(ROLLS), len(uppers)))
    for value, (box, points, bonus, is_barred) in zip(values, writings, strict=True):
        scratched, scored = (to_come[row.after(box, made)] for made in (0, 1))
        if box in UPPER:
            upper, earned = _UPPER_AFTER[box][uppers].T
            value[:] = (scored[upper] + earned)[points]
        else:
            value[:] = np.where(points[:, None] > 0, scored[uppers], scratched[uppers])
        value += np.where(is_barred, -np.inf, points + bonus)[:, None]
    return values


def _carry_forward(
    rule: JokerRule, row: Row, reached: dict[Row, Array], to_come: dict[Row, Array]
) -> None:
    here = reached.pop(row)
    uppers = np.flatnonzero(here.any(axis=1))
    width = int(np.flatnonzero(here.any(axis=0))[-1]) + 1
    here = here[uppers, :width]
    for (box, points, bonus), chances in _turn_endings(rule, row, uppers, to_come):
        upper, earned = _UPPER_AFTER[box][uppers, points].T
        after = row.after(box, points)
        end = points + bonus + int(earned.max()) + width
        there = reached.get(after, np.zeros((_UPPERS, 0)))
        if there.shape[1] < end:
            there = reached[after] = np.pad(there, [(0, 0), (0, end - there.shape[1])])
        moved, start = here * chances[:, None], points + bonus
        # Totals below the cap stay apart. Those that reach it fall together.
        below = upper < UPPER_BONUS_FROM
        there[upper[below], start : start + width] += moved[below]
        for extra in set(earned[~below].tolist()):
            capped = moved[~below & (earned == extra)].sum(axis=0)
            there[-1, start + extra : start + extra + width] += capped


def _turn_endings(
    rule: JokerRule, row: Row, uppers: Array, to_come: dict[Row, Array]
) -> Iterator[tuple[tuple[Box, int, int], Array]]:
    """Each box, points and Yahtzee bonus that best play can end on, and its chance by upper."""
    writings = _writings(rule, row)
    by_box = _box_values(row, uppers, writings, to_come)
    values, choices = by_box.max(axis=0), []
    for _ in range(2):
        within = (_THROWS @ values)[_WITHIN]
        choices.append(np.take_along_axis(_WITHIN, within.argmax(axis=1), axis=1))
        values = within.max(axis=1)
    chances = np.repeat(_THROWS[NOTHING][:, None], len(uppers), axis=1)
    for keeps in reversed(choices):
        places = (keeps * len(uppers) + np.arange(len(uppers))).ravel()
        kept = np.bincount(places, chances.ravel(), len(KEEPS) * len(uppers))
        chances = _THROWS.T @ kept.reshape(len(KEEPS), len(uppers))
    chosen = by_box.argmax(axis=0)
    for number, (box, points, bonus, _) in enumerate(writings):
        mine = chances * (chosen == number)
        rolls = defaultdict(list)
        for roll in np.flatnonzero(mine.any(axis=1)).tolist():
            rolls[box, int(points[roll]), int(bonus[roll])].append(roll)
        yield from ((ending, mine[group].sum(axis=0)) for ending, group in rolls.items())


def rebuild(rule: JokerRule) -> None:
    to_come = solve(rule)
    reachable = {row: values[list(row.uppers)].tolist() for row, values in to_come.items()}
    data = tables.encode(reachable, total_chances(rule, to_come).tolist())
    write_atomically(tables.FOLDER / tables.file_name(rule), data)
    mean = to_come[Row(0, False)][0]
    print(f"{tables.file_name(rule)}: mean {mean:.4f}, {len(data) // 1000} KB")


if __name__ == "__main__":
    try:
        for wanted in [read_joker_rule(name) for name in sys.argv[1:] or JOKER_RULES]:
            rebuild(wanted)
    except YahtzeeError as error:
        sys.exit(str(error))
