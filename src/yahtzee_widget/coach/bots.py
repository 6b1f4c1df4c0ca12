"""Four strategies that play every game.

Each game has its own, in `sheet_bots.py` and `mat_bots.py`. They see only the
public view, so they can be copied and changed.
"""

from collections.abc import Callable

from ..engine.errors import IllegalMoveError, refusal
from ..engine.moves import Move
from ..engine.values import quoted
from ..games.formats.kinds import BOT_LEVELS
from ..games.game import AnyGame, AnyView
from ..i18n import msg
from .advisers import ADVISERS


def beginner(view: AnyView) -> Move:
    """The move for a `view` of a bot that keeps the commonest number and takes the most points.

    >>> from yahtzee_widget import Game
    >>> game = Game()
    >>> dice = game.roll(landed="11266")
    >>> beginner(game.view())
    Roll(held=(0, 1))
    """
    return _move("beginner", view)


def tips(view: AnyView) -> Move:
    """The move for a `view` by three tips: sixes early, a high pair over one die, chance late.

    It also stops on a made pattern, and tries for a straight from four in a row.

    >>> from yahtzee_widget import Game
    >>> game = Game()
    >>> dice = game.roll(landed="11266")
    >>> tips(game.view())
    Roll(held=(3, 4))
    """
    return _move("tips", view)


def strongest(view: AnyView) -> Move:
    """The best move for a `view`: perfect at classic and Yatzy, for the highest expected total.

    In other games it is strong, not exact. `optimal` is another name for it.

    >>> from yahtzee_widget import Game
    >>> game = Game()
    >>> dice = game.roll(landed="23456")
    >>> strongest(game.view())
    Score('large_straight')
    """
    return _move("strongest", view)


def champion(view: AnyView) -> Move:
    """The move for a `view` with the best chance to win: to beat the rivals, or the target.

    Where `win_chances` has no figure, as when alone with no target, it plays as `strongest`.

    >>> from yahtzee_widget import Game, Rules
    >>> game = Game(rules=Rules(target=250))
    >>> dice = game.roll(landed="23456")
    >>> champion(game.view())
    Score('large_straight')
    """
    return _move("champion", view)


def _move(level: str, view: object) -> Move:
    if isinstance(view, AnyGame):
        raise refusal(
            "bad_argument",
            "A bot takes a view, not the game. Write {example}.",
            example=f"game.play(coach.{level}(game.view()))",
        )
    if not isinstance(view, AnyView):
        raise refusal(
            "bad_argument",
            "A bot takes a view, as game.view() gives it, not {value}. "
            "For advice on some dice, use coach.advise.",
            value=quoted(view),
        )
    if view.player is None:
        raise IllegalMoveError(
            msg("The game is over, so a bot has no move. Start a new game."), code="game_over"
        )
    return ADVISERS.of(view).bots[level](view)


optimal = strongest
LEVELS: dict[str, Callable[[AnyView], Move]] = dict(
    zip(BOT_LEVELS, (beginner, tips, strongest, champion), strict=True)
)
