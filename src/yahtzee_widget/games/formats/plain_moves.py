"""A move by itself as JSON, with no player and no outcome: a task's goal, or an answer to it."""

from typing import Any

from ...engine.boxes.classic import Box
from ...engine.errors import YahtzeeError
from ...engine.moves import Bust, Move, Roll, Score, Steal, Take
from ...engine.values import first_items, quoted
from ...files.documents import checked
from ...i18n import msg
from .kinds import Fields

# More than any position has.
_MOST_MOVES = 100


def write_plain(move: Move) -> Fields:
    match move:
        case Roll(held):
            return {"roll": list(held)}
        case Score(box, sheet):
            return {"score": box.value} if sheet is None else {"score": box.value, "sheet": sheet}
        case Take(card):
            return {"take": card.value if isinstance(card, Box) else card}
        case Steal(player):
            return {"steal": player}
    return {"bust": True}


def read_moves(value: object) -> tuple[Move, ...]:
    """One move or a list of them, as values or as `write_plain` wrote them."""
    given = None if isinstance(value, dict | str) else first_items(value, _MOST_MOVES + 1)
    if given is not None and len(given) > _MOST_MOVES:
        raise YahtzeeError(msg("Give up to {most} moves.", most=_MOST_MOVES))
    return tuple(map(_read_move, [value] if given is None else given))


def _read_move(value: Any) -> Move:
    if isinstance(value, Roll) and value.landed is not None:
        raise YahtzeeError(msg("A task's roll can't fix its dice. Give the game a seed instead."))
    if isinstance(value, Move):
        return value
    match sorted(map(str, value)) if isinstance(value, dict) else None:
        case ["roll"]:
            return Roll(checked(value["roll"], list, "'roll'"))
        case ["score"] | ["score", "sheet"]:
            return Score(value["score"], value.get("sheet"))
        case ["take"]:
            return Take(value["take"])
        case ["steal"]:
            return Steal(checked(value["steal"], str, "'steal'"))
        case ["bust"] if value["bust"] is True:
            return Bust()
    raise YahtzeeError(
        msg('{value} is not a move. Give one like Score("fours").', value=quoted(value))
    )
