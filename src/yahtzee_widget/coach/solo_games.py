"""Plays a strategy's solo games in batches: here, on every core, or on an executor's workers."""

from __future__ import annotations

import math
from array import array
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ..engine.errors import YahtzeeError, refusal
from ..engine.moves import Move
from ..engine.rules import Rules
from ..engine.tracebacks import Line, WorkerError, lines_of
from ..engine.user_code import place_of_error
from ..engine.values import quoted
from ..games.game import Game, View
from ..games.sheets import Sheet
from ..i18n import sentences
from .bots import champion, strongest
from .cores import core_count, map_on_cores
from .exact.on_demand import adopt, best_table, solved_data
from .move_values import table_rule
from .strategies import StrategyError, in_seeded_game, play_alone

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Strategy = Callable[[View], Move]
# The games' totals. With boxes, there follow each sheet's boxes and then its two bonuses.
Points = list[Sequence[int]]
# A worker returns an error, with its cause's lines, to leave out the executor's frames.
_Reply = Points | tuple[StrategyError, Sequence[Line]]

# Games that are played move by move come in small batches, to keep the progress bar moving.
_BATCHES, _SMALLEST_BATCH = 200, 10
# Games that are played together share work, so more is quicker. This many take a second or two.
_MOST_TOGETHER = 25_000
# Fewer games than this are played before another process has started.
_FEWEST_FOR_A_WORKER = 5_000
# Each takes memory, so a machine with many cores doesn't get one for each.
_MOST_PROCESSES = 4
# How many workers an executor has can't be asked. Its games are split for at least this many.
_EXECUTOR_WORKERS = 16


@dataclass(frozen=True)
class SoloGames:
    """What to play. Call `get_ready` first, so that no worker solves the rules."""

    name: str
    strategy: Strategy
    rules: Rules
    keeps_boxes: bool = False

    def play(
        self, seeds: range, executor: Executor | None, advance: Callable[[int], None]
    ) -> Points:
        """`advance` is told how many games each batch had."""
        columns: list[array[int]] = []
        with closing(self._results(seeds, executor)) as results:
            for batch in results:
                columns = columns or [array("i") for _ in batch]
                for column, values in zip(columns, batch, strict=True):
                    column.extend(values)
                advance(len(batch[0]))
        return [*columns]

    def _results(self, seeds: range, executor: Executor | None) -> Generator[Points, None, None]:
        workers, size = 1, max(len(seeds) // _BATCHES, _SMALLEST_BATCH)
        if plays_together(self.strategy, self.rules):
            workers = min(core_count(), _MOST_PROCESSES) if executor is None else _EXECUTOR_WORKERS
            workers = max(min(workers, len(seeds) // _FEWEST_FOR_A_WORKER), 1)
            each = math.ceil(len(seeds) / (workers * _MOST_TOGETHER))
            size = math.ceil(len(seeds) / (workers * each))
        table = solved_data(self.rules.layout, table_rule(self.rules))
        batches = [_Batch(self, seeds[at : at + size], table) for at in range(0, len(seeds), size)]
        if executor is not None:
            return _on_workers(executor, batches)
        return map_on_cores(_play, batches, workers)


def plays_together(strategy: object, rules: Rules) -> bool:
    """Whether NumPy can play this strategy's games, thousands at once."""
    is_perfect = strategy is strongest or (strategy is champion and rules.target is None)
    if not is_perfect or rules.is_triple:
        return False
    try:
        from .exact import perfect_games  # noqa: F401
    except ImportError:
        return False
    return best_table(rules.layout, rules.joker) is not None


def column_names(rules: Rules, taken: Iterable[str]) -> list[str]:
    """The names of the `Points` that follow the totals. None is one of those `taken`."""
    bonuses, names = ["upper_bonus", "yahtzee_bonus"], []
    taken = {*taken, *bonuses}
    for name in map(str, rules.boxes):
        while name in taken:  # A custom box may be called Total.
            name += "_box"
        taken.add(name)
        names.append(name)
    endings = ["_1", "_2", "_3"] if rules.is_triple else [""]
    return [name + ending for ending in endings for name in names + bonuses]


def check_executor(executor: object) -> None:
    if not hasattr(executor, "submit"):
        raise refusal(
            "bad_argument",
            "executor takes a concurrent.futures.Executor, not {value}.",
            value=quoted(executor),
        )


def cancel_all(futures: Iterable[Future[Any]]) -> None:
    for future in futures:
        if not future.done():
            future.cancel()


@dataclass(frozen=True)
class _Batch:
    games: SoloGames
    seeds: range
    # The coach's table for house rules, since a worker may have neither our cache nor NumPy.
    table: bytes


def _play(batch: _Batch) -> Points:
    games, rules = batch.games, batch.games.rules
    adopt(rules.layout, table_rule(rules), batch.table)
    if not plays_together(games.strategy, rules):
        start = Game(rules=rules)
        return [*zip(*[_play_one(games, start, seed) for seed in batch.seeds], strict=True)]
    from .exact import perfect_games

    sheets = perfect_games.play(rules.layout, rules.joker, batch.seeds)
    columns = [sheets.sum(axis=1), *(sheets.T if games.keeps_boxes else ())]
    return [array("i", column.astype("i").tobytes()) for column in columns]


def _play_one(games: SoloGames, start: Game, seed: int) -> list[int]:
    try:
        pad = play_alone(games.name, games.strategy, start, seed)
    except StrategyError as error:
        problem = sentences(in_seeded_game(error.message, seed), place_of_error(error.__cause__))
        raise StrategyError(problem, code=error.code) from error.__cause__
    sheets = pad.sheets if games.keeps_boxes else ()
    return [pad.total, *(points for sheet in sheets for points in _points_on(sheet))]


def _points_on(sheet: Sheet) -> list[int]:
    extras = sheet.yahtzee_bonuses * sheet.layout.yahtzee_bonus
    return [*sheet.boxes.values(), sheet.upper_bonus, extras]


def _play_on_worker(batch: _Batch) -> _Reply:
    try:
        return _play(batch)
    except StrategyError as error:
        return error, lines_of(error.__cause__)


def _columns_from(future: Future[_Reply]) -> Points:
    if isinstance(reply := future.result(), list):
        return reply
    error, lines = reply
    if lines and not error.__cause__:  # Pickling has dropped the cause.
        raise error from WorkerError(lines)
    raise error


def _on_workers(executor: Executor, batches: list[_Batch]) -> Generator[Points, None, None]:
    check_executor(executor)
    games, futures = batches[0].games, []
    try:
        if not plays_together(games.strategy, games.rules):
            # One batch first: if the strategy can't be sent, that is one failure and not hundreds.
            yield _columns_from(executor.submit(_play_on_worker, batches.pop(0)))
        futures += [executor.submit(_play_on_worker, batch) for batch in batches]
        yield from map(_columns_from, futures)
    except YahtzeeError:
        raise
    except Exception as error:  # `_play` turns every fault of the strategy into a YahtzeeError.
        raise refusal(
            "bad_argument",
            "The strategy {name} couldn't be sent to a worker and run there "
            "({kind}: {problem}). "
            "Define it with def at the top level of a module that the workers can import, or "
            "leave out executor.",
            name=games.name,
            kind=type(error).__name__,
            problem=str(error)[:200],
        ) from error
    finally:
        cancel_all(futures)
