"""Reads the numbers, texts and lists that users pass, whether from Python, pandas or csv."""

import math
import operator
import os
import re
import reprlib
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from typing import TypeVar, cast

from ..i18n import ENGLISH, Language, Text, listed, msg
from ..i18n.language import VARIABLE, translations
from .errors import UnavailableError, refusal

Item = TypeVar("Item")

# Far more than any name, number, roll or sheet needs. Each reader checks these limits first,
# since normalising text takes time that grows with the square of its length.
LONGEST_TYPED = MOST_ITEMS = 1000

_BRIEF = reprlib.Repr()
_BRIEF.maxstring = _BRIEF.maxother = 60
_BRIEF.maxlevel = 2
# By a NumPy float's size in bytes: the number from which it may have lost digits.
_EXACT_BELOW = {2: 2**11, 4: 2**24}
# difflib rates "yahtzy" 0.77 against "yahtzee", and "three pairs" 0.75 against "threes".
_LEAST_LIKENESS = 0.76
# "m straight" is nearly as close to "large straight" as to "small straight", so neither is offered.
_LEAST_LEAD = 0.1


def quoted(value: object) -> Text | str:
    """A repr short enough for a message, whatever was passed."""
    try:
        return _BRIEF.repr(value)
    except ValueError:  # Python declines to print an integer of thousands of digits.
        return msg("a huge number")


def check_length(text: str, most: int = LONGEST_TYPED) -> str:
    """Return `text`, or raise if it has more than `most` characters."""
    if len(text) > most:
        raise refusal(
            "too_large",
            "{value} is {length:,} characters long, and the limit is {most:,}. Shorten it.",
            value=quoted(text),
            length=len(text),
            most=most,
        )
    return text


def read_label(value: object) -> str:
    """Any value as a short text, such as the name under which a bot is entered."""
    with suppress(ValueError, RecursionError):  # Python won't print a huge number or a deep list.
        if len(text := str(value)) <= LONGEST_TYPED:
            return text
    raise refusal(
        "too_large",
        "The limit for a name or a label is {most:,} characters. Give a shorter one than {value}.",
        most=LONGEST_TYPED,
        value=quoted(value),
    )


