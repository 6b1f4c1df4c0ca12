"""Runs the notebooks at build time, in this Python, to get the outputs for their pages."""

import ast
import asyncio
import itertools
import json
import re
import shutil
from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from typing import Any, NamedTuple

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient, exceptions
from nbclient.util import run_sync

from ...engine.errors import Code, YahtzeeError
from ...i18n import msg
from ...i18n.language import all_languages
from ..python.cache import cached
from ..shipping import Tables
from .house_tables import tables_for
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
# The files of the tables for house rules that the kernel's coach has used, if it was ever imported.
_USED_TABLES = """[
    str(coach.cache_folder().resolve() / name)
    for coach in [__import__("sys").modules.get("yahtzee_widget.coach.exact.on_demand")] if coach
    for name in coach.USED
]"""


class Run(NamedTuple):
    # With their outputs. A widget's output has the key `widgets`, which describes it for the page
    # in each language.
    cells: list[Cell]
    # Those that the cells used, and those that their widgets and links will need.
    tables: Tables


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


def _run_cached(path: Path) -> Run:
    """Our own lessons read no other file, so each is run once for a version of the package."""

    def run() -> dict[str, bytes]:
        cells, tables = run_notebook(path, path.name)
        return {"cells": json.dumps(cells).encode(), **tables}

    files = cached(path.name, run, path.read_bytes())
    return Run(json.loads(files.pop("cells")), files)


def run_notebook(
    path: Path, name: str, *, folder: Path | None = None, needs: Needs | None = None
) -> Run:
    """Run a notebook in `folder`, or else in its own."""
    notebook = nbformat.read(path, 4)  # type: ignore[no-untyped-call]
    cells = list(notebook.cells)
    # With no folders to search, "python3" is this Python, whatever kernels the user has.
    manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(
        notebook,
        manager,
        kernel_name="python3",
        timeout=None,  # `_execute` has its own clock.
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
        saves = _add_widgets(client, name)
        used = _used_tables(client) if has_code else {}
    found: list[Cell] = json.loads(json.dumps(notebook.cells[: len(cells)]))
    return Run(found, used | tables_for(saves, found))


def _run_silently(client: NotebookClient, code: str, **expressions: str) -> dict[str, Any]:
    """Run code without using up a cell number or adding to the history, and then `expressions`."""
    assert client.kc
    request = client.kc.execute(code, True, store_history=False, user_expressions=expressions)
    reply = client.wait_for_reply(request)
    if not reply or reply["content"]["status"] != "ok":
        raise RuntimeError(f"The kernel couldn't be set up: {reply and reply['content']}")
    return dict(reply["content"]["user_expressions"])


def _used_tables(client: NotebookClient) -> Tables:
    # As one string, since IPython would shorten a long list.
    result = _run_silently(client, "", paths=f"'\\n'.join({_USED_TABLES})")["paths"]
    paths = map(Path, ast.literal_eval(result["data"]["text/plain"]).splitlines())
    return {path.name: path.read_bytes() for path in paths}


def _run_cell(client: NotebookClient, index: int, which: str) -> None:
    cell = client.nb.cells[index]
    source = cell.source
    first_line = source.strip().partition("\n")[0][:60]
    if cell.cell_type == "code":
        cell.source = _INSTALLS.sub(r"\1pass", source)
    code: Code = "user_code_failed"
    try:
        run_sync(_execute)(client, index)
    except exceptions.CellExecutionError as error:
        cause = f"failed with {error.ename}: {error.evalue.strip()[:300]}"
        remedy = 'Fix it, or give it the tag "raises-exception" if it is meant to fail.'
        if error.ename == "ModuleNotFoundError":
            remedy = "Install that package where you build the site."
    except TimeoutError:
        cause, remedy = f"didn't end in {CELL_SECONDS} seconds.", "Make it do less."
        code = "timed_out"
    except exceptions.DeadKernelError:
        cause, remedy = "stopped Python.", "Fix it."
    else:
        cell.source = source
        return
    raise YahtzeeError(f"{which} ({first_line}) {cause}\n{remedy} {_SKIP_IT}", code=code)


async def _execute(client: NotebookClient, index: int) -> None:
    """Run a cell within its time limit. Solving house rules may take minutes, and doesn't count."""
    cell, seconds = client.nb.cells[index], 0
    running = asyncio.ensure_future(client.async_execute_cell(cell, index))
    while seconds < CELL_SECONDS and not running.done():
        await asyncio.wait([running], timeout=1)
        seconds += not _is_solving(cell)
    if not running.done():
        assert isinstance(client.km, AsyncKernelManager)
        await client.km.shutdown_kernel(now=True)
        await asyncio.gather(running, return_exceptions=True)
        raise TimeoutError
    await running


def _is_solving(cell: Cell) -> bool:
    """Whether the last thing that the cell printed is the solver's progress bar."""
    text = cell["outputs"][-1].get("text", "") if cell.get("outputs") else ""
    bars = tuple(f"{say(msg('Solving the rules'))} [" for say in all_languages())
    return text.rpartition("\r")[2].startswith(bars)


def _add_widgets(client: NotebookClient, name: str) -> list[str]:
    """Describe each widget as it is after the whole notebook has run, as Jupyter would show it.

    Returns their stored work.
    """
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
        return []
    code = f"from yahtzee_widget.widgets.export import describe\ndescribe({asked!r})"
    client.nb.cells.append(nbformat.v4.new_code_cell(code))  # type: ignore[no-untyped-call]
    _run_cell(client, len(client.nb.cells) - 1, f"Reading the widgets of {name}")
    printed = client.nb.cells[-1].outputs
    found = next(
        o.data["application/json"] for o in printed if "application/json" in o.get("data", {})
    )
    for output, widgets in zip(outputs, found["widgets"], strict=True):
        output["widgets"] = widgets
    return list(found["saves"])
