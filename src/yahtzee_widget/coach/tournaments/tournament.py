"""Runs a tournament: splits the games into batches, has them played, and ranks the bots."""

from __future__ import annotations

import math
import operator
import os
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cached_property
from numbers import Real
from pathlib import Path
from typing import TYPE_CHECKING, Any, SupportsIndex

from ...engine.errors import refusal
from ...engine.rules import Rules
from ...engine.values import is_bool, quoted
from ...files.rows import Tabular, as_text
from ...games.game import Game
from ...i18n import msg, plural
from ..bots import get_ready, strongest
from ..cores import HAS_PROCESSES, core_count
from ..exact.on_demand import best_table, solved_data
from ..move_values import table_rule
from ..progress import progress_bar
from ..simulation import Simulation, margin_of, read_seeds
from ..solo_games import SoloGames, Strategy, cancel_all, check_executor, plays_together
from .batch import Batch, Outcome, is_in_a_batch
from .entrants import Entrants
from .in_place import play_in_place
from .leaderboard import Entry, leaderboard
from .scripts import Bot, Script

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

# A fixed size, so that a bot which remembers earlier games does the same on any number of cores.
BATCH_GAMES = 250
_LONGEST_TIMEOUT, _LONGEST_PROBLEM = 86_400, 900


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
        entries = [
            Entry(row["rank"], run.name, run.mean, margin_of(run.totals))
            for row, run in zip(self.leaderboard, self._runs, strict=True)
        ]
        runs = {run.name: run for run in self._runs}
        return leaderboard(
            self._caption(), entries, lambda a, b: _share(runs[a], runs[b]), self._faults()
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
    if is_in_a_batch():  # A file that runs a tournament of its own folder would never end.
        raise refusal(
            "not_supported", "A bot can't start a tournament. Take that line out of its file."
        )
    seeds, seconds, rules = read_seeds(games, seed), _read_timeout(timeout), Game(rules=rules).rules
    if executor is not None:
        check_executor(executor)
    found = Entrants(bots)
    entrants, failed = found.bots, {name: _shortened(why) for name, why in found.failed.items()}
    # Any bot may ask the coach, and solving the rules mustn't count against its time.
    best_table(rules.layout, table_rule(rules))
    get_ready(rules, entrants.values())
    table = solved_data(rules.layout, table_rule(rules))
    # The strongest bot is our own code, so it needs no process to watch it.
    perfect = [name for name, bot in entrants.items() if plays_together(bot, rules)]
    batches = [
        Batch(name, _file_of(name, bot), seeds[start : start + BATCH_GAMES], rules, seconds, table)
        for start in range(0, len(seeds), BATCH_GAMES)
        for name, bot in entrants.items()
        if name not in perfect
    ]
    totals: dict[str, list[int]] = {name: [] for name in entrants}
    with progress_bar(str(msg("Tournament")), len(entrants) * len(seeds)) as advance:
        for name in perfect:
            totals[name] += SoloGames(name, strongest, rules).play(seeds, executor, advance)[0]
        # Playing in place changes shared modules, so it waits until the processes have ended.
        played = _play_in_processes(batches, entrants, executor, advance) if HAS_PROCESSES else {}
        # Outcomes are taken in order, so the same fault is reported on any number of cores.
        for batch in batches:
            outcome = Outcome()
            if batch.name not in failed:
                outcome = played.get(batch) or play_in_place(batch, entrants[batch.name], advance)
            totals[batch.name] += outcome.totals
            if outcome.problem is not None:
                failed[batch.name] = _shortened(outcome.problem)
            advance(len(batch.seeds) - len(outcome.totals))  # Games left unplayed after a fault.
    runs = [Simulation(name, tuple(totals[name]), seeds) for name in totals if name not in failed]
    return Tournament(runs, dict(sorted(failed.items())), len(seeds), found.inputs)


def _file_of(name: str, bot: Bot) -> str:
    return bot.path.name if isinstance(bot, Script) else name


def _play_in_processes(
    batches: list[Batch],
    bots: Mapping[str, Bot],
    executor: Executor | None,
    advance: Callable[[int], None],
) -> dict[Batch, Outcome]:
    """The outcome of each batch that a process could play, up to each bot's first fault."""
    from concurrent.futures import ThreadPoolExecutor, wait

    from .processes import as_caller, pickled, play_in_process

    sendable, outcomes = pickled(bots), {}
    futures: dict[Batch, Future[Outcome | None]] = {}
    by_bot: defaultdict[str, list[Future[Outcome | None]]] = defaultdict(list)
    # Our own threads move the bar after each game. A given executor's workers may be elsewhere.
    per_game = None if executor else advance
    with ExitStack() as stack, _explaining_executor_errors():
        executor = executor or stack.enter_context(ThreadPoolExecutor(core_count()))
        caller = stack.enter_context(as_caller())
        stack.callback(cancel_all, futures.values())
        for batch in batches:
            if (bot := sendable.get(batch.name)) is not None:
                futures[batch] = executor.submit(play_in_process, batch, bot, caller, per_game)
                by_bot[batch.name].append(futures[batch])
        for batch, future in futures.items():
            if batch.name not in by_bot:  # The bot has failed in an earlier batch.
                continue
            while not future.done():
                wait([future], timeout=0.1)  # On Windows, Ctrl-C ends only a wait with a timeout.
            if outcome := future.result():
                outcomes[batch] = outcome
                advance(0 if per_game else len(outcome.totals))
                if outcome.problem is not None:
                    cancel_all(by_bot.pop(batch.name))
    return outcomes


@contextmanager
def _explaining_executor_errors() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise refusal(
            "bad_argument",
            "The executor couldn't run the tournament ({kind}: {problem}). "
            "Give one that is running and has this package, or leave out executor.",
            kind=type(error).__name__,
            problem=str(error)[:200],
        ) from error


def _read_timeout(value: object) -> float:
    seconds = 0.0
    if isinstance(value, Real) and not is_bool(value) and not (value <= 0 or value != value):
        # Compared first, since a huge whole number has no float.
        seconds = float(value) if value <= _LONGEST_TIMEOUT else math.inf
    if not seconds > 0:
        raise refusal(
            "bad_argument",
            "timeout is the seconds that a move may take, such as 1 or math.inf, not {value}.",
            value=quoted(value),
        )
    return seconds


def _shortened(problem: str) -> str:
    """Cut a long error in the middle: the position is at its start, and the line at its end."""
    problem = "".join(c if c.isprintable() else " " for c in problem)
    if len(problem) <= _LONGEST_PROBLEM:
        return problem
    return f"{problem[: _LONGEST_PROBLEM * 2 // 3]} … {problem[-_LONGEST_PROBLEM // 3 :]}"
