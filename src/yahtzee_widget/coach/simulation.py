"""Many solo games of one strategy or several, on seeded dice."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, SupportsIndex

from ..engine.chance import read_seed
from ..engine.errors import YahtzeeError
from ..engine.game import Game
from ..engine.rules import Rules
from ..engine.values import whole_number
from ..engine.words import counted, quoted
from .bots import Strategy
from .charts import histograms
from .progress import progress_bar
from .records import Records
from .strategies import StrategyError, name_of, play_out, read_strategy

if TYPE_CHECKING:
    from concurrent.futures import Executor

MOST_GAMES = 10**7
_BATCHES, _SMALLEST_BATCH = 200, 10
_Z_95 = 1.96


@dataclass(frozen=True, repr=False)
class Simulation(Records):
    """The total of each game. `Game(seed=seeds[n])` has the dice of game n."""

    name: str
    totals: tuple[int, ...]
    seeds: range

    @cached_property
    def mean(self) -> float:
        return sum(self.totals) / len(self.totals)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval of the mean."""
        margin = margin_of(self.totals)
        return self.mean - margin, self.mean + margin

    @property
    def rows(self) -> list[dict[str, object]]:
        pairs = zip(self.seeds, self.totals, strict=True)
        return [{"seed": seed, "total": total} for seed, total in pairs]

    def __repr__(self) -> str:
        games = counted(len(self.totals), "game")
        return f"{self.name}: mean {self.mean:.1f} ± {margin_of(self.totals):.1f} (95%) in {games}"

    def _repr_svg_(self) -> str:
        return histograms([(repr(self), self.totals)])


class Comparison(Records, dict[str, Simulation]):
    """A simulation for each strategy, all on the same dice."""

    def lead(self, one: str, other: str) -> tuple[float, float]:
        """By how much one strategy beats another in a game, and the 95% margin of that."""
        if one not in self or other not in self:
            raise YahtzeeError(f"Name two of the strategies that were compared: {list(self)}.")
        gaps = [a - b for a, b in zip(self[one].totals, self[other].totals, strict=True)]
        return sum(gaps) / len(gaps), margin_of(gaps)

    @property
    def rows(self) -> list[dict[str, object]]:
        return [{"strategy": name} | row for name, run in self.items() for row in run.rows]

    def __repr__(self) -> str:
        return "\n".join(self._captions())

    def _repr_svg_(self) -> str:
        pairs = zip(self._captions(), self.values(), strict=True)
        return histograms([(caption, run.totals) for caption, run in pairs])

    def _captions(self) -> list[str]:
        first, *others = self
        leads = (self.lead(name, first) for name in others)
        against = [f", {lead:+.1f} ± {margin:.1f} on {first}" for lead, margin in leads]
        return [f"{run!r}{end}" for run, end in zip(self.values(), ["", *against], strict=True)]


def simulate(
    strategy: Strategy | str,
    games: SupportsIndex = 1000,
    seed: SupportsIndex | None = None,
    *,
    rules: Rules | None = None,
    executor: Executor | None = None,
) -> Simulation:
    """Play solo games. One `seed` gives the same totals however an `executor` splits the work."""
    chosen = read_strategy(strategy)
    return _run(name_of(chosen), chosen, _seeds(games, seed), rules, executor)


def compare(
    strategies: Mapping[str, Strategy | str] | Iterable[Strategy | str],
    games: SupportsIndex = 1000,
    seed: SupportsIndex | None = None,
    *,
    rules: Rules | None = None,
    executor: Executor | None = None,
) -> Comparison:
    """Simulate a list of strategies, or a dict of them by name, each on the same dice."""
    if isinstance(strategies, str) or not isinstance(strategies, Iterable):
        raise YahtzeeError(f"compare takes a list of strategies, not {quoted(strategies)}.")
    given = strategies.values() if isinstance(strategies, Mapping) else strategies
    chosen = [read_strategy(strategy) for strategy in given]
    names = list(map(str, strategies) if isinstance(strategies, Mapping) else map(name_of, chosen))
    if not names or len(set(names)) < len(names):
        raise YahtzeeError(
            'compare needs strategies with different names. Name them, as in {"mine": mine}.'
        )
    seeds = _seeds(games, seed)
    pairs = zip(names, chosen, strict=True)
    return Comparison({name: _run(name, one, seeds, rules, executor) for name, one in pairs})


def margin_of(samples: Sequence[float]) -> float:
    """Half the 95% confidence interval of their mean, by the normal approximation."""
    count = len(samples)
    if count < 2:
        return math.inf
    mean = sum(samples) / count
    return _Z_95 * math.sqrt(sum((x - mean) ** 2 for x in samples) / (count - 1) / count)


def _seeds(games: object, seed: object) -> range:
    count = whole_number(games)
    if count is None or not 1 <= count <= MOST_GAMES:
        raise YahtzeeError(
            f"games is a whole number from 1 to {MOST_GAMES:,}, not {quoted(games)}."
        )
    # Fifteen digits at most, which a spreadsheet keeps whole.
    first = read_seed(seed) % 10**8 * MOST_GAMES
    return range(first, first + count)


def _run(
    name: str, strategy: Strategy, seeds: range, rules: Rules | None, executor: Executor | None
) -> Simulation:
    rules = Game(rules=rules).rules  # Bad rules are refused here, not in a worker.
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


def _on_workers(
    executor: Executor, strategy: Strategy, rules: Rules, batches: list[range]
) -> Iterator[list[int]]:
    if not hasattr(executor, "submit"):
        raise YahtzeeError(f"executor takes a concurrent.futures.Executor, not {quoted(executor)}.")
    futures = []
    try:
        # One batch first: if the strategy can't be sent, that is one failure and not hundreds.
        yield executor.submit(_play, strategy, rules, batches[0]).result()
        futures += [executor.submit(_play, strategy, rules, batch) for batch in batches[1:]]
        yield from (future.result() for future in futures)
    except YahtzeeError:
        raise
    except Exception as error:  # `_play` turns every fault of the strategy into a YahtzeeError.
        raise YahtzeeError(
            f"The strategy {name_of(strategy)} couldn't be sent to a worker and run there "
            f"({type(error).__name__}: {str(error)[:200]}). Define it with def at the top level "
            "of a module that the workers can import, or leave out executor."
        ) from error
    finally:
        for future in futures:
            if not future.done():
                future.cancel()


def _play(strategy: Strategy, rules: Rules, seeds: range) -> list[int]:
    totals: list[int] = []
    for seed in seeds:
        game = Game(seed=seed, rules=rules)
        try:
            play_out(game, dict.fromkeys(game.players, strategy))
        except StrategyError as error:
            raise StrategyError(f"{error} (in the game with seed={seed})") from error.__cause__
        totals += game.totals.values()
    return totals
