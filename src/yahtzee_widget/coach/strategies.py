"""Running a strategy that someone else wrote, and saying where it went wrong."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NoReturn

from ..engine.dice import spelled, throw
from ..engine.errors import UnavailableError, YahtzeeError, refusal
from ..engine.moves import FIRST_ROLL, Move, Roll, Score, in_words
from ..engine.user_code import problem_of
from ..engine.values import quoted
from ..games.game import AnyGame, Game, View, game_with
from ..games.pictures.boards import position_in_words
from ..games.sheets import Pad, rules_in
from ..i18n import Text, either, msg, plural, sentences
from ..long_work import Unfinished
from .bots import LEVELS
from .time_limit import OutOfTime, within

# A function from the view of whichever game it is seated at.
AnyStrategy = Callable[[Any], Move]
# Calls a function under a time limit, as `within` does.
Timer = Callable[[float, Callable[[Any], Any], object], Any]

MOST_STRATEGIES = 10_000


class StrategyError(YahtzeeError):
    """A strategy raised an exception, ran out of time, or chose an illegal move."""


def fault(cause: Text) -> StrategyError:
    return StrategyError(cause, code="user_code_failed")


class Named:
    """A strategy under its entrant's name, since a whole class may call theirs `strategy`."""

    def __init__(self, name: str, strategy: AnyStrategy) -> None:
        self.__name__, self._strategy = name, strategy

    def __call__(self, view: object) -> Move:
        return self._strategy(view)


def read_strategy(value: object) -> AnyStrategy:
    if isinstance(value, str) and value in LEVELS:
        return LEVELS[value]
    if not callable(value):
        raise refusal(
            "bad_argument",
            "A strategy is a function from a view to a move, or one of {levels}, not {value}.",
            levels=either(map(repr, LEVELS)),
            value=quoted(value),
        )
    return value


def name_of(strategy: AnyStrategy) -> str:
    return str(getattr(strategy, "__name__", type(strategy).__name__))


def choose(
    strategy: AnyStrategy, game: AnyGame, seconds: float = math.inf, timer: Timer = within
) -> Move:
    """The strategy's move. A turn's first roll is no choice, so it is made without asking."""
    if not game.dice:
        return FIRST_ROLL
    try:
        move = timer(seconds, strategy, game.view())
    except BaseException as error:  # `exit()` too, which would otherwise end a simulation silently.
        _blame(strategy, game, error, seconds)
    return _checked(strategy, game, move)


def _blame(strategy: AnyStrategy, game: AnyGame, error: BaseException, seconds: float) -> NoReturn:
    """Raises what a strategy's `error` means."""
    if isinstance(error, UnavailableError | Unfinished | KeyboardInterrupt):
        raise error  # These are no fault of the strategy.
    if isinstance(error, OutOfTime):
        if seconds == math.inf:
            raise error  # An outer bot, which is simulating this strategy, has run out of time.
        raise overrun(strategy, game, seconds) from error
    cause = msg(
        "On {moment}, the strategy {name} raised {kind}: {problem}",
        kind=type(error).__name__,
        problem=problem_of(error),
        **_facts(strategy, game),
    )
    raise fault(cause) from error


def _checked(strategy: AnyStrategy, game: AnyGame, move: object) -> Move:
    if not isinstance(move, Move):
        cause = msg(
            "On {moment}, the strategy {name} returned {value}. Return a move, like "
            'view.keep([6, 6]) or view.score("chance").',
            value=quoted(move),
            **_facts(strategy, game),
        )
        raise fault(cause)
    if isinstance(move, Roll) and move.landed is not None:
        cause = msg(
            "On {moment}, the strategy {name} tried to fix the throw. Return view.keep(faces).",
            **_facts(strategy, game),
        )
        raise fault(cause)
    return move


def overrun(strategy: AnyStrategy, game: AnyGame, seconds: float) -> StrategyError:
    cause = msg(
        "On {moment}, the strategy {name} was stopped after {seconds} s. "
        "Look for a loop that never ends.",
        seconds=f"{seconds:g}",
        **_facts(strategy, game),
    )
    return StrategyError(cause, code="timed_out")


def ended_python(strategy: AnyStrategy, game: AnyGame) -> StrategyError:
    facts = _facts(strategy, game)
    return fault(msg("On {moment}, the strategy {name} ended or crashed Python.", **facts))


def in_seeded_game(problem: Text, seed: int) -> Text:
    return msg("{problem} (in the game with seed={seed})", problem=problem, seed=seed)


def interruption(strategy: AnyStrategy, game: AnyGame) -> StrategyError:
    return fault(msg("On {moment}, the strategy {name} was interrupted.", **_facts(strategy, game)))


def carry_out(strategy: AnyStrategy, game: AnyGame, move: Move) -> None:
    moves_before = len(game.record.moves)
    try:
        game.play(move)
    except YahtzeeError as error:
        if len(game.record.moves) > moves_before:  # The move was made, and an observer raised.
            raise
        raise _illegal(strategy, game, move, error) from None


def _illegal(
    strategy: AnyStrategy, game: AnyGame, move: Move, error: YahtzeeError
) -> StrategyError:
    cause = msg(
        "On {moment}, the strategy {name} chose to {move}.",
        move=in_words(move, rules_in(game).layout),
        **_facts(strategy, game),
    )
    return fault(sentences(cause, error.message))


def play_out(
    game: AnyGame,
    strategies: Mapping[str, AnyStrategy],
    seconds: float = math.inf,
    timer: Timer = within,
) -> None:
    while (player := game.player) is not None:
        carry_out(strategies[player], game, choose(strategies[player], game, seconds, timer))


def play_alone(name: str, strategy: AnyStrategy, start: Game, seed: int) -> Pad:
    """The last pad that `play_out` would reach from `start` on this seed's dice.

    It keeps no record of the moves, which would take as long as a simple bot does.
    """
    turns, now, source = start.record.turn_rules, start.record.now, partial(throw, seed)
    players, play = turns.players, turns.play

    def culprit() -> tuple[AnyStrategy, AnyGame]:
        return Named(name, strategy), game_with(replace(start.record, positions=[now]))

    while now.seat is not None:
        move: Move = FIRST_ROLL
        if now.dice:
            view = View(players, players[0], now.turn, now.dice, now.rolls_left, now.board)
            try:
                move = strategy(view)
            except BaseException as error:
                _blame(*culprit(), error, math.inf)
            if not (type(move) is Score or (type(move) is Roll and move.landed is None)):
                _checked(*culprit(), move)
        try:
            now = play(now, move, source)[1]
        except YahtzeeError as error:
            raise _illegal(*culprit(), move, error) from None
    return now.board[0]


def _facts(strategy: AnyStrategy, game: AnyGame) -> dict[str, Text | str]:
    moment = plural(
        "turn {turn}, with {dice}, {count} roll left and {position}",
        "turn {turn}, with {dice}, {count} rolls left and {position}",
        count=game.rolls_left,
        turn=game.turn,
        dice=spelled(game.dice),
        position=position_in_words(game),
    )
    return {"moment": moment, "name": name_of(strategy)}
