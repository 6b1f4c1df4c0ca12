"""Saved games: the setup, every move and the dice that fell."""

import json
from typing import Any, TypeVar, cast

from ..engine.dice import read_dice
from ..engine.errors import SaveError, YahtzeeError
from ..engine.games import AnyGame
from ..engine.players import seat_of
from ..engine.record import SWITCHES
from ..engine.sheets.game import Game
from ..engine.turns import TurnGame
from ..engine.values import quoted
from ..files.disk import read_file, read_path, save_text
from ..files.documents import checked, fields, parse
from ..files.identities import id_by_content, read_id, read_time
from ..files.versions import GAME_FORMAT, NewerError, check_version
from ..i18n import msg, sentences
from .formats.corrections import read_corrections, write_corrections
from .formats.kinds import Fields
from .formats.moves import replay_move, write_move
from .formats.setups import CODECS, KINDS, build, codec_of, kind_of, setup_of

VERSION = 3

Wanted = TypeVar("Wanted")

_compact = json.JSONEncoder(separators=(",", ":")).encode


_REQUIRED = "format version game setup roll_off throws_fixed rolls_undone hints moves".split()  # noqa: SIM905
# `held` and `previous` are a table's own, and no part of the game.
TABLE_FIELDS = ("held", "previous")
_OPTIONAL = ["id", "started", "set_by", "repeat", "challenge", "corrections", *TABLE_FIELDS]

SavedGame = dict[str, Any]


def save(game: TurnGame[Any], path: object) -> None:
    save_text(path, dumps(cast(AnyGame, game)))


def load(path: object, wanted: type[Wanted]) -> Wanted:
    game = loads(read_file(path), str(read_path(path)))
    if not isinstance(game, wanted):
        raise SaveError(
            msg(
                "Can't open {file} as a {wanted}. Open it with {found}.load.",
                file=str(path),
                wanted=wanted.__name__,
                found=type(game).__name__,
            )
        )
    return game


def dumps(game: AnyGame) -> str:
    """One move a line. All ASCII, so that no editor's choice of encoding can harm a name."""
    saved = document(game)
    lines = [f" {json.dumps(key)}: {json.dumps(v)}," for key, v in saved.items() if key != "moves"]
    listing = ",".join(f"\n  {json.dumps(move)}" for move in saved["moves"])
    return "\n".join(["{", *lines, f' "moves": [{listing}\n ]', "}\n"])


def loads(data: bytes, name: object) -> AnyGame:
    try:
        return replay(parse(data))
    except YahtzeeError as error:
        remedy = msg("Open another copy, or mend this one in a text editor.")
        parts = [error.message] if isinstance(error, NewerError) else [error.message, remedy]
        raise SaveError(sentences(msg("Can't open {file}.", file=name), *parts)) from None


def template(game: AnyGame) -> SavedGame:
    """With no identity, so that everyone who opens it has a game of their own."""
    own = ("id", "started", "set_by", "corrections")
    return {name: value for name, value in document(game).items() if name not in own}


def document(game: AnyGame) -> SavedGame:
    saved = _without_moves(game)
    saved["moves"] += [write_move(game.record, index) for index in range(len(game.record.moves))]
    return saved


class RunningSave:
    """`document` as compact JSON, at a cost that doesn't grow: each move is written once."""

    def __init__(self) -> None:
        self._moves = ""
        # For each move written: the position that it led to, and where its text ends.
        self._written: list[tuple[object, int]] = []

    def text(self, game: AnyGame) -> str:
        record, written = game.record, self._written
        del written[len(record.moves) :]
        while written and written[-1][0] is not record.positions[len(written)]:
            written.pop()
        moves = self._moves[: written[-1][1] if written else 0]
        for index in range(len(written), len(record.moves)):
            moves += "," * bool(index) + _compact(write_move(record, index))
            written.append((record.positions[index + 1], len(moves)))
        self._moves = moves
        return f"{_compact(_without_moves(game)).removesuffix(']}')}{moves}]}}"


