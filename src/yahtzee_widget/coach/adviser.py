"""What each kind of game provides in order to be coached, and played by bots."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple

from ..engine.moves import Move
from ..games.game import OneGame
from ..i18n import Text, msg
from .odds import Goal
from .reviews import Reviews


class Hint(NamedTuple):
    best: Move
    # Every move's name and value, best first.
    choices: list[tuple[Text, float]]
    why: Text
    # How far the advice can be trusted.
    reach: Text


class Chances(NamedTuple):
    # A shared win is split. Alone, it is the chance to beat the target.
    by_player: dict[str, float]
    is_exact: bool
    # How far these chances can be trusted.
    reach: Text


class Adviser(ABC, Generic[OneGame]):
    serves: tuple[type, ...]
    # For each of the BOT_LEVELS, a function from this game's view to a move.
    bots: Mapping[str, Callable[[Any], Move]]

    @abstractmethod
    def hint(self, game: OneGame, rolls_left: int) -> Hint:
        """The best move for the dice on the table."""

    @abstractmethod
    def goals(self, game: OneGame) -> dict[Move, Goal]:
        """Each ending that the player might try for, and its odds."""

    def review(self, game: OneGame) -> Reviews | None:
        """Each player's review, or None in a game whose best play isn't known."""
        return None

    def chances(self, game: OneGame) -> Chances | None:
        """Each player's chance to win. None if there is nothing to win, or no good estimate.

        Raises `UnavailableError` if the table of chances is needed and can't be had.
        """
        if not game.is_over:
            return None
        winners = game.winners
        shares = {name: 1 / len(winners) if name in winners else 0.0 for name in game.players}
        return Chances(shares, True, msg("The game is over."))

    def winning_values(self, game: OneGame, rolls_left: int) -> dict[Move, float] | None:
        """The mover's chance to win after each different move, for the dice on the table.

        It is None, or raises, where `chances` does, and is None with no dice.
        """
        return None
