"""The front end alone, where a test can stall Python at will."""

import gzip
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import FOURS, MARKUP, SIX, all_but, facts, play_randomly
from yahtzee_widget import CustomBox, Game, Roll, Rules
from yahtzee_widget.installation import STATIC, WIDGET_SCRIPTS

from .bare import BareTable
from .chromium import NOTEBOOK, PHONE


@pytest.fixture
def table(new_page):
    table = BareTable(new_page(reduced_motion="no-preference"), Game(["Ada", "Bo"], seed=7))
    table.roll()
    return table


@pytest.mark.parametrize("name", WIDGET_SCRIPTS)
def test_a_widgets_script_is_under_40_kb_gzipped(name):
    assert len(gzip.compress((STATIC / name).read_bytes())) < 40_000


def test_a_hold_shows_in_the_same_frame_with_python_stalled(table):
    table.pause()
    click = """async die => {
        die.click();
        await new Promise(requestAnimationFrame);
        return die.ariaPressed;
    }"""
    assert table.die(2).evaluate(click) == "true"
    assert not any(table.controller.held)


def test_quick_clicks_at_a_stalled_python_roll_once_and_drop_no_hold(table):
    table.pause()
    table.hold(1, 2)
    table.roll_button.click()
    table.roll_button.click()
    table.hold(3)
    expect(table.alert).to_contain_text("Waiting for Python")
    table.roll_button.click()
    table.box("Chance").click()
    table.resume()
    assert [played.move for played in table.game.history] == [Roll(), Roll([0, 1])]
    assert table.held() == [1, 2, 3]
    assert table.controller.held == (True, True, True, False, False)
    expect(table.alert).to_have_count(0)


def test_a_download_neither_drops_a_roll_nor_is_dropped(table):
    table.pause()
    with table.page.expect_download():
        table.menu("Download")
        table.roll_button.click()
        table.resume()
    assert table.game.rolls_left == 1


def test_a_repeat_gets_through_when_the_first_message_was_lost(table):
    table.pause()
    table.roll_button.click()
    table.line.evaluate("line => { line.outbox.length = 0 }")
    table.resume()
    expect(table.alert).to_contain_text("Waiting for Python")
    table.roll()
    expect(table.alert).to_have_count(0)


def test_a_click_on_old_dice_never_scores_for_the_next_player(table):
    table.pause()
    table.box("Chance").click()
    table.game.score("sixes")
    table.game.roll()
    table.resume()
    expect(table.alert).to_contain_text("moved on")
    assert table.game.totals == {"Ada": 0, "Bo": 18}


def test_a_double_click_counts_once_though_python_answers_between(table):
    table.die(1).dblclick(delay=80)
    table.roll_button.dblclick(delay=80)
    table.box("Sixes").dblclick(delay=80)
    table.resume()
    assert [str(played.move) for played in table.game.history][1:] == [
        "hold die 1, roll the rest",
        "score sixes",
    ]
    expect(table.alert).to_have_count(0)


def test_a_scratch_takes_a_second_tap(table):
    table.box("Yahtzee").click()
    expect(table.box("Yahtzee")).to_contain_text("Tap again")
    table.box("Twos").click()
    expect(table.box("Yahtzee")).not_to_contain_text("Tap again")
    table.resume()
    assert table.game.player == "Bo"
    table.box("Twos").click()
    expect(table.status).to_contain_text("Bo scratched twos")
    table.button("Undo").click()
    expect(table.box("Twos")).to_have_accessible_name("Twos: score 0")


def test_a_joker_is_explained_and_a_closed_box_says_why(page):
    table = BareTable(page, Game({"Ada": {"yahtzee": 50}}))
    table.game.roll(landed=FOURS)
    expect(table.status).to_contain_text("100 bonus! It must go in fours")
    expect(table.root.get_by_text("Yahtzee!")).to_be_visible()
    expect(table.box("Chance")).to_be_disabled()
    table.box("Chance").click(force=True)
    expect(table.alert).to_contain_text("The joker rule doesn't allow chance")


def test_another_sheet_can_be_read_but_not_written(table):
    table.button("Sheet for Ada: 0 points").click()
    expect(table.box("Sixes")).to_have_accessible_name("Sixes: open")
    table.box("Sixes").click(force=True)
    expect(table.box("Sixes")).to_have_accessible_name("Sixes: score 18")
    assert table.game.player == "Bo"


def test_a_game_by_keyboard_alone(page):
    table = BareTable(page, Game({"Ada": all_but("ones", "chance")}, seed=1))

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)
            table.resume()

    press("Tab", "r", "1", "3", "3", "5", "R", "ArrowDown", "ArrowRight", "Enter")
    assert [str(played.move) for played in table.game.history][1:] == [
        "hold dice 1 and 5, roll the rest",
        "score chance",
    ]
    press("r", "ArrowUp", "Enter")
    if not table.game.is_over:
        press("Enter")
    assert table.game.is_over
    expect(table.box("Ones")).to_be_focused()


