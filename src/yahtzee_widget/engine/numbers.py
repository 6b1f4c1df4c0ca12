"""Whole numbers, from Python or from NumPy."""

import operator
from typing import SupportsIndex


def whole_number(value: object) -> int | None:
    """`value` as an int, or None. True is an int to Python, but never a die or a score."""
    if type(value) is int:
        return value
    # By name, since NumPy's bool is no subclass of Python's.
    if type(value).__name__ in ("bool", "bool_") or not isinstance(value, SupportsIndex):
        return None
    try:
        return operator.index(value)
    except TypeError:  # An array offers __index__ whatever its size.
        return None
