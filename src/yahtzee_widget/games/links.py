"""Makes and reads links to the play page. A link holds only data, never code.

A "tail" is the part of a link after the page's address: a query, or a fragment with packed data.
"""

import base64
import json
import re
import zlib
from datetime import date
from html import escape
from typing import Any
from urllib.parse import urlencode

from ..engine.errors import refusal
from ..engine.players import read_players
from ..files.documents import MOST_BYTES, parse
from ..i18n import Language
from . import saves
from .formats.kinds import KINDS, SOLO_NAME, Fields, kind_of, setup_of
from .game import AnyGame
from .parameters import KEYS, LONGEST_LINK, damaged_link, read_flag
from .record import SWITCHES
from .setups import build, new_game, offered


def game_of(parameters: dict[str, str]) -> AnyGame:
    """The game that a link's parameters describe."""
    if "challenge" in parameters:
        from .challenges import read_challenge  # Few links need it.

        return read_challenge(unpack(parameters["challenge"]))
    if packed := [parameters[key] for key in ("position", "replay") if key in parameters]:
        game = saves.replay(unpack(packed[0]))
        if game.record.started is None and "position" in parameters:
            game.record.renew()  # A version-1 link has no id, and a whole class may have it.
        return game
    setup: dict[str, Any] = {key: text for key, text in parameters.items() if key != "ask"}
    name = setup.get("game", "solo" if "target" in setup else "classic")
    setup["game"] = re.sub(r"[- ]", "_", name.strip().casefold())
    kind = KINDS.get(setup["game"])
    fewest = kind.seats[0] if kind else 1
    usual = [f"Player {seat + 1}" for seat in range(fewest)] if fewest > 1 else SOLO_NAME
    setup["players"] = list(read_players(setup.get("players", usual)))
    for key in setup.keys() & {"together", "real_dice", *SWITCHES}:
        setup[key] = read_flag(parameters, key)
    if "target" in setup:
        setup["target"] = _number(setup["target"])
    if "multipliers" in setup:
        setup["multipliers"] = [_number(text) for text in setup["multipliers"].split(",")]
    if "bots" in setup:
        pairs = (seat.rpartition(":") for seat in setup["bots"].split(",") if seat)
        setup["bots"] = {player: level.strip().casefold() for player, _, level in pairs}
    if kind and "date" in kind.options:
        setup.setdefault("date", date.today().isoformat())
    return new_game(setup)


def setup_tail(game: AnyGame, ask: str = "") -> str:
    """The tail for a new game on the same dice: readable if the setup allows, or else packed."""
    setup: Fields = (whole := setup_of(game))
    readable = {key: value for key, value in offered(whole).items() if key in KEYS}
    readable |= {name: setup[name] for name in SWITCHES if name in setup}
    is_whole = setup.keys() <= {*readable, *KINDS[setup["game"]].preset(readable)}
    if not is_whole or any(re.search(",|%[0-9A-Fa-f]{2}", name) for name in game.players):
        return packed_tail("position", saves.template(build(kind_of(game), setup)))
    usual = {"game": "classic", "multipliers": (1, 1, 1)}
    parts = {key: _as_text(value) for key, value in readable.items() if value != usual.get(key)}
    return "?" + urlencode(parts | ({"ask": ask} if ask else {}), safe=",:")


def game_tail(game: AnyGame, replay: bool) -> str:
    """The tail to step through a game (`replay`), or to play on from its present position."""
    if replay:
        return packed_tail("replay", saves.document(game))
    return packed_tail("position", saves.template(game)) if game.record.moves else setup_tail(game)


def packed_tail(key: str, document: object) -> str:
    """A document, compressed into a fragment, which no server sees, logs or cuts short."""
    return packed_text(key, json.dumps(document, separators=(",", ":")))


def packed_text(key: str, text: str) -> str:
    data = zlib.compress(text.encode(), 9)
    tail = f"#{key}={base64.urlsafe_b64encode(data).decode().rstrip('=')}"
    if len(tail) > LONGEST_LINK:
        raise refusal("too_large", "That is too long for a link. Share it in parts, or as a file.")
    return tail


def with_language(tail: str, say: Language) -> str:
    """The tail, made to open in this language whatever the browser's is."""
    return f"?lang={say.tag}{'&' + tail[1:] if tail.startswith('?') else tail}"


def frame(play_page: str, tail: str) -> str:
    """The HTML that embeds the play page in another site."""
    address = f"{play_page}?embed=1{'&' + tail[1:] if tail.startswith('?') else tail}"
    return (
        f'<iframe src="{escape(address)}" title="Yahtzee" width="100%" height="600" '
        'style="border: 0; max-width: 760px" allow="clipboard-write" '
        'sandbox="allow-scripts allow-same-origin allow-downloads allow-modals"></iframe>'
    )


def unpack(text: str) -> object:
    """The document in a packed parameter."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(text + "=="), MOST_BYTES + 1)
    except (ValueError, zlib.error):
        data = b""
    if not inflater.eof and len(data) <= MOST_BYTES:
        raise damaged_link()
    return parse(data)


def _number(text: str) -> int | str:
    """The text as a number. Other text is passed on, so that the engine's error explains it."""
    return int(text) if re.fullmatch(r"\s*[0-9]{1,9}\s*", text) else text


def _as_text(value: object) -> str:
    if isinstance(value, dict):
        return ",".join(f"{name}:{level}" for name, level in value.items())
    if isinstance(value, list | tuple):
        return ",".join(map(str, value))
    return str(int(value) if isinstance(value, bool) else value)
