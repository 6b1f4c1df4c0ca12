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

from ..engine.boxes import Layout
from ..engine.errors import refusal
from ..engine.house_rules import changed, changes_in, read_layout, section_named, write_layout
from ..engine.players import read_players
from ..engine.rules import Rules
from ..engine.values import quoted
from ..files.documents import MOST_BYTES, checked, parse
from ..i18n import Language, msg
from . import saves
from .formats.kinds import KINDS, SOLO_NAME, Fields, Setup, kind_of, setup_of, sheet_of
from .game import AnyGame, Game
from .parameters import HOUSE_RULES, KEYS, LONGEST_LINK, Show, damaged_link, read_flag
from .record import SWITCHES
from .setups import build, new_game, offered, unwanted_option

# The fields of a setup that belong to one game, and not to its rules.
_NOT_RULES = ("players", "seed", "first")
_HEIGHTS = {"all": 600, "dice": 230, "pad": 520}


def game_of(parameters: dict[str, str], seats: Fields | None = None) -> AnyGame:
    """The game that a link's parameters describe. `seats` are the players for its `new`."""
    if "challenge" in parameters:
        from .challenges import read_challenge  # Few links need it.

        return read_challenge(unpack(parameters["challenge"]))
    if packed := [parameters[key] for key in ("position", "replay") if key in parameters]:
        game = saves.replay(unpack(packed[0]))
        if game.record.started is None and "position" in parameters:
            game.record.renew()  # A version-1 link has no id, and a whole class may have it.
        return game
    if "rules" in parameters:
        rules = checked(unpack(parameters["rules"]), dict, msg("the rules"))
        return new_game({"players": [SOLO_NAME], **rules})
    left_out = ("ask", "new", *HOUSE_RULES)
    setup: dict[str, Any] = {key: text for key, text in parameters.items() if key not in left_out}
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
    if given := [key for key in HOUSE_RULES if key in parameters]:
        if kind and "layout" not in kind.options:
            raise unwanted_option(kind, given[0])
        setup["layout"] = write_layout(_linked_layout(sheet_of(kind), parameters))
    return new_game({**setup, **(seats or {})})


def setup_tail(game: AnyGame, ask: str = "") -> str:
    """The tail for a new game on the same dice: readable if the setup allows, or else packed."""
    setup = setup_of(game)
    parts = _readable(setup)
    if parts is None or any(re.search(",|%[0-9A-Fa-f]{2}", name) for name in game.players):
        packed = packed_tail("position", saves.template(build(kind_of(game), setup)))
        return f"?ask={ask}{packed}" if ask else packed
    return "?" + urlencode(parts | ({"ask": ask} if ask else {}), safe=",:")


def rules_tail(rules: Rules) -> str:
    """The tail for a game by these rules, in which everyone gets dice of their own."""
    setup = setup_of(Game(rules=rules))
    if (parts := _readable(setup)) is None:
        return packed_tail("rules", {k: v for k, v in setup.items() if k not in _NOT_RULES})
    shared = {"game": setup["game"]} | {k: v for k, v in parts.items() if k not in _NOT_RULES}
    # A name's last punctuation mark would be taken for the end of a sentence, so the game is last.
    return "?" + urlencode(sorted(shared.items(), key=lambda part: part[0] == "game"), safe=",:")


def _readable(whole: Setup) -> dict[str, str] | None:
    """A setup as a link's parameters, or None if they can't hold all of it."""
    setup: Fields = whole
    layout = read_layout(setup.get("layout"))
    readable = {key: value for key, value in offered(whole).items() if key in KEYS}
    readable |= {name: setup[name] for name in SWITCHES if name in setup}
    is_whole = setup.keys() <= {*readable, "layout", *KINDS[setup["game"]].preset(readable)}
    # Our reader would take "=" or "%" in a name for damage.
    is_plain = not (layout.has_custom_boxes or re.search("[=%]", layout.title))
    if not (is_whole and is_plain and layout.base is sheet_of(KINDS[setup["game"]])):
        return None
    changes: dict[str, object] = {**changes_in(layout)}
    if "boxes" in changes:
        changes["boxes"] = section_named(layout) or changes["boxes"]
    if "name" in changes:
        changes["rules_name"] = changes.pop("name")
    usual = {"game": "classic", "multipliers": (1, 1, 1)}
    parts = {"game": setup["game"], **changes, **readable}
    return {key: _as_text(value) for key, value in parts.items() if value != usual.get(key)}


def _linked_layout(base: Layout, parameters: dict[str, str]) -> Layout:
    changes: dict[str, object] = {key: parameters.get(key) for key in HOUSE_RULES}
    changes["name"] = changes.pop("rules_name")
    if "points" in parameters:
        cells = [cell.partition(":") for cell in parameters["points"].split(",")]
        changes["points"] = points = {box: number for box, colon, number in cells if colon}
        if len(points) < len(cells):
            raise refusal(
                "bad_link",
                "Its points should give each box once, like full_house:30, not {value}.",
                value=quoted(parameters["points"]),
            )
    return changed(base, **changes)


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


def with_part(tail: str, name: str, value: str) -> str:
    """The tail with one of the page's own parameters before it."""
    return f"?{name}={value}{'&' + tail[1:] if tail.startswith('?') else tail}"


def with_language(tail: str, say: Language) -> str:
    """The tail, made to open in this language whatever the browser's is."""
    return with_part(tail, "lang", say.tag)


def frame(play_page: str, tail: str, show: Show = "all") -> str:
    """The HTML that embeds the play page in another site."""
    address = play_page + with_part(tail, "embed", "1")
    return (
        f'<iframe src="{escape(address)}" title="Yahtzee" width="100%" height="{_HEIGHTS[show]}" '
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
        return ",".join(f"{key}:{item}" for key, item in value.items())
    if isinstance(value, list | tuple):
        return ",".join(map(str, value))
    return str(int(value) if isinstance(value, bool) else value)
