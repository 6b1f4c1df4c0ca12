"""A tournament's result."""

import operator
from collections.abc import Collection, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from ...files.rows import Tabular, as_text
from ...i18n import msg, plural
from ..simulation import Simulation, margin_of
from .leaderboard import Standing, leaderboard


class Tournament(Tabular):
    """What `coach.tournament` gives. In a notebook it shows as a picture."""

    def __init__(
        self,
        runs: list[Simulation],
        failed: Mapping[str, str],
        games: int,
        inputs: Collection[Path],
    ) -> None:
        self._runs = sorted(runs, key=lambda run: (-run.mean, run.name))
        self._failed, self._games, self._inputs = dict(failed), games, inputs

    @property
    def leaderboard(self) -> list[dict[str, Any]]:
        """Best first, each finisher's "rank", "name", "mean", and its 95% "low" and "high"."""
        ranks: dict[float, int] = {}
        return [
            {"rank": ranks.setdefault(run.mean, place), "name": run.name, "mean": run.mean}
            | dict(zip(("low", "high"), run.interval, strict=True))
            for place, run in enumerate(self._runs, 1)
        ]

    @cached_property
    def win_rates(self) -> dict[str, dict[str, float]]:
        """`win_rates[a][b]` is the share of games in which a outscored b. A tie counts half."""
        return {
            one.name: {other.name: _share(one, other) for other in self._runs if other is not one}
            for one in self._runs
        }

    @property
    def failed(self) -> dict[str, str]:
        """By name, why each of the other bots didn't finish."""
        return dict(self._failed)

    @property
    def rows(self) -> list[dict[str, object]]:
        """The leaderboard and then the failed, with a "problem" and each win rate, as "v Ada"."""
        rates = self.win_rates
        blank = dict.fromkeys(["rank", "name", "mean", "low", "high", "problem"])
        rows = self.leaderboard + [{"name": n, "problem": why} for n, why in self._failed.items()]
        return [
            blank | row | {f"v {other}": rates.get(row["name"], {}).get(other) for other in rates}
            for row in rows
        ]

    def __repr__(self) -> str:
        rows = [{"name": row["name"]} | row for row in self.leaderboard]
        return "\n".join([self._caption(), *([as_text(rows)] if rows else []), *self._faults()])

    def _repr_svg_(self) -> str:
        standings = [
            Standing(row["rank"], run.name, run.mean, margin_of(run.totals))
            for row, run in zip(self.leaderboard, self._runs, strict=True)
        ]
        runs = {run.name: run for run in self._runs}
        return leaderboard(
            self._caption(), standings, lambda a, b: _share(runs[a], runs[b]), self._faults()
        )

    def _caption(self) -> str:
        return str(
            plural(
                "{count:,} game each, on the same dice",
                "{count:,} games each, on the same dice",
                count=self._games,
            )
        )

    def _faults(self) -> list[str]:
        return [
            str(msg("{name} is out. {problem}", name=name, problem=problem))
            for name, problem in self._failed.items()
        ]


def _share(one: Simulation, other: Simulation) -> float:
    won, tied = (sum(map(test, one.totals, other.totals)) for test in (operator.gt, operator.eq))
    return float(won + tied / 2) / len(one.totals)
