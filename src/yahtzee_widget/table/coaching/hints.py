"""Hints and odds as plain data to draw. Importing this loads the coach."""

from ...coach.advisers import ADVISERS
from ...coach.choices import cost_in_words, percent
from ...engine.dice import Dice
from ...engine.games import AnyGame
from ...engine.moves import Move, Roll
from ...i18n import Language, capitalised, msg
from ..presenters import PRESENTERS
from ..protocol import HintState
from .winning import Stakes, chances_of, stakes_of

_OTHERS = 3


def hint_state(game: AnyGame, rolls_left: int, say: Language) -> HintState:
    """The best move, why, and what the next best cost."""
    hint = ADVISERS.of(game).hint(game, rolls_left)
    stakes = stakes_of(game)
    if stakes and stakes.is_better(stakes.best, hint.best):
        return _for_the_win(stakes, hint.best, say)
    (name, best), *others = hint.choices[: 1 + _OTHERS]
    return {
        "title": say(capitalised(name)),
        "why": say(hint.why),
        "others": [{"move": say(move), "cost": say(cost_in_words(best - v))} for move, v in others],
        "reach": say(hint.reach),
        "keep": hint.best.held if isinstance(hint.best, Roll) else None,
        "target": PRESENTERS.of(game).target(game, hint.best),
    }


def _for_the_win(stakes: Stakes, for_points: Move, say: Language) -> HintState:
    game, (best, *others) = stakes.game, list(stakes.values)[: 1 + _OTHERS]
    why = msg(
        "This goes for the win, and has a chance of {chance}. For points you would {move}, with a "
        "chance of {other}.",
        chance=percent(stakes.of(best)),
        move=stakes.name(for_points),
        other=percent(stakes.of(for_points)),
    )
    costs = {move: percent(stakes.of(best) - stakes.of(move)) for move in others}
    chances = chances_of(game)
    return {
        "title": say(capitalised(stakes.name(best))),
        "why": say(why),
        "others": [{"move": say(stakes.name(m)), "cost": say(cost)} for m, cost in costs.items()],
        "reach": say(chances.reach if chances else ""),
        "keep": best.held if isinstance(best, Roll) else None,
        "target": PRESENTERS.of(game).target(game, best),
    }


def odds_state(game: AnyGame, kept: Dice, say: Language) -> dict[str, str]:
    """The chance of each open box or card, after this keep and playing for it."""
    target = PRESENTERS.of(game).odds_target
    return {
        target(game, move): say(percent(float(goal.keeping(kept, game.rolls_left))))
        for move, goal in ADVISERS.of(game).goals(game).items()
    }
