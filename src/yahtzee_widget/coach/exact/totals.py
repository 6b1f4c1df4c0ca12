"""The chance of each final total under best play, for the tables that ship. It needs NumPy."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...engine.boxes import Box, Layout
from ...engine.dice import ROLLS
from ...engine.joker import JokerRule, find_joker
from ..progress import progress_bar
from ..turn import FIVE_ALIKE, KEEPS, NOTHING, rerolls
from .solver import Solver
from .states import START, Row, states_of
from .turn_arrays import Array, chances_of_rolls

_CHANCES = chances_of_rolls()
# Each roll's keeps, itself first, padded to one length by repeating it.
_WITHIN = np.array([[*([roll] * 32), *rerolls(dice)][-32:] for roll, dice in enumerate(ROLLS)])


class _OpenBox(NamedTuple):
    """What each roll does in one open box."""

    box: Box
    points: Array
    bonus: Array
    is_barred: Array


class Endings:
    """The ways in which a turn can end, as arrays, for each row of a layout."""

    def __init__(self, layout: Layout, rule: JokerRule) -> None:
        self._layout, self._rule, self._states = layout, rule, states_of(layout)
        self._uppers = self._states.goal + 1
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

    def open_boxes(self, row: Row) -> list[_OpenBox]:
        layout = self._layout
        filled = self._states.filled_boxes(row)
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


class Totals(Endings):
    """Carries the chances forward through the play that a finished `solver` has found best."""

    def __init__(self, layout: Layout, rule: JokerRule, solver: Solver) -> None:
        super().__init__(layout, rule)
        self._solver = solver

    def chances(self) -> Array:
        """The exact chance of each final total, carried forward through best play."""
        # By row: the chance of being there with each upper total and each number of points so far.
        reached = {START: np.eye(self._uppers, 1)}
        # By the number of boxes filled, so that few rows are held at once.
        rows = sorted(self._states.all_rows(), key=lambda row: row.filled.bit_count())
        with progress_bar("Finding the chance of each total", len(rows)) as advance:
            for row in rows:
                if row.filled != self._states.all_filled and row in reached:
                    self._carry_forward(row, reached)
                advance(1)
        totals = np.zeros(self._layout.highest_total + 1)
        for chances in reached.values():
            found = np.trim_zeros(chances.sum(axis=0), "b")
            totals[: len(found)] += found
        return totals

    def _box_values(self, row: Row, uppers: Array, open_boxes: list[_OpenBox]) -> Array:
        """By open box, roll and upper total: the points now and to come."""
        to_come = self._solver.to_come
        values = np.empty((len(open_boxes), len(ROLLS), len(uppers)))
        for value, (box, points, bonus, is_barred) in zip(values, open_boxes, strict=True):
            scratched, scored = (self._states.row_after(row, box, made) for made in (0, 1))
            if box in self._layout.upper:
                upper, earned = self.upper_after[box][uppers].T
                value[:] = (to_come(scored, upper) + earned)[points]
            else:
                value[:] = np.where(
                    points[:, None] > 0, to_come(scored, uppers), to_come(scratched, uppers)
                )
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
            below = upper < self._states.goal
            there[upper[below], start : start + width] += moved[below]
            for extra in set(earned[~below].tolist()):
                capped = moved[~below & (earned == extra)].sum(axis=0)
                there[-1, start + extra : start + extra + width] += capped

    def _turn_endings(
        self, row: Row, uppers: Array
    ) -> Iterator[tuple[tuple[Box, int, int], Array]]:
        """Each box, points and Yahtzee bonus that best play can end on, and its chance by upper."""
        open_boxes = self.open_boxes(row)
        by_box = self._box_values(row, uppers, open_boxes)
        values, choices = by_box.max(axis=0), []
        for _ in range(self._layout.rolls - 1):
            within = (_CHANCES @ values)[_WITHIN]
            choices.append(np.take_along_axis(_WITHIN, within.argmax(axis=1), axis=1))
            values = within.max(axis=1)
        chances = np.repeat(_CHANCES[NOTHING][:, None], len(uppers), axis=1)
        for keeps in reversed(choices):
            places = (keeps * len(uppers) + np.arange(len(uppers))).ravel()
            kept = np.bincount(places, chances.ravel(), len(KEEPS) * len(uppers))
            chances = _CHANCES.T @ kept.reshape(len(KEEPS), len(uppers))
        chosen = by_box.argmax(axis=0)
        for number, (box, points, bonus, _) in enumerate(open_boxes):
            mine = chances * (chosen == number)
            rolls = defaultdict(list)
            for roll in np.flatnonzero(mine.any(axis=1)).tolist():
                rolls[box, int(points[roll]), int(bonus[roll])].append(roll)
            yield from ((ending, mine[group].sum(axis=0)) for ending, group in rolls.items())
