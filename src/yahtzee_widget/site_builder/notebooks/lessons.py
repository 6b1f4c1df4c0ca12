"""Prepares the site's notebooks: our course, its translations, and a teacher's own.

A translation replaces the prose a paragraph at a time. The code stays as it is, so that stored work
and results are the same in every language. A quiz translates its own tasks as it shows them.
"""

import json
import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

import nbformat

from ...engine.errors import YahtzeeError
from ...i18n import Language, Text
from ...i18n.language import VARIABLE
from ...installation import PLAY
from .course import FOR_TEACHERS, PARTS, course_files
from .solutions import EVERYTHING, clear_cell, cleared_file

_KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
_LONGEST_AIM = 160
_TRANSLATIONS = "translations"

BETWEEN_PARAGRAPHS = "\n\n"
# The tag of a cell that the build must not run.
SKIPPED = "skip-execution"
# The tag that the build gives a cell which failed for want of a pupil's code.
WAITING = "needs-pupils-code"

Cell = dict[str, Any]


class Lesson(NamedTuple):
    """One notebook of the site. `path` is relative to JupyterLite's top folder."""

    path: str
    title: str
    aim: str
    is_ours: bool
    imports_us: bool = False
    # The first Markdown cell, if the lesson's text is in the catalogue.
    opening: str = ""
    # It is one of our notebooks, and no teacher's file has replaced it.
    is_english: bool = False

    @property
    def is_translated(self) -> bool:
        return bool(self.opening)

    def said_in(self, say: Language) -> "Lesson":
        """The lesson's translation into that language, or the lesson itself if it has none."""
        if not (self.is_translated and say.catalogue):
            return self
        title, aim = _opening(translated_prose(self.opening, say))
        return Lesson(f"{_TRANSLATIONS}/{say.tag}/{self.path}", title, aim, True, self.imports_us)

    @property
    def is_play(self) -> bool:
        return self.path == PLAY

    @property
    def is_in_course(self) -> bool:
        return self.is_ours and not self.is_play

    @property
    def part(self) -> Text | None:
        """The title of its part of our course."""
        return next((title for title, names in PARTS if self.path in names), None)

    @property
    def is_for_teachers(self) -> bool:
        return self.is_ours and self.path == FOR_TEACHERS

    def leads_to(self, other: "Lesson") -> bool:
        """Back and Next stay within our course or the teacher's, and keep pupils to their own."""
        return other.is_ours == self.is_ours and (self.is_for_teachers or not other.is_for_teachers)

    @property
    def address(self) -> str:
        """The site path that opens the lesson in JupyterLite."""
        return f"lite/notebooks/index.html?path={quote(self.path)}"

    @property
    def page(self) -> str:
        """The site path of the lesson's own page. The Play notebook has no page."""
        return f"learn/{quote(self.path.removesuffix('.ipynb'))}/"

    @property
    def root(self) -> str:
        """The relative path from the lesson's page to the top of the site."""
        return "../" * self.page.count("/")


def write_lessons(own: dict[str, Path], folder: Path, only_mine: bool = False) -> list[Lesson]:
    """Copy the course and the teacher's files into `folder`. Theirs replace ours of that name."""
    course = {} if only_mine else course_files()
    lessons = []
    for name, source in (course | own).items():
        target = folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.suffix != ".ipynb":
            target.write_bytes(cleared_file(name, source.read_bytes()))
            continue
        notebook = prepared(source)
        target.write_text(json.dumps(notebook), "utf-8")
        prose = [cell["source"] for cell in notebook["cells"] if cell["cell_type"] == "markdown"]
        title, aim = _opening("\n\n".join(prose))
        code = (cell["source"] for cell in notebook["cells"] if cell["cell_type"] == "code")
        imports_us = any("yahtzee_widget" in text for text in code)
        is_english = name not in own
        opening = prose[0] if is_english and needs_no_python(notebook) else ""
        facts = name in course, imports_us, opening, is_english
        lessons.append(Lesson(name, title or source.stem, aim, *facts))
    return lessons


