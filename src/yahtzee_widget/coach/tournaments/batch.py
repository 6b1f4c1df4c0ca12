"""A batch is some games of one bot. This plays one, and replays its moves to check the totals."""

import json
import math
import random
import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache, partial
from time import monotonic
from typing import Any

from ... import assets
from ...engine.errors import UnavailableError
from ...engine.moves import Move, Roll, Score
from ...engine.rules import Rules
from ...engine.user_code import place_of_error, problem_of
from ...games.game import Game
from ...i18n import Text, msg, sentences
from ...long_work import at_pace
from ..bots import LEVELS, champion, strongest
from ..exact.on_demand import adopt
from ..move_values import table_rule
from ..strategies import (
    AnyStrategy,
    Named,
    StrategyError,
    Timer,
    carry_out,
    choose,
    fault,
    in_seeded_game,
)
from ..time_limit import OutOfTime
from .scripts import Bot, Script

# Loading may import a large library, so it gets this many times a move's time.
LOADING_MOVES = 5
MEMORY_GIGABYTES = 1
# An empty entry. It lets a caller count the games, and adds nothing to a journal.
END_OF_GAME = b""


@dataclass(frozen=True)
class Batch:
    name: str
    # The bot's file, or its name again if it is a function.
    file: str
    seeds: range
    rules: Rules
    timeout: float
    # The coach's table for house rules, since a worker may have neither our cache nor NumPy.
    table: bytes = b""


@dataclass
class Outcome:
    totals: list[int] = field(default_factory=list)
    problem: str | None = None


def play(batch: Batch, bot: Bot, timer: Timer) -> Iterator[bytes]:
    """Play every game, or up to the bot's first fault, and yield the entries for a `Journal`.

    When the bot's time is up, `timer` raises `OutOfTime` or ends the process.
    """
    _load_the_coach(batch)
    timer = partial(_on_time, timer)
    try:
        strategy = _load(batch, bot, timer)
    except StrategyError as error:
        yield entry("failed", str(sentences(error.message, advice_on(error.__cause__))))
        return
    yield entry("loaded")
    # As at a table, the built-in bots have no limit, which spares them the cost of tracing.
    seconds = math.inf if any(strategy is known for known in LEVELS.values()) else batch.timeout
    named = Named(batch.name, strategy)
    for seed in batch.seeds:
        game = Game(seed=seed, rules=batch.rules)
        random.seed(f"bot {seed}")  # So that a bot which plays by chance has the same result again.
        try:
            while not game.is_over:
                move = choose(named, game, seconds, timer)
                carry_out(named, game, move)
                yield _move_entry(move)
        except StrategyError as error:
            yield entry("failed", blame(error.message, seed, advice_on(error.__cause__)))
            return
        yield END_OF_GAME


def is_in_a_batch() -> bool:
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


def slow_to_load(batch: Batch) -> Text:
    return msg(
        "{file} was stopped after loading for {seconds} s. Look for a loop that never ends, "
        'and put any trial games under if __name__ == "__main__".',
        file=batch.file,
        seconds=f"{batch.timeout * LOADING_MOVES:g}",
    )


def _load_the_coach(batch: Batch) -> None:
    """Loading the coach's table shouldn't count against the first bot to ask for advice."""
    adopt(batch.rules.layout, table_rule(batch.rules), batch.table)
    game = Game(seed=0, rules=batch.rules)
    game.roll(landed="12345")
    with at_pace("skip"):  # The tournament has solved all that it can, and given any warning.
        # On a site, the table of chances is a download that no bot may want.
        (strongest if assets.is_on_site() else champion)(game.view())


def _load(batch: Batch, bot: Bot, timer: Timer) -> AnyStrategy:
    if not isinstance(bot, Script):
        return bot
    random.seed("bot")
    try:
        defined = timer(batch.timeout * LOADING_MOVES, Script.load, bot)
    except (UnavailableError, KeyboardInterrupt):
        raise
    except OutOfTime as error:
        raise StrategyError(slow_to_load(batch), code="timed_out") from error
    except BaseException as error:
        cause = msg(
            "{file} couldn't be loaded. It raised {kind}: {problem}",
            file=batch.file,
            kind=type(error).__name__,
            problem=problem_of(error),
        )
        raise fault(cause) from error
    return bot.strategy_among(defined)


def _on_time(timer: Timer, seconds: float, function: Callable[[Any], Any], argument: object) -> Any:
    """A call that comes back late is out of time too, so the limit is the same everywhere."""
    start = monotonic()
    result = timer(seconds, function, argument)
    if monotonic() - start > seconds:
        raise OutOfTime
    return result


def entry(kind: str, *facts: object) -> bytes:
    """A line of a journal. `kind` is "begun", "loaded", "roll", "score" or "failed"."""
    return f"{json.dumps([kind, *facts])}\n".encode()


def _move_entry(move: Move) -> bytes:
    if isinstance(move, Score):
        return entry("score", move.box, move.sheet)
    assert isinstance(move, Roll)
    return entry("roll", *move.held)


class Journal:
    """Works out the totals from a bot's moves, since the bot may have changed its own engine."""

    def __init__(self, batch: Batch) -> None:
        self.outcome = Outcome()
        self.has_begun = self.has_loaded = False
        # The game that is being played.
        self.game = Game(seed=batch.seeds[0], rules=batch.rules)
        self._batch, self._unfinished = batch, b""

    @property
    def has_ended(self) -> bool:
        return self.outcome.problem is not None or self.game.is_over

    def read(self, data: bytes) -> None:
        *lines, self._unfinished = (self._unfinished + data).split(b"\n")
        for line in lines:
            if self.has_ended:
                return
            try:
                self._replay(_parsed(line))
            except (ValueError, TypeError, RecursionError):  # An illegal move is a ValueError.
                self.reject()

    def reject(self) -> None:
        problem = msg(
            "The moves of {name} don't fit the tournament's dice and rules. "
            "Take out any code that changes the game or the package.",
            name=self._batch.name,
        )
        self.outcome.problem = blame(problem, self.game.seed, None)

    def _replay(self, item: Move | tuple[object, ...]) -> None:
        match item:
            case Roll() | Score():
                self.game.play(item)
                if self.game.is_over:
                    totals, seeds = self.outcome.totals, self._batch.seeds
                    totals += self.game.totals.values()
                    if len(totals) < len(seeds):
                        self.game = Game(seed=seeds[len(totals)], rules=self._batch.rules)
            case ("begun",):
                self.has_begun = True
            case ("loaded",):
                self.has_loaded = True
            case ("failed", str(problem)):
                self.outcome.problem = problem
            case _:
                self.reject()


@lru_cache(maxsize=256)  # There are only so many different moves.
def _parsed(line: bytes) -> Move | tuple[object, ...]:
    kind, *facts = json.loads(line)
    if kind == "roll":
        return Roll(facts)
    return Score(*facts) if kind == "score" else (kind, *facts)
