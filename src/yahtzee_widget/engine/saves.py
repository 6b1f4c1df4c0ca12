"""Saved games: the setup, every move and the dice that fell. docs/formats.md has the format."""

import json
from typing import Any, TypeVar, cast

from .boxes import Box
from .dice import read_dice, spelled
from .documents import MOST_BYTES, checked, fields, parse
from .errors import SaveError, YahtzeeError
from .files import read_path, read_start, save_text
from .moves import Bust, Move, Roll, Score, Steal, Take
from .players import seat_of
from .saved_setup import AnyGame, kind_of, read_setup, write_setup
from .turns import TurnGame

FORMAT = "yahtzee-widget"
VERSION = 1

Kind = TypeVar("Kind")

_FIELDS = [
    "format",
    "version",
    "game",
    "setup",
    "roll_off",
    "throws_fixed",
    "rolls_undone",
    "hints",
    "moves",
]
# For each kind of move, by the field that marks it: the other fields it needs, and may have.
_MOVE_FIELDS: dict[str, tuple[list[str], list[str]]] = {
    "score": (["points"], ["sheet"]),
    "take": (["card"], []),
    "steal": ([], []),
    "bust": ([], []),
    "roll": ([], ["held", "fixed"]),
}


class _NewerError(YahtzeeError):
    """Nothing is wrong with the file, so the usual remedy doesn't apply."""


def save(game: TurnGame[Any], path: object) -> None:
    save_text(path, dumps(cast(AnyGame, game)))


def load(path: object, kind: type[Kind]) -> Kind:
    game = loads(read_file(path), str(read_path(path)))
    if not isinstance(game, kind):
        other = type(game).__name__
        raise SaveError(f"Can't open {path} as a {kind.__name__}. Open it with {other}.load.")
    return game


def read_file(path: object) -> bytes:
    source = read_path(path)
    try:
        return read_start(source, MOST_BYTES + 1)
    except OSError as error:
        raise SaveError(
            f"Can't open {source}: {error.strerror}. Check the name and the folder."
        ) from error


def dumps(game: AnyGame) -> str:
    """One move a line. All ASCII, so that no editor's choice of encoding can harm a name."""
    *head, (_, moves) = document(game).items()
    lines = [f" {json.dumps(key)}: {json.dumps(value)}," for key, value in head]
    listing = ",".join(f"\n  {json.dumps(move)}" for move in moves)
    return "\n".join(["{", *lines, f' "moves": [{listing}\n ]', "}\n"])


def loads(data: bytes, name: str) -> AnyGame:
    try:
        return replay(parse(data))
    except _NewerError as error:
        raise SaveError(f"Can't open {name}. {error}") from None
    except YahtzeeError as error:
        raise SaveError(
            f"Can't open {name}. {error} Open another copy, or mend this one in a text editor."
        ) from None


def document(game: AnyGame) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": kind_of(game),
        "setup": write_setup(game),
        "roll_off": [{name: list(dice) for name, dice in r.items()} for r in game.roll_off],
        "throws_fixed": game.throws_fixed,
        "rolls_undone": game.rolls_undone,
        "hints": game._hints,
        "moves": [_entry(game, index) for index in range(len(game._moves))],
    }


def replay(saved: object) -> AnyGame:
    """The game that a document describes, if the rules and the seed bear it out."""
    check_version(saved, FORMAT, VERSION, "a saved game")
    top = fields(saved, "the file", _FIELDS)
    game = read_setup(top["game"], top["setup"])
    _check_roll_off(game, top["roll_off"])
    for number, entry in enumerate(checked(top["moves"], list, "'moves'"), 1):
        try:
            _replay_move(game, entry)
        except YahtzeeError as error:
            raise YahtzeeError(f"Move {number} is wrong: {error}") from None
    if checked(top["throws_fixed"], bool, "'throws_fixed'") != game.throws_fixed:
        raise YahtzeeError("Its 'throws_fixed' doesn't agree with its moves.")
    for name in ("rolls_undone", "hints"):
        if checked(top[name], int, repr(name)) < 0:
            raise YahtzeeError(f"Its {name!r} is below 0.")
    game._rolls_undone, game._hints = top["rolls_undone"], top["hints"]
    return game


