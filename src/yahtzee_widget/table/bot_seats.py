"""Seats bots at a table, and asks them for their moves. Importing this loads the coach."""

import math
from collections.abc import Mapping

from ..coach.bots import LEVELS
from ..coach.move_values import best_known_values
from ..coach.strategies import AnyStrategy, carry_out, choose, interruption, read_strategy
from ..engine.errors import UnavailableError, YahtzeeError, refusal
from ..engine.moves import Move
from ..engine.players import seat_of
from ..engine.user_code import place_of_error
from ..engine.values import as_float, quoted
from ..games.formats.kinds import BOT_LEVELS
from ..games.game import AnyGame, Game
from ..games.sheets import pad_in_hand
from ..i18n import Text, joined, msg, sentences

# Seconds for one move, unless a strategy has a `time_limit` of its own.
TIME_LIMIT = 5


def seat_bots(game: AnyGame, bots: object) -> None:
    """A built-in bot is recorded by the name of its level, which a save can hold."""
    if not isinstance(bots, Mapping):
        raise refusal(
            "bad_argument",
            "bots maps names to strategies, like {example}, not {value}.",
            example='{"Bo": coach.optimal}',
            value=quoted(bots),
        )
    seated: dict[str, object] = {}
    for name, bot in bots.items():
        strategy = read_strategy(bot)
        _time_limit(strategy)  # Refuses a bad limit now, in the cell that seats the bot.
        levels = (level for level, built_in in LEVELS.items() if built_in is strategy)
        seated[game.players[seat_of(name, game.players)]] = next(levels, strategy)
    game.record.bots = seated


def decide(game: AnyGame, weakened: dict[str | None, str] | None = None) -> Move:
    """With `weakened`, a built-in bot whose table doesn't download plays one level lower.

    That level is noted there, so that later moves don't each wait for the download to fail.
    """
    bot = (weakened or {}).get(game.player) or game.record.bots[game.player or ""]
    strategy = read_strategy(bot)
    try:
        return choose(strategy, game, _time_limit(strategy))
    except UnavailableError:
        if weakened is None or bot not in BOT_LEVELS[1:]:
            raise
        weakened[game.player] = BOT_LEVELS[BOT_LEVELS.index(bot) - 1]
        return decide(game, weakened)
    except KeyboardInterrupt:
        # No cell is running to receive the interrupt, and the table would wait for ever.
        raise interruption(strategy, game) from None


def plays_by_estimate(game: AnyGame) -> bool:
    """Whether the bot to move follows the coach, and the coach has no table for these rules."""
    if not (isinstance(game, Game) and game.rules.layout.has_house_rules):
        return False
    follows_coach = game.record.bots[game.player or ""] in ("strongest", "champion")
    return follows_coach and not best_known_values(pad_in_hand(game)).has_table


def act(game: AnyGame, move: Move) -> None:
    carry_out(read_strategy(game.record.bots[game.player or ""]), game, move)


def fault_of(error: YahtzeeError) -> Text:
    """Why a bot couldn't move. A quoted line of its code goes on a line of its own."""
    place, remedy = place_of_error(error.__cause__), msg("Make this move for it.")
    return (
        joined([error.message, place, remedy], "\n") if place else sentences(error.message, remedy)
    )


def _time_limit(strategy: AnyStrategy) -> float:
    if any(strategy is built_in for built_in in LEVELS.values()):
        return math.inf
    seconds = getattr(strategy, "time_limit", TIME_LIMIT)
    if not isinstance(seconds, int | float) or not seconds > 0:
        raise refusal(
            "bad_argument",
            "A strategy's time_limit is a number of seconds above 0, not {value}.",
            value=quoted(seconds),
        )
    return as_float(seconds) or math.inf
