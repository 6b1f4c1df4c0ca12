"""The site's folder: whether it is ours to replace, and replacing it whole."""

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
from .installation import PACKAGE, shipped

RECORD = ".yahtzee-site.json"
# Left by file managers, and nobody's work.
LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


def read_record(folder: Path) -> dict[str, Any]:
    """What the last build says of itself, or nothing."""
    try:
        record = json.loads((folder / RECORD).read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return record if isinstance(record, dict) and isinstance(record.get("files"), list) else {}


def package_fingerprint() -> str:
    """Changes whenever the installed package would build another site."""
    paths = {p for top in (PACKAGE, shipped("site"), shipped("notebooks")) for p in top.rglob("*")}
    files = (p for p in sorted(paths) if p.is_file() and "__pycache__" not in p.parts)
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()


def check_replaceable(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise YahtzeeError(f"{out} is a file. Name a new or empty folder for the site.")
    ours = {RECORD, *map(str, record["files"])} if (record := read_record(out)) else set()
    if foreign := [name for name in _files(out) if name not in ours]:
        some = [*foreign[:3], *([f"{len(foreign) - 3} more"] if foreign[3:] else [])]
        raise YahtzeeError(
            f"{out} holds files that the site didn't put there: {listed(some)}. Nothing was "
            "changed. Move them, or name a new or empty folder."
        )
    if Path.cwd().is_relative_to(out):
        raise YahtzeeError(f"{out} is replaced whole, so run this from outside it.")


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
    """Beside the site, so that the swap is a rename.

    Not from `tempfile`: on Windows, all that is made in its folders is for their owner alone.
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
    return sorted(p.relative_to(folder).as_posix() for p in paths if p.name not in LITTER)
