"""`play/`: the table alone, on bare Pyodide."""

import gzip
import json
from pathlib import Path

from PIL import Image, ImageDraw

from ..analysis.insights.terms import insight_terms
from ..coach.exact import tables
from ..coach.winning.table import PATH as CHANCES
from ..games.pictures.svg import FELT, INK, PAPER
from ..i18n import ENGLISH, Language, msg
from ..i18n.language import all_languages
from ..runtime.left_out import CLASSROOM
from ..runtime.worker import placeholder
from ..runtime.worker_protocol import Runtime, Site
from .browsers import browser_check
from .installation import STATIC
from .parts import catalogues, digest, name_in, render, site_title, write_page, write_versioned
from .python import runtime
from .python.library import libraries

_ICON_SIZES = (192, 512)


def write_play(site: Path) -> Runtime:
    """In every language, since they share all but their pages."""
    folder = site / "play"
    folder.mkdir()
    for size in _ICON_SIZES:
        _icon().resize((size, size), Image.Resampling.LANCZOS).save(folder / f"icon-{size}.png")

    def versioned(path: Path) -> str:
        return write_versioned(folder, path.name, path.read_bytes())

    pyodide = f"../{runtime.FOLDER}/"
    library, classroom = libraries()
    # Not named .gz, which some hosts would mark as encoded, and the browser then unpack.
    code = write_versioned(folder, "code.bin", gzip.compress(library, mtime=0))
    fetched = [*(pyodide + name for name in (runtime.WASM, runtime.LOCK)), code]
    assets = [*sorted(tables.FOLDER.glob("*.bin")), CHANCES, *catalogues()]
    whole = runtime.STANDARD_LIBRARY
    settings: Runtime = {
        "version": "",
        "worker": versioned(STATIC / "play" / "python.js"),
        "pyodide": pyodide,
        "code": code,
        "downloads": [{"url": url, "bytes": (folder / url).stat().st_size} for url in fetched],
        "assets": {path.name: versioned(path) for path in assets} | {whole: pyodide + whole},
    }
    settings["assets"][CLASSROOM] = write_versioned(folder, CLASSROOM, classroom)
    script = versioned(STATIC / "play" / "page.js")

    def page(version: str, say: Language) -> str:
        values = {"script": script, "browser_check": browser_check(say, "../")}
        site: Site = {
            **settings,
            "version": version,
            "insights": insight_terms(say),
            "placeholder": placeholder(say).traits(),
        }
        return render("play.html", say, root="../", site=site, **values)

    settings["version"] = digest(page("", ENGLISH).encode())
    for say in all_languages():
        (folder / name_in("manifest.json", say)).write_text(json.dumps(_manifest(say)))
        write_page(folder, page(settings["version"], say), say)
    return settings


def _manifest(say: Language) -> dict[str, object]:
    return {
        "name": site_title() or say(msg("Yahtzee")),
        "description": say(msg("Yahtzee alone, with friends or against bots, and offline too.")),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#1b6146",
        "theme_color": "#1b6146",
        "icons": [
            {
                "src": f"icon-{n}.png",
                "sizes": f"{n}x{n}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for n in _ICON_SIZES
        ],
    }


def _icon() -> Image.Image:
    """A five on felt, small enough to survive the round masks of home screens."""
    icon = Image.new("RGB", (1000, 1000), FELT)
    pen = ImageDraw.Draw(icon)
    pen.rounded_rectangle((200, 200, 800, 800), radius=120, fill=PAPER)
    for x, y in [(355, 355), (645, 355), (500, 500), (355, 645), (645, 645)]:
        pen.ellipse((x - 56, y - 56, x + 56, y + 56), fill=INK)
    return icon
