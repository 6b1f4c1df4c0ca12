"""Edits outlive the page, in JupyterLite and in JupyterLab. No test here saves by hand."""

import json

import nbformat
from playwright.sync_api import expect

from yahtzee_widget.installation import shipped
from yahtzee_widget.lab import copy_lessons
from yahtzee_widget.site_builder.notebooks.lessons import prepared

from .chromium import PHONE
from .editing import DRAFTS, LESSON, bar_of, editor, type_in, wait_until_saved
from .lab import TOKEN, Notebook, write_notebook
from .test_lite import PANEL, wait_until_run

STORED = """async path => {
    const { content } = await jupyterapp.serviceManager.contents.get(path, { content: true });
    return content.cells?.map(({ source }) => source) ?? content;
}"""
# As when the disk is full.
BREAK_STORAGE = """() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => { throw new DOMException("Full", "QuotaExceededError") };
    window.repairStorage = () => { IDBObjectStore.prototype.put = put };
}"""


def check_nothing_is_covered(page):
    header, main, footer = (
        page.locator(part).bounding_box()
        for part in (".yahtzee-header", "#main", "#yahtzee-footer")
    )
    assert header["y"] + header["height"] <= main["y"]
    assert main["y"] + main["height"] <= footer["y"] + 1
    notebook = page.locator(".jp-Notebook").bounding_box()
    assert notebook["y"] + notebook["height"] <= footer["y"] + 1
    assert page.locator(".yahtzee-header").evaluate("it => it.scrollWidth <= it.clientWidth")


def test_code_outlives_a_page_that_closes_at_once_and_one_that_crashes(page, publish):
    address = publish("a = 1", "b = 2")
    page.goto(address)
    wait_until_run(page)
    assert page.evaluate(DRAFTS) == 0
    # No save can finish, as when the page goes straight after the keystroke.
    page.evaluate("() => { jupyterapp.serviceManager.contents.save = () => new Promise(() => {}) }")
    type_in(page, 0, "0")
    page.keyboard.press("Shift+Enter")
    # A cell that is running as its page dies would be held back next time.
    assert Notebook(page).python("print(a)") == "10"
    page.close()

    page = page.context.new_page()
    page.goto(address)
    assert wait_until_run(page).python("print(a)") == "10"
    Notebook(page).start("while True: pass")
    type_in(page, 1, "0")
    wait_until_saved(page)
    assert page.evaluate(STORED, LESSON) == ["a = 10", "b = 20"]


def test_two_tabs_follow_each_other_and_neither_loses_an_edit(page, publish):
    address = publish("a = 1", "b = 2")
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(address)
        wait_until_run(tab)
    type_in(page, 0, "0")
    expect(editor(other, 0)).to_have_text("a = 10")
    other.keyboard.press("Escape")
    Notebook(other).command("notebook:insert-cell-above")
    type_in(other, 0, "c = 3")
    expect(page.locator(".cm-content")).to_have_text(["c = 3", "a = 10", "b = 2"])

    # Each has an edit before either can save.
    wait_until_saved(page)
    page.evaluate(f"""() => new Promise((isHeld) => navigator.locks.request(
        "yahtzee-widget:file:{LESSON}",
        () => new Promise((go) => isHeld(void (window.go = go)))))""")
    type_in(page, 1, "1")
    type_in(other, 2, "2")
    page.evaluate("go()")
    # Ask each tab, since one may see no draft for the moment in which the other replaces its own.
    for tab in (page, other):
        wait_until_saved(tab)
    versions = page.evaluate(f"""async () => {{
        const {{ content }} = await jupyterapp.serviceManager.contents.get("");
        const own = content.filter(({{ name }}) => name.startsWith("07"));
        return Promise.all(own.map(({{ path }}) => ({STORED})(path)));
    }}""")
    assert sorted(versions) == [["c = 3", "a = 10", "b = 22"], ["c = 3", "a = 101", "b = 2"]]
    assert "edited in two places" in bar_of(page).text_content() + bar_of(other).text_content()
    for tab in (page, other):
        expect(tab.locator(".jp-Dialog")).to_have_count(0)


def test_a_failed_save_is_said_and_tried_again(new_page, publish):
    page = new_page(PHONE)
    page.goto(publish("a = 1"))
    wait_until_run(page)
    page.evaluate(BREAK_STORAGE)
    type_in(page, 0, "0")
    expect(bar_of(page)).to_contain_text("Your changes couldn't be saved")
    expect(page.locator(".jp-Dialog")).to_have_count(0)
    with page.expect_download() as download:
        bar_of(page).get_by_role("button", name="Download").click()
    assert nbformat.read(download.value.path(), 4).cells[0].source == "a = 10"
    check_nothing_is_covered(page)
    page.evaluate("repairStorage()")
    expect(bar_of(page)).to_be_hidden()
    assert page.evaluate(STORED, LESSON) == ["a = 10"]


