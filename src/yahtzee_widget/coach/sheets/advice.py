"""The expected final total of every choice, under best play."""

from dataclasses import replace
from typing import Any, SupportsIndex, cast

from ...engine.dice import Dice, DiceLike, read_dice
from ...engine.errors import YahtzeeError
from ...engine.sheets.pad import Pad, alone
from ...engine.sheets.sheet import FilledBoxes, Sheet
from ...engine.values import named_items, quoted
from ...files.rows import as_frame, as_html, as_text
from ...i18n import msg
from ..choices import Choice, as_choice, best_first, with_chance
from ..turn.odds import read_moment
from ..winning.win_values import can_tell, likeliest_first, win_values
from .move_values import move_values

NO_ESTIMATE = msg(
    "With no jokers, the coach knows the chance to win only in the last two turns. "
    "Ask then, or play with jokers."
)


class Advice(tuple[Choice, ...]):
    """Every choice, best first."""

    def to_pandas(self) -> Any:
        """A pandas `DataFrame` with each `choice`, its `expected` total and its `cost`.

        For a target it has the `chance` in place of the cost.

        >>> advise("11666").to_pandas()["choice"][0]
        'keep 6-6-6'
        """
        return as_frame(self._rows())

    def __repr__(self) -> str:
        return as_text(self._shown())

    def _repr_html_(self) -> str:
        return as_html(self._shown())

    def _shown(self) -> list[dict[str, object]]:
        return [
            row if choice.chance is None else row | {"chance": f"{choice.chance:.2%}"}
            for choice, row in zip(self, self._rows(), strict=True)
        ]

    def _rows(self) -> list[dict[str, object]]:
        if self and self[0].chance is not None:
            return [{"choice": str(c), "chance": c.chance, "expected": c.expected} for c in self]
        return [
            {"choice": str(c), "expected": c.expected, "cost": self[0].expected - c.expected}
            for c in self
        ]


def advise(
    dice: DiceLike,
    rolls_left: SupportsIndex = 2,
    sheet: Sheet | FilledBoxes | None = None,
    *,
    target: SupportsIndex | None = None,
) -> Advice:
    """Every keep and every legal box for these `dice`, best first, for the highest expected total.

    `rolls_left` is 0, 1 or 2. `sheet` is a `Sheet` or its filled boxes, and empty if left out.
    For Yatzy, make it with `rules`. On a classic sheet with a `target`, the best has the highest
    `.chance` of a total above it. That is exact in the last two turns, and a close estimate before.

    >>> best = advise([1, 1, 6, 6, 6], rolls_left=2)[0]
    >>> best.keep, round(best.expected, 1)
    ((6, 6, 6), 265.1)
    >>> print(advise("23456", target=250)[0])
    write large straight
    """
    pad = alone(with_a_choice(read_sheet(sheet)))
    dice, rolls_left = read_moment(read_dice(dice), rolls_left)
    if target is None:
        return ranked(pad, dice, rolls_left)
    pad = Pad(pad.sheets, replace(pad.rules, target=cast("int", target)))
    if pad.rules.target is None:  # A blank, as `Rules` reads it.
        return ranked(pad, dice, rolls_left)
    if not can_tell(pad):
        raise YahtzeeError(NO_ESTIMATE)
    chances = win_values(pad, ()).choices(dice, rolls_left)
    choices = {choice.move: choice for choice in ranked(pad, dice, rolls_left)}
    moves = likeliest_first(chances, pad, dice, rolls_left)
    return Advice(with_chance(choices[move], chances[move]) for move in moves)


def expected_total(sheet: Sheet | FilledBoxes | None = None) -> float:
    """The mean final total from this `sheet`, or an empty one, between turns, under best play.

    >>> from yahtzee_widget import Rules
    >>> expected_total(Sheet()), expected_total(Sheet(rules=Rules.yatzy()))
    (254.59, 248.44)
    """
    return round(move_values(alone(read_sheet(sheet))).expected, 2)


def ranked(pad: Pad, dice: Dice, rolls_left: int) -> Advice:
    values = move_values(pad).choices(dice, rolls_left)
    return Advice(as_choice(move, values[move], dice, pad) for move in best_first(values))


def with_a_choice(sheet: Sheet) -> Sheet:
    if not sheet.open_boxes:
        raise YahtzeeError(msg("This sheet is full, so there is no choice. Leave a box open."))
    return sheet


def read_sheet(value: object) -> Sheet:
    if isinstance(value, tuple) and len(value) == 1:  # As `game.sheets` gives it.
        (value,) = value
    if value is None or named_items(value) is not None:
        return Sheet(cast("FilledBoxes | None", value))
    if not isinstance(value, Sheet):
        raise YahtzeeError(
            msg(
                "Exact advice is for one classic sheet, like {example}, not {value}.",
                example='Sheet({"fours": 12})',
                value=quoted(value),
            )
        )
    return value
