"""A newcomer's first game of Free for All."""

from playwright.sync_api import expect

from yahtzee_widget import FreeForAll
from yahtzee_widget.table.bot_seats import seat_bots

from .bare import BareTable
from .chromium import PHONE
from .test_access import AXE, check


def test_a_bot_waits_for_the_introduction_and_lights_no_card(new_page):
    def table_on(page):
        game = FreeForAll("Ada, Bo", first="Bo", deck=[{"box": "chance", "points": 3, "copies": 9}])
        seat_bots(game, {"Bo": "beginner"})
        return BareTable(page, game)

    page = new_page(PHONE)
    page.add_init_script(path=AXE)
    table = table_on(page)
    expect(table.dialog.get_by_role("listitem").last).to_be_in_viewport(ratio=1)
    check(page)
    page.wait_for_timeout(1500)  # Longer than a bot's pause.
    assert not table.game.history
    table.button("Got it").click()
    expect(table.status).to_contain_text("Bo rolled")
    table.pause()
    assert (table.game.player, table.root.locator('[data-lit="true"]').count()) == ("Bo", 0)

    again = table_on(page.context.new_page())
    again.pause()
    expect(again.dialog).to_have_count(0)
    again.menu("How to play")
    expect(again.dialog).to_contain_text("Or steal one")
