"""Learn, play and teach Yahtzee: an engine in pure Python, and a table for notebooks."""

from typing import TYPE_CHECKING

from .engine.boxes import Box
from .engine.errors import IllegalMoveError, SaveError, YahtzeeError
from .engine.game import Game
from .engine.moves import Roll, Score
from .engine.rules import Rules
from .engine.scoring import score
from .engine.sheet import Sheet

__version__ = "0.1.0"
__all__ = [
    "Box",
    "Game",
    "IllegalMoveError",
    "Roll",
    "Rules",
    "SaveError",
    "Score",
    "Sheet",
    "Yahtzee",
    "YahtzeeError",
    "score",
]

if TYPE_CHECKING:
    from .widgets.yahtzee import Yahtzee
else:

    def __getattr__(name: str) -> object:
        # The widget loads Jupyter's packages, which the engine's users shouldn't wait for.
        if name == "Yahtzee":
            from .widgets.yahtzee import Yahtzee

            return Yahtzee
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
