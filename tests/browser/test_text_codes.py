"""A code reaches the teacher through a text box, and a page opened as a file says what to do."""

from pathlib import Path

from playwright.sync_api import expect

from tests.classroom.test_text_codes import ADA, LIST, code, form
from yahtzee_widget.i18n import ENGLISH
from yahtzee_widget.site_builder.pages import render

from .test_access import AXE, check


def test_a_lessons_code_is_copied_without_the_clipboard_api_and_pasted_into_results(page, host):
    page.add_init_script("delete Navigator.prototype.clipboard")  # As over plain HTTP.
    page.add_init_script(path=AXE)
    page.goto(f"{host.url}learn/01-rules/")
    hand_in = page.locator("#hand-in")
    hand_in.get_by_role("button", name="Show my code").click()
    expect(hand_in.get_by_role("alert")).to_contain_text("Type your name first")
    hand_in.get_by_label("Your name").fill("Bo Peep")
    hand_in.get_by_role("button", name="Show my code").click()
    expect(hand_in.get_by_role("textbox")).not_to_have_value("")
    hand_in.get_by_role("button", name="Copy").click()
    expect(hand_in).to_contain_text("Copied")

    page.goto(f"{host.url}teach/#results")
    Path("list.csv").write_text(LIST)
    Path("form.csv").write_bytes(form(["ada@x.org", "", code(ADA)], ["", "Cy", code(ADA)[:99]]))
    for name in ("list.csv", "form.csv"):
        page.locator("[type=file]").set_input_files(name)
        expect(page.get_by_text("Reading…")).to_have_count(0)
    page.get_by_label("Or paste their codes").press("ControlOrMeta+V")
    page.get_by_role("button", name="Read the codes").click()
    expect(page.get_by_text("2 pupils handed in. Nothing from Cy Young.")).to_be_visible()
    expect(page.get_by_text("form.csv, row 3 This code was cut short")).to_be_visible()
    expect(page.get_by_text("Class average: 2.0 out of 2.")).to_be_visible()
    check(page)
    assert not [name for name in host.served if "python_stdlib" in name]


def test_a_page_that_is_opened_as_a_file_says_what_to_do(browser, site):
    Path("scorm.html").write_text(
        render("scorm.html", ENGLISH, blocks=[], script="x.js", browser_check=""), "utf-8"
    )
    folders = (".", "play", "teach", "learn/01-rules", "lite", "lite/notebooks")
    pages = {site / folder / "index.html": "only works on a web server" for folder in folders}
    with browser.new_context() as context:
        page = context.new_page()
        for path, words in (pages | {Path("scorm.html"): "part of a SCORM package"}).items():
            page.goto(path.resolve().as_uri())
            expect(page.get_by_role("alert")).to_contain_text(words)
            expect(page.get_by_role("button")).to_have_count(0)
