"""Significant figures and ranges, in exact arithmetic."""

import math
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from ...i18n import Text, msg
from .numbers import Numeral, Typed

EXACT_ONLY = msg("Only this exact value is right, as a fraction, a decimal or a percentage.")


class Range(NamedTuple):
    """It includes its ends."""

    low: Fraction
    high: Fraction

    @classmethod
    def around(cls, value: Fraction, distance: Fraction) -> "Range":
        return cls(value - distance, value + distance)

    def includes(self, value: Fraction) -> bool:
        return self.low <= value <= self.high

    def in_words(self, unit: str) -> Text:
        """The ends are rounded inwards, so both are right as they are shown."""
        step = min(place_value(self.high - self.low, 3), Fraction(1, 10_000 if unit else 100))
        return msg(
            "Anything from {low} to {high} is right.",
            low=as_decimal(math.ceil(self.low / step) * step, unit),
            high=as_decimal(math.floor(self.high / step) * step, unit),
        )


def place_value(value: Fraction, figure: int) -> Fraction:
    """What its nth significant figure counts. For the third of 0.0278, that is 0.0001."""
    first = Fraction(10) ** (len(str(abs(value.numerator))) - len(str(value.denominator)))
    return first / Fraction(10) ** (figure - (first <= abs(value)))


def is_rounded(typed: Typed, exact: Fraction, figures: int) -> bool:
    """Whether it is `exact` rounded to that many figures or more. A half goes either way."""
    step, longest = typed.step, place_value(exact, figures)
    # The zeros that end a whole number may only fill its places.
    while "." not in typed.plain and 1 <= step < longest and not typed.value % (10 * step):
        step *= 10
    return abs(typed.value - exact) <= min(step, longest) / 2


def rounded(value: Fraction, figures: int) -> Fraction:
    step = place_value(value, figures)
    return round(value / step) * step


def as_decimal(value: Fraction, unit: str, figures: int = 1) -> Text:
    """A number whose digits end, to that many figures or more. The `unit` is "%" or ""."""
    value, places = value * 100 if unit else value, 0
    while value.denominator > 1 or 0 < abs(value) < 10 ** (figures - 1):
        value, places = value * 10, places + 1
    return Numeral(f"{Decimal(f'{value}e-{places}'):f}{unit}")
