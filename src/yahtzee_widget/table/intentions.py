"""Turns what the front end asks for into moves. js/src/state.ts lists the intentions."""

import base64
from collections.abc import Callable
from typing import Any

from ..engine import saves
from ..engine.documents import checked
from ..engine.errors import YahtzeeError
from ..engine.game import Game
from ..engine.moves import Roll
from ..engine.rules import Rules
from ..engine.words import quoted
from .table import Table, read_held

Intention = dict[str, Any]
Reply = dict[str, Any]


def answer(table: Table, intention: object, send: Callable[[Reply], None]) -> None:
    """Carry out an intention or refuse it, and `send` a reply with its `id` and any `error`.

    The reply travels with the table's new state, so `send` is called in place of `on_change`.
    """
    asked: Intention = intention if isinstance(intention, dict) else {}
    reply: Reply = {"id": asked["id"] if isinstance(asked.get("id"), str) else None}
    try:
        kind = asked.get("type")
        if not isinstance(kind, str) or kind not in _HANDLERS:
            raise YahtzeeError(f"The table can't do {quoted(kind)}. Reload the page.")
        if kind != "download" and asked.get("revision") != table.revision:
            reply["stale"] = True
            raise YahtzeeError(
                "The game had moved on, so that click was skipped. Play on from here."
            )
        with table.quietly():
            reply |= _HANDLERS[kind](table, asked) or {}
    except YahtzeeError as error:
        reply["error"] = str(error)
    except Exception as error:
        reply["error"] = f"Python raised {type(error).__name__}: {error}"
        raise
    finally:
        send(reply)  # The front end waits for this, whatever happened.


def _hold(table: Table, asked: Intention) -> None:
    table.hold(asked.get("held"))


def _roll(table: Table, asked: Intention) -> None:
    held = read_held(asked.get("held"))
    table.game.play(Roll(position for position, is_held in enumerate(held) if is_held))


def _score(table: Table, asked: Intention) -> None:
    table.game.score(checked(asked.get("box"), str, "the box"))


def _undo(table: Table, _: Intention) -> None:
    table.game.undo()


def _new_game(table: Table, asked: Intention) -> None:
    players = checked(asked.get("players"), list, "the players")
    table.replace(Game(players, rules=Rules(asked.get("joker", "forced"))))


def _play_again(table: Table, _: Intention) -> None:
    table.replace(Game(table.game._starting_sheets(), rules=table.game.rules))


def _go_back(table: Table, _: Intention) -> None:
    if table.set_aside is None:
        raise YahtzeeError("There is no earlier game to go back to.")
    table.replace(table.set_aside)


def _open(table: Table, asked: Intention) -> None:
    name = checked(asked.get("name"), str, "the file's name")[:100]
    encoded = checked(asked.get("data"), str, "the file")
    try:
        data = base64.b64decode(encoded, validate=True)
    except ValueError:
        raise YahtzeeError(f"{name} was damaged on its way here. Open it again.") from None
    table.replace(saves.loads(Game, data, name))


def _download(table: Table, _: Intention) -> Reply:
    return {"file": saves.dumps(table.game)}


_HANDLERS: dict[str, Callable[[Table, Intention], Reply | None]] = {
    "hold": _hold,
    "roll": _roll,
    "score": _score,
    "undo": _undo,
    "new_game": _new_game,
    "play_again": _play_again,
    "go_back": _go_back,
    "open": _open,
    "download": _download,
}
