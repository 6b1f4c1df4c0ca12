"""Points that are typed into a box, where real dice were thrown but not entered."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from ...i18n import msg
from ..boxes.classic import Box
from ..dice import DICE_COUNT, FACES, ROLLS, Dice, is_five_alike
from ..errors import IllegalMoveError
from ..moves import Score, Typed
from .pad import Pad
from .reachable import read_filled
from .sheet import open_points

# No joker rule bars a box to these.
_ORDINARY = (1, 2, 3, 4, 6)


class Way(NamedTuple):
    """One thing that a box can be given."""

    points: int
    is_extra_yahtzee: bool


def open_place(pad: Pad, move: Score) -> Score:
    """The move as `moves` would list it. Raises if its box is filled, or is not in play."""
    return pad.written(Score(move.box, move.sheet), _ORDINARY)[0]


def ways_to_fill(pad: Pad, sheet: int, rolls: Iterable[Dice] = ROLLS) -> dict[Box, dict[Way, Dice]]:
    """For each open box of a sheet, all that a roll could write there, each with such a roll."""
    found: dict[Box, dict[Way, Dice]] = {box: {} for box in pad.sheets[sheet].open_boxes}
    for dice in rolls:
        joker = pad.joker(dice)
        for box, points in open_points(pad.sheets[sheet], dice, joker).items():
            found[box].setdefault(Way(points, joker is not None), dice)
    return found


def _rolls_for(pad: Pad, box: Box, points: int) -> list[Dice]:
    """An ordinary roll that scores these points, and every five alike, since a joker may."""
    scored = zip(ROLLS, pad.rules.layout[box].by_roll, strict=True)
    ordinary = (dice for dice, worth in scored if worth == points and not is_five_alike(dice))
    return [*islice(ordinary, 1), *((face,) * DICE_COUNT for face in FACES)]


def typed_in(pad: Pad, move: Typed) -> tuple[Typed, Pad]:
    """The move as a save has it, and the pad after it. Some points need an extra Yahtzee."""
    place = open_place(pad, move)
    read_filled(pad.rules.layout, {place.box: move.points})
    ways = ways_to_fill(pad, place.sheet or 0, _rolls_for(pad, place.box, move.points))[place.box]
    for is_extra in (move.is_extra_yahtzee, not move.is_extra_yahtzee):
        if dice := ways.get(Way(move.points, is_extra)):
            return Typed(place.box, place.sheet, move.points, is_extra), pad.written(place, dice)[1]
    raise IllegalMoveError(
        msg(
            "Only five alike score {points} in {box}, and the joker rule sends those to another "
            "box. Enter the dice to see which.",
            points=move.points,
            box=pad.rules.layout[place.box].name,
        )
    )
