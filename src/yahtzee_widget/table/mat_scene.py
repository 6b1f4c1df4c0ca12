"""The Free for All mat as plain data to draw. The deck gives only its size."""

from typing import Any

from ..engine.cards import Card, Home, needs, to_beat
from ..engine.free_for_all import FreeForAll
from ..engine.mat import SIDES, Deed
from ..engine.moves import Bust, Steal, Take
from .legend import short_label
from .mat_narration import log


def mat_scene(game: FreeForAll) -> dict[str, Any]:
    mat = game._now.board
    endings = game.view()._endings()
    events = () if game.dice else mat.events
    banked = {
        e.seat: e.card.points for e in events if e.card and e.deed in (Deed.BANKED, Deed.YAHTZEE)
    }
    return {
        "centre": [card_scene(card, Take(slot) in endings) for slot, card in enumerate(mat.centre)],
        "homes": [
            {
                "side": SIDES[len(game.players)][seat],
                "won": home and _home(home, Steal(name) in endings),
                "cards": len(mat.banked[seat]),
                "chips": mat.chips[seat],
                "just_banked": banked.get(seat, 0),
            }
            for seat, (name, home) in enumerate(game.homes.items())
        ],
        "cards_left": len(mat.deck),
        "chips_left": mat.chips_left,
        "yahtzee_cards": len(mat.yahtzee_cards),
        "just_anted": sum(event.chips for event in events),
        "must_bust": endings == [Bust()],
        "log": log(game),
    }


def card_scene(card: Card, can_win: bool) -> dict[str, Any]:
    return {
        "number": card._number,
        "label": card.box.label,
        "short": short_label(card.box),
        "needs": needs(card.box),
        "points": card.points,
        "chips": card.chips,
        "worth": card.points + card.chips if can_win else None,
    }


def _home(home: Home, can_win: bool) -> dict[str, Any]:
    better = to_beat(home)
    needs = f"Beat: {better.replace('a total of', 'total')}" if better else "Can't be beaten"
    return {"card": card_scene(home.card, can_win) | {"needs": needs}, "mark": home.mark}
