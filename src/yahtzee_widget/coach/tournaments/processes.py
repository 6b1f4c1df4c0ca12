"""A heat in a process of its own, as seen from outside."""

import os
import pickle
import platform
import signal
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from ...i18n import Text, msg, sentences
from ..strategies import Named, ended_python, overrun
from . import child
from .heats import LOADING_MOVES, Heat, Outcome, blame, slow_to_load
from .journal import DUMP, JOB, JOURNAL, Journal
from .limits import is_running
from .places import place_in_dump

POLL_SECONDS = 0.01
_STARTING_SECONDS, _GRACE_SECONDS, _STOPPING_SECONDS = 60, 3, 10
# Not multiprocessing, which would run the teacher's script again, and which Dask's workers refuse.
_START = (
    f"import sys; sys.path[:] = sys.argv[3:]; from {child.__name__} import main; "
    "main(sys.argv[1], int(sys.argv[2]))"
)
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # A set of boxes is in the same order each time.
    # NumPy would start a thread for each core, whose buffers count towards the memory limit.
    "OMP_NUM_THREADS": "1",
}


def packed(heat: Heat) -> bytes | None:
    """None if the bot can't be sent. cloudpickle can send lambdas and a notebook's functions."""
    try:
        from cloudpickle import dumps  # type: ignore[import-untyped, import-not-found, unused-ignore]
    except ImportError:
        dumps = pickle.dumps
    try:
        return bytes(dumps(heat))
    except Exception:
        return None


class Process:
    """A new Python for a packed `job`, or else a fork of this one, which has the bot already."""

    def __init__(self, heat: Heat, job: bytes | None) -> None:
        self._heat, self._heard = heat, time.monotonic()
        self._journal, self._is_stuck = Journal(heat), False
        with ExitStack() as stack:
            temporary = tempfile.TemporaryDirectory(prefix="yahtzee-", ignore_cleanup_errors=True)
            self._folder = Path(stack.enter_context(temporary))
            (self._folder / JOB).write_bytes(job or b"")
            # Opened now, since the bot may delete them.
            self._moves, self._dump = (
                stack.enter_context((self._folder / name).open("w+b", buffering=0))
                for name in (JOURNAL, DUMP)
            )
            self._child = _spawn(self._folder) if job else _Fork(self._folder, heat)
            self._files = stack.pop_all()

    @property
    def games_played(self) -> int:
        return len(self._journal.outcome.totals)

    def is_over(self) -> bool:
        has_exited = self._child.poll() is not None
        if news := self._moves.read():
            self._journal.read(news)
            self._heard = time.monotonic()
        # The process keeps its own time. This is for one whose bot has turned that off.
        patience = self._heat.timeout * (2 if self._journal.has_loaded else 2 * LOADING_MOVES)
        patience = patience + _GRACE_SECONDS if self._journal.has_begun else _STARTING_SECONDS
        self._is_stuck = not has_exited and time.monotonic() - self._heard > patience
        return has_exited or self._is_stuck or self._journal.has_ended

    def outcome(self) -> Outcome | None:
        """None if it never got as far as the bot."""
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
            deadline = time.monotonic() + _STOPPING_SECONDS
            while self._child.poll() is None and time.monotonic() < deadline:
                time.sleep(POLL_SECONDS / 10)
            if self._child.poll() is None:
                self._child.kill()
                self._child.wait()

    def _cause_of_death(self) -> str:
        heat, dump = self._heat, self._dump.read().decode("ascii", "replace")
        is_late, place = self._is_stuck or dump.startswith("Timeout"), place_in_dump(dump)
        if not self._journal.has_loaded:
            cause: Text = msg("{file} ended or crashed Python while it loaded.", file=heat.file)
            return str(sentences(slow_to_load(heat) if is_late else cause, place))
        game, bot = self._journal.game, Named(heat.name, lambda view: view)
        error = overrun(bot, game, heat.timeout) if is_late else ended_python(bot, game)
        return blame(error.message, game.seed, place)


class Caller(NamedTuple):
    """How an executor's worker on the same machine sees that the tournament was stopped."""

    machine: str
    pid: int
    # It is deleted when the tournament ends.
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


def run_to_the_end(heat: Heat, job: bytes, caller: Caller) -> Outcome | None:
    """For an executor's worker, which only watches, so that no bot can break the pool."""
    if caller.has_gone():
        return None
    try:
        process = Process(heat, job)
    except OSError:
        return None
    try:
        while not process.is_over():
            if caller.has_gone():
                return None
            time.sleep(POLL_SECONDS)
        return process.outcome()
    finally:
        process.close()


def _spawn(folder: Path) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        # -B leaves no __pycache__ among the pupils' files.
        [sys.executable, "-B", "-c", _START, folder, str(os.getpid()), *map(str, sys.path)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env={**_ENVIRONMENT, **os.environ},
    )


class _Fork:
    """With as much of `Popen`'s interface as is needed."""

    def __init__(self, folder: Path, heat: Heat) -> None:
        self._status: int | None = None
        watcher = os.getpid()
        with warnings.catch_warnings():  # A kernel has threads, of which the child uses none.
            warnings.simplefilter("ignore", DeprecationWarning)
            self._pid = os.fork()
        if not self._pid:
            child.main(str(folder), watcher, heat)

    def poll(self) -> int | None:
        return self._reap(os.WNOHANG)

    def wait(self) -> int | None:
        return self._reap(0)

    def kill(self) -> None:
        with suppress(ProcessLookupError):
            os.kill(self._pid, signal.SIGKILL)

    def _reap(self, options: int) -> int | None:
        if self._status is None:
            try:
                pid, status = os.waitpid(self._pid, options)
            except ChildProcessError:  # The host reaps its children by itself.
                pid, status = self._pid, 0
            self._status = status if pid else None
        return self._status
