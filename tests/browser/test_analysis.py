"""The analysis board, from its address to a teacher's quiz."""

from playwright.sync_api import expect

from .chromium import PHONE
from .test_access import AXE, check


def test_a_position_is_set_reloaded_and_added_to_a_quiz_and_is_no_game(new_page, host):
    page = new_page(PHONE)
    page.add_init_script(path=AXE)
    page.goto(f"{host.url}play/?analyse=1&rolls_left=7&dice=66654")
    expect(page.get_by_role("alert")).to_contain_text("from 0 to 2", timeout=90_000)
    expect(page.get_by_text("Best move: keep 6-6-6.")).to_be_visible()
    page.keyboard.type("23456")
    page.get_by_label("Yahtzee bonuses").select_option("1")
    expect(page.get_by_text("needs 50 in the Yahtzee box")).to_be_visible()
    page.get_by_label("Yahtzee", exact=True).select_option("50")
    page.get_by_label("Sixes").select_option("30")
    tail = "?analyse=1&sheet=sixes:30,yahtzee:50&bonuses=1&rolls_left=2&dice=23456"
    expect(page).to_have_url(f"{host.url}play/{tail}")

    page.reload()
    expect(page.get_by_text("Best move: write large straight.")).to_be_visible(timeout=90_000)
    page.get_by_role("button", name="Make it an exercise").click()
    expect(page.get_by_label("Link to the exercise", exact=True)).to_be_visible()
    check(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.evaluate("Object.keys(localStorage)") == []

    page.get_by_role("link", name="Add it to a quiz").click()
    page.get_by_role("button", name="New quiz").click(timeout=90_000)
    expect(page.locator(".question")).to_contain_text("which dice would you keep?")
    page.go_back()
    expect(page).to_have_url(f"{host.url}play/{tail}")


def test_a_board_whose_script_fails_says_so_and_retries(page, host, excuse):
    excuse("board-")
    host.broken.add("play/board-")
    page.goto(f"{host.url}play/?analyse=1")
    expect(page.get_by_role("alert")).to_contain_text("didn't download")
    host.broken.clear()
    page.get_by_role("button", name="Retry").click()
    expect(page.get_by_role("heading", name="Analysis board")).to_be_visible()
