"""A teacher's own question, answered by picking one option or several."""

from collections.abc import Sequence

from ...engine.errors import refusal
from ...engine.values import first_items, is_bool, named_items, quoted
from ...files.documents import checked
from ...games.formats.kinds import Fields
from ...i18n import Language, Text, listed, msg
from ..protocol import ExerciseExtras
from ..typed_numbers import as_typed
from ..writing import LONGEST_QUESTION, one_line, read_lines, read_question, rich
from .question import Question, Verdict, as_list

LETTERS = "ABCDEFGHIJKL"
Places = tuple[int, ...]


class ChoiceQuestion(Question):
    """An answer lists the indexes of the options picked. Programs name options by their text."""

    KIND = "choice"
    IS_WRITTEN = True

    def __init__(self, question: object, options: object, right: object, why: object) -> None:
        self.task = read_question(question)
        self.options = _read_options(options)
        self.right = self._places(right)
        if not self.right:
            raise refusal("bad_question", "No option is right. Mark at least one as right.")
        self.INPUT = "options" if self.right[1:] else "option"
        reasons = checked(why, list, "'why'")
        if len(reasons) != len(self.options):
            raise refusal("bad_question", "Give a reason for each option. It may be empty.")
        self.why = [
            read_lines(
                reason, msg("the reason for option {number}", number=number), LONGEST_QUESTION
            )
            for number, reason in enumerate(reasons, 1)
        ]
        self.written_texts = [self.task, *self.options, *self.why]

    @classmethod
    def by_text(
        cls, question: object, options: object, right: object, why: object
    ) -> "ChoiceQuestion":
        """`right` names options, and `why` maps them to reasons or explains the right answer."""
        texts = _read_options(options)
        places = [_place_of(option, texts) for option in as_list(right)]
        reasons: list[object] = [""] * len(texts)
        if isinstance(why, str):
            reasons[min(places, default=0)] = why
        elif why is not None:
            if (pairs := named_items(why)) is None:
                raise refusal(
                    "bad_question",
                    "why gives options their reasons, as in {example}, not {value}.",
                    example='{"a straight": "Count the ways."}',
                    value=quoted(why),
                )
            for option, reason in pairs:
                reasons[_place_of(option, texts)] = reason
        return cls(question, texts, places, reasons)

    def reordered(self, order: Sequence[int]) -> "ChoiceQuestion":
        """The same question with its options in this order, and so with other letters."""
        options, why = ([texts[place] for place in order] for texts in (self.options, self.why))
        return ChoiceQuestion(self.task, options, list(map(order.index, self.right)), why)

    def arguments(self) -> Fields:
        marking = {"right": list(self.right), "why": list(self.why)}
        return {"question": self.task, "options": list(self.options), **marking}

    def extras(self, is_open: bool, say: Language) -> ExerciseExtras:
        return {"options": list(map(rich, self.options))}

    def read_answer(self, value: object) -> Places:
        places = self._places([] if value is None else value)
        if not places:
            raise refusal("bad_answer", "Pick an option first.")
        if places[1:] and not self.right[1:]:
            raise refusal("bad_answer", "Pick just one option.")
        return places

    def from_python(self, value: object) -> list[int]:
        return [_place_of(option, self.options) for option in as_list(value)]

    def to_python(self, answer: Places) -> str | tuple[str, ...]:
        texts = tuple(self.options[place] for place in answer)
        return texts if self.right[1:] else texts[0]

    def solution(self) -> Places:
        return self.right

    def solution_in_words(self) -> Text:
        return listed(LETTERS[place] for place in self.right)

    def accepted(self) -> Text | str:
        if not self.right[1:]:
            return ""
        return msg("{number} options are right, and all must be picked.", number=len(self.right))

    def judge(self, answer: Places) -> Verdict:
        if answer == self.right:
            reason = msg("It is {value}.", value=self.solution_in_words())
            if answer[1:]:
                reason = msg("They are {letters}.", letters=self.solution_in_words())
            return Verdict(True, reason, why=[self.why[place] for place in answer])
        wrong = next((place for place in answer if place not in self.right), None)
        if wrong is None:
            return Verdict(False, msg("What you picked is right, but there is more to pick."))
        reason = msg("It is not {letter}.", letter=LETTERS[wrong])
        return Verdict(False, reason, why=[self.why[wrong]])

    def _places(self, value: object) -> Places:
        what = msg("the options' places")
        given = checked(list(value) if isinstance(value, tuple) else value, list, what)
        places = {checked(place, int, what) for place in given}
        if not places <= set(range(len(self.options))):
            raise refusal(
                "bad_question",
                "The options' places are from 0 to {last}, not {value}.",
                last=len(self.options) - 1,
                value=quoted(given),
            )
        return tuple(sorted(places))


def _read_options(value: object) -> list[str]:
    # A set's order changes from run to run, and stored answers refer to options by index.
    is_list = not isinstance(value, str | set | frozenset)
    given = first_items(value, len(LETTERS) + 1) if is_list else None
    if given is None or not 2 <= len(given) <= len(LETTERS):
        raise refusal(
            "bad_question",
            "Give a list of 2 to {most} options, not {value}.",
            most=len(LETTERS),
            value=quoted(value),
        )
    options: list[str] = []
    for number, option in enumerate(given, 1):
        text = _text_of(option, msg("option {number}", number=number))
        if not text:
            raise refusal(
                "bad_question", "Option {number} is empty. Fill it in or remove it.", number=number
            )
        if one_line(text) in map(one_line, options):
            raise refusal(
                "bad_question",
                "The option {value} is there twice. Change or remove one.",
                value=quoted(text),
            )
        options.append(text)
    return options


def _text_of(option: object, what: Text) -> str:
    """An option may also be given as a number, True or False."""
    if isinstance(option, str) or is_bool(option):
        return read_lines(str(option), what)
    return read_lines(as_typed(option) or option, what)


def _place_of(option: object, options: Sequence[str]) -> int:
    text, known = one_line(_text_of(option, msg("an option"))), list(map(one_line, options))
    if text not in known:
        raise refusal(
            "bad_question",
            "{value} is not an option. The options are {options}.",
            value=quoted(option),
            options=listed(map(quoted, options)),
        )
    return known.index(text)
