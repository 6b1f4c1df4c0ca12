"""What the pad, the mat and the printed sheet say, and that it is in sight."""

import re

import pytest
from playwright.sync_api import expect

from yahtzee_widget import FreeForAll, Game, Rules, score_sheet

from .bare import BareTable
from .chromium import PHONE

NAMES = ["Alexandra", "Alexander", "Maximiliana Papadopoulou", "Bo", "Wolfgang", "Di"]


def test_odds_say_what_they_are_the_odds_of(page):
    game = Game(["Ada"])
    game.roll(landed="23456")
    table = BareTable(page, game)
    page.get_by_role("button", name="Menu").click()
    page.get_by_text("Show odds").click()
    expect(table.box("Sixes")).to_contain_text("Three or more: ")
    expect(table.box("Large straight")).to_contain_text("If you roll: ")


def test_triple_keeps_its_sheets_and_its_sums_apart(new_page):
    sheets = [{"yahtzee": 50, "ones": ones, "twos": 0} for ones in (0, 3, 4)]
    game = Game({"Ada": sheets}, rules=Rules.triple(multipliers=(1, 2, 3)))
    game.roll(landed="44444")
    page = new_page(PHONE)
    BareTable(page, game)
    for box, note in [("Ones", ""), ("Twos", "Scratched"), ("Fours", "+100 to 300 bonus")]:
        expect(
            page.locator(".row", has_text=re.compile(f"^{box}")).locator(".label small")
        ).to_have_text(note)
    expect(page.locator(".subtotal .cell small")).to_have_text(["0", "3", "4"])
    expect(page.locator(".prize .cell")).to_have_text(["", "", ""])


@pytest.mark.parametrize("seats", [2, 6])
def test_the_centre_shows_on_a_phone_held_sideways(new_page, seats):
    page = new_page(PHONE | {"viewport": {"width": 640, "height": 316}})  # Less the page's header.
    BareTable(page, FreeForAll(NAMES[:seats], seed=1)).button("Got it").click()
    expect(page.locator(".centre")).to_be_in_viewport(ratio=1)
    expect(page.locator(".centre")).to_contain_text("1 point each")


@pytest.mark.parametrize("rules", [Rules(), Rules.triple()])
def test_no_name_is_cut_on_paper(page, rules):
    page.set_content(str(score_sheet(Game(NAMES, rules=rules))))
    spills = "cell => cell.scrollWidth > cell.clientWidth || cell.scrollHeight > cell.clientHeight"
    assert [cell.evaluate(spills) for cell in page.locator(".names td").all()] == [False] * 6
