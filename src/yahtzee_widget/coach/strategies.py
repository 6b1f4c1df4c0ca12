"""Running a strategy that someone else wrote, and saying where it went wrong."""

from collections.abc import Mapping

from ..engine.dice import spelled
from ..engine.errors import YahtzeeError
from ..engine.game import Game
from ..engine.moves import FIRST_ROLL, Move, Roll
from ..engine.saved_setup import AnyGame
from ..engine.words import counted, listed, quoted
from .bots import LEVELS, Strategy


class StrategyError(YahtzeeError):
    """A strategy raised an exception, or chose an illegal move."""


def read_strategy(value: object) -> Strategy:
    if isinstance(value, str) and value in LEVELS:
        return LEVELS[value]
    if not callable(value):
        raise YahtzeeError(
            f"A strategy is a function from a view to a move, or one of "
            f"{listed(map(repr, LEVELS), 'or')}, not {quoted(value)}."
        )
    return value


def name_of(strategy: Strategy) -> str:
    return str(getattr(strategy, "__name__", type(strategy).__name__))


def choose(strategy: Strategy, game: AnyGame) -> Move:
    """The strategy's move. A turn's first roll is no choice, so it is made without asking."""
    if not game.dice:
        return FIRST_ROLL
    try:
        move = strategy(game.view())
    except Exception as error:
        raise _blame(strategy, game, f"raised {type(error).__name__}: {error}") from error
    if not isinstance(move, Move):
        remedy = 'Return a move, like view.keep([6, 6]) or view.score("chance").'
        raise _blame(strategy, game, f"returned {quoted(move)}. {remedy}")
    if isinstance(move, Roll) and move.landed is not None:
        raise _blame(strategy, game, "tried to fix the throw. Return view.keep(faces).")
    return move


def carry_out(strategy: Strategy, game: AnyGame, move: Move) -> None:
    moves_before = len(game._moves)
    try:
        game.play(move)
    except YahtzeeError as error:
        if len(game._moves) > moves_before:  # The move stood: it was an observer that raised.
            raise
        raise _blame(strategy, game, f"chose to {move}. {error}") from None


def play_out(game: AnyGame, strategies: Mapping[str, Strategy]) -> None:
    while game.player is not None:
        strategy = strategies[game.player]
        carry_out(strategy, game, choose(strategy, game))


def _blame(strategy: Strategy, game: AnyGame, deed: str) -> StrategyError:
    if isinstance(game, Game):
        board = listed(map(repr, game.sheets[game.player or ""]))
    else:
        board = f"{listed(game.centre)} in the centre"
    return StrategyError(
        f"On turn {game.turn}, with {spelled(game.dice)}, {counted(game.rolls_left, 'roll')} left "
        f"and {board}, the strategy {name_of(strategy)} {deed}"
    )
