"""Many solo games of one strategy or several, on seeded dice."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, SupportsIndex

from ..engine.dice import read_seed
from ..engine.errors import refusal
from ..engine.rules import Rules
from ..engine.tracebacks import hiding_our_frames
from ..engine.values import all_items, number_given, quoted, read_flag, read_label
from ..files.rows import Columnar, Columns
from ..games.game import Game
from ..games.pictures.charts import histograms
from ..i18n import msg, plural
from .bots import get_ready
from .progress import progress_bar
from .solo_games import SoloGames, Strategy, column_names
from .strategies import MOST_STRATEGIES, name_of, read_strategy

if TYPE_CHECKING:
    from concurrent.futures import Executor

MOST_GAMES = 10**7
_Z_95 = 1.96


@dataclass(frozen=True, repr=False)
class Simulation(Columnar):
    """A strategy's `name` and its `totals`. `Game(seed=seeds[n])` has the dice of game n.

    It has a row for each game, with its "seed", its "total", and its boxes if they were kept.
    """

    name: str
    totals: tuple[int, ...]
    seeds: range
    _boxes: Columns = field(default_factory=dict, hash=False)

    @cached_property
    def mean(self) -> float:
        """The average total."""
        return sum(self.totals) / len(self.totals)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval of the mean."""
        margin = margin_of(self.totals)
        return self.mean - margin, self.mean + margin

    def _columns(self) -> Columns:
        return {"seed": self.seeds, "total": self.totals, **self._boxes}

    def __repr__(self) -> str:
        line = plural(
            "{name}: mean {mean:.1f} ± {margin:.1f} (95%) in {count:,} game",
            "{name}: mean {mean:.1f} ± {margin:.1f} (95%) in {count:,} games",
            count=len(self.totals),
            name=self.name,
            mean=self.mean,
            margin=margin_of(self.totals),
        )
        return str(line)

    def _repr_svg_(self) -> str:
        return histograms([(repr(self), self.totals)])


class Comparison(Columnar, dict[str, Simulation]):
    """A simulation for each strategy, all on the same dice. Its rows also have the "strategy"."""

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

    def _columns(self) -> Columns:
        runs = [
            {"strategy": [name] * len(run.totals), **run._columns()}  # noqa: SLF001
            for name, run in self.items()
        ]
        return {name: [*chain(*(run[name] for run in runs))] for name in runs[0]}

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
    boxes: bool = False,
    executor: Executor | None = None,
) -> Simulation:
    """Play solo `games` by a `strategy`: a function from a `View` to a move, or a bot's name.

    `rules` are as for `Game`. With `boxes`, the result's rows have each box and both bonuses. One
    `seed` gives the same totals however an `executor`, such as a process pool, splits the work.
    A fault in the strategy raises `YahtzeeError`, saying where.

    >>> simulate("beginner", games=20, seed=1)
    beginner: mean ... (95%) in 20 games
    """
    chosen = read_strategy(strategy)
    return _run(name_of(chosen), chosen, read_seeds(games, seed), rules, boxes, executor)


@hiding_our_frames
def compare(
    strategies: Mapping[str, Strategy | str] | Iterable[Strategy | str],
    games: SupportsIndex = 1000,
    seed: SupportsIndex | None = None,
    *,
    rules: Rules | None = None,
    boxes: bool = False,
    executor: Executor | None = None,
) -> Comparison:
    """Simulate a list of `strategies`, or a dict of them by name, each on the same dice.

    `games`, `seed`, `rules`, `boxes` and `executor` are as for `simulate`.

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
    return Comparison({name: _run(name, one, seeds, rules, boxes, executor) for name, one in pairs})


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


def _run(
    name: str,
    strategy: Strategy,
    seeds: range,
    rules: Rules | None,
    boxes: bool,
    executor: Executor | None,
) -> Simulation:
    # Bad arguments are refused here, not in a worker.
    games = SoloGames(name, strategy, Game(rules=rules).rules, read_flag(boxes, "boxes"))
    get_ready(games.rules, [strategy])
    with progress_bar(name, len(seeds)) as advance:
        totals, *others = games.play(seeds, executor, advance)
    names = column_names(games.rules, taken=("strategy", "seed", "total")) if boxes else []
    return Simulation(name, tuple(totals), seeds, dict(zip(names, others, strict=True)))
