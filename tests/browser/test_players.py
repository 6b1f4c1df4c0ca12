"""One browser's player, from the lobby's link to a personal best that is shared."""

from playwright.sync_api import expect

from yahtzee_widget import Game
from yahtzee_widget.games import saves
from yahtzee_widget.table.bot_seats import seat_bots

from .bare import BareTable
from .chromium import PHONE
from .table import play_page

SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async (content) => { window.shared = content };
"""


def test_a_player_is_named_warned_once_and_remembered(new_page, host):
    page = new_page(PHONE)
    page.add_init_script(SHARE_SHEET)
    table = play_page(page, f"{host.url}play/?new=solo&boxes=chance")
    table.roll()
    table.write("Chance")
    expect(table.root).to_contain_text("Personal best:")
    table.button("Challenge a friend").click()
    table.dialog.get_by_role("textbox", name="Your name").fill("Ada")
    table.button("Share").click()
    assert "#challenge=" in page.evaluate("shared.url")
    expect(table.status).to_contain_text("Ada scores")

    table = play_page(page, f"{host.url}play/?new=bot")
    page.evaluate("localStorage.removeItem('yahtzee-widget:told')")
    table.root.get_by_label("Level of Robo").select_option("Medium")
    expect(table.button("Sheet for Robo (bot): 0 points")).to_be_visible()
    table.button("Players").click()
    table.dialog.get_by_role("textbox", name="Player 1").fill("Zoe")
    table.button("Save").click()
    expect(table.dialog).to_contain_text("1 game moves to the new name")
    table.button("Yes, rename").click()
    expect(table.dialog).to_have_count(0)
    table.roll()
    table.button("Hint").click()
    table.button("Make it practice").click()
    expect(table.status).to_contain_text("Practice")
    game = saves.loads(table.downloaded().encode(), "game")
    assert (game.players, game.record.bots) == (("Zoe", "Robo"), {"Robo": "tips"})
    page.locator("#games").click()
    expect(table.dialog.get_by_role("region", name="Personal bests")).to_contain_text("Zoe")


def test_a_bot_that_starts_waits_behind_the_form(page):
    page.clock.install()
    seat_bots(game := Game(["Ada", "Bo"], first="Bo"), {"Bo": "tips"})
    table = BareTable(page, game, ask=True)
    page.clock.run_for(5000)
    table.button("Add bot").click()
    expect(table.dialog.get_by_role("textbox", name="Player 3")).to_have_value("Robo")
    assert not game.history
    table.button("Cancel").click()
    expect(table.status).to_contain_text("Bo Medium Turn 1 of 13 · Roll")
