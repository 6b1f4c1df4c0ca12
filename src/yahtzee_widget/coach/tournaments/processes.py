"""Starts a batch in a process of its own, and watches it from outside."""

import io
import linecache
import marshal
import os
import pickle
import platform
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import takewhile
from pathlib import Path
from types import CodeType, ModuleType
from typing import NamedTuple

import cloudpickle

from ...engine.tracebacks import Line
from ...engine.user_code import place_of
from ...i18n import Text, msg, sentences
from ..strategies import Named, ended_python, overrun
from . import child
from .batch import LOADING_MOVES, Batch, Journal, Outcome, blame, play, slow_to_load
from .child import DUMP, JOB, JOURNAL, is_running
from .scripts import Bot

_POLL_SECONDS = 0.01
_STARTING_SECONDS, _GRACE_SECONDS, _STOPPING_SECONDS = 60, 3, 10
# Not multiprocessing, which would run the teacher's script again, and which Dask's workers refuse.
_START = (
    f"import pathlib, sys; sys.path[:] = sys.argv[3:]; from {child.__name__} import main; "
    "main(pathlib.Path(sys.argv[1]), int(sys.argv[2]))"
)
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # A set of boxes is in the same order each time.
    # NumPy would start a thread for each core, whose buffers count towards the memory limit.
    "OMP_NUM_THREADS": "1",
    "PYTHONIOENCODING": "utf-8:replace",  # A bot may print anything.
}
_PACKAGE = __name__.partition(".")[0]
_DUMPED_FRAME = re.compile(r'File "(.*)", line (\d+) in (.*)')
_ESCAPE = re.compile(r"\\(x[89a-f][0-9a-f]|u[0-9a-f]{4}|U[0-9a-f]{8})")


def pickled(bots: Mapping[str, Bot]) -> dict[str, bytes]:
    """By name, the bots that can be sent to another process.

    The user's own modules are sent as they are now. Importing one again would lose a setting such
    as `mybot.GREED = 2`.
    """
    found = {}
    with ExitStack() as stack:
        for module in _users_modules():
            cloudpickle.register_pickle_by_value(module)
            stack.callback(cloudpickle.unregister_pickle_by_value, module)
        for name, bot in bots.items():
            with suppress(Exception):  # Pickling runs the user's code, so it may raise anything.
                _BotPickler(file := io.BytesIO()).dump(bot)
                found[name] = file.getvalue()
    return found


class _BotPickler(cloudpickle.Pickler):  # type: ignore[misc]
    """Keeps each function's file name and source, so that an error can show the bot's line."""

    def reducer_override(self, value: object) -> object:
        if isinstance(value, CodeType):
            return child.load_code, (marshal.dumps(value), linecache.getlines(value.co_filename))
        return super().reducer_override(value)


def _users_modules() -> Iterator[ModuleType]:
    registered = cloudpickle.list_registry_pickle_by_value()
    for name, module in list(sys.modules.items()):
        about = getattr(module, "__dict__", {})
        file = about.get("__file__")
        is_python = about.get("__name__") == name and isinstance(file, str) and file.endswith(".py")
        is_library = name.partition(".")[0] in {_PACKAGE, *sys.stdlib_module_names}
        if is_python and not is_library and "-packages" not in str(file) and name not in registered:
            yield module


class Caller(NamedTuple):
    """Lets a worker on the same machine see that the tournament was stopped."""

    machine: str
    pid: int
    # A file that is deleted when the tournament ends.
    file: str

    def has_gone(self) -> bool:
        if platform.node() != self.machine:
            return False
        if not is_running(self.pid):
            Path(self.file).unlink(missing_ok=True)
        return not os.path.exists(self.file)


@contextmanager
def as_caller() -> Iterator[Caller]:
    descriptor, file = tempfile.mkstemp(prefix="yahtzee-")
    os.close(descriptor)
    try:
        yield Caller(platform.node(), os.getpid(), file)
    finally:
        Path(file).unlink(missing_ok=True)


