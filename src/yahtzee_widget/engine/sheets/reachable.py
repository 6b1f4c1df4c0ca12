"""Checks that a sheet given from outside is one that a game could have reached."""

from collections.abc import Mapping
from functools import cache

from ...i18n import Text, either, msg, plural, sentences
from ..boxes.classic import Box
from ..boxes.layout import Layout
from ..dice import DICE_COUNT, FACES
from ..errors import YahtzeeError
from ..values import is_blank, named_items, number_given, quoted
from .joker import JokerRule, find_joker


def read_filled(layout: Layout, boxes: object) -> dict[Box, int]:
    """The filled boxes. None marks an open box, as in `sheet[box]`, and so does an empty cell."""
    if (cells := named_items(boxes)) is None:
        raise YahtzeeError(
            msg(
                "A sheet is made from boxes and their points, like {example}, not from {value}.",
                example='{"fours": 12}',
                value=quoted(boxes),
            )
        )
    filled: dict[Box, int] = {}
    for name, value in cells:
        rule = layout[layout.read_box(name)]
        if is_blank(value):
            continue
        if rule.box in filled:
            raise YahtzeeError(
                msg("The sheet gives {box} twice. Give each box once.", box=rule.name)
            )
        if (points := number_given(value)) is None:
            raise YahtzeeError(
                msg(
                    "The points in {box} are a whole number, not {value}. "
                    "Give None for a box that is open.",
                    box=rule.name,
                    value=quoted(value),
                )
            )
        if points not in rule.possible_points:
            raise YahtzeeError(
                msg(
                    "No roll scores {value} in {box}. That box can hold {points}.",
                    value=quoted(points),
                    box=rule.name,
                    points=_ranges(rule.possible_points),
                )
            )
        filled[rule.box] = points
    return filled


def read_bonuses(layout: Layout, value: object, filled: Mapping[Box, int], rule: JokerRule) -> int:
    """The number of Yahtzee bonuses, which the filled boxes must be able to account for."""
    count = 0 if is_blank(value) else number_given(value)
    if count is None or count < 0:
        raise YahtzeeError(
            msg(
                "yahtzee_bonuses counts the bonuses: give 0, 1, 2 and so on, not {value}.",
                value=quoted(value),
            )
        )
    if count == 0:
        return 0
    if not layout.has_jokers:
        raise YahtzeeError(
            msg("{game} pays no bonus for five alike again. Give no bonuses.", game=layout.game)
        )
    if rule == "none":
        raise YahtzeeError(
            msg('The joker rule "none" pays no Yahtzee bonus. Use another rule, or no bonuses.')
        )
    if not filled.get(layout.yahtzee_box):
        raise YahtzeeError(
            msg(
                "A Yahtzee bonus needs {points} in the Yahtzee box. Fill that box, or give no "
                "bonuses.",
                points=layout[layout.yahtzee_box].fixed,
            )
        )
    most = _most_bonuses(layout, filled, rule, enough=count)
    if count > most:
        cause = plural(
            "This sheet can have at most {count} Yahtzee bonus, not {value}: each one fills "
            "another box with five alike, by the joker rule.",
            "This sheet can have at most {count} Yahtzee bonuses, not {value}: each one fills "
            "another box with five alike, by the joker rule.",
            count=most,
            value=quoted(count),
        )
        raise YahtzeeError(sentences(cause, msg("Fill those boxes too, or give a lower count.")))
    return count


def _most_bonuses(layout: Layout, filled: Mapping[Box, int], rule: JokerRule, enough: int) -> int:
    """Takes turns back, last first, for as long as each could have been an extra Yahtzee.

    Whatever is left was written before the Yahtzee box, when every roll was ordinary.
    """

    def could_be_last(box: Box, earlier: frozenset[Box]) -> bool:
        before = {other: filled[other] for other in earlier}
        jokers = (find_joker(layout, rule, [before], (face,) * DICE_COUNT) for face in FACES)
        return any(joker and joker.points.get(box) == filled[box] for joker in jokers)

    @cache
    def most(boxes: frozenset[Box]) -> int:
        wanted = min(enough - (len(filled) - len(boxes)), len(boxes) - 1)
        best = 0
        for box in boxes:
            if best < wanted and could_be_last(box, boxes - {box}):
                best = max(best, 1 + most(boxes - {box}))
        return best

    return most(frozenset(filled))


def _ranges(numbers: tuple[int, ...]) -> Text:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return either(
        msg("{low} to {high}", low=run[0], high=run[-1]) if run[1:] else run[0] for run in runs
    )
