"""A heat, as seen from inside the bot's own process."""

import faulthandler
import math
import mmap
import os
import pickle
import signal
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from ...engine.moves import Move
from ...i18n import msg, sentences
from . import heats
from .journal import DUMP, JOB, JOURNAL, entry, move_entry
from .limits import limit_memory, supervise
from .scripts import move_to, unattended

_exit = os._exit
# Setting the alarm starts a thread, so it is set this much too late, and serves several moves.
_SLACK = 0.1
# Set aside, so that there is memory to write a report after the bot has used up the rest.
_RESERVE_BYTES = 2**25


def main(folder: str, watcher: int, heat: heats.Heat | None = None) -> NoReturn:
    """Play the `heat`, or else the one that is pickled in the `folder`. It never returns."""
    try:
        _cut_off()
        supervise(Path(folder), watcher)
        move_to(Path(folder))
        heat = heat or pickle.loads(Path(folder, JOB).read_bytes())
        assert heat is not None
        unattended(heat.bot)
        steward = _Steward(Path(folder))
        limit_memory()
        steward.write(entry("begun"))
        try:
            problem = heats.play(heat, steward)
        except BaseException as error:  # Nobody presses Stop here, so even that is the bot's doing.
            steward.reserve.close()
            cause = msg("{name} raised {kind}.", name=heat.name, kind=type(error).__name__)
            problem = str(sentences(cause, heats.advice_on(error)))
        if problem is not None:
            steward.write(entry("failed", problem))
    finally:
        _exit(0)  # Without waiting for the bot's threads, or running a forked parent's clean-up.


def _cut_off() -> None:
    """From the teacher's keyboard and screen."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    sys.stdin = os.fdopen(nowhere, "r", closefd=False)
    sys.stdout = sys.stderr = os.fdopen(nowhere, "w", errors="replace", closefd=False)
    if ipython := sys.modules.get("IPython.core.interactiveshell"):
        ipython.InteractiveShell.clear_instance()  # `display` then prints.


class _Steward:
    """`faulthandler` keeps the time. It needs no help from Python, so it ends a call into C too."""

    def __init__(self, folder: Path) -> None:
        self.write = (folder / JOURNAL).open("ab", buffering=0).write
        self._dump = (folder / DUMP).open("ab", buffering=0)
        self._alarm = -math.inf
        self.reserve = mmap.mmap(-1, _RESERVE_BYTES, access=mmap.ACCESS_COPY)
        faulthandler.enable(self._dump)
        os._exit = self._exit_and_say_where

    def timed(self, seconds: float, function: Callable[[Any], Any], argument: object) -> Any:
        due = time.monotonic() + seconds
        if seconds == math.inf:
            faulthandler.cancel_dump_traceback_later()
        elif not due <= self._alarm <= due + seconds * _SLACK:
            self._alarm = due + seconds * _SLACK
            faulthandler.dump_traceback_later(seconds * (1 + _SLACK), file=self._dump, exit=True)
        try:
            return function(argument)
        except MemoryError:
            self.reserve.close()
            raise

    def loaded(self) -> None:
        self.write(entry("loaded"))

    def moved(self, move: Move) -> None:
        self.write(move_entry(move))

    def finished(self) -> None:
        """The watcher counts the games as it replays them."""

    def _exit_and_say_where(self, status: int) -> NoReturn:
        faulthandler.dump_traceback(self._dump, all_threads=False)
        _exit(status)
