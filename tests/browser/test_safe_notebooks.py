"""What a beginner can do to a notebook by accident, and the way back from each."""

import nbformat.sign
from nbclient import NotebookClient
from playwright.sync_api import expect

from yahtzee_widget.site_builder.notebooks.lessons import write_lessons

from .chromium import PHONE
from .editing import bar_of
from .lab import TOKEN, Notebook, jupyterlab, write_notebook
from .test_lite import PANEL, open_lesson

LESSON = "01-rules.ipynb"
TABLE = "from yahtzee_widget import Yahtzee\nYahtzee(['Ada'], seed=7)"
STUCK_BOT = """
from yahtzee_widget import Yahtzee

def stubborn(view):
    while True:
        try:
            view.score("no such box")
        except:
            pass

stubborn.time_limit = 0.2
Yahtzee(["Bo"], bots={"Bo": stubborn})
"""
LOOP = "while 'fixed' not in globals():\n    pass"


def test_endless_loops_in_jupyterlite(page, host, tmp_path):
    write_notebook(tmp_path / LESSON, STUCK_BOT, LOOP, TABLE)
    write_lessons({LESSON: tmp_path / LESSON}, tmp_path / "files")
    host.pages[f"lite/files/{LESSON}"] = (tmp_path / "files" / LESSON).read_text()
    page.goto(f"{host.url}lite/notebooks/index.html?path={LESSON}")
    bar, tables = bar_of(page), page.locator(".yahtzee-widget")

    def check_only_the_cell_above_ran():
        expect(bar).to_contain_text("didn't finish last time", timeout=120_000)
        expect(page.locator(".yahtzee-held")).to_contain_text("fixed")
        table = Notebook(page).table()
        expect(table.root).to_contain_text("stubborn was stopped after 0.2 s")
        expect(tables).to_have_count(1)
        expect(page.locator(".yahtzee-held")).to_be_in_viewport()
        return table

    bar.get_by_role("button", name="Stop").click(timeout=120_000)
    table = check_only_the_cell_above_ran()
    table.write("Chance")
    expect(table.status).to_contain_text("Bo wrote")

    page.evaluate(f"{PANEL}.content.widgets[2].model.sharedModel.source += '  # Mine'")
    page.reload()
    check_only_the_cell_above_ran()
    Notebook(page).python("fixed = True")
    bar.get_by_role("button", name="Run the rest").click()
    assert Notebook(page).table(1).roll()
    expect(page.get_by_role("button", name="Reset lesson")).to_be_visible()
    expect(page.locator(".yahtzee-held")).to_have_count(0)


def test_the_play_notebook_on_a_phone_survives_stray_taps_and_keys(new_page, host):
    page = new_page(PHONE)
    table = open_lesson(page, host, "Play").table()
    table.button("Start game").click()
    dice = table.roll()
    traits = page.locator(".widget-html-content")
    expect(traits).to_contain_text(str(dice))
    assert traits.bounding_box()["y"] > table.root.bounding_box()["y"] + 300

    cells = f"{PANEL}.content.widgets.map(c => [c.model.id, c.model.type, c.rendered])"
    before = page.evaluate(cells)
    heading = page.get_by_role("heading", name="Play Yahtzee")
    heading.dblclick()
    heading.click(button="right")
    for key in ("Enter", "x", "d", "d", "y", "a", "Control+Shift+ArrowDown"):
        page.keyboard.press(key)
    assert page.evaluate(cells) == before
    for control in (".lm-Menu", ".lm-MenuBar", ".jp-Toolbar", ".jp-Collapser", ".cm-editor"):
        expect(page.locator(f"{control}:visible")).to_have_count(0)

    header = page.get_by_role("navigation", name="This site")
    expect(header.get_by_role("link")).to_have_text(["Home"])
    page.set_viewport_size({"width": 1280, "height": 900})
    header.get_by_role("button", name="Edit as a notebook").click()
    expect(page.get_by_role("menuitem", name="Kernel")).to_be_visible()
    assert traits.bounding_box()["x"] > table.root.bounding_box()["x"] + 600

    page.set_viewport_size(PHONE["viewport"])
    page.get_by_role("link", name="How to play Yahtzee").tap()
    own_page = header.get_by_role("link", name="Lesson's page")
    expect(own_page).to_be_in_viewport()
    assert own_page.evaluate("link => link.href") == f"{host.url}learn/01-rules/"
    assert page.context.pages == [page]
    header.get_by_role("link", name="Home").tap()
    expect(page).to_have_url(host.url)


def test_an_edited_lesson_opens_in_jupyterlab_on_pictures(page, tmp_path, excuse):
    excuse("^logged: Error: widget model not found")  # From the output that the picture replaced.
    for folder in ("lessons", "jupyter_data_dir"):
        (tmp_path / folder).mkdir()
    write_notebook(path := tmp_path / "lessons" / LESSON, TABLE)
    saved = NotebookClient(nbformat.read(path, 4), store_widget_state=False).execute()
    nbformat.sign.NotebookNotary(data_dir=str(tmp_path / "jupyter_data_dir")).sign(saved)
    nbformat.write(saved, path)
    with jupyterlab(tmp_path) as lab:
        page.goto(f"{lab.url}/?token={TOKEN}")
        expect(page.locator(".jp-OutputArea img")).to_be_visible()
        bar_of(page).get_by_role("button", name="Run it").click()
        assert Notebook(page).table().roll()
        expect(bar_of(page)).to_be_hidden()
        page.goto("about:blank")  # Before the server goes, which the page would complain of.
