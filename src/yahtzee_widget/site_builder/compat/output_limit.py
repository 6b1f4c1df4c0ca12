"""Runs in JupyterLite's kernel: limits how much output reaches the page, and how fast.

Fault: JupyterLite's kernel posts every write, display and widget update to the page at once, so
a loop that prints freezes the tab and fills its memory. `install` wraps each sender.
Seen in: jupyterlite-pyodide-kernel 0.8.8, with IPython 9.12.0.
Guard: tests/site_builder/test_patches.py looks for each name that `install` replaces, and
tests/browser/test_floods.py floods each kind of output.
Can go: when the kernel batches its output and bounds it.
"""

import asyncio
import builtins
import os
import re
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import partial, reduce
from itertools import groupby
from typing import Any, NamedTuple

# Limits for one run of a cell, or one click. Clearing the output starts the count again.
MOST_LINES, MOST_CHARACTERS, MOST_OUTPUTS = 10_000, 500_000, 1000
MOST_TAGS, MOST_BYTES = 50_000, 20_000_000
# How many characters from the end of a cut text are still shown.
END = 1000
CUT = "\n[Too much output: the rest is left out.]\n"
ENDING = "[The output ended with:]\n"

# Roughly how many seconds the page needs to handle each of these.
_WRITE, _COMM, _REDRAW, _CHARACTER, _BYTE = 2e-5, 1e-3, 2e-2, 1e-6, 1e-7
# The page may be given a second's work at once, and after that is kept a quarter busy.
_BURST, _SHARE = 1.0, 0.25
# During a flood, Python waits for the page after this much work, in case the device is slow.
_CHECK_SECONDS = 0.05
_RETRY_SECONDS = 0.05

# The traits through which a widget can show any amount of output.
_GROWING = "value", "outputs"

Bundle = dict[str, Any]


class Allowance:
    """What a cell, or an `Output` widget, may still show."""

    def __init__(self) -> None:
        self.is_cut = False
        self.end = ""
        self._lines = self._characters = self._column = self._width = 0
        self._share_left = 1.0
        self._stream = ""

    @property
    def characters(self) -> int:
        return self._characters + self._width

    def take_text(self, stream: str, text: str) -> str:
        """Return the part of `text` that fits. A line that is redrawn in place counts once."""
        fits = 0
        if not self.end and (stream == self._stream or self._take(1 / MOST_OUTPUTS)):
            self._stream = stream
            fits = self._count(text[:MOST_CHARACTERS])
        if fits < len(text):
            self.end = (self.end + text[max(fits, len(text) - END) :])[-END:]
        return text[:fits]

    def take_display(self, data: Bundle) -> bool:
        self._stream = ""
        return self._take(_share_of(data))

    def _take(self, share: float) -> bool:
        if share > self._share_left + 1e-9:
            return False
        self._share_left -= share
        return True

    def _count(self, text: str) -> int:
        for piece in re.finditer(r"[^\r\n]+|[\r\n]", text):
            if self._lines == MOST_LINES:
                return piece.start()
            if piece[0] == "\r":
                self._column = 0
            elif piece[0] == "\n":
                self._lines += 1
                self._characters += self._width
                self._column = self._width = 0
            else:
                left = MOST_CHARACTERS - self._characters - self._column
                self._column += min(left, len(piece[0]))
                self._width = max(self._width, self._column)
                if left < len(piece[0]):
                    return piece.start() + left
        return len(text)


def _share_of(data: Bundle) -> float:
    """How much of an allowance a display takes, by whichever limit it comes nearest."""
    text = sum(len(str(data.get(f"text/{kind}", ""))) for kind in ("plain", "markdown", "latex"))
    tags = sum(str(data.get(kind, "")).count("<") for kind in ("text/html", "image/svg+xml"))
    shares = 1 / MOST_OUTPUTS, text / MOST_CHARACTERS, tags / MOST_TAGS, _size(data) / MOST_BYTES
    return max(shares)


