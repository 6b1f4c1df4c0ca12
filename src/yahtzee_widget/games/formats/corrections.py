"""A game's corrections in a save, so that Undo can still take them back once it is reopened.

The save's own moves are the corrected ones. Each correction has the moves that were made since the
one before it, as they were first entered.
"""

from dataclasses import replace

from ...engine.errors import YahtzeeError
from ...engine.games import AnyGame
from ...engine.moves import Correction, Score
from ...engine.record import AnyRecord
from ...engine.sheets.corrections import MOST_CORRECTIONS
from ...files.documents import checked, fields
from ...i18n import msg
from .kinds import Fields
from .moves import replay_move, write_move
from .numbers import check_numbers
from .setups import build, kind_of, setup_of
from .sheets import TYPED, write_sheet, write_typed


def write_corrections(record: AnyRecord) -> list[Fields]:
    entries: list[Fields] = []
    done = 0
    for made in record.corrections:
        before, correction = replace(record, moves=made.moves, positions=made.positions), made.what
        entry: dict[str, object] = {}
        if not entries and made.positions[0] != record.positions[0]:
            pads = record.by_name(made.positions[0].board)
            entry["sheets"] = {n: list(map(write_sheet, pad.sheets)) for n, pad in pads.items()}
        entry["moves"] = [write_move(before, index) for index in range(done, len(made.moves))]
        entry |= {"player": correction.player, "box": correction.place.box.value}
        if correction.place.sheet is not None:
            entry["sheet"] = correction.place.sheet
        entries.append(entry | {"to": write_typed(correction.to)})
        done = made.moves_after
    return entries


def read_corrections(game: AnyGame, value: object) -> None:
    """Gives a saved game its corrections, if replaying them leads to its own moves."""
    entries = checked(value, list, "'corrections'")
    if len(entries) > MOST_CORRECTIONS:
        raise YahtzeeError(msg("It has over {most} corrections.", most=MOST_CORRECTIONS))
    if not entries:
        return
    first = checked(entries[0], dict, "'corrections'")
    start = {"sheets": first["sheets"]} if "sheets" in first else {}
    twin = build(kind_of(game), {**setup_of(game), **start})
    for number, entry in enumerate(entries, 1):
        try:
            _replay(twin, entry, ["sheet", "sheets"] if number == 1 else ["sheet"])
        except YahtzeeError as error:
            raise YahtzeeError(
                msg("Correction {number} is wrong: {problem}", number=number, problem=error.message)
            ) from None
    record, replayed = game.record, twin.record
    is_same_start = replayed.positions[0] == record.positions[0]
    if not is_same_start or replayed.moves != record.moves[: len(replayed.moves)]:
        raise YahtzeeError(msg("Its 'corrections' don't agree with its moves."))
    record.corrections = replayed.corrections


def _replay(game: AnyGame, value: object, optional: list[str]) -> None:
    entry = fields(value, "'corrections'", ["moves", "player", "box", "to"], optional)
    for move in checked(entry["moves"], list, "'moves'"):
        replay_move(game, move)
    check_numbers(entry, "sheet")
    to = TYPED.read(fields(entry["to"], "'to'", [TYPED.key, *TYPED.required], TYPED.optional))
    player = checked(entry["player"], str, "'player'")
    game.play(Correction(player, Score(entry["box"], entry.get("sheet")), to))
