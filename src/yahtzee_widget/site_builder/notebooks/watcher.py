"""Runs inside a notebook's kernel, and logs the files and modules that the notebook looks for.

A notebook may catch the error for a missing file, or list a folder and find it empty, so a run
with no error doesn't show that it had all that it needs. needs.py reads the log.
"""

import functools
import glob
import json
import os
import pathlib
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import Any

# Python has no audit event for checking that a file exists, so these are wrapped. Which of them
# call os.stat depends on the version and the system.
_EXISTENCE_CHECKS = [
    (os, "stat"),
    (os, "access"),
    (os.path, "exists"),
    (os.path, "isfile"),
    (os.path, "isdir"),
    (pathlib.Path, "stat"),
]
# These list every folder on sys.path, whatever they are looking for.
_IMPORTERS = ("importlib._bootstrap", "importlib.metadata", "importlib_metadata")
_WRAPPERS = (__name__, "os", "genericpath", "pathlib")
# The module that opens a widget's `file`. tests/site_builder/test_needs.py checks this name.
_WORK_FILE = "yahtzee_widget.widgets.work_file"


class Watcher:
    """Each line of the log is a JSON pair: the kind of event, and a path, pattern or module."""

    def __init__(self, log: str, original: str) -> None:
        self._log = os.open(log, os.O_WRONLY | os.O_APPEND)
        self._original = os.path.join(original, "")
        # Python's own files may lie in the teacher's folder, in a virtual environment.
        self._installed = tuple(os.path.join(one, "") for one in [sys.prefix, *sys.path] if one)
        self._seen: set[tuple[str, str]] = set()
        self._thread = threading.local()
        self._handlers: dict[str, Callable[..., None]] = {
            "open": self._opened,
            "sqlite3.connect": self._read,
            "os.stat": self._asked,
            "os.chdir": self._asked,
            "os.mkdir": self._made,
            "os.rename": lambda _old, new, *_: self._made(new),
            "os.listdir": self._listed,
            "os.scandir": self._listed,
            "glob.glob/2": self._globbed,
            "pathlib.Path.glob": self._searched,
            "pathlib.Path.rglob": self._searched_below,
            "sys.path": self._on_search_path,
        }

    def start(self, shell: Any) -> None:
        for owner, name in _EXISTENCE_CHECKS:
            setattr(owner, name, self._watched(getattr(owner, name)))
        sys.addaudithook(self._notice)
        sys.meta_path.append(self)
        shell.events.register("post_run_cell", self._log_search_path)

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        """Log a module that wasn't found: this is the last finder on `sys.meta_path`."""
        self._log_search_path()
        self._write("module", name)

    def _log_search_path(self, _result: object = None) -> None:
        self._notice("sys.path", tuple(sys.path))

    def _watched(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def watched(*arguments: Any, **options: Any) -> Any:
            if arguments and options.get("dir_fd") is None:
                self._notice("os.stat", arguments)
            return function(*arguments, **options)

        # shutil looks a function up in these sets to learn which arguments it supports.
        for supported in (os.supports_dir_fd, os.supports_fd, os.supports_follow_symlinks):
            if function in supported:
                supported.add(watched)
        return watched

    def _notice(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event not in self._handlers or getattr(self._thread, "is_noticing", False):
            return
        self._thread.is_noticing = True
        try:
            # Ignore what isn't a path, such as a file descriptor. The real function checks it.
            with suppress(TypeError, ValueError, OSError):
                self._handlers[event](*arguments)
        finally:
            self._thread.is_noticing = False

    def _opened(self, path: Any, _mode: object, flags: int) -> None:
        if flags & os.O_CREAT:
            self._made(path)
        else:
            self._read(path)

    def _read(self, path: Any) -> None:
        full = _full(path)
        is_original = full.startswith(self._original) and not full.startswith(self._installed)
        if is_original or not os.path.exists(full):
            self._write("file", full)

    def _asked(self, path: Any, *_: object) -> None:
        if not os.path.exists(_full(path)) and not _is_searching():
            self._write("file", _full(path))

    def _made(self, path: Any, *_: object) -> None:
        if os.path.isdir(os.path.dirname(_full(path))):
            self._write("made", _full(path))

    def _listed(self, folder: Any) -> None:
        if not _is_searching():
            self._searched(folder or ".", "*")

    def _globbed(self, pattern: Any, is_recursive: bool, folder: Any, _descriptor: object) -> None:
        text = os.fsdecode(pattern)
        self._searched(folder or ".", text if is_recursive else text.replace("**", "*"))

    def _searched_below(self, folder: Any, pattern: Any) -> None:
        self._searched(folder, os.path.join("**", pattern))

    def _searched(self, folder: Any, pattern: Any) -> None:
        self._write("pattern", os.path.join(glob.escape(_full(folder)), pattern))

    def _on_search_path(self, *folders: Any) -> None:
        self._write("search path", "\0".join(map(_full, folders)))

    def _write(self, kind: str, text: str) -> None:
        if (kind, text) not in self._seen and not _is_resuming():
            self._seen.add((kind, text))
            os.write(self._log, f"{json.dumps([kind, text])}\n".encode())


def _full(path: Any) -> str:
    return os.path.abspath(os.fsdecode(path))


def _is_resuming() -> bool:
    """Whether a widget is opening its `file`, whose saved answers the site doesn't need."""
    modules = (frame.f_globals.get("__name__") for frame, _ in traceback.walk_stack(None))
    return _WORK_FILE in modules


def _is_searching() -> bool:
    """Whether the call comes from a glob or from the search for a module."""
    frame: FrameType | None = sys._getframe()  # noqa: SLF001
    while frame:
        module = frame.f_globals.get("__name__", "")
        if module == "glob" or module.startswith(_IMPORTERS):
            return True
        if module.partition(".")[0] not in _WRAPPERS:
            return False
        if frame.f_code.co_name in ("glob", "rglob"):
            return True
        frame = frame.f_back
    return False