def _share_of_state(state: Bundle) -> float:
    """How much of an allowance a widget's text and appended outputs take."""
    value, outputs = (state.get(name) for name in _GROWING)
    text = _share_of({"text/plain": value, "text/html": value}) if isinstance(value, str) else 0
    if not isinstance(outputs, list):
        return text
    shown = [one for one in outputs if isinstance(one, dict)]
    return text + sum(_share_of(one.get("data") or {"text/plain": one}) for one in shown)


def _streams_joined(outputs: Any) -> Any:
    """Join consecutive writes to a stream. The page would too, but it redraws after each."""
    if not (isinstance(outputs, list | tuple) and all(isinstance(one, dict) for one in outputs)):
        return outputs
    joined = []
    for stream, run in groupby(outputs, lambda one: "text" in one and one.get("name")):
        together = list(run)
        if stream:
            together = [together[0] | {"text": "".join("".join(one["text"]) for one in together)}]
        joined += together
    return joined


def _size(data: Bundle) -> int:
    return sum(len(one if isinstance(one, str | bytes) else repr(one)) for one in data.values())


def _without_redraws(text: str) -> str:
    """Shorten text that redraws lines with carriage returns, keeping how it finally looks."""

    def shorten(line: str) -> str:
        parts = line.split("\r")
        if len(parts) < 4:
            return line
        between = reduce(lambda under, over: over + under[len(over) :], parts[1:-1])
        return f"{parts[0]}\r{between}\r{parts[-1]}"

    return "\n".join(map(shorten, text.split("\n")))


class Page(NamedTuple):
    """The functions through which the kernel's worker reaches the page."""

    write: Callable[[str, str], object]
    report_cut: Callable[[], object]
    # Returns once the page has had time to answer.
    wait: Callable[[], object]
    # Calls a function soon, if Python awaits something or is idle.
    later: Callable[[Callable[[], None]], object]


class _Text(NamedTuple):
    stream: str
    parts: list[str]


class Outbox:
    """Holds messages while the page is behind, and drops those that a later one replaces.

    A message is a function that sends it, and returns the seconds that the page will need for it.
    """

    def __init__(self, write: Callable[[str, str], float], page: Page) -> None:
        self._write, self._page = write, page
        self._outputs: list[_Text | Callable[[], float]] = []
        self._latest: dict[str, Callable[[], float]] = {}
        self._credit, self._counted = _BURST, time.monotonic()
        self._unchecked = 0.0
        self._will_retry = False

    def start_cell(self) -> None:
        """Give each cell a full burst, so that a notebook of ordinary cells never waits."""
        self._credit = _BURST

    def add_text(self, stream: str, text: str) -> None:
        last = self._outputs[-1] if self._outputs else None
        if isinstance(last, _Text) and last.stream == stream:
            last.parts.append(text)
        else:
            self._outputs.append(_Text(stream, [text]))
        self._send_if_due()

    def add_output(self, send: Callable[[], float], clears: bool = False) -> None:
        if clears:
            self._outputs.clear()
        self._outputs.append(send)
        self._send_if_due()

    def replace(self, key: str, send: Callable[[], float]) -> None:
        self._latest[key] = send
        self._send_if_due()

    def send_in_turn(self, send: Callable[[], float]) -> None:
        """Send a message that can't be dropped or reordered, waiting if the page is behind."""
        if (behind := self._seconds_behind()) > 0:
            time.sleep(behind)
        self.flush()
        self._spend(send())

    def flush(self) -> None:
        # Pop one at a time, since a bot's time limit can raise an error at any line.
        while self._outputs:
            first = self._outputs.pop(0)
            if isinstance(first, _Text):
                self._spend(self._write(first.stream, "".join(first.parts)))
            else:
                self._spend(first())
        while self._latest:
            self._spend(self._latest.pop(next(iter(self._latest)))())

    def _spend(self, seconds: float) -> None:
        self._credit -= seconds
        self._unchecked += seconds
        if self._unchecked >= _CHECK_SECONDS and self._credit < _BURST / 2:
            self._unchecked, start = 0.0, time.monotonic()
            self._page.wait()
            self._credit -= time.monotonic() - start

    def _seconds_behind(self) -> float:
        now = time.monotonic()
        # However large a message was, the next is at most a few seconds away.
        credit = max(self._credit, -_BURST) + (now - self._counted) * _SHARE
        self._credit, self._counted = min(credit, _BURST), now
        return -self._credit / _SHARE

    def _send_if_due(self) -> None:
        if self._seconds_behind() <= 0:
            self.flush()
        elif not self._will_retry:
            self._will_retry = True
            self._page.later(self._retry)

    def _retry(self) -> None:
        self._will_retry = False
        self._send_if_due()


