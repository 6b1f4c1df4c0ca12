"""Plays thousands of the strongest bot's solo games at once, with NumPy.

All the games take each turn together, and a turn is solved once for each state that any is in.
Every move is the one that `bots.strongest` makes, ties included.
"""

from functools import lru_cache
from itertools import pairwise

import numpy as np

from ...engine.boxes import Layout
from ...engine.dice import DICE_COUNT, ROLLS, THROWS, ThrowHashes
from ...engine.joker import JokerRule
from ...engine.moves import REROLLS
from ..turn import FIVE_ALIKE, KEEPS, TIE
from .on_demand import table_for
from .state_arrays import StateArrays, TurnEnds
from .tables import PER_POINT
from .turn_arrays import COLUMNS, Array, keep_the_best, throw_the_rest

# Five dice in order are a number here: their place in THROWS, whose digits in base 6 they are.
_DICE = np.array(THROWS)
# By choice and die: whether it is held. Choices are in the order that wins ties, so stopping,
# which holds every die, comes first.
_HELD = np.array(
    [
        [place in held for place in range(DICE_COUNT)]
        for held in [range(DICE_COUNT), *(move.held for move in REROLLS)]
    ]
)
# By throw and choice: what the held dice add to the throw's number.
_HELD_PART = ((_DICE - 1) * 6 ** np.arange(DICE_COUNT)[::-1] @ _HELD.T).astype(np.int16)


def _keeps_by_choice() -> Array:
    """By throw and choice: the index in KEEPS of the held dice."""
    # Summing these gives a number whose digits count each face, and so ignores the dice's order.
    tallies = 6 ** (_DICE - 1) @ _HELD.T
    indexes = np.zeros(tallies.max() + 1, np.int16)
    indexes[[sum(6 ** (face - 1) for face in keep) for keep in KEEPS]] = range(len(KEEPS))
    keeps: Array = indexes[tallies]
    return keeps


_KEEPS = _keeps_by_choice()
_IS_FIVE_ALIKE = np.isin(np.arange(len(ROLLS)), FIVE_ALIKE)


def play(layout: Layout, rule: JokerRule, seeds: range) -> Array:
    """By game: the points in each box, in sheet order, then the upper and the Yahtzee bonus."""
    states = _with_values(layout, rule)
    sheets = np.zeros((len(seeds), len(layout.boxes) + 2), np.intc)
    now = np.zeros(len(seeds), int)  # The empty sheet is the first state.
    hashes = ThrowHashes(seeds, seat=0)
    for turn in range(1, len(layout.boxes) + 1):
        throws = np.array([_throws(hashes.at(turn, roll + 1)) for roll in range(layout.rolls)])
        in_order = now.argsort()
        numbers, firsts, places = np.unique(now[in_order], return_index=True, return_inverse=True)
        edges = [*firsts[::COLUMNS], len(seeds)]
        for batch, (start, end) in enumerate(pairwise(edges)):
            games, columns = in_order[start:end], places[start:end] % COLUMNS
            here = numbers[batch * COLUMNS : (batch + 1) * COLUMNS]
            ends = states.turn_ends(here)
            dice = _last_dice(states.last_rolls(here, ends), columns, throws[:, games])
            boxes, scores = _best_boxes(states, ends, columns, dice)
            sheets[games, boxes] = states.points[scores]
            sheets[games, -1] += ends.yahtzee_bonus[columns] * _IS_FIVE_ALIKE[_KEEPS[dice, 0]]
            now[games] = ends.after[states.effects[scores], columns]
    uppers = sheets[:, [*map(layout.boxes.index, layout.upper)]].sum(axis=1)
    sheets[:, -2] = layout.upper_bonus * (uppers >= layout.upper_bonus_from)
    return sheets


@lru_cache(maxsize=2)
def _with_values(layout: Layout, rule: JokerRule) -> StateArrays:
    """The states, with the table's rounded values, which are the ones that the bot plays by."""
    planes = table_for(layout, rule).planes
    states = StateArrays(layout, rule)
    numbers, starts_row = states.in_table_order()
    steps = np.zeros(len(numbers), np.int64)
    for place, plane in enumerate(planes):
        steps += np.frombuffer(plane, np.uint8).astype(np.int64) << 8 * place
    sums = steps.cumsum()
    sums -= np.maximum.accumulate((sums - steps) * starts_row)
    states.values[numbers] = sums % 256 ** len(planes) / PER_POINT
    return states


def _throws(hashes: bytes) -> Array:
    """What `dice.throw` gives in each game: the first 8 of a hash's 32 bytes decide."""
    return np.asarray(np.frombuffer(hashes, ">u8")[::4] % len(THROWS), int)


def _last_dice(keeps: Array, columns: Array, throws: Array) -> Array:
    """The dice that each game scores. `keeps` has the last rolls' values, and is overwritten."""
    dice, *rethrows = throws
    # By rolls left: what each keep is worth, where keeping all five means scoring them now.
    plans = [keeps]
    throw_the_rest(keeps)
    for _ in rethrows[1:]:
        plan = plans[-1].copy()
        keep_the_best(plan)
        throw_the_rest(plan)
        plan[: len(ROLLS)] = keeps[: len(ROLLS)]
        plans.append(plan)
    is_rolling = np.ones(len(columns), bool)
    for thrown in rethrows:
        choices = _first_best(plans.pop(), _KEEPS.take(dice, axis=0), columns) * is_rolling
        dice = _HELD_PART[dice, choices] + thrown - _HELD_PART[thrown, choices]
        is_rolling = choices > 0
    last: Array = dice
    return last


def _best_boxes(
    states: StateArrays, ends: TurnEnds, columns: Array, dice: Array
) -> tuple[Array, Array]:
    """For each game: the best box's place on the sheet, and the score there."""
    # An ordinary roll has the same scores in every joker case.
    cases = ends.joker_cases[_DICE[dice, 0] - 1, columns]
    scores = states.scores[cases, _KEEPS[dice, 0]]
    boxes = _first_best(ends.values, scores, columns)
    return boxes, scores[np.arange(len(boxes)), boxes]


def _first_best(values: Array, options: Array, columns: Array) -> Array:
    """For each game: the first of its `options`, which are rows of `values`, to tie for best."""
    places = np.multiply(options, values.shape[1], dtype=np.intp)
    places += columns[:, None]
    worth = values.take(places)
    highest = worth[np.arange(len(worth)), worth.argmax(axis=1)]  # `max` is slow on short rows.
    best: Array = (worth >= highest[:, None] - TIE).argmax(axis=1)
    return best
