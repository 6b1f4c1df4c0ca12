"""Compares a pupil's function with the right answers, and explains the first that differs."""

import copy
import inspect
import math
import reprlib
import time
from contextlib import suppress
from functools import cache
from numbers import Rational, Real
from types import FrameType
from typing import Any, NamedTuple

from ...coach.time_limit import OutOfTime, many_calls, within
from ...engine.boxes import BoxRule
from ...engine.dice import DICE_COUNT, FACES, THROWS, Dice, read_dice
from ...engine.errors import refusal
from ...engine.house_rules import CustomBox, write_layout
from ...engine.rules import Rules, read_rules
from ...engine.tracebacks import Line
from ...engine.user_code import is_users, place_of, place_of_error, problem_of
from ...engine.values import all_items, quoted
from ...i18n import Text, msg, sentences
from ..questions.code import MOST_CASES, Finding, FunctionQuestion, Run
from .pupils_code import (
    SECONDS,
    Function,
    Printed,
    call_within,
    in_lines,
    is_empty,
    name_of,
    no_console,
    read_function,
    source_of,
)

Arguments = tuple[Any, ...]

_SECONDS_FOR_ALL = 30
# Where the reference is slow, a pupil's function may take this many times as long.
_SLOWER = 50
_SHORT = reprlib.Repr()
_SHORT.maxlist = _SHORT.maxtuple = _SHORT.maxdict = _SHORT.maxset = 20
_SHORT.maxstring = _SHORT.maxother = 100
_SHORT.maxlevel = 3


class _Call(NamedTuple):
    """What one call of the pupil's function did."""

    value: object
    error: BaseException | None
    # The arguments as the function left them.
    arguments: Arguments
    printed: str


def function_question(
    function: object, like: object, rules: Rules | None, cases: object
) -> FunctionQuestion:
    name = name_of(read_function(function))
    if isinstance(like, CustomBox):
        rules, like = rules or Rules(boxes=[like]), like.name
    if not (callable(like) or isinstance(like, str)):
        raise refusal(
            "bad_argument",
            'like takes a box, such as "full house", or a function, not {value}.',
            value=quoted(like),
        )
    given = None if cases is None else _read_cases(cases)
    layout = write_layout(read_rules(rules).layout)
    box = None if callable(like) else like
    question = FunctionQuestion(name, box, given and len(given), layout=layout)
    reference = like if callable(like) else None
    question.checker = _Checker(question.rule, reference, given).check
    return question


def _read_cases(value: object) -> list[Arguments]:
    if isinstance(value, str) or not (cases := all_items(value, MOST_CASES)):
        raise refusal(
            "bad_argument",
            "cases takes a list with a tuple of arguments for each call, like {example}, "
            "not {value}.",
            example="[([1, 2, 2, 4, 6], 2)]",
            value=quoted(value),
        )
    try:
        return [copy.deepcopy(case if isinstance(case, tuple) else (case,)) for case in cases]
    except (TypeError, RecursionError) as error:
        raise refusal(
            "bad_argument",
            "Each call gets its own copy of a case, so give lists or other plain values: {problem}",
            problem=problem_of(error),
        ) from None


@cache
def _all_rolls() -> list[Arguments]:
    """Simplest first: dice that are in order before those that aren't, and low before high."""
    rolls = sorted(map(list, THROWS), key=lambda dice: (dice != sorted(dice), sum(dice)))
    return [(dice,) for dice in rolls]


