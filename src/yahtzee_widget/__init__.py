"""Learn, play and teach Yahtzee: an engine in pure Python, and a table for notebooks."""

from importlib import import_module
from typing import TYPE_CHECKING

from .engine.boxes import Box
from .engine.errors import IllegalMoveError, SaveError, YahtzeeError
from .engine.free_for_all import FreeForAll
from .engine.game import Game
from .engine.moves import Bust, Roll, Score, Steal, Take
from .engine.rules import Rules
from .engine.scoring import score
from .engine.sheet import Sheet

__version__ = "0.1.0"
__all__ = [
    "Box",
    "Bust",
    "Exercise",
    "FreeForAll",
    "Game",
    "IllegalMoveError",
    "Quiz",
    "Roll",
    "Rules",
    "SaveError",
    "Score",
    "Sheet",
    "Steal",
    "Take",
    "Yahtzee",
    "YahtzeeError",
    "coach",
    "embed",
    "link",
    "picture",
    "read_class",
    "score",
    "score_sheet",
]

# Loaded on first use: the engine's users shouldn't wait for Jupyter's packages or the coach.
_MODULE_OF = {
    "Exercise": ".widgets.exercises",
    "Quiz": ".widgets.exercises",
    "Yahtzee": ".widgets.yahtzee",
    "embed": ".lessons.sharing",
    "link": ".lessons.sharing",
    "read_class": ".lessons.classroom",
    "picture": ".table.exports",
    "score_sheet": ".table.exports",
}

if TYPE_CHECKING:
    from . import coach
    from .lessons.classroom import read_class
    from .lessons.sharing import embed, link
    from .table.exports import picture, score_sheet
    from .widgets.exercises import Exercise, Quiz
    from .widgets.yahtzee import Yahtzee
else:

    def __getattr__(name: str) -> object:
        if name in _MODULE_OF:
            return getattr(import_module(_MODULE_OF[name], __name__), name)
        if name in __all__:
            return import_module(f".{name}", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
