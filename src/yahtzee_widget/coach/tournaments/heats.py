"""A heat is some games of one bot. This plays one, in whichever process it finds itself."""

import math
import random
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, Protocol

from ... import assets
from ...engine.errors import UnavailableError
from ...engine.moves import Move
from ...engine.sheets.game import Game
from ...engine.sheets.rules import Rules
from ...engine.user_code import place_of_error, problem_of
from ...i18n import Text, msg, sentences
from ..bots import LEVELS, champion, strongest
from ..strategies import (
    AnyStrategy,
    Named,
    StrategyError,
    carry_out,
    choose,
    in_seeded_game,
    overrun,
)
from ..time_limit import OutOfTime
from .scripts import Bot, Script

# Loading may import a large library, so it gets this many times a move's time.
LOADING_MOVES = 5
MEMORY_GIGABYTES = 1


@dataclass(frozen=True)
class Heat:
    name: str
    bot: Bot
    seeds: range
    rules: Rules
    timeout: float

    @property
    def file(self) -> str:
        return self.bot.path.name if isinstance(self.bot, Script) else self.name


@dataclass
class Outcome:
    totals: list[int] = field(default_factory=list)
    problem: str | None = None


class Steward(Protocol):
    """Keeps a bot to its time, and takes note of its play."""

    def timed(self, seconds: float, function: Callable[[Any], Any], argument: object) -> Any:
        """Raises `OutOfTime`, or ends the process."""

    def loaded(self) -> None: ...

    def moved(self, move: Move) -> None: ...

    def finished(self) -> None: ...


def play(heat: Heat, steward: Steward) -> str | None:
    """What stopped the bot, if anything did."""
    _wake_the_coach(heat)
    try:
        strategy = _load(heat, steward)
    except StrategyError as error:
        return str(sentences(error.message, advice_on(error.__cause__)))
    steward.loaded()
    # As at a table, the built-in bots have no limit, which spares them the cost of tracing.
    seconds = math.inf if any(strategy is bot for bot in LEVELS.values()) else heat.timeout
    timed = Named(heat.name, lambda view: _on_time(steward, seconds, strategy, view))
    for seed in heat.seeds:
        game = Game(seed=seed, rules=heat.rules)
        random.seed(f"bot {seed}")  # So that a bot which plays by chance has the same result again.
        try:
            while not game.is_over:
                move = _choose(timed, game, heat.timeout)
                carry_out(timed, game, move)
                steward.moved(move)
        except StrategyError as error:
            return blame(error.message, seed, advice_on(error.__cause__))
        steward.finished()
    return None


def is_in_a_heat() -> bool:
    return any(frame.f_code is play.__code__ for frame, _ in traceback.walk_stack(None))


def blame(problem: Text, seed: int, place: Text | None) -> str:
    return str(sentences(in_seeded_game(problem, seed), place))


def advice_on(error: BaseException | None) -> Text | None:
    """The line to look at, and the remedy for an error that the tournament itself may cause."""
    remedy: Text | None = None
    if isinstance(error, MemoryError):
        remedy = msg(
            "A bot may use {size} GB of memory. Look for a list or a dict that keeps growing.",
            size=MEMORY_GIGABYTES,
        )
    elif isinstance(error, FileNotFoundError):
        remedy = msg(
            "A bot runs in a temporary folder. Put its .py file and its data in a folder of "
            "their own, or give the file's full path."
        )
    place = place_of_error(error)
    return sentences(remedy, place) if remedy else place


def slow_to_load(heat: Heat) -> Text:
    return msg(
        "{file} was stopped after loading for {seconds} s. Look for a loop that never ends, "
        'and put any trial games under if __name__ == "__main__".',
        file=heat.file,
        seconds=f"{heat.timeout * LOADING_MOVES:g}",
    )


def _wake_the_coach(heat: Heat) -> None:
    """Loading its table shouldn't count against the first bot to ask for advice."""
    game = Game(seed=0, rules=heat.rules)
    game.roll(landed="12345")
    # On a site, the table of chances is a download that no bot may want.
    (strongest if assets.is_on_site() else champion)(game.view())


def _load(heat: Heat, steward: Steward) -> AnyStrategy:
    if not isinstance(heat.bot, Script):
        return heat.bot
    random.seed("bot")
    try:
        defined = _on_time(steward, heat.timeout * LOADING_MOVES, Script.load, heat.bot)
    except (UnavailableError, KeyboardInterrupt):
        raise
    except OutOfTime as error:
        raise StrategyError(slow_to_load(heat)) from error
    except BaseException as error:
        cause = msg(
            "{file} couldn't be loaded. It raised {kind}: {problem}",
            file=heat.file,
            kind=type(error).__name__,
            problem=problem_of(error),
        )
        raise StrategyError(cause) from error
    return heat.bot.strategy_among(defined)


def _choose(strategy: AnyStrategy, game: Game, seconds: float) -> Move:
    try:
        return choose(strategy, game)
    except OutOfTime as error:
        raise overrun(strategy, game, seconds) from error


def _on_time(
    steward: Steward, seconds: float, function: Callable[[Any], Any], argument: object
) -> Any:
    """A call that comes back late is out of time too, so the limit is the same everywhere."""
    start = monotonic()
    result = steward.timed(seconds, function, argument)
    if monotonic() - start > seconds:
        raise OutOfTime
    return result
