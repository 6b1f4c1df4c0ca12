"""What both checks need: a function's name and text, and a way to call it that always returns."""

import builtins
import dis
import inspect
import io
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from functools import partial
from types import CodeType, FunctionType
from typing import Any, NoReturn

from ...coach import strategies
from ...coach.time_limit import OutOfTime, Result, within
from ...engine.errors import refusal
from ...engine.user_code import is_users
from ...engine.values import quoted
from ...i18n import Text, joined
from ..questions.code import LONGEST_SOURCE, printable

Function = Callable[..., Any]

# The time for one call. With the first try of `call_within`, a reply still comes in two seconds.
SECONDS = 1.0
_FIRST_TRY, _LINES_UNTIMED = 0.25, 16
_LONGEST_PRINTED, _LONGEST_NAME = 300, 100
_NOTHING_BUT_RETURN = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}


def read_function(value: object) -> Function:
    if not callable(value):
        raise refusal(
            "bad_argument",
            "Give the function to check, not {value}. Write its name with no brackets after it.",
            value=quoted(value),
        )
    return value


def name_of(function: Function) -> str:
    return strategies.name_of(_unwrapped(function)).strip("<>")[:_LONGEST_NAME]


def is_empty(function: Function) -> bool:
    """Whether its body is only `pass`, `...`, a docstring, or `return` with no value."""
    inner = _unwrapped(function)
    return isinstance(inner, FunctionType) and all(
        step.opname in _NOTHING_BUT_RETURN
        and (step.argval in (None, ...) or "CONST" not in step.opname)
        for step in dis.get_instructions(inner)
    )


def source_of(function: Function) -> str:
    """Its text, followed by that of the user's other functions and classes that it names."""
    inner = _unwrapped(function)
    found: list[Any] = [inner if inspect.isroutine(inner) else type(inner).__call__]
    texts = []
    for one in found:
        if not ((code := getattr(one, "__code__", None)) and is_users(code.co_filename)):
            continue
        with suppress(OSError):  # Code from `exec`, or from an old Python's prompt, has no text.
            texts.append(textwrap.dedent(inspect.getsource(one)).strip("\n"))
        known = one.__globals__ | dict(_enclosed(one))
        for other in (_unwrapped(known.get(name)) for name in _names_in(code)):
            members = vars(other).values() if isinstance(other, type) else [other]
            found += [m for m in members if isinstance(m, FunctionType) and m not in found]
    return printable("\n\n\n".join(dict.fromkeys(texts)), LONGEST_SOURCE)


def _unwrapped(function: Any) -> Any:
    while isinstance(function, partial):
        function = function.func
    return inspect.unwrap(function) if callable(function) else function


def _enclosed(function: FunctionType) -> Iterator[tuple[str, object]]:
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # The variable has no value yet.
            yield name, cell.cell_contents


def _names_in(code: CodeType) -> Iterator[str]:
    yield from (*code.co_names, *code.co_freevars)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def in_lines(*parts: Text | None) -> Text:
    """A finding's parts, a line each. None is left out."""
    return joined(filter(None, parts), "\n")


def call_within(seconds: float, function: Callable[[Any], Result], argument: object) -> Result:
    """As `within`, but tries twice, so that a computer that stalls once costs nobody a mark."""
    try:
        return within(seconds * _FIRST_TRY, function, argument, every=_LINES_UNTIMED)
    except OutOfTime:
        pass
    return within(seconds, function, argument)


class Printed(io.TextIOBase):
    """Keeps the start of what is printed. One `print` would otherwise show thousands of times."""

    text = ""

    def write(self, text: str) -> int:
        self.text += text[: _LONGEST_PRINTED - len(self.text)]
        return len(text)


@contextmanager
def no_console() -> Iterator[Printed]:
    """Catches what code prints, and refuses `input`, which would wait for an answer each time."""
    usual, builtins.input = builtins.input, _refuse_input
    try:
        with redirect_stdout(Printed()) as printed:
            yield printed
    finally:
        builtins.input = usual


def _refuse_input(_prompt: object = "", /) -> NoReturn:
    raise refusal("user_code_failed", "Don't call input(). Use what the function is given.")
