"""The main ways in, on the two other engines. Chromium's tests cover the details."""

import pytest
from selenium.webdriver import Keys

from tests.support import all_but
from yahtzee_widget import Game, embed, link

from .driven import DrivenTable, wait
from .host import Host
from .webdrivers import firefox, webkit


@pytest.fixture(scope="module")
def downloads(tmp_path_factory, start):
    return tmp_path_factory.mktemp(start.__name__)


@pytest.fixture(scope="module", params=[firefox, webkit])
def start(request):
    return request.param


@pytest.fixture(scope="module")
def driver(start, downloads):
    """The tests can share a browser, since each one's site is on a port of its own."""
    with start(downloads) as driver:
        driver.set_window_size(1100, 950)
        yield driver


@pytest.fixture(autouse=True)
def _leave_the_page(driver, host):
    yield
    driver.get("about:blank")


def test_a_game_from_the_first_roll_to_the_standings(driver, host):
    game = Game(["Ada"], seed=7)
    driver.get(link(game, host.url))
    table = DrivenTable(driver)
    while not game.is_over:
        assert table.roll() == game.roll()
        if game.turn == 1:
            table.press("^Die 1:")
            assert table.roll(2) == game.roll(game.dice[:1])
        box, points = max(game.options().items(), key=lambda option: option[1])
        table.press(f"^{box.label}:")
        if not points:
            table.find("[data-armed=true]").send_keys(Keys.ENTER)
        game.score(box)
        table.find("[role=status]", "Game over" if game.is_over else f"Turn {game.turn}")
    assert f"Ada {game.totals['Ada']}" in table.find(".standings").get_property("textContent")


@pytest.mark.parametrize(
    "way", ["lite/notebooks/index.html?path=01-rules.ipynb", "learn/01-rules/"]
)
def test_a_lesson_runs_by_itself_and_its_task_is_marked(driver, host, way):
    driver.get(host.url + way)
    DrivenTable(driver, 7)  # The tables above the last have stopped moving.
    task = DrivenTable(driver, 2)
    task.press("^Fours:")
    task.find("[role=status]", "Right! You wrote 16")


def test_a_sandboxed_frame_on_another_origin_plays_and_downloads(driver, host, downloads, tmp_path):
    game = Game({"Ada": all_but("chance")}, seed=7)
    with Host(tmp_path) as school:
        school.pages["lesson"] = embed(game, host.url)
        driver.get(f"{school.url}lesson")
        driver.switch_to.frame(0)
        table = DrivenTable(driver)
        assert table.roll() == game.roll()
        table.press("^Menu")
        table.press("^Download")

        def saved():
            return [path for path in downloads.glob("*.json") if path.stat().st_size]

        assert Game.load(wait(driver, saved, "the saved game")[0]).dice == game.dice


def test_after_one_visit_the_game_goes_on_offline(driver, host):
    driver.get(f"{host.url}play/")
    dice = DrivenTable(driver).roll()
    is_kept = "return navigator.serviceWorker.controller !== null"
    wait(driver, lambda: driver.execute_script(is_kept), "the page kept for offline play")
    driver.get("about:blank")
    host.go_offline()
    driver.get(f"{host.url}play/")
    table = DrivenTable(driver)
    assert table.dice() == dice
    table.press("^Hint")
    table.press("^Make it practice")
    table.find("[role=log]", "You can expect")
