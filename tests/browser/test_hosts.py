"""The widgets, inside an ipywidgets layout, in each host that the docs list."""

import base64
import re
import sys
from html import unescape
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from yahtzee_widget import Game

from .bare import BareTable
from .lab import free_port, private_environment, server, write_notebook
from .quiz import QuizOnPage
from .table import TableOnPage

MAKE = """
from yahtzee_widget import Exercise, Yahtzee
table = Yahtzee(["Ada", "Bo"], seed=7)
exercise = Exercise.score("44425", "fours")
"""
LAYOUT = """
import ipywidgets
label = ipywidgets.Label()
ipywidgets.dlink((exercise, "attempts"), (label, "value"), lambda count: f"Attempts: {count}")
ipywidgets.VBox([label, ipywidgets.HBox([table, exercise])])
"""
MARIMO = """
import marimo
app = marimo.App()

@app.cell
def _():
    import marimo as mo
{make}
    shown, asked = mo.ui.anywidget(table), mo.ui.anywidget(exercise)
    mo.vstack([shown, asked])

@app.cell
def _(mo, shown):
    mo.plain_text(f"Dice: {{shown.dice}} {{sum(shown.value['held'])}} held")

@app.cell
def _(asked, mo, shown):
    mo.plain_text(f"Scores: {{shown.scores['Bo']}} {{asked.solved}}")
"""


def use_both(page):
    table = TableOnPage(page.locator(".yahtzee-widget").first)
    assert table.roll() == (6, 6, 6, 1, 4)
    table.hold(1, 2)
    assert table.roll() == (6, 6, 6, 5, 1)
    table.write("Sixes")
    expect(table.status).to_contain_text("Bo wrote 18")
    assert table.root.bounding_box()["width"] > 320
    QuizOnPage(page.locator(".yahtzee-widget").last).solve(12)


@pytest.mark.parametrize("app", ["lab", "notebooks"])
def test_jupyterlab_and_notebook_7(lab, page, excuse, app):
    if app == "notebooks":
        # At every start, Notebook 7 throws while loading its settings, and looks for a file
        # browser that this view doesn't have.
        excuse(
            r"^uncaught: Cannot read properties of undefined \(reading 'schema'\)",
            "^logged: Failed to restore the file browser.*'filebrowser:open-path' not registered",
        )
    notebook = lab.notebook(page, MAKE + LAYOUT, app=app)
    use_both(page)
    expect(page.get_by_text("Attempts: 1")).to_be_visible()
    notebook.shut_down()


def test_voila(page, excuse, tmp_path):
    # At every start, Voilà asks a CDN for its icons, and fails to load Notebook 7's extension.
    excuse(
        r"https://cdn\.jsdelivr\.net/npm/@fortawesome/",
        "(?s)The getter for the shared module is not a function.*/@jupyter-notebook/lab-extension/",
    )
    write_notebook(tmp_path / "lesson.ipynb", MAKE + LAYOUT)
    port = free_port()
    command = [sys.executable, "-m", "voila", "lesson.ipynb", "--no-browser", f"--port={port}"]
    url = f"http://127.0.0.1:{port}"
    environment = private_environment(tmp_path)
    with server([*command, "--Voila.ip=127.0.0.1"], port, tmp_path / "log", environment):
        page.goto(url)
        use_both(page)
        expect(page.get_by_text("Attempts: 1")).to_be_visible()


def test_marimo(page, tmp_path):
    Path("lesson.py").write_text(MARIMO.format(make=MAKE.replace("\n", "\n    ")))
    port = free_port()
    command = [sys.executable, "-m", "marimo", "run", "lesson.py", "--headless", f"--port={port}"]
    environment = private_environment(tmp_path) | {"MARIMO_SKIP_UPDATE_CHECK": "1"}
    with server([*command, "--host=127.0.0.1"], port, tmp_path / "log", environment):
        page.goto(f"http://127.0.0.1:{port}")
        use_both(page)
        expect(page.get_by_text("Scores: [{'sixes': 18}] True")).to_be_visible()
        table = TableOnPage(page.locator(".yahtzee-widget").first)
        expect(page.get_by_text(f"Dice: {(dice := table.roll())} 0 held")).to_be_visible()
        table.hold(3)
        expect(page.get_by_text(f"Dice: {dice} 1 held")).to_be_visible()


def test_an_export_shows_the_position_and_says_that_it_is_not_live():
    cells = [MAKE + "table.game.roll()\ntable", "exercise"]
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, cells)])
    NotebookClient(notebook, store_widget_state=False).execute()
    html, _ = HTMLExporter(template_name="basic").from_notebook_node(notebook)
    pictures = re.findall(r"data:image/svg\+xml;base64,([^\"]+)", html)
    table, exercise = (unescape(base64.b64decode(data).decode()) for data in pictures)
    assert re.search("6-6-6-1-4.*isn't live", table)
    assert re.search("What do these dice score in Fours.*isn't live", exercise)


def test_a_table_drawn_from_exported_widget_state_says_so_too(page):
    state = '<script type="application/vnd.jupyter.widget-state+json">{}</script>'
    table = BareTable(page, Game(), extra=state)
    expect(table.alert).to_contain_text("isn't live")
