"""Writes `scorm/`, the kit that SCORM packages are made from, and runs `yahtzee-widget scorm`.

The teacher's page zips a package from the site's kit. The command builds a temporary kit.
"""

import html
import io
import json
import os
import re
import tempfile
import zipfile
from collections.abc import Sequence
from pathlib import Path

from ..classroom.scorm.packages import as_lesson, plan, without_code, work_alone
from ..classroom.scorm.protocol import ScormKit, ScormLesson, ScormListing, ScormPlan
from ..engine.errors import YahtzeeError
from ..files.disk import read_file, write_atomically
from ..files.documents import parse
from ..i18n import ENGLISH, Language, msg
from ..installation import STATIC, shipped
from ..pages.worker import from_link
from ..runtime.controller import compact_json
from ..runtime.left_out import CLASSROOM, MATHS, WHOLE
from ..runtime.protocol import Runtime, Step
from ..table.controller import GameController
from .notebooks.blocks import NOTES, Block, blocks_of
from .notebooks.cells import Run
from .notebooks.house_tables import tables_for
from .notebooks.lessons import Lesson, write_lessons
from .notebooks.prose import Prose
from .notebooks.running import run_notebook
from .pages import browser_check, name_in, render, write_play
from .python import runtime as pyodide
from .shipping import on_request, write_versioned

_UNMARKED = Block(
    "note",
    msg("Code is checked only in the lesson's notebook, and isn't part of your score."),
)


class _PackageProse(Prose):
    """Drops links to the site's other pages and files, which a package doesn't have."""

    def _link(self, address: str) -> str | None:
        is_inside = address.startswith("/") and not address.startswith("//")
        return None if is_inside or self._own_file(address) else super()._link(address)


def write_scorm(
    site: Path, runs: dict[Lesson, Run], files: Path, runtime: Runtime, say: Language
) -> ScormKit:
    """Write the kit in one language. A package has the play page's Python, at the same paths."""
    folder = site / "scorm"
    folder.mkdir(exist_ok=True)
    script = "scorm/" + write_versioned(folder, "page.js", (STATIC / "play/scorm.js").read_bytes())

    def page(blocks: Sequence[Block]) -> str:
        check = browser_check(say, "")
        return render("scorm.html", say, blocks=blocks, script=script, browser_check=check)

    listings: list[ScormListing] = []
    for lesson, run in runs.items():
        if blocks := list(blocks_of(run.cells, _PackageProse(lesson, [], files, say))):
            blocks, unmarked = _without_code(blocks, say)
            steps = [block.step for block in blocks if block.step]
            shown = lesson.said_in(say)
            ready: ScormLesson = {
                "title": shown.title,
                "page": page(blocks),
                "steps": steps,
                "unmarked": unmarked,
            }
            file = write_versioned(folder, "lesson.json", compact_json(ready).encode())
            listings.append(
                {"title": shown.title, "aim": shown.aim, "page": lesson.page, "file": file}
            )
    # No package reads a class's files. The whole standard library is only a fallback, and would
    # take a package past many upload limits.
    assets = {n: url for n, url in runtime["assets"].items() if n not in (CLASSROOM, WHOLE)}
    # `plan` adds the maths, a large table or a catalogue only if the packaged work needs it.
    always = [url for name, url in assets.items() if name not in (MATHS, *on_request())]
    in_play = [runtime["worker"], runtime["code"], *always]
    kit: ScormKit = {
        "runtime": {**runtime, "worker": f"play/{runtime['worker']}", "assets": assets},
        "files": [script, *(f"play/{name}" for name in in_play), *pyodide.START_FILES],
        "page": page([]),
        "lessons": listings,
    }
    (folder / name_in("kit.json", say)).write_text(json.dumps(kit))
    return kit


def _without_code(blocks: list[Block], say: Language) -> tuple[list[Block], int]:
    """Also returns the number of code exercises that were removed."""
    kept, unmarked = [], 0
    for block in blocks:
        if block.step:
            step, count = without_code(block.step, say)
            kept += [block._replace(step=step)] if step else []
            unmarked += count
        else:
            kept.append(_UNMARKED if block.content is NOTES["code"] else block)
    return kept, unmarked


# The title and the step of a quiz or a game that is packaged without a lesson around it.
_SingleStep = tuple[str, Step]


