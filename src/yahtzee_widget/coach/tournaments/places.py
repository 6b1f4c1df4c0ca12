"""The line of a bot's own code at which its process ended."""

import os
import re
from itertools import takewhile

from ...engine.tracebacks import Line
from ...engine.user_code import place_of
from ...i18n import Text

_REFEREE = os.path.join(os.path.dirname(__file__), "heats.py")
_DUMPED_FRAME = re.compile(r'File "(.*)", line (\d+) in (.*)')
_ESCAPE = re.compile(r"\\(x[89a-f][0-9a-f]|u[0-9a-f]{4}|U[0-9a-f]{8})")


def place_in_dump(dump: str) -> Text | None:
    """From what `faulthandler` wrote, which is in ASCII and has the main thread last."""
    frames = _DUMPED_FRAME.findall(dump.rpartition("most recent call first")[2])
    lines = (Line(_unescaped(file), int(line), _unescaped(name)) for file, line, name in frames)
    return place_of(reversed([*takewhile(lambda line: line.file != _REFEREE, lines)]))


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda code: chr(int(code[1][1:], 16)), text)
