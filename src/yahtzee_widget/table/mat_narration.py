"""What a Free for All table says: what just happened, and what to do next."""

from ..engine.boxes import in_words
from ..engine.dice import spelled
from ..engine.free_for_all import FreeForAll
from ..engine.mat import Deed, Event
from ..engine.moves import Bust
from ..engine.words import brief, counted

_LOGGED_LINES = 18


def next_step(game: FreeForAll) -> str:
    """What to do with the dice on the table."""
    endings = game.view()._endings()
    if endings == [Bust()]:
        return "No rolls left, and nothing can be taken or stolen. That is a bust."
    if not game.rolls_left:
        return "No rolls left. Tap a lit card to win it."
    if endings:
        return "Tap a lit card to win it, or hold dice and roll again."
    return "These dice win no card. Tap dice to hold them, and roll again."


def last_turn(game: FreeForAll) -> str:
    """The deed and any banking. The log has the ante too."""
    events = game._now.board.events
    return " ".join(_told(event, game.players) for event in events if event.deed is not Deed.ANTE)


def log(game: FreeForAll) -> list[str]:
    """The latest events, newest last."""
    lines: list[str] = []
    for position in reversed(game._positions):
        if not position.dice:
            lines[:0] = [_told(event, game.players) for event in position.board.events]
        if len(lines) >= _LOGGED_LINES:
            break
    return lines


def _told(event: Event, players: tuple[str, ...]) -> str:
    name, card = brief(players[event.seat], 16), event.card
    if card is None:
        if event.deed is Deed.ANTE:
            return f"Ante: {counted(event.chips, 'chip')} to the centre."
        return f"{name} went bust."
    what = in_words(card.box)
    if event.deed is Deed.TOOK:
        chips = f" and {counted(card.chips, 'chip')}" if card.chips else ""
        return f"{name} took {what}{chips}."
    if event.deed is Deed.STOLE:
        victim = brief(players[event.victim], 16)
        return f"{name} stole {what} from {victim} with {spelled(event.dice)}."
    if event.deed is Deed.YAHTZEE:
        return f"{name} rolled a Yahtzee and banked {card.points}."
    return f"{name} banked {what} for {card.points}."
