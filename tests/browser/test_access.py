"""axe-core on every screen, light and dark, and the settings that people rely on."""

import pytest
from playwright.sync_api import expect

from tests.support import FOURS, ROOT, SIX, all_but, play_randomly
from yahtzee_widget import Exercise, FreeForAll, Game, Quiz, Rules, score_sheet

from .bare import BareQuiz, BareTable
from .chromium import NOTEBOOK, PHONE
from .table import play_page

AXE = ROOT / "js" / "node_modules" / "axe-core" / "axe.min.js"
RUN = """async () => {
    const found = await axe.run({ rules: { "target-size": { enabled: true } } });
    return found.violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`));
}"""


@pytest.fixture(params=[(PHONE, "light"), (NOTEBOOK, "dark")], ids=["light phone", "dark notebook"])
def page(new_page, request):
    device, scheme = request.param
    page = new_page(device, color_scheme=scheme)
    page.add_init_script(path=AXE)
    return page


def check(page):
    found = page.evaluate(RUN)
    assert not found, "\n".join(found)


def test_the_check_finds_a_fault(page):
    table = BareTable(page, Game())
    table.die(1).evaluate("die => { die.ariaLabel = ''; die.replaceChildren() }")
    assert any(found.startswith("button-name") for found in page.evaluate(RUN))


def test_every_screen_of_every_game(page):
    table = BareTable(page, Game(SIX, seed=1))
    check(page)
    triple = Game(SIX, seed=2, rules=Rules.triple(multipliers=(1, 2, 3)))
    joker = Game({"Ada": {"yahtzee": 50}}, rules=Rules(target=250))
    joker.roll(landed=FOURS)
    for game in (play_randomly(triple, 201), play_randomly(FreeForAll(SIX, seed=5), 41), joker):
        table.controller.replace(game)
        if not game.dice:
            game.roll()
        check(page)
        table.button("Hint").click()
        expect(table.root.get_by_role("log")).not_to_be_empty()
        check(page)
    table.controller.replace(Game(rules=Rules(real_dice=True)))
    check(page)
    table.button("Menu").click()
    check(page)
    table.button("Close").click()
    table.controller.replace(play_randomly(Game(SIX[:2], seed=1)))
    check(page)
    table.button("Review").click()
    expect(table.dialog).to_contain_text("luck")
    check(page)
    table.button("Close").click()
    for item in ("Print", "New game"):
        table.menu(item)
        check(page)
        page.keyboard.press("Escape")
    table.menu("Replay")
    expect(table.button("Next")).to_be_visible()
    check(page)


def test_every_screen_of_a_quiz(page):
    steps = [
        (Exercise.score("44425", "fours"), 1),
        (Exercise.make("full house"), ()),
        (Exercise.joker("44444", {"yahtzee": 0}), ["Chance"]),
        (Exercise.cards("23456", ["ones"], {"Bo": ("chance", "12345")}), ["Ones"]),
        (Exercise.keep("11666", 1, all_but("sixes")), {1}),
        (Exercise.odds("yahtzee"), 50),
    ]
    quiz = BareQuiz(page, Quiz([exercise for exercise, _ in steps], "A quiz"))
    for number, (_, wrong) in enumerate(steps, 1):
        quiz.answer(wrong)
        expect(quiz.feedback).to_contain_text("Not quite")
        check(page)
        quiz.button("Show me").click()
        expect(quiz.feedback).to_contain_text("The answer")
        check(page)
        quiz.button("See results" if number == len(steps) else "Next").click()
        expect(quiz.feedback.get_by_text("The answer")).to_have_count(0)
    check(page)


def test_every_page_of_the_site(page, host):
    host.pages["sheet"] = str(score_sheet(play_randomly(Game("A, B", rules=Rules.triple()))))
    for name in ("", "sheet", "sheets/classic.html"):
        page.goto(host.url + name)
        check(page)
    table = play_page(page, f"{host.url}play/?seed=x")
    check(page)
    table.button("Carry on without it").click()
    table.roll()
    for name, words in [("Games", "In progress"), ("Share", "Same dice")]:
        page.get_by_role("button", name=name).click()
        expect(table.dialog).to_contain_text(words)
        check(page)


def test_reduced_motion_forced_colours_and_zoom(new_page):
    # At 200% zoom, a window 640 pixels wide has 320 for the page.
    page = new_page(
        {"viewport": {"width": 320, "height": 400}}, reduced_motion="reduce", forced_colors="active"
    )
    table = BareTable(page, Game("Ada"))
    for game in (FreeForAll(SIX), Game(SIX, rules=Rules.triple()), Game(SIX)):
        table.controller.replace(game)
        game.roll(landed=FOURS)
        assert table.root.evaluate("host => host.shadowRoot.getAnimations().length") == 0
        assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert table.roll_button.evaluate("button => getComputedStyle(button).borderTopWidth") != "0px"
    face = table.die(1).locator("svg")
    assert "gradient" in face.evaluate("face => getComputedStyle(face).backgroundImage")