def write_translations(lessons: list[Lesson], folder: Path, say: Language) -> dict[Lesson, Lesson]:
    """Write the translated notebooks, never over a teacher's. Maps each to its original."""
    found = {lesson.said_in(say): lesson for lesson in lessons if lesson.is_translated}
    beside = {lesson.path for lesson in found.values()}

    def relinked(link: re.Match[str]) -> str:
        return link[0] if link[1] in beside else f"](../../{link[1]})"

    for translation, original in found.items():
        notebook = json.loads((folder / original.path).read_bytes())
        for cell in notebook["cells"]:
            if cell["cell_type"] == "markdown":
                words = translated_prose(cell["source"], say)
                cell["source"] = re.sub(r"\]\(([\w-]+\.ipynb)\)", relinked, words)
        notebook["cells"].insert(0, language_cell(say))
        _note_as_shipped(notebook)
        if not (target := folder / translation.path).exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(json.dumps(notebook), "utf-8")
    return found


def prepared(path: Path, hidden: Collection[str] = EVERYTHING) -> dict[str, Any]:
    """Read a notebook, remove its outputs and `hidden` parts, and name the site's kernel in it."""
    try:
        notebook = nbformat.reads(json.dumps(json.loads(path.read_bytes())), 4)  # type: ignore[no-untyped-call]
        nbformat.validate(notebook)
    except (
        ValueError,
        TypeError,
        LookupError,
        AssertionError,
        AttributeError,
        RecursionError,
        nbformat.ValidationError,
    ) as error:
        reason = str(error).partition("\n")[0][:200]
        raise YahtzeeError(
            f"{path} is not a sound notebook ({reason}). Open and save it in Jupyter, or move it.",
            code="damaged",
        ) from None
    for number, cell in enumerate(notebook.cells, 1):
        cell.source = cell.source.replace("\r\n", "\n")
        clear_cell(cell, f"Cell {number} of {path.name}", hidden)
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    notebook.metadata.pop("widgets", None)
    notebook.metadata.kernelspec = _KERNEL
    _note_as_shipped(notebook)
    return dict(notebook)


def _note_as_shipped(notebook: dict[str, Any]) -> None:
    """Record the cells' text, by which js/src/jupyter/copies.ts detects a reader's edits."""
    texts = [f"{cell['cell_type']}:{cell['source']}" for cell in notebook["cells"]]
    notebook["metadata"]["yahtzee_widget"] = {"shipped": [t for t in texts if t != "code:"]}


def _opening(prose: str) -> tuple[str, str]:
    """The first heading, and the first sentence under it, as plain text."""
    found = re.search(r"^#+ +(.+)\n*((?:[^#\n].*\n?)*)", prose, re.MULTILINE)
    if not found:
        return "", ""
    title, words = (
        re.sub(r"\]\([^)]*\)|[*`[]", "", " ".join(part.split())) for part in found.groups()
    )
    aim = re.split(r"(?<=[.!?]) ", words)[0]
    return title, aim if len(aim) <= _LONGEST_AIM else f"{aim[:_LONGEST_AIM]}…"


def needs_no_python(notebook: Mapping[str, Any]) -> bool:
    """Whether a notebook hides all its code. Only such lessons of ours are translated."""
    code = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    return all(cell["metadata"].get("jupyter", {}).get("source_hidden") for cell in code)


def translated_prose(source: str, say: Language) -> str:
    return BETWEEN_PARAGRAPHS.join(map(say.from_lesson, source.split(BETWEEN_PARAGRAPHS)))


def language_cell(say: Language) -> dict[str, Any]:
    """A first cell for a translated notebook, which sets the language of its widgets."""
    return {
        "cell_type": "code",
        "id": "language",
        "metadata": {"jupyter": {"source_hidden": True}},
        "source": f'# {say.name}\nimport os\n\nos.environ["{VARIABLE}"] = "{say.code}"',
        "outputs": [],
        "execution_count": None,
    }