class _Checker:
    """Has either a box's `rule` or a `reference`. With no `cases`, it tries every roll."""

    def __init__(
        self, rule: BoxRule | None, reference: Function | None, cases: list[Arguments] | None
    ) -> None:
        self._rule, self._has_all_rolls = rule, cases is None
        self._cases = cases or _all_rolls()
        self._seconds, self._seconds_for_all = SECONDS, float(_SECONDS_FOR_ALL)
        if rule:
            self._expected = [rule.points(self._roll_in(case)) for case in self._cases]
        elif reference:
            with no_console():
                self._expected = [self._ask(reference, case) for case in self._cases]
            if all(value is None for value in self._expected):
                raise refusal(
                    "bad_question",
                    "The function given as like returns nothing. Make it return the right answer.",
                )

    def _roll_in(self, case: Arguments) -> Dice:
        if len(case) != 1:
            raise refusal(
                "bad_argument",
                "A box scores one list of dice, so write each case like {example}, not {value}.",
                example="([1, 2, 2, 4, 6],)",
                value=quoted(case),
            )
        return tuple(case[0]) if self._has_all_rolls else read_dice(case[0])

    def _ask(self, reference: Function, case: Arguments) -> Any:
        began = time.monotonic()
        try:
            value = reference(*self._copy(case))
        except Exception as error:
            raise refusal(
                "bad_question",
                "The function given as like fails on {call} with {kind}: {problem}",
                call=_written(name_of(reference), case),
                kind=type(error).__name__,
                problem=sentences(problem_of(error), place_of_error(error)),
            ) from None
        allowed = _SLOWER * (time.monotonic() - began)
        if not self._has_all_rolls:  # Among so many calls, a stall would pass for a slow one.
            self._seconds = max(self._seconds, math.floor(allowed))
        self._seconds_for_all += allowed
        return value

    def _copy(self, case: Arguments) -> Arguments:
        return (case[0][:],) if self._has_all_rolls else copy.deepcopy(case)

    def check(self, given: object) -> Run | None:
        function = read_function(given)
        if is_empty(function):
            return None
        source, right, unwritten = source_of(function), 0, 0
        findings: list[Finding] = []
        deadline = time.monotonic() + self._seconds_for_all
        with no_console() as printed, many_calls():
            for case, expected in zip(self._cases, self._expected, strict=True):
                call = self._call(function, case, printed)
                if not call.error and _same(call.value, expected) and not _changed(case, call):
                    right += 1
                # Going on after these would take minutes.
                elif isinstance(call.error, OutOfTime | RecursionError | MemoryError):
                    stop = self._explain(function, case, expected, call, printed)
                    return Run(source, None, (*findings, stop))
                elif not findings:
                    findings.append(self._explain(function, case, expected, call, printed))
                unwritten += isinstance(call.error, NotImplementedError)
                if time.monotonic() > deadline:
                    slow = msg(
                        "It is too slow: the check hadn't ended after {seconds:.0f} s. "
                        "Make each call do less.",
                        seconds=self._seconds_for_all,
                    )
                    return Run(source, None, (*findings, Finding(slow)))
        return None if unwritten == len(self._cases) else Run(source, right, tuple(findings))

    def _call(self, function: Function, case: Arguments, printed: Printed) -> _Call:
        arguments = case

        def afresh(_: object) -> object:
            nonlocal arguments
            arguments, printed.text = self._copy(case), ""
            return function(*arguments)

        try:
            value = call_within(self._seconds, afresh, None)
        except (Exception, OutOfTime, SystemExit) as error:
            return _Call(None, error, arguments, printed.text)
        return _Call(value, None, arguments, printed.text)

    def _explain(
        self, function: Function, case: Arguments, expected: object, call: _Call, printed: Printed
    ) -> Finding:
        facts = {"call": _written(name_of(function), case), "expected": _shown(expected)}
        dice = next(filter(None, map(_as_dice, case)), ())
        if call.error:
            cause = _about_error(call.error, self._seconds, facts)
            place = place_of_error(call.error) or _first_line(function)
            return Finding(in_lines(cause, place, _printed_words(call)), dice)
        lines = self._follow(function, case, printed)
        if _same(call.value, expected):
            cause = msg(
                "{call} returns the right answer, but changes what it was given to {after}. "
                "Work on a copy, such as {example}.",
                after=", ".join(map(_shown, call.arguments)),
                example="sorted(dice)",
                **facts,
            )
            return Finding(in_lines(cause, place_of(lines["changed"])), dice)
        if call.value is None and call.printed:
            cause = msg(
                "{call} should return {expected}, but it prints {printed} and returns nothing. "
                "Use return in place of print.",
                printed=call.printed.strip(),
                **facts,
            )
            return Finding(in_lines(cause, place_of(lines["printed"])), dice)
        cause = sentences(_about_value(call.value, expected, facts), self._hint(dice))
        return Finding(in_lines(cause, place_of(lines["returned"]), _printed_words(call)), dice)

    def _hint(self, dice: Dice) -> Text | None:
        if self._has_all_rolls and list(dice) != sorted(dice):
            return msg("It is right for sorted dice, but they may come in any order.")
        if dice and (rule := self._rule) and not rule.pattern.fits(dice):
            return rule.pattern.why_not(rule.name, dice)
        return None

    def _follow(
        self, function: Function, case: Arguments, printed: Printed
    ) -> dict[str, list[Line]]:
        """Calls it again, to find the lines that first changed or printed, and that returned."""
        lines: dict[str, list[Line]] = {"changed": [], "printed": [], "returned": []}
        latest: list[Line] = []
        call = _Call(None, None, self._copy(case), "")
        printed.text = ""

        def observe(frame: FrameType, event: str) -> None:
            if not is_users(frame.f_code.co_filename):
                return
            if not lines["changed"] and _changed(case, call):
                lines["changed"] = latest[:]
            if not lines["printed"] and printed.text:
                lines["printed"] = latest[:]
            latest[:] = [_line_of(frame)]
            if event == "return":
                lines["returned"], latest[:] = latest[:], [_line_of(frame.f_back or frame)]

        # A function with a memory or a random choice may fail this time.
        with suppress(Exception, OutOfTime, SystemExit):
            within(self._seconds / 4, lambda given: function(*given), call.arguments, observe)
        return lines


