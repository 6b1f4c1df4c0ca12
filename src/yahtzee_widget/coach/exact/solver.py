"""Solves a sheet of any size with NumPy, hundreds of states at a time."""

from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...engine.boxes import BoxRule, Layout
from ...engine.dice import DICE_COUNT, FACES, ROLLS
from ...engine.joker import JokerRule, joker_when
from ..turn import FIVE_ALIKE, KEEPS, NOTHING, ONE_FEWER, ONE_MORE
from . import tables
from .states import Row, states_of

Array = NDArray[Any]

# States solved together: as many as fit in a processor's cache.
_BATCH = 256
_FIVE_ALIKE = list(FIVE_ALIKE)
# Whether the dice's own upper box is open, and whether any lower box is. The number after the last
# case stands for an ordinary roll.
_JOKER_CASES = list(product((False, True), repeat=2))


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


def best_turn(endings: Array, rolls: int) -> Array:
    """The value before the first throw, for each column of values of the final rolls."""
    keeps = np.empty((len(KEEPS), endings.shape[1]))
    whole, partial = keeps[: len(ROLLS)], keeps[len(ROLLS) :]
    whole[:] = endings
    for _ in range(rolls - 1):
        np.matmul(THROWS[len(ROLLS) :], whole, out=partial)
        # The best keep within some dice is all of them, or the best within one fewer.
        for place, smaller in SMALLER:
            for others in smaller:
                np.maximum(keeps[place], keeps.take(others, axis=0), out=keeps[place])
    values: Array = THROWS[NOTHING] @ whole
    return values


class Solver:
    """Call `step` with each number below `steps`, in order. A step may be repeated.

    A row is a number here: its filled boxes times 2, plus 1 if it has points in the Yahtzee box.
    """

    def __init__(self, layout: Layout, rule: JokerRule) -> None:
        self._layout, self._states = layout, (states := states_of(layout))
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

        row_sizes = sizes[self._rows // 2 & states.upper_bits]
        self._starts = np.zeros(len(every), int)
        self._starts[self._rows] = row_sizes.cumsum() - row_sizes
        self._row_of = np.repeat(self._rows, row_sizes)
        self._values = np.zeros(len(self._row_of))

        # A batch has states with equally many boxes filled, so none of them leads to another.
        counts = sum((self._rows // 2 & bit > 0).astype(np.int8) for bit in states.bits.values())
        counts = np.repeat(counts, row_sizes)
        levels = (np.flatnonzero(counts == count) for count in reversed(range(len(layout.boxes))))
        self._batches = [
            level[start : start + _BATCH]
            for level in levels
            for start in range(0, len(level), _BATCH)
        ]
        self.steps = len(self._batches)
        self._joker_gains = {one.box: _joker_gains(layout, rule, one) for one in layout.rules}
        self._bonus = joker_when(layout, rule, ROLLS[0], False, False).bonus
        self._by_roll = {one.box: np.array(one.by_roll) for one in layout.rules}

    def step(self, number: int) -> None:
        batch, states = self._batches[number], self._states
        rows = self._row_of[batch]
        uppers = self._uppers[rows // 2 & states.upper_bits, batch - self._starts[rows]]
        cases = self._joker_cases(rows // 2)
        endings = np.full((len(ROLLS), len(batch)), -np.inf)
        for rule in self._layout.rules:
            is_open = rows // 2 & states.bits[rule.box] == 0
            if is_open.any():
                values = self._box_values(rule, rows, uppers, is_open)
                values[_FIVE_ALIKE] += np.take_along_axis(self._joker_gains[rule.box], cases, 1)
                np.maximum(endings, values, out=endings)
        endings[_FIVE_ALIKE] += self._bonus * (rows % 2)
        self._values[batch] = best_turn(endings, self._layout.rolls)

    def to_come(self, row: Row, upper: int | Array) -> Any:
        return self._at(2 * row.filled + row.has_fifty, upper)

    def table(self, chances: Sequence[float] = ()) -> bytes:
        """The table's file, with the `chances` of each total if they are known."""
        places, uppers = np.nonzero(self._is_reachable[self._rows // 2 & self._states.upper_bits])
        values = self._at(self._rows[places], uppers)
        rounded = np.floor(values * tables.PER_POINT + tables.HALF).astype("<i4")
        steps = rounded.copy()
        steps[1:] -= rounded[:-1] * (places[1:] == places[:-1])
        return tables.encode(self._layout, steps.tobytes(), int(rounded.max()), chances)

    def _at(self, rows: int | Array, uppers: int | Array) -> Any:
        slots = self._slots[rows // 2 & self._states.upper_bits, uppers]
        return self._values[self._starts[rows] + slots]

    def _box_values(self, rule: BoxRule, rows: Array, uppers: Array, is_open: Array) -> Any:
        """By roll and state: the points now and to come, if the roll goes in this box."""
        states, by_roll = self._states, self._by_roll[rule.box]
        bit = states.bits[rule.box]
        after, barred = rows | 2 * bit, np.where(is_open, 0, -np.inf)
        if rule.face:
            points = rule.face * np.arange(DICE_COUNT + 1)[:, None]
            totals = np.minimum(uppers + points, states.goal)
            earned = self._layout.upper_bonus * ((totals == states.goal) & (uppers < states.goal))
            return (points + earned + self._at(after, totals) + barred)[by_roll // rule.face]
        values = by_roll[:, None] + (self._at(after, uppers) + barred)
        if bit == states.fifty_bit:
            values[by_roll > 0] += self._at(after | 1, uppers) - self._at(after, uppers)
        return values

    def _joker_cases(self, filled: Array) -> Array:
        """By face and state: which of the _JOKER_CASES five alike is."""
        states = self._states
        owns = map(self._layout.upper_box, FACES)
        own_bits = np.array([[states.bits[own.box] if own else 0] for own in owns])
        is_lower_open = filled | states.upper_bits != states.all_filled
        cases = 2 * (~filled & own_bits > 0) + is_lower_open
        return np.where(filled & states.fifty_bit, cases, len(_JOKER_CASES))


def _joker_gains(layout: Layout, rule: JokerRule, box: BoxRule) -> Array:
    """By face and joker case: what five alike gains in a box, over an ordinary roll."""
    gains = np.zeros((len(FACES), len(_JOKER_CASES) + 1))
    for face, roll in enumerate(FIVE_ALIKE):
        for number, case in enumerate(_JOKER_CASES):
            points = joker_when(layout, rule, ROLLS[roll], *case).points
            gains[face, number] = points.get(box.box, -np.inf) - box.by_roll[roll]
    return gains
