"""Pyodide itself, which the play page and JupyterLite share."""

import json
import tarfile
from pathlib import Path

from .downloads import PYODIDE

FOLDER = f"pyodide-{PYODIDE['version']}"
LOCK = "pyodide-lock.json"
# Many hosts don't know that .mjs is JavaScript, and a browser then refuses to run it.
SCRIPTS = {"pyodide.mjs": "pyodide.js", "pyodide.asm.mjs": "pyodide.asm.js"}
DATA = ("pyodide.asm.wasm", "python_stdlib.zip")


def write_pyodide(archive: Path, site: Path) -> None:
    """With an empty lock file: the packages that Pyodide lists are on a CDN."""
    folder = site / FOLDER
    folder.mkdir()
    with tarfile.open(archive) as tar:
        for name in (*SCRIPTS, *DATA, LOCK):
            member = tar.extractfile(f"package/{name}")
            assert member is not None  # The archive has its pinned hash.
            data = member.read()
            if name in SCRIPTS:
                data = data.replace(b"pyodide.asm.mjs", b"pyodide.asm.js")
            elif name == LOCK:
                data = json.dumps(json.loads(data) | {"packages": {}}).encode()
            (folder / SCRIPTS.get(name, name)).write_bytes(data)
