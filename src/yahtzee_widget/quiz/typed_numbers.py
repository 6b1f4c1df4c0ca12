"""Reads numbers as people type them, such as 3 1/2, 0,0278 and 2.78%, and rounds them exactly."""

import math
import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Literal, NamedTuple, SupportsFloat

from ..engine.errors import YahtzeeError, refusal
from ..engine.values import check_length, is_bool, quoted, visible, whole_number
from ..files.documents import checked, fields
from ..i18n import Language, Text, msg, msg_in

POINT, COMMA = ".", ","
_LONGEST = 60
_SIGNS = str.maketrans("\u2212\u2013\u2044\u2215÷\u066b\u066a", "--///.%")


class Typed(NamedTuple):
    """One way to read a typed number."""

    value: Fraction
    form: Literal["fraction", "decimal", "percent"]
    # The place value of the last digit. It is 0 for a fraction, which is exact.
    step: Fraction
    # The number written with a decimal point, and with no mark between thousands.
    plain: str

    def as_percent(self) -> "Typed":
        return Typed(self.value / 100, "percent", self.step / 100, f"{self.plain}%")


class Entry(NamedTuple):
    """A learner's answer as typed, with enough to read it the same way in any language."""

    text: str
    # The mark of the learner's language, if that changes how the text is read.
    decimal_mark: str = POINT

    @classmethod
    def typed(cls, value: object, say: Language) -> "Entry":
        text, mark = _within_limit(as_typed(value)), marks_of(say)[0]
        is_local = isinstance(value, str) and readings(text, mark) != readings(text)
        return cls(text, mark if is_local else POINT)

    @classmethod
    def from_stored(cls, value: object) -> "Entry":
        if not isinstance(value, dict):
            return cls(as_typed(value))
        entry = fields(value, "'answers'", cls._fields)
        text, mark = (checked(entry[name], str, repr(name)) for name in cls._fields)
        if mark not in (POINT, COMMA):
            raise refusal(
                "damaged",
                "Its 'decimal_mark' should be '.' or ',', not {value}.",
                value=quoted(mark),
            )
        return cls(as_typed(text), mark)

    def stored(self) -> object:
        return self.text if self.decimal_mark == POINT else self._asdict()

    def readings(self) -> list[Typed]:
        return readings(self.text, self.decimal_mark)


@dataclass(slots=True, repr=False)
class Numeral(Text):
    """A number with a decimal point, to be shown with the reader's own decimal mark."""

    plain: str

    def said_in(self, language: Language) -> str:
        return self.plain.replace(POINT, marks_of(language)[0])


def marks_of(language: Language) -> str:
    """The language's decimal mark, followed by its mark between thousands."""
    return language(msg_in("decimal mark", ".")) + language(msg_in("between thousands", ","))


def as_typed(value: object) -> str:
    """A Python number as text, or a string with tidy spaces. Anything else gives ""."""
    if isinstance(value, str):
        return " ".join(visible(check_length(value)).split())
    if is_bool(value) or not isinstance(value, SupportsFloat):
        return ""
    if (
        isinstance(value, int | Fraction)
        and max(map(abs, value.as_integer_ratio())) >= 10**_LONGEST
    ):
        raise _too_large(value)
    if (whole := whole_number(value)) is not None:
        return str(whole)
    if isinstance(value, float) and math.isfinite(value):
        # 1 / 36 means the fraction, and 0.1 + 0.2 means 0.3.
        short, near = f"{value:.15g}", Fraction(value).limit_denominator(10**6)
        is_fraction = math.isclose(near, value, rel_tol=1e-15) and Fraction(short) != near
        return str(near) if is_fraction else short
    return str(value)


def _within_limit(text: str) -> str:
    """Refuses a number that is too long, which `readings` would only call no number."""
    if len(text) > _LONGEST or re.search(r"\d[eE][-+]?\d{3}", text):
        raise _too_large(text)
    return text


def _too_large(value: object) -> YahtzeeError:
    return refusal(
        "too_large",
        "The limit for a number is {most} characters, and a power of ten from -99 to 99. "
        "Give a shorter one than {value}.",
        most=_LONGEST,
        value=quoted(value),
    )


def readings(text: str, decimal_mark: str = POINT) -> list[Typed]:
    """What a text may mean: nothing, one number, or two (a decimal, then a whole number).

    The `decimal_mark` before three digits makes a decimal. The other mark may be either, since
    keyboards and calculators don't follow the language. So 1,296 is two numbers in English, and
    1.296 is in German.
    """
    # Normalising would turn 6² into 62, and 3½ into 31/2.
    if len(text) > _LONGEST or any(c.isdigit() and not c.isdecimal() for c in text):
        return []
    text = unicodedata.normalize("NFKC", re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text))
    parts = re.fullmatch(r"([-+]?) ?(.+?) ?(%?)", text.translate(_SIGNS).lower())
    if not parts:
        return []
    found = _unsigned(parts[2], decimal_mark)
    if parts[1] == "-":
        found = [typed._replace(value=-typed.value, plain=f"-{typed.plain}") for typed in found]
    return [typed.as_percent() for typed in found] if parts[3] else found


