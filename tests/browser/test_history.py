"""The play page's games, across tabs, days and devices, and a pad for real dice."""

import json
import re

from playwright.sync_api import expect

from tests.benchmarks.site import backup_of
from tests.support import play_randomly
from yahtzee_widget import Game
from yahtzee_widget.games import saves

from .chromium import PHONE
from .table import games, play_page
from .test_access import AXE, check

WATCH_DEVICE = """window.asked = [];
    navigator.vibrate = () => asked.push("buzz");
    navigator.wakeLock.request = async () => (asked.push("awake"), { release() {} });
    OscillatorNode.prototype.start = () => asked.push("tone");
    OscillatorNode.prototype.stop = () => {};"""
# `drop()` closes the page's connections with no event, as Safari does.
DROPPABLE = """{
    const [opened, open] = [[], IDBFactory.prototype.open];
    IDBFactory.prototype.open = function (name, version) {
        // Asking for an older version fails, and changes nothing.
        const request = open.call(this, name, window.isDown ? 1 : version);
        request.addEventListener("success", () => opened.push(request.result));
        return request;
    };
    window.drop = (isDown) => {
        window.isDown = isDown;
        for (const database of opened) database.close();
    };
}"""


def test_a_game_is_listed_once_through_tabs_files_and_a_backup(new_page, host):
    page = new_page()
    table = play_page(page, f"{host.url}play/?players=Ada,Bot&bots=Bot:beginner&seed=7&first=Ada")
    table.roll()
    table.hold(2)
    early = table.downloaded()
    idle = play_page(page.context.new_page(), f"{host.url}play/")
    assert idle.held() == [2]
    table.write("Chance")
    for one in (table, idle):
        expect(one.status).to_contain_text(re.compile("Ada +Turn 2"))
    friends = saves.dumps(play_randomly(Game(["Friend"])))
    for text in (friends, friends, early):
        table.open_file(text)
    expect(page.locator("#warning")).to_contain_text("This is a copy")
    panel = games(page)
    expect(panel.get_by_role("listitem")).to_contain_text(["Ada", "begun elsewhere"])
    expect(panel.get_by_role("listitem")).to_have_count(2)

    with page.expect_download() as download:
        table.button("Back up").click()
    table.button("Delete…").press("Enter")
    expect(table.button("All")).to_be_focused()
    for name in ("All", "Delete 2 games"):
        table.button(name).click()
    table.button("Yes, delete 2 games").press("Enter")
    expect(idle.status).to_contain_text("You")
    expect(panel.get_by_role("listitem")).to_have_count(0)
    expect(panel.locator(":focus")).to_have_count(1)
    table.pick(download.value.path().read_text())
    expect(panel).to_contain_text("Restored: 2. Already here: 0.")
    expect(panel.get_by_role("listitem")).to_have_count(2)


def test_a_damaged_backup_is_restored_in_part_and_outlasts_a_lost_connection(new_page, host):
    page = new_page(PHONE)
    page.add_init_script(DROPPABLE)
    page.add_init_script(path=AXE)
    table = play_page(page, f"{host.url}play/?seed=7")
    backup = json.loads(backup_of(4))
    backup["entries"][0]["link"] = None
    backup["entries"][1]["save"] = backup["entries"][1]["save"].replace('"score"', '"scoer"', 1)
    panel = games(page)
    table.pick(json.dumps(backup))
    result, history = panel.locator(".result"), panel.get_by_role("region", name="History")
    expect(result).to_contain_text(re.compile("Restored: 2. Already here: 0.*Not restored: 2"))
    expect(result.get_by_role("listitem")).to_contain_text(["Ada, Classic"] * 2)
    expect(result).to_be_in_viewport()
    check(page)

    table.button("Close").click()
    page.evaluate("drop(false)")
    expect(games(page).get_by_role("button", name="View")).to_have_count(2)
    page.evaluate("drop(true)")
    table.button("Back up").click()
    expect(result).to_contain_text("no backup was made")
    expect(page.locator("#warning")).to_contain_text("can't be reached")
    table.button("Close").click()
    table.roll()
    expect(games(page)).to_contain_text("this list is not complete")
    check(page)
    page.evaluate("drop(false)")
    table.button("Retry").click()
    expect(history.get_by_role("listitem")).to_have_count(2)
    expect(page.locator("#warning")).to_be_empty()
    with page.expect_download() as download:
        table.button("Back up").click()
    assert len(json.loads(download.value.path().read_text())["entries"]) == 3


def test_real_dice_and_settings_on_a_phone(new_page, host):
    page = new_page(PHONE)
    page.add_init_script(WATCH_DEVICE)
    table = play_page(page, f"{host.url}play/?real_dice=1&players=Ada")
    table.menu("Settings")
    for name in ("Sort the dice", "Sound", "Vibration"):
        table.root.get_by_label(name).check()
    table.button("Close").click()
    table.box("Fours").click()
    expect(table.dialog.locator(".points button")).to_have_text(["0", "4", "8", "12", "16", "20"])
    table.button("12").press("Enter")
    expect(table.status).to_contain_text("wrote 12 in fours")
    assert set(page.evaluate("asked")) == {"awake", "tone", "buzz"}

    table = play_page(page, page.url)
    for key in ("6", "1", "Backspace", "5", "3", "2", "4"):
        page.keyboard.press(key)
    expect(table.button("Other dice")).to_be_visible()
    assert table.dice() == (2, 3, 4, 5, 6)
    table.box("Fours").click()
    table.button("16").press("Enter")
    expect(table.status).to_contain_text("Corrected: Ada has 16 in fours")
    table = play_page(page, page.url)
    table.button("Undo").click()
    expect(table.status).to_contain_text("Correction undone: back to 12 in fours for Ada")
    table.button("Redo").click()
    expect(table.button("Other dice")).to_be_visible()
    table.write("Large straight")
    expect(table.root.locator(".sum").last).to_contain_text("56")
    assert page.evaluate("document.documentElement.scrollHeight") == 640
