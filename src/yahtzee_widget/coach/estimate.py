"""Estimates the points to come, for house rules that have no strategy table."""

import math
from functools import lru_cache

from ..engine.boxes import Box, Layout
from .exact.states import Row, states_of
from .turn import NOTHING, TurnSolver

# A box is worth more while others are open, since a roll that misses it can go elsewhere. So it is
# valued as if played for alone, with its rolls multiplied by the open boxes to this power.
_POWER = 0.2
# How far an upper box's count of dice strays from its mean, for the chance of the bonus.
_SPREAD = 0.5


class Estimate:
    """Stands in for a `StrategyTable`."""

    def __init__(self, layout: Layout) -> None:
        self._layout, self._states = layout, states_of(layout)
        self._turns = {rule.box: TurnSolver(rule.by_roll) for rule in layout.rules}
        self.to_come = lru_cache(maxsize=4096)(self._to_come)

    def _to_come(self, row: Row) -> dict[int, float]:
        layout, states = self._layout, self._states
        boxes = states.open_boxes(row)
        worth = {box: self._worth(box, layout.rolls * len(boxes) ** _POWER) for box in boxes}
        faces = {box: face for box in boxes if (face := layout[box].face)}
        total, upper_mean = sum(worth.values()), sum(worth[box] for box in faces)
        spread, most = _SPREAD * math.hypot(*faces.values()), layout.most_upper_points(faces)

        def bonus(upper: int) -> float:
            if not 0 < (short := states.goal - upper) <= most:
                return 0
            return layout.upper_bonus / (1 + math.exp((short - 0.5 - upper_mean) / spread))

        return {upper: total + bonus(upper) for upper in states.uppers(row)}

    def _worth(self, box: Box, rolls: float) -> float:
        """A box's mean points with this many rolls, which needn't be a whole number."""
        whole, part = int(rolls), rolls % 1
        low, high = (self._turns[box].keeps(count)[NOTHING] for count in (whole, whole + 1))
        return low + part * (high - low)


@lru_cache(maxsize=16)
def estimate_for(layout: Layout) -> Estimate:
    return Estimate(layout)
