"""Exercises that are answered with code. quiz/checking/ runs it, and only in a notebook.

An answer here is the result of that run and the code's text, so reading one runs nothing.
"""

import math
import re
from abc import abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from ...engine.dice import THROWS, Dice, read_dice
from ...engine.errors import refusal
from ...engine.house_rules import read_layout
from ...engine.values import as_float, number_given, quoted
from ...files.documents import checked, fields
from ...games.formats.kinds import Fields, named_layout
from ...i18n import ENGLISH, Language, Text, msg, plural
from ..protocol import CodeState
from ..writing import read_text
from .house_rules import about_box, box_notes
from .question import Question, Verdict

MOST_CASES, MOST_GAMES, LONGEST_SOURCE = 50_000, 10_000, 20_000
_MOST_FINDINGS, _LONGEST_FINDING = 5, 3000
# What can't be written in XML or UTF-8, or would act on a terminal.
_UNPRINTABLE = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"


class Finding(NamedTuple):
    """One thing that a check has to tell the pupil, and any dice that it is about."""

    text: Text | str
    dice: Dice = ()

    def said(self, say: Language) -> str:
        return printable(say(self.text), _LONGEST_FINDING)


class Run(NamedTuple):
    source: str
    # How many cases agreed, or the bot's mean. None if a fault stopped the check.
    result: float | None
    findings: tuple[Finding, ...] = ()


def printable(text: str, most: int) -> str:
    """A pupil's code may hold or print anything, so such text is tidied and never refused."""
    return re.sub(_UNPRINTABLE, "\ufffd", text if len(text) <= most else text[: most - 1] + "…")


class CodeQuestion(Question):
    INPUT = "code"

    name: str
    # The `result` that passes.
    needed: float
    # Only in the notebook that made the question: checks a function. None means it is unwritten.
    checker: Callable[[object], Run | None] | None = None

    @property
    def _label(self) -> str:
        """In a sentence, a name such as `mine` would pass for an ordinary word."""
        return f"{self.name}()"

    @abstractmethod
    def _result_in_words(self, result: float) -> Text: ...

    def check_for_test(self) -> None:
        raise refusal(
            "not_supported",
            "Code is checked as soon as its cell runs, so it can't be in a test. "
            "Put it in a practice quiz.",
        )

    def from_python(self, value: object) -> Run:
        if not (run := self.checker and self.checker(value)):
            raise refusal("bad_answer", "{name} isn't written yet.", name=self._label)
        return run

    def read_answer(self, value: object) -> Run:
        run = fields(value, msg("the answer"), ["source", "result", "findings"])
        result = None if run["result"] is None else _read_number(run["result"], "result")
        findings = checked(run["findings"], list, "'findings'")[:_MOST_FINDINGS]
        source = printable(checked(run["source"], str, "'source'"), LONGEST_SOURCE)
        return Run(source, result, tuple(map(_read_finding, findings)))

    def read_typed(self, value: object, say: Language) -> Run:
        if not isinstance(value, Run):
            raise refusal("bad_action", "Code is checked by running its cell in the notebook.")
        return value

    def write_answer(self, answer: Run) -> object:
        findings = [{"text": one.said(ENGLISH), "dice": list(one.dice)} for one in answer.findings]
        return {"source": answer.source, "result": answer.result, "findings": findings}

    def to_python(self, answer: Run) -> str:
        return answer.source

    def judge(self, answer: Run) -> Verdict:
        if answer.result is None:
            return Verdict(False, msg("The check had to stop."))
        return Verdict(answer.result >= self.needed, self._result_in_words(answer.result))

    def solution(self) -> Run:
        raise refusal("not_supported", "Code has no single right answer to show.")

    def python_solution(self) -> None:
        return None

    def solution_in_words(self) -> str:
        return ""

    def code_state(self, run: Run | None, say: Language) -> CodeState:
        findings = run.findings if run else (self.nothing_yet(),)
        return {
            "findings": [{"text": one.said(say), "dice": one.dice} for one in findings],
            # In the notebook, the code is in sight already.
            "source": run.source if run and not self.checker else "",
        }

    def nothing_yet(self) -> Finding:
        if not self.checker:
            return Finding(msg("{name} hasn't been checked yet.", name=self._label))
        return Finding(
            msg(
                "{name} isn't written yet. Write your code, and then run it and this check again.",
                name=self._label,
            )
        )


