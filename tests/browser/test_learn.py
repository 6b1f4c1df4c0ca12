"""The lessons' pages: arriving, leaving and coming back."""

import re
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from yahtzee_widget.site_builder import build

from .chromium import BLOCK_STORAGE, PHONE
from .host import Host
from .lab import Widgets
from .lessons import FOLLOW, follow_the_rules_lesson
from .table import wait_until_kept
from .test_lite import open_lesson

RULES = "learn/01-rules/"
STEP_FITS = """() => [...document.querySelectorAll(".step")].slice(0, -1)
    .filter((step) => step.offsetHeight > innerHeight - 48).map((step) => step.id)"""


def visit(page, address):
    page.goto(address)
    return Widgets(page)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def test_a_learner_on_a_phone_does_a_lesson_leaves_and_comes_back(new_page, host):
    # With no caches, so that Python can be withheld below.
    page, host.max_age = new_page(PHONE, service_workers="block"), 0
    page.goto(host.url)
    page.locator("#learn").click()
    expect(page.locator("#progress")).to_have_text("0 of 7 done")
    game = follow_the_rules_lesson(Widgets(page))
    dice = game.roll()
    expect(page.locator("#progress")).to_have_text("7 of 7 done")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    game.menu("How to play")
    expect(game.dialog).to_contain_text("Roll up to 3 times")

    context = page.context
    page.close()
    page = context.new_page()
    host.broken.add("python-")  # So all that follows is drawn with no Python.
    lesson = visit(page, host.url + RULES)
    expect(page.locator("#stopped")).to_be_visible()
    lesson.quiz(1).is_right("You kept 4-4-4")
    assert lesson.table(7).dice() == dice
    host.broken.clear()

    link(page, "Home").click()
    expect(page.locator(".lessons li").first).to_contain_text("Done")
    page.get_by_role("link", name="Learn Continue: How to play Yahtzee").click()
    expect(Widgets(page).table(7).roll_button).to_be_in_viewport()
    expect(page.locator("#step-8")).to_be_focused()
    expect(page.locator("#end")).to_contain_text("Lesson complete!")
    page.get_by_role("button", name="Next: Bonuses and jokers").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Bonuses and jokers")
    page.get_by_role("link", name="Back How to play").click()
    page.get_by_text("Start this lesson afresh").click()
    page.get_by_role("button", name="Clear my work").click()
    expect(page.locator("#progress")).to_have_text("0 of 7 done")
    link(page, "Home").click()
    expect(page.locator("#learn")).to_contain_text("The rules in ten minutes")
    page.locator("#learn").click()
    page.get_by_role("button", name="Not you?").click()
    page.get_by_role("button", name="Carry on with no name").click()
    expect(page.locator("#progress")).to_have_text("7 of 7 done")


@pytest.mark.parametrize("name", [name for name in FOLLOW if "bot" not in name])
def test_each_lesson_does_what_it_says_and_fits_a_phone(new_page, host, name):
    page = new_page(PHONE)
    lesson = visit(page, f"{host.url}learn/{name}/")
    assert page.evaluate(STEP_FITS) == []
    FOLLOW[name](lesson)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_bot_from_a_cell_is_left_to_the_notebook_and_charts_keep_their_size(new_page, host):
    page = new_page(PHONE)
    page.goto(f"{host.url}learn/07-your-own-bot/")
    note = page.locator("article .left", has_text="a bot that is written in a cell")
    expect(note.get_by_role("link")).to_have_attribute("href", re.compile("07-your-own-bot.ipynb"))
    chart = page.get_by_role("img", name="hasty").first
    assert chart.evaluate("chart => chart.width / chart.naturalWidth") == 1


def test_everything_is_drawn_before_python_and_early_taps_count(page, host):
    host.broken.add("play/python-")
    lesson = visit(page, host.url + RULES)
    expect(page.locator(".yahtzee-widget")).to_have_count(8)
    expect(page.locator("#stopped")).to_contain_text("didn't download")
    roll, hold, boxes = map(lesson.quiz, (0, 1, 3))
    roll.roll(), hold.roll(1, 2, 5), boxes.answer(9)
    expect(roll.root.get_by_role("button", name="Retry")).to_be_visible()
    host.broken.clear()
    page.locator("#retry").click()
    roll.is_right("4-4-2-5-4"), hold.is_right("4-4-4"), boxes.is_right("3 + 3 + 3")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_two_tabs_agree_and_a_lesson_works_offline_after_one_visit(page, host, excuse):
    excuse("net::ERR_")
    first = visit(page, host.url + RULES)
    second = visit(page.context.new_page(), host.url + RULES)
    first.quiz(0).roll()
    second.quiz(0).is_right("You rolled")
    wait_until_kept(page)
    host.go_offline()
    visit(page, host.url + RULES).quiz(1).roll(1, 2, 5)
    expect(page.locator("#progress")).to_have_text("2 of 7 done")
    visit(page, f"{host.url}learn/06-strategy/").quiz(0).solve({4, 5})


