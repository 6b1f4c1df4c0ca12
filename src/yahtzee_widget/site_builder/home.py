"""The home page and the blank score sheets. Every score on them comes from the engine."""

from pathlib import Path

from markupsafe import Markup

from ..engine.boxes.classic import CLASSIC
from ..engine.dice import read_dice
from ..engine.sheets.rules import Rules, score
from ..engine.sheets.sheet import Sheet
from ..engine.turns import ROLLS_PER_TURN
from ..games.formats.kinds import Kind
from ..games.formats.setups import KINDS, new_game
from ..games.formats.sheets import BY_LAYOUT
from ..games.links import packed_tail
from ..games.pictures.printable import page
from ..games.pictures.svg import dice_picture
from ..i18n import Language, Text, msg
from ..quiz.picker import Picker
from ..quiz.puzzles import PUZZLES, Puzzles
from ..quiz.record import QuizRecord
from ..runtime.controller import words_of
from ..runtime.lesson_protocol import LessonCard
from ..table.presenters import PRESENTERS
from .installation import STATIC
from .lessons import Lesson
from .parts import name_in, render, write_page

_SHEETS = {"classic": Rules(), "triple": Rules.triple(), "yatzy": Rules.yatzy()}
_OPTIONS = {
    "together": msg("You may agree to finish each sheet before you begin the next."),
    "multipliers": msg(
        "With multipliers, the second sheet counts twice and the third three times, bonuses too."
    ),
}


def write_home(
    site: Path, lessons: dict[Lesson, LessonCard], say: Language, play_notebook: Lesson | None
) -> None:
    first = Puzzles.read("mixed", "easy", 1)
    puzzles = QuizRecord([], PUZZLES, first, picker=Picker()).document()
    html = render(
        "home.html",
        say,
        course=[lesson for lesson in lessons if lesson.is_in_course],
        own_lessons=[lesson for lesson in lessons if not lesson.is_ours],
        root="",
        cards=lessons,
        play_notebook=play_notebook,
        words=words_of(say),
        script=Markup((STATIC / "play" / "home.js").read_text("utf-8")),
        other_rules=[(kind, _own_rules(kind)) for kind in list(KINDS.values())[1:]],
        layout=CLASSIC,
        own_layouts={kind.name: one for one, kind in BY_LAYOUT.items() if one is not CLASSIC},
        kinds=list(KINDS.values()),
        puzzles="play/" + packed_tail("quiz", puzzles),
        dice=lambda dice, size=22: Markup(dice_picture(read_dice(dice), size)),
        score=score,
        read_dice=read_dice,
        joker=Sheet({"yahtzee": 0, "fours": 0}).options("44444"),
        rolls=ROLLS_PER_TURN,
    )
    write_page(site, html, say)
    (site / "sheets").mkdir(exist_ok=True)
    for name, rules in _SHEETS.items():
        (site / "sheets" / name_in(f"{name}.html", say)).write_text(page(rules, say), "utf-8")


def _own_rules(kind: Kind) -> list[Text]:
    """What its table says that a classic table doesn't, and then its options."""

    def said(name: str, seats: int, **options: object) -> dict[str, Text]:
        game = new_game({"game": name, "players": [*"ABCDEF"[:seats]], **options})
        return {str(rule): rule for rule in PRESENTERS.of(game).how_to_play(game)}

    classic, day = said("classic", 1), {"date": "2000-01-01"} if "date" in kind.options else {}
    rules = [
        rule for text, rule in said(kind.name, kind.seats[0], **day).items() if text not in classic
    ]
    return rules + [words for option, words in _OPTIONS.items() if option in kind.options]
