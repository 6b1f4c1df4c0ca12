"""Plays a batch in this very process: in JupyterLite, or if the bot can't be sent to another."""

import builtins
import io
import math
import os
import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path
from types import ModuleType
from typing import Any

from ..time_limit import OutOfTime, within
from .batch import END_OF_GAME, Batch, Journal, Outcome, play
from .scripts import Bot, move_to, unattended

_PACKAGE = __name__.partition(".")[0]
_SHARED = (_PACKAGE, "builtins", "collections", "itertools", "json", "math", "os", "random", "time")
_sleep = time.sleep


def play_in_place(batch: Batch, bot: Bot, advance: Callable[[int], None]) -> Outcome:
    """`advance` moves the progress bar by one for each game that the bot finishes."""
    monitor, entries, screen = _Monitor(), [], sys.stdout
    temporary = tempfile.TemporaryDirectory(prefix="yahtzee-", ignore_cleanup_errors=True)
    with temporary as folder, _undoing_changes(bot, os.path.realpath(folder)):
        move_to(Path(folder))
        sys.stdin = io.StringIO()
        sys.stdout = sys.stderr = _Nowhere()
        unattended(bot)
        vars(os).update(_exit=sys.exit, abort=sys.exit)
        vars(time).update(sleep=monitor.sleep)
        for entry in play(batch, bot, monitor.timed):
            entries.append(entry)
            if entry == END_OF_GAME:
                with redirect_stdout(screen), suppress(Exception):  # The bot may have broken print.
                    advance(1)
    # The moves are replayed only now, when the bot's changes to the engine have been undone.
    journal = Journal(batch)
    journal.read(b"".join(entries))
    if not journal.has_ended:
        journal.reject()
    return journal.outcome


class _Nowhere(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)

    def close(self) -> None:
        """A bot that closes its output mustn't break its next `print`."""


class _Monitor:
    _due = math.inf

    def timed(self, seconds: float, function: Callable[[Any], Any], argument: object) -> Any:
        self._due = time.monotonic() + seconds
        return within(seconds, function, argument)

    def sleep(self, seconds: float) -> None:
        """Stands in for `time.sleep`, which tracing can't interrupt."""
        left = self._due - time.monotonic()
        _sleep(min(seconds, max(left, 0)))
        if seconds > left:
            raise OutOfTime


@contextmanager
def _undoing_changes(bot: Bot, home: str) -> Iterator[None]:
    """Undo what a bot is likely to change. A list or dict that it changes in place stays so."""
    modules = dict(sys.modules)
    shared = [module for name, module in modules.items() if name.partition(".")[0] in _SHARED]
    spaces = [*map(vars, filter(None, shared)), getattr(bot, "__globals__", {})]
    names = [(space, dict(space)) for space in spaces]
    ours = {
        value
        for space in spaces
        for value in space.values()
        if isinstance(value, type) and value.__module__.startswith(_PACKAGE)
    }
    members = [(kind, dict(vars(kind))) for kind in ours]
    system = {
        name: vars(sys)[name] for name in ("stdin", "stdout", "stderr", "dont_write_bytecode")
    }
    path, folder, depth = sys.path[:], os.getcwd(), sys.getrecursionlimit()
    chance = random.getstate()
    try:
        yield
    finally:
        for space, before in names:
            space.update(before)
        for space, before in names:  # A new name such as `sum` would hide the built-in one.
            if space is vars(builtins) or str(space.get("__name__")).startswith(_PACKAGE):
                for name in space.keys() - before.keys():
                    if not isinstance(space[name], ModuleType):  # A submodule imported meanwhile.
                        del space[name]
        for kind, before in members:
            for name in vars(kind).keys() - before.keys():  # It may hide an inherited member.
                with suppress(AttributeError):
                    delattr(kind, name)
            for name, value in before.items():
                if vars(kind).get(name) is not value:
                    with suppress(AttributeError):
                        setattr(kind, name, value)
        _forget_modules(home, modules)
        vars(sys).update(system, path=path)
        sys.setrecursionlimit(depth)
        os.chdir(folder)
        random.setstate(chance)


def _forget_modules(folder: str, before: dict[str, ModuleType]) -> None:
    """Unload the `folder`'s modules, since the next pupil may have one of the same name."""
    # Inner ones first: a package with no __init__.py looks up its parent to find its own path.
    for name in sorted(sys.modules, reverse=True):
        if (module := sys.modules[name]) is not before.get(name):
            space = getattr(module, "__dict__", {})
            places = [space.get("__file__"), *(space.get("__path__") or ())]
            if any(str(place).startswith(folder) for place in places):
                del sys.modules[name]
    sys.modules.update(before)
    for place in [key for key in sys.path_importer_cache if str(key).startswith(folder)]:
        del sys.path_importer_cache[place]
