"""Links to the play page. docs/formats.md has their parameters. A link is data, never code."""

import base64
import json
import re
import zlib
from datetime import date
from typing import Any
from urllib.parse import parse_qsl, urlencode

from ..engine import saves
from ..engine.documents import MOST_BYTES, parse
from ..engine.errors import YahtzeeError
from ..engine.game import Game
from ..engine.players import read_players
from ..engine.saved_setup import AnyGame
from ..engine.words import listed, nearest, quoted
from .setups import FIELDS, KINDS, SOLO_NAME, new_game, setup_of

LONGEST_LINK = 32_000
PACKED = ("position", "replay", "quiz")

_KEYS = [*(name for name in FIELDS if name != "deck"), "ask", "embed", *PACKED]
_FLAGS = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}


def read_parameters(query: str) -> dict[str, str]:
    """Ours, out of a query and a fragment joined by "&". Others' are left alone."""
    if len(query) > LONGEST_LINK:
        raise YahtzeeError(f"It is over {LONGEST_LINK:,} characters long, far more than any game.")
    found: dict[str, str] = {}
    for name, value in parse_qsl(query, keep_blank_values=True):
        key = name.casefold().removeprefix("amp;")  # Left by an editor that escaped & twice.
        if key in found:
            raise YahtzeeError(f"It gives {key} twice.")
        if key in _KEYS:
            found[key] = value
        elif guess := nearest(key, _KEYS, cutoff=0.78):
            raise YahtzeeError(f"It has an unknown part, {quoted(name)}. That may mean {guess}.")
    found.pop("embed", None)
    if found.keys() & set(PACKED) and len(found) > 1:
        raise YahtzeeError(f"It mixes {listed(found)}, which don't go together.")
    return found


def game_of(parameters: dict[str, str]) -> AnyGame:
    if packed := [parameters[key] for key in ("position", "replay") if key in parameters]:
        return saves.replay(unpack(packed[0]))
    setup: dict[str, Any] = {key: text for key, text in parameters.items() if key != "ask"}
    name = setup.get("game", "solo" if "target" in setup else "classic")
    setup["game"] = re.sub(r"[- ]", "_", name.strip().casefold())
    usual = "Player 1,Player 2" if setup["game"] == "free_for_all" else SOLO_NAME
    setup["players"] = list(read_players(setup.get("players", usual)))
    for key in setup.keys() & {"together", "real_dice"}:
        setup[key] = read_flag(parameters, key)
    if "target" in setup:
        setup["target"] = _number(setup["target"])
    if "multipliers" in setup:
        setup["multipliers"] = [_number(text) for text in setup["multipliers"].split(",")]
    if "bots" in setup:
        pairs = (seat.rpartition(":") for seat in setup["bots"].split(",") if seat)
        setup["bots"] = {player: level.strip().casefold() for player, _, level in pairs}
    if setup["game"] == "daily":
        setup.setdefault("date", date.today().isoformat())
    return new_game(setup)


def read_flag(parameters: dict[str, str], key: str) -> bool:
    text = parameters.get(key, "0")
    if text.casefold() not in _FLAGS:
        raise YahtzeeError(f"Its {key} should be 1 or 0, not {quoted(text)}.")
    return _FLAGS[text.casefold()]


def setup_tail(game: AnyGame) -> str:
    """The end of a link to the same dice from the start: readable, if the setup allows."""
    setup = setup_of(game)
    is_plain = "deck" not in setup and not (isinstance(game, Game) and game._has_head_start)
    if not is_plain or any("," in name for name in game.players):
        start = game._rewound(0)
        start._rolls_undone = start._hints = 0
        return packed_tail("position", saves.document(start))
    if "seed" in KINDS[setup["game"]].options:
        setup["seed"] = game.seed
    if game._first is not None:
        setup["first"] = game.players[game._first]
    usual: dict[str, object] = {
        "game": "classic",
        "joker": "forced",
        "together": True,
        "real_dice": False,
    }
    usual |= {"bots": {}, "multipliers": (1, 1, 1)}
    parts = {key: _as_text(value) for key, value in setup.items() if value != usual.get(key)}
    return "?" + urlencode(parts, safe=",:")


def packed_tail(key: str, document: object) -> str:
    """In the fragment, which no server sees, and so none logs or cuts short."""
    data = zlib.compress(json.dumps(document, separators=(",", ":")).encode(), 9)
    tail = f"#{key}={base64.urlsafe_b64encode(data).decode().rstrip('=')}"
    if len(tail) > LONGEST_LINK:
        raise YahtzeeError("That is too long for a link. Share it in parts, or as a file.")
    return tail


def frame(play_page: str, tail: str) -> str:
    from html import escape  # Its table of entities is slow to load, and opening a link needs none.

    address = f"{play_page}?embed=1{'&' + tail[1:] if tail.startswith('?') else tail}"
    return (
        f'<iframe src="{escape(address)}" title="Yahtzee" width="100%" height="600" '
        'style="border: 0; max-width: 760px" allow="clipboard-write" '
        'sandbox="allow-scripts allow-same-origin allow-downloads allow-modals"></iframe>'
    )


def unpack(text: str) -> object:
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(text + "=="), MOST_BYTES + 1)
    except (ValueError, zlib.error):
        data = b""
    if not inflater.eof and len(data) <= MOST_BYTES:
        raise YahtzeeError("It was cut short or changed on its way here.")
    return parse(data)


def _number(text: str) -> int | str:
    """What isn't a number is passed on as it is, for the engine to refuse in its own words."""
    return int(text) if re.fullmatch(r"\s*[0-9]{1,9}\s*", text) else text


def _as_text(value: object) -> str:
    if isinstance(value, dict):
        return ",".join(f"{name}:{level}" for name, level in value.items())
    if isinstance(value, list | tuple):
        return ",".join(map(str, value))
    return str(int(value) if isinstance(value, bool) else value)