def nearest(typed: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word that `typed` is most likely a misspelling of, if any is close."""
    import difflib  # Only a typo needs it, and each import slows the play page's start.

    by_folded = {word.casefold(): word for word in known}
    matches = difflib.get_close_matches(typed[:100].casefold(), by_folded, n=1, cutoff=cutoff)
    return by_folded[matches[0]] if matches else None


def is_bool(value: object) -> bool:
    # By name, since NumPy's bool is no subclass of Python's.
    return type(value).__name__ in ("bool", "bool_")


def read_flag(value: object, name: str) -> bool:
    if not is_bool(value):
        raise refusal(
            "bad_argument",
            "{name} takes True or False, not {value}.",
            name=name,
            value=quoted(value),
        )
    return bool(value)


def whole_number(value: object) -> int | None:
    """`value` as an int, or None. True is an int to Python, but never a die or a score."""
    if type(value) is int:
        return value
    if is_bool(value):
        return None
    # Every held die is read here, and `isinstance` with a protocol is slow before Python 3.12.
    if not hasattr(value, "__index__"):
        return _whole_float(value)
    try:
        return operator.index(value)
    except TypeError:  # An array offers __index__ whatever its size.
        return None


def number_given(value: object) -> int | None:
    """As `whole_number`, but text such as "2" or "2.0" counts too."""
    if not isinstance(value, str):
        return whole_number(value)
    if len(value) > LONGEST_TYPED:  # The caller's error says which numbers it takes.
        return None
    text = unicodedata.normalize("NFKC", visible(value))
    digits = re.fullmatch(r"\s*([-+]?\d{1,40})(?:\.0+)?\s*", text)
    return int(digits[1]) if digits else None


def is_blank(value: object) -> bool:
    """Whether `value` is an empty cell, as csv, NumPy or pandas gives one."""
    if isinstance(value, str):
        is_short = len(value) <= LONGEST_TYPED
        return is_short and visible(value).strip().casefold() in ("", "nan", "na", "<na>")
    if value is None or type(value).__name__ in ("NAType", "MaskedConstant"):
        return True
    return (number := as_float(value)) is not None and math.isnan(number)


def as_float(value: object) -> float | None:
    """Any kind of number as a float, or None. A number that is too large becomes infinite."""
    if not hasattr(value, "__float__") or not hasattr(value, "as_integer_ratio"):
        return None
    try:
        return float(value)
    except OverflowError:
        return math.inf if value > 0 else -math.inf  # type: ignore[operator]
    except ValueError:  # A signalling NaN.
        return None


def named_items(value: object, most: int = MOST_ITEMS) -> list[tuple[object, object]] | None:
    """The key and value pairs of a mapping or a pandas Series. None for anything else."""
    items = getattr(value, "items", None)
    if isinstance(value, type) or not callable(items) or getattr(value, "ndim", 1) != 1:
        return None
    return cast("list[tuple[object, object]]", _within_limit(items(), value, most))


def visible(text: str) -> str:
    """`text` without the soft hyphens and direction marks that come with pasted text."""
    if text.isascii():
        return text
    return "".join(c for c in text if unicodedata.category(c) != "Cf")


def on_one_line(text: str) -> str:
    """`text` with single spaces and composed accents. Text that is far too long stays as it is."""
    return (
        text if len(text) > LONGEST_TYPED else unicodedata.normalize("NFC", " ".join(text.split()))
    )


def has_control_character(text: str) -> bool:
    """Such characters can't be written in XML or UTF-8, or would act on a terminal."""
    return any(unicodedata.category(c) in ("Cc", "Cs") or c in "\ufffe\uffff" for c in text)


def _whole_float(value: object) -> int | None:
    """A float such as 4.0 as an int. pandas makes a column floats if one cell is empty."""
    number = as_float(value)
    if number is None or not abs(number) < _EXACT_BELOW.get(getattr(value, "itemsize", 8), 2**53):
        return None
    # Compared, not converted: Decimal("1e-999999999") as a ratio has a billion digits.
    return int(number) if value == int(number) else None


def first_items(value: object, most: int) -> list[object] | None:
    """At most `most` items of an iterable, which may be endless. None for anything else."""
    if not isinstance(value, Iterable) or isinstance(value, bytes):
        return None
    try:
        items = iter(value)
    except TypeError:  # An array offers __iter__ even with no dimensions.
        return None
    return list(islice(items, most))


def all_items(value: object, most: int = MOST_ITEMS) -> list[object] | None:
    """All items of an iterable, or None for anything else. Raises if it has over `most`."""
    items = first_items(value, most + 1)
    return None if items is None else _within_limit(items, value, most)


def _within_limit(items: Iterable[object], whole: object, most: int) -> list[object]:
    if len(found := list(islice(items, most + 1))) > most:
        raise refusal(
            "too_large",
            "{value} has more items than the limit of {most:,}. Give fewer.",
            value=quoted(whole),
            most=most,
        )
    return found


def nearest_by_far(typed: str, spellings: Mapping[Item, Iterable[str]]) -> Item | None:
    """The item that `typed` is a misspelling of. None if no item is close, or two are."""
    import difflib

    def likeness(word: str) -> float:
        return difflib.SequenceMatcher(None, typed[:100], word).ratio()

    scores = {item: max(map(likeness, words)) for item, words in spellings.items()}
    best, second, *_ = *sorted(scores.values(), reverse=True), 0.0
    if best < _LEAST_LIKENESS or best - second < _LEAST_LEAD:
        return None
    return max(scores, key=scores.__getitem__)


def read_language(value: object) -> Language:
    """The language with a code like "de" or "de-AT".

    None means English, unless the environment names another language.
    """
    value = os.environ.get(VARIABLE) or ENGLISH.code if value is None else value
    if value == ENGLISH.code:
        return ENGLISH
    codes = {code.casefold(): code for code in (ENGLISH.code, *translations())}
    typed = value.strip().casefold().replace("-", "_") if isinstance(value, str) else ""
    if not (code := codes.get(typed) or codes.get(typed.partition("_")[0])):
        raise refusal(
            "bad_language",
            "There is no language {value}. The languages are {codes}.",
            value=quoted(value),
            codes=listed(map(repr, codes.values())),
        )
    try:
        return Language.load(code)
    except OSError:
        raise UnavailableError(
            msg("The translation didn't download. Check the connection, and try again."),
            code="download_failed",
        ) from None