def test_a_text_file_and_a_notebook_that_is_no_lesson(page, host, tmp_path):
    page.goto(f"{host.url}lite/tree/index.html")
    expect(page.get_by_text(LESSON)).to_be_visible()
    write_notebook(tmp_path / "Ada.ipynb", "x = 1")
    notebook = prepared(tmp_path / "Ada.ipynb")
    save = "([path, file]) => jupyterapp.serviceManager.contents.save(path, file)"
    page.evaluate(save, ["Ada.py", {"type": "file", "format": "text", "content": "x = 1"}])
    page.evaluate(save, ["Ada.ipynb", {"type": "notebook", "format": "json", "content": notebook}])
    for app, name, stored in [("edit", "Ada.py", "x = 10"), ("notebooks", "Ada.ipynb", ["x = 10"])]:
        page.goto(f"{host.url}lite/{app}/index.html?path={name}")
        expect(editor(page)).to_have_text("x = 1")
        type_in(page, 0, "0")
        wait_until_saved(page)
        assert page.evaluate(STORED, name) == stored


def test_links_lead_to_the_pupils_code_until_the_lesson_is_reset(new_page, host, publish):
    page, address = new_page(PHONE), publish("a = 1")
    card = page.get_by_role("link", name="Write your own bot")
    reset = page.get_by_role("navigation", name="This site").get_by_text("Reset lesson")
    page.goto(host.url)
    card.click()
    expect(page.get_by_text("You have your own copy")).to_be_hidden()
    page.get_by_role("link", name="Open in JupyterLite").click()
    wait_until_run(page)
    expect(reset).to_have_count(0)
    type_in(page, 0, "0")
    wait_until_saved(page)

    for start in ("learn/10-write-the-rules/", "learn/11-solve-a-small-game/", ""):
        page.goto(host.url + start)
        expect(card).to_have_attribute("href", address)
    expect(
        page.locator("[data-lesson]").get_by_text("your own copy").locator("visible=true")
    ).to_have_count(1)
    page.goto(f"{host.url}learn/07-your-own-bot/")
    page.get_by_role("link", name="Open your copy").click()
    wait_until_run(page)
    check_nothing_is_covered(page)

    page.once("dialog", lambda dialog: dialog.dismiss())
    reset.click()
    expect(editor(page)).to_have_text("a = 10")
    page.once("dialog", lambda dialog: dialog.accept())
    reset.click()
    expect(bar_of(page)).to_contain_text("Your version is kept as 07-your-own-bot (my copy")
    wait_until_run(page)
    expect(editor(page)).to_have_text("a = 1")
    expect(reset).to_have_count(0)
    check_nothing_is_covered(page)
    bar_of(page).get_by_role("link", name="Open").click()
    expect(editor(page)).to_have_text("a = 10")
    page.goto(host.url)
    card.click()
    expect(page).to_have_url(f"{host.url}learn/07-your-own-bot/")


def test_jupyterlab_saves_edits_and_keeps_what_another_program_wrote(page, lab):
    notebook = lab.notebook(page, "a = 1", "b = 2")
    path = lab.folder / page.evaluate(f"{PANEL}.context.path")

    def sources(file=path):
        return [cell.source for cell in nbformat.read(file, 4).cells]

    for digit in "01":
        type_in(page, 0, digit)
        wait_until_saved(page)
    assert sources() == ["a = 101", "b = 2"]

    write_notebook(path, "a = 101", "b = 'theirs'")
    type_in(page, 1, "0")
    expect(bar_of(page)).to_contain_text("edited in two places")
    wait_until_saved(page)
    (copy,) = lab.folder.glob(f"{path.stem} (my copy *).ipynb")
    assert (sources(), sources(copy)) == (["a = 101", "b = 20"], ["a = 101", "b = 'theirs'"])

    # The same cells in another layout are no conflict.
    path.write_text(json.dumps(json.loads(path.read_text())))
    type_in(page, 1, "0")
    wait_until_saved(page)
    assert sources() == ["a = 101", "b = 200"]
    assert list(lab.folder.glob(f"{path.stem} (my copy *")) == [copy]
    expect(page.locator(".jp-Dialog")).to_have_count(0)

    notebook.command("docmanager:toggle-autosave")
    page.wait_for_function("!jupyterapp.commands.isToggled('docmanager:toggle-autosave')")
    type_in(page, 1, "0")
    drafts = page.evaluate(DRAFTS)
    notebook.command("docmanager:toggle-autosave")
    assert drafts == 0
    notebook.shut_down()


def test_a_lesson_whose_edit_is_undone_in_jupyterlab_is_as_shipped(page, lab):
    page.goto(f"{lab.url}/lab/workspaces/undone/tree/{LESSON}?token={TOKEN}")
    notebook = wait_until_run(page)
    assert page.evaluate(DRAFTS) == 0
    for key, is_as_shipped in [("0", False), ("Backspace", True)]:
        type_in(page, 1, "")
        page.keyboard.press(key)
        wait_until_saved(page)
        assert copy_lessons(shipped("notebooks"), lab.folder)[LESSON] is is_as_shipped
    notebook.shut_down()
