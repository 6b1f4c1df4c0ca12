"""Copies the lessons into a working folder, never over the reader's edits."""

import hashlib
import json
from pathlib import Path

from ..files.disk import is_read_only, write_atomically

# Fingerprints of the lessons as they were copied, which tell an edit from an old version.
RECORD = ".yahtzee-widget.json"
# Shipped with the course, for those who come only to play.
PLAY = "Play.ipynb"


def copy_lessons(course: Path, folder: Path) -> dict[str, bool]:
    """Add missing lessons and update unedited ones. Says of each whether it is as shipped.

    They are in the course's order, with the Play notebook last.
    """
    folder.mkdir(parents=True, exist_ok=True)
    record = _read_record(folder / RECORD)
    as_shipped = {}
    for lesson in sorted(course.glob("*.ipynb"), key=lambda path: (path.name == PLAY, path)):
        copy, wanted = folder / lesson.name, fingerprint(lesson)
        found = fingerprint(copy)
        outdated = found is not None and found != wanted and found == record.get(lesson.name)
        if (outdated and not is_read_only(copy)) or not (copy.exists() or copy.is_symlink()):
            write_atomically(copy, lesson.read_bytes())
            found = wanted
        as_shipped[lesson.name] = found == wanted
        if found == wanted:
            record[lesson.name] = wanted
    if not is_read_only(folder / RECORD):
        write_atomically(folder / RECORD, json.dumps(record, indent=1).encode())
    return as_shipped


def fingerprint(notebook: Path) -> str | None:
    """A hash of the cells' text alone, since running a notebook is no edit. None if unreadable."""
    try:
        cells = json.loads(notebook.read_bytes())["cells"]
        sources = [(cell["cell_type"], "".join(cell["source"])) for cell in cells]
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return None
    # Running the last cell adds an empty one.
    sources = [source for source in sources if source != ("code", "")]
    return hashlib.sha256(json.dumps(sources).encode()).hexdigest()


def _read_record(path: Path) -> dict[str, object]:
    """A lost record only means that every lesson that differs counts as edited."""
    try:
        record = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return record if isinstance(record, dict) else {}
