"""Checks that a sheet given from outside is one that a game could have reached."""

from collections.abc import Mapping
from functools import cache

from .boxes import Box, in_words, read_box
from .dice import DICE_COUNT, FACES
from .errors import YahtzeeError
from .joker import JokerRule, find_joker
from .scoring import possible_points
from .values import whole_number
from .words import counted, listed, quoted


def read_filled(boxes: object) -> dict[Box, int]:
    """The filled boxes. None marks an open box, as it does in `sheet[box]`."""
    if not isinstance(boxes, Mapping):
        raise YahtzeeError(
            f'A sheet is made from boxes and their points, like {{"fours": 12}}, '
            f"not from {quoted(boxes)}."
        )
    filled: dict[Box, int] = {}
    for name, value in boxes.items():
        box = read_box(name)
        if value is None:
            continue
        if box in filled:
            raise YahtzeeError(f"The sheet gives {in_words(box)} twice. Give each box once.")
        points = whole_number(value)
        if points is None or points not in possible_points(box):
            raise YahtzeeError(
                f"No roll scores {quoted(value)} in {in_words(box)}. "
                f"That box can hold {_ranges(possible_points(box))}."
            )
        filled[box] = points
    return filled


def read_bonuses(value: object, filled: Mapping[Box, int], rule: JokerRule) -> int:
    """The number of Yahtzee bonuses, which the filled boxes must be able to account for."""
    count = whole_number(value)
    if count is None or count < 0:
        raise YahtzeeError(
            f"yahtzee_bonuses counts the bonuses: give 0, 1, 2 and so on, not {quoted(value)}."
        )
    if count == 0:
        return 0
    if rule == "none":
        raise YahtzeeError(
            'The joker rule "none" pays no Yahtzee bonus. Use another rule, or no bonuses.'
        )
    if not filled.get(Box.YAHTZEE):
        raise YahtzeeError(
            "A Yahtzee bonus needs 50 in the Yahtzee box. Fill that box, or give no bonuses."
        )
    most = _most_bonuses(filled, rule, enough=count)
    if count > most:
        raise YahtzeeError(
            f"This sheet can have at most {counted(most, 'Yahtzee bonus', 'Yahtzee bonuses')}, "
            f"not {quoted(count)}: each one fills another box with five alike, by the joker rule. "
            "Fill those boxes too, or give a lower count."
        )
    return count


def _most_bonuses(filled: Mapping[Box, int], rule: JokerRule, enough: int) -> int:
    """Takes turns back, last first, for as long as each could have been an extra Yahtzee.

    Whatever is left was written before the Yahtzee box, when every roll was ordinary.
    """

    def could_be_last(box: Box, earlier: frozenset[Box]) -> bool:
        before = {other: filled[other] for other in earlier}
        jokers = (find_joker(rule, [before], (face,) * DICE_COUNT) for face in FACES)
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


def _ranges(numbers: tuple[int, ...]) -> str:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return listed((f"{run[0]} to {run[-1]}" if run[1:] else run[0] for run in runs), "or")
