"""One move as an entry in a save."""

from typing import Any

from ...engine.dice import read_dice, spelled
from ...engine.errors import YahtzeeError
from ...engine.games import AnyGame
from ...engine.moves import Roll
from ...engine.players import seat_of
from ...engine.record import AnyRecord, Position
from ...files.documents import checked, fields
from ...i18n import msg
from .kinds import Fields, MoveFormat
from .setups import CODECS


class _RollFormat(MoveFormat[Roll]):
    move, key, optional = Roll, "roll", ("held", "fixed")

    def write(self, move: Roll, before: Position[Any], after: Position[Any]) -> Fields:
        entry: dict[str, object] = {"roll": list(after.dice or after.last_dice)}
        if move.held:
            entry["held"] = list(move.held)
        if move.landed is not None:
            entry["fixed"] = True
        return entry

    def read(self, entry: Fields) -> Roll:
        held = Roll(checked(entry.get("held", []), list, "'held'")).held
        thrown = [face for place, face in enumerate(read_dice(entry["roll"])) if place not in held]
        return Roll(held, thrown if checked(entry.get("fixed", False), bool, "'fixed'") else None)

    def check(self, entry: Fields, true: Fields) -> None:
        if (dice := read_dice(entry["roll"])) != tuple(true["roll"]):
            raise YahtzeeError(
                msg(
                    "It claims {claimed}, but the dice fell {dice}.",
                    claimed=spelled(dice),
                    dice=spelled(true["roll"]),
                )
            )


_ROLL = _RollFormat()
_ENDINGS = [form for codec in CODECS.parts for form in codec.endings]
_BY_MOVE: dict[type, MoveFormat[Any]] = {form.move: form for form in [_ROLL, *_ENDINGS]}


def write_move(record: AnyRecord, index: int) -> Fields:
    move, (before, after) = record.moves[index], record.positions[index : index + 2]
    form = next(_BY_MOVE[kind] for kind in type(move).__mro__ if kind in _BY_MOVE)
    return {"player": record.players[before.seat or 0], **form.write(move, before, after)}


def replay_move(game: AnyGame, value: object) -> None:
    """Make the move, and check what the entry says of it."""
    given = checked(value, dict, _THE_MOVE)
    form = next((form for form in _ENDINGS if form.key in given), _ROLL)
    entry = fields(given, _THE_MOVE, ["player", form.key, *form.required], form.optional)
    player = game.players[seat_of(entry["player"], game.players)]
    if game.player not in (player, None):
        raise YahtzeeError(
            msg("It is made by {player}, but {other} is to play.", player=player, other=game.player)
        )
    game.play(form.read(entry))
    form.check(entry, write_move(game.record, len(game.record.moves) - 1))


_THE_MOVE = msg("the move")
