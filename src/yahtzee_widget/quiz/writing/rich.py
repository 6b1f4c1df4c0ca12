"""A teacher's text, with maths between dollar signs and dice in square brackets, as plain data."""

import re

from ...engine.errors import YahtzeeError
from ..protocol import Piece, Rich
from .maths import in_a_line, in_parts, read_maths

# As in Pandoc, maths touches both its dollar signs and no digit follows, so prices stay prices.
_MARKUP = (
    r"\\\$"
    r"|\$\$(?P<display>(?:\\.|[^$\\])+)\$\$"
    r"|\$(?!\s)(?P<maths>(?:\\.|[^$\\])+)(?<!\s)\$(?!\d)"
    r"|(?<![A-Za-z_])\[(?P<dice>[1-6](?: [1-6]){0,9})\]"
)
# These keep the parts of a formula in order, in Hebrew or Arabic text.
_LEFT_TO_RIGHT, _AS_BEFORE = "\u2066", "\u2069"


def rich(text: str, *, is_strict: bool = False) -> Rich:
    """Maths that can't be drawn stays as it was typed, or is refused if this `is_strict`."""
    pieces: list[Piece] = []
    end = 0
    for found in re.finditer(_MARKUP, text, re.DOTALL):
        pieces.append(text[end : found.start()])
        end = found.end()
        try:
            pieces += _pieces(found)
        except YahtzeeError:
            if is_strict:
                raise
            pieces.append(found[0])
    return in_a_row(*pieces, text[end:])


def in_a_row(*parts: Rich | Piece, gap: str = "") -> Rich:
    """One text of them all, which is a string if it has neither maths nor dice."""
    pieces: list[Piece] = []
    for part in filter(None, parts):
        pieces += [gap] if pieces and gap else []
        pieces += part if isinstance(part, list) else [part]
    words = [piece for piece in pieces if isinstance(piece, str)]
    return "".join(words) if len(words) == len(pieces) else pieces


def plain(text: Rich) -> str:
    """For where nothing can be drawn."""
    return text if isinstance(text, str) else "".join(map(_plain, text))


def _pieces(found: re.Match[str]) -> list[Piece]:
    if found["dice"]:
        return [{"dice": list(map(int, found["dice"].split()))}]
    if source := found["maths"] or found["display"]:
        rows = in_parts(read_maths(re.sub("\n+", " ", source)))
        parts: list[Piece] = [{"maths": row, "label": in_a_line(row)} for row in rows]
        return [_LEFT_TO_RIGHT, *parts, _AS_BEFORE] if parts[1:] else parts
    return ["$"]


def _plain(piece: Piece) -> str:
    if isinstance(piece, str):
        return piece.strip(_LEFT_TO_RIGHT + _AS_BEFORE)
    return piece["label"] if "maths" in piece else f"[{' '.join(map(str, piece['dice']))}]"
