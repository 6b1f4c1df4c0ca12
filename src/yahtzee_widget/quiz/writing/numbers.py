"""Numbers as people type them: 1/36, 3 1/2, 0.0278, 0,0278, 2.78%, 7,776 and 7.776."""

import math
import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple, SupportsFloat

from ...engine.errors import YahtzeeError
from ...engine.values import check_length, is_bool, quoted, visible, whole_number
from ...files.documents import checked, fields
from ...i18n import Language, Text, msg, msg_in

POINT, COMMA = ".", ","
_LONGEST = 60
_SIGNS = str.maketrans("\u2212\u2013\u2044\u2215÷\u066b\u066a", "--///.%")


class Typed(NamedTuple):
    """One reading of a number."""

    value: Fraction
    form: Literal["fraction", "decimal", "percent"]
    # What its last digit counts. A fraction is exact, and has 0.
    step: Fraction
    # With a decimal point, and nothing between thousands.
    plain: str

    def as_percent(self) -> "Typed":
        return Typed(self.value / 100, "percent", self.step / 100, f"{self.plain}%")


class Entry(NamedTuple):
    """A learner's answer as typed, with what it takes to read it the same in any language."""

    text: str
    # That of the learner's language, where it changes the reading.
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
            raise YahtzeeError(
                msg("Its 'decimal_mark' should be '.' or ',', not {value}.", value=quoted(mark))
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
    """Its decimal mark, and then its mark between thousands."""
    return language(msg_in("decimal mark", ".")) + language(msg_in("between thousands", ","))


def as_typed(value: object) -> str:
    """A number from Python as text, or a text as it is. Anything else is empty."""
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
    """Beyond it a number has no `readings`, and the refusal should say why."""
    if len(text) > _LONGEST or re.search(r"\d[eE][-+]?\d{3}", text):
        raise _too_large(text)
    return text


def _too_large(value: object) -> YahtzeeError:
    return YahtzeeError(
        msg(
            "The limit for a number is {most} characters, and a power of ten from -99 to 99. "
            "Give a shorter one than {value}.",
            most=_LONGEST,
            value=quoted(value),
        )
    )


def readings(text: str, decimal_mark: str = POINT) -> list[Typed]:
    """What it may mean: nothing, one number, or a decimal and then a whole number.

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
    """A stored answer whose language is unknown, so that 7.776 has both of its readings."""
    is_ambiguous = isinstance(answer, str) and readings(answer, COMMA)[1:]
    return Entry(str(answer), COMMA).stored() if is_ambiguous else answer


def stored_number(given: object, what: Text, marks: str) -> str:
    """A teacher's number, written with these `marks`, as text that `readings` reads one way.

    Of two readings, only a point between thousands is taken on trust, and not in a percentage.
    English is also the language of teachers who have no translation, so its 1,296 is refused.
    """
    text = _within_limit(as_typed(given))
    marks = marks if isinstance(given, str) else POINT
    found = readings(text, marks[:1])
    if not found:
        raise YahtzeeError(
            msg(
                "Give a number such as 12, 1/36, 0.25 or 25% for {what}, not {value}.",
                what=what,
                value=quoted(given),
            )
        )
    meant = found[-1]
    if found[1:] and (marks[1:] != POINT or meant.form == "percent"):
        raise YahtzeeError(
            msg(
                "{value} can mean two numbers. Write {whole} or {decimal} for {what}.",
                value=text,
                whole=meant.plain,
                decimal=Numeral(found[0].plain),
                what=what,
            )
        )
    return text if readings(text) == [meant] else meant.plain


def written_in(stored: str, say: Language) -> str:
    """What a teacher would type in that language, for `stored_number` to give this."""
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
