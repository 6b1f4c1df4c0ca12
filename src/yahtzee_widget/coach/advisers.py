"""Each game's adviser."""

from typing import Any

from ..engine.by_game import ByGame
from ..engine.errors import YahtzeeError
from ..engine.sheets.game import Game
from ..engine.turns import TurnGame
from ..engine.values import quoted
from ..i18n import msg
from .adviser import Adviser
from .free_for_all.adviser import MatAdviser
from .reviews import Reviews
from .sheets.advice import NO_ESTIMATE
from .sheets.adviser import SheetsAdviser

ADVISERS = ByGame[Adviser[Any]](SheetsAdviser(), MatAdviser())


def review(game: Game) -> Reviews:
    """By name, each player's review of a classic or Yatzy `game`, finished or not.

    Raises `YahtzeeError` for Triple and Free for All, where best play isn't known.

    >>> game = Game(["Ada"])
    >>> _ = game.roll(landed="66661"), game.score("ones")
    >>> print(review(game)["Ada"].mistakes[0].best)
    keep 6-6-6-6
    """
    found = ADVISERS.of(game).review(game) if isinstance(game, TurnGame) else None
    if found is None:
        raise YahtzeeError(
            msg(
                "A review needs a classic Game, where best play is known, not {value}.",
                value=quoted(game),
            )
        )
    return found


def win_chances(game: Game) -> dict[str, float]:
    """By name, each player's chance to win this `game` from here, if all play to win.

    A shared win is split. Alone, it is the chance to beat the target. It is exact in the last
    turn of a game, and in the last two against a target. Before that it is an estimate.

    Raises `YahtzeeError` alone with no target, and where there is no honest estimate: in Triple
    and Free for All until the end, and in Yatzy or with `joker="none"` until the last two turns.

    >>> from yahtzee_widget import Rules
    >>> round(win_chances(Game(["Ada"], rules=Rules(target=250)))["Ada"], 2)
    0.53
    """
    if not isinstance(game, TurnGame):
        raise YahtzeeError(msg("win_chances takes a Game, not {value}.", value=quoted(game)))
    if found := ADVISERS.of(game).chances(game):
        return found.by_player
    if not isinstance(game, Game) or game.rules.is_triple:
        raise YahtzeeError(
            msg("The coach has no estimate of the chance to win this game. Use a classic Game.")
        )
    if not game.rules.layout.has_jokers:
        raise YahtzeeError(
            msg(
                "In {game} the coach knows the chance to win only against rivals, in the last "
                "round. Ask then.",
                game=game.rules.layout.game,
            )
        )
    if len(game.players) == 1 and game.rules.target is None:
        raise YahtzeeError(
            msg(
                "Alone and with no target, there is nothing to win. Add a player, or {example}.",
                example="rules=Rules(target=250)",
            )
        )
    raise YahtzeeError(NO_ESTIMATE)
