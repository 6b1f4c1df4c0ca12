"""Text as it is typed or pasted, made fit to keep."""

import re

from ...engine.errors import YahtzeeError
from ...engine.values import quoted, visible
from ...files.documents import checked
from ...i18n import Text, msg
from .rich import rich

LONGEST_TEXT, LONGEST_QUESTION = 300, 1000
# Soft hyphens, spaces of no width, and the marks, embeddings and isolates of direction.
_STRAY_MARKS = r"[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
# What Python makes of "\frac" and its like, in a string with no r before it.
_SWALLOWED = r"\x0c(?=rac)|\x08(?=inom|ar|eta)|\x07(?=pprox|lpha)|\r(?=ight|ho)"
_SWALLOWED += r"|\t(?=imes|ext|frac|heta|an\b|o\b)|\n(?=e[qg]?\b|otin)"
# As in `rich`, two prices are not maths, so a line break between them is no lost backslash.
_MATHS = r"\$\$[^$]+\$\$|\$[^$]+(?<!\s)\$(?!\d)"
_ESCAPES = dict(zip("\f\b\a\r\t\n", "fbartn", strict=True))


def read_text(value: object, what: Text | str, most: int = LONGEST_TEXT) -> str:
    """As `read_lines`, for a name or a title."""
    return one_line(read_lines(value, what, most))


def read_lines(value: object, what: Text | str, most: int = LONGEST_TEXT) -> str:
    """Pasted text loses its hidden marks, but for those that shape letters and emoji."""
    text = flat = checked(value, str, what)
    if len(text) <= 20 * most:  # A longer one is refused as it is, since tidying it takes time.
        text = re.sub(_MATHS, _with_backslashes, text)
        text = "\n".join(map(one_line, re.sub(_STRAY_MARKS, "", text).strip().splitlines()))
        text = text if visible(text).strip() else ""
        flat = one_line(text)
    if max(len(flat), text.count("\n")) > most or not visible(flat).isprintable():
        raise YahtzeeError(
            msg(
                "Give up to {most} printable characters for {what}, not {value}.",
                most=most,
                what=what,
                value=quoted(text),
            )
        )
    return text


def one_line(text: str) -> str:
    return " ".join(text.split())


def without_line_breaks(value: object) -> object:
    """Of plain data that identifies a question, which is the same however its lines are broken."""
    if isinstance(value, str):
        return re.sub("\n+", " ", value)
    if isinstance(value, dict):
        return {name: without_line_breaks(part) for name, part in value.items()}
    return list(map(without_line_breaks, value)) if isinstance(value, list) else value


def read_writing(value: object, what: Text, most: int = LONGEST_QUESTION) -> str:
    """A part of a teacher's own question, whose maths can be drawn."""
    text = read_lines(value, what, most)
    rich(text, is_strict=True)
    return text


def read_question(value: object) -> str:
    if not (question := read_writing(value, msg("the question"))):
        raise YahtzeeError(msg("The question is empty. Write what you want to ask."))
    return question


def _with_backslashes(maths: re.Match[str]) -> str:
    return re.sub(_SWALLOWED, lambda lost: "\\" + _ESCAPES[lost[0]], maths[0])
