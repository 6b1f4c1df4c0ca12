"""Describes an exception from a user's bot or measure: what went wrong, and on which line."""

import linecache
import os
import re
import sys
from collections.abc import Iterable

from ..i18n import Text, msg, sentences
from .errors import YahtzeeError
from .tracebacks import Line, lines_of
from .values import nearest

_LIBRARIES = (
    os.path.dirname(os.path.dirname(__file__)) + os.sep,
    os.path.dirname(os.__file__) + os.sep,
    "<frozen ",
)
_CELL = re.compile(r"<.*|.*ipykernel_\d+.*|.*__marimo__cell_.*")
_LONGEST_PROBLEM, _LONGEST_CODE, _MOST_FUNCTIONS = 500, 100, 5


def problem_of(error: BaseException) -> Text | str:
    """The error's text as a sentence, with the "Did you mean" that `str` leaves out."""
    if isinstance(error, YahtzeeError):
        return error.message
    import traceback  # The play page's trimmed standard library doesn't have it.

    text = str(traceback.TracebackException.from_exception(error, limit=0)).strip()
    if len(text) > _LONGEST_PROBLEM:
        text = f"{text[:_LONGEST_PROBLEM]}…"
    elif text and not text.endswith((".", "?", "!")):
        text += "."
    # Before 3.12, Python makes its suggestion only as the program ends.
    guess = _name_meant(error) if sys.version_info < (3, 12) else None
    return sentences(text, msg("Did you mean {name}?", name=repr(guess))) if guess else text


def place_of_error(error: BaseException | None) -> Text | None:
    """Where in the user's code an error was raised, or None if it wasn't there."""
    lines = lines_of(error)
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        lines.append(Line(error.filename, error.lineno, "<module>"))
    return place_of(lines)


def place_of(outermost_first: Iterable[Line]) -> Text | None:
    """Names the last line that is the user's own, and which of their functions led to it."""
    own = [line for line in outermost_first if is_users(line.file)]
    if not own:
        return None
    functions = [*dict.fromkeys(line.function for line in own if line.function.isidentifier())]
    calls = msg("The calls were {calls}.", calls=" → ".join(functions[-_MOST_FUNCTIONS:]))
    return sentences(calls if functions[1:] else None, _see(own[-1].file, own[-1].number))


def is_users(file: str) -> bool:
    """Whether code from this file is the user's, and not ours, Python's or a package's."""
    return not (file.startswith(_LIBRARIES) or "site-packages" in file)


def _see(file: str, line: int) -> Text:
    linecache.checkcache(file)
    code = linecache.getline(file, line).strip()[:_LONGEST_CODE]
    if not code:  # The source isn't available, as for a cell in another process.
        return msg("See line {line} of its code.", line=line)
    if _CELL.fullmatch(file):
        return msg("See line {line} of its cell: {code}", line=line, code=code)
    return msg(
        "See line {line} of {file}: {code}", line=line, file=os.path.basename(file), code=code
    )


def _name_meant(error: BaseException) -> str | None:
    """The likely spelling of a name or an attribute that wasn't found."""
    if not isinstance(error, NameError | AttributeError) or not isinstance(error.name, str):
        return None
    if isinstance(error, AttributeError):
        known = dir(error.obj)
    elif step := error.__traceback__:
        while step.tb_next:
            step = step.tb_next
        frame = step.tb_frame
        known = [*frame.f_builtins, *frame.f_globals, *frame.f_code.co_varnames]
    else:
        return None
    others = (name for name in known if name != error.name and not name.startswith("_"))
    return nearest(error.name, others, cutoff=0.7)
