"""How a table draws and narrates Free for All. Nothing here reveals the order of the deck."""

from ..engine.dice import spelled
from ..engine.free_for_all import endings_of
from ..engine.mat import SIDES, Card, Event, Home, rule_of, to_beat
from ..engine.moves import Bust, Steal, Take
from ..engine.players import brief
from ..games.game import FreeForAll
from ..i18n import Language, Text, msg, plural, sentences
from .protocol import CardState, MatState, WonCard

_LOGGED_LINES = 18


def board(game: FreeForAll, say: Language) -> MatState:
    mat = game.record.now.board
    endings = endings_of(game.view()).legal()
    events = () if game.dice else mat.events
    banked = {e.seat: e.card.points for e in events if e.card and e.kind in ("banked", "yahtzee")}
    return {
        "kind": "mat",
        "centre": [card_state(card, say, Take(n) in endings) for n, card in enumerate(mat.centre)],
        "homes": [
            {
                "side": SIDES[len(game.players)][seat],
                "won": home and _won(home, say, Steal(name) in endings, bool(mat.yahtzee_cards)),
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
        "dice_seat": next((e.seat for e in events if e.kind == "yahtzee"), game.record.now.seat),
        "ending": say(why) if (why := _ending(game)) else None,
        "log": list(map(say, _log(game))),
    }


def next_step(game: FreeForAll) -> Text:
    endings = endings_of(game.view()).legal()
    if endings == [Bust()]:
        return msg("No rolls left, and these dice win no card. Press Bust to end your turn.")
    if not game.rolls_left:
        return msg("No rolls left. Tap a glowing card to win it.")
    if endings:
        return msg("Tap a glowing card to win it, or hold dice and roll again.")
    return msg("These dice win no card. Tap dice to hold them, and roll again.")


def last_turn(game: FreeForAll) -> Text | None:
    # Chips that went on the centre cards are mentioned only in the log.
    events = [event for event in game.record.now.board.events if event.kind != "ante"]
    return sentences(*(_event_in_words(event, game.players) for event in events)) or None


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


def _won(home: Home, say: Language, can_win: bool, has_yahtzee_cards: bool) -> WonCard:
    rule, least = rule_of(home.card), to_beat(home, has_yahtzee_cards)
    if least is None:
        needs = msg("Can't be stolen")
    elif rule.face:
        needs = msg("To steal: {least} {card}", least=least, card=rule.name)
    else:
        needs = msg("To steal: total {least}", least=least)
    card = card_state(home.card, say, can_win)
    card["needs"] = say(needs)
    return {"card": card, "mark": home.mark}


def _ending(game: FreeForAll) -> Text | None:
    if not game.is_over:
        return None
    if game.chips_left:
        return msg("The last card was taken, so the game is over.")
    return msg("The chips ran out, so the game is over.")


def _log(game: FreeForAll) -> list[Text]:
    """The latest events, newest last."""
    lines: list[Text] = []
    for position in reversed(game.record.positions):
        if not position.dice:
            lines[:0] = [_event_in_words(event, game.players) for event in position.board.events]
        if len(lines) >= _LOGGED_LINES:
            break
    return lines


def _event_in_words(event: Event, players: tuple[str, ...]) -> Text:
    player, card = brief(players[event.seat], 16), event.card
    if event.kind == "ante":
        return plural(
            "{count} chip went on the centre cards.",
            "{count} chips went on the centre cards.",
            count=event.chips,
        )
    if card is None:
        return msg("{player} went bust.", player=player)
    facts = {"player": player, "card": rule_of(card).label, "points": card.points}
    if event.kind == "took":
        chips = plural(
            "It came with {count} chip.", "It came with {count} chips.", count=card.chips
        )
        return sentences(msg("{player} took {card}.", **facts), chips if card.chips else None)
    if event.kind == "stole":
        facts |= {"victim": brief(players[event.victim], 16), "dice": spelled(event.dice)}
        # Only {player} has a form for "You" in the translations, so the victim needs a message.
        if players[event.victim] == "You":
            return msg("{thief} rolled {dice} and stole your {card}.", thief=player, **facts)
        return msg("{player} rolled {dice} and stole {card} from {victim}.", **facts)
    if event.kind == "yahtzee":
        return msg("{player} rolled a Yahtzee (+{points}).", **facts)
    return msg("{player} banked {card} (+{points}).", **facts)
