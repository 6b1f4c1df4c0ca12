"""The site's output folder: checks that a build may replace it, and replaces it in one step."""

import hashlib
import json
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..engine.errors import YahtzeeError
from ..i18n import listed
from ..installation import PACKAGE, shipped

RECORD = ".yahtzee-site.json"
# File managers create these, so they are safe to delete.
SYSTEM_FILES = {".DS_Store", "Thumbs.db", "desktop.ini"}


def read_record(folder: Path) -> dict[str, Any]:
    """The record that the last build left in `folder`, or {} if there is no valid one."""
    try:
        record = json.loads((folder / RECORD).read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return record if isinstance(record, dict) and isinstance(record.get("files"), list) else {}


def package_fingerprint() -> str:
    """A hash that changes whenever the installed package would build a different site."""
    paths = {p for top in (PACKAGE, shipped("site"), shipped("notebooks")) for p in top.rglob("*")}
    files = (p for p in sorted(paths) if p.is_file() and "__pycache__" not in p.parts)
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()


def check_replaceable(out: Path) -> None:
    """Refuse a folder that holds anything but an earlier build's files."""
    if out.exists() and not out.is_dir():
        raise YahtzeeError(
            f"{out} is a file. Name a new or empty folder for the site.", code="cannot_write"
        )
    ours = {RECORD, *map(str, record["files"])} if (record := read_record(out)) else set()
    if foreign := [name for name in _files(out) if name not in ours]:
        some = [*foreign[:3], *([f"{len(foreign) - 3} more"] if foreign[3:] else [])]
        raise YahtzeeError(
            f"{out} holds files that the site didn't put there: {listed(some)}. Nothing was "
            "changed. Move them, or name a new or empty folder.",
            code="cannot_write",
        )
    if Path.cwd().is_relative_to(out):
        raise YahtzeeError(
            f"{out} is replaced whole, so run this from outside it.", code="cannot_write"
        )


@contextmanager
def replacing(
    out: Path, has_own_notebooks: bool, has_options: bool = False
) -> Iterator[tuple[Path, Path]]:
    """Yields a folder to build in and one for scratch. `out` changes only on success."""
    check_replaceable(out)
    out.parent.mkdir(parents=True, exist_ok=True)
    with _draft_beside(out) as draft, tempfile.TemporaryDirectory() as work:
        new, old = draft / "new", draft / "old"
        new.mkdir()
        yield new, Path(work)
        record = {
            "package": package_fingerprint(),
            "own_notebooks": has_own_notebooks,
            "own_options": has_options,
        }
        (new / RECORD).write_text(json.dumps(record | {"files": _files(new)}))
        check_replaceable(out)
        try:
            if out.exists():
                out.rename(old)
            new.rename(out)
        finally:
            if old.exists() and not out.exists():
                old.rename(out)


@contextmanager
def _draft_beside(out: Path) -> Iterator[Path]:
    """A temporary folder beside the site, so that the swap is a rename.

    `tempfile` won't do: on Windows, only their owner can read the files made in its folders.
    """
    # JupyterLite won't build under a hidden name.
    draft = out.with_name(f"{out.name.lstrip('.')}-draft-{secrets.token_hex(4)}")
    try:
        draft.mkdir()
        yield draft
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _files(folder: Path) -> list[str]:
    paths = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return sorted(p.relative_to(folder).as_posix() for p in paths if p.name not in SYSTEM_FILES)
