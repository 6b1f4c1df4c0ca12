"""Runs the notebooks at build time, in this Python, to get the outputs for their pages."""

import itertools
import json
import re
import shutil
from collections import Counter
from contextlib import nullcontext
from pathlib import Path

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient, exceptions

from ...engine.errors import Code, YahtzeeError
from ..python.cache import cached
from .lessons import SKIPPED, Cell, Lesson, write_lessons
from .needs import Needs
from .selection import Selection

VIEW = "application/vnd.jupyter.widget-view+json"
CELL_SECONDS = 60

# These lines install into a visitor's browser. Here they would change the teacher's Python.
_INSTALLS = re.compile(
    r"^([ \t]*)(?:[%!](?:pip|conda|mamba)\b|(?:import|await) (?:piplite|micropip)\b).*",
    re.MULTILINE,
)
_SKIP_IT = f'If it works only in JupyterLite, give it the tag "{SKIPPED}".'


def run_lessons(
    lessons: list[Lesson], files: Path, scratch: Path, own: Selection | None = None
) -> dict[Lesson, list[Cell]]:
    """Run each lesson on a copy of `files`, and return its cells.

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
) -> dict[Lesson, list[Cell]]:
    """Run the teacher's notebooks. If one needs an unpublished module, add it and run all again."""
    scratch = scratch.resolve()  # The kernel reports resolved paths.
    for attempt in itertools.count():
        copy = shutil.copytree(files, scratch / str(attempt) / "notebooks")
        needs = Needs(own, copy, scratch / f"{attempt}.log")
        found, failures = {}, []
        added: dict[str, Path] = {}
        for lesson in lessons:
            try:
                found[lesson] = run_notebook(copy / lesson.path, lesson.path, needs=needs)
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


def _run_cached(path: Path) -> list[Cell]:
    """Our own lessons read no other file, so each is run once for a version of the package."""

    def run() -> dict[str, bytes]:
        return {"cells": json.dumps(run_notebook(path, path.name)).encode()}

    cells: list[Cell] = json.loads(cached(path.name, run, path.read_bytes())["cells"])
    return cells


def run_notebook(
    path: Path, name: str, *, folder: Path | None = None, needs: Needs | None = None
) -> list[Cell]:
    """Run a notebook in `folder`, or else in its own, and return its cells with their outputs.

    A widget's output gains the key `widgets`, which describes it for the page in each language.
    """
    notebook = nbformat.read(path, 4)  # type: ignore[no-untyped-call]
    cells = list(notebook.cells)
    # With no folders to search, "python3" is this Python, whatever kernels the user has.
    manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(
        notebook,
        manager,
        kernel_name="python3",
        timeout=CELL_SECONDS,
        record_timing=False,
        store_widget_state=False,
        shutdown_kernel="immediate",
        extra_arguments=["--HistoryManager.hist_file=:memory:", "--log-level=CRITICAL"],
    )
    client.log.disabled = True  # `_run_cell` reports failures itself.
    has_code = any(cell.cell_type == "code" and cell.source.strip() for cell in cells)
    kernel = client.setup_kernel(cwd=str(folder or path.parent), cleanup_kc=True)
    with kernel if has_code else nullcontext():
        if needs and has_code:
            _run_silently(client, needs.setup_code())
        for index, cell in enumerate(cells):
            which = f"Cell {index + 1} of {name}"
            try:
                if has_code:
                    _run_cell(client, index, which)
            finally:
                if needs:
                    needs.after_cell(cell, which, name)
        _add_widgets(client, name)
    found: list[Cell] = json.loads(json.dumps(notebook.cells[: len(cells)]))
    return found


def _run_silently(client: NotebookClient, code: str) -> None:
    """Run code without using up a cell number or adding to the history."""
    assert client.kc
    reply = client.wait_for_reply(client.kc.execute(code, silent=True, store_history=False))
    if not reply or reply["content"]["status"] != "ok":
        raise RuntimeError(f"The kernel couldn't be set up: {reply and reply['content']}")


def _run_cell(client: NotebookClient, index: int, which: str) -> None:
    cell = client.nb.cells[index]
    source = cell.source
    first_line = source.strip().partition("\n")[0][:60]
    if cell.cell_type == "code":
        cell.source = _INSTALLS.sub(r"\1pass", source)
    code: Code = "user_code_failed"
    try:
        client.execute_cell(cell, index)
    except exceptions.CellExecutionError as error:
        cause = f"failed with {error.ename}: {error.evalue.strip()[:300]}"
        remedy = 'Fix it, or give it the tag "raises-exception" if it is meant to fail.'
        if error.ename == "ModuleNotFoundError":
            remedy = "Install that package where you build the site."
    except exceptions.CellTimeoutError:
        cause, remedy = f"didn't end in {CELL_SECONDS} seconds.", "Make it do less."
        code = "timed_out"
    except exceptions.DeadKernelError:
        cause, remedy = "stopped Python.", "Fix it."
    else:
        cell.source = source
        return
    raise YahtzeeError(f"{which} ({first_line}) {cause}\n{remedy} {_SKIP_IT}", code=code)


def _add_widgets(client: NotebookClient, name: str) -> None:
    """Describe each widget as it is after the whole notebook has run, as Jupyter would show it."""
    repeats: Counter[str] = Counter()
    asked, outputs = [], []
    for cell in client.nb.cells:
        if cell.cell_type == "code":
            shown = [output for output in cell.outputs if VIEW in output.get("data", {})]
            ids = [output.data[VIEW]["model_id"] for output in shown]
            asked.append((cell.source, repeats[cell.source], ids))
            outputs += shown
            repeats[cell.source] += 1
    if not outputs:
        return
    code = f"from yahtzee_widget.widgets.export import describe\ndescribe({asked!r})"
    client.nb.cells.append(nbformat.v4.new_code_cell(code))  # type: ignore[no-untyped-call]
    _run_cell(client, len(client.nb.cells) - 1, f"Reading the widgets of {name}")
    printed = client.nb.cells[-1].outputs
    found = next(
        o.data["application/json"] for o in printed if "application/json" in o.get("data", {})
    )
    for output, widgets in zip(outputs, found["widgets"], strict=True):
        output["widgets"] = widgets
