"""The play page and a lesson's page, against stock Pyodide and against an earlier commit."""

import contextlib
import gzip
import io
import json
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, chromium
from tests.browser.host import Host
from tests.browser.table import games, play_page
from tests.support import open_link, play_randomly
from yahtzee_widget import Game, Rules
from yahtzee_widget.games import saves
from yahtzee_widget.pages.worker import Worker
from yahtzee_widget.site_builder.build import build_site

from .earlier import COMMIT, earlier_site
from .races import SETTLE_MS, cold, race, readable, returning, stock_page
from .result import Result

# From a click to the change in the page, for a roll and then a hint, through a whole game.
ROLLS_AND_HINTS = """async () => {
    const table = document.querySelector(".yahtzee-widget").shadowRoot;
    const time = async (button, watched) => {
        await new Promise((resolve) => setTimeout(resolve, 350));
        const start = performance.now();
        return new Promise((resolve) => {
            const observer = new MutationObserver(() => {
                observer.disconnect();
                resolve(performance.now() - start);
            });
            observer.observe(watched, { subtree: true, childList: true, characterData: true });
            button.click();
        });
    };
    const find = (selector) => table.querySelector(selector), status = find(".status"), times = [];
    while (!find(".standings")) {
        const roll = await time(find(".primary"), status);
        times.push([roll, await time(find("[aria-keyshortcuts=H]"), find("[role=log]"))]);
        const box = (find(".offer:not(.zero)") ?? find(".offer")).closest("button");
        if (box.querySelector(".zero")) await time(box, box);
        await time(box, status);
    }
    return times.slice(1);
}"""
TO_THE_AVERAGE = """async (button) => {
    const table = button.getRootNode(), start = performance.now();
    button.click();
    while (!table.querySelector(".panel .equation")) await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""
IS_READY = """() => {
    const table = document.querySelector(".yahtzee-widget")?.shadowRoot;
    return table?.querySelector(".tray") && !table.querySelector(".notice.calm");
}"""


def fetched(browser, host, address):
    """The gzipped size of each file that a cold visit fetches."""
    host.served.clear()
    cold(browser, address)
    names = {name + "index.html" * name.endswith("/") for name in host.served}
    return {name: len(gzip.compress((host.folder / name).read_bytes())) for name in names}


def late_move():
    """The worker's time for a roll and a score in six-player Triple: last rounds against first."""
    game, times = Game(list("ABCDEF"), seed=1, rules=Rules.triple()), []
    empty = saves.dumps(game)
    moves = [played.move for played in play_randomly(game).history]
    for _ in range(5):
        table, _ = open_link("", resumed=empty, worker=(worker := Worker()))
        took = []
        for move in moves:
            if hasattr(move, "box"):
                asked = {"type": "score", "box": move.box, "sheet": move.sheet}
            else:
                asked = {"type": "roll", "held": [place in move.held for place in range(5)]}
            text = json.dumps({"id": "table", "action": asked | {"revision": table.revision}})
            start = time.perf_counter()
            worker.receive(text)
            took.append(1000 * (time.perf_counter() - start))
        assert table.game.is_over
        times.append((statistics.mean(took[:70]), statistics.mean(took[-70:])))
    early, late = map(statistics.median, zip(*times, strict=True))
    detail = f"{late:.2f} against {early:.2f} ms"
    return Result("A late move, against an early one", late / early, "x", detail, at_most=1.1)


def backup_of(count):
    """So many finished games, as Back up writes them."""
    table, update = open_link("", resumed=saves.dumps(play_randomly(Game(["Ada"], seed=1))))
    save, entries, goes = table.stored(), [], []
    for number in range(count):
        name, dice = f"g{number}", f"{number:012x}"
        entry = {"version": 2, "id": name, "started": number + 1, "updated": number + 1}
        entry |= {"link": "", "embedded": False, "save": save.replace(table.game.record.id, name)}
        entries.append(entry | {"summary": update["summary"] | {"id": name, "dice": dice}})
        goes.append(json.dumps([dice, name, number, ["Ada"]]))
    backup = {"format": "yahtzee-widget-backup", "version": 2, "goes": goes, "entries": entries}
    return json.dumps(backup)


