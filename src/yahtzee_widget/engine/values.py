"""Values as people give them, from Python, pandas or csv, and how a refusal speaks of one."""

import math
import operator
import re
import reprlib
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from typing import cast

from ..i18n import Text, msg
from .errors import YahtzeeError

# Far more than any name, number, roll or sheet needs. Each reader checks these before it does
# anything else, since normalising text takes time that grows with the square of its length.
LONGEST_TYPED = MOST_ITEMS = 1000

_BRIEF = reprlib.Repr()
_BRIEF.maxstring = _BRIEF.maxother = 60
_BRIEF.maxlevel = 2
# From these sizes up, a float of so many bytes may have lost digits.
_EXACT_BELOW = {2: 2**11, 4: 2**24}


def quoted(value: object) -> Text | str:
    """A repr short enough for a message, whatever was passed."""
    try:
        return _BRIEF.repr(value)
    except ValueError:  # Python declines to print an integer of thousands of digits.
        return msg("a huge number")


def check_length(text: str, most: int = LONGEST_TYPED) -> str:
    if len(text) > most:
        raise YahtzeeError(
            msg(
                "{value} is {length:,} characters long, and the limit is {most:,}. Shorten it.",
                value=quoted(text),
                length=len(text),
                most=most,
            )
        )
    return text


def read_label(value: object) -> str:
    """Anything as a short text, such as the key under which a bot is entered."""
    with suppress(ValueError, RecursionError):  # Python won't print a huge number or a deep list.
        if len(text := str(value)) <= LONGEST_TYPED:
            return text
    raise YahtzeeError(
        msg(
            "The limit for a name or a label is {most:,} characters. Give a shorter one than "
            "{value}.",
            most=LONGEST_TYPED,
            value=quoted(value),
        )
    )


def nearest(typed: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word that `typed` is most likely a slip for, if any is close."""
    import difflib  # Only a slip needs it, and each import slows the play page's start.

    by_folded = {word.casefold(): word for word in known}
    matches = difflib.get_close_matches(typed[:100].casefold(), by_folded, n=1, cutoff=cutoff)
    return by_folded[matches[0]] if matches else None


def is_bool(value: object) -> bool:
    # By name, since NumPy's bool is no subclass of Python's.
    return type(value).__name__ in ("bool", "bool_")


def read_flag(value: object, name: str) -> bool:
    if not is_bool(value):
        raise YahtzeeError(
            msg("{name} takes True or False, not {value}.", name=name, value=quoted(value))
        )
    return bool(value)


def whole_number(value: object) -> int | None:
    """`value` as an int, or None. True is an int to Python, but never a die or a score."""
    if type(value) is int:
        return value
    if is_bool(value):
        return None
    # Every keep passes here, and `isinstance` with a protocol is slow before Python 3.12.
    if not hasattr(value, "__index__"):
        return _whole_float(value)
    try:
        return operator.index(value)
    except TypeError:  # An array offers __index__ whatever its size.
        return None


def number_given(value: object) -> int | None:
    """`whole_number`, where text such as "2" or "2.0" can mean nothing else."""
    if not isinstance(value, str):
        return whole_number(value)
    if len(value) > LONGEST_TYPED:  # The caller's refusal says which numbers it takes.
        return None
    text = unicodedata.normalize("NFKC", visible(value))
    digits = re.fullmatch(r"\s*([-+]?\d{1,40})(?:\.0+)?\s*", text)
    return int(digits[1]) if digits else None


def is_blank(value: object) -> bool:
    """Whether it is an empty cell, as csv, NumPy or pandas gives one."""
    if isinstance(value, str):
        is_short = len(value) <= LONGEST_TYPED
        return is_short and visible(value).strip().casefold() in ("", "nan", "na", "<na>")
    if value is None or type(value).__name__ in ("NAType", "MaskedConstant"):
        return True
    return (number := as_float(value)) is not None and math.isnan(number)


def as_float(value: object) -> float | None:
    """Any kind of number, or None. It is quick, and infinite for one that is too large."""
    if not hasattr(value, "__float__") or not hasattr(value, "as_integer_ratio"):
        return None
    try:
        return float(value)
    except OverflowError:
        return math.inf if value > 0 else -math.inf  # type: ignore[operator]
    except ValueError:  # A signalling NaN.
        return None


def named_items(value: object, most: int = MOST_ITEMS) -> list[tuple[object, object]] | None:
    """The pairs of a mapping or of a pandas Series, which isn't one. Otherwise None."""
    items = getattr(value, "items", None)
    if isinstance(value, type) or not callable(items) or getattr(value, "ndim", 1) != 1:
        return None
    return cast("list[tuple[object, object]]", _within_limit(items(), value, most))


def visible(text: str) -> str:
    """Without the soft hyphens, direction marks and the like that come with pasted text."""
    if text.isascii():
        return text
    return "".join(c for c in text if unicodedata.category(c) != "Cf")


def _whole_float(value: object) -> int | None:
    """pandas turns a whole column into floats if one cell is empty."""
    number = as_float(value)
    if number is None or not abs(number) < _EXACT_BELOW.get(getattr(value, "itemsize", 8), 2**53):
        return None
    # Compared, not converted: Decimal("1e-999999999") as a ratio has a billion digits.
    return int(number) if value == int(number) else None


def first_items(value: object, most: int) -> list[object] | None:
    """The start of a list, or None if it isn't one. An endless iterator does no harm."""
    if not isinstance(value, Iterable) or isinstance(value, bytes):
        return None
    try:
        items = iter(value)
    except TypeError:  # An array offers __iter__ even with no dimensions.
        return None
    return list(islice(items, most))


def all_items(value: object, most: int = MOST_ITEMS) -> list[object] | None:
    """A whole list, or None if it isn't one. One that is huge or endless is refused."""
    items = first_items(value, most + 1)
    return None if items is None else _within_limit(items, value, most)


def _within_limit(items: Iterable[object], whole: object, most: int) -> list[object]:
    if len(found := list(islice(items, most + 1))) > most:
        raise YahtzeeError(
            msg(
                "{value} has more items than the limit of {most:,}. Give fewer.",
                value=quoted(whole),
                most=most,
            )
        )
    return found
