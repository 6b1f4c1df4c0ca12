"""The play page's Python: our code and the standard modules that it uses, as bytecode."""

import ast
import zipfile
from collections.abc import Iterator, Mapping

from ...runtime.left_out import CLASS_LIST_READERS, CLASSROOM, LIST, LISTS
from ..parts import package_files
from .bytecode import archive, compiled, imported_by, unzipped
from .downloads import wheels
from .lean_start import with_lean_start
from .runtime import standard_library

# Python imports these by itself, at first use.
_LATE = [f"encodings.{codec}" for codec in ("ascii", "latin_1", "utf_8_sig", "unicode_escape")]
_LATE += [f"encodings.utf_{bits}{end}" for bits in (16, 32) for end in ("", "_le", "_be")]
_LATE_IN_CLASSROOM = [f"encodings.{codec}" for codec in ("cp437", "cp1252", "mac_roman")]
_LATE_IN_CLASSROOM += ["importlib.readers", "importlib.resources._adapters"]
# They need NumPy, or processes.
_NOT_ON_PAGES = (
    "coach/solver.py",
    "exact/solver.py",
    "winning/solver.py",
    "coach/tournaments/",
)
_ONLY_IN_NOTEBOOKS = {"pandas", "traceback"}
# Without docstrings and assertions.
_OPTIMIZE = 2


def page_library() -> bytes:
    """A zip to take the place of Pyodide's standard library."""
    return libraries()[0]


def libraries() -> tuple[bytes, bytes]:
    """That zip, and one with what more it takes to read a class's files."""
    ours = {
        name: path.read_bytes()
        for name, path in package_files("widgets")
        if path.suffix in (".py", ".json") and not any(part in name for part in _NOT_ON_PAGES)
    }
    standard, carried = standard_library(), wheels()
    # These come as wheels, but the standard modules that they import come with ours.
    readers = {
        name: data
        for wheel in CLASS_LIST_READERS
        for name, data in unzipped(carried[wheel].read_bytes()).items()
    }

    def needed(own: dict[str, bytes], late: list[str]) -> list[str]:
        modules = [*late, *sorted({*map(_module, filter(_is_code, own)), *_imports(own)})]
        return [*own, *imported_by(own | readers, modules)]

    first = needed({name: data for name, data in ours.items() if not _reads_a_class(name)}, _LATE)
    more = [name for name in needed(ours, _LATE + _LATE_IN_CLASSROOM) if name not in first]
    files = ours | with_lean_start(
        {name: standard[name] for name in first + more if name in standard}
    )
    code = compiled({name: files[name] for name in files if _is_code(name)}, _OPTIMIZE)
    left_out = sorted(_module(name) for name in standard if _is_code(name) and name not in files)
    lists = {LIST: " ".join(left_out), LISTS[CLASSROOM]: " ".join(map(_module, more))}
    data = {name: files[name] for name in files if not _is_code(name)}
    data |= {name: text.encode() for name, text in lists.items()}
    return (
        archive({f"{name}c": pyc for name, pyc in code.items() if name not in more} | data),
        archive({f"{name}c": code[name] for name in more}, zipfile.ZIP_DEFLATED),
    )


def _reads_a_class(name: str) -> bool:
    return "/classroom/results/" in name and not name.endswith(("__init__.py", "protocol.py"))


def _is_code(name: str) -> bool:
    return name.endswith(".py")


def _module(name: str) -> str:
    return name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _imports(files: Mapping[str, bytes]) -> Iterator[str]:
    """Of other packages, including those inside functions."""
    for name in filter(_is_code, files):
        for module in _imports_in(ast.parse(files[name])):
            if module not in _ONLY_IN_NOTEBOOKS:
                yield module


def _imports_in(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.module
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from _imports_in(child)
