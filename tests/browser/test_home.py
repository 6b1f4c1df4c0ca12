"""The home page, the rules page, and the ways to the table and back."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import play_randomly
from yahtzee_widget import Game, link

from .chromium import PHONE
from .table import TableOnPage, play_page, wait_until_kept


def tile(page, name):
    lobby = page.get_by_role("navigation", name="Start")
    return lobby.get_by_role("link", name=re.compile(f"^{name}"))


def test_both_pages_read_without_javascript_and_their_links_lead_somewhere(new_page, host):
    def links_on(address):
        page.goto(host.url + address)
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        found = page.get_by_role("link").evaluate_all("links => links.map(link => link.href)")
        assert all(page.request.get(one).ok for one in found)
        return " ".join(found)

    page = new_page(PHONE, java_script_enabled=False)
    home = links_on("")
    assert [home.count(part) for part in ("/learn/", "/lite/", "/rules/")] == [12, 2, 1]
    assert links_on("rules/").count("/sheets/") == 4
    expect(page.get_by_role("row", name="Four of a kind")).to_contain_text(["22", "16"])
    expect(page.get_by_role("definition")).to_have_count(5)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("#rules", "rules/#rules"),
        ("?lang=de#rules-yatzy", "rules/index.de.html?lang=de#rules-yatzy"),
        ("index.fr.html#rules-triple", "rules/index.fr.html#rules-triple"),
    ],
)
def test_an_old_link_to_the_rules_finds_them(page, host, old, new):
    page.goto(host.url + old, wait_until="commit")
    expect(page).to_have_url(host.url + new)
    expect(page.locator(":target")).to_be_in_viewport()


def test_each_way_to_start_is_on_a_phones_first_screen_and_one_tap_from_dice(new_page, host):
    page = new_page(PHONE)
    page.goto(host.url)
    expect(tile(page, "Continue")).to_have_count(0)
    tile(page, "Learn").click()
    expect(page.get_by_role("button", name="Roll").first).to_be_in_viewport()
    for name in ("Play a bot", "Play with friends", "Daily"):
        page.goto(host.url)
        tile(page, name).click()
        table = TableOnPage(page.locator(".yahtzee-widget"))
        table.wait_for_python()
        expect(table.roll_button).to_have_attribute("aria-disabled", "false")
        expect(table.dialog).to_have_count(0)
    dice = table.roll()
    wait_until_kept(page)

    page.goto(host.url)
    for name in ("Continue", "Learn", "Play a bot", "Play with friends", "Daily"):
        expect(tile(page, name)).to_be_in_viewport(ratio=1)
    expect(tile(page, "Continue")).to_contain_text("You · turn 1")
    tile(page, "Continue").click()
    expect(table.roll_button).to_contain_text("2 left")
    assert table.dice() == dice


def test_back_closes_a_panel_and_with_none_open_leaves_the_page(page, host):
    def back():
        page.evaluate("history.back()")

    page.goto(host.url)
    # A new game drops this link's fragment, and a change of fragment must not reload the page.
    table = play_page(page, link(play_randomly(Game(["Ada"], seed=1), 3), host.url))
    page.evaluate("window.isSameVisit = true")
    table.menu("New game")
    table.button("Start game").click()
    expect(table.dialog).to_have_count(0)
    expect(table.roll_button).to_contain_text("3 left")
    dice = table.roll()
    for opens in (table.button("Menu"), page.locator("#games")):
        opens.click()
        expect(table.dialog).to_be_visible()
        back()
        expect(table.dialog).to_have_count(0)
        page.wait_for_function("history.state.isUnder === false")
    assert page.evaluate("window.isSameVisit")

    page.reload()
    table.wait_for_python()
    expect(table.roll_button).to_contain_text("2 left")
    assert table.dice() == dice
    back()
    expect(page).to_have_url(host.url)


@pytest.mark.parametrize(("query", "board"), [("", ".pad"), ("?game=free_for_all", ".mat")])
def test_a_desktop_has_the_board_beside_the_dice(page, host, query, board):
    page.goto(f"{host.url}play/{query}")
    TableOnPage(page.locator(".yahtzee-widget")).wait_for_python()
    expect(page.locator(board)).to_be_in_viewport(ratio=1)
    tray, board = (page.locator(one).bounding_box() for one in (".tray", board))
    assert tray["x"] + tray["width"] <= board["x"]
    assert board["width"] > 650
