"""`yahtzee-widget scorm`."""

import html
import io
import json
import os
import re
import tempfile
import zipfile
from pathlib import Path
from typing import NamedTuple

from ..classroom.scorm.packages import plan, work_alone
from ..classroom.scorm.protocol import ScormLesson, ScormPlan
from ..engine.errors import YahtzeeError
from ..files.disk import read_file, write_atomically
from ..files.documents import parse
from ..i18n import ENGLISH, Language
from ..runtime.controllers import from_link
from ..runtime.lesson_protocol import Step
from ..table.controller import GameController
from .installation import shipped
from .learn.running import Cell, run_notebook
from .lessons import Lesson, write_lessons
from .play import write_play
from .python import downloads
from .python.runtime import write_pyodide
from .scorm import write_scorm


class _Alone(NamedTuple):
    title: str
    step: Step


def make_package(source: str, out: Path, say: Language = ENGLISH) -> None:
    out = out.expanduser()
    if out.suffix.casefold() != ".zip" or out.is_dir():
        raise YahtzeeError(f"{out} can't be the package. Name a zip file, like quiz.zip.")
    if not out.parent.is_dir():
        raise YahtzeeError(f"There is no folder {out.parent}. Make it, or name another.")
    found = _read(source, say)
    try:
        with tempfile.TemporaryDirectory() as work:
            made = _plan(found, Path(work), say)
            write_atomically(out, zipped(made, Path(work) / "site"))
    except OSError as error:
        raise YahtzeeError(
            f"Can't write {out}: {error.strerror or error}. Nothing was changed. Check that it "
            "can be written to, and that there is room."
        ) from error
    print(f"Wrote {out} ({out.stat().st_size / 1e6:.1f} MB). Upload it as a SCORM 1.2 package.")
    print(made["marking"])


def zipped(made: ScormPlan, site: Path) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in made["texts"].items():
            archive.writestr(name, text.encode(errors="replace"))
        for name in made["files"]:
            archive.writestr(name, (site / name).read_bytes())
    return data.getvalue()


def _read(source: str, say: Language) -> _Alone | Path:
    """A quiz or a game, or else the path of a notebook."""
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
            f"quotes, a notebook, or one of our lessons: {', '.join(sorted(course))}."
        )
    if path.suffix == ".ipynb":
        return path.absolute()
    data = read_file(path)
    try:
        return _Alone(*work_alone(json.dumps(parse(data)), say))
    except YahtzeeError as error:
        raise YahtzeeError(f"Can't package {path}. {error}") from None


def _linked(link: str, say: Language) -> _Alone:
    """A pasted iframe will do too."""
    if frame := re.search('src="([^"]*)"', link):
        link = html.unescape(frame[1])
    query = re.split("[?#]", link.strip(), maxsplit=1)[-1].replace("#", "&")
    try:
        if (controller := from_link(query, say)) is None:
            raise YahtzeeError("It leads to no quiz or game. Copy the whole link.")
        is_fresh = isinstance(controller, GameController) and not controller.game.record.is_seeded
        return _Alone(*work_alone(controller.stored(), say, is_fresh))
    except YahtzeeError as error:
        raise YahtzeeError(f"Can't package that link. {error}") from None


def _plan(found: _Alone | Path, work: Path, say: Language) -> ScormPlan:
    """From the same kit as a site has."""
    site = work / "site"
    site.mkdir()
    runs = _run(found, work) if isinstance(found, Path) else {}
    print("Getting Pyodide, through npm or from the cache", flush=True)
    write_pyodide(downloads.pyodide_archive(), site)
    beside = found.parent if isinstance(found, Path) else work
    kit = write_scorm(site, runs, beside, write_play(site), say)
    if isinstance(found, _Alone):
        return plan(kit, {"title": found.title, "page": kit["page"], "steps": [found.step]}, say)
    if not kit["lessons"]:
        raise YahtzeeError(f"{found} has nothing to show. Write the lesson in it first.")
    lesson: ScormLesson = json.loads((site / "scorm" / kit["lessons"][0]["file"]).read_bytes())
    return plan(kit, lesson, say)


def _run(notebook: Path, work: Path) -> dict[Lesson, list[Cell]]:
    """A teacher's runs in its own folder, as in Jupyter, so that it finds its data files.

    What runs is a copy without the saved outputs, which a skipped cell would otherwise show.
    """
    name = notebook.name
    is_ours = notebook.parent == shipped("notebooks")
    lessons = write_lessons({} if is_ours else {name: notebook}, work / "files", not is_ours)
    lesson = next(one for one in lessons if one.path == name)
    print(f"Running {name}", flush=True)
    folder = None if is_ours else notebook.parent
    return {lesson: run_notebook(work / "files" / name, name, folder=folder)}
