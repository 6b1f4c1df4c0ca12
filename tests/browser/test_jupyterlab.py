"""The widget in a real JupyterLab, with a real kernel."""

import pytest
from playwright.sync_api import expect

from yahtzee_widget import Game

from .lab import TOKEN, Notebook
from .lessons import follow_the_rules_lesson

TABLE = """
from yahtzee_widget import Yahtzee
table = Yahtzee(["Ada", "Bo"], seed=7)
table
"""
# anywidget gives a widget two seconds to start, and can throw if it takes longer.
LATE_START = r"\[anywidget\] Failed to initialize model"


@pytest.fixture
def page(new_page):
    page = new_page()
    yield page
    Notebook(page).shut_down()


def test_the_command_opens_the_rules_lesson_ready_to_use(lab, page):
    page.goto(f"{lab.url}/?token={TOKEN}")
    notebook = Notebook(page)
    notebook.table(7)
    expect(page.get_by_role("heading", name="How to play Yahtzee")).to_be_in_viewport()
    dice = follow_the_rules_lesson(notebook).roll()

    page.reload()
    assert Notebook(page).table(7).dice() == dice


def test_a_full_two_player_game(lab, page):
    notebook = lab.notebook(page, TABLE)
    twin = Game(["Ada", "Bo"], seed=7)
    notebook.table().play_like(twin)
    expect(notebook.table().status).to_contain_text(f"{twin.winners[0]} wins")
    assert notebook.python("print(table.totals)") == str(twin.totals)


def test_python_and_two_views_agree_and_another_game_is_untouched(lab, page):
    notebook = lab.notebook(page, TABLE, "table", 'Yahtzee(["Cy"])')
    first, second, other = map(notebook.table, range(3))
    first.roll()
    second.hold(2)
    assert first.held() == [2]
    assert notebook.python("print(table.dice, table.held[:2])") == "(6, 6, 6, 1, 4) (False, True)"
    notebook.python('table.game.roll(landed="12345"); table.held = [True] * 4 + [False]')
    expect(second.die(4)).to_have_attribute("aria-pressed", "true")
    assert first.dice() == second.dice() == (1, 2, 3, 4, 5)
    expect(other.roll_button).to_contain_text("3 left")

    expect(first.root).to_have_attribute("data-theme", "light")
    for theme in ("Dark", "Light"):
        # Before 4.7, JupyterLab throws if the theme changes while its splash is fading.
        expect(page.locator("#jupyterlab-splash")).to_have_count(0)
        notebook.command("apputils:change-theme", theme=f"JupyterLab {theme}")
        expect(first.root).to_have_attribute("data-theme", theme.lower())


def test_an_exercise_works_by_itself_in_a_layout_and_in_a_quiz(lab, page):
    """An exercise has no model in the page until it is first shown."""
    alone = """
import ipywidgets
from yahtzee_widget import Exercise, Quiz
alone, boxed, late = (Exercise.score("44425", box) for box in ("fours", "twos", "fives"))
alone
"""
    notebook = lab.notebook(
        page, alone, "layout = ipywidgets.VBox([boxed])\nlayout", "quiz = Quiz([alone, late])\nquiz"
    )
    notebook.quiz(0).solve(12)
    notebook.quiz(1).solve(2)
    notebook.quiz(2).solve(12, 5)
    expect(notebook.quiz(2).root).to_contain_text("You solved 2.")
    facts = "print(alone.attempts, boxed.solved, quiz.solved, late.solved, late.comm)"
    assert notebook.python(facts) == "1 True (True, True) False None"

    notebook.python("layout.children += (late,)")
    expect(page.locator(".yahtzee-widget")).to_have_count(4)
    notebook.quiz(2).solve(5)
    assert notebook.python("print(late.solved)") == "True"


def test_keys_play_and_leave_the_notebook_alone(lab, page):
    notebook = lab.notebook(page, TABLE, "2 + 2")
    table = notebook.table()
    cells = "jupyterapp.shell.currentWidget.content.widgets.map(c => c.model.type + c.model.id)"
    before = page.evaluate(cells)
    table.status.click()
    page.keyboard.press("r")
    expect(table.roll_button).to_contain_text("2 left")
    page.keyboard.type("12axdd")
    page.keyboard.press("r")
    expect(table.roll_button).to_contain_text("1 left")
    for key in ("ArrowDown", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(table.status).to_contain_text("Bo wrote 24 in chance")
    assert page.evaluate(cells) == before
    page.keyboard.press("Control+s")
    page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")


def test_a_busy_kernel_then_a_restarted_one(lab, page, excuse):
    # The restart can cut off a request that JupyterLab's debugger had made.
    excuse("^logged: Could not restore the debugger state: Canceled future")
    notebook = lab.notebook(page, TABLE)
    table = notebook.table()
    table.roll()
    # Before 4.7, JupyterLab sends clicks to a second thread, so the observer keeps that one busy.
    notebook.python("""
import os, time
def wait(*_):
    while not os.path.exists("go"): time.sleep(0.05)
table.observe(wait, "dice")
""")
    notebook.start("wait()")
    table.hold(1, 2)
    table.roll_button.click()
    expect(table.alert).to_contain_text("Waiting for Python")
    table.roll_button.click()
    (lab.folder / "go").touch()
    expect(table.roll_button).to_contain_text("1 left")
    moves = notebook.python("print([played.move for played in table.game.history])")
    assert moves == "[Roll(), Roll(held=(0, 1))]"

    page.evaluate(f"{Notebook.KERNEL}.restart()")
    table.box("Sixes").click()
    expect(table.alert).to_contain_text("run this cell again")


def test_a_table_that_starts_too_late_for_anywidget_still_plays(lab, page, excuse):
    excuse(LATE_START)
    late = """
from yahtzee_widget import Yahtzee
class Late(Yahtzee):
    _esm = "await new Promise((resolve) => setTimeout(resolve, 2500));" + Yahtzee._esm
table = Late(["Ada"], seed=7)
table.game.roll(landed="44425")
table
"""
    notebook = lab.notebook(page, late)
    table = notebook.table()
    expect(table.status).to_contain_text("4, 4, 4, 2, 5")
    table.hold(1, 2, 3)
    assert str(tuple(table.roll())) == notebook.python("print(table.dice)")


def test_fifty_tables_play_and_closing_them_frees_their_listeners(lab, page, excuse):
    excuse(LATE_START)  # On a busy machine, the last of fifty can miss the deadline.
    fifty = """
from yahtzee_widget import Yahtzee
tables = [Yahtzee("A, B", first="A", bots={"B": "tips"}) for _ in range(50)]
display(*tables)
"""
    notebook = lab.notebook(page, fifty)
    expect(page.locator(".yahtzee-widget")).to_have_count(50)
    notebook.python("for table in tables[:-1]: table.game.roll(), table.game.score('chance')")
    assert len(notebook.table(49).roll()) == 5  # While 49 bots are playing.
    expect(notebook.table(48).status).to_contain_text("A Turn 2")
    devtools = page.context.new_cdp_session(page)

    def listeners():
        count = "getEventListeners(window).keydown?.length ?? 0"
        found = devtools.send(
            "Runtime.evaluate", {"expression": count, "includeCommandLineAPI": True}
        )
        return found["result"]["value"]

    before = listeners()
    notebook.python("for table in tables: table.close()")
    expect(page.locator(".yahtzee-widget")).to_have_count(0)
    assert before - listeners() == 50
