"""Each game's presenter."""

from typing import Any

from ..engine.by_game import ByGame
from ..engine.games import AnyGame
from ..i18n import ENGLISH
from .free_for_all.presenter import MatPresenter
from .presenter import Presenter
from .sheets.presenter import SheetsPresenter

PRESENTERS = ByGame[Presenter[Any]](SheetsPresenter(), MatPresenter())


def looks_alike(one: AnyGame, other: AnyGame) -> bool:
    """Whether the same player would see the same dice and board."""
    first, second = (
        (game.player, game.dice, PRESENTERS.of(game).board(game, ENGLISH)) for game in (one, other)
    )
    return first == second
