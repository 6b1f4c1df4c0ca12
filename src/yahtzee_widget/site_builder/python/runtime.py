"""Pyodide itself, which the play page and JupyterLite share."""

import json
import tarfile
from pathlib import Path
from typing import Any

from ..parts import digest
from .bytecode import unzipped
from .downloads import PYODIDE, pyodide_archive

# Mends to the loader of the pinned version. Each can go when Pyodide does the same itself.
_PATCHES = {
    # Many hosts don't know that .mjs is JavaScript, and a browser then refuses to run it.
    "pyodide.asm.mjs": "pyodide.asm.js",
    # Some, such as Moodle, don't know .wasm either, and a browser then refuses to compile it.
    "WebAssembly.instantiateStreaming(n,s)": """WebAssembly.instantiateStreaming(n.then((got) => {
        const headers = { "content-type": "application/wasm" };
        const isMistyped = got.ok && got.headers.get("content-type") !== headers["content-type"];
        return isMistyped ? new Response(got.body, { headers }) : got;
    }), s)""",
    # If the WebAssembly can't be had, the loader only logs that, and never settles.
    'console.warn("wasm instantiation failed!"),console.warn(l)': "failStart(l)",
    "async function Re(e,t){let n=await e(t);": """var failStart; async function Re(e,t){
        let n = await new Promise((started, failed) => e(t).then(started, failStart = failed));""",
}

# Its files are cached for ever, so its name changes with them.
FOLDER = f"pyodide-{PYODIDE['version']}-{digest(json.dumps(_PATCHES).encode())[:6]}"
LOCK, WASM, STANDARD_LIBRARY = "pyodide-lock.json", "pyodide.asm.wasm", "python_stdlib.zip"
SCRIPTS = ("pyodide.js", "pyodide.asm.js")


def write_pyodide(archive: Path, site: Path) -> None:
    """With an empty lock file: the packages that Pyodide lists are on a CDN."""
    stock = stock_files(archive)
    loader = stock["pyodide.mjs"].decode()
    for old, new in _PATCHES.items():
        assert loader.count(old) == 1, f"This Pyodide needs another patch in place of: {old}"
        loader = loader.replace(old, new)
    files = {
        "pyodide.js": loader.encode(),
        "pyodide.asm.js": stock["pyodide.asm.mjs"].replace(b"pyodide.asm.mjs", b"pyodide.asm.js"),
        LOCK: json.dumps(json.loads(stock[LOCK]) | {"packages": {}}).encode(),
        WASM: stock[WASM],
        STANDARD_LIBRARY: stock[STANDARD_LIBRARY],
    }
    (site / FOLDER).mkdir()
    for name, data in files.items():
        (site / FOLDER / name).write_bytes(data)


def standard_library() -> dict[str, bytes]:
    """Its sources, by their names in the zip."""
    return unzipped(stock_files(pyodide_archive())[STANDARD_LIBRARY])


def stock_lock() -> dict[str, Any]:
    """Names each of Pyodide's own builds of a package, with its hash."""
    lock: dict[str, Any] = json.loads(stock_files(pyodide_archive())[LOCK])
    return lock


def stock_files(archive: Path) -> dict[str, bytes]:
    """As npm has them."""
    with tarfile.open(archive) as tar:
        found = ((Path(member.name).name, tar.extractfile(member)) for member in tar)
        return {name: file.read() for name, file in found if file}
