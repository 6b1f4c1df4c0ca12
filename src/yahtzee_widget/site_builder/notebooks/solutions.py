"""Removes what nbgrader would hide from pupils, and recognises code that is left for them."""

import ast
import re
from collections.abc import Collection
from typing import Any
from urllib.parse import unquote

from ...engine.errors import YahtzeeError
from .dependencies import as_python

SOLUTIONS = "SOLUTION"
FOR_MARKERS = ("HIDDEN TESTS", "MARK SCHEME")
EVERYTHING = (SOLUTIONS, *FOR_MARKERS)

_CODE_STUB, _TEXT_STUB = ["# YOUR CODE HERE", "raise NotImplementedError()"], ["YOUR ANSWER HERE"]
_WORDS = rf"(BEGIN|END)[^\S\n]+({'|'.join(EVERYTHING)})"
# Anywhere in a line, as for nbgrader. In other letter cases, only with no other word in the line.
_MARKER = re.compile(rf"{_WORDS}|^\W*(?i:{_WORDS})S?\W*$")
_CHECK = re.compile(r"\bExercise\s*\.\s*(function|bot)\b")


def clear_cell(cell: dict[str, Any], where: str, parts: Collection[str] = EVERYTHING) -> None:
    """Removes those `parts` from a notebook's cell. `where` names the cell in an error."""
    source, is_code = cell["source"], cell["cell_type"] == "code"
    cell["source"] = _cleared(source, is_code, where, parts)
    grading = cell["metadata"].get("nbgrader")
    # Only a cell that nbgrader has already cleared has a checksum.
    is_answer = isinstance(grading, dict) and grading.get("solution") and "checksum" not in grading
    if is_answer and SOLUTIONS in parts and _cleared(source, is_code, where, [SOLUTIONS]) == source:
        cell["source"] = "\n".join(_CODE_STUB if is_code else _TEXT_STUB)
    if cell["source"] != source and "attachments" in cell:
        used = {name for name in cell["attachments"] if name in unquote(cell["source"])}
        cell["attachments"] = {name: cell["attachments"][name] for name in sorted(used)}


def cleared_file(name: str, data: bytes) -> bytes:
    """Any other file, such as a module that a notebook imports."""
    if not re.search(_WORDS.encode(), data.replace(b"\0", b""), re.IGNORECASE):
        return data
    if b"\0" in data:
        raise YahtzeeError(
            f"{name} has solution markers, but isn't plain text, so the solutions can't be "
            "removed. Save it as UTF-8, or leave it out.",
            code="build_failed",
        )
    # Latin-1 gives back every byte unchanged, whatever the file's own encoding is.
    text = _cleared(data.decode("latin-1"), name.endswith(".py"), name, EVERYTHING)
    return text.encode("latin-1")


def _cleared(text: str, is_code: bool, where: str, parts: Collection[str]) -> str:
    kept, inside = [], ""
    for number, line in enumerate(text.split("\n"), 1):
        # Text may speak of a marker, in backticks.
        found = _MARKER.search(line if is_code else re.sub("`[^`]*`", "", line))
        edge, part = (word.upper() for word in found.groups() if word) if found else ("", "")
        if part not in parts or (inside and part != inside):
            kept += [] if inside else [line]
        elif (edge == "BEGIN") == bool(inside):
            raise _unpaired(f"{where} has {edge} {part} in line {number}", edge, part)
        elif edge == "END":
            inside = ""
        else:
            inside, indent = part, line[: len(line) - len(line.lstrip(" \t"))]
            stub = (_CODE_STUB if is_code else _TEXT_STUB) if part == SOLUTIONS else []
            kept += [indent + one for one in stub]
    if inside:
        raise _unpaired(f"{where} has BEGIN {inside}", "BEGIN", inside)
    return "\n".join(kept)


def _unpaired(cause: str, edge: str, part: str) -> YahtzeeError:
    other = f"END {part} after" if edge == "BEGIN" else f"BEGIN {part} before"
    return YahtzeeError(
        f"{cause}, with no {other} it, so it isn't clear what to hide from pupils. Put the "
        "markers in pairs, each on a line of its own.",
        code="build_failed",
    )


def has_check(source: str) -> bool:
    return bool(_CHECK.search(source))


def references_in(source: str) -> list[str]:
    """The names of the functions that a cell's checks are `like`."""
    return re.findall(r"\blike\s*=\s*(\w+)", source)


def has_stub(source: str) -> bool:
    """Whether a cell's code raises `NotImplementedError`, or has a function that does nothing."""
    if re.search(r"^\s*raise NotImplementedError", source, re.MULTILINE):
        return True
    try:
        nodes = ast.walk(ast.parse(as_python(source)))
    except (SyntaxError, ValueError, RecursionError):
        return False
    functions = (node for node in nodes if isinstance(node, ast.FunctionDef))
    return any(all(map(_does_nothing, function.body)) for function in functions)


def _does_nothing(statement: ast.stmt) -> bool:
    """`pass`, `...`, a docstring, or `return` with no value."""
    is_constant = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_constant or ast.unparse(statement) in ("pass", "return", "return None", "return ...")