def test_jupyterlite_and_the_page_share_their_progress(page, host):
    visit(page, host.url + RULES).quiz(0).roll()
    expect(page.locator("#progress")).to_have_text("1 of 7 done")
    page.get_by_label("Your name").first.fill("Ada")
    expect(Widgets(page).table(7).status).to_contain_text("Ada")
    expect(link(page, "Open in JupyterLite")).to_have_attribute("href", re.compile("01-rules"))
    notebook = open_lesson(page, host, "01-rules")
    notebook.quiz(0).is_right("You rolled")
    notebook.quiz(3).solve(9)
    assert page.get_by_alt_text("5, 5, 5, 1, 2").evaluate("dice => dice.naturalWidth") > 0
    game = notebook.table(7)
    expect(game.status).to_contain_text("Ada")
    dice = game.roll()
    lesson = visit(page, host.url + RULES)
    expect(lesson.quiz(3).root).to_contain_text("2 of 4")
    expect(lesson.table(7).roll_button).to_contain_text("2 left")
    assert lesson.table(7).dice() == dice

    page.go_back()
    page.on("dialog", lambda dialog: dialog.accept())
    for button, done in ("Start afresh", 0), ("Bring back work", 1):
        with page.expect_navigation():
            page.get_by_role("button", name=button).click()
        visit(page, host.url + RULES)
        expect(page.locator("#progress")).to_have_text(f"{done} of 7 done")
        page.go_back()


def test_in_a_frame_without_storage_it_works_and_says_that_nothing_is_kept(page, host, tmp_path):
    page.context.add_init_script(BLOCK_STORAGE)
    with Host(tmp_path) as school:
        listen = "<script>onmessage = ({ data }) => (window.height = data.height)</script>"
        frame = f'<iframe src="{host.url}{RULES}?embed=1" width="600" height="600"></iframe>'
        school.pages["course"] = f'<link rel="icon" href="data:,">{listen}{frame}'
        page.goto(f"{school.url}course".replace("127.0.0.1", "localhost"))
    frame = page.frame_locator("iframe")
    expect(frame.locator("#warning")).to_contain_text("won't be kept")
    expect(link(frame, "Home")).to_be_hidden()
    task = Widgets(frame).quiz(0)
    task.roll(), task.is_right("You rolled")
    page.wait_for_function("window.height > 2000")


def test_it_prints_without_its_buttons(page, host):
    task = visit(page, host.url + RULES).quiz(0)
    page.emulate_media(media="print", color_scheme="dark")
    expect(task.button(re.compile("^Roll"))).to_be_hidden()
    expect(link(page, "Home")).to_be_hidden()
    expect(task.root.locator(".task")).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_a_teachers_lesson_keeps_work_through_a_new_version_but_not_on_a_changed_cell(
    new_page, monkeypatch
):
    monkeypatch.setattr(build, "write_lite", lambda *_: None)
    Path("mine/Week 1").mkdir(parents=True)

    def publish(words, box):
        cells = [new_markdown_cell(f"# Odds\n\n{words} $\\frac{{1}}{{36}}$")]
        cells += [new_code_cell(f"from yahtzee_widget import *\nbox = {box!r}")]
        cells += [new_code_cell("Exercise.score('44425', 'fours')")]
        cells += [new_code_cell("Exercise.score('44425', box)"), new_code_cell("Yahtzee('A')")]
        nbformat.write(new_notebook(cells=cells), "mine/Week 1/Zoë's (odds).ipynb")
        build.build_site(Path("site"), Path("mine"))

    def dice_of(page):
        table = Widgets(page).table(2)
        return table.roll(), table.roll()

    publish("Old words.", "twos")
    with Host(Path("site").resolve()) as host:
        page, other = new_page(), new_page()
        for visitor in (page, other):
            visitor.goto(host.url)
            link(visitor, "Odds").click()
        expect(page.locator("math mfrac")).to_be_visible()
        dice = dice_of(page)
        assert dice != dice_of(other)
        Widgets(page).quiz(0).solve(12), Widgets(page).quiz(1).solve(2)
        wait_until_kept(page)

        publish("New words.", "fives")
        page.reload()
        expect(page.locator("article")).to_contain_text("New words.")
        Widgets(page).quiz(0).is_right("4 + 4 + 4")
        expect(page.locator("#progress")).to_have_text("1 of 2 done")
        expect(Widgets(page).table(2).roll_button).to_contain_text("1 left")
        assert Widgets(page).table(2).dice() == dice[1]
        Widgets(page).quiz(1).solve(5)


def test_the_rules_link_leads_to_the_game_on_the_table(page, host):
    page.goto(f"{host.url}play/?game=free_for_all")
    expect(link(page, "Rules")).to_have_attribute("href", "../rules/#rules-free_for_all")
    link(page, "Rules").click()
    expect(page.get_by_text("Or steal a card from a rival's home")).to_be_in_viewport()