def full_history(browser, play):
    """Return visits with 10,000 games against those with one, and 1,000's export and insights."""
    pages = {}
    for count in (1, 1000, 10_000):
        page = pages[count] = browser.new_page(**DESKTOP)
        table = play_page(page, play)
        panel = games(page)
        table.pick(backup_of(count))
        expect(panel).to_contain_text(f"Restored: {count:,}", timeout=600_000)
        page.wait_for_timeout(SETTLE_MS)

    def start(page):
        page.wait_for_timeout(SETTLE_MS)  # Another page is busy for a while after its own start.
        began = time.perf_counter()
        page.goto(play)
        page.wait_for_function(IS_READY)
        return time.perf_counter() - began

    def export(page):
        button = games(page).get_by_role("button", name="Export as CSV")
        button.wait_for()
        began = time.perf_counter()
        with page.expect_download():
            button.click()
        return time.perf_counter() - began

    def insights(page):
        """To the average, on a visit's first opening, with most games still to review."""
        start(page)
        button = games(page).get_by_role("button", name="Insights")
        button.wait_for()
        return button.evaluate(TO_THE_AVERAGE) / 1000

    rounds = [[*map(start, pages.values()), export(pages[1000])] for _ in range(5)]
    one, _, many, exporting = map(statistics.median, zip(*rounds, strict=True))
    opening = statistics.median(insights(pages[1000]) for _ in range(5))
    for page in pages.values():
        page.close()
    detail = f"{many:.2f} against {one:.2f} s"
    yield Result("A start with 10,000 games, against one", many / one, "x", detail, at_most=1.1)
    detail = f"{exporting:.2f} against {one:.2f} s"
    yield Result("Exporting 1,000 games, against a start", exporting / one, "x", detail, at_most=1)
    detail = f"{opening:.2f} against {one:.2f} s"
    yield Result(
        "Insights of 1,000 games, against a start", opening / one, "x", detail, at_most=0.25
    )


def measure():
    yield late_move()
    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        site = Path(name) / "site"
        with contextlib.redirect_stdout(io.StringIO()):
            build_site(site)
        size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
        yield Result("The whole site", size / 1e6, " MB", at_most=60)

        with Host(site) as host:
            play, stock = f"{host.url}play/", stock_page(host)
            ours, theirs = fetched(browser, host, play), fetched(browser, host, stock)
            mine, other = sum(ours.values()), sum(theirs.values())
            detail = f"{mine / 1e6:.2f} against {other / 1e6:.2f} MB gzipped"
            yield Result("Bytes to the first roll", mine / other, "x", detail, at_most=1)
            yield race(browser, "The first roll, cold", play, stock, 7, at_most=0.6)
            yield race(browser, "The first roll, returning", play, stock, 5, 0.3, returning)
            yield from full_history(browser, play)

            lesson = f"{host.url}learn/01-rules/"
            yield race(browser, "A lesson page is readable, cold", lesson, stock, 5, 0.15, readable)
            yield race(browser, "A lesson page's first roll, cold", lesson, stock, 7, at_most=0.7)
            with Host(earlier_site()) as earlier:
                for what, path in [
                    ("The play page", "play/"),
                    ("A lesson page", "learn/01-rules/"),
                ]:
                    what = f"{what}'s first roll, cold, against {COMMIT}"
                    yield race(browser, what, host.url + path, earlier.url + path, 11, at_most=0.9)

            for what, tail, most in [("A hint", "", 3), ("A hint for a target", "&target=250", 4)]:
                page = browser.new_page(**DESKTOP)
                play_page(page, f"{play}?seed=7{tail}")
                times = zip(*page.evaluate(ROLLS_AND_HINTS), strict=True)
                roll, hint = map(statistics.median, times)
                page.close()
                detail = f"{hint:.1f} against {roll:.1f} ms"
                yield Result(f"{what}, against a roll", hint / roll, "x", detail, at_most=most)
