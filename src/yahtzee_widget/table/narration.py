"""The line that says whose turn it is, which turn and roll, and what to do next."""

from typing import cast

from ..engine.dice import spelled
from ..engine.games import AnyGame
from ..engine.moves import Roll
from ..engine.players import brief, is_pronoun
from ..engine.sheets.game import Game
from ..engine.turns import ROLLS_PER_TURN
from ..games.pictures.games import PAINTERS
from ..i18n import Text, joined, msg, sentences
from ..runtime.protocol import Mode
from .presenters import PRESENTERS
from .sheets.rival import outcome

_TO_START = {
    "play": msg("Roll to start the turn."),
    "real_dice": msg("Tap in your dice, or tap a box for its points."),
}


def progress(game: AnyGame, mode: Mode) -> Text:
    if game.is_over:
        return msg("Game over")
    turn, rolled = PRESENTERS.of(game).turn(game), ROLLS_PER_TURN - game.rolls_left
    if not rolled or mode == "real_dice":
        return turn
    return joined([turn, msg("Roll {roll} of {rolls}", roll=rolled, rolls=ROLLS_PER_TURN)], " · ")


def prompt(game: AnyGame, mode: Mode, remark: Text | None = None) -> Text:
    """What to do next, after a `remark` or else a word on how the game came here."""
    has_rival = game.record.rival is not None
    if game.is_over and has_rival:
        return sentences(remark, outcome(cast(Game, game)))
    if game.is_over:
        return sentences(remark, msg("{headline}.", headline=PAINTERS.of(game).result(game)))
    presenter = PRESENTERS.of(game)
    if not game.dice:
        before = remark or presenter.last_turn(game) or _roll_off(game)
        # Two players' turns leave no room for more.
        return before if before and has_rival else sentences(before, _TO_START.get(mode))
    if mode in ("bot", "replay"):
        return last_roll(game)
    return sentences(remark, presenter.next_step(game, mode))


def last_roll(game: AnyGame) -> Text:
    last = game.record.last_played
    assert last is not None  # There are dice.
    held = last.move.held if isinstance(last.move, Roll) else ()
    thrown = spelled(face for place, face in enumerate(last.dice) if place not in held)
    facts = {"player": brief(last.player), "thrown": thrown}
    if not held:
        return msg("{player} rolled {thrown}.", **facts)
    kept = spelled(last.dice[place] for place in held)
    return msg("{player} kept {kept} and rolled {thrown}.", kept=kept, **facts)


def _roll_off(game: AnyGame) -> Text | None:
    if not game.roll_off or game.player is None:
        return None
    first, *repeats = game.roll_off
    facts = {"player": brief(game.player), "total": sum(game.roll_off[-1][game.player])}
    starts = msg("{player} starts, with the highest total: {total}.", **facts)
    if is_pronoun(game.player):
        starts = msg("{player} start, with the highest total: {total}.", **facts)
    if not repeats:
        return msg("Roll-off: {outcome}", outcome=starts)
    tie = max(map(sum, first.values()))
    return sentences(msg("Roll-off: a tie on {total} was thrown again.", total=tie), starts)
