"""Runs each lesson on a copy of the files. Ours are run once for each version of the package."""

import itertools
import json
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from ...engine.errors import YahtzeeError
from ...files.disk import write_atomically
from ..lessons import Lesson, write_lessons
from ..parts import catalogues, digest, package_files
from ..python.downloads import cache_folder
from ..selection import Selection
from .needs import Needs
from .running import Cell, run_notebook

_MOST_CACHED = 40


def run_lessons(
    lessons: list[Lesson], files: Path, scratch: Path, own: Selection | None = None
) -> dict[Lesson, list[Cell]]:
    """Adds to `own`, and to `files`, the modules that only a run shows to be imported."""
    # A teacher's come first, since they may fail. They may read anything, so none is cached.
    theirs = [lesson for lesson in lessons if own and lesson.path in own.files]
    found = _run_own(theirs, files, scratch, own) if own else {}
    ours = shutil.copytree(files, scratch / "course")  # What a cell writes mustn't be published.
    code = b"".join(path.read_bytes() for _, path in package_files()) + sys.version.encode()
    code += b"".join(path.read_bytes() for path in catalogues())
    code += (Path(__file__).parent / "running.py").read_bytes()
    return {one: found[one] if one in found else _cached(ours / one.path, code) for one in lessons}


def _run_own(
    lessons: list[Lesson], files: Path, scratch: Path, own: Selection
) -> dict[Lesson, list[Cell]]:
    """All run again, on a fresh copy, if any turns out to import a module that wasn't there."""
    scratch = scratch.resolve()  # As the kernel will name it.
    for attempt in itertools.count():
        copy = shutil.copytree(files, scratch / str(attempt) / "notebooks")
        needs = Needs(own, copy, scratch / f"{attempt}.log")
        found, failures = {}, []
        added: dict[str, Path] = {}
        for lesson in lessons:
            try:
                found[lesson] = run_notebook(copy / lesson.path, lesson.path, observer=needs)
            except YahtzeeError as error:
                failures.append(error)
            added |= needs.add_modules(lesson.path)
            if failures and not (added or needs.unmet()):
                break
        if not added:
            break
        write_lessons(added, files, only_mine=True)
    needs.check(failures[0] if failures else None)
    return found


def _cached(path: Path, code: bytes) -> list[Cell]:
    kept = cache_folder() / f"lesson-{path.stem}-{digest(code + path.read_bytes())}.json"
    with suppress(OSError, ValueError):
        found: list[Cell] = json.loads(kept.read_bytes())
        return found
    cells = run_notebook(path, path.name)
    write_atomically(kept, json.dumps(cells).encode())
    with suppress(OSError):  # Another build may be clearing them too.
        cached = sorted(kept.parent.glob("lesson-*.json"), key=lambda one: one.stat().st_mtime)
        for old in cached[:-_MOST_CACHED]:
            old.unlink()
    return cells
