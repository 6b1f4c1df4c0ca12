"""Undoes what mail clients, editors and the end of a sentence do to a link."""

import re
from collections.abc import Collection, Iterator
from itertools import islice
from urllib.parse import unquote, unquote_plus

from ..engine.errors import YahtzeeError
from ..engine.players import identity
from ..engine.values import visible
from ..i18n import msg

# With room for those that other sites add.
_MOST_PARTS = 200
# Their values are people's names, in which any punctuation may be meant.
_NAMED = ("players", "first", "bots")
_EQUALS = r"(?:=|%(?:25)*3D)"
# What is left of an & that was escaped for HTML, once or more.
_ENTITY = r"(?:(?:amp|#?0*38|#?x26)(?:;|%(?:25)*3B))*"
_PUNCTUATION = " .,;:!?*_~`|/\\'\")]}>\u2019\u201d\u00bb\u3002\u3001"
_OPENERS = dict(zip(')]}>"\u201d\u00bb', '([{<"\u201c\u00ab', strict=True))
_ABBREVIATION = r"(?:\b(?:\w|[js]n?r|jun|sen|dr|mr?s?|st|prof|esq|co)|\.\w*)\.$"


def cut_short() -> YahtzeeError:
    return YahtzeeError(msg("It was cut short or changed on its way here."))


def parts_of(query: str, keys: Collection[str]) -> list[tuple[str, str | None]]:
    """Each name with its value, decoded. A name without "=" has None."""
    query = re.sub(r"\\u0026|\\&", "&", query)
    # Our own links give the names, and then the dice. If that & came through, so did the rest.
    rests = re.findall(rf"(?:^|[&;])players{_EQUALS}(.*)", query)
    is_intact = any(re.search(rf"[&;](?:seed|date){_EQUALS}", rest) for rest in rests)
    found = (part for text in query.split("&") for part in _split(text, keys, is_intact))
    if len(parts := [*islice(found, _MOST_PARTS + 1)]) > _MOST_PARTS:
        raise YahtzeeError(
            msg("It has over {most} parts, far more than any game.", most=_MOST_PARTS)
        )
    ours = [(name, value or "") for name, value in parts if name.casefold() in keys]
    # Quoted-printable mail writes = as =3D. Only a name can really start so.
    if all(v.startswith("3D") for _, v in ours) and any(n not in _NAMED for n, _ in ours):
        return [(name, value and value.removeprefix("3D")) for name, value in parts]
    return parts


def mended(found: dict[str, str], packed: Collection[str], last: str) -> dict[str, str]:
    """Without line breaks, or the punctuation that followed the `last` part."""
    values = dict(found)
    for key, value in found.items():
        if key in packed:
            values[key] = re.sub(r"[^A-Za-z0-9_+/-]", "", value)
        elif key not in ("players", "first"):
            _check_whole(value)
            plain = value if key == "bots" else re.sub(r"[\r\n]", "", visible(value))
            values[key] = plain.rstrip(_PUNCTUATION) or value
    if last == "players":
        values["players"] = _without_ending(found["players"], found)
    if "first" in found:
        values["first"] = _player_meant(found["first"], values.get("players", ""))
    return values


def _split(text: str, keys: Collection[str], is_intact: bool) -> Iterator[tuple[str, str | None]]:
    """What stands between two plain &s, which is several parts if other &s were encoded."""
    was_joined = False
    while text := re.sub(rf"(?i)^(?:[?#]|%(?:25)*(?:3F|23|26))*{_ENTITY}", "", text):
        equals = re.search(_EQUALS, text, re.IGNORECASE)
        name = "".join(visible(_decoded(text[: equals.start()] if equals else text)).split())
        if not equals:
            yield name, None
            return
        value, text = text[equals.end() :], ""
        depth = len(equals[0]) // 2
        key = name.casefold()
        joints = _joint(depth, keys, "=" if is_intact and key in _NAMED else _EQUALS)
        joint = re.search(joints, value, re.IGNORECASE)
        # Another site's part may hold a whole address, with parameters of its own.
        if joint and (key in keys or "/" not in _decoded(value[: joint.start()])):
            value, text, was_joined = value[: joint.start()], value[joint.end() :], True
        if depth and was_joined:  # Encoded as a whole, with the + that stood for a space.
            plus = f"%{'25' * (depth - 1)}2B"
            value = re.sub(rf"(?i)(?<=.)(?<!{plus}){plus}(?!{plus}|$)", "+", value)
        # Encoding a link again leaves no escape as it was. So here the % is in a player's name.
        is_literal = is_intact and not depth and re.search(r"%(?!25|2C|3A)", value, re.IGNORECASE)
        yield name, unquote_plus(value) if is_literal else _decoded(value)


def _joint(depth: int, keys: Collection[str], equals: str) -> str:
    """What stands for an & before another part. One that is encoded deeper is inside a name."""
    encoded = rf"%(?:25){{0,{max(depth - 1, 0)}}}(?:26|23){_ENTITY}"
    return rf"(?:{encoded}|\?)(?=\w{{1,40}}{equals})|;(?=(?:{'|'.join(keys)}){equals})"


def _decoded(text: str) -> str:
    """However often it was encoded. "100%" and "5%41" stay, since no encoder writes those."""
    text = unquote_plus(text)
    for _ in range(3):
        needless = re.search(r"(?i)%(?![0-9a-f]{2})|%(?:3\d|[46][1-9a-f]|[57][0-9a])", text)
        again = unquote(text)
        if needless or "\ufffd" in again or re.search(r"[\0-\10\16-\37]", again):
            break
        text = again
    return text


def _check_whole(value: str) -> None:
    """A seed that was shortened for show would give other dice."""
    if "\u2026" in value[-3:] or value.rstrip(" )]").endswith("..."):
        raise cut_short()


def _without_ending(names: str, found: dict[str, str]) -> str:
    """Our own links never end in the players. A typed one may, and "Jr." keeps its stop."""
    named = [
        found.get("first", ""),
        *(b.rpartition(":")[0] for b in found.get("bots", "").split(",")),
    ]
    for _ in range(8):
        name, end = names.rpartition(",")[2], names[-1:]
        if name and name in named:
            break
        _check_whole(names)
        is_stop = end == "." and not re.search(_ABBREVIATION, name, re.IGNORECASE)
        is_unopened = end in _OPENERS and _OPENERS[end] not in name[:-1]
        is_smile = name.endswith((":)", ";)", ":-)", ";-)"))
        if not (is_stop or end in (",", ";", " ", "\u3002") or (is_unopened and not is_smile)):
            break
        names = names[:-1]
    return names


def _player_meant(name: str, players: str) -> str:
    """With as much of its punctuation as a player's name has."""
    known = set(map(identity, players.split(",")))
    bare = name.rstrip(_PUNCTUATION)
    tries = (name[:end] for end in range(min(len(name), len(bare) + 100), len(bare), -1))
    return next((text for text in tries if identity(text) in known), bare or name)
