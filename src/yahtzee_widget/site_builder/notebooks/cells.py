"""Runs one notebook's cells in a kernel of this Python, and describes the widgets they show."""

import ast
import asyncio
import json
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any, NamedTuple

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient, exceptions
from nbclient.util import run_sync

from ...engine.errors import YahtzeeError
from ...i18n import msg
from ...i18n.language import all_languages
from ..shipping import Tables
from .house_tables import tables_for
from .lessons import SKIPPED, WAITING, Cell
from .needs import Needs
from .solutions import has_check, has_stub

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
    # For the teacher, about cells that failed without stopping the build.
    remarks: Sequence[str] = ()


class CellError(YahtzeeError):
    """A cell raised an exception, whose class has the name `kind`."""

    kind = ""


def run_cells(
    notebook: nbformat.NotebookNode,
    name: str,
    folder: Path,
    needs: Needs | None = None,
    setup: str = "",
) -> tuple[Run, dict[int, CellError]]:
    """Also returns, by index, the errors of cells that may only lack a pupil's code."""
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
    kernel = client.setup_kernel(cwd=str(folder), cleanup_kc=True)
    with kernel if has_code else nullcontext():
        if has_code and (setup := needs.setup_code() if needs else setup):
            _run_silently(client, setup)
        failures: dict[int, CellError] = {}
        for index, cell in enumerate(cells):
            which = f"Cell {index + 1} of {name}"
            try:
                if has_code:
                    _run_cell(client, index, which)
            except CellError as error:
                if not _may_lack_code(error, cells[: index + 1], bool(failures)):
                    raise
                failures[index] = error
                cell.outputs = [one for one in cell.outputs if one.output_type != "error"]
                cell.metadata.tags = [*cell.metadata.get("tags", []), WAITING]
            finally:
                if needs:
                    needs.after_cell(cell, which, name)
        saves = _add_widgets(client, name)
        used = _used_tables(client) if has_code else {}
    found: list[Cell] = json.loads(json.dumps(notebook.cells[: len(cells)]))
    return Run(found, used | tables_for(saves, found)), failures


def _may_lack_code(error: CellError, so_far: list[Cell], has_failed: bool) -> bool:
    """Once some code is unwritten, a later cell can fail in almost any way."""
    code = [cell["source"] for cell in so_far if cell["cell_type"] == "code"]
    if error.kind == "NotImplementedError":
        return True
    if error.kind == "AssertionError" and any(map(has_check, code)):
        return True
    return error.kind != "ModuleNotFoundError" and (has_failed or any(map(has_stub, code)))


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

    def explained(cause: str, remedy: str) -> str:
        return f"{which} ({first_line}) {cause}\n{remedy} {_SKIP_IT}"

    if cell.cell_type == "code":
        cell.source = _INSTALLS.sub(r"\1pass", source)
    try:
        run_sync(_execute)(client, index)
    except exceptions.CellExecutionError as error:
        cause = f"failed with {error.ename}: {error.evalue.strip()[:300]}"
        remedy = 'Fix it, or give it the tag "raises-exception" if it is meant to fail.'
        if error.ename == "ModuleNotFoundError":
            remedy = "Install that package where you build the site."
        failure = CellError(explained(cause, remedy), code="user_code_failed")
        failure.kind = error.ename
        raise failure from None
    except TimeoutError:
        cause = f"didn't end in {CELL_SECONDS} seconds."
        raise YahtzeeError(explained(cause, "Make it do less."), code="timed_out") from None
    except exceptions.DeadKernelError:
        stopped = explained("stopped Python.", "Fix it.")
        raise YahtzeeError(stopped, code="user_code_failed") from None
    finally:
        cell.source = source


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
