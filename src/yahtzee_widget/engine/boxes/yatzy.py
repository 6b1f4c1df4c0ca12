"""The Nordic sheet and its fifteen boxes."""

from dataclasses import replace

from ...i18n import msg, msg_in
from .classic import CLASSIC, Box, extra_box
from .layout import BoxRule, Layout
from .patterns import ExactRun, JustAlike, TwoPairs

_FIVE_ALIKE = CLASSIC[Box.YAHTZEE]

YATZY = Layout(
    name="yatzy",
    upper_bonus=50,
    upper_bonus_from=63,
    yahtzee_box=Box.YAHTZEE,
    yahtzee_bonus=0,
    highest_total=374,
    rules=(
        *(CLASSIC[box] for box in CLASSIC.upper),
        BoxRule(
            extra_box("one_pair"),
            msg_in("a box", "one pair"),
            JustAlike(2),
            example="66125",
            aim=msg("a pair"),
            nicknames="pair, a pair, 1 pair, 1p, two of a kind, 2 of a kind, two alike, 2 alike",
        ),
        BoxRule(
            extra_box("two_pairs"),
            msg_in("a box", "two pairs"),
            TwoPairs(),
            example="44225",
            nicknames="two pair, 2 pairs, 2 pair, 2p",
        ),
        replace(CLASSIC[Box.THREE_OF_A_KIND], pattern=JustAlike(3)),
        replace(CLASSIC[Box.FOUR_OF_A_KIND], pattern=JustAlike(4)),
        replace(CLASSIC[Box.SMALL_STRAIGHT], pattern=ExactRun(1), fixed=15, example="12345"),
        replace(CLASSIC[Box.LARGE_STRAIGHT], pattern=ExactRun(2), fixed=20),
        replace(CLASSIC[Box.FULL_HOUSE], fixed=None, brief=msg("3 + 2 alike: add all")),
        CLASSIC[Box.CHANCE],
        replace(
            _FIVE_ALIKE,
            name=msg_in("a box", "Yatzy"),
            aim=msg("a Yatzy"),
            nicknames=f"{_FIVE_ALIKE.nicknames}, yatzy",
        ),
    ),
)
