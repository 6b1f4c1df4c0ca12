"""Runs a notebook as its page is built, in this Python."""

import json
import re
from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from typing import Any, Protocol

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient, exceptions

from ...engine.errors import YahtzeeError

VIEW = "application/vnd.jupyter.widget-view+json"
CELL_SECONDS = 60
SKIPPED = "skip-execution"

# These install into the visitor's browser. Here they would install into the teacher's Python.
_INSTALLS = re.compile(
    r"^([ \t]*)(?:[%!](?:pip|conda|mamba)\b|(?:import|await) (?:piplite|micropip)\b).*",
    re.MULTILINE,
)
_SKIP_IT = f'If it works only in JupyterLite, give it the tag "{SKIPPED}".'

Cell = dict[str, Any]


class Observer(Protocol):
    def setup_code(self) -> str:
        """To run in the kernel before the first cell."""

    def after_cell(self, cell: Cell, which: str, notebook: str) -> None:
        """Also after a cell that failed."""


def run_notebook(
    path: Path, name: str, *, folder: Path | None = None, observer: Observer | None = None
) -> list[Cell]:
    """Its cells with their outputs. A widget's output has `widgets`: what it is on each page.

    It runs in `folder`, or else where it lies.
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
    client.log.disabled = True  # We say what went wrong, once.
    has_code = any(cell.cell_type == "code" and cell.source.strip() for cell in cells)
    kernel = client.setup_kernel(cwd=str(folder or path.parent), cleanup_kc=True)
    with kernel if has_code else nullcontext():
        if observer and has_code:
            _run_unseen(client, observer.setup_code())
        for index, cell in enumerate(cells):
            which = f"Cell {index + 1} of {name}"
            try:
                if has_code:
                    _run_cell(client, index, which)
            finally:
                if observer:
                    observer.after_cell(cell, which, name)
        _add_widgets(client, name)
    found: list[Cell] = json.loads(json.dumps(notebook.cells[: len(cells)]))
    return found


def _run_unseen(client: NotebookClient, code: str) -> None:
    """It takes no cell's number, and leaves nothing in the history."""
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
    try:
        client.execute_cell(cell, index)
    except exceptions.CellExecutionError as error:
        cause = f"failed with {error.ename}: {error.evalue.strip()[:300]}"
        remedy = 'Mend it, or give it the tag "raises-exception" if it is meant to fail.'
        if error.ename == "ModuleNotFoundError":
            remedy = "Install that package where you build the site."
    except exceptions.CellTimeoutError:
        cause, remedy = f"didn't end in {CELL_SECONDS} seconds.", "Make it do less."
    except exceptions.DeadKernelError:
        cause, remedy = "stopped Python.", "Mend it."
    else:
        cell.source = source
        return
    raise YahtzeeError(f"{which} ({first_line}) {cause}\n{remedy} {_SKIP_IT}")


def _add_widgets(client: NotebookClient, name: str) -> None:
    """As they stand when the whole notebook has run, which is how Jupyter shows them too."""
    twins: Counter[str] = Counter()
    asked, outputs = [], []
    for cell in client.nb.cells:
        if cell.cell_type == "code":
            shown = [output for output in cell.outputs if VIEW in output.get("data", {})]
            ids = [output.data[VIEW]["model_id"] for output in shown]
            asked.append((cell.source, twins[cell.source], ids))
            outputs += shown
            twins[cell.source] += 1
    if not outputs:
        return
    code = f"from yahtzee_widget.widgets.export import describe\ndescribe({asked!r})"
    client.nb.cells.append(nbformat.v4.new_code_cell(code))  # type: ignore[no-untyped-call]
    _run_cell(client, len(client.nb.cells) - 1, f"Reading the widgets of {name}")
    told = client.nb.cells[-1].outputs
    found = next(
        o.data["application/json"] for o in told if "application/json" in o.get("data", {})
    )
    for output, widgets in zip(outputs, found["widgets"], strict=True):
        output["widgets"] = widgets
