"""In words: why dice fit a box, or don't."""

from ..engine.boxes import UPPER, Box, in_words
from ..engine.cards import fits
from ..engine.dice import Dice, is_five_alike, spelled
from ..engine.scoring import FIXED_POINTS, longest_run, points_for

_COUNTS = ("no", "one", "two", "three", "four", "five")
_ALIKE = {Box.THREE_OF_A_KIND: "three", Box.FOUR_OF_A_KIND: "four", Box.YAHTZEE: "five"}
_IN_A_ROW = {Box.SMALL_STRAIGHT: "four", Box.LARGE_STRAIGHT: "five"}


def wants(box: Box) -> str:
    if box in UPPER:
        return f"{box.label} adds up only the dice that show {UPPER.index(box) + 1}."
    if box is Box.CHANCE:
        return "Chance takes any dice, and adds up all five."
    if box is Box.FULL_HOUSE:
        return "A full house is three of one number and two of another."
    if box in _IN_A_ROW:
        return f"A {in_words(box)} is {_IN_A_ROW[box]} numbers in a row, lying in any order."
    return f"{box.label} needs {_ALIKE[box]} dice that show the same number."


def why_not(box: Box, dice: Dice) -> str:
    """For dice that don't fit the box."""
    if box in UPPER:
        return f"No die shows {UPPER.index(box) + 1}."
    if box in _IN_A_ROW:
        run = longest_run(dice)
        has = f"the longest run here is {spelled(run)}" if run[1:] else "no two of these are"
        return f"A {in_words(box)} needs {_IN_A_ROW[box]} in a row, and {has}."
    most = max(map(dice.count, dice))
    if box in _ALIKE:
        has = f"these have only {_COUNTS[most]}" if most > 1 else "these are all different"
        return f"{box.label} needs {_ALIKE[box]} alike, and {has}."
    if is_five_alike(dice):
        return "Five alike is not a full house: it needs two numbers."
    if most == 4:
        return "Four and one is not a full house: it needs three and two."
    missing = "pair" if most == 3 else "three"
    return f"A full house needs three alike and a pair, and the {missing} is missing."


def worked(box: Box, dice: Dice) -> str:
    """How an ordinary roll's points come about."""
    points = points_for(dice)[box]
    if not fits(box, dice):
        return f"{why_not(box, dice)} It scores 0."
    if box in FIXED_POINTS:
        run = f" runs {spelled(longest_run(dice))}, so it" if box in _IN_A_ROW else ""
        return f"{spelled(dice)}{run} is a {in_words(box)}, which always scores {points}."
    added = [face for face in dice if box not in UPPER or face == UPPER.index(box) + 1]
    which = f"Only the {added[0]}s count" if box in UPPER else "All five dice count"
    return f"{which}: {' + '.join(map(str, added))}{f' = {points}' if added[1:] else ''}."
