"""How the site finds a visitor's language, and keeps them and their work in it."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import play_randomly
from yahtzee_widget import Game, Rules
from yahtzee_widget.i18n import Language
from yahtzee_widget.i18n.catalogue import FRONT_END
from yahtzee_widget.i18n.language import translations

from .bare import BareTable
from .chromium import BLOCK_STORAGE, PHONE
from .lab import Widgets
from .table import TableOnPage, wait_until_kept
from .test_lite import wait_until_run


def words(code, english):
    return Language.load(code).catalogue.pgettext(FRONT_END, english)


def is_in(page, code):
    expect(page.locator("html")).to_have_attribute("lang", code)


def roll(root, code):
    button = root.get_by_role("button", name=re.compile(f"^{words(code, 'Roll')}"))
    button.click()
    expect(root.locator(".die").first).to_have_attribute("aria-label", re.compile(r"1.*[1-6]$"))


def test_the_browsers_language_then_the_picker_and_offline(new_page, host, excuse):
    page = new_page(PHONE, locale="de-AT")
    page.goto(host.url)
    is_in(page, "de")
    page.locator("#alone").click()
    table = TableOnPage(page.locator(".yahtzee-widget"))
    roll(table.root, "de")
    dice = table.dice()
    expect(table.root).to_contain_text("Dreierpasch")
    expect(table.root).not_to_contain_text("You")
    wait_until_kept(page)
    assert not [name for name in host.served if re.search(r"\b(es|fr)[.-]", name)]

    page.locator("#language").select_option("fr")
    is_in(page, "fr")
    wait_until_kept(page)
    expect(table.root).to_contain_text("Grande suite")
    assert table.dice() == dice

    host.go_offline()
    page.goto(f"{host.url}learn/01-rules/")
    is_in(page, "fr")
    roll(page.locator(".yahtzee-widget").first, "fr")
    expect(page.locator("#progress")).to_contain_text("1")
    page.locator("#language").select_option("es")  # It was never downloaded.
    is_in(page, "en")
    expect(page.locator("#progress")).to_have_text("1 of 7 done")


def test_a_links_language_lasts_for_the_visit_even_with_storage_blocked(new_page, host):
    page = new_page(locale="fr-FR")
    page.add_init_script(BLOCK_STORAGE)
    page.goto(f"{host.url}?lang=en")
    page.locator("#learn").click()
    expect(page.get_by_role("heading", name="How to play Yahtzee")).to_be_visible()
    page.locator("#language").select_option("es")
    is_in(page, "es")
    page.locator(".home").click()
    expect(page.locator("#learn")).to_be_visible()
    is_in(page, "es")
    page.goto(host.url)
    is_in(page, "fr")


def test_a_translated_lesson_opens_in_jupyterlite_with_the_pages_work(page, host):
    page.goto(f"{host.url}learn/01-rules/?lang=de")
    is_in(page, "de")
    title = page.locator("h1").inner_text()
    roll(page.locator(".yahtzee-widget").first, "de")
    expect(page.locator("#progress")).to_contain_text("1")
    page.locator("header .button").click()
    wait_until_run(page)
    expect(page.get_by_role("heading", name=title)).to_be_visible()
    expect(page.locator(".yahtzee-header")).to_contain_text(words("de", "Home"))
    expect(Widgets(page).quiz(0).root).to_contain_text(words("de", "Right!"))
    expect(Widgets(page).quiz(2).root).to_contain_text("Viererpasch")


@pytest.mark.parametrize("code", translations())
def test_a_tables_buttons_hold_their_words_on_a_phone(new_page, code):
    table = BareTable(new_page(PHONE), game := Game(seed=1), say=Language.load(code))

    def press(english):
        table.button(words(code, english)).click()

    def spilling(showing):
        expect(table.button(words(code, showing))).to_be_visible()
        spills = "all => all.filter(b => b.scrollWidth > b.clientWidth).map(b => b.outerHTML)"
        return table.root.locator(".tray button, .panel button").evaluate_all(spills)

    game.roll()
    table.root.locator(".die").first.click()
    assert spilling("Hint") == []
    play_randomly(game)
    assert spilling("Play again") == []
    press("Menu")
    assert spilling("Replay") == []
    press("Replay")
    assert spilling("Next") == []


@pytest.mark.parametrize("rules", [Rules(), Rules.yatzy(), Rules.triple()], ids=repr)
@pytest.mark.parametrize("code", translations())
def test_the_pads_labels_are_whole_on_a_phone(new_page, code, rules):
    table = BareTable(new_page(PHONE), Game(rules=rules), say=Language.load(code))
    lines = table.root.locator(".label > :is(b, small):visible")
    expect(lines.first).to_be_visible()
    # scrollWidth is rounded, and a fraction of a pixel is enough for an ellipsis.
    cut = """all => all.filter(line => {
        const text = new Range();
        text.selectNodeContents(line);
        return text.getBoundingClientRect().width > line.getBoundingClientRect().width + 0.01;
    }).map(line => line.textContent)"""
    assert lines.evaluate_all(cut) == []
