"""The tournament, from its arguments to its result."""

from __future__ import annotations

import math
import os
from collections.abc import Mapping
from numbers import Real
from typing import TYPE_CHECKING, SupportsIndex

from ...engine.errors import YahtzeeError
from ...engine.sheets.game import Game
from ...engine.sheets.rules import Rules
from ...engine.values import is_bool, quoted
from ...i18n import msg
from ..progress import progress_bar
from ..simulation import Simulation, Strategy, check_executor, read_seeds
from .entrants import Entrants
from .heats import Heat, is_in_a_heat
from .results import Tournament
from .schedule import Schedule

if TYPE_CHECKING:
    from concurrent.futures import Executor

# Not by the number of cores, so that a bot which remembers things does the same on any machine.
HEAT_GAMES = 250
_LONGEST_TIMEOUT, _LONGEST_PROBLEM = 86_400, 900


def tournament(
    bots: str | os.PathLike[str] | Mapping[str, Strategy | str | os.PathLike[str]],
    games: SupportsIndex = 200,
    seed: SupportsIndex | None = None,
    timeout: float = 1,
    *,
    rules: Rules | None = None,
    executor: Executor | None = None,
) -> Tournament:
    """Rank `bots` over the same solo `games`. This runs their code with all of your rights.

    `bots` is a folder with a .py file or a folder for each pupil, or a dict of strategies or files
    by name. A file defines `strategy(view)`, or just one function. Each bot runs in a temporary
    folder. One that can't be found, doesn't load, raises, exits or takes over `timeout` seconds on
    a move goes in the result's `failed`, and the rest play on. `seed` and `rules` are as for
    `simulate`. It uses every core, or else the `executor`'s workers.

    >>> cup = tournament({"Ada": "tips", "Bo": "beginner", "Cy": lambda view: 1 / 0}, 20, seed=1)
    >>> [row["name"] for row in cup.leaderboard], list(cup.failed)
    (['Ada', 'Bo'], ['Cy'])
    """
    if is_in_a_heat():  # A file that runs a tournament of its own folder would never end.
        raise YahtzeeError(msg("A bot can't start a tournament. Take that line out of its file."))
    seeds, seconds, rules = read_seeds(games, seed), _read_timeout(timeout), Game(rules=rules).rules
    if executor is not None:
        check_executor(executor)
    found = Entrants(bots)
    entrants, failed = found.bots, {name: _shortened(why) for name, why in found.failed.items()}
    heats = [
        Heat(name, bot, seeds[start : start + HEAT_GAMES], rules, seconds)
        for start in range(0, len(seeds), HEAT_GAMES)
        for name, bot in entrants.items()
    ]
    with progress_bar(str(msg("Tournament")), len(entrants) * len(seeds)) as advance:
        outcomes = Schedule(heats, advance).run(executor)
    totals: dict[str, list[int]] = {name: [] for name in entrants}
    for heat, outcome in zip(heats, outcomes, strict=True):
        totals[heat.name] += outcome.totals
        if outcome.problem is not None:
            failed.setdefault(heat.name, _shortened(outcome.problem))
    runs = [Simulation(name, tuple(totals[name]), seeds) for name in totals if name not in failed]
    return Tournament(runs, dict(sorted(failed.items())), len(seeds), found.inputs)


def _read_timeout(value: object) -> float:
    seconds = 0.0
    if isinstance(value, Real) and not is_bool(value) and not (value <= 0 or value != value):
        # Compared first, since a huge whole number has no float.
        seconds = float(value) if value <= _LONGEST_TIMEOUT else math.inf
    if not seconds > 0:
        raise YahtzeeError(
            msg(
                "timeout is the seconds that a move may take, such as 1 or math.inf, not {value}.",
                value=quoted(value),
            )
        )
    return seconds


def _shortened(problem: str) -> str:
    """An error's text may be of any length. The position is at the start, the line at the end."""
    problem = "".join(c if c.isprintable() else " " for c in problem)
    if len(problem) <= _LONGEST_PROBLEM:
        return problem
    return f"{problem[: _LONGEST_PROBLEM * 2 // 3]} … {problem[-_LONGEST_PROBLEM // 3 :]}"
