"""Learn, play and teach Yahtzee: an engine in pure Python, and a table for notebooks.

The public API is the names here, and those in `coach`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .engine.boxes import Box
from .engine.errors import IllegalMoveError, SaveError, YahtzeeError
from .engine.house_rules import CustomBox
from .engine.moves import Bust, Move, Roll, Score, Steal, Take
from .engine.rules import Rules, score
from .games.game import FreeForAll, Game, MatView, View
from .games.sheets import Sheet

__version__ = "0.1.0"
__all__ = [
    "Box",
    "Bust",
    "CustomBox",
    "Dice",
    "Exercise",
    "FreeForAll",
    "Game",
    "IllegalMoveError",
    "MatView",
    "Move",
    "Quiz",
    "Roll",
    "Rules",
    "SaveError",
    "Score",
    "Sheet",
    "Steal",
    "Take",
    "View",
    "Yahtzee",
    "YahtzeeError",
    "coach",
    "embed",
    "link",
    "picture",
    "read_class",
    "score",
    "score_sheet",
    "worksheet",
]

# Loaded on first use: the engine's users shouldn't wait for Jupyter's packages or the coach.
_MODULE_OF = {
    "Dice": ".widgets.dice",
    "Exercise": ".widgets.exercises",
    "Quiz": ".widgets.exercises",
    "Yahtzee": ".widgets.yahtzee",
    "embed": ".runtime.sharing",
    "link": ".runtime.sharing",
    "read_class": ".classroom.results.results",
    "picture": ".games.exports",
    "score_sheet": ".games.exports",
    "worksheet": ".widgets.worksheets",
}

if TYPE_CHECKING:
    from .classroom.results.results import read_class
    from .games.exports import picture, score_sheet
    from .runtime.sharing import embed, link
    from .widgets.dice import Dice
    from .widgets.exercises import Exercise, Quiz
    from .widgets.worksheets import worksheet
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
