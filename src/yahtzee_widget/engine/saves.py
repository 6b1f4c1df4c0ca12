"""Saved games: the setup, every move and the dice that fell. docs/saves.md has the format."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .dice import read_dice, spelled
from .documents import MOST_BYTES, checked, fields, parse
from .errors import SaveError, YahtzeeError
from .files import read_start, write_atomically
from .moves import Roll, Score
from .players import read_players, seat_of
from .rules import Rules
from .sheet import Sheet
from .words import quoted

if TYPE_CHECKING:
    from .game import Game

FORMAT = "yahtzee-widget"
VERSION = 1


class _NewerError(YahtzeeError):
    """Nothing is wrong with the file, so the usual remedy doesn't apply."""


def save(game: Game, path: object) -> None:
    target = _read_path(path)
    try:
        write_atomically(target, dumps(game).encode())
    except OSError as error:
        raise SaveError(
            f"Can't save to {target}: {error.strerror}. Nothing was changed. "
            "Choose a file in a folder that exists, has room and can be written to."
        ) from error


def load(kind: type[Game], path: object) -> Game:
    source = _read_path(path)
    try:
        data = read_start(source, MOST_BYTES + 1)
    except OSError as error:
        raise SaveError(
            f"Can't open {source}: {error.strerror}. Check the name and the folder."
        ) from error
    return loads(kind, data, str(source))


def dumps(game: Game) -> str:
    """One move a line. All ASCII, so that no editor's choice of encoding can harm a name."""
    *head, (_, moves) = document(game).items()
    lines = [f" {json.dumps(key)}: {json.dumps(value)}," for key, value in head]
    listing = ",".join(f"\n  {json.dumps(move)}" for move in moves)
    return "\n".join(["{", *lines, f' "moves": [{listing}\n ]', "}\n"])


def loads(kind: type[Game], data: bytes, name: str) -> Game:
    try:
        return replay(kind, parse(data))
    except _NewerError as error:
        raise SaveError(f"Can't open {name}. {error}") from None
    except YahtzeeError as error:
        raise SaveError(
            f"Can't open {name}. {error} Open another copy, or mend this one in a text editor."
        ) from None


def document(game: Game) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": "classic",
        "setup": _setup(game),
        "roll_off": _roll_off(game),
        "throws_fixed": game.throws_fixed,
        "rolls_undone": game.rolls_undone,
        "moves": _moves(game),
    }


def replay(kind: type[Game], saved: object) -> Game:
    """The game that a document describes, if the rules and the seed bear it out."""
    _check_version(saved)
    keys = [
        "format",
        "version",
        "game",
        "setup",
        "roll_off",
        "throws_fixed",
        "rolls_undone",
        "moves",
    ]
    top = fields(saved, "the file", keys)
    if top["game"] != "classic":
        raise YahtzeeError(f"It holds an unknown kind of game, {quoted(top['game'])}.")
    game = _set_up(kind, top["setup"])
    if top["roll_off"] != _roll_off(game):
        raise YahtzeeError("Its roll-off is not the one that its players and seed give.")
    for number, entry in enumerate(checked(top["moves"], list, "'moves'"), 1):
        try:
            _replay_move(game, entry)
        except YahtzeeError as error:
            raise YahtzeeError(f"Move {number} is wrong: {error}") from None
    if checked(top["throws_fixed"], bool, "'throws_fixed'") != game.throws_fixed:
        raise YahtzeeError("Its 'throws_fixed' doesn't agree with its moves.")
    game._rolls_undone = checked(top["rolls_undone"], int, "'rolls_undone'")
    if game.rolls_undone < 0:
        raise YahtzeeError("Its 'rolls_undone' is below 0.")
    return game


def _read_path(path: object) -> Path:
    name = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(name, str) or not name.strip() or "\0" in name:
        raise SaveError(f'{quoted(path)} is not a file name. Give one like "game.json".')
    return Path(os.path.expanduser(name))


def _setup(game: Game) -> dict[str, Any]:
    setup: dict[str, Any] = {
        "players": list(game.players),
        "seed": game.seed,
        "rules": {"joker": game.rules.joker},
    }
    if game._first is not None:
        setup["first"] = game.players[game._first]
    sheets = {
        name: [{"boxes": sheet.boxes, "yahtzee_bonuses": sheet.yahtzee_bonuses}]
        for name, sheet in game._starting_sheets().items()
        if sheet.boxes
    }
    return setup | {"sheets": sheets} if sheets else setup


def _roll_off(game: Game) -> list[dict[str, list[int]]]:
    return [{name: list(dice) for name, dice in throws.items()} for throws in game.roll_off]


def _moves(game: Game) -> list[dict[str, Any]]:
    entries = []
    sheets = game.sheets
    for player, _, move, dice in game.history:
        entry: dict[str, Any] = {"player": player}
        if isinstance(move, Score):
            entry |= {"score": move.box.value, "points": sheets[player][0][move.box]}
        else:
            entry["roll"] = list(dice)
            if move.held:
                entry["held"] = list(move.held)
            if move.landed is not None:
                entry["fixed"] = True
        entries.append(entry)
    return entries


def _check_version(saved: object) -> None:
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise YahtzeeError(f'It is not a saved game: it lacks "format": "{FORMAT}".')
    version = checked(saved.get("version"), int, "'version'")
    if version > VERSION:
        raise _NewerError(
            f"It was saved by a newer yahtzee-widget, in format version {version}, and this one "
            f"reads up to version {VERSION}. Upgrade yahtzee-widget to open it."
        )
    if version < 1:
        raise YahtzeeError(f"There is no format version {version}.")


def _set_up(kind: type[Game], value: object) -> Game:
    setup = fields(value, "the setup", ["players", "seed", "rules"], ["first", "sheets"])
    rules = Rules(**fields(setup["rules"], "the rules", ["joker"]))
    players = read_players(checked(setup["players"], list, "'players'"))
    starts = {name: [Sheet(joker=rules.joker)] for name in players}
    for name, sheets in checked(setup.get("sheets", {}), dict, "'sheets'").items():
        starts[players[seat_of(name, players)]] = [
            Sheet(**fields(sheet, "a sheet", ["boxes", "yahtzee_bonuses"]), joker=rules.joker)
            for sheet in checked(sheets, list, "a player's sheets")[:2]
        ]
    seed = checked(setup["seed"], int, "'seed'")
    return kind(starts, seed=seed, rules=rules, first=setup.get("first"))


def _replay_move(game: Game, value: object) -> None:
    is_score = "score" in checked(value, dict, "the move")
    if is_score:
        entry = fields(value, "the move", ["player", "score", "points"])
    else:
        entry = fields(value, "the move", ["player", "roll"], ["held", "fixed"])
    player = game.players[seat_of(entry["player"], game.players)]
    if game.player not in (player, None):
        raise YahtzeeError(f"It is made by {player}, but {game.player} is to play.")
    if is_score:
        points = game.score(entry["score"])
        if points != checked(entry["points"], int, "'points'"):
            raise YahtzeeError(f"It claims {entry['points']} points, but the dice score {points}.")
        return
    dice = read_dice(entry["roll"])
    held = Roll(checked(entry.get("held", []), list, "'held'")).held
    thrown = [face for position, face in enumerate(dice) if position not in held]
    game.play(Roll(held, thrown if checked(entry.get("fixed", False), bool, "'fixed'") else None))
    if game.dice != dice:
        raise YahtzeeError(f"It claims {spelled(dice)}, but the dice fell {spelled(game.dice)}.")
