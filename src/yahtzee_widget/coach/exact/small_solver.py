"""Solves a small sheet with the standard library alone, one state at a time."""

import math
import struct
from itertools import pairwise

from ...engine.boxes import Box, Layout
from ...engine.dice import ROLLS
from ...engine.joker import JokerRule, find_joker
from ..turn import FIVE_ALIKE, NOTHING, TurnSolver
from . import tables
from .states import Row, states_of


class SmallSolver:
    """Call `step` with each number below `steps`, in order. A step may be repeated."""

    def __init__(self, layout: Layout, rule: JokerRule) -> None:
        self._layout, self._rule, self._states = layout, rule, states_of(layout)
        self._rows = self._states.all_rows()
        self._alike = {row: self._states.alike_uppers(row) for row in self._rows}
        self._order = [
            (row, upper) for row in reversed(self._rows) for upper in {*self._alike[row].values()}
        ]
        self._values: dict[tuple[Row, int], float] = {}
        self.steps = len(self._order)

    def step(self, number: int) -> None:
        row, upper = state = self._order[number]
        is_full = row.filled == self._states.all_filled
        self._values[state] = 0.0 if is_full else self._turn(row, upper)

    def to_come(self, row: Row, upper: int) -> float:
        return self._values[row, self._alike[row][upper]]

    def table(self) -> bytes:
        steps, most = [], 0
        for row in self._rows:
            values = (self.to_come(row, upper) for upper in self._states.uppers(row))
            rounded = [math.floor(value * tables.PER_POINT + tables.HALF) for value in values]
            steps += [after - before for before, after in pairwise([0, *rounded])]
            most = max(most, *rounded)
        return tables.encode(self._layout, struct.pack(f"<{len(steps)}i", *steps), most)

    def _turn(self, row: Row, upper: int) -> float:
        layout, states = self._layout, self._states

        def worth(box: Box, points: int) -> float:
            total, earned = states.upper_after(upper, box, points)
            return points + earned + self.to_come(states.row_after(row, box, points), total)

        open_boxes, columns = states.open_boxes(row), []
        for box in open_boxes:
            by_points = {points: worth(box, points) for points in layout[box].possible_points}
            columns.append(map(by_points.__getitem__, layout[box].by_roll))
        endings = list(map(max, zip(*columns, strict=True)))
        sheets = [states.filled_boxes(row)]
        for roll in FIVE_ALIKE:
            if joker := find_joker(layout, self._rule, sheets, ROLLS[roll]):
                allowed = (box for box in open_boxes if box in joker.points)
                endings[roll] = joker.bonus + max(worth(box, joker.points[box]) for box in allowed)
        return TurnSolver(endings).keeps(layout.rolls)[NOTHING]
