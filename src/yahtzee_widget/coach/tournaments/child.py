"""The inside of a bot's own process: its time and memory limits, and its clean-up."""

import faulthandler
import linecache
import marshal
import math
import mmap
import os
import pickle
import shutil
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import CodeType
from typing import Any, NoReturn

from ...i18n import msg, sentences
from .batch import MEMORY_GIGABYTES, advice_on, entry, play
from .scripts import move_to, unattended

# The files in a batch's folder. Deleting the job tells the bot's supervisor to stop it.
JOB, JOURNAL, DUMP = "job", "journal", "dump"

_exit = os._exit
# Setting the alarm starts a thread. With this share of extra time, one alarm serves several moves.
_SLACK = 0.1
# Set aside, so that there is memory to write a report after the bot has used up the rest.
_RESERVE_BYTES = 2**25


def main(folder: Path, watcher: int) -> NoReturn:
    """Play the batch that is pickled in the `folder`. `watcher` is the id of the parent process."""
    try:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # The watcher handles Ctrl-C.
        supervise(folder, watcher)
        move_to(folder)
        batch, pickled_bot = pickle.loads((folder / JOB).read_bytes())
        bot = pickle.loads(pickled_bot)
        unattended(bot)
        monitor, journal = _Monitor(folder), (folder / JOURNAL).open("ab", buffering=0)
        limit_memory()
        journal.write(entry("begun"))
        try:
            journal.writelines(play(batch, bot, monitor.timed))
        except BaseException as error:  # Here even a KeyboardInterrupt comes from the bot.
            monitor.reserve.close()
            cause = msg("{name} raised {kind}.", name=batch.name, kind=type(error).__name__)
            journal.write(entry("failed", str(sentences(cause, advice_on(error)))))
    finally:
        _exit(0)  # Without waiting for the bot's threads.


def load_code(marshalled: bytes, source: list[str]) -> CodeType:
    """Unpickles a function's code. A notebook's cell is no file, so its source comes with it."""
    code: CodeType = marshal.loads(marshalled)
    linecache.cache[code.co_filename] = (0, None, source, code.co_filename)
    return code


class _Monitor:
    """Keeps time with `faulthandler`, which can end even a long call into C."""

    def __init__(self, folder: Path) -> None:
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

    def _exit_and_say_where(self, status: int) -> NoReturn:
        faulthandler.dump_traceback(self._dump, all_threads=False)
        _exit(status)


_MEMORY = MEMORY_GIGABYTES * 2**30
_WATCH_SECONDS = 0.01
_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER = 1, 36


def is_running(pid: int) -> bool:
    if sys.platform == "win32":  # There, any signal would end the process.
        import _winapi

        try:
            process = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, pid)
        except OSError:
            return False
        is_waiting = _winapi.WaitForSingleObject(process, 0) == _winapi.WAIT_TIMEOUT
        _winapi.CloseHandle(process)
        return is_waiting
    try:
        os.kill(pid, 0)
    except OSError as error:
        return isinstance(error, PermissionError)
    return True


if sys.platform == "win32":

    def supervise(folder: Path, watcher: int) -> None:
        """Join a job object, which limits memory and ends its other processes with this one."""
        import ctypes
        import struct
        import threading

        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with PROCESS_MEMORY and KILL_ON_JOB_CLOSE.
        flags, extended_limits, this_process = 0x100 | 0x2000, 9, ctypes.c_void_p(-1)
        limits = struct.pack("2qI2NIN2I6Q4N", 0, 0, flags, *[0] * 12, _MEMORY, 0, 0, 0)
        kernel.SetInformationJobObject(job, extended_limits, limits, len(limits))
        kernel.AssignProcessToJobObject(job, this_process)

        def watch() -> None:
            while is_running(watcher) and (folder / JOB).exists():
                time.sleep(10 * _WATCH_SECONDS)
            kernel.TerminateJobObject(job, 1)

        threading.Thread(target=watch, daemon=True).start()

else:

    def supervise(folder: Path, watcher: int) -> None:
        """Fork. This returns in the bot's process, and the other stays behind to clean up.

        That supervisor runs none of the bot's code, and outlives a `watcher` that is killed. So the
        teacher's process needs no signal handler.
        """
        parent = os.getppid()
        os.setsid()  # A signal to the watcher's process group doesn't reach the supervisor.
        for number in (signal.SIGCHLD, signal.SIGTERM):
            signal.signal(number, signal.SIG_DFL)
        _prctl(_PR_SET_CHILD_SUBREAPER, 1)
        if not (bot := os.fork()):
            os.setpgid(0, 0)
            _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
            return

        def is_watched() -> bool:
            return os.getppid() == parent and is_running(watcher)

        try:
            signal.signal(signal.SIGTERM, signal.SIG_IGN)  # It ends when the watcher does.
            with suppress(OSError):
                os.setpgid(bot, bot)  # In case the bot is stopped before it has done this itself.
            while not os.waitpid(bot, os.WNOHANG)[0] and is_watched() and (folder / JOB).exists():
                time.sleep(_WATCH_SECONDS)
        finally:
            with suppress(OSError):
                os.killpg(bot, signal.SIGKILL)
            _end_children()
            if not is_watched():
                shutil.rmtree(folder, ignore_errors=True)
            os._exit(0)

    def _end_children() -> None:
        """Kill every child. On Linux, processes that left the bot's group become children too."""
        with suppress(ChildProcessError):  # None is left.
            while True:
                if os.waitpid(-1, os.WNOHANG)[0]:
                    continue
                for status in Path("/proc").glob("[0-9]*"):
                    with suppress(OSError):
                        if b"\nPPid:\t%d\n" % os.getpid() in (status / "status").read_bytes():
                            os.kill(int(status.name), signal.SIGKILL)
                time.sleep(_WATCH_SECONDS)

    def _prctl(option: int, value: int) -> None:
        if sys.platform == "linux":
            import ctypes

            ctypes.CDLL(None).prctl(option, ctypes.c_ulong(value), 0, 0, 0)


def limit_memory() -> None:
    """Allow the bot `_MEMORY` bytes more than Python is using now.

    Windows has its limit from `supervise`, and macOS enforces none.
    """
    if sys.platform == "linux":
        import resource

        with suppress(OSError):  # There is no /proc.
            pages = int(Path("/proc/self/statm").read_text().split()[5])
            wanted = pages * resource.getpagesize() + _MEMORY
            soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
            if soft == resource.RLIM_INFINITY or wanted < soft:
                resource.setrlimit(resource.RLIMIT_DATA, (wanted, hard))