def test_the_new_game_panel(page):
    table = BareTable(page, Game(), ask=True)
    name = lambda number: table.root.get_by_role("textbox", name=f"Player {number}")  # noqa: E731
    name(1).fill("Ada")
    for _ in range(5):
        table.button("Add player").click()
    expect(table.button("Add player")).to_have_count(0)
    expect(name(6)).to_be_focused()
    for number in (6, 2, 2):
        table.button(f"Remove player {number}").click()
    name(2).fill("ada")
    table.root.get_by_text("House rules").click()
    table.root.get_by_label("Extra Yahtzee").select_option("Free choice")
    table.button("Start game").click()
    expect(table.alert).to_contain_text("Two players are called")
    name(2).fill("")
    name(2).press_sequentially("R2")
    name(2).press("Enter")
    expect(table.root.get_by_role("list", name="Roll-off").get_by_role("listitem")).to_have_count(3)
    expect(table.roll_button).to_be_focused()
    assert (table.game.players, table.game.rules.joker) == (("Ada", "R2", "Player 5"), "free")


def test_house_rules_follow_only_the_games_that_they_suit(page):
    own = CustomBox("constructor", max)
    table = BareTable(page, Game("Ada", rules=Rules(boxes=["chance", own], rolls=4)), ask=True)
    table.root.locator("summary").click()
    for label in ("Upper", "Add Full house", "Add constructor", "Move constructor up"):
        table.button(label).click()
        page.mouse.click(0, 0)  # Two clicks on one spot would count as a double click.
    table.root.get_by_label("Points for Full house").fill("30")
    table.root.get_by_role("radio", name="Yacht").check()
    expect(table.root.locator("summary")).to_have_text("House rules")
    table.root.get_by_role("radio", name="Solo challenge").check()
    expect(table.root.get_by_label("Target to beat")).not_to_have_value("250")
    expect(table.root.locator("summary")).to_contain_text("8 boxes, 4 rolls, full house scores 30")
    target = int(table.root.get_by_label("Target to beat").input_value())
    table.button("Start game").click()
    expect(table.box("Constructor")).to_have_accessible_name("Constructor: open")
    boxes, points = ["upper", own, "full house"], {"full house": 30}
    assert table.game.rules == Rules(target=target, boxes=boxes, points=points, rolls=4)


def test_download_and_open(table):
    before = facts(table.game)
    with table.page.expect_download() as download:
        table.menu("Download")
    assert facts(Game.load(download.value.path())) == before

    def open_file(data):
        Path("mine.json").write_bytes(data)
        with table.page.expect_file_chooser() as chooser:
            table.button("Open").click()
        chooser.value.set_files(Path("mine.json").resolve())

    table.write("Sixes")
    table.button("Menu").click()
    open_file(b" " * 3_000_000)
    expect(table.alert).to_contain_text("Can't open mine.json. It is over 1 MB")
    open_file(Path(download.value.path()).read_text().encode("utf-16"))
    expect(table.status).to_contain_text("Bo Turn 1")
    assert facts(table.game) == before
    table.menu("Previous game")
    expect(table.status).to_contain_text("Bo wrote 18")


def test_a_whole_game_by_touch_and_play_again(new_page):
    table = BareTable(new_page(PHONE), Game(["Ada"], seed=3), press="tap")
    twin = Game(["Ada"], seed=3)
    table.play_like(twin)
    expect(table.status).to_contain_text(f"Ada scores {twin.totals['Ada']}")
    table.press(table.button("Play again"))
    expect(table.status).to_contain_text("Turn 1 of 13")


@pytest.mark.parametrize("device", [PHONE, NOTEBOOK], ids=["phone", "notebook"])
def test_six_players_fit_without_scrolling_and_names_stay_text(new_page, device):
    page = new_page(device)
    table = BareTable(page, Game({name: {"yahtzee": 50, "fours": 8} for name in SIX}, seed=5))
    size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    for advance in (lambda _: None, lambda game: game.roll(landed=FOURS), play_randomly):
        advance(table.game)
        assert page.evaluate(size) == list(device["viewport"].values())
        expect(table.boxes).to_have_count(13)
    expect(table.button(re.compile(f"Sheet for {MARKUP}"))).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0


def test_no_css_leaks_in_or_out(table):
    before = table.root.bounding_box(), table.die(1).bounding_box()
    page = table.page
    page.add_style_tag(content="button, svg { display: none } html { font: 40px/3 serif }")
    assert (table.root.bounding_box(), table.die(1).bounding_box()) == before
    assert page.evaluate("document.styleSheets.length") == 1


def test_a_closed_view_leaves_nothing_and_paces_no_bot(table):
    table.page.clock.install()
    table.pause()
    table.game.record.bots = {"Bo": "tips"}
    table.game.roll()
    table.line.evaluate("line => line.closeView()")
    table.page.clock.run_for(5000)
    assert table.line.evaluate("line => line.outbox") == []
    assert table.page.locator("main > div").count() == 0
