"""Moves as plain data: an entry in a save, a task's goal, and a row of a pandas table."""

from collections.abc import Sequence
from typing import Any

from ...engine.boxes import Box
from ...engine.dice import DICE_COUNT, read_dice, spelled
from ...engine.errors import YahtzeeError, refusal
from ...engine.moves import Bust, Move, Roll, Score, Steal, Take, Typed
from ...engine.players import seat_of
from ...engine.turns import Position
from ...engine.values import first_items, quoted
from ...files.documents import checked, fields
from ...i18n import Text, msg
from ..decks import check_numbers
from ..record import AnyRecord, TurnGame
from .kinds import Fields

# By the key that marks each kind of entry in a save: its other fields, required and optional.
_ENTRY_FIELDS = {
    "score": (["points"], ["sheet"]),
    "typed": (["points"], ["sheet", "extra_yahtzee"]),
    "take": (["card"], []),
    "steal": ([], []),
    "bust": ([], []),
    "roll": ([], ["held", "fixed"]),
}
# More legal moves than any position has.
_MOST_MOVES = 100
_DICE_COLUMNS = [f"die_{place + 1}" for place in range(DICE_COUNT)]


def write_moves(
    players: tuple[str, ...], moves: Sequence[Move], positions: Sequence[Position[Any]]
) -> list[dict[str, Any]]:
    """Each move's entry in a save, with its outcome. `positions` starts before the first move.

    A table saves after every move, so this is one loop with few calls.
    """
    written = []
    for move, before, after in zip(moves, positions, positions[1:], strict=False):
        player = players[before.seat or 0]
        entry: dict[str, Any]
        if isinstance(move, Roll):
            entry = {"player": player, "roll": [*(after.dice or after.last_dice)]}
            if move.held:
                entry["held"] = [*move.held]
            if move.landed is not None:
                entry["fixed"] = True
        elif isinstance(move, Typed):
            entry = {"player": player, **write_typed(move)}
        elif isinstance(move, Score):
            points = after.board[before.seat].sheets[move.sheet or 0][move.box]
            entry = {"player": player, "score": str(move.box), "points": points}
            if move.sheet is not None:
                entry["sheet"] = move.sheet
        elif isinstance(move, Take):
            card = before.board.centre[move.card]
            entry = {"player": player, "take": move.card, "card": str(card.box)}
        else:
            entry = {"player": player, **write_plain(move)}
        written.append(entry)
    return written


def write_typed(move: Typed) -> Fields:
    entry: dict[str, object] = {"typed": move.box.value, "points": move.points}
    if move.sheet is not None:
        entry["sheet"] = move.sheet
    return entry | {"extra_yahtzee": True} if move.is_extra_yahtzee else entry


def replay_move(game: TurnGame[Any], value: object) -> None:
    """Make the move in a save's entry, and check the outcome that the entry claims."""
    given = checked(value, dict, msg("the move"))
    key = next((key for key in _ENTRY_FIELDS if key in given), "roll")
    required, optional = _ENTRY_FIELDS[key]
    entry = fields(given, msg("the move"), ["player", key, *required], optional)
    player = game.players[seat_of(entry["player"], game.players)]
    if game.player not in (player, None):
        raise refusal(
            "damaged",
            "It is made by {player}, but {other} is to play.",
            player=player,
            other=game.player,
        )
    game.play(_read_entry(key, entry))
    (true,) = write_moves(game.players, game.record.moves[-1:], game.record.positions[-2:])
    if problem := _false_claim(key, entry, true):
        raise YahtzeeError(problem, code="damaged")


def read_typed(value: object, what: Text | str) -> Typed:
    """Typed points that are stored with no player, as in a correction."""
    required, optional = _ENTRY_FIELDS["typed"]
    return _typed(fields(value, what, ["typed", *required], optional))


def _typed(entry: Fields) -> Typed:
    is_extra = checked(entry.get("extra_yahtzee", False), bool, "'extra_yahtzee'")
    points = checked(entry["points"], int, "'points'")
    return Typed(entry["typed"], entry.get("sheet"), points, is_extra)


