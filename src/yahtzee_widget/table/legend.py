"""What the pad prints beside each box, and what the new-game panel offers."""

from typing import Any

from ..engine.boxes import BOXES, UPPER, Box
from ..engine.documents import MOST_BYTES
from ..engine.joker import JOKER_RULES
from ..engine.players import LONGEST_NAME, MOST_PLAYERS
from ..engine.scoring import FIXED_POINTS, UPPER_BONUS, UPPER_BONUS_FROM, YAHTZEE_BONUS

_NEEDS = {
    Box.THREE_OF_A_KIND: "3 alike",
    Box.FOUR_OF_A_KIND: "4 alike",
    Box.FULL_HOUSE: "3 alike + a pair",
    Box.SMALL_STRAIGHT: "4 in a row",
    Box.LARGE_STRAIGHT: "5 in a row",
    Box.YAHTZEE: "5 alike",
    Box.CHANCE: "Any dice",
}
JOKER_CHOICES = {
    "forced": ("Official", "It goes in its own upper box if open, else in a lower box."),
    "free": ("Free choice", "It goes in any open box."),
    "none": ("No joker", f"It is an ordinary roll, with no {YAHTZEE_BONUS} bonus."),
}


def short_rule(box: Box) -> str:
    if box in UPPER:
        return f"Add the {UPPER.index(box) + 1}s"
    return f"{_NEEDS[box]}: {FIXED_POINTS.get(box, 'add all')}"


def legend() -> dict[str, Any]:
    return {
        "boxes": [
            {"box": box.value, "label": box.label, "rule": short_rule(box), "upper": box in UPPER}
            for box in BOXES
        ],
        "upper_bonus": UPPER_BONUS,
        "upper_bonus_from": UPPER_BONUS_FROM,
        "jokers": [
            {"joker": rule, "label": JOKER_CHOICES[rule][0], "rule": JOKER_CHOICES[rule][1]}
            for rule in JOKER_RULES
        ],
        "most_players": MOST_PLAYERS,
        "longest_name": LONGEST_NAME,
        "most_bytes": MOST_BYTES,
    }
