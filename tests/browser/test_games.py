"""Triple, Yatzy, Free for All, the challenge, real dice, bots and the coach, in the front end."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support import FULL, PAR, SIX, all_but, facts, play_randomly
from yahtzee_widget import FreeForAll, Game, Rules, score_sheet
from yahtzee_widget.table.bot_seats import seat_bots

from .bare import BareTable
from .chromium import NOTEBOOK, PHONE

MULTIPLIED = Rules.triple(multipliers=(1, 2, 3))


@pytest.mark.parametrize(
    "make",
    [
        lambda: Game("Ada", seed=1, rules=MULTIPLIED),
        lambda: Game({"A": [FULL, PAR, {}], "B": [FULL] * 3}, seed=1, rules=Rules.triple(False)),
        lambda: FreeForAll("Ada, Bo, Cy", seed=1),
        lambda: Game({"Ada": PAR | {"yahtzee": 0}}, seed=1, rules=Rules.yatzy()),
    ],
    ids=["triple", "one at a time", "free for all", "yatzy"],
)
def test_each_game_is_played_to_its_end(page, make):
    table, twin = BareTable(page, make()), make()
    if isinstance(twin, FreeForAll):
        table.button("Got it").click()
    table.play_like(twin)
    assert facts(table.game) == facts(twin)


@pytest.mark.parametrize(("dice", "ending"), [("66221", "beaten"), ("66211", "missed")])
def test_a_challenge_ends_won_or_lost_with_a_result_to_copy(new_page, dice, ending):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    table = BareTable(
        page, Game({"Ada": all_but("chance") | {"yahtzee": 0}}, rules=Rules(target=251))
    )
    expect(table.root).to_contain_text("17 more to win")
    table.game.roll(landed=dice)
    table.write("Chance")
    expect(table.root).to_contain_text(f"Target {ending} (practice)")
    table.button("Share result").click()
    table.button("Copy: Result").click()
    expect(table.dialog).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").startswith("Yahtzee solo challenge: 25")


def test_a_game_with_real_dice_and_a_slip(page):
    table = BareTable(page, Game({"Ada": all_but("ones", "chance")}, rules=Rules(real_dice=True)))
    for face in (1, 1, 6):
        table.button(f"Enter a {face}").click()
    table.button("Erase the last die").click()
    page.keyboard.type("123")
    expect(table.box("Ones")).to_have_accessible_name("Ones: score 3")
    table.button("Other dice").click()
    expect(table.button("Enter a 1")).to_be_focused()
    for dice, box in [("11114", "Ones"), ("66554", "Chance")]:
        page.keyboard.type(dice)
        expect(table.box(box)).to_be_enabled()
        table.write(box)
    assert [played.dice for played in table.game.history][1::2] == [
        (1, 1, 1, 1, 4),
        (6, 6, 5, 5, 4),
    ]


def test_dice_that_are_partly_entered_outlast_a_correction_and_its_undo(page):
    game = Game({"Ada": all_but("fours", "chance")}, rules=Rules(real_dice=True))
    game.roll(landed="44254")
    game.score("fours")
    table = BareTable(page, game)
    table.button("Enter a 6").click()
    page.keyboard.type("65")
    table.box("Fours").click()
    table.button("16").press("Enter")
    expect(table.status).to_contain_text("Corrected: Ada has 16 in fours")
    table.button("Undo").click()
    expect(table.status).to_contain_text("back to 12 in fours")
    page.keyboard.type("43")
    expect(table.button("Other dice")).to_be_visible()
    assert game.dice == (6, 6, 5, 4, 3)

    # After the end, only an Undo that would reopen the game asks first.
    table.write("Chance")
    table.box("Fours").click()
    table.button("8").press("Enter")
    expect(table.status).to_contain_text("Corrected: Ada has 8 in fours")
    table.button("Undo").click()
    expect(table.status).to_contain_text("back to 12 in fours")
    table.button("Undo").click()
    expect(table.dialog).to_contain_text("This game is over")


def test_every_game_is_chosen_from_the_panel(page):
    table = BareTable(page, Game("Ada"))

    def start(kind, *ticks):
        table.menu("New game")
        table.root.get_by_role("radio", name=kind).check()
        for tick in ticks:
            table.root.get_by_label(tick).check()
        if kind == "Solo challenge":
            table.root.get_by_label("Target to beat").fill("300")
        table.button("Start game").click()
        if kind == "Free for All":
            table.button("Got it").click()
        expect(table.dialog).to_have_count(0)
        return table.game

    rules = start("Triple", "one sheet at a time", "Sheets count", "Real dice").rules
    assert rules == Rules.triple(False, (1, 2, 3), real_dice=True)
    assert start("Yatzy").rules == Rules.yatzy(real_dice=True)
    expect(table.boxes).to_have_count(15)
    expect(table.box("Small straight")).to_contain_text("1-2-3-4-5: 15")
    assert start("Free for All").players == ("Ada", "Player 2")
    assert start("Solo challenge").rules == Rules(target=300)
    today = page.evaluate("new Date().toLocaleDateString('sv').replaceAll('-', '')")
    assert start("Daily challenge").seed == int(today)


def test_a_bot_moves_by_itself_step_by_step_and_undo_returns_to_the_person(page):
    game = Game("Ada, Bo", seed=7, first="Ada")
    seat_bots(game, {"Bo": "strongest"})
    table = BareTable(page, game)
    dice = table.roll()
    table.write("Chance")
    expect(table.roll_button).to_be_disabled()
    expect(table.die(1)).to_have_attribute("aria-pressed", "true")
    expect(table.status).to_contain_text("Bo kept 6-6-6")
    expect(table.status).to_contain_text("Ada Turn 2")
    table.button("Undo").click()
    expect(table.status).to_contain_text("Ada Turn 1")
    assert table.dice() == dice


def test_a_hint_marks_the_move_and_odds_follow_the_holds(page):
    table = BareTable(page, Game("Ada"))
    table.game.roll(landed="23455")
    table.menu("Show odds")
    expect(table.root).to_contain_text("The odds assume that you keep the dice now held.")
    table.hold(1, 2, 3, 4)
    expect(table.box("Large straight")).to_contain_text("Odds 56%")
    table.hold(4)
    expect(table.box("Large straight")).to_contain_text("Odds 28%")
    table.button("Hint").click()
    expect(table.root.get_by_role("log")).to_contain_text(
        "Keep 2-3-4-5. You will most likely end up with"
    )
    expect(table.root.locator('.die[data-hinted="true"]')).to_have_count(4)
    table.game.roll(landed="23456")
    expect(table.root.get_by_role("log")).to_be_empty()
    page.keyboard.press("h")
    expect(table.box("Large straight")).to_have_attribute("data-hinted", "true")


def test_a_review_offers_each_mistake_again_and_a_replay_steps_through(page):
    game = Game({"Ada": all_but("chance") | {"yahtzee": 0}})
    game.roll(landed="66661")
    game.score("chance")
    table = BareTable(page, game)
    table.button("Review").click()
    expect(table.dialog).to_contain_text("Played: write chanceBetter: keep 6-6-6-6")
    worst, chart = (table.dialog.locator(part).first.bounding_box() for part in (".rows", ".chart"))
    assert worst["y"] < chart["y"]
    table.button("Try it again").click()
    expect(table.roll_button).to_contain_text("2 left")
    table.hold(1, 2, 3, 4)
    table.roll_button.click()
    expect(table.status).to_contain_text("Right: no move is clearly better.")
    table.button("Review").press("Enter")
    expect(table.dialog).to_contain_text("Better: keep")
    table.button("Close").click()
    expect(table.status).to_contain_text("Game over")
    table.button("Undo").click()
    table.button("Keep the result").click()
    table.menu("Replay")
    table.button("Next").click()
    expect(table.status).to_contain_text("Ada rolled 6-6-6-6-1.")
    assert (table.game is game, game.is_over) == (True, True)


@pytest.mark.parametrize("device", [PHONE, NOTEBOOK], ids=["phone", "notebook"])
@pytest.mark.parametrize(
    "make",
    [FreeForAll, partial(Game, rules=MULTIPLIED), partial(Game, rules=Rules.yatzy())],
    ids=["mat", "triple", "yatzy"],
)
def test_six_players_fit_without_scrolling(new_page, device, make):
    page = new_page(device, reduced_motion="no-preference")
    table = BareTable(page, make(SIX, seed=5))
    size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    for _ in range(12):
        play_randomly(table.game, moves=7)
        assert page.evaluate(size) == list(device["viewport"].values())
    assert page.locator("img").count() == 0


def test_free_for_all_by_keyboard_alone(page):
    deck = [{"box": "chance", "points": 3, "copies": 3}]
    table = BareTable(page, FreeForAll("Ada, Bo", seed=1, deck=deck))
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")  # Closes the introduction.
    for key in ["r", "ArrowDown", "Enter"] * 3:
        page.keyboard.press(key)
        table.resume()
    assert table.game.is_over
    assert page.evaluate("document.activeElement.shadowRoot.activeElement != null")


def test_triple_by_keyboard_alone(page):
    table = BareTable(page, Game({"Ada": [all_but("ones", "chance")] * 3}, seed=1))

    def press(key):
        page.keyboard.press(key)
        table.resume()

    press("Tab")
    for arrow in ["ArrowDown", "ArrowRight", "ArrowLeft"] * 2:
        for key in ("r", arrow, "Enter"):
            press(key)
        if table.game.dice:  # A scratch.
            press("Enter")
    assert table.game.is_over


def test_the_table_prints_its_score_sheet(page):
    table = BareTable(page, Game({"Ada": {"fours": 12}}))
    page.add_init_script("window.print = () => { top.printed = document.body.textContent }")
    table.menu("Print")
    table.button("Print").click()
    assert re.search(r"Fours\D+4s\s*12", page.wait_for_function("window.printed").json_value())


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_every_score_sheet_fits_one_page(page, paper):
    filled = [
        play_randomly(Game(SIX[:n], rules=r)) for n in (1, 3, 6) for r in (Rules(), MULTIPLIED)
    ]
    for source in [None, Rules.triple(), Rules(target=250), Rules.yatzy(), *filled]:
        page.set_content(str(score_sheet(source)))
        is_wide = "landscape" in str(score_sheet(source))
        pdf = page.pdf(format=paper, landscape=is_wide)
        assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == 1
        assert page.locator("img").count() == 0
