"""Caches the slow parts of a build on disk, as zips, until the package changes."""

import hashlib
import io
import os
import sys
import zipfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

from ...files.disk import write_atomically
from ...installation import PACKAGE, STATIC, shipped
from ..shipping import files_under

# How many versions of each result to keep, for a machine with several checkouts.
_MOST_CACHED = 4
_PINS = ("precompiled.txt", "pyodide.json", "wheels.txt")


def cache_folder() -> Path:
    folder = os.environ.get("YAHTZEE_WIDGET_CACHE") or platformdirs.user_cache_dir("yahtzee-widget")
    Path(folder).mkdir(parents=True, exist_ok=True)
    return Path(folder).resolve()


def cached(
    name: str, make: Callable[[], dict[str, bytes]], other_input: bytes = b""
) -> dict[str, bytes]:
    """The files that `make` returns, from an earlier build if one had the same inputs.

    `make` may depend on the package's Python and data, on the site's pins, and on `other_input`.
    """
    key = hashlib.sha256(_code_fingerprint() + other_input).hexdigest()[:24]
    path = cache_folder() / "built" / name / f"{key}.zip"
    with suppress(OSError, zipfile.BadZipFile):
        files = unzipped(path.read_bytes())
        path.touch()
        return files
    files = make()
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, archive(files))
    with suppress(OSError):  # Another build may be deleting the same files.
        by_age = sorted(path.parent.glob("*.zip"), key=lambda one: one.stat().st_mtime)
        for old in by_age[:-_MOST_CACHED]:
            old.unlink()
    return files


@cache
def _code_fingerprint() -> bytes:
    """Leaves out the front end and the templates, so that editing them recompiles nothing."""
    paths = files_under([PACKAGE], [STATIC, shipped("site"), shipped("notebooks")])
    paths |= {name: shipped("site") / name for name in _PINS}
    files = archive({name: path.read_bytes() for name, path in paths.items()})
    return hashlib.sha256(sys.version.encode() + files).digest()


def archive(files: Mapping[str, bytes], compression: int = zipfile.ZIP_STORED) -> bytes:
    """A zip with no dates, so that the same files always give the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as zipped:
        for name in sorted(files):
            zipped.writestr(zipfile.ZipInfo(name), files[name], compression)
    return data.getvalue()


def unzipped(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist() if not name.endswith("/")}
