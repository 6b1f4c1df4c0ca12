"""Ends a call that runs too long. It uses tracing, as Pyodide has neither signals nor threads."""

import math
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any, TypeVar

from ..engine.user_code import is_users

Result = TypeVar("Result")

# Called with each frame and event that is traced.
Observer = Callable[[FrameType, str], None]

_PACKAGE = __name__.partition(".")[0] + "."
_IMPORTERS = {"importlib._bootstrap", "_frozen_importlib"}


class OutOfTime(BaseException):
    """Not an `Exception`, so that a loop which tries again after any error doesn't catch it."""


def within(
    seconds: float,
    function: Callable[[Any], Result],
    argument: object,
    observe: Observer | None = None,
    every: int = 1,
) -> Result:
    """Time is checked between lines of Python, so one long call into C, like `sleep`, runs on.

    Importing a library doesn't count: it may download, and one that is cut short stays broken.
    Reading the clock is slow in Pyodide, so a caller may have it read only `every` so many lines.
    """
    if seconds == math.inf:
        return function(argument)
    watch = _Watch(time.monotonic() + seconds, sys._getframe(), observe, every)  # noqa: SLF001
    debugger = sys.gettrace()
    sys.settrace(watch.on_call)
    try:
        return function(argument)
    finally:
        watch.caller = None
        sys.settrace(debugger)


@contextmanager
def many_calls() -> Iterator[None]:
    """Speeds up a run of calls to `within`. From Python 3.12, turning tracing on or off is slow."""
    debugger = sys.gettrace()
    if sys.version_info >= (3, 12):
        sys.settrace(debugger or (lambda *_: None))
    try:
        yield
    finally:
        sys.settrace(debugger)


class _Watch:
    def __init__(
        self, deadline: float, caller: FrameType, observe: Observer | None, every: int
    ) -> None:
        self.deadline, self.observe = deadline, observe
        self.every = self.lines_to_clock = every
        # During an import, the time that was left when it began.
        self.paused_with: float | None = None
        # None once the call has ended.
        self.caller: FrameType | None = caller

    def on_call(self, frame: FrameType, event: str, _value: object) -> Any:
        module = str(frame.f_globals.get("__name__"))
        if self.paused_with is not None and _is_users_module(frame.f_code):
            self.unpause()
        if module == __name__ or self.paused_with is not None:
            return None
        if module in _IMPORTERS:
            self.paused_with = self.deadline - time.monotonic()
            return self.on_import
        self.on_line(frame, "line", None)
        # Our own loops end, and following their lines would slow a bot that asks the coach.
        if module.startswith(_PACKAGE):
            return None
        if sys.version_info < (3, 12):
            frame.f_trace_opcodes = _spins_in_place(frame.f_code)
        return self.on_line

    def on_import(self, _frame: FrameType, event: str, _value: object) -> Any:
        if event == "return":
            self.unpause()
        return self.on_import

    def unpause(self) -> None:
        if self.paused_with is not None:
            self.deadline, self.paused_with = time.monotonic() + self.paused_with, None

    def on_line(self, frame: FrameType, event: str, _value: object) -> Any:
        if self.observe:
            self.observe(frame, event)
        self.lines_to_clock -= 1
        if self.lines_to_clock <= 0 and event in ("line", "opcode") and self.caller:
            if time.monotonic() > self.deadline:
                raise OutOfTime(_Rearm(self))
            self.lines_to_clock = self.every
        return self.on_line

    def resume(self, frame: FrameType | None) -> None:
        if self.caller is None:
            return
        while frame and frame is not self.caller:
            frame.f_trace = self.on_line
            frame = frame.f_back
        if frame:
            sys.settrace(self.on_call)


class _Rearm:
    """Python removes a tracer that raises. This restores it if a bare `except` hides the error."""

    def __init__(self, watch: _Watch) -> None:
        self.watch = watch

    def __del__(self) -> None:
        self.watch.resume(sys._getframe().f_back)  # noqa: SLF001


def _is_users_module(code: CodeType) -> bool:
    """A file such as "<string>" is code that a library makes as it is imported."""
    file = code.co_filename
    return code.co_name == "<module>" and not file.startswith("<") and is_users(file)


@lru_cache(maxsize=256)
def _spins_in_place(code: CodeType) -> bool:
    """`while True: pass` on one line jumps to itself, which starts no line before Python 3.12."""
    import dis

    steps = dis.get_instructions(code)
    return any("JUMP" in step.opname and step.argval == step.offset for step in steps)
