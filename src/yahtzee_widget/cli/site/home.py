"""The home page and the blank score sheets. Every score on them comes from the engine."""

from pathlib import Path

from markupsafe import Markup

from ...engine import scoring
from ...engine.boxes import BOXES
from ...engine.dice import read_dice
from ...engine.rules import Rules
from ...engine.sheet import Sheet
from ...engine.svg import dice_picture
from ...engine.turns import ROLLS_PER_TURN
from ...lessons.puzzles import Puzzles
from ...lessons.quiz import Paper
from ...table.legend import short_rule
from ...table.links import packed_tail
from ...table.printable import page
from ...table.setups import KINDS
from .lessons import Lesson
from .parts import render

_UPPER_EXAMPLES = ("11134", "22256", "13335", "44446", "12355", "24666")
_LOWER_EXAMPLES = ("55512", "44446", "33355", "12346", "23456", "22222", "13466")


def write_home(site: Path, lessons: list[Lesson]) -> None:
    puzzles = Paper([], "Puzzles", Puzzles.read("mixed", "medium", 1)).document()
    html = render(
        "home.html",
        course=[lesson for lesson in lessons if lesson.is_ours],
        own_lessons=[lesson for lesson in lessons if not lesson.is_ours],
        boxes=list(zip(BOXES, _UPPER_EXAMPLES + _LOWER_EXAMPLES, strict=True)),
        kinds=KINDS,
        puzzles="play/" + packed_tail("quiz", puzzles),
        dice=lambda dice, size=22: Markup(dice_picture(read_dice(dice), size)),
        rule=short_rule,
        score=scoring.score,
        joker=Sheet({"yahtzee": 0, "fours": 0}).options("44444"),
        ROLLS_PER_TURN=ROLLS_PER_TURN,
        UPPER_BONUS=scoring.UPPER_BONUS,
        UPPER_BONUS_FROM=scoring.UPPER_BONUS_FROM,
        YAHTZEE_BONUS=scoring.YAHTZEE_BONUS,
    )
    (site / "index.html").write_text(html, "utf-8")
    (site / "sheets").mkdir()
    for name, rules in [("classic", Rules()), ("triple", Rules.triple())]:
        (site / "sheets" / f"{name}.html").write_text(page(rules), "utf-8")
