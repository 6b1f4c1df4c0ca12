"""Reads what a teacher's notebooks link to and import, and checks that the site has it."""

import json
import posixpath
import re
import shlex
import sys
import sysconfig
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from html.parser import HTMLParser
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from IPython.core.inputtransformer2 import TransformerManager
from markdown_it import MarkdownIt
from packaging.utils import canonicalize_name

from ...engine.errors import YahtzeeError
from ..python import runtime
from ..python.imports import imports_in
from ..python.packages import top_modules

_ADDRESS_ATTRIBUTES = {"href", "xlink:href", "src", "poster", "data"}

# Gives the code in a file, or None if there is no such file.
Reader = Callable[[str], str | bytes | None]

_FROM_THE_KERNEL = {"ipykernel", "js", "piplite", "pyodide_js", "pyodide_kernel", "yahtzee_widget"}
# Compiled parts of the standard library that Pyodide leaves out.
_NOT_BUILT = {"grp", "msvcrt", "nis", "pwd", "readline", "resource", "syslog", "winreg", "winsound"}
_PIP = re.compile(r"^%pip +install +([^#\n]*)", re.MULTILINE)


def linked_files(cell: Mapping[str, Any], notebook: str) -> Iterator[str]:
    """The files that a cell's text or outputs link to or show. Comments and code don't count."""
    markdown = MarkdownIt("commonmark").enable("table")
    pages = [markdown.render(cell["source"])] if cell["cell_type"] == "markdown" else []
    for output in cell.get("outputs", []):
        data = output.get("data", {})
        pages += [data.get("text/html", ""), markdown.render(data.get("text/markdown", ""))]
    for page in pages:
        parser = _Addresses()
        parser.feed(page)
        yield from filter(None, (file_at(address, notebook) for address in parser.found))


def file_at(address: str, notebook: str) -> str | None:
    """A link's target, from the top of the notebooks' folder. None if the link isn't relative."""
    try:
        parts = urlsplit(address)
    except ValueError:
        return None
    if parts.scheme or parts.netloc or parts.path[:1] in ("", "/"):
        return None
    return posixpath.normpath(posixpath.join(posixpath.dirname(notebook), unquote(parts.path)))


class _Addresses(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if value and name in _ADDRESS_ATTRIBUTES:
                self.found.append(value.strip())
            elif value and name == "srcset":
                self.found += [one.split()[0] for one in value.split(",") if one.strip()]


def imported_by_cell(cell: str) -> set[str]:
    return _possible_modules(as_python(cell))


def module_files(modules: Iterable[str], search_path: Sequence[str], read: Reader) -> set[str]:
    """The teacher's files that importing `modules` would load, found as Python finds them.

    That includes what those files import in turn, but not a package's other modules or its data.
    """
    found: set[str] = set()
    waiting = [(module, "") for module in modules]
    while waiting:
        module, importer = waiting.pop()
        name = module.lstrip(".")
        if dots := len(module) - len(name):
            folders: Sequence[str] = [_joined(importer, *[".."] * dots)] if importer else []
        elif name.partition(".")[0] in sys.stdlib_module_names:
            continue  # A kernel looks in the standard library first.
        else:
            folders = search_path
        for file in {*_files_of(name, folders, read)} - found:
            found.add(file)
            waiting += [(other, file) for other in _possible_modules(read(file) or "")]
    return found


def _files_of(module: str, folders: Sequence[str], read: Reader) -> Iterator[str]:
    for part in module.split("."):
        inside = [_joined(folder, part) for folder in folders]
        folders = inside  # If no file matches below, these folders form a namespace package.
        for place in inside:
            if read(f"{place}/__init__.py") is not None:
                yield f"{place}/__init__.py"
                folders = [place]
                break
            if read(f"{place}.py") is not None:
                yield f"{place}.py"
                return


def _possible_modules(code: str | bytes) -> set[str]:
    """Every module that the code may import, even optionally. `from a import b` gives "a.b"."""
    found = set()
    for module, names, *_ in imports_in(code):
        package = module if module.endswith(".") else f"{module}."
        found |= {package + name for name in names} or {module}
    return found


def _joined(*parts: str) -> str:
    return posixpath.normpath(posixpath.join(*parts))


def check_imports(
    files: Path,
    own: Collection[str],
    modules: set[str],
    packages: Collection[str],
    left_out: Mapping[str, str] | None = None,
) -> None:
    """Stop the build if a notebook imports or installs something that the site lacks.

    `modules` and `packages` name what the site's wheels hold, for `import` and for pip. `left_out`
    maps a module's name to the teacher's unpublished file that it may mean.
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
            " A module of your own must be inside the notebooks' folder.",
            code="missing_package",
        )


def _standard_modules() -> set[str]:
    """The standard modules that Pyodide has: its sources, and most compiled ones."""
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
    """The modules that `source` needs and nothing provides, following the teacher's own modules.

    Those count wherever they are in `files`, since the notebook may change `sys.path`.
    """
    required = (one.module for one in imports_in(as_python(source)) if not one.is_optional)
    top_level = {module.partition(".")[0] for module in required}
    lacking = set()
    for module in filter(str.isidentifier, top_level - known):
        own = [*files.rglob(f"{module}.py"), *files.glob(f"**/{module}/**/*.py")]
        if not own:
            lacking.add(module)
        for file in [one for one in own if one.is_relative_to(path.parent)] or own:
            if file not in read:
                read.add(file)
                code = file.read_text("utf-8-sig", "replace")
                lacking |= _lacking(code, path, files, known, read)
    return lacking


def as_python(cell: str) -> str:
    """A cell with its magics turned into plain Python, or "" if IPython can't read it."""
    cell = re.sub(r"\A\s*%%(time|timeit|capture|prun)\b.*", "", cell)
    cell = re.sub(r"^%(matplotlib|pylab)\b.*", "import matplotlib", cell, flags=re.MULTILINE)
    try:
        return str(TransformerManager().transform_cell(cell))  # type: ignore[no-untyped-call]
    except (SyntaxError, ValueError):
        return ""  # Running the cell reports the error.