def replay(saved: object) -> AnyGame:
    """The game that a document describes, if the rules and the seed bear it out."""
    check_version(saved, GAME_FORMAT, VERSION, msg("a saved game"))
    top = fields(saved, msg("the file"), _REQUIRED, _OPTIONAL)
    game = _read_setup(top["game"], top["setup"])
    _check_roll_off(game, top["roll_off"])
    for number, entry in enumerate(checked(top["moves"], list, "'moves'"), 1):
        try:
            replay_move(game, entry)
        except YahtzeeError as error:
            raise YahtzeeError(
                msg("Move {number} is wrong: {problem}", number=number, problem=error.message)
            ) from None
    read_corrections(game, top.get("corrections", []))
    if checked(top["throws_fixed"], bool, "'throws_fixed'") != game.throws_fixed:
        raise YahtzeeError(msg("Its 'throws_fixed' doesn't agree with its moves."))
    for name in ("rolls_undone", "hints"):
        if checked(top[name], int, repr(name)) < 0:
            raise YahtzeeError(msg("Its {field} is below 0.", field=repr(name)))
    record = game.record
    record.rolls_undone, record.hints = top["rolls_undone"], top["hints"]
    record.is_repeat = checked(top.get("repeat", False), bool, "'repeat'")
    if "challenge" in top:
        from .challenges import read_rival

        read_rival(game, top["challenge"])
    if "id" in top or top["version"] == 1:
        record.id = read_id(top["id"]) if "id" in top else id_by_content(top)
        record.started = read_time(top.get("started"), "started")
        record.set_by = top.get("set_by")
        if record.set_by not in (None, "class_link", "seed"):
            raise YahtzeeError(
                msg(
                    "Its 'set_by' should be 'class_link' or 'seed', not {value}.",
                    value=quoted(record.set_by),
                )
            )
    return game


def _without_moves(game: AnyGame) -> SavedGame:
    return {
        "format": GAME_FORMAT,
        "version": VERSION,
        "id": game.record.id,
        "started": game.record.started,
        **({"set_by": game.record.set_by} if game.record.set_by else {}),
        "game": kind_of(game).saved_as,
        "setup": _write_setup(game),
        "roll_off": [{name: list(dice) for name, dice in r.items()} for r in game.roll_off],
        "throws_fixed": game.throws_fixed,
        "rolls_undone": game.rolls_undone,
        "hints": game.record.hints,
        **({"repeat": True} if game.record.is_repeat else {}),
        **_challenge(game),
        **({"corrections": write_corrections(game.record)} if game.record.corrections else {}),
        "moves": [],
    }


def _challenge(game: AnyGame) -> Fields:
    if game.record.rival is None:
        return {}
    from .challenges import write_rival

    return {"challenge": write_rival(cast(Game, game))}


def _write_setup(game: AnyGame) -> Fields:
    setup: Fields = (whole := setup_of(game))
    own = CODECS.of(game).to_saved(whole)
    last = {name: setup[name] for name in ("first", "bots", *SWITCHES) if name in setup}
    return {"players": setup["players"], "seed": setup["seed"], **own, **last}


def _read_setup(name: object, value: object) -> AnyGame:
    kind = next((kind for kind in KINDS.values() if kind.saved_as == name), None)
    if kind is None:
        raise YahtzeeError(msg("It holds an unknown kind of game, {name}.", name=quoted(name)))
    codec = codec_of(kind)
    required, optional = codec.saved_fields
    optional = ["first", "bots", *SWITCHES, *optional]
    saved = fields(value, msg("the setup"), ["players", "seed", *required], optional)
    checked(saved["seed"], int, "'seed'")
    game = build(kind, codec.from_saved(saved))
    if (found := kind_of(game).saved_as) != name:
        raise YahtzeeError(
            msg("It is marked as {name}, but has the rules of {found}.", name=name, found=found)
        )
    return game


def _check_roll_off(game: AnyGame, value: object) -> None:
    rounds = [
        {
            game.players[seat_of(name, game.players)]: read_dice(dice)
            for name, dice in checked(throws, dict, msg("a round of the roll-off")).items()
        }
        for throws in checked(value, list, "'roll_off'")
    ]
    if tuple(rounds) != game.roll_off:
        raise YahtzeeError(msg("Its roll-off is not the one that its players and seed give."))
