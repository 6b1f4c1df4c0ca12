"""The lessons in JupyterLite, on the built site under a sub-path."""

import re
import shutil

import nbformat
import pytest
from playwright.sync_api import expect

from tests.support import ROOT
from yahtzee_widget import Game
from yahtzee_widget.site_builder.notebooks.lessons import write_lessons

from .chromium import PHONE, launch
from .editing import wait_until_saved
from .lab import Notebook
from .lessons import FOLLOW, follow_the_rules_lesson

PANEL = "jupyterapp.shell.currentWidget"
# Prints the modules that had to be compiled as they were imported.
FROM_SOURCE = """
import os, sys
specs = filter(None, (getattr(module, "__spec__", None) for module in [*sys.modules.values()]))
print(*sorted({
    spec.name for spec in specs
    if (spec.origin or "").endswith(".py") and not os.path.exists(spec.cached)
}))
"""


@pytest.fixture(scope="module")
def browser(browser):
    """These tests run enough Python to be quicker with the optimising compiler."""
    with launch(browser.browser_type) as optimising:
        yield optimising


def open_lesson(page, host, name):
    page.goto(f"{host.url}lite/notebooks/index.html?path={name}.ipynb")
    return wait_until_run(page)


def wait_until_run(page):
    """Every cell has run, with nothing pressed, and none has failed."""
    code = f"window.{PANEL}?.content?.widgets.filter(cell => cell.model.type == 'code')"
    page.wait_for_function(
        f"window.jupyterapp && {code}?.at(-1)?.model.executionCount "
        "&& !document.querySelector('.yahtzee-lesson-bar')?.textContent.includes('Starting')",
        timeout=180_000,
    )
    expect(page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')).to_have_count(0)
    return Notebook(page)


def test_every_lesson_is_followed():
    lessons = sorted(path.stem for path in ROOT.glob("notebooks/*.ipynb") if path.stem != "Play")
    assert ["01-rules", *FOLLOW] == lessons


def test_the_home_page_opens_the_rules_lesson_on_a_phone_and_it_ends_in_a_full_game(new_page, host):
    page = new_page(PHONE)
    page.goto(host.url)
    page.get_by_role("link", name="Open the course in JupyterLite").click()
    notebook = wait_until_run(page)
    expect(page.get_by_role("heading", name="How to play Yahtzee")).to_be_in_viewport()
    table = follow_the_rules_lesson(notebook)
    assert table.root.bounding_box()["width"] > 340
    table.play_like(Game(["You"], seed=int(notebook.python("print(table.game.seed)"))))
    page.get_by_role("link", name="Bonuses and jokers").click()
    expect(page.get_by_role("heading", name="Bonuses and jokers")).to_be_visible()


def test_every_other_lesson_runs_and_does_what_it_says(page, host):
    """They take turns in one page, with the names cleared, since a kernel is slow to start."""
    first, *rest = FOLLOW
    notebook = open_lesson(page, host, first)
    FOLLOW[first](notebook)
    for name in rest:
        notebook.python("%reset -f")
        content = page.request.get(f"{host.url}lite/files/{name}.ipynb").json()
        page.evaluate(f"content => {PANEL}.context.model.fromJSON(content)", content)
        expect(page.locator(".yahtzee-widget")).to_have_count(0)
        notebook.command("notebook:run-all-cells")
        FOLLOW[name](wait_until_run(page))
    assert not notebook.python(FROM_SOURCE), "Add these to site/precompiled.txt."


def test_a_notebook_has_all_of_python_and_its_help(page, host, excuse):
    notebook = open_lesson(page, host, "01-rules")
    assert not notebook.python(FROM_SOURCE), "Add these to site/precompiled.txt."
    assert not [name for name in host.served if "jedi" in name or "micropip" in name]

    def ask(request, **content):
        script = f"async content => (await {Notebook.KERNEL}.{request}).content"
        return page.evaluate(script, content)

    def run(code):
        return ask("requestExecute(content).done", code=code)

    mistake = "import random\ndef pick(dice):\n    return random.choice(dice)  # mine\npick([])"
    for code, lines in {
        mistake: ["return random.choice(dice)  # mine", "raise IndexError("],
        "Game({'A': {'ones': 7}})  # mine": ["# mine", "No roll scores 7"],
    }.items():
        traceback = re.sub(r"\x1b\[[\d;]*m", "", "".join(run(code)["traceback"]))
        assert [line for line in lines if line not in traceback] == [], traceback
    assert "def roll(" in notebook.python("import inspect; print(inspect.getsource(Game.roll))")
    page.evaluate(f"{PANEL}.content.widgets.at(-3).model.sharedModel.setSource('Game?')")
    page.evaluate(f"{PANEL}.content.activeCellIndex = {PANEL}.content.widgets.length - 3")
    notebook.command("notebook:run-cell")
    expect(page.locator(".jp-OutputArea").last).to_contain_text(Game.__doc__.splitlines()[0])

    excuse("wheels/parso")
    host.broken.add("parso")
    assert "parso didn't download" in run("import parso")["evalue"]
    host.broken.clear()
    code = "Game().rol"
    assert "roll" in ask("requestComplete(content)", code=code, cursor_pos=len(code))["matches"]
    notebook.python("import fractions, sqlite3, tomllib, xml.dom.minidom, IPython.terminal.embed")
    notebook.python("from IPython.display import Code; Code('1', language='c')._repr_html_()")
    notebook.python("%pip install anywidget")
    page.evaluate(f"{PANEL}.content.widgets[0].model.sharedModel.setSource('$1/6^4$')")
    notebook.command("notebook:render-all-markdown")
    expect(page.locator("mjx-container")).to_have_count(1)


def test_an_update_reaches_a_visitor_but_never_overwrites_their_work(page, host, tmp_path):
    host.folder = shutil.copytree(host.folder, tmp_path / "site")

    def publish(version):
        cells = [nbformat.v4.new_markdown_cell(f"# Version {version}")]
        cells.append(nbformat.v4.new_code_cell("from yahtzee_widget import Yahtzee\nYahtzee('A')"))
        nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "new.ipynb")
        write_lessons({"01-rules.ipynb": tmp_path / "new.ipynb"}, host.folder / "lite" / "files")

    def visit():
        page.goto(f"{host.url}lite/notebooks/index.html?path=01-rules.ipynb")
        expect(page.locator(".jp-Notebook h1")).to_be_visible()

    heading, bar = page.locator(".jp-Notebook h1"), page.locator(".yahtzee-lesson-bar")
    publish(1)
    open_lesson(page, host, "01-rules").table().roll()
    page.evaluate(f"{PANEL}.context.save()")  # As Jupyter does with outputs, after two minutes.

    publish(2)
    open_lesson(page, host, "01-rules").table()
    expect(heading).to_contain_text("Version 2")
    page.evaluate(f"{PANEL}.content.widgets[0].model.sharedModel.setSource('# My notes')")
    wait_until_saved(page)

    publish(3)
    visit()
    expect(heading).to_contain_text("My notes")
    expect(bar).to_contain_text("There is a newer lesson")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Reset lesson").click()
    expect(heading).to_contain_text("Version 3")
    kept = page.evaluate("""async () => {
        const { contents } = jupyterapp.serviceManager;
        const { content: files } = await contents.get("");
        const { path } = files.find(({ name }) => name.includes("my copy"));
        return (await contents.get(path, { content: true })).content.cells[0].source;
    }""")
    assert kept == "# My notes"
