"""Extra Yahtzees: where the joker rule lets a player write one, and what it pays there."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import Literal, NamedTuple, get_args

from ..i18n import Text, listed, msg, sentences, verbatim
from .boxes import CLASSIC, Box, BoxRule, Layout
from .dice import Dice, is_five_alike
from .errors import refusal
from .house_rules import changes_in_words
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
    # The upper box for the face that the dice show, if the sheet has it.
    own: BoxRule | None
    # What the dice pay in each box that the rule allows, whether or not that box is open.
    points: dict[Box, int]
    # The Yahtzee bonus that the dice earn, which may be 0.
    bonus: int

    @property
    def demand(self) -> Text:
        """Where the dice must go, and why."""
        if self.own is None and self.step is Step.LOWER_BOX:
            return msg("It must go in an open lower box.")
        if self.own is None and self.step is Step.ZERO_IN_UPPER:
            return msg("It must go as 0 in an upper box, since the lower boxes are filled.")
        own = self.own and self.own.name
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
        if self.own is None:
            return msg(
                "The joker rule doesn't allow {box}: this extra Yahtzee must go in an "
                "open lower box.",
                box=barred.name,
            )
        names = {"box": barred.name, "own": self.own.name}
        if self.step is Step.OWN_BOX:
            return msg(
                "The joker rule doesn't allow {box}: this extra Yahtzee must go in {own}, "
                "since that box is open.",
                **names,
            )
        return msg(
            "The joker rule doesn't allow {box}: this extra Yahtzee must go in an open lower "
            "box, since {own} is filled.",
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


def the_game(layout: Layout) -> Text | None:
    """Names the game and its house rules. None for the classic game."""
    if layout is CLASSIC:
        return None
    game = None if layout.base is CLASSIC else msg("The game is {game}.", game=layout.game)
    if not (changes := changes_in_words(layout)):
        return game or (
            msg("House rules: {name}.", name=verbatim(layout.title)) if layout.title else None
        )
    if layout.title:
        name = verbatim(layout.title)
        return sentences(
            game, msg("House rules, {name}: {changes}.", name=name, changes=listed(changes))
        )
    return sentences(game, msg("House rules: {changes}.", changes=listed(changes)))


def sheet_note(layout: Layout, rule: JokerRule) -> Text | None:
    """What to say beside a sheet that isn't played by the official classic rules."""
    if rule == usual_joker(layout):
        return the_game(layout)
    return sentences(the_game(layout), msg("House rule: {rule}", rule=JOKER_LABELS[rule]))


def no_joker(layout: Layout) -> Text:
    """What five alike again means on a sheet that has no joker."""
    if layout.yahtzee is None:
        return msg("Five alike is an ordinary roll: this sheet has no Yahtzee box.")
    return msg(
        "Five alike when the {box} box is already filled is an ordinary roll: there is no joker "
        "and no bonus.",
        box=layout.yahtzee.name,
    )


def paid_by_joker(layout: Layout) -> Text | None:
    """Names the boxes in which a joker gets fixed points that five alike wouldn't score."""
    boxes = [box for box in layout.fixed_points if box != Box.YAHTZEE]
    if {*boxes} == {Box.FULL_HOUSE, Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT}:
        return msg("full house and the straights")
    return listed(layout[box].name for box in boxes) if boxes else None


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

    if not (is_five_alike(dice) and layout.has_jokers) or is_open(Box.YAHTZEE):
        return None
    own = layout.upper_box(dice[0])
    is_own_open, is_lower_open = bool(own and is_open(own.box)), any(map(is_open, layout.lower))
    joker = joker_when(layout, rule, dice, is_own_open, is_lower_open)
    return joker if all(filled[Box.YAHTZEE] for filled in sheets) else joker._replace(bonus=0)


def joker_when(
    layout: Layout, rule: JokerRule, dice: Dice, is_own_open: bool, is_lower_open: bool
) -> Joker:
    """The joker rule itself, for an extra Yahtzee whose Yahtzee box wasn't scratched."""
    own, allowed = layout.upper_box(dice[0]), layout.boxes
    if rule == "none":
        step = Step.ORDINARY
    elif rule == "free":
        step = Step.FREE_PLAIN if own and is_own_open else Step.FREE_WILD
    elif own and is_own_open:
        step, allowed = Step.OWN_BOX, (own.box,)
    elif is_lower_open:
        step, allowed = Step.LOWER_BOX, layout.lower
    else:
        step = Step.ZERO_IN_UPPER
    points = layout.points(dice)
    if step in (Step.LOWER_BOX, Step.FREE_WILD):
        points = {**points, **layout.fixed_points}
    bonus = 0 if rule == "none" else layout.yahtzee_bonus
    return Joker(step, own, {box: points[box] for box in allowed}, bonus)
