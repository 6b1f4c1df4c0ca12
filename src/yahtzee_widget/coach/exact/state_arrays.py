"""The states of a sheet as NumPy arrays: their values, and the ways in which a turn ends."""

from itertools import product
from typing import Any, NamedTuple

import numpy as np

from ...engine.boxes import Layout
from ...engine.dice import FACES, ROLLS
from ...engine.joker import JokerRule, joker_when
from ..turn import FIVE_ALIKE, KEEPS
from .states import START, Row, states_of
from .turn_arrays import Array, best_of

_FIVE_ALIKE = np.array(FIVE_ALIKE)
# Whether the dice's own upper box is open, and whether any lower box is. The number after the last
# case stands for an ordinary roll.
_JOKER_CASES = list(product((False, True), repeat=2))


class TurnEnds(NamedTuple):
    """How a turn can end from some states. Each array has a column for each state."""

    # By score: its points, and those to come. It is -inf if the box is filled.
    values: Array
    # By score's effect: the next state.
    after: Array
    # By face: which of the _JOKER_CASES five alike is.
    joker_cases: Array
    # What five alike earns on top.
    yahtzee_bonus: Array


class StateArrays:
    """Numbers the states that play differently, and holds the `values` to come from each.

    A row is a number here: its filled boxes times 2, plus 1 if it has points in the Yahtzee box.
    A score is a box with some points in it, and is a number too. Scores that change the state
    alike, such as all those in chance, have one effect.
    """

    def __init__(self, layout: Layout, rule: JokerRule) -> None:
        self.layout, self._states = layout, states_of(layout)
        self._number_states()
        self._number_scores(rule)
        self.values = np.zeros(len(self.row_of))

    def to_come(self, row: Row, upper: int | Array) -> Any:
        return self.values[self._number(2 * row.filled + row.has_fifty, upper)]

    def in_table_order(self) -> tuple[Array, Array]:
        """For each state that a table lists: its number here, and whether it starts a row."""
        places, uppers = np.nonzero(self._is_reachable[self._upper_boxes(self._rows)])
        return self._number(self._rows[places], uppers), np.diff(places, prepend=-1) > 0

    def turn_ends(self, numbers: Array) -> TurnEnds:
        rows, goal = self.row_of[numbers], self._states.goal
        uppers = self._uppers[self._upper_boxes(rows), numbers - self._starts[rows]]
        totals = np.minimum(uppers + self._upper_points, goal)
        after = self._number(rows | self._row_bits, totals)
        to_come = self.values.take(after)
        to_come += self.layout.upper_bonus * ((totals == goal) & (uppers < goal))
        to_come[rows & self._row_bits > 1] = -np.inf
        values = to_come.take(self.effects, axis=0)
        values += self._worth
        return TurnEnds(values, after, self._joker_cases(rows // 2), self._bonus * (rows % 2))

    def last_rolls(self, numbers: Array, ends: TurnEnds) -> Array:
        """An array for `turn_arrays`, in which each roll has the value of its best box."""
        keeps = np.empty((len(KEEPS), len(numbers)))
        is_ever_open = ~np.bitwise_and.reduce(self.row_of[numbers] // 2) & self._box_bits > 0
        best_of(ends.values, self.scores[-1].T[is_ever_open], out=keeps[: len(ROLLS)])
        scores = self.scores[ends.joker_cases, _FIVE_ALIKE[:, None]].T
        values = ends.values[scores, np.arange(len(numbers))[:, None]]
        keeps[_FIVE_ALIKE] = values.max(axis=0).T + ends.yahtzee_bonus
        return keeps

    def _number_states(self) -> None:
        states = self._states
        every = np.arange(2 * (states.all_filled + 1))
        self._rows = every[(every % 2 == 0) | (every // 2 & states.fifty_bit > 0)]

        # Alike upper totals share a slot. These arrays are indexed by the filled upper boxes.
        shape = (states.upper_bits + 1, states.goal + 1)
        self._slots, self._is_reachable = np.zeros(shape, int), np.zeros(shape, bool)
        self._uppers, sizes = np.zeros(shape, int), np.zeros(shape[0], int)
        for filled in range(shape[0]):
            alike = states.alike_uppers(Row(filled, False))
            distinct = sorted({*alike.values()})
            self._slots[filled, [*alike]] = [*map(distinct.index, alike.values())]
            self._is_reachable[filled, [*alike]] = True
            self._uppers[filled, : len(distinct)], sizes[filled] = distinct, len(distinct)

        row_sizes = sizes[self._upper_boxes(self._rows)]
        self._starts = np.zeros(len(every), int)
        self._starts[self._rows] = row_sizes.cumsum() - row_sizes
        self.row_of = np.repeat(self._rows, row_sizes)

    def _number_scores(self, rule: JokerRule) -> None:
        layout, states = self.layout, self._states
        pairs = [(one, points) for one in layout.rules for points in one.possible_points]
        numbers = {(one.box, points): number for number, (one, points) in enumerate(pairs)}
        # An extra score, which is never the best, stands for a box that the joker rule bars.
        barred = len(pairs)
        self.points = np.array([points for _, points in pairs])
        self._worth = np.append(self.points, -np.inf)[:, None]

        changes = [
            (2 * row.filled + row.has_fifty, points if one.face else 0)
            for one, points in pairs
            for row in [states.row_after(START, one.box, points)]
        ]
        effects = list(dict.fromkeys(changes))
        self.effects = np.array([*map(effects.index, changes), 0])
        self._row_bits, self._upper_points = np.array(effects).T[:, :, None]

        # By joker case, roll and box, in sheet order: the score that writing there is.
        ordinary = [[numbers[pair] for pair in layout.points(dice).items()] for dice in ROLLS]
        self.scores = np.array([ordinary] * (len(_JOKER_CASES) + 1))
        for (number, case), roll in product(enumerate(_JOKER_CASES), FIVE_ALIKE):
            points = joker_when(layout, rule, ROLLS[roll], *case).points
            self.scores[number, roll] = [
                numbers[box, points[box]] if box in points else barred for box in layout.boxes
            ]
        self._bonus = joker_when(layout, rule, ROLLS[0], False, False).bonus
        self._box_bits = np.array([states.bits[box] for box in layout.boxes])
        owns = map(layout.upper_box, FACES)
        self._own_bits = np.array([[states.bits[own.box] if own else 0] for own in owns])

    def _upper_boxes(self, rows: int | Array) -> Any:
        return rows >> 1 & self._states.upper_bits

    def _number(self, rows: int | Array, uppers: int | Array) -> Any:
        slots = self._slots.take(self._upper_boxes(rows) * self._slots.shape[1] + uppers)
        return self._starts.take(rows) + slots

    def _joker_cases(self, filled: Array) -> Array:
        states = self._states
        is_lower_open = filled | states.upper_bits != states.all_filled
        cases = 2 * (~filled & self._own_bits > 0) + is_lower_open
        return np.where(filled & states.fifty_bit, cases, len(_JOKER_CASES))
