"""A game or a quiz in brief: for the history, and for the page that embeds it."""

from __future__ import annotations

from hashlib import sha256
from typing import TYPE_CHECKING, Any

from ..engine.game import Game
from ..engine.saved_setup import AnyGame
from ..table.setups import KINDS, day_of, kind_name

if TYPE_CHECKING:
    from ..lessons.desk import Desk


def game_summary(game: AnyGame) -> dict[str, Any]:
    name = kind_name(game)
    label, target, day = KINDS[name].label, None, None
    if isinstance(game, Game):
        rules, target, day = game.rules, game.rules.target, day_of(game)
        if max(rules.multipliers) > 1:
            label += " " + " ".join(f"\u00d7{times}" for times in rules.multipliers)
        label += ", real dice" if rules.real_dice else ""
    return {
        "game": name,
        "label": label,
        "players": [
            {"name": player, "total": total, "bot": player in game._bots}
            for player, total in game.totals.items()
        ],
        "winners": game.winners,
        "finished": game.is_over,
        "practice": game.is_practice,
        "moves": len(game._moves),
        "target": target,
        "day": day,
        # It tells a second go at the same dice, without giving the seed away.
        "dice": sha256(b"%d" % game.seed).hexdigest()[:12],
    }


def quiz_summary(desk: Desk) -> dict[str, Any]:
    items = desk.paper.items
    return {
        "game": "quiz",
        "title": desk.paper.title,
        "finished": desk.is_finished,
        "solved": [item.is_solved for item in items],
        "attempts": [len(item.answers) for item in items],
    }
