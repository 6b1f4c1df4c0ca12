"""A teacher's own question, answered by a number."""

from fractions import Fraction

from ...engine.errors import refusal
from ...games.formats.kinds import Fields
from ...i18n import Language, Text, msg, sentences
from ..typed_numbers import (
    EXACT_ONLY,
    POINT,
    Entry,
    Numeral,
    Range,
    Typed,
    as_decimal,
    as_typed,
    is_rounded,
    marks_of,
    place_value,
    readings,
    rounded,
    stored_number,
)
from ..writing import LONGEST_QUESTION, read_lines, read_question
from .question import Question, Verdict

_FIGURES = 3


class NumberQuestion(Question):
    """An answer is right if it equals the key, or else:

    - With a tolerance, if it is that near. A tolerance with no % is in the key's unit.
    - With none, if one is the other rounded to three or more significant figures. A key that is
      a whole number is not rounded.

    An answer that lacks only its third figure or its % sign is asked for again, at no cost. Any
    other miss costs a try, so guessing figure by figure is no better than guessing all three.
    """

    KIND, INPUT = "number", "typed"
    IS_WRITTEN = True
    TEST_NOTE = msg(
        "If you round, give at least three significant figures. Put % after a percentage."
    )

    def __init__(
        self, question: object, value: object, tolerance: object = 0, why: object = ""
    ) -> None:
        """Takes the numbers in their stored form. `in_language` takes them as a teacher types."""
        self.task = read_question(question)
        self._written = value, tolerance
        self._stored = stored_numbers(value, tolerance, POINT, POINT)
        (key,), (margin,) = map(readings, self._stored.values())
        if margin.value < 0:
            raise refusal(
                "bad_question", "The tolerance is how far off an answer may be: 0 or more."
            )
        if key.form == "percent" and margin.form != "percent":
            margin = margin.as_percent()
        self.value, self.tolerance = key.value, margin.value
        self._unit = "%" if key.form == "percent" else ""
        self._shown, self._shown_tolerance = Numeral(key.plain), Numeral(margin.plain)
        self.why = read_lines(why, msg("the reason"), LONGEST_QUESTION)
        self.written_texts = [self.task, self.why]
        # A key such as 2.78% may itself be rounded. A key of 0.5 is exact, so 0.46 is wrong.
        is_key_rounded = (
            "." in key.plain and bool(key.value) and key.step <= place_value(key.value, _FIGURES)
        )
        distance = self.tolerance or (key.step / 2 if is_key_rounded else Fraction())
        self._range = Range.around(self.value, distance)
        self._takes_rounding = not self.tolerance and self.value.denominator > 1

    @classmethod
    def in_language(
        cls, question: object, value: object, tolerance: object, why: object, say: Language
    ) -> "NumberQuestion":
        marks = marks_of(say)
        made = cls(question, why=why, **stored_numbers(value, tolerance, marks, marks))
        made._written = value, tolerance
        return made

    def check_language(self, say: Language) -> None:
        """Refuses a key such as 7.776, if this language would read it as another number."""
        if stored_numbers(*self._written, marks_of(say), marks_of(say)) != self._stored:
            raise refusal(
                "bad_question",
                "The quiz's language reads its numbers differently. Give the exercise a "
                "language too.",
            )

    def arguments(self) -> Fields:
        return {"question": self.task, **self._stored, "why": self.why}

    def read_answer(self, value: object) -> Entry:
        return _checked(Entry.from_stored(value))

    def read_typed(self, value: object, say: Language) -> Entry:
        return _checked(Entry.typed(value, say))

    def write_answer(self, answer: Entry) -> object:
        return answer.stored()

    def to_python(self, answer: Entry) -> str:
        return answer.text

    def to_screen(self, answer: Entry) -> str:
        return answer.text

    def solution(self) -> Entry:
        return Entry(self._stored["value"])

    def solution_on_screen(self, say: Language) -> str:
        return say(self._shown)

    def python_solution(self) -> Fraction:
        return self.value

    def solution_in_words(self) -> Text:
        if self.tolerance:
            facts = {"value": self._shown, "tolerance": self._shown_tolerance}
            return msg("{value}, give or take {tolerance}", **facts)
        return self._shown

    def accepted(self) -> Text:
        low, high = self._range
        parts = [self._range.in_words(self._unit)] if low < high else []
        if self._takes_rounding and not low <= (example := rounded(self.value, _FIGURES)) <= high:
            parts.append(
                msg(
                    "It may be rounded to three significant figures or more, such as {example}.",
                    example=as_decimal(example, self._unit, _FIGURES),
                )
            )
        return sentences(*parts) if parts else EXACT_ONLY

    def judge(self, answer: Entry) -> Verdict:
        meanings = answer.readings()
        if any(self._is_right(typed, _FIGURES) for typed in meanings):
            return Verdict(True, msg("It is {value}.", value=self._shown), why=(self.why,))
        if request := next(filter(None, map(self._request, meanings)), None):
            return Verdict(False, request, is_request=True)
        typed = min(meanings, key=lambda typed: abs(typed.value - self.value))
        reason = msg("{answer} is too low.", answer=answer.text)
        if typed.value > self.value:
            reason = msg("{answer} is too high.", answer=answer.text)
        return Verdict(False, reason, self._hint(typed))

    def _is_right(self, typed: Typed, figures: int) -> bool:
        is_close = self._takes_rounding and is_rounded(typed, self.value, figures)
        return is_close or self._range.includes(typed.value)

    def _request(self, typed: Typed) -> Text | None:
        if self._is_right(typed, _FIGURES - 1):
            return msg("Give one more figure, or type a fraction.")
        is_share = self._unit or abs(self.value) < 1
        if (
            is_share
            and typed.form == "decimal"
            and self._is_right(typed.as_percent(), _FIGURES - 1)
        ):
            return msg("If you mean a percentage, type % after it.")
        return None

    def _hint(self, typed: Typed) -> Text | str:
        if self.tolerance:
            return msg("You may be off by up to {tolerance}.", tolerance=self._shown_tolerance)
        is_near = abs(typed.value - self.value) < min(typed.step, abs(self.value) / 5)
        if self._takes_rounding and "." in typed.plain and is_near:
            return msg("It is close. Give a fraction, or round to three significant figures.")
        return ""


def stored_numbers(
    value: object, tolerance: object, value_marks: str, tolerance_marks: str
) -> dict[str, str]:
    """The key and the tolerance as they are stored, given the marks that each was written with."""
    if isinstance(tolerance, str) and not as_typed(tolerance):
        tolerance = 0
    return {
        "value": stored_number(value, msg("the answer"), value_marks),
        "tolerance": stored_number(tolerance, msg("the tolerance"), tolerance_marks),
    }


def _checked(answer: Entry) -> Entry:
    if not answer.readings():
        raise refusal("bad_answer", "Type a number, such as 12, 3/8, 0.375 or 37.5%.")
    return answer
