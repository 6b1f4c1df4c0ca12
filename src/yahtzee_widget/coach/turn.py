"""Best play within one turn of any game, over the 462 sets of dice that a player can keep."""

import operator
from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations_with_replacement

from ..engine.dice import DICE_COUNT, FACES, ROLLS, Dice
from ..engine.moves import REROLLS, Roll

# Largest first, so that a whole roll has the same index here as in ROLLS.
KEEPS: tuple[Dice, ...] = tuple(
    keep
    for size in range(DICE_COUNT, -1, -1)
    for keep in combinations_with_replacement(FACES, size)
)
_INDEX = {keep: index for index, keep in enumerate(KEEPS)}
NOTHING = _INDEX[()]
FIVE_ALIKE = tuple(_INDEX[(face,) * DICE_COUNT] for face in FACES)


def index_of(faces: Dice) -> int:
    return _INDEX[tuple(sorted(faces))]


# For each keep of four dice or fewer, in order: the six keeps with one more die.
ONE_MORE = tuple(tuple(index_of((*keep, face)) for face in FACES) for keep in KEEPS[len(ROLLS) :])
# For every keep: the keeps with one die fewer.
ONE_FEWER = tuple(
    tuple({_INDEX[keep[:place] + keep[place + 1 :]]: None for place in range(len(keep))})
    for keep in KEEPS
)


@cache
def rerolls(dice: Dice) -> dict[int, Roll]:
    """One move for each different keep among these dice, holding the leftmost that will do."""
    found: dict[int, Roll] = {}
    for move in REROLLS:
        found.setdefault(kept_by(move, dice), move)
    return found


def kept_by(move: Roll, dice: Dice) -> int:
    return index_of(tuple([dice[position] for position in move.held]))


_SMALLEST_FIRST = tuple(enumerate(ONE_FEWER))[::-1]
# A move this near the best ties with it: only the order of the additions separates them. The move
# that is listed first wins a tie: boxes in sheet order, and then keeps in the order of REROLLS.
TIE = 1e-9


class TurnSolver:
    """`endings` has a value for each roll in ROLLS. The rolls in `stops` end the turn at once."""

    def __init__(
        self,
        endings: Sequence[float],
        stops: Sequence[int] = (),
        divide: Callable[[float, int], float] = operator.truediv,
    ) -> None:
        self._endings, self._stops, self._divide = endings, stops, divide
        self._keeps: list[list[float]] = []

    def keeps(self, rolls_left: int) -> list[float]:
        """What each keep is worth, with this many rolls to come."""
        while len(self._keeps) < rolls_left:
            values, divide = list(self.rolls(len(self._keeps))), self._divide
            # A keep is worth the mean of the six keeps with one more die.
            for a, b, c, d, e, f in ONE_MORE:
                total = values[a] + values[b] + values[c] + values[d] + values[e] + values[f]
                values.append(divide(total, 6))
            self._keeps.append(values)
        return self._keeps[rolls_left - 1]

    def rolls(self, rolls_left: int) -> Sequence[float]:
        """What each roll is worth, with this many more to come."""
        if not rolls_left:
            return self._endings
        # The best keep within some dice is all of them, or the best within one fewer.
        best = [*self.keeps(rolls_left)]
        for keep, smaller in _SMALLEST_FIRST:
            for other in smaller:
                if best[other] > best[keep]:
                    best[keep] = best[other]
        for roll in self._stops:
            best[roll] = self._endings[roll]
        return best[: len(ROLLS)]

    def best_keep(self, roll: int, rolls_left: int) -> int:
        """The index of the best keep, which is the roll itself if no throw beats stopping."""
        if not rolls_left or roll in self._stops:
            return roll
        values = self.keeps(rolls_left)
        keep = max(rerolls(KEEPS[roll]), key=values.__getitem__)
        return keep if values[keep] > self._endings[roll] + TIE else roll

    def outcomes(self, keep: int, rolls_left: int) -> dict[Dice, float]:
        """The chance of each final roll, after this keep and best play."""
        chances = [0.0] * len(KEEPS)
        chances[keep] = 1.0
        for left in reversed(range(rolls_left)):
            for index in reversed(range(len(ROLLS), len(KEEPS))):
                share, chances[index] = chances[index] / len(FACES), 0.0
                for larger in ONE_MORE[index - len(ROLLS)]:
                    chances[larger] += share
            thrown, chances = chances, [0.0] * len(KEEPS)
            for roll, chance in enumerate(thrown):
                if chance:
                    chances[self.best_keep(roll, left)] += chance
        return {dice: chance for dice, chance in zip(ROLLS, chances, strict=False) if chance}
