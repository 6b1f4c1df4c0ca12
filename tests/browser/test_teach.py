"""The teacher's page."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.classroom.hand_ins import JONES, PATEL, WRONG, game, quiz, zipped
from tests.support import sample
from yahtzee_widget import read_class

from .chromium import PHONE
from .quiz import QuizOnPage
from .test_access import AXE, check


def test_a_quiz_is_written_kept_previewed_and_answered_from_its_link(new_page, host):
    page = new_page(PHONE)
    page.add_init_script(path=AXE)
    page.goto(host.url)
    page.get_by_role("link", name="Teach", exact=True).click()
    page.get_by_role("button", name="New quiz").click()
    page.get_by_role("button", name="Score the dice").click()
    page.get_by_role("button", name="Die 4: 2").press("4")
    page.get_by_text("Add a question").click()
    page.get_by_role("button", name="A number").click()
    page.get_by_role("textbox", name="Question", exact=True).fill("The chance of [6 6]?")
    expect(page.get_by_role("region", name="Give it to")).to_contain_text("Question 2 is left out")
    page.reload()
    page.get_by_role("button", name="Move question 2 up").click()
    page.get_by_role("button", name="1. A number").click()
    page.get_by_label("The right answer").fill("1/36")
    page.get_by_role("button", name="Preview as a pupil").click()
    expect(page.locator(".preview")).to_contain_text("The chance of")
    check(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_role("button", name="QR code").click()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()

    page.goto(page.get_by_label("Link", exact=True).input_value())
    taken = QuizOnPage(page.locator(".yahtzee-widget"))
    taken.root.locator("input").fill("2.78%")
    for name in ("Check", "Next"):
        taken.button(name).click()
    taken.answer(16)
    expect(taken.root).to_contain_text("Right!")


def test_the_editor_shows_right_answers_and_keeps_numbers_across_languages(page, host):
    key = "yahtzee-widget:draft:mjm1x0a4k2f9qa"
    draft = sample("browser")[key]
    old = {"kind": "number", "question": "25/8?", "value": "3.125", "tolerance": "", "why": ""}
    draft["exercises"] = [old, old | {"value": ""}, *draft["exercises"][2:]]
    page.add_init_script(f"localStorage[{key!r}] ??= {json.dumps(json.dumps(draft))}")
    page.goto(f"{host.url}teach/?lang=de#quiz={draft['id']}")
    answers = page.locator(".right-answer")
    page.get_by_role("button", name="2. Eine Zahl").click()
    page.get_by_label("Die richtige Antwort").fill("7.776")
    expect(answers.nth(1)).to_contain_text("Lösung: 7776")
    expect(answers.first).to_contain_text("Richtig ist alles von 3,1245 bis 3,1255.")
    page.goto(f"{host.url}teach/?lang=en#quiz={draft['id']}")
    expect(answers.nth(1)).to_contain_text("Answer: 7776")
    expect(answers.locator("b")).to_have_count(len(draft["exercises"]))
    page.get_by_text("Add a question").click()
    page.get_by_role("button", name="Your own question, with one right option").click()
    expect(page.get_by_role("checkbox", name="It is right", checked=False)).to_have_count(2)


def test_an_exercise_is_set_under_other_rules_and_a_lesson_has_a_link(page, host):
    page.goto(f"{host.url}teach/")
    page.get_by_role("button", name="New quiz").click()
    expect(page.locator("details button").first).to_contain_text("Multiple choice")
    page.get_by_role("button", name="Make a box").click()
    game, box = (page.get_by_role("combobox", name=name) for name in ("Game", "Box"))
    game.select_option("yatzy")
    box.select_option("two_pairs")
    page.get_by_role("button", name="Preview as a pupil").click()
    expect(page.locator(".preview")).to_contain_text("The game is Yatzy. Tap the dice")
    game.select_option("classic")
    expect(box).to_have_value("ones")
    page.locator("summary", has_text="House rules").click()
    page.get_by_role("button", name="Remove Ones").click()
    expect(box).to_have_value("twos")
    page.get_by_text("Add a question").click()
    page.get_by_role("button", name="Guess the odds").click()
    expect(page.locator("summary", has_text="House rules")).to_contain_text("without")
    page.get_by_role("link", name="Lesson", exact=True).click()
    expect(page.get_by_label("Link", exact=True)).to_have_value(f"{host.url}learn/01-rules/")


def test_removals_are_brought_back_after_a_reload_and_lines_stay_apart(new_page, host):
    page = new_page(PHONE)
    page.add_init_script(path=AXE)
    page.goto(f"{host.url}teach/")

    def press(name):
        page.get_by_role("button", name=name).first.press("Enter")

    press("New quiz")
    press("Multiple choice")
    press("Add an option")
    page.get_by_role("textbox", name="Question", exact=True).fill("Two dice.\nWhich?")
    for number, text in enumerate(["Six", "Seven\nor so", "Eight"], 1):
        page.get_by_role("textbox", name=f"Option {number}").fill(text)
    page.get_by_label("It is right").nth(1).check()
    page.get_by_role("group", name="Option 1").get_by_role("button", name="Remove").click()
    page.get_by_text("Add a question").click()
    press("Score the dice")
    press("Remove question 1")
    press("Remove question 1")
    page.get_by_role("link", name="All your quizzes").click()
    press("Delete")
    check(page)
    page.reload()
    press("Bring back")
    page.get_by_role("link", name="Untitled quiz").click()
    check(page)
    press("Bring back question 1")
    expect(page.locator(".question")).to_have_count(1)
    press("Bring back question 1")
    press("1. Multiple choice")
    press("Bring back option 1")
    expect(page.locator(".question-head b")).to_have_text(
        ["1. Multiple choice", "2. Score the dice"]
    )
    press("Preview as a pupil")
    texts = page.locator(".preview .writing")
    expect(texts).to_have_count(4)
    assert texts.all_inner_texts() == ["Two dice.\nWhich?", "Six", "Seven\nor so", "Eight"]
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_class_is_read_from_a_platforms_zip_and_a_roster(page, host):
    page.add_init_script(path=AXE)
    page.goto(f"{host.url}teach/#results")
    files = {f"{JONES}/q.json": quiz("Sam"), f"{PATEL}/q.json": quiz("Sam", WRONG)}
    Path("list.csv").write_text("Name;ID\nSam Jones;1\nSam Patel;2\nZoë;3\nBo;4", "utf-16")
    handed_in = zipped(files | {"bo.json": game("Bo"), "essay.txt": "Dice"})
    page.locator("[type=file]").set_input_files([handed_in, "list.csv"])
    expect(page.get_by_text("3 pupils handed in. Nothing from Zoë.")).to_be_visible()
    page.get_by_role("button", name="Sam Patel").click()
    expect(page.locator(".answers b")).to_have_text(["3", "4"])
    check(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the CSV").click()
    read_class(handed_in, "list.csv").to_csv("here.csv")
    assert download.value.path().read_bytes() == Path("here.csv").read_bytes()
    assert not [name for name in host.served if "python_stdlib" in name]


def test_a_question_that_was_stored_damaged_can_be_removed(page, host):
    key = "yahtzee-widget:draft:mjm1x0a4k2f9qa"
    draft = sample("browser")[key]
    sound = draft["exercises"][2]
    draft["exercises"] = [sound | {"dice": {}}, sound]
    page.add_init_script(f"localStorage[{key!r}] = {json.dumps(json.dumps(draft))}")
    page.goto(f"{host.url}teach/#quiz={draft['id']}")
    expect(page.get_by_role("region", name="Give it to")).to_contain_text("Question 1 is left out")
    page.get_by_role("button", name="Remove question 1").click()
    expect(page.locator(".question .throw")).to_have_count(1)
    expect(page.get_by_label("Link", exact=True)).to_be_visible()
