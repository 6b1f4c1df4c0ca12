"""What every move of a turn is worth, on a player's sheets."""

from abc import ABC, abstractmethod
from functools import cached_property, lru_cache

from ..engine.boxes import Box
from ..engine.dice import ROLLS, Dice
from ..engine.joker import JokerRule
from ..engine.moves import Move, Roll, Score
from ..engine.rules import Rules
from ..games.sheets import Pad
from .estimate import Estimate, estimate_for
from .exact.on_demand import best_table, table_for
from .exact.states import states_of
from .exact.tables import StrategyTable
from .turn import FIVE_ALIKE, NOTHING, TurnSolver, kept_by, rerolls


class TurnValues(ABC):
    """The value of each keep and box, given that of every way to end the turn."""

    def __init__(self, pad: Pad) -> None:
        self.pad, self._layout = pad, pad.rules.layout

    @cached_property
    def turn(self) -> TurnSolver:
        columns = [
            self._column(index, box)
            for index in self.pad.in_play
            for box in self.pad.sheets[index].open_boxes
        ]
        endings = list(map(max, zip(*columns, strict=True)))
        for roll in FIVE_ALIKE:
            if self.pad.joker(ROLLS[roll]):
                endings[roll] = max(self.box_values(ROLLS[roll]).values())
        return TurnSolver(endings)

    def box_values(self, dice: Dice) -> dict[Score, float]:
        joker = self.pad.joker(dice)
        points, bonus = (joker.points, joker.bonus) if joker else (self._layout.points(dice), 0)
        return {
            move: self._after(move.sheet or 0, move.box, points[move.box], bonus)
            for move in self.pad.moves(dice)
        }

    def choices(self, dice: Dice, rolls_left: int) -> dict[Move, float]:
        """The value of every legal box, and then of every different keep."""
        values: dict[Move, float] = dict(self.box_values(dice).items())
        if rolls_left:
            keeps = self.turn.keeps(rolls_left)
            values |= {move: keeps[keep] for keep, move in rerolls(dice).items()}
        return values

    def value(self, move: Move, dice: Dice, rolls_left: int) -> float:
        """The value of any legal move, as `game.history` has it."""
        if isinstance(move, Roll):
            return self.turn.keeps(rolls_left)[kept_by(move, dice) if dice else NOTHING]
        assert isinstance(move, Score)  # A pad allows nothing else.
        return self.box_values(dice)[move]

    def _column(self, index: int, box: Box) -> list[float]:
        """The value of writing each of the ROLLS here, jokers aside."""
        rule = self._layout[box]
        values = {points: self._after(index, box, points) for points in rule.possible_points}
        return list(map(values.__getitem__, rule.by_roll))

    @abstractmethod
    def _after(self, index: int, box: Box, points: int, bonus: int = 0) -> float:
        """The value of writing these points on the sheet with this index."""


class MoveValues(TurnValues):
    """Values moves by the expected final total.

    Sheets that are filled together are each valued as if played alone, with no joker. That
    ranks moves well, but is not exact.
    """

    def __init__(self, pad: Pad, table: StrategyTable | Estimate) -> None:
        super().__init__(pad)
        self.has_table = isinstance(table, StrategyTable)
        self.is_exact = self.has_table and len(pad.in_play) <= 1
        self._table, self._states = table, states_of(self._layout)
        self._now = list(map(self._states.of, pad.sheets))
        self._to_come = [self._table.to_come(row)[upper] for row, upper in self._now]
        pairs = zip(self._to_come, pad.rules.multipliers, strict=True)
        self.expected = pad.total + sum(value * multiplier for value, multiplier in pairs)

    def _column(self, index: int, box: Box) -> list[float]:
        rule = self._layout[box]
        if rule.face or box == Box.YAHTZEE:
            return super()._column(index, box)
        base, multiplier = self._after(index, box, 0), self.pad.rules.multipliers[index]
        return [base + points * multiplier for points in rule.by_roll]

    def _after(self, index: int, box: Box, points: int, bonus: int = 0) -> float:
        row, upper = self._now[index]
        upper, earned = self._states.upper_after(upper, box, points)
        to_come = self._table.to_come(self._states.row_after(row, box, points))[upper]
        change = to_come - self._to_come[index]
        return self.expected + self.pad.rules.multipliers[index] * (
            points + bonus + earned + change
        )


def move_values(pad: Pad) -> MoveValues:
    """From the strategy table for the pad's rules. Raises if none can be had."""
    return _values(pad, table_for(pad.rules.layout, table_rule(pad.rules)))


def best_known_values(pad: Pad) -> MoveValues:
    """As `move_values`, or else an estimate. A caller must say so unless the result `has_table`."""
    layout = pad.rules.layout
    return _values(pad, best_table(layout, table_rule(pad.rules)) or estimate_for(layout))


def table_rule(rules: Rules) -> JokerRule:
    """The joker rule of the table that the coach reads in a game."""
    return "none" if rules.is_triple and rules.together else rules.joker


_values = lru_cache(maxsize=64)(MoveValues)
