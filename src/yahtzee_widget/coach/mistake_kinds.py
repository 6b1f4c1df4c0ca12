"""Sorts a review's mistakes into kinds, each with a tip."""

from collections import Counter
from typing import NamedTuple

from ..engine.boxes import Box
from ..engine.dice import Dice
from ..games.sheets import Sheet
from ..i18n import Text, msg
from .reviews import Mistake


class Kind(NamedTuple):
    label: Text
    tip: Text


# Each mistake is of exactly one kind. Browsers store these names.
MISTAKE_KINDS = {
    "stopped": Kind(
        msg("Stopping too soon"),
        msg("Roll again if you have little to lose."),
    ),
    "rolled_on": Kind(
        msg("Rolling away good dice"), msg("Look at what the dice score before you roll.")
    ),
    "missed_straight": Kind(
        msg("Missing a straight"), msg("While a straight is open, look for dice in a row.")
    ),
    "chased_straight": Kind(
        msg("Chasing the wrong straight"),
        msg("Count the numbers that would complete it. Matching dice are often worth more."),
    ),
    "kept_more": Kind(
        msg("Keeping too many dice"), msg("Roll again any dice that don't help your plan.")
    ),
    "kept_fewer": Kind(
        msg("Keeping too few dice"), msg("Keep every die that helps with a box that is open.")
    ),
    "kept_others": Kind(
        msg("Keeping the wrong numbers"),
        msg("Keep numbers whose upper box is still open. High numbers are better than low ones."),
    ),
    "chance": Kind(msg("Using Chance too soon"), msg("Save Chance to rescue a bad turn later.")),
    "scratched": Kind(
        msg("Putting a 0 in the wrong box"), msg("Give up the box that you expect least from.")
    ),
    "no_scratch": Kind(
        msg("Spoiling a box to avoid a 0"),
        msg("A 0 in a cheap box can cost less than a poor score in a good one."),
    ),
    "bonus": Kind(
        msg("Forgetting the upper bonus"),
        msg("The bonus needs about three of each number. Try not to fill an upper box with fewer."),
    ),
    "box": Kind(
        msg("Choosing the wrong box"),
        msg("Fill first the box that would be hardest to fill later."),
    ),
}


def mistake_kind(mistake: Mistake) -> str:
    played, best = mistake.played, mistake.best
    if played.box and best.box:
        return _of_boxes(played.box, best.box, mistake.sheet, mistake.dice)
    if played.keep is not None and best.keep is not None:
        return _of_keeps(played.keep, best.keep, mistake.sheet)
    return "stopped" if played.box else "rolled_on"


def _of_keeps(played: Dice, best: Dice, sheet: Sheet) -> str:
    if {Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT} & {*sheet.open_boxes}:
        if _is_for_a_straight(played):
            return "chased_straight"
        if _is_for_a_straight(best):
            return "missed_straight"
    if Counter(played) > Counter(best):
        return "kept_more"
    return "kept_fewer" if Counter(played) < Counter(best) else "kept_others"


def _is_for_a_straight(keep: Dice) -> bool:
    return len(keep) == len({*keep}) >= 3 and max(keep) - min(keep) <= 4


def _of_boxes(played: Box, best: Box, sheet: Sheet, dice: Dice) -> str:
    points, layout = sheet.options(dice), sheet.layout
    if played is Box.CHANCE:
        return "chance"
    if not points[played]:
        return "scratched"
    if not points[best]:
        return "no_scratch"
    is_short = played in layout.upper and points[played] < layout[played].par
    is_passed_up = best in layout.upper and points[best] >= layout[best].par
    is_in_play = sheet.upper_total < layout.upper_bonus_from
    return "bonus" if is_in_play and (is_short or is_passed_up) else "box"
