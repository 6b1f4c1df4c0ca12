"""The line that says whose turn it is, which turn and roll, and what to do next."""

from ..engine.boxes import BOXES
from ..engine.dice import spelled
from ..engine.game import Game
from ..engine.moves import Roll
from ..engine.saved_setup import AnyGame
from ..engine.turns import ROLLS_PER_TURN
from ..engine.words import brief, does
from . import mat_narration, pad_narration
from .mode import Mode


def progress(game: AnyGame, mode: Mode) -> str:
    if game.is_over:
        return "Game over"
    turn = f"Turn {game.turn}"
    if isinstance(game, Game):
        turn += f" of {len(BOXES) * len(game.rules.multipliers)}"
    rolled = ROLLS_PER_TURN - game.rolls_left
    is_counted = rolled and mode is not Mode.REAL_DICE
    return f"{turn} · Roll {rolled} of {ROLLS_PER_TURN}" if is_counted else turn


def prompt(game: AnyGame, mode: Mode) -> str:
    """What to do next, after a word on how the game came here."""
    if game.player is None:
        return f"{game._result()}."
    if not game.dice:
        if isinstance(game, Game):
            news = pad_narration.last_turn(game)
        else:
            news = mat_narration.last_turn(game)
        step = {
            Mode.PLAY: "Roll to start the turn.",
            Mode.REAL_DICE: "Throw, then tap in your final dice.",
        }
        return f"{news or _roll_off(game)} {step.get(mode, '')}".strip()
    if mode in (Mode.BOT, Mode.REPLAY):
        return _last_roll(game)
    if isinstance(game, Game):
        return pad_narration.next_step(game, bool(game.rolls_left) and mode is Mode.PLAY)
    return mat_narration.next_step(game)


def _last_roll(game: AnyGame) -> str:
    last = game._last_played()
    assert last is not None  # There are dice.
    held = last.move.held if isinstance(last.move, Roll) else ()
    thrown = spelled(face for place, face in enumerate(last.dice) if place not in held)
    kept = f"kept {spelled(last.dice[place] for place in held)} and " if held else ""
    return f"{brief(last.player)} {kept}rolled {thrown}."


def _roll_off(game: AnyGame) -> str:
    if not game.roll_off or game.player is None:
        return ""
    first, *repeats = game.roll_off
    total = sum(game.roll_off[-1][game.player])
    starts = f"{does(brief(game.player), 'start')}, with the highest total: {total}."
    if not repeats:
        return f"Roll-off: {starts}"
    tie = max(map(sum, first.values()))
    return f"Roll-off: a tie on {tie} was thrown again. {starts}"
