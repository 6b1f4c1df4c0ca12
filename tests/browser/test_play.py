"""The play page of the built site, under a sub-path."""

import csv
import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support import MARKUP, ROOT, all_but, play_randomly
from yahtzee_widget import Exercise, Game, Quiz, Rules, embed, link, read_class
from yahtzee_widget.site_builder import pages
from yahtzee_widget.site_builder.pages import write_offline

from .chromium import BLOCK_STORAGE, PHONE
from .host import Host
from .lab import Notebook
from .quiz import QuizOnPage
from .table import TableOnPage, games, play_page, wait_until_kept

LITE_READY = "navigator.serviceWorker.controller?.scriptURL.includes('/lite/')"


def test_a_full_game_on_a_phone_is_the_same_as_in_cpython_and_goes_into_the_history(new_page, host):
    page = new_page(PHONE)
    table = play_page(page, f"{host.url}play/?players==1%2B1&seed=7&target=50", press="tap")
    assert page.evaluate("document.documentElement.scrollHeight") == 640
    twin = Game(["=1+1"], seed=7, rules=Rules(target=50))
    table.play_like(twin)
    assert not [name for name in host.served if re.search("lite/|wheels/", name)]

    bests = games(page).get_by_role("region", name="Personal bests")
    expect(bests).to_contain_text(f"Attempts: 1 · Won: 1{twin.totals['=1+1']}")
    with page.expect_download() as download:
        table.button("Export as CSV").tap()
    with open(download.value.path(), encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["player"], row["total"]) == ("'=1+1", str(twin.totals["=1+1"]))

    table = play_page(page, row["link"])
    table.button("Next").click()
    expect(table.status).to_contain_text("rolled")
    assert table.dice() == twin.history[0].dice


def test_a_failed_download_offers_a_retry_and_an_early_roll_is_not_lost(new_page, host):
    page = new_page()
    host.broken |= {"pyodide.asm.wasm", "forced-"}
    page.goto(f"{host.url}play/?seed=7")
    table = TableOnPage(page.locator(".yahtzee-widget"))
    table.roll_button.click()
    expect(table.alert).to_contain_text("pyodide.asm.wasm didn't download")
    table.roll_button.click()
    host.broken.remove("pyodide.asm.wasm")
    table.button("Retry").click()
    expect(table.roll_button).to_contain_text("2 left")
    table.button("Hint").click()
    table.button("Make it practice").click()
    expect(table.alert).to_contain_text("The coach's table didn't download")
    host.broken.clear()
    table.button("Hint").click()
    expect(table.root.get_by_role("log")).to_contain_text("You can expect")
    assert table.dice() == Game(seed=7).roll()


def test_a_game_resumes_and_survives_another_tab_and_a_link(page, host):
    table = play_page(page, f"{host.url}play/?players=Ada,Bo&seed=7")
    table.roll()
    page.reload()
    expect(table.root.get_by_role("progressbar", name="Loading")).to_be_visible()
    assert table.dice() == (6, 6, 6, 1, 4)  # Drawn before Python has started.
    table.write("Sixes")

    second = page.context.new_page()
    other = play_page(second, f"{host.url}play/")
    dice = other.roll()
    expect(table.roll_button).to_contain_text("2 left")
    assert table.dice() == dice

    other = play_page(second, link(Game([MARKUP], seed=1), host.url))
    other.roll()
    table.write("Chance")
    page.close()
    pending = games(second).get_by_role("region", name="In progress").get_by_role("listitem")
    expect(pending).to_contain_text([f"Ada {sum(dice)} Bo 18", MARKUP])
    pending.first.get_by_role("button", name="Continue").click()
    expect(other.status).to_contain_text("Bo Turn 2")


def test_a_bad_link_says_why_and_the_stored_games_of_every_kind_open(page, host):
    stored = json.loads((ROOT / "tests" / "stored" / "1" / "browser.json").read_text())
    page.goto(host.url)
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    page.evaluate("localStorage['yahtzee-widget:game:torn'] = '{\"version\": 1'")
    table = play_page(page, link(play_randomly(Game()), host.url)[:-40])
    expect(table.dialog).to_contain_text("cut short")
    table.button("Carry on without it").click()

    entries = [json.loads(text) for text in stored.values()]
    entries = [entry for entry in entries if entry["summary"]["game"] != "quiz"]
    for entry in entries:
        name = entry["summary"]["players"][0]["name"]
        row = (
            games(page)
            .get_by_role("listitem")
            .filter(has=page.locator(".score").get_by_text(name, exact=True))
        )
        row.get_by_role("button").first.click()
        expect(table.root).to_contain_text(name)
        expect(table.dialog).to_have_count(0)
    unreadable = games(page).get_by_role("region", name="Can't be read")
    expect(unreadable.get_by_role("listitem")).to_have_count(1)