def in_any_language(answer: object) -> object:
    """Marks a stored answer whose language is unknown, so that 7.776 keeps both readings."""
    is_ambiguous = isinstance(answer, str) and readings(answer, COMMA)[1:]
    return Entry(str(answer), COMMA).stored() if is_ambiguous else answer


def stored_number(given: object, what: Text, marks: str) -> str:
    """A teacher's number, written with these `marks`, as text that has only one reading.

    An ambiguous number is refused, unless the language puts a point between thousands and the
    number is no percentage. English 1,296 is refused too, since teachers whose own language has
    no translation also see English, and may mean a decimal comma.
    """
    text = _within_limit(as_typed(given))
    marks = marks if isinstance(given, str) else POINT
    found = readings(text, marks[:1])
    if not found:
        raise refusal(
            "bad_question",
            "Give a number such as 12, 1/36, 0.25 or 25% for {what}, not {value}.",
            what=what,
            value=quoted(given),
        )
    meant = found[-1]
    if found[1:] and (marks[1:] != POINT or meant.form == "percent"):
        raise refusal(
            "bad_question",
            "{value} can mean two numbers. Write {whole} or {decimal} for {what}.",
            value=text,
            whole=meant.plain,
            decimal=Numeral(found[0].plain),
            what=what,
        )
    return text if readings(text) == [meant] else meant.plain


def written_in(stored: str, say: Language) -> str:
    """The reverse of `stored_number`: the number as a teacher types it in this language."""
    found = readings(stored)
    return stored if readings(stored, marks_of(say)[0]) == found else say(Numeral(found[0].plain))


def _unsigned(text: str, decimal_mark: str) -> list[Typed]:
    between = " ,." if decimal_mark == COMMA else " ,"
    grouped = "|".join(rf"[1-9]\d{{0,2}}(?:[{mark}]\d{{3}})+" for mark in between)
    if parts := re.fullmatch(rf"(?:(\d+) )??({grouped}|\d+) ?/ ?({grouped}|\d+)", text):
        whole, top, bottom = (_digits(part or "0") for part in parts.groups())
        plain = f"{whole or ''} {top}/{bottom}".strip()
        return (
            [Typed(whole + Fraction(top, bottom), "fraction", Fraction(), plain)] if bottom else []
        )
    found = []
    parts = re.fullmatch(r"(\d*)(?:[.,](\d+)|\.)?(?:e([-+]?\d\d?))?", text)
    if parts and (parts[1] or parts[2]):
        found.append(_decimal(*parts.groups("")))
        if decimal_mark in text:
            return found
    parts = re.fullmatch(rf"({grouped})(?:([.,])(\d+))?", text)
    if parts and not (parts[2] and parts[2] in parts[1]):
        found.append(_decimal(parts[1], parts[3] or "", ""))
    return found


def _decimal(whole: str, places: str, power: str) -> Typed:
    step = Fraction(10) ** (int(power or 0) - len(places))
    plain = f"{_digits(whole or '0')}{places and POINT}{places}{power and 'e'}{power}"
    return Typed(_digits(whole + places) * step, "decimal", step, plain)


def _digits(text: str) -> int:
    return int(re.sub("[ ,.]", "", text))


EXACT_ONLY = msg("Only this exact value is right, as a fraction, a decimal or a percentage.")


class Range(NamedTuple):
    """The numbers from `low` to `high`, including both."""

    low: Fraction
    high: Fraction

    @classmethod
    def around(cls, value: Fraction, distance: Fraction) -> "Range":
        return cls(value - distance, value + distance)

    def includes(self, value: Fraction) -> bool:
        return self.low <= value <= self.high

    def in_words(self, unit: str) -> Text:
        """The ends are rounded inwards, so that either is a right answer as it is shown."""
        step = min(place_value(self.high - self.low, 3), Fraction(1, 10_000 if unit else 100))
        return msg(
            "Anything from {low} to {high} is right.",
            low=as_decimal(math.ceil(self.low / step) * step, unit),
            high=as_decimal(math.floor(self.high / step) * step, unit),
        )


def place_value(value: Fraction, figure: int) -> Fraction:
    """The place value of the nth significant figure. For the third of 0.0278, that is 0.0001."""
    first = Fraction(10) ** (len(str(abs(value.numerator))) - len(str(value.denominator)))
    return first / Fraction(10) ** (figure - (first <= abs(value)))


def is_rounded(typed: Typed, exact: Fraction, figures: int) -> bool:
    """Whether `typed` is `exact` rounded to at least that many figures. Halves go either way."""
    step, longest = typed.step, place_value(exact, figures)
    # The zeros that end a whole number, such as 7800, need not be significant.
    while "." not in typed.plain and 1 <= step < longest and not typed.value % (10 * step):
        step *= 10
    return abs(typed.value - exact) <= min(step, longest) / 2


def rounded(value: Fraction, figures: int) -> Fraction:
    step = place_value(value, figures)
    return round(value / step) * step


def as_decimal(value: Fraction, unit: str, figures: int = 1) -> Text:
    """Writes a terminating decimal with at least that many figures. `unit` is "%" or ""."""
    value, places = value * 100 if unit else value, 0
    while value.denominator > 1 or 0 < abs(value) < 10 ** (figures - 1):
        value, places = value * 10, places + 1
    return Numeral(f"{Decimal(f'{value}e-{places}'):f}{unit}")
