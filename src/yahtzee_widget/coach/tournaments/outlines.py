"""What a .py file defines, imports and names, read without running it."""

import ast
import re
import warnings
from collections.abc import Iterator
from typing import NamedTuple

from ...files.documents import MOST_BYTES


class Outline(NamedTuple):
    # It has `strategy`, or one function that could be it, or it can't be parsed.
    could_play: bool = True
    has_strategy: bool = False
    # It has a function that can be called with just a view, perhaps among others.
    has_candidate: bool = False
    # The module in `from module import strategy`, if that is its only `strategy`.
    strategy_from: str | None = None
    # `from a import b` gives "a" and "a.b".
    imports: frozenset[str] = frozenset()
    # Its strings, split as paths and in lower case. Some may be the names of data files.
    strings: frozenset[str] = frozenset()


def outline(source: bytes) -> Outline:
    if len(source) > MOST_BYTES:  # Parsing takes a hundred times the file's size in memory.
        return Outline()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return Outline()
    top = list(_top_level(tree))
    origins = [origin for node in top for origin in _origins_of_strategy(node)]
    functions = {
        node.name: node.args
        for node in top
        if isinstance(node, ast.FunctionDef) and not node.name.startswith("_")
    }
    has_candidate = any(map(_takes_a_view, functions.values()))
    nodes = list(ast.walk(tree))
    texts = (n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str))
    return Outline(
        could_play=bool(origins) or (len(functions) == 1 and has_candidate),
        has_strategy=bool(origins),
        has_candidate=has_candidate,
        strategy_from=origins[0] if len(origins) == 1 else None,
        imports=frozenset(name for node in nodes for name in _imports(node)),
        strings=frozenset(part for text in texts for part in re.split(r"[/\\]", text.casefold())),
    )


def _top_level(tree: ast.Module) -> Iterator[ast.AST]:
    """The statements outside of functions and classes, including those under `if` and `try`."""
    waiting: list[ast.AST] = [tree]
    while waiting:
        yield (node := waiting.pop())
        if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.expr):
            waiting += ast.iter_child_nodes(node)


def _origins_of_strategy(node: ast.AST) -> Iterator[str | None]:
    """If the node sets `strategy`: the module whose own `strategy` that is, or else None."""
    match node:
        case ast.FunctionDef(name="strategy") | ast.AnnAssign(target=ast.Name(id="strategy")):
            yield None
        case ast.Assign(targets=targets):
            yield from (None for t in targets if isinstance(t, ast.Name) and t.id == "strategy")
        case ast.ImportFrom(module=module, names=names):
            for alias in names:
                if (alias.asname or alias.name) == "strategy":
                    yield module if alias.name == "strategy" else None


def _takes_a_view(arguments: ast.arguments) -> bool:
    count = len(arguments.posonlyargs) + len(arguments.args)
    return count - len(arguments.defaults) <= 1 and bool(count or arguments.vararg)


def _imports(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Import | ast.ImportFrom):
        start = node.module.split(".") if isinstance(node, ast.ImportFrom) and node.module else []
        for alias in node.names:
            parts = [*start, *alias.name.split(".")]
            yield from (".".join(parts[:count]) for count in range(1, len(parts) + 1))
