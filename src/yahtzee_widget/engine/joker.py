"""Extra Yahtzees: where the joker rule lets a player write one, and what it pays there."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import Literal, NamedTuple, get_args

from ..i18n import Text, msg
from .boxes import Box, BoxRule, Layout
from .dice import Dice, is_five_alike
from .errors import refusal
from .values import quoted

JokerRule = Literal["forced", "free", "none"]
JOKER_RULES: tuple[JokerRule, ...] = get_args(JokerRule)
JOKER_LABELS = {"forced": msg("Official"), "free": msg("Free choice"), "none": msg("No joker")}


class Step(Enum):
    """The clause of the joker rule that applies."""

    OWN_BOX = auto()
    LOWER_BOX = auto()
    ZERO_IN_UPPER = auto()
    FREE_WILD = auto()
    FREE_PLAIN = auto()
    ORDINARY = auto()


class Joker(NamedTuple):
    """How an extra Yahtzee may be scored on the sheets in play."""

    step: Step
    # The upper box for the face that the dice show.
    own: BoxRule
    # What the dice pay in each box that the rule allows, whether or not that box is open.
    points: dict[Box, int]
    # The Yahtzee bonus that the dice earn, which may be 0.
    bonus: int

    @property
    def demand(self) -> Text:
        """Where the dice must go, and why."""
        own = self.own.name
        if self.step is Step.OWN_BOX:
            return msg("It must go in {own}, since that box is open.", own=own)
        if self.step is Step.LOWER_BOX:
            return msg("It must go in an open lower box, since {own} is filled.", own=own)
        if self.step is Step.ZERO_IN_UPPER:
            return msg(
                "It must go as 0 in an upper box, since {own} and the lower boxes are filled.",
                own=own,
            )
        return msg("It may go in any open box.")

    def why_barred(self, barred: BoxRule) -> Text:
        """Why the dice can't go in an open box. Only OWN_BOX and LOWER_BOX bar any."""
        names = {"box": barred.name, "own": self.own.name}
        if self.step is Step.OWN_BOX:
            return msg(
                "The joker rule bars {box}: this extra Yahtzee must go in {own}, since that box "
                "is open.",
                **names,
            )
        return msg(
            "The joker rule bars {box}: this extra Yahtzee must go in an open lower box, since "
            "{own} is filled.",
            **names,
        )


def read_joker_rule(value: object) -> JokerRule:
    for rule in JOKER_RULES:
        if isinstance(value, str) and value.strip().casefold() == rule:
            return rule
    raise refusal(
        "bad_rules",
        'There is no joker rule called {value}. Use "forced" (the official one), "free" or "none".',
        value=quoted(value),
    )


def usual_joker(layout: Layout) -> JokerRule:
    return "forced" if layout.has_jokers else "none"


def the_game(layout: Layout) -> Text:
    return msg("The game is {game}.", game=layout.game)


def sheet_note(layout: Layout, rule: JokerRule) -> Text | None:
    """What to say beside a sheet that isn't played by the official classic rules."""
    if not layout.has_jokers:
        return the_game(layout)
    return None if rule == "forced" else msg("House rule: {rule}", rule=JOKER_LABELS[rule])


def no_joker(layout: Layout) -> Text:
    """What five alike again means on a sheet that has no joker."""
    return msg(
        "Five alike when the {box} box is already filled is an ordinary roll: there is no joker "
        "and no bonus.",
        box=layout[layout.yahtzee_box].name,
    )


def joker_summary(layout: Layout, rule: JokerRule) -> Text:
    """What a rule does with an extra Yahtzee."""
    if rule == "forced":
        return msg("It goes in its own upper box if open, else in a lower box.")
    if rule == "free":
        return msg("It goes in any open box.")
    return msg("It is an ordinary roll, with no {bonus} bonus.", bonus=layout.yahtzee_bonus)


def find_joker(
    layout: Layout, rule: JokerRule, sheets: Sequence[Mapping[Box, int]], dice: Dice
) -> Joker | None:
    """The joker that `dice` make, or None for an ordinary roll.

    `sheets` has the filled boxes of each sheet in play.
    """

    def is_open(box: Box) -> bool:
        return any(box not in filled for filled in sheets)

    if not (is_five_alike(dice) and layout.has_jokers) or is_open(layout.yahtzee_box):
        return None
    own_box = layout.upper[dice[0] - 1]
    allowed = layout.boxes
    if rule == "none":
        step = Step.ORDINARY
    elif rule == "free":
        step = Step.FREE_PLAIN if is_open(own_box) else Step.FREE_WILD
    elif is_open(own_box):
        step, allowed = Step.OWN_BOX, (own_box,)
    elif any(map(is_open, layout.lower)):
        step, allowed = Step.LOWER_BOX, layout.lower
    else:
        step = Step.ZERO_IN_UPPER
    points = layout.points(dice)
    if step in (Step.LOWER_BOX, Step.FREE_WILD):
        points = {**points, **layout.fixed_points}
    is_paid = rule != "none" and all(filled[layout.yahtzee_box] for filled in sheets)
    paid = {box: points[box] for box in allowed}
    return Joker(step, layout[own_box], paid, layout.yahtzee_bonus * is_paid)
