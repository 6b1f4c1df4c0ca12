"""Reads JSON documents from outside: size limits, fields, format versions, ids and times."""

import json
import re
from collections.abc import Collection
from hashlib import sha256
from itertools import accumulate
from typing import Any, TypeVar

from ..engine.errors import YahtzeeError, refusal
from ..engine.values import nearest, quoted
from ..i18n import Text, msg, sentences

MOST_BYTES = 1_000_000
DEEPEST = 16

Kind = TypeVar("Kind")

# The closing quote is optional so that a damaged file is still scanned only once.
_STRING_OR_BRACKET = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?|[][{}]', re.DOTALL)
_NESTING = {"[": 1, "{": 1, "]": -1, "}": -1}
_KIND_NAMES = {
    bool: msg("true or false"),
    int: msg("a whole number"),
    str: msg("text"),
    list: msg("a list"),
    dict: msg("an object"),
}


def parse(data: bytes) -> object:
    """The JSON in `data`, which may be UTF-8, UTF-16 or UTF-32, with or without a BOM."""
    if len(data) > MOST_BYTES:
        raise refusal("too_large", "It is over 1 MB, far more than any game.")
    try:
        text = data.decode(json.detect_encoding(data)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        raise refusal(
            "damaged", "It is not UTF-8 or UTF-16 text, at byte {place}.", place=error.start
        ) from None
    if not text.strip():
        raise refusal("damaged", "It is empty.")
    steps = (_NESTING.get(token[0], 0) for token in _STRING_OR_BRACKET.finditer(text))
    if any(depth > DEEPEST for depth in accumulate(steps)):
        raise refusal(
            "too_large", "It is nested more than {most} levels deep, as no game is.", most=DEEPEST
        )
    try:
        return json.loads(
            text, object_pairs_hook=_without_repeats, parse_int=_short_int, parse_float=_number
        )
    except json.JSONDecodeError as error:
        raise refusal(
            "damaged",
            "It is not JSON, or it is damaged at line {line}, column {column} ({reason}).",
            line=error.lineno,
            column=error.colno,
            reason=error.msg.removesuffix(" at"),
        ) from None


def parse_text(text: str) -> object:
    """As `parse`, for text from a page, which may hold half of a surrogate pair."""
    return parse(text.encode(errors="replace"))


def checked(value: object, kind: type[Kind], what: Text | str) -> Kind:
    """`value`, if it is exactly of this JSON kind: true is no number here."""
    if type(value) is not kind:
        raise refusal(
            "damaged",
            "Expected {kind} for {what}, but found {value}.",
            kind=_KIND_NAMES[kind],
            what=what,
            value=quoted(value),
        )
    return value


def fields(
    value: object, what: Text | str, required: Collection[str], optional: Collection[str] = ()
) -> dict[str, Any]:
    """An object with these keys and no others, so that a mistyped key is never skipped."""
    found: dict[str, Any] = checked(value, dict, what)
    for key in found:
        if key not in required and key not in optional:
            guess = nearest(key, [*required, *optional]) if isinstance(key, str) else None
            cause = msg("Found the unknown field {field} in {what}.", field=quoted(key), what=what)
            raise YahtzeeError(
                sentences(cause, guess and msg("It may mean {field}.", field=repr(guess))),
                code="damaged",
            )
    for key in required:
        if key not in found:
            raise refusal(
                "damaged", "The field {field} is missing from {what}.", field=repr(key), what=what
            )
    return found


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise refusal("damaged", "It gives the field {field} twice.", field=quoted(key))
        found[key] = value
    return found


def _number(digits: str) -> int | float:
    """Some tools write 18 as 18.0. From 2**53 up, digits may have been lost on the way."""
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _short_int(digits: str) -> int:
    if len(digits) > 50:  # Converting a million digits would take seconds.
        raise refusal(
            "too_large",
            "It holds a number of {length} digits, as no game does.",
            length=len(digits),
        )
    return int(digits)


GAME_FORMAT, QUIZ_FORMAT = "yahtzee-widget", "yahtzee-widget-quiz"
DICE_FORMAT, LESSON_FORMAT = "yahtzee-widget-dice", "yahtzee-widget-lesson"


class NewerError(YahtzeeError):
    """A later release wrote the document, so it must not be reported as damaged."""


def format_of(saved: object) -> str:
    """What a document says it is. One that says nothing is taken for a damaged game."""
    name = saved.get("format") if isinstance(saved, dict) else None
    return name if isinstance(name, str) else GAME_FORMAT


def check_version(saved: object, name: str, newest: int, what: Text) -> None:
    if not isinstance(saved, dict) or saved.get("format") != name:
        raise refusal(
            "wrong_kind", 'It is not {what}: it lacks "format": "{name}".', what=what, name=name
        )
    version = checked(saved.get("version"), int, "'version'")
    if version > newest:
        raise NewerError(
            msg(
                "It was saved by a newer yahtzee-widget, in format version {version}, and this one "
                "reads up to version {newest}. Upgrade yahtzee-widget to open it.",
                version=version,
                newest=newest,
            ),
            code="newer_version",
        )
    if version < 1:
        raise refusal("damaged", "There is no format version {version}.", version=version)


def read_id(value: object) -> str:
    if not re.fullmatch(r"[0-9A-Za-z_-]{1,40}", text := checked(value, str, "'id'")):
        raise refusal(
            "damaged",
            "Its id should be up to 40 letters and digits, not {value}.",
            value=quoted(text),
        )
    return text


def read_time(value: object, name: str) -> str | None:
    """A time, or None where the document doesn't know it."""
    return None if value is None else read_known_time(value, name)


def read_known_time(value: object, name: str) -> str:
    if not re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", checked(value, str, repr(name)), re.A):
        raise refusal(
            "damaged",
            "Its {field} should be a time like 2026-12-25T09:30:00Z, not {value}.",
            field=repr(name),
            value=quoted(value),
        )
    return str(value)


def id_by_content(saved: object) -> str:
    """An id for a version 1 document, which has none. It is the same on every opening."""
    return sha256(json.dumps(saved, sort_keys=True).encode()).hexdigest()[:16]
