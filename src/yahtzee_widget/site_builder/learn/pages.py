"""Writes `learn/<stem>/` for each lesson."""

from pathlib import Path
from urllib.parse import unquote

from ...i18n import Language
from ...runtime.controller import words_of
from ...runtime.lesson_protocol import LessonCard
from ...runtime.worker_protocol import LessonData, Runtime
from ..browsers import browser_check
from ..installation import STATIC
from ..lessons import Lesson
from ..parts import render, write_page, write_versioned
from .blocks import blocks_of
from .prose import Prose
from .running import Cell


def write_pages(
    site: Path, runs: dict[Lesson, list[Cell]], files: Path, runtime: Runtime, say: Language
) -> dict[Lesson, LessonCard]:
    """They share the play page's Python, and so its download and its cache."""
    script = write_versioned(site / "play", "lesson.js", (STATIC / "play/lesson.js").read_bytes())
    cards: dict[Lesson, LessonCard] = {}
    for lesson, cells in runs.items():
        blocks = list(blocks_of(cells, Prose(lesson, list(runs), files, say)))
        steps = [block.step for block in blocks if block.step]
        data: LessonData = {
            "runtime": {**runtime, "worker": f"{lesson.root}play/{runtime['worker']}"},
            "root": lesson.root,
            "path": lesson.path,
            "words": words_of(say),
            "steps": steps,
        }
        # The course and a teacher's lessons are two paths.
        row = [None, *(other for other in runs if other.is_ours == lesson.is_ours), None]
        html = render(
            "lesson.html",
            say,
            lesson=lesson,
            root=lesson.root,
            back=row[row.index(lesson) - 1],
            onward=row[row.index(lesson) + 1],
            blocks=blocks,
            data=data,
            script=f"{lesson.root}play/{script}",
            browser_check=browser_check(say, lesson.root) if steps else "",
        )
        write_page(site / unquote(lesson.page), html, say)
        cards[lesson] = {"path": lesson.path, "tasks": [s["id"] for s in steps if s["is_task"]]}
    return cards