class OutputLimit:
    """Stands between Python and the kernel's own functions that send to the page."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self.outbox = Outbox(self._send_text, page)
        # Keyed by the id of an `Output` widget, or by "" for the cell.
        self._allowances: dict[str, Allowance] = {}
        self._capturing = [""]
        self._states: dict[str, Bundle] = {}
        self._updated: set[str] = set()
        self._has_reported_cut = False

    def write(self, stream: str, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        shown = self._allowance().take_text(stream, text)
        if shown:
            self.outbox.add_text(stream, shown)
        if len(shown) < len(text):
            self._cut(stream)
        return len(text)

    def display(self, publish: Callable[..., None], data: Bundle, *more: Any, **named: Any) -> None:
        data = self.fitted(data)

        def send() -> float:
            publish(data, *more, **named)
            return _COMM + _BYTE * _size(data) + _share_of(data) + _REDRAW * is_update

        display_id = (named.get("transient") or {}).get("display_id")
        if is_update := bool(named.get("update")):
            self.outbox.replace(f"display {display_id}", send)
        elif not self._allowance().take_display(data):
            self._cut("stderr")
        elif display_id:
            self.outbox.send_in_turn(send)
        else:
            self.outbox.add_output(send)

    def clear(self, clear_output: Callable[[bool], None], wait: bool = False) -> None:
        def send() -> float:
            clear_output(wait)
            return _REDRAW

        self._allowances.pop(self._capturing[-1], None)
        self.outbox.add_output(send, clears=True)

    def comm(self, send_comm: Callable[..., None], kind: str, content: Bundle, *more: Any) -> None:
        widget, data = content["comm_id"], content["data"]
        is_update = isinstance(data, dict) and data.get("method") == "update"
        state = dict(data.get("state", {})) if is_update else {}
        if widget_outputs := state.get("outputs"):
            state["outputs"] = _streams_joined(widget_outputs)
        if _share_of_state(state) > 1:  # Too large: the widget keeps its previous content.
            state = {name: one for name, one in state.items() if name not in _GROWING}
            self._report_cut()
            if not state:
                return

        def send() -> float:
            if not is_update:
                send_comm(kind, content, *more)
                # An anywidget brings its script, which the page has to compile.
                return _COMM + _CHARACTER * min(_size(content), 50_000) + _BYTE * _size(content)
            latest = self._states.pop(widget, state)
            send_comm(kind, {**content, "data": {**data, "state": latest}}, *more)
            is_redrawn = widget in self._updated and "msg_id" not in latest
            self._updated.add(widget)
            cost = _REDRAW + _CHARACTER * _size(latest) if is_redrawn else _COMM
            return cost + _share_of_state(latest)

        if is_update and "msg_id" not in state and not data.get("buffer_paths"):
            self._states.setdefault(widget, {}).update(state)
            self.outbox.replace(f"widget {widget}", send)
            return
        self.outbox.send_in_turn(send)
        # An `Output` widget captures output for as long as its `msg_id` is set.
        if "msg_id" in state:
            others = [other for other in self._capturing if other != widget]
            self._capturing = [*others, widget] if state["msg_id"] else others

    def fitted(self, data: Bundle) -> Bundle:
        """Replace a display that exceeds a whole allowance by the start of its plain text."""
        if _share_of(data) <= 1:
            return data
        self._report_cut()
        return {"text/plain": str(data.get("text/plain", ""))[: 10 * END] + CUT}

    def shortened(self, text: str) -> str:
        """Cut the middle out of a very long error message or traceback entry."""
        if len(text) <= 20 * END:
            return text
        self._report_cut()
        return text[: 10 * END] + CUT + ENDING + text[-END:]

    def finish(self) -> None:
        """Sends all that is left, at the end of a cell or of a widget's message."""
        cell = self._allowances.get("")
        self._allowances, self._has_reported_cut = {}, False
        if cell and cell.end:
            # The ending may start in the middle of a line, so its first line is dropped.
            lines = cell.end.partition("\n")[2] if len(cell.end) == END else ""
            self.outbox.add_text("stdout", ENDING + (lines or cell.end))
        self.outbox.flush()
        self._updated.clear()

    def _allowance(self) -> Allowance:
        place = self._capturing[-1]
        if place not in self._allowances:
            self._allowances[place] = Allowance()
        return self._allowances[place]

    def _cut(self, stream: str) -> None:
        allowance = self._allowance()
        if allowance.is_cut:
            return
        allowance.is_cut = True
        self.outbox.add_text(stream, CUT)
        self._report_cut()

    def _report_cut(self) -> None:
        if not self._has_reported_cut:
            self._has_reported_cut = True
            self.outbox.flush()  # Python may write nothing more, so no later write would flush.
            self._page.report_cut()

    def _send_text(self, stream: str, text: str) -> float:
        cost = _WRITE
        if "\r" in text.replace("\r\n", ""):
            text = _without_redraws(text)
            cost = _REDRAW + _CHARACTER * self._allowance().characters
        self._page.write(stream, text)
        return cost + _CHARACTER * len(text)


