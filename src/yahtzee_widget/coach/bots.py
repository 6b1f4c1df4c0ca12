"""Four strategies that play every game.

Each game has its own `beginner` and `tips`, in `sheet_bots.py` and `mat_bots.py`. Those see only
the public view, so they can be copied and changed.
"""

import warnings
from collections.abc import Callable, Iterable

from ..engine.errors import IllegalMoveError, refusal
from ..engine.moves import Move
from ..engine.rules import Rules
from ..engine.values import quoted
from ..games.formats.kinds import BOT_LEVELS
from ..games.game import AnyGame, AnyView, MatView, View
from ..games.sheets import Pad, has_estimate, pad_of
from ..i18n import msg, sentences
from ..long_work import pace
from . import free_for_all, mat_bots, sheet_bots
from .choices import best_first
from .exact.on_demand import best_table, why_unsolvable
from .move_values import best_known_values, table_rule
from .winning.chances import likeliest_first, win_values


def beginner(view: AnyView) -> Move:
    """The move for a `view` of a bot that keeps the commonest number and takes the most points.

    >>> from yahtzee_widget import Game
    >>> game = Game()
    >>> dice = game.roll(landed="11266")
    >>> beginner(game.view())
    Roll(held=(0, 1))
    """
    return _move("beginner", view, sheet_bots.beginner, mat_bots.beginner)


def tips(view: AnyView) -> Move:
    """The move for a `view` by three tips: sixes early, a high pair over one die, chance late.

    It also stops on a made pattern, and tries for a straight from four in a row.

    >>> from yahtzee_widget import Game
    >>> game = Game()
    >>> dice = game.roll(landed="11266")
    >>> tips(game.view())
    Roll(held=(3, 4))
    """
    return _move("tips", view, sheet_bots.tips, mat_bots.tips)


def strongest(view: AnyView) -> Move:
    """The best move for a `view`: on one sheet it is perfect, for the highest expected total.

    It solves house rules first, or warns that it plays by an estimate. In Triple and Free for All
    it is strong, not exact. `optimal` is another name for it.

    >>> from yahtzee_widget import Game
    >>> game = Game()
    >>> dice = game.roll(landed="23456")
    >>> strongest(game.view())
    Score('large_straight')
    """
    return _move("strongest", view, _for_points, free_for_all.strongest)


def champion(view: AnyView) -> Move:
    """The move for a `view` with the best chance to win: to beat the rivals, or the target.

    Where `win_chances` has no figure, as when alone with no target, it plays as `strongest`.

    >>> from yahtzee_widget import Game, Rules
    >>> game = Game(rules=Rules(target=250))
    >>> dice = game.roll(landed="23456")
    >>> champion(game.view())
    Score('large_straight')
    """
    return _move("champion", view, _for_the_win, free_for_all.strongest)


def get_ready(rules: Rules, strategies: Iterable[object]) -> None:
    """If any of these bots follows the coach, solves the rules once, before any worker starts."""
    follows_coach = any(one is strongest or one is champion for one in strategies)
    if follows_coach and not best_table(rules.layout, table_rule(rules)):
        _warn_of_estimate(rules)


def _warn_of_estimate(rules: Rules) -> None:
    # Only a program waits for the solver. A table says this on screen.
    if pace() == "wait" and (why := why_unsolvable(rules.layout)):
        words = sentences(msg("The coach's bots play these rules by an estimate."), why.message)
        warnings.warn(str(words), stacklevel=1)


def _for_points(view: View) -> Move:
    if not view.dice:
        return view.keep()
    worth = best_known_values(pad_of(view))
    if not worth.has_table:
        _warn_of_estimate(view.rules)
    return best_first(worth.choices(view.dice, view.rolls_left))[0]


def _for_the_win(view: View) -> Move:
    pad = pad_of(view)
    rivals = tuple(Pad(own, view.rules) for name, own in view.sheets.items() if name != view.player)
    if not view.dice or not has_estimate(pad, rivals):
        return _for_points(view)
    chances = win_values(pad, rivals).choices(view.dice, view.rolls_left)
    return likeliest_first(chances, pad, view.dice, view.rolls_left)[0]


def _move(
    level: str, view: object, on_sheets: Callable[[View], Move], on_mat: Callable[[MatView], Move]
) -> Move:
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
    return on_sheets(view) if isinstance(view, View) else on_mat(view)


optimal = strongest
LEVELS: dict[str, Callable[[AnyView], Move]] = dict(
    zip(BOT_LEVELS, (beginner, tips, strongest, champion), strict=True)
)
