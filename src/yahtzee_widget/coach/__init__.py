"""Exact odds, the best move and its reasons, the chance to win, reviews, bots and simulation.

>>> from yahtzee_widget import coach
>>> print(coach.advise("11666")[0])
keep 6-6-6
"""

from typing import TYPE_CHECKING

from .advice import advise, expected_total
from .advisers import review, win_chances
from .bots import beginner, champion, optimal, strongest, tips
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

# These are imported on first use, since the site's pages don't have them.
if TYPE_CHECKING:
    from .simulation import compare, simulate
    from .tournaments.tournament import tournament
else:

    def __getattr__(name: str) -> object:
        if name in ("compare", "simulate"):
            from . import simulation

            return getattr(simulation, name)
        if name == "tournament":
            from .tournaments.tournament import tournament

            return tournament
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
