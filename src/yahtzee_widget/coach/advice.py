"""The expected final total of every choice, under best play."""

from collections.abc import Mapping
from typing import NamedTuple, SupportsIndex

from ..engine.boxes import Box, in_words
from ..engine.dice import Dice, DiceLike, read_dice, spelled
from ..engine.errors import YahtzeeError
from ..engine.moves import Move, Roll, Score
from ..engine.pad import Pad
from ..engine.sheet import FilledBoxes, Sheet
from ..engine.words import on_sheet, quoted
from .chances import read_moment
from .outlook import alone, best_first, outlook
from .records import as_html, as_text

# Choices this near the best count as right. The tables are rounded to 0.01.
CLOSE_ENOUGH = 0.05


class Choice(NamedTuple):
    """A move and its expected final total. It has the faces to `keep` or a `box`, not both."""

    move: Move
    expected: float
    keep: Dice | None
    box: Box | None

    def __str__(self) -> str:
        if not isinstance(self.move, Score):
            return f"keep {spelled(self.keep)}" if self.keep else "roll all five"
        return f"write {in_words(self.move.box)}{on_sheet(self.move.sheet)}"


class Advice(tuple[Choice, ...]):
    """Every choice, best first."""

    def __repr__(self) -> str:
        return as_text(self._rows())

    def _repr_html_(self) -> str:
        return as_html(self._rows())

    def _rows(self) -> list[dict[str, object]]:
        return [
            {"choice": str(c), "expected": c.expected, "cost": self[0].expected - c.expected}
            for c in self
        ]


def advise(
    dice: DiceLike, rolls_left: SupportsIndex = 2, sheet: Sheet | FilledBoxes | None = None
) -> Advice:
    """Every keep and every legal box, best first, for the highest expected total.

    >>> best = advise([1, 1, 6, 6, 6], rolls_left=2)[0]
    >>> best.keep, round(best.expected, 1)
    ((6, 6, 6), 265.1)
    """
    pad = alone(read_sheet(sheet))
    if pad.turn is None:
        raise YahtzeeError("This sheet is full, so there is no choice. Leave a box open.")
    return ranked(pad, *read_moment(read_dice(dice), rolls_left))


def expected_total(sheet: Sheet | FilledBoxes | None = None) -> float:
    """The mean final total from this sheet, between turns, under best play.

    >>> expected_total(Sheet())
    254.59
    """
    return round(outlook(alone(read_sheet(sheet))).expected, 2)


def ranked(pad: Pad, dice: Dice, rolls_left: int) -> Advice:
    values = outlook(pad).choices(dice, rolls_left)
    return Advice(as_choice(move, values[move], dice) for move in best_first(values))


def as_choice(move: Move, expected: float, dice: Dice) -> Choice:
    if isinstance(move, Roll):
        return Choice(move, expected, tuple(sorted([dice[place] for place in move.held])), None)
    return Choice(move, expected, None, move.box if isinstance(move, Score) else None)


def read_sheet(value: object) -> Sheet:
    if isinstance(value, tuple) and len(value) == 1:  # As `game.sheets` gives it.
        (value,) = value
    if value is None or isinstance(value, Mapping):
        return Sheet(value)
    if not isinstance(value, Sheet):
        raise YahtzeeError(
            f'Exact advice is for one classic sheet, like Sheet({{"fours": 12}}), '
            f"not {quoted(value)}."
        )
    return value
