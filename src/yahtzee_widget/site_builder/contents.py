"""The files of `lite/`, and the listings by which JupyterLite finds them.

JupyterLite's own build drops files by their names (Untitled.ipynb, lib/, *.map) and takes others
for its settings, so it never sees ours. The listings are Jupyter's models of a directory.
"""

import json
import mimetypes
import shutil
from collections.abc import Iterable
from datetime import datetime, timezone
from pathlib import Path, PurePosixPath
from typing import Any

from ..engine.errors import YahtzeeError
from ..i18n import listed

LISTING = "all.json"
# Python's own table: the machine's would make the site differ by who built it.
_TYPES = mimetypes.MimeTypes().types_map[True] | {".md": "text/markdown"}


def write_contents(source: Path, lite: Path) -> None:
    files = lite / "files"
    shutil.copytree(source, files, copy_function=shutil.copyfile, dirs_exist_ok=True)
    for folder in [files, *(path for path in files.rglob("*") if path.is_dir())]:
        content = [_model(path, files) for path in sorted(folder.iterdir())]
        listing = _listing(lite, folder.relative_to(files).as_posix())
        listing.parent.mkdir(parents=True, exist_ok=True)
        listing.write_text(json.dumps(_model(folder, files) | {"content": content}))


def check_listed(names: Iterable[str], lite: Path) -> None:
    """A file system may store a name otherwise than it was given."""
    if lost := [name for name in names if not _is_listed(PurePosixPath(name), lite)]:
        raise YahtzeeError(
            f"JupyterLite wouldn't find {listed(lost)}. Rename with plain letters and digits, or "
            "build the site on another disk."
        )


def _is_listed(path: PurePosixPath, lite: Path) -> bool:
    listing = _listing(lite, str(path.parent))
    models = json.loads(listing.read_text())["content"] if listing.is_file() else []
    return (lite / "files" / path).is_file() and any(m["path"] == str(path) for m in models)


def _listing(lite: Path, folder: str) -> Path:
    return lite / "api" / "contents" / folder / LISTING


def _model(path: Path, root: Path) -> dict[str, Any]:
    kind = "directory" if path.is_dir() else "notebook" if path.suffix == ".ipynb" else "file"
    name = "/".join(path.relative_to(root).parts)
    time = datetime.fromtimestamp(path.stat().st_mtime, timezone.utc).isoformat()
    return {
        "name": name.rpartition("/")[2],
        "path": name,
        "type": kind,
        "mimetype": _TYPES.get(path.suffix.lower()) if kind == "file" else None,
        "size": None if path.is_dir() else path.stat().st_size,
        "created": time,
        "last_modified": time,
        "writable": True,
        "format": None,
        "content": None,
    }
