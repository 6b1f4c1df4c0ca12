"""Our course: its parts and the order of their lessons. A file's name is a lesson's address."""

from pathlib import Path

from ...i18n import Text, msg
from ...installation import PLAY, shipped

FOR_TEACHERS = "08-your-own-lesson.ipynb"
PARTS: list[tuple[Text, list[str]]] = [
    (
        msg("Rules"),
        [
            "01-rules.ipynb",
            "02-bonuses-and-jokers.ipynb",
            "03-triple-and-solo.ipynb",
            "04-free-for-all.ipynb",
        ],
    ),
    (msg("Probability"), ["05-odds.ipynb", "06-strategy.ipynb"]),
    (
        msg("Programming"),
        [
            "10-write-the-rules.ipynb",
            "07-your-own-bot.ipynb",
            "11-solve-a-small-game.ipynb",
            "09-your-own-game.ipynb",
        ],
    ),
    (msg("For teachers"), [FOR_TEACHERS]),
]


def course_files() -> dict[str, Path]:
    """In the course's order, with the Play notebook last."""
    names = [name for _, names in PARTS for name in names]
    return {name: shipped("notebooks") / name for name in [*names, PLAY]}
