"""Gets the strategy table for any rules: it ships, or it is cached on disk, or it is solved now."""

import os
import sys
import time
from _thread import RLock
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Protocol

from ... import assets
from ...engine.boxes import Layout
from ...engine.errors import YahtzeeError, refusal
from ...engine.joker import JokerRule
from ...files.disk import write_atomically
from ...i18n import msg
from ...long_work import STEP_SECONDS, Unfinished, pace
from ..progress import progress_bar
from . import tables
from .states import states_of
from .tables import StrategyTable

MOST_STATES = 5_000_000
# The standard library solves this many in seconds. No sheet of up to seven boxes has more.
SMALL_STATES, SMALL_BOXES = 12_288, 7

# The file names of the tables for house rules that were used, so that a site's build can ship them.
USED: set[str] = set()


def table_for(layout: Layout, rule: JokerRule) -> StrategyTable:
    """The exact table. If none can be had, the `YahtzeeError` says how to get one."""
    if table := best_table(layout, rule):
        return table
    raise why_unsolvable(layout) or refusal(
        "not_supported", "The coach was stopped before it had solved these rules. Ask again."
    )


def best_table(layout: Layout, rule: JokerRule) -> StrategyTable | None:
    """As `table_for`, but None if the rules can't be solved here, or a player won't wait."""
    if tables.is_shipped(layout):
        return tables.load(layout.base, rule)
    solution = _solution(layout, rule)
    if solution.find() or pace() == "skip" or why_unsolvable(layout):
        return solution.table
    if pace() == "wait":
        solution.finish()
    elif (share := solution.advance(STEP_SECONDS)) < 1:
        raise Unfinished(solution, share)
    return solution.table


def solved_data(layout: Layout, rule: JokerRule) -> bytes:
    """This process's table for some house rules, if it has one, for `adopt` in another."""
    return b"" if tables.is_shipped(layout) else _solution(layout, rule).data


def adopt(layout: Layout, rule: JokerRule, data: bytes) -> None:
    if data and not (solution := _solution(layout, rule)).table:
        solution.use(data)


def is_small(layout: Layout) -> bool:
    """Whether the standard library can solve these rules, as it must in a browser."""
    return states_of(layout).count <= SMALL_STATES


def why_unsolvable(layout: Layout) -> YahtzeeError | None:
    """What keeps the coach from solving these rules here, if anything does."""
    if (count := states_of(layout).count) > MOST_STATES:
        return refusal(
            "too_large",
            "These rules have {count:,} positions between turns, and the coach solves at most "
            "{most:,}. For exact advice, leave out some boxes or the upper bonus.",
            count=count,
            most=MOST_STATES,
        )
    if is_small(layout) or _has_numpy():
        return None
    if sys.platform == "emscripten":
        return refusal(
            "missing_package",
            "These rules are too large for the coach to solve in a browser. For exact advice, use "
            "up to {most} boxes, or install yahtzee-widget and NumPy on a computer.",
            most=SMALL_BOXES,
        )
    return refusal(
        "missing_package",
        "The coach needs NumPy to solve rules this large. For exact advice, run {command}, or use "
        "up to {most} boxes.",
        command="pip install numpy",
        most=SMALL_BOXES,
    )


def cache_folder() -> Path:
    caches = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"))
    return Path(os.environ.get("YAHTZEE_WIDGET_CACHE") or caches / "yahtzee-widget") / "tables"


class _Solver(Protocol):
    steps: int

    def step(self, number: int) -> None: ...

    def table(self) -> bytes: ...


class _Solution:
    """The table for some house rules, or the work on it so far, which an interrupt doesn't lose."""

    def __init__(self, layout: Layout, rule: JokerRule) -> None:
        self._layout, self._rule, self._name = layout, rule, tables.path_of(layout, rule).name
        self.table: StrategyTable | None = None
        self.data = b""
        self._solver: _Solver | None = None
        self._done = 0
        self._lock = RLock()  # A cell and a click may ask at once, on two threads.

    def find(self) -> StrategyTable | None:
        """The table, if it needs no solving. A damaged file in the cache is as good as none."""
        if self.table is None and assets.is_offered(self._name):
            self.table = tables.load(self._layout, self._rule)
        elif self.table is None:
            with suppress(OSError, ValueError):
                self.use((cache_folder() / self._name).read_bytes())
        return self.table

    def advance(self, seconds: float) -> float:
        with self._lock:
            if self.table:
                return 1
            deadline = time.monotonic() + seconds
            solver = self._solver = self._solver or _new_solver(self._layout, self._rule)
            while self._done < solver.steps:
                solver.step(self._done)
                self._done += 1
                if time.monotonic() >= deadline:
                    return self._done / (solver.steps + 1)
            self.use(data := solver.table())
            self._solver = None
            with suppress(OSError):  # With no cache, the rules are solved again next time.
                cache_folder().mkdir(parents=True, exist_ok=True)
                write_atomically(cache_folder() / self._name, data)
            return 1

    def finish(self) -> None:
        count, shown = states_of(self._layout).count, 0
        with progress_bar(str(msg("Solving the rules")), count) as report:
            while (share := self.advance(STEP_SECONDS)) < 1:
                report(int(share * count) - shown)
                shown = int(share * count)

    def use(self, data: bytes) -> None:
        self.table, self.data = StrategyTable(self._layout, data), data
        USED.add(self._name)


@lru_cache(maxsize=16)
def _solution(layout: Layout, rule: JokerRule) -> _Solution:
    return _Solution(layout, rule)


def _has_numpy() -> bool:
    """In a browser, NumPy is never used, so that every page of a site gives the same advice."""
    if sys.platform == "emscripten":
        return False
    from importlib.util import find_spec

    return find_spec("numpy") is not None


def _new_solver(layout: Layout, rule: JokerRule) -> _Solver:
    if _has_numpy():
        from .solver import Solver

        return Solver(layout, rule)
    from .small_solver import SmallSolver

    return SmallSolver(layout, rule)
