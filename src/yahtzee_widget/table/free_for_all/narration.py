"""What a Free for All table says: what just happened, and what to do next."""

from ...engine.dice import spelled
from ...engine.free_for_all.cards import rule_of
from ...engine.free_for_all.game import FreeForAll
from ...engine.free_for_all.mat import Deed, Event
from ...engine.free_for_all.view import endings_of
from ...engine.moves import Bust
from ...engine.players import brief
from ...i18n import Text, msg, plural, sentences

_LOGGED_LINES = 18


def next_step(game: FreeForAll) -> Text:
    endings = endings_of(game.view()).legal()
    if endings == [Bust()]:
        return msg("No rolls left, and nothing can be taken or stolen. That is a bust.")
    if not game.rolls_left:
        return msg("No rolls left. Tap a lit card to win it.")
    if endings:
        return msg("Tap a lit card to win it, or hold dice and roll again.")
    return msg("These dice win no card. Tap dice to hold them, and roll again.")


def last_turn(game: FreeForAll) -> Text | None:
    """The deed and any banking. The log has the ante too."""
    events = [event for event in game.record.now.board.events if event.deed is not Deed.ANTE]
    return sentences(*(_told(event, game.players) for event in events)) if events else None


def ending(game: FreeForAll) -> Text | None:
    if not game.is_over:
        return None
    if game.chips_left:
        return msg("The last card was taken, so the game is over.")
    return msg("The chips ran out, so the game is over.")


def log(game: FreeForAll) -> list[Text]:
    """The latest events, newest last."""
    lines: list[Text] = []
    for position in reversed(game.record.positions):
        if not position.dice:
            lines[:0] = [_told(event, game.players) for event in position.board.events]
        if len(lines) >= _LOGGED_LINES:
            break
    return lines


def _told(event: Event, players: tuple[str, ...]) -> Text:
    player, card = brief(players[event.seat], 16), event.card
    if event.deed is Deed.ANTE:
        return plural(
            "{count} chip went on the centre cards.",
            "{count} chips went on the centre cards.",
            count=event.chips,
        )
    if card is None:
        return msg("{player} went bust.", player=player)
    facts = {"player": player, "card": rule_of(card).name, "points": card.points}
    if event.deed is Deed.TOOK and card.chips:
        return plural(
            "{player} took {card} and {count} chip.",
            "{player} took {card} and {count} chips.",
            count=card.chips,
            **facts,
        )
    if event.deed is Deed.TOOK:
        return msg("{player} took {card}.", **facts)
    if event.deed is Deed.STOLE:
        facts |= {"victim": brief(players[event.victim], 16), "dice": spelled(event.dice)}
        return msg("{player} stole {card} from {victim} with {dice}.", **facts)
    if event.deed is Deed.YAHTZEE:
        return msg("{player} rolled a Yahtzee and banked {points}.", **facts)
    return msg("{player} banked {card} for {points}.", **facts)
