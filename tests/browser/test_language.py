"""Every screen, played in a pseudo-language of Greek letters, where any Latin word is English."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.pseudo import CODE, compiled, english_in, greek, pseudo
from tests.support import FOURS, all_but, play_randomly
from yahtzee_widget import Exercise, FreeForAll, Game, Quiz, Rules, Score, link
from yahtzee_widget.i18n import language
from yahtzee_widget.site_builder.notebooks.lessons import write_lessons
from yahtzee_widget.site_builder.notebooks.running import run_lessons
from yahtzee_widget.site_builder.pages import (
    write_home,
    write_offline,
    write_pages,
    write_play,
    write_rules,
    write_teach,
)
from yahtzee_widget.site_builder.python.runtime import write_pyodide
from yahtzee_widget.table.bot_seats import seat_bots

from .bare import BareQuiz, BareTable
from .chromium import BLOCK_STORAGE
from .host import Host
from .quiz import QuizOnPage
from .table import TableOnPage

ADA, BO, CY = "Άδα", "Βω", "Κύρος"
MULTIPLIED = Rules.triple(multipliers=(1, 2, 3))

# The only Latin that may show. Each is allowed only on the screens that name it.
LINK = r"http://\S+"
FRAME = r"<iframe .*</iframe>"
FILE_NAME = r"\b(pyodide\.asm\.wasm|page-\w+\.js)\b"
PARAMETER = r"\bseed\b"
PICKER = r"^EL$"

# Whatever can be read or heard, hidden or not.
TEXTS = """(root, leftOut) => {
    const attributes = ["aria-label", "aria-description", "aria-valuetext", "title",
        "placeholder", "alt", "data-text"];
    const texts = (node) => {
        if (node.nodeType === Node.TEXT_NODE) return [node.data];
        if (node.matches?.(["script", "style", ...leftOut].join())) return [];
        // In a <noscript>, the markup itself is a text node while scripts run.
        if (node.matches?.("noscript")) return [node.textContent.replace(/<[^>]*>/g, "")];
        return [
            ...attributes.map((name) => node.getAttribute?.(name)),
            node.matches?.("textarea, input:not([type=radio], [type=checkbox])") && node.value,
            node.matches?.("meta[name=description]") && node.content,
            ...[...node.childNodes, node.shadowRoot].filter(Boolean).flatMap(texts),
        ];
    };
    return texts(root).filter((text) => text && text.trim());
}"""


def english_on(root, allowed=(), left_out=()):
    """The texts under `root` that have English in them, beyond the `allowed` patterns."""
    texts = root.evaluate(TEXTS, list(left_out))
    assert texts
    latin = re.compile("|".join(allowed), re.DOTALL)
    return sorted({text for text in texts if english_in(latin.sub("", text))})


def said(english):
    """A pattern for a message in the pseudo-language, whatever its arguments are."""
    return re.compile(".*".join(map(re.escape, re.split(r"\{\w+\}", greek(english)))))


def press(screen, *labels):
    for label in labels:
        screen.button(greek(label)).click()


def roll(table):
    """The first roll of a turn."""
    button = table.button(re.compile(f"^{greek('Roll')}"))
    expect(button).to_contain_text("3")
    button.press("Enter")
    expect(button).to_contain_text("2")


def check(screen, showing=None, allowed=()):
    """Waits for the message that is `showing`, so that it is the right screen that is read."""
    if isinstance(screen, BareTable | BareQuiz):
        screen.resume()
    if showing:
        expect(screen.root).to_contain_text(said(showing))
    assert english_on(screen.root, allowed) == []


def check_hint(table):
    press(table, "Hint")
    expect(table.root.get_by_role("log")).not_to_be_empty()
    check(table)


def check_refusal(table):
    expect(table.alert).to_be_visible()
    check(table)


def table_of(page, game, **options):
    return BareTable(page, game, say=pseudo(), **options)


def quiz_of(page, widget):
    widget.controller.say = pseudo()
    return BareQuiz(page, widget)


def test_two_tables_on_a_page_keep_their_own_languages_and_the_english_one_is_caught(page):
    ours, english = table_of(page, Game([ADA], seed=7)), BareTable(page, Game([ADA], seed=7))
    for table in (ours, english):
        table.boxes.first.click(force=True)
        expect(table.alert).to_be_visible()
    check(ours)
    assert english.alert.inner_text() in english_on(english.root)
    for table in (ours, english):
        table.game.roll(landed="61234")
    check(ours)
    assert {"Undo", "Die 1: 6", "key 1"} <= {*english_on(english.root)}
    languages = [table.root.locator(".table").get_attribute("lang") for table in (ours, english)]
    assert languages == [CODE, "en"]


def test_a_turn_of_classic(page):
    table = table_of(page, Game([ADA, BO], seed=7))
    expect(table.root.get_by_role("list", name=greek("Roll-off"))).to_be_visible()
    check(table)
    press(table, "Menu")
    check(table, "Show odds")
    press(table, "Show odds")
    table.resume()
    roll(table)
    table.root.locator(".die").first.click()
    expect(table.root.locator(f'[data-text="{greek("Held")}"]')).to_have_count(1)
    check(table, "%")
    check_hint(table)
    table.box(greek("Yahtzee")).click()
    expect(table.root.locator('[data-armed="true"]')).to_have_count(1)
    check(table)
    table.pause()
    table.box(greek("Yahtzee")).click()
    expect(table.alert).to_contain_text(greek("Waiting for Python"))
    assert english_on(table.root) == []
    check(table)
    assert table.game.player == ADA
    table.boxes.first.click(force=True)
    check_refusal(table)


def test_a_joker_real_dice_and_a_bot(page):
    table = table_of(page, Game({ADA: {"yahtzee": 50}}))
    table.game.roll(landed=FOURS)
    check(table, "Yahtzee!")
    table.box(greek("Chance")).click(force=True)
    check_refusal(table)
    check_hint(table)
    table.game.score("fours")
    check(table)

    table.controller.replace(Game([ADA], rules=Rules(real_dice=True)))
    for face in (1, 1, 6, 2, 3):
        check(table)
        table.button(greek("Enter a {face}").format(face=face)).click()
    check(table, "Other dice")
    check_hint(table)
    table.game.score("ones")
    table.box(greek("Ones")).click()
    check(table, "The right points")
    press(table, "Cancel", "Menu", "Settings")
    check(table, "Sort the dice")
    press(table, "Close")

    game = Game([ADA, BO], seed=7, first=BO)
    seat_bots(game, {BO: "strongest"})
    table.controller.replace(game)
    while game.player == BO:
        table.controller.advance_bot()
        table.controller.on_change()
        check(table)


@pytest.mark.parametrize(
    ("make", "has_review"),
    [
        (lambda: Game([ADA, BO], seed=1), True),
        (lambda: Game([ADA], seed=1, rules=MULTIPLIED), False),
        (lambda: Game([ADA], seed=1, rules=Rules.triple(together=False)), False),
        (lambda: Game([ADA], seed=1, rules=Rules(target=250)), True),
        (lambda: FreeForAll([ADA, BO, CY], seed=5), False),
    ],
    ids=["classic", "triple", "one at a time", "challenge", "free for all"],
)
def test_each_game_to_its_end_with_its_review_and_replay(page, make, has_review):
    table = table_of(page, game := make())
    if isinstance(game, FreeForAll):
        check(table, "Take a card")
        press(table, "Got it")
    press(table, "Menu", "How to play")
    expect(table.dialog.locator("p").first).to_be_visible()
    check(table)
    press(table, "Close")
    game.roll()
    check_hint(table)
    while not game.is_over:
        play_randomly(game, moves=3, seed=len(game.history))
        assert english_on(table.root) == []
    check(table, "Play again")
    if has_review:
        press(table, "Review")
        check(table, "luck")
        press(table, "Close")
    press(table, "Menu", "Replay")
    check(table, "Play on")
    press(table, "Next")
    check(table)
    press(table, "Menu")
    check(table, "End replay")


@pytest.mark.parametrize("dice", ["66221", "66211"], ids=["won", "lost"])
def test_a_challenges_result(page, dice):
    game = Game({ADA: all_but("chance") | {"yahtzee": 0}}, rules=Rules(target=251))
    table = table_of(page, game)
    game.roll(landed=dice)
    game.score("chance")
    press(table, "Share result")
    check(table, "Your result")
    table.button(said("Copy: {label}")).click()
    expect(table.dialog.locator("[aria-live]")).not_to_be_empty()
    check(table)


def test_the_new_game_panel_for_each_game(page):
    table = table_of(page, Game([ADA]), ask=True)
    games = table.dialog.get_by_role("radio").all()
    assert len(games) == 7
    for game in games:
        game.check()
        check(table)
    games[0].check()
    press(table, "Add player", "Add player")
    table.dialog.locator("summary").click()
    expect(table.dialog.get_by_label(greek("Rolls in a turn"))).to_be_visible()
    joker = table.dialog.get_by_label(greek("Extra Yahtzee"))
    for place in range(joker.locator("option").count()):
        joker.select_option(index=place)
        check(table)
    table.dialog.get_by_role("textbox").nth(2).fill(ADA)
    press(table, "Start game")
    check_refusal(table)


@pytest.mark.parametrize("rules", [Rules(target=250), MULTIPLIED], ids=["challenge", "triple"])
def test_the_print_panel_and_what_it_prints(page, rules):
    table = table_of(page, play_randomly(Game([ADA], seed=1, rules=rules), 20))
    page.add_init_script("window.print = () => { top.printed = true }")
    press(table, "Menu", "Print")
    check(table, "Leave it blank")
    press(table, "Print")
    page.wait_for_function("window.printed")
    assert english_on(page.locator("iframe")) == []
    assert english_on(page.frame_locator("iframe").locator("html")) == []


def test_each_kind_of_exercise_and_the_summary(page):
    exercises = [
        Exercise.score("44425", "fours"),
        Exercise.make("full house"),
        Exercise.joker("44444", {"yahtzee": 0}),
        Exercise.cards("23456", ["ones"], {BO: ("chance", "12345")}),
        Exercise.keep("11666", 1, all_but("sixes", "chance")),
        Exercise.box("11236"),
        Exercise.odds("yahtzee"),
        Exercise.number("Πόσο [6 6];", "1/36", why="$6^2$"),
        Exercise.choice("Ποιο;", ["Άλφα", "$2^3$"], "Άλφα"),
    ]
    wrong_picks = {2: ".box", 3: ".card", 5: ".box", 8: "input"}
    quiz = quiz_of(page, Quiz([*exercises, *exercises[:1] * 2]))
    for place in range(len(exercises)):
        check(quiz, "Check")
        if place in (0, 6, 7):
            quiz.root.locator("input").first.fill("19")
        elif place in wrong_picks:
            picks = quiz.root.locator(wrong_picks[place])
            (picks.first if place == 3 else picks.last).click()
        press(quiz, "Check")
        check(quiz, "Not quite.")
        press(quiz, "Show me")
        check(quiz, "The answer:")
        press(quiz, "Next")
    quiz.root.locator("input").fill("12")
    press(quiz, "Check")
    check(quiz, "Right!")
    press(quiz, "Next", "Skip")
    check(quiz, "Your mark is {mark} of {total}, right at the first try. You solved {solved}.")
    press(quiz, "Download results")
    check(quiz, "Type your name first")


def test_a_task(page):
    quiz = quiz_of(page, Exercise.play(Game({ADA: {"ones": 3}}, seed=7), Score("sixes")))
    roll(quiz)
    check(quiz)
    quiz.root.locator('[data-target="chance:0"]').click()
    check(quiz, "Try again")


def test_endless_puzzles(page):
    quiz = quiz_of(page, Quiz.puzzles("boxes", seed=1))
    check(quiz, "Finish")
    press(quiz, "Check")
    expect(quiz.root.get_by_role("alert")).to_be_visible()
    check(quiz)


def forget_languages():
    language.translations.cache_clear()
    language.Language.load.cache_clear()


@pytest.fixture(scope="module")
def greek_site(tmp_path_factory):
    """All but JupyterLite, which is slow to build."""
    site, work = tmp_path_factory.mktemp("greek"), tmp_path_factory.mktemp("work")
    (work / f"{CODE}.mo").write_bytes(compiled())
    (work / "languages.json").write_text(json.dumps({CODE: {"name": "Ελληνικά", "boxes": {}}}))
    files = work / "files"
    runs = run_lessons(write_lessons({}, files)[:1], files, work / "run")
    for output in (one for run in runs.values() for c in run.cells for one in c.get("outputs", [])):
        output["widgets"][CODE] = output["widgets"]["en"]  # The notebook's kernel has no Greek.
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(language, "FOLDER", work)
        forget_languages()
        write_pyodide(site)
        runtime = write_play(site)
        for say in language.all_languages():
            write_home(site, write_pages(site, runs, files, runtime, say), say, None)
            write_rules(site, say)
            write_teach(site, runtime, say)
        write_offline(site)
    forget_languages()
    return site


@pytest.fixture
def page(new_page):
    return new_page(locale=CODE)


@pytest.fixture
def host(greek_site):
    with Host(greek_site) as host:
        yield host


def check_page(page, *allowed, left_out=()):
    expect(page.locator("html")).to_have_attribute("lang", CODE)
    assert english_on(page.locator("html"), [PICKER, *allowed], ["[lang=en]", *left_out]) == []


def check_play(page, *allowed):
    check_page(page, FILE_NAME, *allowed)  # A hidden notice names the page's own script.


def test_the_home_page_a_lessons_frame_and_the_sheets(page, host):
    for address in ("", "rules/"):
        page.goto(host.url + address)
        check_page(page, left_out=["noscript"])
    page.goto(f"{host.url}learn/01-rules/")
    expect(page.locator("#progress")).not_to_be_empty()
    check_page(page, "^JupyterLite$", left_out=["article", "title"])
    for name in ("classic", "triple", "yatzy"):
        page.goto(f"{host.url}sheets/{name}.{CODE}.html")
        check_page(page)


def test_the_play_page_from_a_failed_download_to_a_shared_game(page, host):
    host.broken.add("pyodide.asm.wasm")
    page.goto(f"{host.url}play/?seed=x")
    table = TableOnPage(page.locator(".yahtzee-widget"))
    expect(table.button(greek("Retry"))).to_be_visible()
    check_play(page)

    host.broken.clear()
    host.flowing.clear()
    press(table, "Retry")
    expect(table.root.get_by_role("progressbar", name=greek("Loading"))).to_be_visible()
    check_play(page)
    host.flowing.set()

    expect(table.dialog).to_contain_text(greek("This link can't be opened."))
    check_play(page, PARAMETER)
    press(table, "Carry on without it")
    page.locator("#games").click()
    expect(table.dialog).to_contain_text(greek("Finish a game"))
    check_play(page)

    page.goto(f"{host.url}play/?players={ADA}&target=50")
    expect(table.root).to_contain_text(ADA)
    for box in table.boxes.all():
        roll(table)
        expect(box).to_be_enabled()
        for _ in range(1 + box.locator(".zero").count()):
            box.press("Enter")
    press(table, "Play again")
    roll(table)
    page.locator("#games").click()
    expect(table.dialog.get_by_role("region")).to_contain_text(
        [greek(title) for title in ("In progress", "Personal bests", "History")]
    )
    table.button(greek("Delete")).first.click()
    check_play(page)

    page.locator("#share").click()
    choices = table.dialog.get_by_role("radio")
    expect(choices).to_have_count(4)
    for choice in choices.all():
        choice.check()
        check_play(page, FRAME, LINK)


def test_a_quiz_on_the_play_page_with_storage_blocked(page, host):
    page.add_init_script(BLOCK_STORAGE)
    page.goto(link(Exercise.score("44425", "fours"), host.url))
    quiz = QuizOnPage(page.locator(".yahtzee-widget"))
    quiz.root.locator("input").fill("19")
    press(quiz, "Check")
    expect(quiz.feedback).to_contain_text(greek("Not quite."))
    expect(page.locator("#warning")).to_contain_text(greek("blocks storage"))
    check_play(page)


def test_the_teachers_page_and_the_analysis_board(page, host):
    page.goto(f"{host.url}teach/")
    page.get_by_role("button", name=greek("New quiz")).click()
    check_play(page, LINK, FRAME)
    for tab in ("game", "puzzles", "dice"):
        page.locator(f'nav a[href="#{tab}"]').click()
        expect(page.get_by_label(greek("Link"), exact=True)).to_have_value(re.compile("lang=el"))
        check_play(page, LINK, FRAME)
    page.locator('nav a[href="#results"]').click()
    check_play(page)
    page.goto(f"{host.url}play/?analyse=1&dice=66654&rolls_left=1")
    expect(page.locator("#board")).to_contain_text(said("keep {dice}"))
    check_play(page, LINK)
