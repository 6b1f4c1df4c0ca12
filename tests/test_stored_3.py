"""The samples of version 3 that no feature's own tests open."""

import json
import shutil
from pathlib import Path

import pytest

from tests.classroom.hand_ins import read
from tests.support import ROOT, open_link
from yahtzee_widget import Yahtzee

FOLDER = ROOT / "tests" / "stored" / "3"
NAMES = ["class-game.json", "restarted-quiz.json", "own-puzzles.json"]


@pytest.mark.parametrize("name", [*NAMES, "solved-before-restart.json", "checked-code.json"])
def test_it_opens_with_nothing_lost(name):
    page, _ = open_link("", resumed=(FOLDER / name).read_text())
    assert json.loads(page.stored()) == json.loads((FOLDER / name).read_text())


def test_they_give_their_marks():
    (row,) = read({name: (FOLDER / name).read_text() for name in NAMES}).rows
    names = ["total", "Week 1 (of 4)", "Week 1: solved", "Week 1: shown", "Week 1: restarts"]
    assert [row[name] for name in names] == [36, 2, 4, 1, 1]


def test_a_tables_file_opens_with_its_previous_game():
    table = Yahtzee(file=shutil.copyfile(FOLDER / "table-file.json", "game.json"))
    assert json.loads(table.controller.autosave()) == json.loads(Path("game.json").read_text())
    assert [game.totals for game in table.controller.previous_games] == [{"Ada": 12}]