def test_other_games_and_bots_resume_and_share(page, host):
    setup = "game=free_for_all&bots=Player+2:strongest&seed=7&ask=names"
    table = play_page(page, f"{host.url}play/?{setup}")
    table.button("Start game").click()
    table.button("Got it").click()
    expect(table.status).to_contain_text("Player 1 Turn 1")
    dice = table.roll()
    assert dice == Game(seed=7).roll()
    page.get_by_role("button", name="Share").click()
    expect(table.root.get_by_label("Link", exact=True)).to_have_value(re.compile("seed=7"))
    table.root.get_by_role("radio", name="This position").check()
    address = table.root.get_by_label("Link", exact=True).input_value()
    assert address.partition("#")[2] in table.root.get_by_role("textbox").last.input_value()
    table = play_page(page.context.new_page(), address)
    expect(table.root.get_by_role("group", name="Home of Player 2")).to_be_visible()
    assert table.dice() == dice


def test_it_installs_and_plays_offline_even_after_a_lesson(new_page, host):
    page = new_page()
    play_page(page, f"{host.url}play/").roll()
    wait_until_kept(page)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], json.loads(manifest["data"])["display"]) == ([], "standalone")
    for _ in range(2):  # JupyterLite clears out service workers once it has one of its own.
        page.goto(f"{host.url}lite/notebooks/index.html?path=01-rules.ipynb")
        page.wait_for_function(f"{Notebook.KERNEL} && {LITE_READY}")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.go_offline()
    table = play_page(page, f"{host.url}play/")
    expect(table.roll_button).to_contain_text("2 left")
    table.button("Hint").click()
    expect(table.root.get_by_role("log")).to_contain_text("You can expect")


def test_a_new_version_replaces_the_old_and_keeps_the_game(new_page, host, monkeypatch, tmp_path):
    page = new_page()
    dice = play_page(page, f"{host.url}play/").roll()
    wait_until_kept(page)
    (old_cache,) = [name for name in page.evaluate("caches.keys()") if "memory" not in name]

    newer = tmp_path / "newer"
    shutil.copytree(host.folder, newer, ignore=shutil.ignore_patterns("lite", "wheels", "play"))
    render = pages.render
    monkeypatch.setattr(pages, "render", lambda *a, **k: render(*a, **k).replace("Rules", "News"))
    pages.write_play(newer)
    write_offline(newer)
    host.folder = newer
    play_page(page, f"{host.url}play/")
    expect(page.get_by_role("link", name="News")).to_be_visible()
    page.evaluate(
        "old => { setInterval(async () => { isGone = !(await caches.has(old)) }, 100) }", old_cache
    )
    page.wait_for_function("window.isGone")
    host.go_offline()
    assert play_page(page, f"{host.url}play/").dice() == dice
    expect(page.get_by_role("link", name="News")).to_be_visible()


@pytest.fixture
def lesson(page, tmp_path):
    """Opens a page on another origin that holds a snippet in the strictest sandbox allowed."""
    with Host(tmp_path) as school:

        def open_lesson(snippet, name="127.0.0.1"):
            """Under another `name` it is another site too, whose frames may get no storage."""
            strict = snippet.replace(" allow-downloads allow-modals", "")
            listen = "window.heard = []; onmessage = (event) => heard.push(event.data)"
            school.pages["lesson"] = f"<script>{listen}</script>{strict}"
            page.goto(f"{school.url}lesson".replace("127.0.0.1", name))
            return page.frame_locator("iframe")

        yield open_lesson


def heard(page, kind):
    return page.wait_for_function(f"heard.findLast(m => m.type == '{kind}')").json_value()


def test_a_game_in_a_short_frame_with_storage_blocked(page, host, lesson):
    page.context.add_init_script(BLOCK_STORAGE)
    game = Game({"Ada": all_but("chance")}, seed=7)
    frame = lesson(embed(game, host.url).replace('height="600"', 'height="420"'), "localhost")
    table = TableOnPage(frame.locator(".yahtzee-widget"))
    table.wait_for_python()
    expect(frame.locator("header")).to_be_hidden()
    expect(frame.locator("#warning")).to_contain_text("blocks storage")
    assert heard(page, "height")["height"] > 420
    assert frame.locator("html").evaluate("html => html.scrollHeight") == 420
    table.play_like(game)
    assert heard(page, "result")["players"] == [
        {"name": "Ada", "total": game.totals["Ada"], "bot": False}
    ]


def test_a_quiz_in_a_frame_resumes_and_reports_to_its_page(page, host, lesson, tmp_path):
    quiz = Quiz([Exercise.score("44425", "fours", text=MARKUP), Exercise.keep("11666")])
    frame = lesson(embed(quiz, host.url))
    QuizOnPage(frame.locator(".yahtzee-widget")).answer(12)
    expect(frame.locator(".task")).to_contain_text(MARKUP)
    expect(frame.locator(".feedback")).to_contain_text("Right!")
    page.reload()
    taken = QuizOnPage(frame.locator(".yahtzee-widget"))
    taken.button("Next").click()
    taken.solve({3, 4, 5})
    result = heard(page, "result")
    assert (result["solved"], result["attempts"]) == ([True, True], [1, 1])
    (tmp_path / "Ada.json").write_text(result["save"])
    assert [(row["pupil"], row["right"]) for row in read_class(tmp_path).rows] == [("Ada", 2)]
