"""A teacher's text: tidied when it is read, and split into words, maths and dice when shown."""

import re

from ..engine.errors import UnavailableError, YahtzeeError, refusal
from ..engine.values import quoted, visible
from ..files.documents import checked
from ..i18n import Text, msg
from .maths import plain_maths, read_maths, split_to_wrap
from .protocol import Piece, Rich

LONGEST_TEXT, LONGEST_QUESTION = 300, 1000

# As in Pandoc, maths touches both its dollar signs and no digit follows, so prices stay prices.
_MARKUP = (
    r"\\\$"
    r"|\$\$(?P<display>(?:\\.|[^$\\])+)\$\$"
    r"|\$(?!\s)(?P<maths>(?:\\.|[^$\\])+)(?<!\s)\$(?!\d)"
    r"|(?<![A-Za-z_])\[(?P<dice>[1-6](?: [1-6]){0,9})\]"
)
# These keep the parts of a split formula in order, in Hebrew or Arabic text.
_LEFT_TO_RIGHT, _END_OF_DIRECTION = "\u2066", "\u2069"
# Soft hyphens, zero-width spaces and direction marks, which come along with pasted text.
_HIDDEN_MARKS = r"[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"

# In a Python string with no r before it, "\frac" starts with a form feed, "\times" with a tab...
_LOST_BACKSLASH = r"\x0c(?=rac)|\x08(?=inom|ar|eta)|\x07(?=pprox|lpha)|\r(?=ight|ho)"
_LOST_BACKSLASH += r"|\t(?=imes|ext|frac|heta|an\b|o\b)|\n(?=e[qg]?\b|otin)"
_ESCAPE_LETTERS = dict(zip("\f\b\a\r\t\n", "fbartn", strict=True))
# Backslashes are restored only in maths. Unlike in `_MARKUP`, it may start with one that was lost.
_UNTIDIED_MATHS = r"\$\$[^$]+\$\$|\$[^$]+(?<!\s)\$(?!\d)"


def read_text(value: object, what: Text | str, most: int = LONGEST_TEXT) -> str:
    """As `read_lines`, but on one line, for a name or a title."""
    return one_line(read_lines(value, what, most))


def read_lines(value: object, what: Text | str, most: int = LONGEST_TEXT) -> str:
    """Text without hidden marks or extra spaces. Marks that shape letters and emoji are kept."""
    text = flat = checked(value, str, what)
    if len(text) <= 20 * most:  # A far longer text is refused untidied, since tidying takes time.
        text = re.sub(_UNTIDIED_MATHS, _with_backslashes, text)
        text = "\n".join(map(one_line, re.sub(_HIDDEN_MARKS, "", text).strip().splitlines()))
        text = text if visible(text).strip() else ""
        flat = one_line(text)
    is_too_long = max(len(flat), text.count("\n")) > most
    if is_too_long or not visible(flat).isprintable():
        raise refusal(
            "too_large" if is_too_long else "bad_argument",
            "Give up to {most} printable characters for {what}, not {value}.",
            most=most,
            what=what,
            value=quoted(text),
        )
    return text


def read_question(value: object) -> str:
    if not (question := read_lines(value, msg("the question"), LONGEST_QUESTION)):
        raise refusal("bad_question", "The question is empty. Write what you want to ask.")
    return question


def one_line(text: str) -> str:
    return " ".join(text.split())


def without_line_breaks(value: object) -> object:
    """Plain data with spaces for line breaks, so that breaking a line changes no identity."""
    if isinstance(value, str):
        return re.sub("\n+", " ", value)
    if isinstance(value, dict):
        return {name: without_line_breaks(part) for name, part in value.items()}
    return list(map(without_line_breaks, value)) if isinstance(value, list) else value


def formulas_in(text: str) -> list[str]:
    """The TeX between each pair of dollar signs."""
    return [tex for found in re.finditer(_MARKUP, text, re.DOTALL) if (tex := _tex(found))]


def rich(text: str) -> Rich:
    """Splits a text into words, maths and dice. Maths that can't be drawn stays as typed."""
    pieces: list[Piece] = []
    end = 0
    for found in re.finditer(_MARKUP, text, re.DOTALL):
        pieces += [text[end : found.start()], *_pieces(found)]
        end = found.end()
    return join_rich(*pieces, text[end:])


def join_rich(*parts: Rich | Piece, gap: str = "") -> Rich:
    """Joins the parts that aren't empty. The result is a string if it has no maths or dice."""
    pieces: list[Piece] = []
    for part in filter(None, parts):
        pieces += [gap] if pieces and gap else []
        pieces += part if isinstance(part, list) else [part]
    words = [piece for piece in pieces if isinstance(piece, str)]
    return "".join(words) if len(words) == len(pieces) else pieces


def plain(text: Rich) -> str:
    """The text with its maths and dice spelled out, for places that can't draw them."""
    return text if isinstance(text, str) else "".join(map(_plain, text))


def _with_backslashes(maths: re.Match[str]) -> str:
    return re.sub(_LOST_BACKSLASH, lambda lost: "\\" + _ESCAPE_LETTERS[lost[0]], maths[0])


def _tex(found: re.Match[str]) -> str:
    return re.sub("\n+", " ", found["maths"] or found["display"] or "")


def _pieces(found: re.Match[str]) -> list[Piece]:
    if found["dice"]:
        return [{"dice": list(map(int, found["dice"].split()))}]
    if not (tex := _tex(found)):
        return ["$"]
    try:
        rows = split_to_wrap(read_maths(tex))
    except UnavailableError:
        raise
    except YahtzeeError:
        return [found[0]]
    parts: list[Piece] = [{"maths": row, "label": plain_maths(row)} for row in rows]
    return [_LEFT_TO_RIGHT, *parts, _END_OF_DIRECTION] if parts[1:] else parts


def _plain(piece: Piece) -> str:
    if isinstance(piece, str):
        return piece.strip(_LEFT_TO_RIGHT + _END_OF_DIRECTION)
    return piece["label"] if "maths" in piece else f"[{' '.join(map(str, piece['dice']))}]"