def _about_error(error: BaseException, seconds: float, facts: dict[str, str]) -> Text:
    if isinstance(error, OutOfTime):
        return msg(
            "{call} should return {expected}, but it was stopped after {seconds:g} s. "
            "Look for a loop that never ends.",
            seconds=seconds,
            **facts,
        )
    if isinstance(error, NotImplementedError):
        return msg(
            "{call} should return {expected}, but it reaches a part that isn't written yet.",
            **facts,
        )
    return msg(
        "{call} should return {expected}, but it raises {kind}: {problem}",
        kind=type(error).__name__,
        problem=problem_of(error),
        **facts,
    )


def _about_value(value: object, expected: object, facts: dict[str, str]) -> Text:
    if value is None:
        return msg(
            "{call} should return {expected}, but it returns nothing. "
            "Every way through it needs a return.",
            **facts,
        )
    return msg(
        "{call} should return {expected}, but it returns {value}.", value=_shown(value), **facts
    )


def _printed_words(call: _Call) -> Text | None:
    return msg("It printed: {printed}", printed=call.printed.strip()) if call.printed else None


def _line_of(frame: FrameType) -> Line:
    return Line(frame.f_code.co_filename, frame.f_lineno, frame.f_code.co_name)


def _first_line(function: Function) -> Text | None:
    """For an error in the call itself, such as a missing parameter."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    return code and place_of([Line(code.co_filename, code.co_firstlineno, code.co_name)])


def _same(value: Any, expected: Any) -> bool:
    """As `==`, but floats may differ by rounding, and an array counts as its list."""
    if type(value) is int and type(expected) is int:
        return value == expected
    try:
        value, expected = (
            one.tolist() if hasattr(one, "tolist") else one for one in (value, expected)
        )
        if value == expected:
            return True
        if isinstance(value, Real) and isinstance(expected, Real):
            is_exact = isinstance(value, Rational) and isinstance(expected, Rational)
            return not is_exact and math.isclose(value, expected, abs_tol=1e-12)
        if isinstance(value, dict) and isinstance(expected, dict):
            keys = expected.keys()
            return value.keys() == keys and all(_same(value[key], expected[key]) for key in keys)
        is_list = type(value) is type(expected) and isinstance(value, list | tuple)
        return is_list and len(value) == len(expected) and all(map(_same, value, expected))
    except Exception:  # A pupil's object may fail to compare in any way.
        return False


def _changed(case: Arguments, call: _Call) -> bool:
    """An object that doesn't even equal its own copy can't be seen to change."""
    try:
        if call.arguments == case:
            return False
    except ValueError:
        pass  # Arrays don't compare this way.
    pairs = zip(call.arguments, case, strict=True)
    return any(not _same(now, was) and _same(copy.deepcopy(was), was) for now, was in pairs)


def _as_dice(value: Any) -> Dice:
    is_roll = isinstance(value, list | tuple) and len(value) == DICE_COUNT
    return (
        tuple(value) if is_roll and all(type(die) is int and die in FACES for die in value) else ()
    )


def _written(name: str, case: Arguments) -> str:
    return f"{name}({', '.join(map(_shown, case))})"


def _shown(value: object) -> str:
    try:
        return _SHORT.repr(value)
    except ValueError:  # Python declines to print an integer of thousands of digits.
        return "…"
