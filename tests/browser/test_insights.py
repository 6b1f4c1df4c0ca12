"""Insights and the puzzles' picker, on the built site."""

from playwright.sync_api import expect

from tests.benchmarks.site import backup_of

from .table import games, play_page


def test_a_missed_mistake_comes_back_after_a_reload_and_puzzles_can_be_picked(page, host):
    table = play_page(page, f"{host.url}play/?seed=7")
    dice, panel = table.roll(), games(page)
    table.pick(backup_of(3))
    expect(panel).to_contain_text("Restored: 3")
    table.button("Insights").click()
    expect(table.dialog).to_contain_text("3 games")
    table.button("Practise my mistakes").click()
    practice = page.get_by_role("dialog", name="Practise my mistakes")
    practice.get_by_role("button", name="Ones: score 0").click()
    practice.get_by_role("button", name="Check").click()
    expect(practice).to_contain_text("Not quite.")
    table.button("Back to Insights").click()
    expect(table.dialog).to_contain_text("The mistakes that cost most")
    page.keyboard.press("Escape")
    expect(table.button("Insights")).to_be_focused()

    page.reload()
    expect(table.roll_button).to_contain_text("2 left")
    assert table.dice() == dice
    games(page)
    table.button("Insights").click()
    table.button("Practise my mistakes").click()
    expect(practice).to_contain_text("You missed this one before.")

    page.goto(host.url)
    page.get_by_role("link", name="Puzzles").click()
    page.get_by_label("Topic").select_option("keeps")
    expect(table.root).to_contain_text("which dice would you keep?")
    expect(page.get_by_label("Level")).to_have_value("follow")
