"""Shares calls of one of our functions between this process and one on each other core.

It doesn't use multiprocessing, which would run the user's script again in each process.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, closing, suppress
from typing import Any, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

HAS_PROCESSES = sys.platform not in ("emscripten", "wasi")
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


def core_count() -> int:
    """How many processes can run at once."""
    if not HAS_PROCESSES:
        return 1
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def map_on_cores(
    function: Callable[[Item], Result], items: Sequence[Item], cores: int
) -> Generator[Result, None, None]:
    """The results, in order. Closing the generator ends the other processes.

    A call that another process doesn't answer is made here, and so raises any error here.
    """
    with ExitStack() as stack:
        workers = []
        with suppress(OSError):  # This host allows no more processes.
            for _ in range(min(cores, len(items)) - 1):
                workers += [stack.enter_context(closing(_Worker()))]
        for start in range(0, len(items), len(workers) + 1):
            own, *others = items[start : start + len(workers) + 1]
            busy = list(zip(workers, others, strict=False))
            for worker, item in busy:
                worker.send(function, item)
            yield function(own)
            for worker, item in busy:
                yield worker.result() or function(item)


class _Worker:
    def __init__(self) -> None:
        self._process: Any = subprocess.Popen(
            [sys.executable, "-c", _START, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={"OMP_NUM_THREADS": "1", **os.environ},  # NumPy would start a thread for each core.
        )

    def send(self, function: Callable[[Item], object], item: Item) -> None:
        with suppress(OSError):
            pickle.dump((function, item), self._process.stdin)
            self._process.stdin.flush()

    def result(self) -> Any:
        """None if the process has failed."""
        if self._process.returncode is None:
            with suppress(Exception):  # Reading a broken pickle may raise anything.
                return pickle.load(self._process.stdout)
        self._process.kill()
        self._process.wait()
        return None

    def close(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()


def serve() -> None:
    """A worker's loop. It ends with an error once the process that started it has gone."""
    while True:
        function, item = pickle.load(sys.stdin.buffer)
        pickle.dump(function(item), sys.stdout.buffer)
        sys.stdout.buffer.flush()
