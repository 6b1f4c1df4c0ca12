"""Extra Yahtzees: where one may be written, and what it pays there."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import Literal, NamedTuple, get_args

from .boxes import BOXES, LOWER, UPPER, Box, in_words
from .dice import Dice, is_five_alike
from .errors import YahtzeeError
from .scoring import FIXED_POINTS, YAHTZEE_BONUS, points_for
from .words import quoted

JokerRule = Literal["forced", "free", "none"]
JOKER_RULES: tuple[JokerRule, ...] = get_args(JokerRule)


class Step(Enum):
    """The clause of the joker rule that applies."""

    OWN_BOX = auto()
    LOWER_BOX = auto()
    ZERO_IN_UPPER = auto()
    FREE_WILD = auto()
    FREE_PLAIN = auto()
    ORDINARY = auto()


class Joker(NamedTuple):
    """An extra Yahtzee, as it falls on the sheets in play."""

    step: Step
    own_box: Box
    # What it pays in each box that the rule allows, whether or not that box is open.
    points: dict[Box, int]
    bonus: int

    @property
    def demand(self) -> str:
        """Where the dice must go, and why, to follow "it"."""
        own = in_words(self.own_box)
        if self.step is Step.OWN_BOX:
            return f"must go in {own}, since that box is open"
        if self.step is Step.LOWER_BOX:
            return f"must go in an open lower box, since {own} is filled"
        if self.step is Step.ZERO_IN_UPPER:
            return f"must go as 0 in an upper box, since {own} and the lower boxes are filled"
        return "may go in any open box"


def read_joker_rule(value: object) -> JokerRule:
    for rule in JOKER_RULES:
        if isinstance(value, str) and value.strip().casefold() == rule:
            return rule
    raise YahtzeeError(
        f'There is no joker rule called {quoted(value)}. Use "forced" (the official one), '
        '"free" or "none".'
    )


def find_joker(rule: JokerRule, sheets: Sequence[Mapping[Box, int]], dice: Dice) -> Joker | None:
    """How `dice` play on these sheets' filled boxes, or None if they are an ordinary roll."""

    def is_open(box: Box) -> bool:
        return any(box not in filled for filled in sheets)

    if not is_five_alike(dice) or is_open(Box.YAHTZEE):
        return None
    own_box = UPPER[dice[0] - 1]
    allowed = BOXES
    if rule == "none":
        step = Step.ORDINARY
    elif rule == "free":
        step = Step.FREE_PLAIN if is_open(own_box) else Step.FREE_WILD
    elif is_open(own_box):
        step, allowed = Step.OWN_BOX, (own_box,)
    elif any(map(is_open, LOWER)):
        step, allowed = Step.LOWER_BOX, LOWER
    else:
        step = Step.ZERO_IN_UPPER
    points = points_for(dice)
    if step in (Step.LOWER_BOX, Step.FREE_WILD):
        points = {**points, **FIXED_POINTS}
    is_paid = rule != "none" and all(filled[Box.YAHTZEE] for filled in sheets)
    return Joker(step, own_box, {box: points[box] for box in allowed}, YAHTZEE_BONUS * is_paid)