def _read_entry(key: str, entry: Fields) -> Move:
    match key:
        case "score":
            check_numbers(entry, "sheet")
            return Score(entry["score"], entry.get("sheet"))
        case "typed":
            return _typed(entry)
        case "take":
            return Take(checked(entry["take"], int, "'take'"))
        case "steal":
            return Steal(checked(entry["steal"], str, "'steal'"))
        case "bust":
            if entry["bust"] is not True:
                raise refusal("damaged", 'A bust is written as "bust": true.')
            return Bust()
    held = Roll(checked(entry.get("held", []), list, "'held'")).held
    thrown = [face for place, face in enumerate(read_dice(entry["roll"])) if place not in held]
    return Roll(held, thrown if checked(entry.get("fixed", False), bool, "'fixed'") else None)


def _false_claim(key: str, entry: Fields, true: Fields) -> Text | None:
    """How the outcome in a save's entry differs from the `true` one, if it does."""
    if key == "roll" and (dice := read_dice(entry["roll"])) != tuple(true["roll"]):
        return msg(
            "It claims {claimed}, but the dice fell {dice}.",
            claimed=spelled(dice),
            dice=spelled(true["roll"]),
        )
    if key == "score" and checked(entry["points"], int, "'points'") != true["points"]:
        return msg(
            "It claims {claimed} points, but the dice score {points}.",
            claimed=entry["points"],
            points=true["points"],
        )
    if key == "take" and Box(entry["card"]) != true["card"]:
        return msg(
            "It claims {claimed}, but that slot held {card}.",
            claimed=entry["card"],
            card=true["card"],
        )
    return None


def write_plain(move: Move) -> Fields:
    """A move with no player and no outcome, as a task's goal or an answer to it is stored."""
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
    """One move or a list of moves, each either a `Move` or what `write_plain` gives."""
    given = None if isinstance(value, dict | str) else first_items(value, _MOST_MOVES + 1)
    if given is not None and len(given) > _MOST_MOVES:
        raise refusal("too_large", "Give up to {most} moves.", most=_MOST_MOVES)
    return tuple(map(_read_move, [value] if given is None else given))


def _read_move(value: Any) -> Move:
    if isinstance(value, Roll) and value.landed is not None:
        raise refusal(
            "bad_argument", "A task's roll can't fix its dice. Give the game a seed instead."
        )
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
    raise refusal(
        "bad_argument", '{value} is not a move. Give one like Score("fours").', value=quoted(value)
    )


def history_frame(game: TurnGame[Any]) -> Any:
    """A pandas table with a row for each move. docs/python.md lists its columns."""
    from ...files.rows import as_frame  # It loads csv, which playing a game doesn't need.

    record = game.record
    written = write_moves(game.players, record.moves, record.positions)
    columns = ["player", "turn", "move", "roll", *_DICE_COLUMNS, "kept"]
    columns += ["box", "sheet", "robbed", "points", "total"]
    frame = as_frame([_row(record, index, entry) for index, entry in enumerate(written)], columns)
    # Left to itself, pandas makes floats of whole numbers in a column that has gaps.
    return frame.astype(dict.fromkeys(["roll", *_DICE_COLUMNS, "sheet", "points"], "Int64"))


def _row(record: AnyRecord, index: int, entry: Fields) -> dict[str, object]:
    player, turn, move, dice = record.played(index)
    before, after = record.positions[index : index + 2]
    earlier, total = (record.turn_rules.totals(p.board)[before.seat or 0] for p in (before, after))
    is_roll = isinstance(move, Roll)
    return {
        "player": player,
        "turn": turn,
        "move": "score" if isinstance(move, Score) else type(move).__name__.lower(),
        "roll": (record.turn_rules.rolls - before.rolls_left + is_roll) or None,
        **dict(zip(_DICE_COLUMNS, dice, strict=False)),
        "kept": spelled(dice[place] for place in move.held) if isinstance(move, Roll) else None,
        "box": entry.get("score") or entry.get("typed") or entry.get("card"),
        "sheet": entry.get("sheet"),
        "robbed": entry.get("steal"),
        "points": entry.get("points", None if is_roll else total - earlier),
        "total": total,
    }