class FunctionQuestion(CodeQuestion):
    """`box` is None if a reference function gives the answers. `cases` is None for all rolls."""

    KIND = "function"

    def __init__(self, name: object, box: object, cases: object, *, layout: object = None) -> None:
        self.name, self.layout = read_text(name, "'name'"), read_layout(layout)
        self.rule = None if box is None else self.layout[self.layout.read_box(box)]
        self.cases = None if cases is None else _read_count(cases, "cases", MOST_CASES)
        self.needed = self.cases or len(THROWS)
        self.task = msg("Write the function {name}.", name=self._label)
        if rule := self.rule:
            facts = {"name": self._label, "box": rule.label}
            task = msg("Write {name}, to return what five dice score in {box}.", **facts)
            self.task = about_box(self.layout, rule, task)

    def arguments(self) -> Fields:
        box = self.rule and self.rule.box.value
        return {"name": self.name, "box": box, "cases": self.cases, **named_layout(self.layout)}

    def notes(self) -> list[Text]:
        return box_notes(self.layout, [self.rule.box], lambda _: False) if self.rule else []

    def _result_in_words(self, result: float) -> Text:
        right, count = int(result), int(self.needed)
        if self.cases is None:
            return msg("It is right for {right:,} of {count:,} rolls.", right=right, count=count)
        return plural(
            "It is right for {right:,} of {count:,} case.",
            "It is right for {right:,} of {count:,} cases.",
            right=right,
            count=count,
        )


class BotQuestion(CodeQuestion):
    KIND = "bot"

    def __init__(self, name: object, mean: object, games: object, *, layout: object = None) -> None:
        self.name, self.layout = read_text(name, "'name'"), read_layout(layout)
        self.needed = _read_number(mean, "mean")
        self.games = _read_count(games, "games", MOST_GAMES)
        self.task = plural(
            "Write the bot {name}, to average at least {mean:g} in {count:,} game.",
            "Write the bot {name}, to average at least {mean:g} in {count:,} games.",
            name=self._label,
            mean=self.needed,
            count=self.games,
        )

    def arguments(self) -> Fields:
        facts = {"name": self.name, "mean": self.needed, "games": self.games}
        return {**facts, **named_layout(self.layout)}

    def _result_in_words(self, result: float) -> Text:
        # Rounding must never make a miss look like a pass, or a pass like a miss.
        shown = round(result, 1)
        is_clear = (shown >= self.needed) == (result >= self.needed)
        return msg("It averages {mean:g}.", mean=shown if is_clear else result)


def _read_count(value: object, name: str, most: int) -> int:
    count = number_given(value)
    if count is None or not 1 <= count <= most:
        raise refusal(
            "bad_argument",
            "{name} is from 1 to {most:,}, not {value}.",
            name=name,
            most=most,
            value=quoted(value),
        )
    return count


def _read_number(value: object, name: str) -> float:
    number = None if isinstance(value, bool) else as_float(value) or number_given(value)
    if number is None or not 0 <= number < math.inf:
        raise refusal(
            "bad_argument",
            "{name} is a number from 0 up, not {value}.",
            name=name,
            value=quoted(value),
        )
    return int(number) if number == int(number) else number


def _read_finding(value: object) -> Finding:
    finding = fields(value, "'findings'", ["text", "dice"])
    dice = checked(finding["dice"], list, "'dice'")
    return Finding(checked(finding["text"], str, "'text'"), read_dice(dice) if dice else ())
