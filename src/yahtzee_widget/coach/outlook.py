"""What every move of a turn is worth, on a player's sheets."""

from collections.abc import Mapping
from functools import cached_property, lru_cache

from ..engine.boxes import BOXES, UPPER, Box
from ..engine.dice import ROLLS, Dice
from ..engine.moves import Move, Roll, Score
from ..engine.pad import Pad
from ..engine.rules import Rules
from ..engine.scoring import UPPER_BONUS_FROM, points_for, possible_points
from ..engine.sheet import Sheet
from . import tables
from .keeps import FIVE_ALIKE, NOTHING, kept_by, rerolls
from .plan import Plan
from .states import Row, upper_after

_POINTS = {box: [points_for(dice)[box] for dice in ROLLS] for box in BOXES}


class Outlook:
    """Values are expected final totals.

    Sheets that are filled together are each valued as if played alone, with no joker. That
    ranks moves well, but is not exact.
    """

    def __init__(self, pad: Pad) -> None:
        self.pad = pad
        self.is_exact = len(pad.in_play) <= 1
        self._table = tables.load(pad.rules.joker if self.is_exact else "none")
        self._states = [(Row.of(s), min(s.upper_total, UPPER_BONUS_FROM)) for s in pad.sheets]
        self._to_come = [self._table.to_come(row)[upper] for row, upper in self._states]
        pairs = zip(self._to_come, pad.rules.multipliers, strict=True)
        self.expected = pad.total + sum(value * multiplier for value, multiplier in pairs)

    @cached_property
    def plan(self) -> Plan:
        columns = [
            self._column(index, box)
            for index in self.pad.in_play
            for box in self.pad.sheets[index].open_boxes
        ]
        endings = list(map(max, zip(*columns, strict=True)))
        for roll in FIVE_ALIKE:
            if self.pad.joker(ROLLS[roll]):
                endings[roll] = max(self.writings(ROLLS[roll]).values())
        return Plan(endings)

    def writings(self, dice: Dice) -> dict[Score, float]:
        joker = self.pad.joker(dice)
        points, bonus = (joker.points, joker.bonus) if joker else (points_for(dice), 0)
        return {
            move: self._after(move.sheet or 0, move.box, points[move.box], bonus)
            for move in self.pad.moves(dice)
        }

    def choices(self, dice: Dice, rolls_left: int) -> dict[Move, float]:
        """Every box, then every different keep."""
        values: dict[Move, float] = dict(self.writings(dice).items())
        if rolls_left:
            keeps = self.plan.keeps(rolls_left)
            values |= {move: keeps[keep] for keep, move in rerolls(dice).items()}
        return values

    def value(self, move: Move, dice: Dice, rolls_left: int) -> float:
        """Of any legal move, as `game.history` has it."""
        if isinstance(move, Roll):
            return self.plan.keeps(rolls_left)[kept_by(move, dice) if dice else NOTHING]
        assert isinstance(move, Score)  # A pad allows nothing else.
        return self.writings(dice)[move]

    def _column(self, index: int, box: Box) -> list[float]:
        """The value of writing each of the ROLLS here, jokers aside."""
        if box in UPPER or box is Box.YAHTZEE:
            values = {points: self._after(index, box, points) for points in possible_points(box)}
            return list(map(values.__getitem__, _POINTS[box]))
        base, multiplier = self._after(index, box, 0), self.pad.rules.multipliers[index]
        return [base + points * multiplier for points in _POINTS[box]]

    def _after(self, index: int, box: Box, points: int, bonus: int = 0) -> float:
        row, upper = self._states[index]
        upper, earned = upper_after(upper, box, points)
        change = self._table.to_come(row.after(box, points))[upper] - self._to_come[index]
        return self.expected + self.pad.rules.multipliers[index] * (
            points + bonus + earned + change
        )


@lru_cache(maxsize=64)
def outlook(pad: Pad) -> Outlook:
    return Outlook(pad)


def best_first(values: Mapping[Move, float]) -> list[Move]:
    """Rounded, so that in a tie the turn ends rather than go on to a pointless throw."""
    return sorted(values, key=lambda move: -round(values[move], 9))


def alone(sheet: Sheet) -> Pad:
    return Pad((sheet,), Rules(sheet.joker))
