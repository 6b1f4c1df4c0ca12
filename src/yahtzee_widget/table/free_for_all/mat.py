"""The Free for All mat as plain data to draw. The deck gives only its size."""

from ...engine.free_for_all.cards import Card, Home, rule_of, to_beat
from ...engine.free_for_all.game import FreeForAll
from ...engine.free_for_all.mat import SIDES, Deed
from ...engine.free_for_all.view import endings_of
from ...engine.moves import Bust, Steal, Take
from ...i18n import Language, msg
from ...runtime.protocol import CardState
from ..board_protocol import MatState, WonCard
from .narration import ending, log


def mat_state(game: FreeForAll, say: Language) -> MatState:
    mat = game.record.now.board
    endings = endings_of(game.view()).legal()
    events = () if game.dice else mat.events
    banked = {
        e.seat: e.card.points for e in events if e.card and e.deed in (Deed.BANKED, Deed.YAHTZEE)
    }
    return {
        "kind": "mat",
        "centre": [card_state(card, say, Take(n) in endings) for n, card in enumerate(mat.centre)],
        "homes": [
            {
                "side": SIDES[len(game.players)][seat],
                "won": _won(home, say, Steal(name) in endings) if home else None,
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
        "dice_seat": next((e.seat for e in events if e.deed is Deed.YAHTZEE), game.record.now.seat),
        "ending": say(why) if (why := ending(game)) else None,
        "log": list(map(say, log(game))),
    }


def card_state(card: Card, say: Language, can_win: bool = False) -> CardState:
    rule = rule_of(card)
    return {
        "number": card.number,
        "label": say(rule.label),
        "short": say(rule.short or rule.label),
        "needs": say(rule.pattern.needs()),
        "points": card.points,
        "chips": card.chips,
        "worth": card.points + card.chips if can_win else None,
    }


def _won(home: Home, say: Language, can_win: bool) -> WonCard:
    rule, least = rule_of(home.card), to_beat(home)
    if least is None:
        needs = msg("Can't be stolen")
    elif rule.face:
        needs = msg("To steal: {least} {card}", least=least, card=rule.name)
    else:
        needs = msg("To steal: total {least}", least=least)
    card = card_state(home.card, say, can_win)
    card["needs"] = say(needs)
    return {"card": card, "mark": home.mark}
