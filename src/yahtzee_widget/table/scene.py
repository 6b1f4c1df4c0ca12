"""Everything that the front end draws beyond the public traits. js/src/state.ts has its types."""

from typing import Any

from ..engine.boxes import UPPER
from ..engine.dice import DICE_COUNT, is_five_alike
from ..engine.game import Game
from ..engine.moves import Roll, Score
from ..engine.scoring import UPPER_BONUS, UPPER_BONUS_FROM, YAHTZEE_BONUS, possible_points
from ..engine.sheet import Sheet
from . import narration


def scene(game: Game) -> dict[str, Any]:
    return {
        "seat": None if game.player is None else game.players.index(game.player),
        "joker": game.rules.joker,
        "progress": narration.progress(game),
        "prompt": narration.prompt(game),
        "five_alike": is_five_alike(game.dice),
        "can_hold": bool(game.dice and game.rolls_left),
        "can_undo": game._last_played() is not None,
        "choices": _choices(game),
        "sums": [_sums(sheet) for (sheet,) in game.sheets.values()],
        "roll_off": _roll_off(game),
        "standings": _standings(game),
        **_last_move(game),
    }


def _choices(game: Game) -> dict[str, dict[str, Any]]:
    """For each open box of the player to move: what the dice score there, or what bars them."""
    if game.player is None or not game.dice:
        return {}
    (sheet,) = game.sheets[game.player]
    options, joker = game.options(), sheet._joker_for(game.dice)
    return {
        box.value: {"barred": narration.barred(joker)}
        if joker and box not in options
        else {"points": options[box], "bonus": joker.bonus if joker else 0}
        for box in sheet.open_boxes
    }


def _sums(sheet: Sheet) -> dict[str, Any]:
    upper = sheet.upper_total
    best_left = sum(possible_points(box)[-1] for box in sheet.open_boxes if box in UPPER)
    if upper >= UPPER_BONUS_FROM:
        bonus: int | None = UPPER_BONUS
    else:
        bonus = 0 if upper + best_left < UPPER_BONUS_FROM else None
    return {
        "upper": upper,
        "upper_bonus": bonus,
        "yahtzee_bonus": sheet.yahtzee_bonuses * YAHTZEE_BONUS,
    }


def _roll_off(game: Game) -> list[dict[str, Any]]:
    """Each thrower's last dice and every total, until the first move."""
    rounds = game.roll_off
    if not rounds or game._last_played():
        return []
    throws = {name: [dice[name] for dice in rounds if name in dice] for name in rounds[0]}
    return [
        {"seat": game.players.index(name), "dice": dice[-1], "totals": list(map(sum, dice))}
        for name, dice in throws.items()
    ]


def _standings(game: Game) -> list[dict[str, int]]:
    if not game.is_over:
        return []
    totals = list(game.totals.values())
    return [
        {"seat": seat, "place": 1 + sum(other > total for other in totals)}
        for seat, total in sorted(enumerate(totals), key=lambda pair: -pair[1])
    ]


def _last_move(game: Game) -> dict[str, Any]:
    last = game._last_played()
    thrown, written = [], None
    if last and isinstance(last.move, Roll):
        thrown = [position for position in range(DICE_COUNT) if position not in last.move.held]
    elif last and isinstance(last.move, Score):
        written = {"seat": game.players.index(last.player), "box": last.move.box.value}
    return {"move_count": len(game._moves), "thrown": thrown, "written": written}
