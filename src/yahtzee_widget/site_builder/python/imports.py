"""Finds what a teacher's notebooks import and the site lacks, before a pupil does."""

import ast
import json
import re
import shlex
import sys
import sysconfig
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from IPython.core.inputtransformer2 import TransformerManager
from packaging.utils import canonicalize_name

from ...engine.errors import YahtzeeError
from . import runtime
from .packages import top_modules

_FROM_THE_KERNEL = {"ipykernel", "js", "piplite", "pyodide_js", "pyodide_kernel", "yahtzee_widget"}
# Compiled parts of the standard library that Pyodide leaves out.
_NOT_BUILT = {"grp", "msvcrt", "nis", "pwd", "readline", "resource", "syslog", "winreg", "winsound"}
_GUARDS = re.compile(r"\b(ImportError|ModuleNotFoundError|(Base)?Exception|YahtzeeError)\b")
_ASKS_WHERE = re.compile(r"TYPE_CHECKING|platform|sys\.modules|find_spec|colab", re.IGNORECASE)
_PIP = re.compile(r"^%pip +install +([^#\n]*)", re.MULTILINE)


def check_imports(
    files: Path,
    own: Collection[str],
    modules: set[str],
    packages: Collection[str],
    left_out: Mapping[str, str] | None = None,
) -> None:
    """`modules` and `packages` are what the site's wheels hold, by import and by pip's names.

    `left_out` has a file of the teacher's that isn't published, for each module that it may be.
    """
    notebooks = [name for name in own if name.endswith(".ipynb")]
    if not notebooks:
        return
    known = modules | _FROM_THE_KERNEL | _standard_modules()
    providers = {
        module: str(canonicalize_name(name))
        for name, build in runtime.stock_lock()["packages"].items()
        for module in build["imports"]
    }
    lines, to_add = [], set()
    for name in notebooks:
        for number, source in _code_cells(files / name):
            where = f"Cell {number} of {name}"
            for module in sorted(_lacking(source, files / name, files, known, set())):
                if module in sys.stdlib_module_names:
                    lines.append(f"{where} needs {module}, which Python in a browser can't have.")
                elif file := (left_out or {}).get(module):
                    option = f"--include {shlex.quote(file)}"
                    lines.append(f"{where} needs {module}. If that is your own, add {option}")
                else:
                    lines.append(f"{where} needs {module}.")
                    to_add.add(providers.get(module, module))
            for package in sorted({*_installs(source)} - {*packages}):
                lines.append(f"{where} installs {package}.")
                to_add.add(package)
    if lines:
        add = f"Add --with {','.join(sorted(to_add))}, or change" if to_add else "Change"
        raise YahtzeeError(
            "\n  ".join(["These would fail for your pupils, since the site lacks them:", *lines])
            + f"\n{add} those cells. An import within try and except ImportError is passed over."
            " A module of your own must be inside the notebooks' folder."
        )


def _standard_modules() -> set[str]:
    here = Path(sysconfig.get_path("stdlib"))
    compiled = {
        name
        for name in sys.stdlib_module_names
        if not ((here / name).exists() or (here / f"{name}.py").exists())
    }
    # Some Pythons come without tkinter, which would then pass for compiled.
    left_out = _NOT_BUILT | {"ensurepip", "idlelib", "tkinter", "turtle", "turtledemo"}
    return top_modules(runtime.standard_library()) | compiled - left_out | {"__main__"}


def _code_cells(notebook: Path) -> Iterator[tuple[int, str]]:
    for number, cell in enumerate(json.loads(notebook.read_bytes())["cells"], 1):
        is_meant_to_fail = "raises-exception" in cell["metadata"].get("tags", [])
        if cell["cell_type"] == "code" and not is_meant_to_fail:
            yield number, "".join(cell["source"])


def _installs(source: str) -> Iterator[str]:
    for line in _PIP.findall(source):
        for word in line.split():
            if found := re.fullmatch(r"""["']?([A-Za-z][\w-]*)([\[<>=!~].*)?["']?""", word):
                yield canonicalize_name(found[1])


def _lacking(source: str, path: Path, files: Path, known: set[str], read: set[Path]) -> set[str]:
    """Also through the teacher's own modules, wherever in the folder `sys.path` may lead."""
    try:
        tree = ast.parse(as_python(source))
    except (SyntaxError, ValueError):
        return set()  # Running the cell names that.
    lacking = set()
    for module in {name.partition(".")[0] for name in _imports(tree)} - known:
        own = [*files.rglob(f"{module}.py"), *files.glob(f"**/{module}/**/*.py")]
        if not own:
            lacking.add(module)
        for file in [one for one in own if one.is_relative_to(path.parent)] or own:
            if file not in read:
                read.add(file)
                lacking |= _lacking(
                    file.read_text("utf-8-sig", "replace"), path, files, known, read
                )
    return lacking


def as_python(cell: str) -> str:
    cell = re.sub(r"\A\s*%%(time|timeit|capture|prun)\b.*", "", cell)
    cell = re.sub(r"^%(matplotlib|pylab)\b.*", "import matplotlib", cell, flags=re.MULTILINE)
    return str(TransformerManager().transform_cell(cell))  # type: ignore[no-untyped-call]


def _imports(node: ast.AST) -> Iterator[str]:
    """But for those that the code is ready to do without."""
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Import(names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(str(module), _, 0):
            yield module
        case ast.Call(ast.Attribute(attr="to_pandas")):
            yield "pandas"
        case ast.Call(ast.Attribute(attr="import_module"), [ast.Constant(str(module))]):
            if module.partition(".")[0].isidentifier():
                yield module
        case ast.If(test) if _ASKS_WHERE.search(ast.unparse(test)):
            children = []
        case ast.Try(handlers=handlers) if any(
            not one.type or _GUARDS.search(ast.unparse(one.type)) for one in handlers
        ):
            children = [*handlers, *node.finalbody]
    for child in children:
        yield from _imports(child)
