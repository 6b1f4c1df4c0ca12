"""What a sheet may still score, between turns, and what each final total is worth."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from operator import mul
from typing import NamedTuple

from ...engine.boxes import CLASSIC, Layout
from ...engine.dice import ROLLS
from ...engine.joker import JokerRule, find_joker
from ...games.sheets import Pad
from ..exact.states import Row, states_of
from ..turn import FIVE_ALIKE, NOTHING, TurnSolver
from . import table

# Gauss's three points and weights on 0 to 1, which integrate five rivals' product exactly.
_POINTS = (0.5 - 0.15**0.5, 0.5, 0.5 + 0.15**0.5)
_WEIGHTS = (5 / 18, 8 / 18, 5 / 18)


class Prospect(NamedTuple):
    """The distribution of the points to come, in bins of `step` points from 0 up.

    The chance of at least n points is that of a player who aims for exactly that.
    """

    step: int
    chances: Sequence[float]


@lru_cache(maxsize=2048)
def prospect(layout: Layout, row: Row, upper: int, rule: JokerRule) -> Prospect:
    """Exact for the last turn. Earlier turns use the classic table, whatever the joker rule."""
    turns = len(layout.boxes) - row.filled.bit_count()
    if not turns:
        return Prospect(1, [1.0])
    if turns == 1:
        return _last_turn(_last_gains(layout, row, upper, rule), layout.rolls)
    assert layout is CLASSIC  # `has_estimate` refuses any other sheet.
    at_least = [table.CERTAIN, *table.load().at_least(row, upper), 0]
    return Prospect(table.step_of(row), [(a - b) / table.CERTAIN for a, b in pairwise(at_least)])


def prospect_of(pad: Pad) -> Prospect:
    layout = pad.rules.layout
    return prospect(layout, *states_of(layout).of(pad.sheets[0]), pad.rules.joker)


def _last_gains(layout: Layout, row: Row, upper: int, rule: JokerRule) -> tuple[int, ...]:
    """What each of the ROLLS adds to the total, in the only open box."""
    states = states_of(layout)
    filled, (box,) = states.filled_boxes(row), states.open_boxes(row)

    def gain(points: int) -> int:
        return points + states.upper_after(upper, box, points)[1]

    plain = {points: gain(points) for points in layout[box].possible_points}
    gains = list(map(plain.__getitem__, layout[box].by_roll))
    for roll in FIVE_ALIKE:
        if joker := find_joker(layout, rule, [filled], ROLLS[roll]):
            gains[roll] = gain(joker.points[box]) + joker.bonus
    return tuple(gains)


@lru_cache(maxsize=256)
def _last_turn(gains: tuple[int, ...], rolls: int) -> Prospect:
    scores = sorted(set(gains))
    wins = (bytes(map(score.__le__, gains)) for score in scores[1:])
    at_least = [1.0, *(_chance_of(one, rolls) for one in wins), 0.0]
    chances = [0.0] * (scores[-1] + 1)
    for score, (reached, passed) in zip(scores, pairwise(at_least), strict=True):
        chances[score] = reached - passed
    return Prospect(1, chances)


@lru_cache(maxsize=1024)
def _chance_of(wins: bytes, rolls: int) -> float:
    return TurnSolver(list(map(float, wins))).keeps(rolls)[NOTHING]


class Stakes:
    """The share of the win that each final total brings."""

    def __init__(self, shares: list[float]) -> None:
        self._means = {1: shares}

    def chance(self, total: int, prospect: Prospect) -> float:
        """The chance to win, with this total so far."""
        step, chances = prospect
        if step not in self._means:
            shares = self._means[1]
            sums = list(accumulate([*shares, *shares[-1:] * step], initial=0.0))
            self._means[step] = [(b - a) / step for a, b in zip(sums, sums[step:], strict=False)]
        means = self._means[step][total : total + step * len(chances) : step]
        chance: float = sum(map(mul, chances, means))
        return chance


@lru_cache(maxsize=16)
def against_target(layout: Layout, target: int) -> Stakes:
    return Stakes([0.0] * (target + 1) + [1.0] * (layout.highest_total - target))


@lru_cache(maxsize=32)
def against_rivals(rivals: tuple[Pad, ...]) -> Stakes:
    """A tie with k rivals brings 1/(k+1), which is the integral of s**k from 0 to 1.

    So the share is the integral of the product of each rival's (lower + s * level).
    """
    products = []
    for lines in zip(*map(_lines, rivals), strict=True):
        product: Iterable[float] = lines[0]
        for line in lines[1:]:
            product = map(mul, product, line)
        products.append(product)
    outer, middle, _ = _WEIGHTS
    return Stakes([outer * (a + c) + middle * b for a, b, c in zip(*products, strict=True)])


@lru_cache(maxsize=32)
def _lines(rival: Pad) -> list[list[float]]:
    """At each of the points s, for every total: the rival's chance of less, plus s times a tie."""
    step, chances = prospect_of(rival)
    level = [chance / step for chance in chances for _ in range(step)]
    pairs = list(zip(accumulate(level, initial=0.0), level, strict=False))
    totals = rival.rules.layout.highest_total + 1
    before, after = [0.0] * rival.total, [1.0] * totals
    return [(before + [less + s * tie for less, tie in pairs] + after)[:totals] for s in _POINTS]
