"""Games and answers in a notebook outlive a reload, a restart and a rerun. Nobody saves."""

import json
import re

import pytest
from playwright.sync_api import expect

from yahtzee_widget import Game

from .lab import TOKEN, Notebook, jupyterlab
from .test_lite import PANEL, open_lesson

TABLE = "from yahtzee_widget import Yahtzee\nYahtzee(['Ada'])"
WITH_FILES = """
from yahtzee_widget import Exercise, Quiz, Yahtzee
display(Yahtzee(["Ada"], file="game.json"))
Quiz([Exercise.score("44425", "fours"), Exercise.make("yahtzee")], file="week1.json")
"""
GAME_CELL = f"{PANEL}.content.widgets.findIndex(c => c.model.sharedModel.source.includes('%s'))"


@pytest.fixture(autouse=True)
def _excuse_jupyter(excuse):
    excuse(
        "^logged: Error: widget model not found",  # From an output that its picture then replaced.
        "^logged: Could not restore the debugger state: Canceled future",  # Cut off by a restart.
    )


def play_two_turns(table):
    for box in ("Chance", "Sixes"):
        table.roll(), table.write(box)
    return table.roll()


def check_turn_3(table, dice):
    expect(table.status).to_contain_text("Turn 3")
    assert table.dice() == dice


def is_notebook_save(response):
    return response.request.method == "PUT" and "/api/contents/" in response.url


def go_back(table):
    expect(table.status).to_contain_text("Turn 1")
    table.button("Menu").click()
    table.button("Previous game").click()


def do_some_of_the_rules_lesson(notebook):
    notebook.quiz(3).solve(9)
    table = notebook.table(7)
    table.status.click()  # Jupyter lays out a cell only once it is in view.
    return play_two_turns(table)


def check_the_rules_lesson(notebook, dice):
    check_turn_3(notebook.table(7), dice)
    expect(notebook.quiz(3).root).to_contain_text("2 of 4")


def test_a_lesson_in_jupyterlab_outlives_the_page_the_kernel_and_the_server(new_page, tmp_path):
    with jupyterlab(tmp_path) as lab:
        (page := new_page()).goto(f"{lab.url}/?token={TOKEN}")
        dice = do_some_of_the_rules_lesson(Notebook(page))
        page.reload()
        check_the_rules_lesson(notebook := Notebook(page), dice)

        page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
        expect(page.locator(".yahtzee-widget")).to_have_count(0)
        page.get_by_role("button", name="Run it").click()
        check_the_rules_lesson(notebook, dice)
        page.goto("about:blank")  # Before the server goes, which the page would complain of.

    with jupyterlab(tmp_path) as lab:  # On another port, in another browser.
        (page := new_page()).goto(f"{lab.url}/?token={TOKEN}")
        check_the_rules_lesson(notebook := Notebook(page), dice)

        page.on("dialog", lambda dialog: dialog.accept())
        page.get_by_role("button", name="Start afresh").click()
        expect(notebook.table(7).status).to_contain_text("Turn 1")
        expect(notebook.quiz(3).root).to_contain_text("1 of 4")
        (earlier,) = (lab.folder / "saved-work").glob("*.json")
        expect(page.get_by_text(f"saved-work/{earlier.name}")).to_be_visible()

        (damaged := lab.folder / "saved-work/01-rules.json").write_text("{")
        notebook.quiz(3).solve(9)
        expect(page.get_by_text(re.compile("isn't being saved.*damaged"))).to_be_visible()
        assert damaged.read_text() == "{"
        page.goto("about:blank")


def test_ones_own_notebook_in_a_jupyterlab_that_we_didnt_start(page, tmp_path):
    with jupyterlab(tmp_path, is_ours=False) as lab:
        dice = play_two_turns(lab.notebook(page, TABLE, WITH_FILES).table())
        page.reload()
        check_turn_3((notebook := Notebook(page)).table(), dice)

        notebook.command("docmanager:save")
        (output,) = json.loads((lab.folder / "test-0.ipynb").read_text())["cells"][0]["outputs"]
        assert "-".join(map(str, dice)) in "".join(output["data"]["image/svg+xml"])

        # The new table must be saved before the reload. The notebook may still count as unsaved
        # afterwards, if the cell's number arrives during the save.
        with page.expect_response(is_notebook_save):
            notebook.run_cell(0)
        page.reload()
        go_back((notebook := Notebook(page)).table())
        check_turn_3(notebook.table(), dice)

        dice = play_two_turns(notebook.table(1))
        notebook.quiz(2).solve(12)
        assert Game.load(lab.folder / "game.json").dice == dice
        page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
        Notebook(page).command("notebook:run-all-cells")
        expect(notebook.table().status).to_contain_text("Turn 1")
        check_turn_3(notebook.table(1), dice)
        expect(notebook.quiz(2).root).to_contain_text("2 of 2")
        page.goto("about:blank")


def test_running_cells_again_in_jupyterlite(page, host):
    notebook = open_lesson(page, host, "01-rules")
    dice = do_some_of_the_rules_lesson(notebook)
    for text in ("The boxes", "Your game", "Your game"):
        notebook.run_cell(page.evaluate(GAME_CELL % f"# {text}\\n"))
    table = notebook.table(7)
    go_back(table)
    check_turn_3(table, dice)
    notebook.run_cell(page.evaluate(GAME_CELL % "# Your game"))
    expect(table.status).to_contain_text("Turn 1")
    other = table.roll()
    expect(notebook.quiz(3).root).to_contain_text("2 of 4")
    # JupyterLite's files are in the browser, and outlive its kernel too.
    made = "from yahtzee_widget import Yahtzee; game = Yahtzee(['Ada'], file='game.json').game"
    rolled = notebook.python(f"{made}; game.roll(); print(game.roll())")

    page.reload()
    table = (notebook := Notebook(page)).table(7)
    expect(table.roll_button).to_contain_text("2 left")
    assert table.dice() == other
    go_back(table)
    check_the_rules_lesson(notebook, dice)
    assert notebook.python(f"{made}; print(game.dice)") == rolled
