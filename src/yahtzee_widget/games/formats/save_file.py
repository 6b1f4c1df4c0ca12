"""The format of a saved game: its setup, every move, and the dice that fell."""

import json
from typing import Any

from ...engine.dice import read_dice, write_seed
from ...engine.errors import SaveError, YahtzeeError, refusal
from ...engine.moves import Correction, Score
from ...engine.players import seat_of
from ...engine.values import quoted
from ...files.documents import (
    GAME_FORMAT,
    NewerError,
    check_version,
    checked,
    fields,
    id_by_content,
    parse,
    read_id,
    read_time,
)
from ...i18n import msg, sentences
from ..corrections import MOST_CORRECTIONS, make_correction
from ..decks import check_numbers, entries, our_deck
from ..record import SWITCHES, AnyRecord, TurnGame
from ..sheets import rules_in
from .kinds import (
    FREE_FOR_ALL,
    KINDS,
    RULE_NAMES,
    Fields,
    kind_of,
    setup_of,
    start_from,
    write_pads,
)
from .moves import read_typed, replay_move, write_moves, write_typed
from .rivals import read_rival, write_rival

VERSION = 3
SavedGame = dict[str, Any]


_REQUIRED = "format version game setup roll_off throws_fixed rolls_undone hints moves".split()  # noqa: SIM905
# A table adds these fields to the saves that it writes. They are no part of the game.
TABLE_FIELDS = ("held", "previous", "show")
_OPTIONAL = ["id", "started", "set_by", "repeat", "challenge", "corrections", *TABLE_FIELDS]
# The fields that a save's setup has under the same names as any setup.
_SHEET_FIELDS, _LAST_FIELDS = ("sheets", "dice_seat"), ("first", "bots", *SWITCHES)


def document(game: TurnGame[Any], skip: int = 0) -> SavedGame:
    """The game as a dict, ready for `json.dumps`, without its first `skip` moves."""
    record = game.record
    return {
        "format": GAME_FORMAT,
        "version": VERSION,
        "id": record.id,
        "started": record.started,
        **({"set_by": record.set_by} if record.set_by else {}),
        "game": kind_of(game).saved_as,
        "setup": _write_setup(game),
        "roll_off": [{name: list(dice) for name, dice in r.items()} for r in game.roll_off],
        "throws_fixed": game.throws_fixed,
        "rolls_undone": record.rolls_undone,
        "hints": record.hints,
        **({"repeat": True} if record.is_repeat else {}),
        **({"challenge": write_rival(game, record.rival)} if record.rival else {}),
        **({"corrections": _write_corrections(record)} if record.corrections else {}),
        "moves": write_moves(game.players, record.moves[skip:], record.positions[skip:]),
    }


def dumps(game: TurnGame[Any]) -> str:
    """The text of a save file, with one move on each line.

    It is all ASCII, so that no editor's choice of encoding can damage a name.
    """
    saved = document(game)
    lines = [f" {json.dumps(key)}: {json.dumps(v)}," for key, v in saved.items() if key != "moves"]
    listing = ",".join(f"\n  {json.dumps(move)}" for move in saved["moves"])
    return "\n".join(["{", *lines, f' "moves": [{listing}\n ]', "}\n"])


def read_save_file(data: bytes, name: object) -> AnyRecord:
    """As `read_save`, for the bytes of a file. Raises a `SaveError` that has the file's `name`."""
    try:
        return read_save(parse(data))
    except YahtzeeError as error:
        cause = sentences(msg("Can't open {file}.", file=name), error.message)
        if isinstance(error, NewerError):
            raise SaveError(cause, code="newer_version") from None
        remedy = msg("Open another copy, or fix this one in a text editor.")
        code = error.code if error.code in ("wrong_kind", "too_large") else "damaged"
        raise SaveError(sentences(cause, remedy), code=code) from None


def read_save(saved: object) -> AnyRecord:
    """The record of a saved game. Every move is replayed, and checked against the seed."""
    check_version(saved, GAME_FORMAT, VERSION, msg("a saved game"))
    top = fields(saved, msg("the file"), _REQUIRED, _OPTIONAL)
    game = _read_setup(top["game"], top["setup"])
    _check_roll_off(game, top["roll_off"])
    for number, entry in enumerate(checked(top["moves"], list, "'moves'"), 1):
        try:
            replay_move(game, entry)
        except YahtzeeError as error:
            raise refusal(
                "damaged", "Move {number} is wrong: {problem}", number=number, problem=error.message
            ) from None
    _read_corrections(game, top.get("corrections", []))
    if checked(top["throws_fixed"], bool, "'throws_fixed'") != game.throws_fixed:
        raise refusal("damaged", "Its 'throws_fixed' doesn't agree with its moves.")
    for name in ("rolls_undone", "hints"):
        if checked(top[name], int, repr(name)) < 0:
            raise refusal("damaged", "Its {field} is below 0.", field=repr(name))
    record = game.record
    record.rolls_undone, record.hints = top["rolls_undone"], top["hints"]
    record.is_repeat = checked(top.get("repeat", False), bool, "'repeat'")
    if "challenge" in top:
        read_rival(game, top["challenge"])
    if "id" in top or top["version"] == 1:
        record.id = read_id(top["id"]) if "id" in top else id_by_content(top)
        record.started = read_time(top.get("started"), "started")
        record.set_by = top.get("set_by")
        if record.set_by not in (None, "class_link", "seed"):
            raise refusal(
                "damaged",
                "Its 'set_by' should be 'class_link' or 'seed', not {value}.",
                value=quoted(record.set_by),
            )
    return record


