import os
from pathlib import Path

import pytest

from yahtzee_widget import Game, SaveError, coach, picture, score_sheet
from yahtzee_widget.files.disk import save_text

NOTEBOOK = '{\n "cells": [],\n "nbformat": 4\n}'
WRITERS = {
    ".json": lambda path: Game().save(path),
    ".svg": lambda path: picture("44254").save(path),
    ".html": lambda path: score_sheet().save(path),
    ".csv": lambda path: coach.simulate("beginner", 1).to_csv(path),
}
each_writer = pytest.mark.parametrize(("suffix", "write"), WRITERS.items())


@each_writer
@pytest.mark.parametrize(
    "name", ["week 1.ipynb", "A.IPYNB", "bot.py", "notes.txt", "README", "a.md", "a.htm", *WRITERS]
)
def test_no_file_of_another_kind_is_replaced(suffix, write, name):
    path = Path(f"old{name}")
    path.write_text(NOTEBOOK)
    if name == suffix:
        write(path)
        assert path.read_text("utf-8") != NOTEBOOK
    else:
        with pytest.raises(SaveError, match=f"Can't save to {path}"):
            write(path)
        assert (path.read_text(), os.listdir()) == (NOTEBOOK, [path.name])


@each_writer
def test_a_link_does_not_hide_a_notebook(suffix, write):
    Path("lesson.ipynb").write_text(NOTEBOOK)
    Path(f"out{suffix}").symlink_to("lesson.ipynb")
    with pytest.raises(SaveError, match="a file of another kind"):
        write(f"out{suffix}")
    assert Path("lesson.ipynb").read_text() == NOTEBOOK


@each_writer
def test_an_empty_file_or_an_earlier_save_is_replaced_under_any_name(suffix, write):
    path = Path("mine.txt")
    path.touch()
    write(path)
    path.write_bytes(path.read_bytes() + b"changed")
    write(path)
    assert path.stat().st_size > 0
    assert b"changed" not in path.read_bytes()


@pytest.mark.parametrize("name", ["class.csv", "in/../class.csv", "soft.csv"])
def test_an_input_is_not_replaced_however_it_is_spelled(name):
    source = Path("class.csv").absolute()
    source.write_text("Ada")
    os.mkdir("in")
    os.symlink(source, "soft.csv")
    inputs = [Path("deleted.csv"), source]
    with pytest.raises(SaveError, match="made from that file"):
        save_text(name, "marks", ".csv", inputs=inputs)
    save_text("marks.csv", "marks", ".csv", inputs=inputs)
    assert (Path(name).read_text(), Path("marks.csv").read_text()) == ("Ada", "marks")
