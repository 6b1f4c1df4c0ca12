"""Exact odds, the best move and its reasons, reviews, bots and simulation."""

from .advice import advise, expected_total
from .bots import beginner, optimal, strongest, tips
from .chances import best_keep, odds
from .reviews import review
from .simulation import compare, simulate

__all__ = [
    "advise",
    "beginner",
    "best_keep",
    "compare",
    "expected_total",
    "odds",
    "optimal",
    "review",
    "simulate",
    "strongest",
    "tips",
]
