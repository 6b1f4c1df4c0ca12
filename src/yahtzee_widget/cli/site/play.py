"""`play/`: the table alone, on bare Pyodide."""

import gzip
import json
import shutil
from pathlib import Path

from PIL import Image, ImageDraw

from ...coach import tables
from ...engine.game import Game
from ...engine.svg import FELT, INK, PAPER
from ...table.legend import legend
from ...table.setups import SOLO_NAME
from ...table.table import Table
from ..installation import STATIC, shipped
from . import runtime
from .parts import digest, package_files, render, write_versioned

_ICON_SIZES = (192, 512)


def write_play(site: Path) -> None:
    folder = site / "play"
    folder.mkdir()
    shutil.copyfile(shipped("site") / "manifest.json", folder / "manifest.json")
    for size in _ICON_SIZES:
        _icon().resize((size, size), Image.Resampling.LANCZOS).save(folder / f"icon-{size}.png")

    def versioned(path: Path) -> str:
        return write_versioned(folder, path.name, path.read_bytes())

    pyodide = f"../{runtime.FOLDER}/"
    # Not named .gz, which some hosts would mark as encoded, and the browser then unpack.
    code = write_versioned(folder, "code.bin", _code())
    fetched = [*(pyodide + name for name in (*runtime.DATA, runtime.LOCK)), code]
    settings = {
        "worker": versioned(STATIC / "play" / "python.js"),
        "pyodide": pyodide,
        "code": code,
        "downloads": [{"url": url, "bytes": (folder / url).stat().st_size} for url in fetched],
        "tables": {path.name: versioned(path) for path in sorted(tables.FOLDER.glob("*.bin"))},
        "placeholder": Table(Game([SOLO_NAME]), lambda: None).state() | {"_legend": legend()},
    }
    script = versioned(STATIC / "play" / "page.js")
    files = sorted(path.name for path in folder.iterdir())
    files += sorted(pyodide + path.name for path in (site / runtime.FOLDER).iterdir())

    def page(version: str) -> str:
        return render("play.html", site=settings | {"version": version}, script=script)

    version = digest(page("").encode())
    (folder / "index.html").write_text(page(version), "utf-8")
    listing = json.dumps({"version": version, "files": files})
    worker = (STATIC / "play" / "offline.js").read_text("utf-8")
    (folder / "offline.js").write_text(f"const SITE = {listing};\n{worker}", "utf-8")


def _code() -> bytes:
    """Our Python without Jupyter's part or the tables. As JSON, which unpacks fastest."""
    found = package_files("engine", "coach", "table", "lessons", "play")
    texts = {name: path.read_text("utf-8") for name, path in found if path.suffix != ".bin"}
    return gzip.compress(json.dumps(texts).encode(), mtime=0)


def _icon() -> Image.Image:
    """A five on felt, small enough to survive the round masks of home screens."""
    icon = Image.new("RGB", (1000, 1000), FELT)
    pen = ImageDraw.Draw(icon)
    pen.rounded_rectangle((200, 200, 800, 800), radius=120, fill=PAPER)
    for x, y in [(355, 355), (645, 355), (500, 500), (355, 645), (645, 645)]:
        pen.ellipse((x - 56, y - 56, x + 56, y + 56), fill=INK)
    return icon
