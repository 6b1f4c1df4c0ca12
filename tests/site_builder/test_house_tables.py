"""The strategy tables for house rules that a site and a SCORM package ship."""

import json
import re
import zipfile
from pathlib import Path

import pytest
from nbformat.v4 import new_markdown_cell

from tests.site_builder.folders import MINE, write_files
from yahtzee_widget import CustomBox, Dice, Exercise, Game, Quiz, Rules, Sheet, link
from yahtzee_widget.cli import main
from yahtzee_widget.coach.exact.tables import StrategyTable, path_of
from yahtzee_widget.games.saves import dumps
from yahtzee_widget.site_builder import build, pages
from yahtzee_widget.site_builder.notebooks import cells
from yahtzee_widget.site_builder.notebooks.house_tables import tables_for

BOXES = ["sixes", "yahtzee"]
SMALL = Rules(boxes=BOXES)


def name_of(rules, joker=None):
    return path_of(rules.layout, joker or rules.joker).name


def stored(subject):
    return dumps(subject) if isinstance(subject, Game) else subject.controller.stored()


@pytest.mark.parametrize(
    ("make", "jokers"),
    [
        (lambda: Game(rules=SMALL), ["forced"]),
        (lambda: Game(rules=Rules("free", boxes=BOXES)), ["free"]),
        (lambda: Game(rules=Rules.triple(boxes=BOXES)), ["none"]),
        (lambda: Game(rules=Rules.triple(False, boxes=BOXES)), ["forced"]),
        (lambda: Quiz([Exercise.keep("11666", sheet=Sheet(rules=SMALL))]), ["forced"]),
        (lambda: Exercise.box("11666", Sheet(rules=Rules("none", boxes=BOXES))), ["none"]),
        (lambda: Exercise.score("11666", "sixes", rules=SMALL), []),
        (lambda: Dice(2), []),
        (lambda: Game(rules=Rules(name="Classic by another name")), []),
    ],
)
def test_stored_work_gets_the_tables_that_its_coach_will_ask_for(make, jokers):
    assert [*tables_for([stored(make())])] == [name_of(SMALL, joker) for joker in jokers]


def test_rules_over_the_limit_get_no_table_and_a_note(capsys):
    extra = [CustomBox(f"Box {number}", max) for number in range(7)]
    assert tables_for([stored(Game(rules=Rules(boxes=["upper", "lower", *extra])))]) == {}
    assert "will use estimates" in capsys.readouterr().out


def test_links_in_text_and_in_outputs_count():
    own, two = Rules(boxes=[CustomBox("Top", max)]), Rules(boxes=BOXES, rolls=2)
    cells = [
        new_markdown_cell(f"[Play]({link(own, '../../')}), or example.org/play/?rolls=lots."),
        {"cell_type": "code", "outputs": [{"text": link(two, "https://example.org/")}]},
        new_markdown_cell('<a href="play/?analyse=1&amp;boxes=sixes,yahtzee">Board</a>'),
    ]
    assert [*tables_for([], cells)] == [*map(name_of, (own, two, SMALL))]


def test_a_site_offers_what_the_cells_used_and_what_the_widgets_need(monkeypatch):
    """The second cell's solver is slowed to beyond the time limit, and shows its progress."""
    slow = """
import time
from yahtzee_widget import *
from yahtzee_widget.coach.exact import on_demand, solver
on_demand.cache_folder = lambda: __import__("pathlib").Path("empty")
step = solver.Solver.step
solver.Solver.step = lambda self, number: (time.sleep(5 / self.steps), step(self, number))
"""
    solve = 'print(coach.expected_total(Sheet(rules=Rules(boxes="upper", rolls=2))) > 0)'
    table = f"Yahtzee(['A', 'B'], rules=Rules(boxes={BOXES}), bots={{'B': lambda view: None}})"
    write_files({"a.ipynb": [slow + table, solve]})
    run_cell = cells._run_cell

    def hurried(client, index, which):
        monkeypatch.setattr(cells, "CELL_SECONDS", 4 if index == 1 else 60)
        run_cell(client, index, which)

    for_lite = []
    monkeypatch.setattr(cells, "_run_cell", hurried)
    monkeypatch.setattr(build, "write_lite", lambda *given: for_lite.extend(given[-1]))
    monkeypatch.setattr(pages, "_SMALL_TABLE", 500)
    main(["build-site", "out", "--notebooks", str(MINE), "--only-mine"])

    used = Rules(boxes="upper", rolls=2)
    assert for_lite == [name_of(used), name_of(SMALL)]
    page, kit = Path("out/learn/a/index.html").read_text(), Path("out/scorm/kit.json").read_text()
    assert "<samp>True</samp>" in page
    on_request = re.search("const ON_REQUEST = .*", Path("out/offline.js").read_text())[0]
    for rules, is_large in ((used, True), (SMALL, False)):
        file = json.loads(kit)["runtime"]["assets"][name_of(rules)]
        StrategyTable(rules.layout, Path("out/play", file).read_bytes())
        assert f'"{name_of(rules)}":"{file}"' in page
        assert (file in on_request) == is_large


def test_a_package_of_a_game_has_its_table():
    main(["scorm", link(Game(rules=SMALL), "https://example.org/"), "game.zip"])
    with zipfile.ZipFile("game.zip") as package:
        (file,) = (name for name in package.namelist() if SMALL.layout.fingerprint in name)
        assert f'"{name_of(SMALL)}": "{Path(file).name}"' in package.read("index.html").decode()
