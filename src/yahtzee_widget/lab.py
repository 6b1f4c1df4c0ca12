"""`yahtzee-widget lab`: copies the lessons to a working folder, and opens them in JupyterLab."""

import hashlib
import json
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from .engine.errors import YahtzeeError
from .files.disk import is_read_only, write_atomically
from .installation import PLAY, STATIC, require_extra, shipped

# The folder where js/src/jupyter/workFile.ts saves each lesson's games and answers.
WORK_FOLDER = "saved-work"


# Holds each lesson's fingerprint as it was copied, to distinguish an edit from an old version.
RECORD = ".yahtzee-widget.json"


def open_lab(folder: Path, port: int | None, browser: bool, extra: Sequence[str]) -> None:
    require_extra("lab", "jupyterlab")
    folder = folder.expanduser().resolve()
    try:
        as_shipped = copy_lessons(shipped("notebooks"), folder)
        with suppress(OSError):  # The lessons still open, and say that nothing is being saved.
            (folder / WORK_FOLDER).mkdir(exist_ok=True)
    except OSError as error:
        raise YahtzeeError(
            f"Can't copy the lessons to {folder}: {error.strerror}. "
            "Name a folder that you can write to.",
            code="cannot_write",
        ) from error
    print(f"The lessons are in {folder}", flush=True)
    for name in (name for name, is_ours in as_shipped.items() if not is_ours):
        print(
            f"Kept your edits to {name}. For a fresh copy, rename it and start again.", flush=True
        )

    arguments = [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{next(iter(as_shipped))}",
        f"--LabApp.extra_labextensions_path={STATIC / 'labextensions'}",
    ]
    if port is not None:
        arguments.append(f"--port={port}")
    if not browser:
        arguments.append("--no-browser")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        arguments.append("--allow-root")
    # Otherwise a "python3" kernel in the user's home, without this package, could win.
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")

    from jupyterlab.labapp import LabApp

    server = LabApp.initialize_server([*arguments, *extra])  # type: ignore[no-untyped-call]
    # Our extension runs unedited lessons as they open. For an edited one it asks first.
    page = server.web_app.settings["page_config_data"]
    page["yahtzeeLessons"] = [name for name, is_ours in as_shipped.items() if is_ours]
    page["yahtzeeEdited"] = [name for name, is_ours in as_shipped.items() if not is_ours]
    server.start()


def copy_lessons(course: Path, folder: Path) -> dict[str, bool]:
    """Add missing lessons to `folder` and update unedited ones. Edited ones are left alone.

    Returns whether each lesson is as shipped, in the course's order with the Play notebook last.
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
    """An unreadable record counts as empty, so any lesson that differs is taken as edited."""
    try:
        record = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return record if isinstance(record, dict) else {}
