"""What the operating system can do to limit a bot's memory, and to end what the bot started."""

import os
import shutil
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

from .heats import MEMORY_GIGABYTES
from .journal import JOB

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
        signal.set_wakeup_fd(-1)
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
                os.setpgid(bot, bot)  # Here too, in case it is stopped before it gets that far.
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
        """On Linux, these include the bot's processes that left its group, once orphaned."""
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
    """To so much more than is in use, since a fork starts with all that the notebook holds.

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
