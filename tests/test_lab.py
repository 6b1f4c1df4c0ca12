"""`yahtzee-widget lab` copies the lessons, and never replaces one that the reader has edited."""

from pathlib import Path

import nbformat
import pytest

from yahtzee_widget import installation
from yahtzee_widget.cli import main
from yahtzee_widget.lab import RECORD, copy_lessons

COURSE, FOLDER, NAME = Path("course"), Path("my/lessons"), "01.ipynb"


def write(folder, source, **cell):
    folder.mkdir(parents=True, exist_ok=True)
    cells = [nbformat.v4.new_code_cell(source, **cell)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / NAME)


def copied_cell():
    return nbformat.read(FOLDER / NAME, 4).cells[0]


@pytest.fixture(autouse=True)
def _first_copy(_own_working_folder):
    write(COURSE, "old")
    assert copy_lessons(COURSE, FOLDER) == {NAME: True}


def test_a_lesson_that_was_only_run_is_kept_until_there_is_a_new_one():
    write(FOLDER, "old", execution_count=1)
    assert copy_lessons(COURSE, FOLDER) == {NAME: True}
    assert copied_cell().execution_count == 1
    write(COURSE, "new")
    copy_lessons(COURSE, FOLDER)
    assert copied_cell().source == "new"


def test_an_edited_lesson_is_never_replaced():
    write(FOLDER, "mine")
    for version in ("old", "new", "newer"):
        write(COURSE, version)
        assert copy_lessons(COURSE, FOLDER) == {NAME: False}
        assert copied_cell().source == "mine"


@pytest.mark.parametrize("damaged", [NAME, RECORD])
def test_when_in_doubt_the_copy_is_kept(damaged):
    (FOLDER / damaged).write_text("{ half a file")
    before = (FOLDER / NAME).read_bytes()
    write(COURSE, "new")
    assert copy_lessons(COURSE, FOLDER) == {NAME: False}
    assert (FOLDER / NAME).read_bytes() == before


def test_a_folder_that_is_a_file_is_refused():
    with pytest.raises(SystemExit, match=r"Can't copy the lessons to .*Name a folder"):
        main(["lab", str(COURSE / NAME)])


def test_a_missing_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setattr(installation, "find_spec", lambda _: None)
    with pytest.raises(SystemExit, match=r'pip install "yahtzee-widget\[lab\] @ file:'):
        main(["lab"])
    assert not Path("yahtzee-lessons").exists()


def test_an_empty_cell_is_no_edit():
    notebook = nbformat.read(FOLDER / NAME, 4)
    notebook.cells.append(nbformat.v4.new_code_cell())
    nbformat.write(notebook, FOLDER / NAME)
    assert copy_lessons(COURSE, FOLDER) == {NAME: True}
