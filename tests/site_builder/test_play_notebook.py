"""The Play notebook ships with the course, and is no part of it."""

from html import escape

import nbformat

from tests.support import MARKUP, ROOT
from yahtzee_widget import FreeForAll, Game
from yahtzee_widget.installation import PLAY
from yahtzee_widget.lab import copy_lessons
from yahtzee_widget.site_builder.notebooks.lessons import Lesson, write_lessons


def test_its_traits_follow_any_game():
    notebook = nbformat.read(ROOT / "notebooks" / PLAY, 4)
    (cell,) = (cell for cell in notebook.cells if cell.cell_type == "code")
    assert cell.metadata.jupyter.source_hidden
    assert not cell.outputs
    exec(cell.source, names := {})
    table, traits = names["table"], names["traits"]
    for game in (Game([MARKUP]), FreeForAll(["Ada", "Bo"])):
        table.game = game
        dice = game.roll()
        table.held = [True] + [False] * 4
        for value in (dice, table.held, game.rolls_left, game.totals):
            assert f">{escape(repr(value))}<" in traits.value


def test_it_has_no_place_in_the_course_and_no_page(tmp_path):
    lessons = write_lessons({}, tmp_path)
    assert [lesson.path for lesson in lessons if not lesson.is_in_course] == [PLAY]
    assert [lesson.path for lesson in lessons if lesson.is_play] == [PLAY]
    own = Lesson("year 7/dice.ipynb", "", "", is_ours=False)
    assert (own.is_in_course, own.page) == (False, "learn/year%207/dice/")


def test_lab_copies_it_and_opens_the_first_lesson(tmp_path):
    first, *_, last = copy_lessons(ROOT / "notebooks", tmp_path)
    assert (first, last) == ("01-rules.ipynb", PLAY)