def _write_setup(game: TurnGame[Any]) -> Fields:
    setup: dict[str, Any] = {**setup_of(game)}
    saved = {"players": setup["players"], "seed": write_seed(game.seed)}
    if kind_of(game) is FREE_FOR_ALL:
        # Even our own deck is written out, in case a later version changes it.
        saved["deck"] = setup.get("deck") or entries(our_deck())
    else:
        rules = {name: value for name, value in setup.items() if name in RULE_NAMES}
        saved["rules"] = {"joker": rules_in(game).joker, **rules}
        saved |= {name: value for name, value in setup.items() if name in _SHEET_FIELDS}
    return saved | {name: setup[name] for name in _LAST_FIELDS if name in setup}


def _read_setup(name: object, value: object) -> TurnGame[Any]:
    kind = next((kind for kind in KINDS.values() if kind.saved_as == name), None)
    if kind is None:
        raise refusal("damaged", "It holds an unknown kind of game, {name}.", name=quoted(name))
    required, optional = ("deck", ()) if kind is FREE_FOR_ALL else ("rules", _SHEET_FIELDS)
    setup = fields(
        value, msg("the setup"), ["players", "seed", required], [*_LAST_FIELDS, *optional]
    )
    if not isinstance(setup["seed"], str):
        checked(setup["seed"], int, "'seed'")
    if "rules" in setup:
        rules = fields(setup["rules"], msg("the rules"), ["joker"], RULE_NAMES)
        check_numbers(rules, "target", "multipliers")
        setup = setup | rules
    game = TurnGame(start_from(kind, setup))
    if (found := kind_of(game).saved_as) != name:
        raise refusal(
            "damaged",
            "It is marked as {name}, but has the rules of {found}.",
            name=name,
            found=found,
        )
    return game


def _check_roll_off(game: TurnGame[Any], value: object) -> None:
    rounds = [
        {
            game.players[seat_of(name, game.players)]: read_dice(dice)
            for name, dice in checked(throws, dict, msg("a round of the roll-off")).items()
        }
        for throws in checked(value, list, "'roll_off'")
    ]
    if tuple(rounds) != game.roll_off:
        raise refusal("damaged", "Its roll-off is not the one that its players and seed give.")


def _write_corrections(record: AnyRecord) -> list[Fields]:
    """The corrections, which are saved so that Undo can take them back in a reopened game.

    The save's own moves are the corrected ones. Each correction holds the moves that were made
    since the previous correction, as they were first entered.
    """
    written: list[Fields] = []
    done = 0
    for correction, moves, positions, moves_after in record.corrections:
        entry: dict[str, object] = {}
        if not written and positions[0] != record.positions[0]:
            entry["sheets"] = write_pads(record.players, positions[0].board)
        entry["moves"] = write_moves(record.players, moves[done:], positions[done:])
        entry |= {"player": correction.player, "box": correction.place.box.value}
        if correction.place.sheet is not None:
            entry["sheet"] = correction.place.sheet
        written.append(entry | {"to": write_typed(correction.to)})
        done = moves_after
    return written


def _read_corrections(game: TurnGame[Any], value: object) -> None:
    """Give a saved game its corrections, after checking that they lead to its moves."""
    saved = checked(value, list, "'corrections'")
    if len(saved) > MOST_CORRECTIONS:
        raise refusal("damaged", "It has over {most} corrections.", most=MOST_CORRECTIONS)
    if not saved:
        return
    first = checked(saved[0], dict, "'corrections'")
    start = {"sheets": first["sheets"]} if "sheets" in first else {}
    again = TurnGame(start_from(kind_of(game), {**setup_of(game), **start}))
    for number, entry in enumerate(saved, 1):
        try:
            _replay_correction(again, entry, ["sheet", "sheets"] if number == 1 else ["sheet"])
        except YahtzeeError as error:
            raise refusal(
                "damaged",
                "Correction {number} is wrong: {problem}",
                number=number,
                problem=error.message,
            ) from None
    record, replayed = game.record, again.record
    is_same_start = replayed.positions[0] == record.positions[0]
    if not is_same_start or replayed.moves != record.moves[: len(replayed.moves)]:
        raise refusal("damaged", "Its 'corrections' don't agree with its moves.")
    record.corrections = replayed.corrections


def _replay_correction(game: TurnGame[Any], value: object, optional: list[str]) -> None:
    entry = fields(value, "'corrections'", ["moves", "player", "box", "to"], optional)
    for move in checked(entry["moves"], list, "'moves'"):
        replay_move(game, move)
    check_numbers(entry, "sheet")
    to, player = read_typed(entry["to"], "'to'"), checked(entry["player"], str, "'player'")
    correction = Correction(player, Score(entry["box"], entry.get("sheet")), to)
    make_correction(game, correction)
