"""Solves the solo game on one sheet, to build a strategy table. It needs NumPy."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...engine.boxes import Box, Layout
from ...engine.dice import DICE_COUNT, ROLLS
from ...engine.joker import JokerRule, find_joker
from ..progress import progress_bar
from ..turn import FIVE_ALIKE, KEEPS, NOTHING, ONE_FEWER, ONE_MORE, rerolls
from . import tables
from .tables import START, Row, states_of

Array = NDArray[Any]

# Each roll's keeps, itself first, padded to one length by repeating it.
_WITHIN = np.array([[*([roll] * 32), *rerolls(dice)][-32:] for roll, dice in enumerate(ROLLS)])


def _throws() -> Array:
    """The chance that each keep becomes each roll."""
    chances = list(np.eye(len(ROLLS)))
    for larger in ONE_MORE:
        chances.append(np.mean([chances[keep] for keep in larger], axis=0))
    return np.array(chances)


def of_size(size: int) -> slice:
    """Where the keeps of this many dice lie in KEEPS."""
    indexes = [index for index, keep in enumerate(KEEPS) if len(keep) == size]
    return slice(indexes[0], indexes[-1] + 1)


THROWS = _throws()
# For each size, smallest first: its keeps, and those with one die fewer, padded by repeats.
SMALLER = [
    (keeps, np.array([(fewer * size)[:size] for fewer in ONE_FEWER[keeps]]).T.copy())
    for size in range(1, DICE_COUNT + 1)
    for keeps in [of_size(size)]
]


def _best_within(keeps: Array) -> Array:
    """For each roll, the value of its best keep: all of it, or the best within one die fewer."""
    for indexes, smaller in SMALLER:
        keeps[indexes] = np.maximum(keeps[indexes], keeps[smaller].max(axis=0))
    return keeps[: len(ROLLS)]


class _OpenBox(NamedTuple):
    """What each roll does in one open box."""

    box: Box
    points: Array
    bonus: Array
    is_barred: Array


class Solver:
    def __init__(self, layout: Layout, rule: JokerRule) -> None:
        self._layout, self._rule, self._states = layout, rule, states_of(layout)
        self._name = tables.path_of(layout, rule).stem
        self._uppers = layout.upper_bonus_from + 1
        self._points = {box: np.array(layout[box].by_roll) for box in layout.boxes}
        scores = range(max(max(points) for points in self._points.values()) + 1)
        after = self._states.upper_after
        # By box, upper total and points: the new upper total, and the bonus earned.
        self.upper_after = {
            box: np.array(
                [[after(u, box, points) for points in scores] for u in range(self._uppers)]
            )
            for box in layout.boxes
        }

    def table(self) -> bytes:
        uppers = self._states.uppers
        reachable = {row: found[list(uppers(row))].tolist() for row, found in self.to_come.items()}
        return tables.encode(self._layout, reachable, self.total_chances().tolist())

    @cached_property
    def to_come(self) -> dict[Row, Array]:
        """The points to come from each row, by upper total. Unreachable totals hold 0."""
        to_come: dict[Row, Array] = {}
        rows = self._states.all_rows()
        with progress_bar(f"Solving {self._name}", len(rows)) as advance:
            for row in reversed(rows):
                to_come[row] = self.solve_row(row, to_come)
                advance(1)
        return to_come

    def solve_row(self, row: Row, to_come: Mapping[Row, Array]) -> Array:
        """A row's points to come, from those of the rows that it leads to."""
        found = np.zeros(self._uppers)
        if row.filled != self._states.all_filled:
            uppers = np.array(self._states.uppers(row))
            values = self._box_values(row, uppers, self.open_boxes(row), to_come).max(axis=0)
            for _ in range(2):
                values = _best_within(THROWS @ values)
            found[uppers] = THROWS[NOTHING] @ values
        return found

    def total_chances(self) -> Array:
        """The exact chance of each final total, carried forward through best play."""
        # By row: the chance of being there with each upper total and each number of points so far.
        reached = {START: np.eye(self._uppers, 1)}
        # By the number of boxes filled, so that few rows are held at once.
        rows = sorted(self._states.all_rows(), key=lambda row: row.filled.bit_count())
        with progress_bar(f"Totals for {self._name}", len(rows)) as advance:
            for row in rows:
                if row.filled != self._states.all_filled and row in reached:
                    self._carry_forward(row, reached)
                advance(1)
        totals = np.zeros(self._layout.highest_total + 1)
        for chances in reached.values():
            found = np.trim_zeros(chances.sum(axis=0), "b")
            totals[: len(found)] += found
        return totals

    def open_boxes(self, row: Row) -> list[_OpenBox]:
        layout = self._layout
        filled = {box: 0 for box, bit in self._states.bits.items() if row.filled & bit}
        if row.has_fifty:
            filled[layout.yahtzee_box] = layout.fixed_points[layout.yahtzee_box]
        open_boxes = [
            _OpenBox(box, points.copy(), np.zeros_like(points), np.zeros(len(ROLLS), bool))
            for box, points in self._points.items()
            if box not in filled
        ]
        for roll in FIVE_ALIKE:
            if joker := find_joker(layout, self._rule, [filled], ROLLS[roll]):
                for box, points, bonus, is_barred in open_boxes:
                    points[roll], bonus[roll] = joker.points.get(box, 0), joker.bonus
                    is_barred[roll] = box not in joker.points
        return open_boxes

    def _box_values(
        self, row: Row, uppers: Array, open_boxes: list[_OpenBox], to_come: Mapping[Row, Array]
    ) -> Array:
        """By open box, roll and upper total: the points now and to come."""
        values = np.empty((len(open_boxes), len(ROLLS), len(uppers)))
        for value, (box, points, bonus, is_barred) in zip(values, open_boxes, strict=True):
            scratched, scored = (to_come[self._states.row_after(row, box, made)] for made in (0, 1))
            if box in self._layout.upper:
                upper, earned = self.upper_after[box][uppers].T
                value[:] = (scored[upper] + earned)[points]
            else:
                value[:] = np.where(points[:, None] > 0, scored[uppers], scratched[uppers])
            value += np.where(is_barred, -np.inf, points + bonus)[:, None]
        return values

    def _carry_forward(self, row: Row, reached: dict[Row, Array]) -> None:
        here = reached.pop(row)
        uppers = np.flatnonzero(here.any(axis=1))
        width = int(np.flatnonzero(here.any(axis=0))[-1]) + 1
        here = here[uppers, :width]
        for (box, points, bonus), chances in self._turn_endings(row, uppers):
            upper, earned = self.upper_after[box][uppers, points].T
            after = self._states.row_after(row, box, points)
            end = points + bonus + int(earned.max()) + width
            there = reached.get(after, np.zeros((self._uppers, 0)))
            if there.shape[1] < end:
                there = reached[after] = np.pad(there, [(0, 0), (0, end - there.shape[1])])
            moved, start = here * chances[:, None], points + bonus
            # Totals below the cap stay apart. Those that reach it fall together.
            below = upper < self._layout.upper_bonus_from
            there[upper[below], start : start + width] += moved[below]
            for extra in set(earned[~below].tolist()):
                capped = moved[~below & (earned == extra)].sum(axis=0)
                there[-1, start + extra : start + extra + width] += capped

    def _turn_endings(
        self, row: Row, uppers: Array
    ) -> Iterator[tuple[tuple[Box, int, int], Array]]:
        """Each box, points and Yahtzee bonus that best play can end on, and its chance by upper."""
        open_boxes = self.open_boxes(row)
        by_box = self._box_values(row, uppers, open_boxes, self.to_come)
        values, choices = by_box.max(axis=0), []
        for _ in range(2):
            within = (THROWS @ values)[_WITHIN]
            choices.append(np.take_along_axis(_WITHIN, within.argmax(axis=1), axis=1))
            values = within.max(axis=1)
        chances = np.repeat(THROWS[NOTHING][:, None], len(uppers), axis=1)
        for keeps in reversed(choices):
            places = (keeps * len(uppers) + np.arange(len(uppers))).ravel()
            kept = np.bincount(places, chances.ravel(), len(KEEPS) * len(uppers))
            chances = THROWS.T @ kept.reshape(len(KEEPS), len(uppers))
        chosen = by_box.argmax(axis=0)
        for number, (box, points, bonus, _) in enumerate(open_boxes):
            mine = chances * (chosen == number)
            rolls = defaultdict(list)
            for roll in np.flatnonzero(mine.any(axis=1)).tolist():
                rolls[box, int(points[roll]), int(bonus[roll])].append(roll)
            yield from ((ending, mine[group].sum(axis=0)) for ending, group in rolls.items())