def play_in_process(
    batch: Batch, pickled_bot: bytes, caller: Caller, advance: Callable[[int], None] | None
) -> Outcome | None:
    """Runs on an executor's worker, which only watches, so that no bot can break the pool.

    Gives None if the tournament was stopped, or if no process got as far as the bot. `advance`
    moves the progress bar by the games that the bot finishes.
    """
    if caller.has_gone():
        return None
    try:
        process = _Process(batch, pickled_bot)
    except OSError:  # This host allows no more processes.
        return None
    with closing(process):
        while not process.is_over(advance):
            if caller.has_gone():
                return None
            time.sleep(_POLL_SECONDS)
        return process.outcome()


class _Process:
    def __init__(self, batch: Batch, pickled_bot: bytes) -> None:
        self._batch, self._heard = batch, time.monotonic()
        self._journal, self._is_stuck = Journal(batch), False
        with ExitStack() as stack:
            temporary = tempfile.TemporaryDirectory(prefix="yahtzee-", ignore_cleanup_errors=True)
            self._folder = folder = Path(stack.enter_context(temporary))
            (folder / JOB).write_bytes(pickle.dumps((batch, pickled_bot)))
            # Opened now, since the bot may delete them.
            self._moves, self._dump = (
                stack.enter_context((folder / name).open("w+b", buffering=0))
                for name in (JOURNAL, DUMP)
            )
            self._child = subprocess.Popen(
                # -B leaves no __pycache__ among the pupils' files.
                [sys.executable, "-B", "-c", _START, folder, str(os.getpid()), *map(str, sys.path)],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env={**_ENVIRONMENT, **os.environ},
            )
            self._files = stack.pop_all()

    def is_over(self, advance: Callable[[int], None] | None) -> bool:
        has_exited = self._child.poll() is not None
        if news := self._moves.read():
            before = len(self._journal.outcome.totals)
            self._journal.read(news)
            if advance:
                advance(len(self._journal.outcome.totals) - before)
            self._heard = time.monotonic()
        # The process has its own time limit. This one is in case the bot has turned that off.
        patience = self._batch.timeout * (2 if self._journal.has_loaded else 2 * LOADING_MOVES)
        patience = patience + _GRACE_SECONDS if self._journal.has_begun else _STARTING_SECONDS
        self._is_stuck = not has_exited and time.monotonic() - self._heard > patience
        return has_exited or self._is_stuck or self._journal.has_ended

    def outcome(self) -> Outcome | None:
        journal = self._journal
        if journal.has_ended:
            return journal.outcome
        if not journal.has_begun:
            return None
        return Outcome(journal.outcome.totals, self._cause_of_death())

    def close(self) -> None:
        """End the bot and all that it started, and delete its folder."""
        with self._files:
            with suppress(OSError):
                (self._folder / JOB).unlink()
            try:
                self._child.wait(_STOPPING_SECONDS)
            except subprocess.TimeoutExpired:
                self._child.kill()
                self._child.wait()

    def _cause_of_death(self) -> str:
        batch, dump = self._batch, self._dump.read().decode("ascii", "replace")
        is_late, place = self._is_stuck or dump.startswith("Timeout"), _place_in_dump(dump)
        if not self._journal.has_loaded:
            cause: Text = msg("{file} ended or crashed Python while it loaded.", file=batch.file)
            return str(sentences(slow_to_load(batch) if is_late else cause, place))
        game, bot = self._journal.game, Named(batch.name, lambda view: view)
        error = overrun(bot, game, batch.timeout) if is_late else ended_python(bot, game)
        return blame(error.message, game.seed, place)


def _place_in_dump(dump: str) -> Text | None:
    """The line at which a bot ended. `faulthandler` writes ASCII, with the main thread last."""
    frames = _DUMPED_FRAME.findall(dump.rpartition("most recent call first")[2])
    lines = (Line(_unescaped(file), int(line), _unescaped(name)) for file, line, name in frames)
    return place_of(
        reversed([*takewhile(lambda line: line.file != play.__code__.co_filename, lines)])
    )


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda code: chr(int(code[1][1:], 16)), text)
