"""Many solo games of one strategy or several, on seeded dice."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, SupportsIndex

from ..engine.dice import read_seed
from ..engine.errors import YahtzeeError, refusal
from ..engine.moves import Move
from ..engine.rules import Rules
from ..engine.tracebacks import Line, WorkerError, hiding_our_frames, lines_of
from ..engine.user_code import place_of_error
from ..engine.values import all_items, number_given, quoted, read_label
from ..files.rows import Tabular
from ..games.game import Game
from ..games.pictures.charts import histograms
from ..games.sheets import View
from ..i18n import msg, plural, sentences
from .bots import get_ready
from .progress import progress_bar
from .strategies import (
    MOST_STRATEGIES,
    Named,
    StrategyError,
    in_seeded_game,
    name_of,
    play_out,
    read_strategy,
)

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Strategy = Callable[[View], Move]

MOST_GAMES = 10**7
_BATCHES, _SMALLEST_BATCH = 200, 10
_Z_95 = 1.96


@dataclass(frozen=True, repr=False)
class Simulation(Tabular):
    """A strategy's `name` and its `totals`. `Game(seed=seeds[n])` has the dice of game n."""

    name: str
    totals: tuple[int, ...]
    seeds: range

    @cached_property
    def mean(self) -> float:
        """The average total."""
        return sum(self.totals) / len(self.totals)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval of the mean."""
        margin = margin_of(self.totals)
        return self.mean - margin, self.mean + margin

    @property
    def rows(self) -> list[dict[str, object]]:
        """A dict for each game, with its "seed" and its "total"."""
        pairs = zip(self.seeds, self.totals, strict=True)
        return [{"seed": seed, "total": total} for seed, total in pairs]

    def __repr__(self) -> str:
        line = plural(
            "{name}: mean {mean:.1f} ± {margin:.1f} (95%) in {count} game",
            "{name}: mean {mean:.1f} ± {margin:.1f} (95%) in {count} games",
            count=len(self.totals),
            name=self.name,
            mean=self.mean,
            margin=margin_of(self.totals),
        )
        return str(line)

    def _repr_svg_(self) -> str:
        return histograms([(repr(self), self.totals)])


class Comparison(Tabular, dict[str, Simulation]):
    """A simulation for each strategy, all on the same dice."""

    def lead(self, one: str, other: str) -> tuple[float, float]:
        """By how much the strategy named `one` beats the `other` in a game, and the 95% margin.

        >>> lead, margin = compare(["beginner", "tips"], games=20, seed=1).lead("tips", "beginner")
        >>> lead > margin
        True
        """
        if not all(isinstance(name, str) and name in self for name in (one, other)):
            raise refusal(
                "bad_argument",
                "Name two of the strategies that were compared: {names}.",
                names=list(self),
            )
        gaps = [a - b for a, b in zip(self[one].totals, self[other].totals, strict=True)]
        return sum(gaps) / len(gaps), margin_of(gaps)

    @property
    def rows(self) -> list[dict[str, object]]:
        """A dict for each game of each "strategy", with its "seed" and its "total"."""
        return [{"strategy": name} | row for name, run in self.items() for row in run.rows]

    def __repr__(self) -> str:
        return "\n".join(self._captions())

    def _repr_svg_(self) -> str:
        pairs = zip(self._captions(), self.values(), strict=True)
        return histograms([(caption, run.totals) for caption, run in pairs])

    def _captions(self) -> list[str]:
        first, *others = self
        captions = [repr(self[first])]
        for name in others:
            lead, margin = self.lead(name, first)
            facts = {"result": repr(self[name]), "lead": lead, "margin": margin, "first": first}
            captions.append(str(msg("{result}, {lead:+.1f} ± {margin:.1f} on {first}", **facts)))
        return captions


@hiding_our_frames
def simulate(
    strategy: Strategy | str,
    games: SupportsIndex = 1000,
    seed: SupportsIndex | None = None,
    *,
    rules: Rules | None = None,
    executor: Executor | None = None,
) -> Simulation:
    """Play solo `games` by a `strategy`: a function from a `View` to a move, or a bot's name.

    `rules` are as for `Game`. One `seed` gives the same totals however an `executor`, such as a
    process pool, splits the work. A fault in the strategy raises `YahtzeeError`, saying where.

    >>> simulate("beginner", games=20, seed=1)
    beginner: mean ... (95%) in 20 games
    """
    chosen = read_strategy(strategy)
    return _run(name_of(chosen), chosen, read_seeds(games, seed), rules, executor)


@hiding_our_frames
def compare(
    strategies: Mapping[str, Strategy | str] | Iterable[Strategy | str],
    games: SupportsIndex = 1000,
    seed: SupportsIndex | None = None,
    *,
    rules: Rules | None = None,
    executor: Executor | None = None,
) -> Comparison:
    """Simulate a list of `strategies`, or a dict of them by name, each on the same dice.

    `games`, `seed`, `rules` and `executor` are as for `simulate`.

    >>> runs = compare(["beginner", "tips"], games=20, seed=1)
    >>> runs["tips"].mean > runs["beginner"].mean
    True
    """
    is_list = not isinstance(strategies, str) and getattr(strategies, "ndim", 1) == 1
    items = all_items(strategies, MOST_STRATEGIES) if is_list else None
    if items is None:
        raise refusal(
            "bad_argument",
            "compare takes a list of strategies, not {value}.",
            value=quoted(strategies),
        )
    given = strategies.values() if isinstance(strategies, Mapping) else items
    chosen = [read_strategy(strategy) for strategy in given]
    names = list(
        map(read_label, items) if isinstance(strategies, Mapping) else map(name_of, chosen)
    )
    if not names or len(set(names)) < len(names):
        raise refusal(
            "bad_argument",
            "compare needs strategies with different names. Name them, as in {example}.",
            example='{"mine": mine}',
        )
    seeds = read_seeds(games, seed)
    pairs = zip(names, chosen, strict=True)
    return Comparison({name: _run(name, one, seeds, rules, executor) for name, one in pairs})


def margin_of(samples: Sequence[float]) -> float:
    """Half the 95% confidence interval of their mean, by the normal approximation."""
    count = len(samples)
    if count < 2:
        return math.inf
    mean = sum(samples) / count
    return _Z_95 * math.sqrt(sum((x - mean) ** 2 for x in samples) / (count - 1) / count)


def read_seeds(games: object, seed: object) -> range:
    count = number_given(games)
    if count is None or not 1 <= count <= MOST_GAMES:
        raise refusal(
            "bad_argument",
            "games is a whole number from 1 to {most:,}, not {value}.",
            most=MOST_GAMES,
            value=quoted(games),
        )
    # Fifteen digits at most, which a spreadsheet keeps whole.
    first = read_seed(seed) % 10**8 * MOST_GAMES
    return range(first, first + count)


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


def _run(
    name: str, strategy: Strategy, seeds: range, rules: Rules | None, executor: Executor | None
) -> Simulation:
    rules = Game(rules=rules).rules  # Bad rules are refused here, not in a worker.
    get_ready(rules, [strategy])
    strategy = Named(name, strategy)
    size = max(len(seeds) // _BATCHES, _SMALLEST_BATCH)
    batches = [seeds[start : start + size] for start in range(0, len(seeds), size)]
    if executor is None:
        results: Iterable[list[int]] = (_play(strategy, rules, batch) for batch in batches)
    else:
        results = _on_workers(executor, strategy, rules, batches)
    totals: list[int] = []
    with progress_bar(name, len(seeds)) as advance:
        for batch in results:
            totals += batch
            advance(len(batch))
    return Simulation(name, tuple(totals), seeds)


# A worker returns an error, with its cause's lines, to leave out the executor's frames.
_Reply = list[int] | tuple[StrategyError, Sequence[Line]]


def _play_batch(strategy: Strategy, rules: Rules, seeds: range) -> _Reply:
    try:
        return _play(strategy, rules, seeds)
    except StrategyError as error:
        return error, lines_of(error.__cause__)


def _totals_from(future: Future[_Reply]) -> list[int]:
    if isinstance(reply := future.result(), list):
        return reply
    error, lines = reply
    if lines and not error.__cause__:  # Pickling has dropped the cause.
        raise error from WorkerError(lines)
    raise error


def _on_workers(
    executor: Executor, strategy: Strategy, rules: Rules, batches: list[range]
) -> Iterator[list[int]]:
    check_executor(executor)
    futures = []
    try:
        # One batch first: if the strategy can't be sent, that is one failure and not hundreds.
        yield _totals_from(executor.submit(_play_batch, strategy, rules, batches[0]))
        futures += [executor.submit(_play_batch, strategy, rules, batch) for batch in batches[1:]]
        yield from map(_totals_from, futures)
    except YahtzeeError:
        raise
    except Exception as error:  # `_play` turns every fault of the strategy into a YahtzeeError.
        raise refusal(
            "bad_argument",
            "The strategy {name} couldn't be sent to a worker and run there "
            "({kind}: {problem}). "
            "Define it with def at the top level of a module that the workers can import, or "
            "leave out executor.",
            name=name_of(strategy),
            kind=type(error).__name__,
            problem=str(error)[:200],
        ) from error
    finally:
        cancel_all(futures)


def _play(strategy: Strategy, rules: Rules, seeds: range) -> list[int]:
    totals: list[int] = []
    for seed in seeds:
        game = Game(seed=seed, rules=rules)
        try:
            play_out(game, dict.fromkeys(game.players, strategy))
        except StrategyError as error:
            problem = sentences(
                in_seeded_game(error.message, seed), place_of_error(error.__cause__)
            )
            raise StrategyError(problem, code=error.code) from error.__cause__
        totals += game.totals.values()
    return totals
