"""Turns games into saves and back, for the rest of the package. formats/ has the format itself."""

from .formats.save_file import TABLE_FIELDS, SavedGame, document, dumps, read_save, read_save_file
from .game import AnyGame, game_with

__all__ = ["TABLE_FIELDS", "SavedGame", "document", "dumps", "loads", "replay", "template"]


def template(game: AnyGame) -> SavedGame:
    """A save with no id or start time, so that everyone who opens it gets a game of their own."""
    own = ("id", "started", "set_by", "corrections")
    return {name: value for name, value in document(game).items() if name not in own}


def replay(saved: object) -> AnyGame:
    """The game that a `document` describes. Raises if the rules or the seed contradict it."""
    return game_with(read_save(saved))


def loads(data: bytes, name: object) -> AnyGame:
    """The game in the bytes of a file. Raises a `SaveError` that has the file's `name`."""
    return game_with(read_save_file(data, name))
