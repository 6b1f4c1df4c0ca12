"""Solves a sheet of any size with NumPy, hundreds of states at a time."""

from collections.abc import Sequence

import numpy as np

from ...engine.boxes import Layout
from ...engine.joker import JokerRule
from ..turn import NOTHING
from . import tables
from .state_arrays import StateArrays
from .turn_arrays import COLUMNS, keep_the_best, throw_the_rest


class Solver(StateArrays):
    """Call `step` with each number below `steps`, in order. A step may be repeated."""

    def __init__(self, layout: Layout, rule: JokerRule) -> None:
        super().__init__(layout, rule)
        # A batch has states with equally many boxes filled, so none of them leads to another.
        boxes = range(len(layout.boxes))
        counts = sum((self.row_of >> place + 1 & 1).astype(np.int8) for place in boxes)
        levels = (np.flatnonzero(counts == count) for count in reversed(boxes))
        self._batches = [
            level[start : start + COLUMNS]
            for level in levels
            for start in range(0, len(level), COLUMNS)
        ]
        self.steps = len(self._batches)

    def step(self, number: int) -> None:
        batch = self._batches[number]
        keeps = self.last_rolls(batch, self.turn_ends(batch))
        throw_the_rest(keeps)
        for _ in range(self.layout.rolls - 1):
            keep_the_best(keeps)
            throw_the_rest(keeps)
        self.values[batch] = keeps[NOTHING]

    def table(self, chances: Sequence[float] = ()) -> bytes:
        """The table's file, with the `chances` of each total if they are known."""
        numbers, starts_row = self.in_table_order()
        rounded = np.floor(self.values[numbers] * tables.PER_POINT + tables.HALF).astype("<i4")
        steps = rounded.copy()
        steps[1:] -= rounded[:-1] * ~starts_row[1:]
        return tables.encode(self.layout, steps.tobytes(), int(rounded.max()), chances)
