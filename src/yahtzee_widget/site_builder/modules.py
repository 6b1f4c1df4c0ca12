"""The teacher's own modules that some code imports, found as Python would find them."""

import ast
import posixpath
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence

from .python.imports import as_python

# Gives the code in a file, or None if there is no such file.
Reader = Callable[[str], str | bytes | None]


def imported_by_cell(cell: str) -> set[str]:
    try:
        return set(_imports(as_python(cell)))
    except (SyntaxError, ValueError):
        return set()  # Running the cell names that.


def module_files(modules: Iterable[str], search_path: Sequence[str], read: Reader) -> set[str]:
    """With those that they import in turn. A package's other modules and its data stay out."""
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
            waiting += [(other, file) for other in _imports(read(file) or "")]
    return found


def _files_of(module: str, folders: Sequence[str], read: Reader) -> Iterator[str]:
    for part in module.split("."):
        inside = [_joined(folder, part) for folder in folders]
        folders = inside  # Unless one is a module, they make a package with no __init__.py.
        for place in inside:
            if read(f"{place}/__init__.py") is not None:
                yield f"{place}/__init__.py"
                folders = [place]
                break
            if read(f"{place}.py") is not None:
                yield f"{place}.py"
                return


def _imports(code: str | bytes) -> Iterator[str]:
    """Also those that only a pupil's click would reach. A relative one keeps its dots."""
    try:
        tree = ast.parse(code)
    except (SyntaxError, ValueError):
        return
    for node in ast.walk(tree):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(module, names, level):
                package = "." * level + (f"{module}." if module else "")
                yield from (package + alias.name for alias in names)
            case ast.Call(ast.Attribute(attr="import_module"), [ast.Constant(str(module))]):
                yield module


def _joined(*parts: str) -> str:
    return posixpath.normpath(posixpath.join(*parts))
