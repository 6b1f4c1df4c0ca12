"""Everything that the front end draws beyond the public traits. js/src/state.ts has its types."""

from typing import Any

from ..engine.dice import DICE_COUNT, is_five_alike
from ..engine.game import Game
from ..engine.moves import Roll
from ..engine.saved_setup import AnyGame
from . import narration
from .mat_scene import mat_scene
from .mode import Mode
from .pad_scene import pad_scene


def scene(game: AnyGame, mode: Mode = Mode.PLAY) -> dict[str, Any]:
    last = game._last_played()
    roll = last.move if last and isinstance(last.move, Roll) else None
    # In Free for All, five alike ends the turn. Those dice stay in sight until the next roll.
    lying = game.dice or (game._now.last_dice if roll else ())
    return {
        "seat": game._now.seat,
        "mode": mode.value,
        "progress": narration.progress(game, mode),
        "prompt": narration.prompt(game, mode),
        "lying": lying,
        "thrown": [place for place in range(DICE_COUNT) if roll and place not in roll.held],
        "five_alike": is_five_alike(lying),
        "can_hold": bool(game.dice and game.rolls_left) and mode is Mode.PLAY,
        "move_count": len(game._moves),
        "roll_off": [] if last else _roll_off(game),
        "standings": _standings(game),
        "pad": pad_scene(game) if isinstance(game, Game) else None,
        "mat": None if isinstance(game, Game) else mat_scene(game),
    }


def _roll_off(game: AnyGame) -> list[dict[str, Any]]:
    """Each thrower's last dice, and every total."""
    rounds = game.roll_off
    throws = {name: [dice[name] for dice in rounds if name in dice] for name in game.players}
    return [
        {"seat": seat, "dice": dice[-1], "totals": list(map(sum, dice))}
        for seat, dice in enumerate(throws.values())
        if dice
    ]


def _standings(game: AnyGame) -> list[dict[str, int]]:
    if not game.is_over:
        return []
    totals = list(game.totals.values())
    return [
        {"seat": seat, "place": 1 + sum(other > total for other in totals)}
        for seat, total in sorted(enumerate(totals), key=lambda pair: -pair[1])
    ]
