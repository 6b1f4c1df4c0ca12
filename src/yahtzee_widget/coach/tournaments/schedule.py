"""Where each heat is played, and how many at once."""

from __future__ import annotations

import os
import sys
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from typing import TYPE_CHECKING

from ...engine.errors import YahtzeeError
from ...i18n import msg
from ..bots import beginner
from .heats import Heat, Outcome
from .in_place import play_in_place
from .scripts import Script

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from .processes import Caller, Process

HAS_PROCESSES = sys.platform not in ("emscripten", "wasi")
CAN_FORK = sys.platform == "linux"  # macOS has fork, but its own libraries crash after one.


class Schedule:
    """Each way of playing takes some heats, and gives back those that it couldn't play."""

    def __init__(self, heats: Sequence[Heat], advance: Callable[[int], None]) -> None:
        self._heats, self._advance = heats, advance
        self._outcomes: dict[int, Outcome] = {}
        self._shown = [0] * len(heats)
        self._first_fault: dict[str, int] = {}

    def run(self, executor: Executor | None) -> list[Outcome]:
        """Each heat's outcome. Those after a bot's fault may be empty."""
        left = list(range(len(self._heats)))
        if executor is not None and HAS_PROCESSES:
            from .processes import as_caller

            with as_caller() as caller:
                left = self._on_workers(left, executor, caller)
        if HAS_PROCESSES:
            left = self._in_processes(left)
        for number in sorted(left):
            if not self._skips(number):
                self._record(number, play_in_place(self._heats[number], self._counter(number)))
        return [self._outcomes[number] for number in range(len(self._heats))]

    def _on_workers(self, numbers: list[int], executor: Executor, caller: Caller) -> list[int]:
        from .processes import packed, run_to_the_end

        left, futures = [], {}
        try:
            for number in numbers:
                heat = self._heats[number]
                if (job := packed(heat)) is None:
                    left.append(number)
                else:  # The worker only watches, so any bot can stand in for the packed one.
                    bot = Script(heat.bot.path, {}) if isinstance(heat.bot, Script) else beginner
                    watched = replace(heat, bot=bot)
                    futures[number] = executor.submit(run_to_the_end, watched, job, caller)
            for number, future in futures.items():
                if self._skips(number):
                    future.cancel()
                elif (outcome := future.result()) is None:
                    left.append(number)
                else:
                    self._record(number, outcome)
        except Exception as error:
            raise YahtzeeError(
                msg(
                    "The executor couldn't run the tournament ({kind}: {problem}). "
                    "Give one that is running and has this package, or leave out executor.",
                    kind=type(error).__name__,
                    problem=str(error)[:200],
                )
            ) from error
        finally:
            for future in futures.values():
                if not future.done():
                    future.cancel()
        return sorted(left)

    def _in_processes(self, numbers: list[int]) -> list[int]:
        from .processes import POLL_SECONDS

        waiting, left, cores = deque(numbers), [], _cores()
        running: dict[int, Process] = {}
        try:
            while waiting or running:
                while waiting and len(running) < cores:
                    if self._skips(number := waiting.popleft()):
                        continue
                    if process := _start(self._heats[number]):
                        running[number] = process
                    else:
                        left.append(number)
                time.sleep(POLL_SECONDS)
                for number, process in list(running.items()):
                    if not process.is_over():
                        self._show(number, process.games_played)
                        continue
                    if outcome := process.outcome():
                        self._record(number, outcome)
                    else:
                        left.append(number)
                    running.pop(number).close()
        finally:
            with ExitStack() as stack:  # Each is closed, even after a second Ctrl-C.
                for process in running.values():
                    stack.callback(process.close)
        return left

    def _skips(self, number: int) -> bool:
        """Only after an earlier fault, so that the same one is reported on any number of cores."""
        is_out = self._first_fault.get(self._heats[number].name, number) < number
        if is_out:
            self._record(number, Outcome())
        return is_out

    def _record(self, number: int, outcome: Outcome) -> None:
        heat, self._outcomes[number] = self._heats[number], outcome
        if outcome.problem is not None:
            self._first_fault[heat.name] = min(self._first_fault.get(heat.name, number), number)
        self._show(number, len(heat.seeds))

    def _counter(self, number: int) -> Callable[[int], None]:
        return lambda games: self._show(number, self._shown[number] + games)

    def _show(self, number: int, games: int) -> None:
        self._advance(games - self._shown[number])
        self._shown[number] = games


def _start(heat: Heat) -> Process | None:
    from .processes import Process, packed

    try:
        if CAN_FORK and not isinstance(heat.bot, Script):
            return Process(heat, None)
        job = packed(heat)
        return Process(heat, job) if job else None
    except OSError:  # This host allows no more processes.
        return None


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
