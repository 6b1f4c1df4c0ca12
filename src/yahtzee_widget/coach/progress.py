"""A progress bar for terminals and notebooks, since the coach has only the standard library."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..i18n import msg

_WIDTH = 30
_QUIET_SECONDS, _REDRAW_SECONDS = 0.5, 0.2


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with each amount done. Quick work and log files get no bar."""
    is_in_cell = type(sys.stdout).__module__.startswith("ipykernel")
    is_watched = sys.stdout.isatty() or is_in_cell or sys.platform == "emscripten"
    done, line, due = 0, "", time.monotonic() + _QUIET_SECONDS

    def advance(amount: int) -> None:
        nonlocal done, line, due
        done = min(done + amount, total)
        if is_watched and time.monotonic() >= due:
            bar = ("#" * (_WIDTH * done // total)).ljust(_WIDTH, ".")
            count = msg("{done:,} of {total:,}", done=done, total=total)
            line = f"{label} [{bar}] {count}"
            print(f"\r{line}", end="", flush=True)
            due = time.monotonic() + _REDRAW_SECONDS

    try:
        yield advance
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", flush=True)