def check_version(saved: object, name: str, newest: int, what: str) -> None:
    if not isinstance(saved, dict) or saved.get("format") != name:
        raise YahtzeeError(f'It is not {what}: it lacks "format": "{name}".')
    version = checked(saved.get("version"), int, "'version'")
    if version > newest:
        raise _NewerError(
            f"It was saved by a newer yahtzee-widget, in format version {version}, and this one "
            f"reads up to version {newest}. Upgrade yahtzee-widget to open it."
        )
    if version < 1:
        raise YahtzeeError(f"There is no format version {version}.")


def _entry(game: TurnGame[Any], index: int) -> dict[str, Any]:
    player, _, move, dice = game._played(index)
    before, after = game._positions[index : index + 2]
    entry: dict[str, Any] = {"player": player}
    match move:
        case Roll(held, landed):
            entry["roll"] = list(dice)
            if held:
                entry["held"] = list(held)
            if landed is not None:
                entry["fixed"] = True
        case Score(box, sheet):
            entry |= {
                "score": box.value,
                "points": after.board[before.seat].sheets[sheet or 0][box],
            }
            if sheet is not None:
                entry["sheet"] = sheet
        case Take(slot):
            entry |= {"take": slot, "card": before.board.centre[slot].box.value}
        case Steal(victim):
            entry["steal"] = victim
        case Bust():
            entry["bust"] = True
    return entry


def _check_roll_off(game: AnyGame, value: object) -> None:
    rounds = [
        {
            game.players[seat_of(name, game.players)]: read_dice(dice)
            for name, dice in checked(throws, dict, "a round of the roll-off").items()
        }
        for throws in checked(value, list, "'roll_off'")
    ]
    if tuple(rounds) != game.roll_off:
        raise YahtzeeError("Its roll-off is not the one that its players and seed give.")


def _replay_move(game: AnyGame, value: object) -> None:
    given = checked(value, dict, "the move")
    kind = next((name for name in _MOVE_FIELDS if name in given), "roll")
    required, optional = _MOVE_FIELDS[kind]
    entry = fields(given, "the move", ["player", kind, *required], optional)
    player = game.players[seat_of(entry["player"], game.players)]
    if game.player not in (player, None):
        raise YahtzeeError(f"It is made by {player}, but {game.player} is to play.")
    game.play(_read_move(kind, entry))
    true = _entry(game, len(game._moves) - 1)
    if kind == "roll" and (dice := read_dice(entry["roll"])) != tuple(true["roll"]):
        raise YahtzeeError(f"It claims {spelled(dice)}, but the dice fell {spelled(true['roll'])}.")
    if kind == "score" and checked(entry["points"], int, "'points'") != true["points"]:
        raise YahtzeeError(
            f"It claims {entry['points']} points, but the dice score {true['points']}."
        )
    if kind == "take" and Box(entry["card"]) != true["card"]:
        raise YahtzeeError(f"It claims {entry['card']}, but that slot held {true['card']}.")


def _read_move(kind: str, entry: dict[str, Any]) -> Move:
    if kind == "score":
        return Score(entry["score"], entry.get("sheet"))
    if kind == "take":
        return Take(checked(entry["take"], int, "'take'"))
    if kind == "steal":
        return Steal(checked(entry["steal"], str, "'steal'"))
    if kind == "bust":
        if entry["bust"] is not True:
            raise YahtzeeError('A bust is written as "bust": true.')
        return Bust()
    held = Roll(checked(entry.get("held", []), list, "'held'")).held
    thrown = [face for place, face in enumerate(read_dice(entry["roll"])) if place not in held]
    return Roll(held, thrown if checked(entry.get("fixed", False), bool, "'fixed'") else None)
