"""What the pad prints beside each box, and what the new-game panel offers."""

from typing import Any

from ..engine.boxes import BOXES, UPPER, Box
from ..engine.cards import needs
from ..engine.documents import MOST_BYTES
from ..engine.players import LONGEST_NAME
from ..engine.rules import BOXED_MULTIPLIERS, USUAL_TARGET
from ..engine.saved_setup import BOT_LEVELS
from ..engine.scoring import FIXED_POINTS, UPPER_BONUS, UPPER_BONUS_FROM, YAHTZEE_BONUS
from .setups import KINDS

JOKER_CHOICES = {
    "forced": ("Official", "It goes in its own upper box if open, else in a lower box."),
    "free": ("Free choice", "It goes in any open box."),
    "none": ("No joker", f"It is an ordinary roll, with no {YAHTZEE_BONUS} bonus."),
}
_SHORT_LABELS = {
    Box.THREE_OF_A_KIND: "3 of a kind",
    Box.FOUR_OF_A_KIND: "4 of a kind",
    Box.SMALL_STRAIGHT: "Sm straight",
    Box.LARGE_STRAIGHT: "Lg straight",
}
_BOT_LABELS = dict(
    zip(BOT_LEVELS, ("Beginner bot", "Three-tips bot", "Strongest bot"), strict=True)
)


def short_label(box: Box) -> str:
    return _SHORT_LABELS.get(box, box.label)


def short_rule(box: Box) -> str:
    if box in UPPER:
        return f"Add the {UPPER.index(box) + 1}s"
    return f"{needs(box).capitalize()}: {FIXED_POINTS.get(box, 'add all')}"


def box_legend(box: Box) -> dict[str, Any]:
    words = {"label": box.label, "short": short_label(box), "rule": short_rule(box)}
    return {"box": box.value, "upper": box in UPPER, **words}


def legend() -> dict[str, Any]:
    return {
        "boxes": list(map(box_legend, BOXES)),
        "upper_bonus": UPPER_BONUS,
        "upper_bonus_from": UPPER_BONUS_FROM,
        "games": [
            {
                "game": name,
                "label": kind.label,
                "about": kind.about,
                "fewest": kind.seats[0],
                "most": kind.seats[-1],
                "options": kind.options,
            }
            for name, kind in KINDS.items()
        ],
        "jokers": [
            {"joker": joker, "label": label, "rule": rule}
            for joker, (label, rule) in JOKER_CHOICES.items()
        ],
        "bots": [{"level": level, "label": label} for level, label in _BOT_LABELS.items()],
        "target": USUAL_TARGET,
        "multipliers": BOXED_MULTIPLIERS,
        "longest_name": LONGEST_NAME,
        "most_bytes": MOST_BYTES,
    }
