"""Lists the imports in Python source, without running it."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

_CATCHES_IMPORT = re.compile(r"\b(ImportError|ModuleNotFoundError|(Base)?Exception|YahtzeeError)\b")
_TESTS_PLATFORM = re.compile(r"TYPE_CHECKING|platform|sys\.modules|find_spec|colab", re.IGNORECASE)


class Import(NamedTuple):
    # A relative import keeps its leading dots.
    module: str
    # In `from module import a, b`, the names "a" and "b". Each may be a submodule.
    names: tuple[str, ...] = ()
    # The code can do without it: it is in a `try` that catches the failure, or behind a test of
    # the platform.
    is_optional: bool = False
    # It is under `if TYPE_CHECKING`, so it never runs.
    is_for_types: bool = False


def imports_in(code: str | bytes) -> list[Import]:
    """Every import, also inside functions and through `import_module`. Invalid code has none."""
    try:
        tree = ast.parse(code)
    except (SyntaxError, ValueError):
        return []
    return list(_walk(tree, False, False))


def _walk(node: ast.AST, is_optional: bool, is_for_types: bool) -> Iterator[Import]:
    optional: list[ast.stmt] = []
    for_types: list[ast.stmt] = []
    match node:
        case ast.Import(aliases):
            yield from (Import(alias.name, (), is_optional, is_for_types) for alias in aliases)
        case ast.ImportFrom(module, aliases, level):
            names = tuple(alias.name for alias in aliases)
            yield Import("." * level + (module or ""), names, is_optional, is_for_types)
        case ast.Call(ast.Attribute(attr="import_module"), [ast.Constant(str(module))]):
            yield Import(module, (), is_optional, is_for_types)
        case ast.Call(ast.Attribute(attr="to_pandas")):  # Our results import pandas for this.
            yield Import("pandas", (), is_optional, is_for_types)
        case ast.If(test) if _TESTS_PLATFORM.search(condition := ast.unparse(test)):
            optional = node.body + node.orelse
            for_types = node.body if condition == "TYPE_CHECKING" else []
        case ast.Try(handlers=handlers) if any(
            not one.type or _CATCHES_IMPORT.search(ast.unparse(one.type)) for one in handlers
        ):
            optional = node.body + node.orelse
    for child in ast.iter_child_nodes(node):
        yield from _walk(
            child, is_optional or child in optional, is_for_types or child in for_types
        )
