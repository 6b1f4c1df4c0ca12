"""Exact odds, the best move and its reasons, the chance to win, reviews, bots and simulation.

>>> from yahtzee_widget import coach
>>> print(coach.advise("11666")[0])
keep 6-6-6
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .advice import advise, expected_total
from .odds import best_keep, odds

__all__ = [
    "advise",
    "beginner",
    "best_keep",
    "champion",
    "compare",
    "expected_total",
    "odds",
    "optimal",
    "review",
    "simulate",
    "strongest",
    "tips",
    "tournament",
    "win_chances",
]

# These are imported on first use. A page needs none at its start, and never simulates.
if TYPE_CHECKING:
    from .advisers import review, win_chances
    from .bots import beginner, champion, optimal, strongest, tips
    from .simulation import compare, simulate
    from .tournaments.tournament import tournament
else:
    _MODULES = {
        **dict.fromkeys(["review", "win_chances"], ".advisers"),
        **dict.fromkeys(["beginner", "champion", "optimal", "strongest", "tips"], ".bots"),
        **dict.fromkeys(["compare", "simulate"], ".simulation"),
        "tournament": ".tournaments.tournament",
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(_MODULES[name], __name__), name)
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
