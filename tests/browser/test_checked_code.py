"""Code that is written in JupyterLite reaches the lesson's page, the hand-in and the teacher."""

import json
from pathlib import Path

from playwright.sync_api import expect

from .editing import wait_until_saved
from .lab import Widgets
from .test_hand_ins import downloaded, press
from .test_lite import open_lesson, wait_until_run

LESSON = "10-write-the-rules"


def write_chance(notebook, body):
    """Types the body of the lesson's first function, and runs its cell."""
    page = notebook.page
    page.locator(".cm-line", has_text="def chance(dice):").click()
    page.keyboard.press("Control+A")
    page.keyboard.insert_text(
        f'def chance(dice):\n    {body}\n\nExercise.function(chance, "chance")'
    )
    page.keyboard.press("Control+Enter")


def test_two_pupils_write_code_at_one_device(page, host):
    notebook = open_lesson(page, host, LESSON)
    check = notebook.quiz(0).root
    expect(check).to_contain_text("chance() isn't written yet.")
    for body, reply in [
        ("while dice: pass", "See line 2 of its cell: while dice: pass"),
        ("return chance(dice)", "RecursionError"),
        ("return sum(dice[1:]) + 1", "chance([2, 2, 2, 2, 2]) should return 10, but it returns 9."),
        ("return sum(dice)  # Ada's", "It is right for 7,776 of 7,776 rolls."),
    ]:
        write_chance(notebook, body)
        expect(check).to_contain_text(reply)
    wait_until_saved(page)

    page.get_by_role("link", name="Lesson's page").click()
    expect(page.locator("#progress")).to_have_text("1 of 8 done")
    expect(Widgets(page).quiz(0).root).to_contain_text("# Ada's")
    page.locator("#hand-in").get_by_label("Your name").fill("Ada")
    Path("ada.json").write_text(json.dumps(downloaded(page, page, "Download my work", "Ada-")))

    def switch(button):
        press(page, "Not you?")
        with page.expect_navigation():
            press(page, button)
        page.get_by_role("link", name="Open in JupyterLite", exact=True).click()
        return wait_until_run(page).quiz(0).root

    expect(switch("Start as someone else")).to_contain_text("chance() isn't written yet.")
    page.get_by_role("link", name="Lesson's page").click()
    expect(page.locator("#progress")).to_have_text("0 of 8 done")
    expect(switch("Carry on as Ada")).to_contain_text("It is right for 7,776 of 7,776 rolls.")

    page.goto(f"{host.url}teach/#results")
    page.locator("[type=file]").set_input_files("ada.json")
    press(page, "Ada")
    expect(page.locator(".answers code")).to_contain_text("return sum(dice)  # Ada's")
