"""Shortens tracebacks to the user's own lines, without installing a global hook."""

import copy
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from types import TracebackType
from typing import NamedTuple, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_HIDDEN = {__name__.partition(".")[0], "IPython", "traitlets", *sys.stdlib_module_names}
# Where Python itself keeps an exception's traceback.
_SLOT = vars(BaseException)["__traceback__"]


class Line(NamedTuple):
    """One step of a traceback. Unlike a frame, a line can be sent from another process."""

    file: str
    number: int
    function: str


class WorkerError(Exception):
    """Stands for an exception in another process. Its argument is a list of `Line`s."""

    def __str__(self) -> str:
        import traceback  # The play page's trimmed standard library doesn't have it.

        # The code is looked up here, since a worker may not have a notebook's cells.
        lines = traceback.format_list([traceback.FrameSummary(*line) for line in self.args[0]])
        return "".join(["In a worker:\n", *lines])


class ShortTraceback(Exception):  # noqa: N818
    """An error whose traceback leaves out the frames of this package and of Python."""

    @property
    def __traceback__(self) -> TracebackType | None:
        """The `traceback` module reads this, and so do marimo and Python from 3.13."""
        return _joined(_users_steps(_SLOT.__get__(self)))

    @__traceback__.setter
    def __traceback__(self, value: TracebackType | None) -> None:
        _SLOT.__set__(self, value)

    def _render_traceback_(self) -> list[str]:
        """For IPython: one traceback, from the cell down to the line of a bot that raised."""
        cause = self.__cause__
        steps = [*_steps_of(self), *_steps_of(cause)]
        # A runaway recursion would show the same lines a thousand times.
        once = {(step.tb_frame.f_code, step.tb_lineno): step for step in reversed(steps)}
        formatter, without_cause = (
            sys.modules["IPython"].get_ipython().InteractiveTB,
            copy.copy(self),
        )
        *frames, last = formatter.structured_traceback(
            type(self), without_cause, _joined(reversed(once.values())), tb_offset=0
        )
        return [*frames, *([str(cause)] if isinstance(cause, WorkerError) else []), last]


def hiding_our_frames(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Removes our frames for good, in a public function that calls a user's code.

    `ShortTraceback` alone isn't enough there: the user's own exception has our frames too.
    """

    @wraps(function)
    def wrapper(*arguments: Arguments.args, **options: Arguments.kwargs) -> Result:
        try:
            return function(*arguments, **options)
        except (ShortTraceback, KeyboardInterrupt) as error:
            for raised in filter(None, (error, error.__cause__)):
                raised.__traceback__ = _joined(_steps_of(raised))
            if sys.version_info < (3, 11):  # A bare raise restores the old traceback on 3.10.
                raise error
            raise

    return wrapper


def lines_of(error: BaseException | None) -> list[Line]:
    """The user's own lines in an error's traceback, outermost first."""
    return [
        Line(step.tb_frame.f_code.co_filename, step.tb_lineno, step.tb_frame.f_code.co_name)
        for step in _steps_of(error)
    ]


def _steps_of(error: BaseException | None) -> Iterator[TracebackType]:
    return _users_steps(error.__traceback__ if error else None)


def _users_steps(step: TracebackType | None) -> Iterator[TracebackType]:
    while step:
        if str(step.tb_frame.f_globals.get("__name__")).partition(".")[0] not in _HIDDEN:
            yield step
        step = step.tb_next


def _joined(steps: Iterable[TracebackType]) -> TracebackType | None:
    """A new traceback made of these steps."""
    joined = None
    for step in reversed([*steps]):
        joined = TracebackType(joined, step.tb_frame, step.tb_lasti, step.tb_lineno)
    return joined