def _wait_for_page() -> None:
    """Block until the page responds.

    A busy worker can't receive messages, but the page serves each file request under /drive.
    """
    with suppress(OSError):  # Over plain HTTP, no files are mounted.
        os.stat("/drive")


def install(lite: Any, tell_page: Callable[[str], None]) -> None:
    """Patch `lite`, the module `pyodide_kernel`. `tell_page` gets "cut" or "input"."""
    shell, kernel = lite.ipython_shell, lite.kernel_instance
    writes = {stream.name: stream.write for stream in (lite.stdout_stream, lite.stderr_stream)}
    page = Page(
        lambda stream, text: writes[stream](text),
        partial(tell_page, "cut"),
        _wait_for_page,
        lambda retry: asyncio.get_event_loop().call_later(_RETRY_SECONDS, retry),
    )
    limit = OutputLimit(page)
    for stream in (lite.stdout_stream, lite.stderr_stream):
        stream.write = partial(limit.write, stream.name)
    # IPython would keep every write in memory, for `%notebook` to export.
    shell._tee = lambda channel: nullcontext()  # noqa: SLF001
    publisher, hook, comms = shell.display_pub, shell.displayhook, kernel.comm_manager
    publisher.publish = partial(limit.display, publisher.publish)
    publisher.clear_output = partial(limit.clear, publisher.clear_output)
    format_result, run = hook.write_format_data, kernel.run

    def write_result(data: Bundle, metadata: Bundle | None = None) -> None:
        limit.finish()
        format_result(limit.fitted(data), metadata)

    def ask(plain: Callable[..., str], *prompt: object) -> str:
        limit.outbox.flush()
        tell_page("input")
        return plain(*prompt)

    async def run_cell(code: str) -> Bundle:
        builtins.input = partial(ask, builtins.input)  # The kernel resets `input` for each cell.
        limit.outbox.start_cell()
        try:
            result: Bundle = await run(code)
            if result["status"] == "error":
                result["evalue"] = limit.shortened(result["evalue"])
                result["traceback"] = list(map(limit.shortened, result["traceback"]))
            return result
        finally:
            limit.finish()

    def handle(plain: Callable[..., None], *message: object) -> None:
        try:
            plain(*message)
        finally:
            limit.finish()

    hook.write_format_data, kernel.run = write_result, run_cell
    for name in ("comm_open", "comm_msg", "comm_close"):
        setattr(comms, name, partial(handle, getattr(comms, name)))

    # The kernel sets `send_comm` once it has started, and its `Comm` looks that up each time.
    def set_sender(_shell: object, send_comm: Callable[..., None]) -> None:
        senders.append(partial(limit.comm, send_comm))

    senders: list[Callable[..., None]] = []
    type(shell).send_comm = property(lambda _shell: senders[-1], set_sender)