def make_package(source: str, out: Path, say: Language = ENGLISH) -> None:
    """Write the package of `source`: a file, a link, a notebook or one of our lessons."""
    out = out.expanduser()
    if out.suffix.casefold() != ".zip" or out.is_dir():
        raise YahtzeeError(
            f"{out} can't be the package. Name a zip file, like quiz.zip.", code="bad_argument"
        )
    if not out.parent.is_dir():
        raise YahtzeeError(
            f"There is no folder {out.parent}. Make it, or name another.", code="cannot_write"
        )
    found = _read(source, say)
    try:
        with tempfile.TemporaryDirectory() as work:
            package = _plan_package(found, Path(work), say)
            write_atomically(out, zipped(package, Path(work) / "site"))
    except OSError as error:
        raise YahtzeeError(
            f"Can't write {out}: {error.strerror or error}. Nothing was changed. Check that it "
            "can be written to, and that the disk isn't full.",
            code="cannot_write",
        ) from error
    print(f"Wrote {out} ({out.stat().st_size / 1e6:.1f} MB). Upload it as a SCORM 1.2 package.")
    print(package["marking"])


def zipped(package: ScormPlan, site: Path) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in package["texts"].items():
            archive.writestr(name, text.encode(errors="replace"))
        for name in package["files"]:
            archive.writestr(name, (site / name).read_bytes())
    return data.getvalue()


def _read(source: str, say: Language) -> _SingleStep | Path:
    """The quiz or game that `source` names, or the path of the notebook that it names."""
    path = Path(os.path.expanduser(source))
    is_file = os.path.isfile(path)  # `path.is_file` raises for a name as long as a link.
    course = {one.stem: one for one in shipped("notebooks").glob("[0-9]*.ipynb")}
    if not is_file and source in course:
        return course[source]
    if not is_file and re.search("[?#].*=", source):
        return _linked(source, say)
    if not is_file:
        raise YahtzeeError(
            f"There is no file {source[:200]}. Give a quiz's or a game's file, a link to one in "
            f"quotes, a notebook, or one of our lessons: {', '.join(sorted(course))}.",
            code="cannot_read",
        )
    if path.suffix == ".ipynb":
        return path.absolute()
    data = read_file(path)
    try:
        return work_alone(json.dumps(parse(data)), say)
    except YahtzeeError as error:
        raise YahtzeeError(f"Can't package {path}. {error}", code=error.code) from None


def _linked(link: str, say: Language) -> _SingleStep:
    """The quiz or game of a link, or of a pasted iframe."""
    if frame := re.search('src="([^"]*)"', link):
        link = html.unescape(frame[1])
    query = re.split("[?#]", link.strip(), maxsplit=1)[-1].replace("#", "&")
    try:
        if (controller := from_link(query, say)) is None:
            raise YahtzeeError("It leads to no quiz or game. Copy the whole link.", code="bad_link")
        is_fresh = isinstance(controller, GameController) and not controller.game.record.is_seeded
        return work_alone(controller.stored(), say, is_fresh)
    except YahtzeeError as error:
        raise YahtzeeError(f"Can't package that link. {error}", code=error.code) from None


def _plan_package(found: _SingleStep | Path, work: Path, say: Language) -> ScormPlan:
    """Build a kit in `work`, and list what the package takes from it."""
    site = work / "site"
    site.mkdir()
    runs = _run(found, work) if isinstance(found, Path) else {}
    tables = {name: data for run in runs.values() for name, data in run.tables.items()}
    if not isinstance(found, Path):
        tables = tables_for([found[1]["staging"]["document"]])
    print("Getting Pyodide, through npm or from the cache", flush=True)
    pyodide.write_pyodide(site)
    beside = found.parent if isinstance(found, Path) else work
    kit = write_scorm(site, runs, beside, write_play(site, tables), say)
    if not isinstance(found, Path):
        return plan(kit, as_lesson(kit, *found, say), say)
    if not kit["lessons"]:
        raise YahtzeeError(
            f"{found} has nothing to show. Write the lesson in it first.", code="bad_argument"
        )
    lesson: ScormLesson = json.loads((site / "scorm" / kit["lessons"][0]["file"]).read_bytes())
    return plan(kit, lesson, say)


def _run(notebook: Path, work: Path) -> dict[Lesson, Run]:
    """Run a notebook. A teacher's runs in its own folder, so that it finds its data files.

    What runs is a copy without the saved outputs, which a skipped cell would otherwise show.
    """
    name = notebook.name
    is_ours = notebook.parent == shipped("notebooks")
    lessons = write_lessons({} if is_ours else {name: notebook}, work / "files", not is_ours)
    lesson = next(one for one in lessons if one.path == name)
    print(f"Running {name}", flush=True)
    folder, original = (None, None) if is_ours else (notebook.parent, notebook)
    run = run_notebook(work / "files" / name, name, folder=folder, original=original)
    for remark in run.remarks:
        print(remark)
    return {lesson: run}
