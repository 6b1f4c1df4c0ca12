"""A table's parts, restyling it from outside, and printing from a sandboxed frame."""

import re

from playwright.sync_api import expect

from yahtzee_widget import Dice, Exercise, Game, Yahtzee, embed

from .bare import BareTable, _Bare
from .chromium import PHONE
from .table import TableOnPage
from .test_access import AXE, check


def test_a_part_alone_is_short_and_offers_the_rest(new_page):
    page = new_page(PHONE)
    page.add_init_script(path=AXE)
    widget = Yahtzee(["Ada"], seed=7, show="dice")
    table = TableOnPage(_Bare()._open(page, widget.controller))
    table.roll(), table.roll(), table.press(table.roll_button)
    expect(table.button("Show the pad")).to_be_visible()
    assert (table.boxes.count(), table.root.bounding_box()["height"] < 240) == (0, True)
    table.press(table.button("Show the pad"))
    table.write("Chance")
    widget.show = "pad"
    expect(table.die(1)).to_have_count(0)
    check(page)
    table.press(table.button("Undo"))
    expect(table.box("Chance")).to_have_accessible_name(re.compile("score"))


def test_two_frames_play_one_game_with_a_bot_and_print_without_dialogs(page, host, excuse):
    excuse("allow-modals")
    game = Yahtzee(["Ada", "Bo"], first="Ada", bots={"Bo": "beginner"})
    frames = "".join(embed(game, host.url, show=part) for part in ("dice", "pad"))
    host.pages["parts.html"] = frames.replace(" allow-modals", "")
    page.goto(f"{host.url}parts.html")
    dice, pad = (
        TableOnPage(page.frame_locator("iframe").nth(place).locator(".yahtzee-widget"))
        for place in range(2)
    )
    total = sum(dice.roll())
    expect(pad.box("Chance")).to_have_accessible_name(re.compile(rf"score {total}\b"))
    expect(pad.button("Show the dice")).to_have_count(0)
    pad.write("Chance")
    for part in (dice, pad):
        expect(part.status).to_contain_text("Ada Turn 2")
    for frame in page.frames[1:]:
        expect(frame.locator("#warning")).to_be_empty()

    pad.menu("Print")
    with page.expect_download() as download:
        pad.button("Print").click()
    assert re.search(rf"Chance.*?>{total}<", download.value.path().read_text())
    expect(pad.alert).to_contain_text("Printing is blocked")


def test_where_printing_works_nothing_is_downloaded(page):
    table, downloads = BareTable(page, Game()), []
    page.on("download", lambda download: downloads.append(download))
    page.clock.install()
    page.add_init_script("addEventListener('beforeprint', () => { top.printed = true })")
    table.menu("Print")
    table.button("Print").click()
    page.wait_for_function("window.printed")
    page.clock.run_for(5000)
    assert (table.alert.count(), downloads) == (0, [])


def test_a_page_restyles_every_kind_and_the_text_follows(page):
    widgets = Yahtzee(["Ada"]), Exercise.score("44425", "fours"), Dice()
    roots = [_Bare()._open(page, widget.controller) for widget in widgets]
    widgets[0].game.roll(), widgets[2].roll()
    page.add_style_tag(
        content="main { --yahtzee-felt: pink; --yahtzee-dice: navy; --yahtzee-pad: #223; "
        "--yahtzee-font: serif }"
    )
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        for root in roots:
            felt, face = root.locator(".game"), root.locator(".face").first
            expect(felt).to_have_css("background-image", re.compile(r"255, 192, 203"))
            expect(felt).to_have_css("font-family", "serif")
            expect(root.locator(".tray, .task")).to_have_css("color", "lch(0 0 0)")
            expect(face).to_have_css("background-color", "rgb(0, 0, 128)")
            expect(face).to_have_css("fill", "lch(100 0 0)")
        expect(roots[0].locator(".pad")).to_have_css("color", "lch(100 0 0)")
