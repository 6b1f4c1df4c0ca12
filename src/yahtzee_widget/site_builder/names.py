"""The names that a teacher's files can be published under."""

import json
import re
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath

from ..engine.errors import YahtzeeError

# JupyterLite 0.8.8 puts paths into addresses unescaped, decodes them twice, and reads what comes
# before a colon as a drive. Each can be allowed once it opens in tests/browser/test_lite_files.py.
_MISREAD = "?#%\\:"
_READ_AS_JSON = re.compile(r"\.[^/]*json[^/]*$")
_KEPT_FOR_JUPYTERLITE = re.compile(r"(^|/)(api/drive|api/stdin/|all\.json/)", re.IGNORECASE)


def published(files: Mapping[str, Path], course: Iterable[str]) -> dict[str, Path]:
    """By composed names, as keyboards type them. Refuses at once all that wouldn't open."""
    composed: dict[str, Path] = {}
    taken = {name.casefold(): name for name in course}
    refusals = []
    for saved, path in files.items():
        name = unicodedata.normalize("NFC", saved)
        remedy = _remedy(name, path) or _clash(name, taken)
        if name in composed:
            remedy = "another file has this name, with its accents stored differently. Rename one"
        if remedy:
            refusals.append(f'"{shown(saved)}": {remedy}.')
        composed[name] = path
    if refusals:
        raise YahtzeeError("\n  ".join(["These files wouldn't open on the site:", *refusals]))
    return composed


def _remedy(name: str, path: Path) -> str | None:
    place = PurePosixPath(name)
    if misread := [character for character in _MISREAD if character in name]:
        return f"rename it without {' or '.join(misread)}"
    if any(map(_is_unwritable, name)):
        return "rename it without control characters, or bytes that aren't UTF-8"
    if '"' in str(place.parent):  # The kernel writes the folder's name into Python, unescaped.
        return 'rename its folder without "'
    if any(part != part.strip() or part.endswith(".") for part in place.parts):
        return "rename it so that no name starts with a space, or ends with a space or a dot"
    if place.suffix != ".ipynb" and place.suffix.lower() == ".ipynb":
        return "rename it to end in .ipynb, in lower case"
    if kept := _KEPT_FOR_JUPYTERLITE.search(name):
        return f"JupyterLite uses {kept[2]} itself, so rename that folder"
    if place.suffix != ".ipynb" and _READ_AS_JSON.search(name) and not _is_json(path):
        return "JupyterLite reads such a name as JSON, which this isn't. Rename it without 'json'"
    return None


def _clash(name: str, taken: dict[str, str]) -> str | None:
    """Windows and macOS would merge the two, in the site or on its host."""
    place = PurePosixPath(name)
    for own in [*(f"{folder}/" for folder in reversed(place.parents[:-1])), name]:
        other = taken.setdefault(own.rstrip("/").casefold(), own)
        if other != own:
            return f"many computers can't tell {own} from {other}. Rename one"
    return None


def _is_json(path: Path) -> bool:
    def refuse(constant: str) -> None:
        raise ValueError(constant)

    try:
        json.loads(path.read_text("utf-8-sig"), parse_constant=refuse)
    except (ValueError, RecursionError):
        return False
    return True


def _is_unwritable(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")


def shown(name: str) -> str:
    """With escapes, if a terminal couldn't print it."""
    return ascii(name)[1:-1] if any(map(_is_unwritable, name)) else name
