"""Runs the notebooks at build time, to get the outputs for their pages."""

import itertools
import json
import re
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import nbformat

from ...engine.errors import YahtzeeError
from ...i18n import ENGLISH
from ..python.cache import cached
from .cells import Run, run_cells
from .lessons import Cell, Lesson, prepared, write_lessons
from .needs import Needs
from .selection import Selection
from .solutions import FOR_MARKERS, has_check, references_in

# A solution may import a module that isn't published. The teacher's folder gets no __pycache__.
_IMPORT_FROM = "import sys; sys.dont_write_bytecode = True; sys.path.insert(0, {!r})"


def run_lessons(
    lessons: list[Lesson], files: Path, scratch: Path, own: Selection | None = None
) -> dict[Lesson, Run]:
    """Run each lesson on a copy of `files`.

    A run may show that a teacher's notebook imports more of their modules. Those are added to `own`
    and to `files`.
    """
    # The teacher's run first, since they may fail. They may read any file, so none is cached.
    theirs = [lesson for lesson in lessons if own and lesson.path in own.files]
    found = _run_own(theirs, files, scratch, own) if own else {}
    ours = shutil.copytree(files, scratch / "course")  # What a cell writes mustn't be published.
    return {one: found[one] if one in found else _run_cached(ours / one.path) for one in lessons}


def _run_own(
    lessons: list[Lesson], files: Path, scratch: Path, own: Selection
) -> dict[Lesson, Run]:
    """Run the teacher's notebooks. If one needs an unpublished module, add it and run all again."""
    scratch = scratch.resolve()  # The kernel reports resolved paths.
    for attempt in itertools.count():
        copy = shutil.copytree(files, scratch / str(attempt) / "notebooks")
        needs = Needs(own, copy, scratch / f"{attempt}.log")
        found, failures = {}, []
        added: dict[str, Path] = {}
        for lesson in lessons:
            try:
                found[lesson] = run_notebook(
                    copy / lesson.path, lesson.path, needs=needs, original=own.files[lesson.path]
                )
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


def _run_cached(path: Path) -> Run:
    """Our own lessons read no other file, so each is run once for a version of the package."""

    def run() -> dict[str, bytes]:
        cells, tables, _ = run_notebook(path, path.name)
        return {"cells": json.dumps(cells).encode(), **tables}

    files = cached(path.name, run, path.read_bytes())
    return Run(json.loads(files.pop("cells")), files)


def run_notebook(
    path: Path,
    name: str,
    *,
    folder: Path | None = None,
    needs: Needs | None = None,
    original: Path | None = None,
) -> Run:
    """Run a notebook in `folder`, or else in its own. `original` is the teacher's, with solutions.

    If a cell fails for want of a solution, the original is run too. That finds the teacher's own
    mistakes, and the code exercises that the page must list. Nothing else is taken from it.
    """
    notebook = nbformat.read(path, 4)  # type: ignore[no-untyped-call]
    run, failures = run_cells(notebook, name, folder or path.parent, needs)
    remarks = [
        f"Cell {index + 1} of {name} checks code against {reference}, which pupils don't get. "
        "Unless they write that too, nobody can pass it."
        for index, error in failures.items()
        for reference in references_in(run.cells[index]["source"])
        if re.search(rf"name '{reference}'|fails on {reference}\(", str(error))
    ]
    if failures and original:
        solved = nbformat.from_dict(prepared(original, FOR_MARKERS))  # type: ignore[no-untyped-call]
        if any(a.source != b.source for a, b in zip(solved.cells, notebook.cells, strict=False)):
            setup = _IMPORT_FROM.format(str(original.parent))
            complete, still = run_cells(solved, name, folder or path.parent, setup=setup)
            for index in failures:
                _take_code_exercises(run.cells[index], complete.cells[index])
            failures = still
    for index, error in failures.items():
        if has_check(run.cells[index]["source"]) and error.kind in ("NameError", "YahtzeeError"):
            raise error  # The exercise itself can't be made, so no hand-in would have it.
        if error.kind not in ("NotImplementedError", "AssertionError"):
            remarks.append(f"{_first_line(error)} That was put down to unwritten code.")
    _check_distinct(run.cells, name)
    return run._replace(remarks=remarks)


def _first_line(error: YahtzeeError) -> str:
    return str(error).partition("\n")[0].rstrip(".") + "."


def _code_steps(output: Mapping[str, Any]) -> list[str]:
    """The ids of the code exercises in an output."""
    widgets = output.get("widgets", {}).get(ENGLISH.code, [])
    return [widget["step"]["id"] for widget in widgets if widget["needs"] == "code"]


def _take_code_exercises(cell: Cell, solved: Cell) -> None:
    cell["outputs"] = [output for output in cell["outputs"] if not _code_steps(output)]
    for output in filter(_code_steps, solved["outputs"]):
        pages = output["widgets"].items()
        widgets = {code: [one for one in found if one["needs"] == "code"] for code, found in pages}
        cell["outputs"].append({"output_type": "display_data", "widgets": widgets})


def _check_distinct(cells: list[Cell], name: str) -> None:
    """A code exercise's result is stored under what it asks, so two that ask the same would mix."""
    seen: dict[str, int] = {}
    for number, cell in enumerate(cells, 1):
        for step in (step for output in cell.get("outputs", []) for step in _code_steps(output)):
            if step in seen:
                raise YahtzeeError(
                    f"Cell {number} of {name} shows the same code exercise as cell {seen[step]}, "
                    "so they would share one result. Remove one, or give it another text=.",
                    code="build_failed",
                )
            seen[step] = number
