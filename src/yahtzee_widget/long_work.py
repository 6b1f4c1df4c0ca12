"""Lets slow work, such as solving house rules, run a step at a time while a click is answered.

Python must never keep a table waiting. So an action that needs such work does one step and raises
`Unfinished`. The front end shows the progress, asks for the other steps, and repeats the action.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, Protocol

STEP_SECONDS = 0.1

# A program waits for the work, an action does it in steps, and a player may skip it.
Pace = Literal["wait", "steps", "skip"]
_PACE: ContextVar[Pace] = ContextVar("pace", default="wait")


class Work(Protocol):
    def advance(self, seconds: float) -> float:
        """Works for about this long. Returns the share that is done, which is 1 only at the end."""


class Unfinished(BaseException):
    """Not an `Exception`, so that a user's bot can't mistake it for an error of its own."""

    def __init__(self, work: Work, share: float) -> None:
        super().__init__(work, share)
        self.work, self.share = work, share


def pace() -> Pace:
    return _PACE.get()


@contextmanager
def at_pace(value: Pace) -> Iterator[None]:
    token = _PACE.set(value)
    try:
        yield
    finally:
        _PACE.reset(token)
