"""Judges a teacher's files by name: which wouldn't open on the site, and which look private."""

import json
import re
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath

from ...engine.errors import YahtzeeError

# JupyterLite 0.8.8 puts paths into addresses unescaped, decodes them twice, and reads what comes
# before a colon as a drive. Each can be allowed once it opens in tests/browser/test_lite_files.py.
_MISREAD = "?#%\\:"
_READ_AS_JSON = re.compile(r"\.[^/]*json[^/]*$")
_RESERVED = re.compile(r"(^|/)(api/drive|api/stdin/|all\.json/)", re.IGNORECASE)

# Words for answers and hand-ins, in English, German, Spanish and French. Moodle, Canvas, Teams and
# nbgrader name their downloads with those on the first line.
_PRIVATE_WORDS = re.compile(
    r"""\b(assignsubmission|submissions?|submitted
    |answers?|answerkeys?|solutions?|key$|hand(ed)?\ ?ins?
    |\w*l(ö|oe)sung(en)?|antworten|abgaben?
    |soluci[oó]n(es)?|respuestas|entregas?
    |corrig[eé]s?|r[eé]ponses|rendus?)\b""",
    re.VERBOSE,
)


def published(files: Mapping[str, Path], course: Iterable[str]) -> dict[str, Path]:
    """Key `files` by their NFC names, as keyboards type them. Refuses all bad names at once."""
    composed: dict[str, Path] = {}
    taken = {name.casefold(): name for name in course}
    refusals = []
    for saved, path in files.items():
        name = unicodedata.normalize("NFC", saved)
        remedy = _remedy(name, path) or _clash(name, taken)
        if name in composed:
            remedy = "another file has this name, with its accents stored differently. Rename one"
        if remedy:
            refusals.append(f'"{printable(saved)}": {remedy}.')
        composed[name] = path
    if refusals:
        raise YahtzeeError(
            "\n  ".join(["These files wouldn't open on the site:", *refusals]), code="build_failed"
        )
    return composed


def _remedy(name: str, path: Path) -> str | None:
    """What to do about a name that JupyterLite can't open, or None for a good name."""
    place = PurePosixPath(name)
    if misread := [character for character in _MISREAD if character in name]:
        return f"rename it without {' or '.join(misread)}"
    if any(map(_is_unprintable, name)):
        return "rename it without control characters, or bytes that aren't UTF-8"
    if '"' in str(place.parent):  # The kernel writes the folder's name into Python, unescaped.
        return 'rename its folder without "'
    if any(part != part.strip() or part.endswith(".") for part in place.parts):
        return "rename it so that no name starts with a space, or ends with a space or a dot"
    if place.suffix != ".ipynb" and place.suffix.lower() == ".ipynb":
        return "rename it to end in .ipynb, in lower case"
    if reserved := _RESERVED.search(name):
        return f"JupyterLite uses {reserved[2]} itself, so rename that folder"
    if place.suffix != ".ipynb" and _READ_AS_JSON.search(name) and not _is_json(path):
        return "JupyterLite reads such a name as JSON, which this isn't. Rename it without 'json'"
    return None


def _clash(name: str, taken: dict[str, str]) -> str | None:
    """What to do about names that differ only in case, which Windows and macOS would merge."""
    place = PurePosixPath(name)
    for own in [*(f"{folder}/" for folder in reversed(place.parents[:-1])), name]:
        other = taken.setdefault(own.rstrip("/").casefold(), own)
        if other != own:
            return f"many computers can't distinguish {own} from {other}. Rename one"
    return None


def _is_json(path: Path) -> bool:
    def refuse(constant: str) -> None:
        raise ValueError(constant)

    try:
        json.loads(path.read_text("utf-8-sig"), parse_constant=refuse)
    except (ValueError, RecursionError):
        return False
    return True


def _is_unprintable(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")


def printable(name: str) -> str:
    """The name, with escapes if a terminal couldn't print it."""
    return ascii(name)[1:-1] if any(map(_is_unprintable, name)) else name


def is_private(name: str, path: Path) -> bool:
    """Whether a notebook looks like answers or a pupil's work. `name` is its relative path."""
    parts = name.rpartition(".")[0].split("/")
    return any(_PRIVATE_WORDS.search(_in_words(part)) for part in parts) or _came_from_a_site(path)


def _in_words(part: str) -> str:
    """For "Week1_AnswerKey" it gives "week answer key"."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", part)
    return " ".join(re.findall(r"[^\W\d_]+", spaced.lower()))


def _came_from_a_site(path: Path) -> bool:
    """Whether the notebook was downloaded from our JupyterLite, whose build adds this record."""
    try:
        return "shipped" in json.loads(path.read_bytes())["metadata"]["yahtzee_widget"]
    except (ValueError, LookupError, TypeError, RecursionError):
        return False
