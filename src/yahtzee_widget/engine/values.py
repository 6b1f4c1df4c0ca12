"""Numbers, bools and lists, from Python or from NumPy."""

import operator
from collections.abc import Iterable
from itertools import islice
from typing import SupportsIndex

from .errors import YahtzeeError
from .words import quoted


def is_bool(value: object) -> bool:
    # By name, since NumPy's bool is no subclass of Python's.
    return type(value).__name__ in ("bool", "bool_")


def read_flag(value: object, name: str) -> bool:
    if not is_bool(value):
        raise YahtzeeError(f"{name} takes True or False, not {quoted(value)}.")
    return bool(value)


def whole_number(value: object) -> int | None:
    """`value` as an int, or None. True is an int to Python, but never a die or a score."""
    if type(value) is int:
        return value
    if is_bool(value) or not isinstance(value, SupportsIndex):
        return None
    try:
        return operator.index(value)
    except TypeError:  # An array offers __index__ whatever its size.
        return None


def first_items(value: object, most: int) -> list[object] | None:
    """The start of a list, or None if it isn't one. An endless iterator does no harm."""
    if not isinstance(value, Iterable) or isinstance(value, bytes):
        return None
    try:
        items = iter(value)
    except TypeError:  # An array offers __iter__ even with no dimensions.
        return None
    return list(islice(items, most))
