"""`scorm/`: what the teacher's page and `yahtzee-widget scorm` make SCORM packages from."""

import json
from collections.abc import Sequence
from pathlib import Path

from ..classroom.scorm.protocol import ScormKit, ScormLesson, ScormListing
from ..i18n import Language
from ..runtime.left_out import LISTS
from ..runtime.worker_protocol import Runtime
from .browsers import browser_check
from .installation import STATIC
from .learn.blocks import Block, blocks_of
from .learn.prose import Prose
from .learn.running import Cell
from .lessons import Lesson
from .parts import name_in, on_request, render, write_versioned
from .python import runtime as pyodide


class _ProseAlone(Prose):
    """A package has no other page or file to link to."""

    def _link(self, address: str) -> str | None:
        is_inside = address.startswith("/") and not address.startswith("//")
        return None if is_inside or self._own_file(address) else super()._link(address)


def write_scorm(
    site: Path, runs: dict[Lesson, list[Cell]], files: Path, runtime: Runtime, say: Language
) -> ScormKit:
    """A package has the play page's Python, at the same paths as in the site."""
    folder = site / "scorm"
    folder.mkdir(exist_ok=True)
    script = "scorm/" + write_versioned(folder, "page.js", (STATIC / "play/scorm.js").read_bytes())

    def page(blocks: Sequence[Block]) -> str:
        check = browser_check(say, "")
        return render("scorm.html", say, blocks=blocks, script=script, browser_check=check)

    listings: list[ScormListing] = []
    for lesson, cells in runs.items():
        if blocks := list(blocks_of(cells, _ProseAlone(lesson, [], files, say))):
            steps = [block.step for block in blocks if block.step]
            shown = lesson.said_in(say)
            ready: ScormLesson = {"title": shown.title, "page": page(blocks), "steps": steps}
            file = write_versioned(folder, "lesson.json", json.dumps(ready).encode())
            listings.append(
                {"title": shown.title, "aim": shown.aim, "page": lesson.page, "file": file}
            )
    # The whole standard library is only a fallback, and would take a zip past many upload limits.
    assets = {n: url for n, url in runtime["assets"].items() if n not in LISTS}
    # A package's plan adds those on request, if its work needs them.
    always = [url for name, url in assets.items() if name not in on_request()]
    in_play = [runtime["worker"], runtime["code"], *always]
    python = [f"{pyodide.FOLDER}/{name}" for name in (*pyodide.SCRIPTS, pyodide.WASM, pyodide.LOCK)]
    kit: ScormKit = {
        "runtime": {**runtime, "worker": f"play/{runtime['worker']}", "assets": assets},
        "files": [script, *(f"play/{name}" for name in in_play), *python],
        "page": page([]),
        "lessons": listings,
    }
    (folder / name_in("kit.json", say)).write_text(json.dumps(kit))
    return kit
