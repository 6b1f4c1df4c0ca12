"""The built site on a cold cache, against bare Pyodide and a bare counter on the same host."""

import contextlib
import gzip
import io
import statistics
import tempfile
from pathlib import Path

from tests.browser.chromium import DESKTOP, chromium
from tests.browser.host import Host
from tests.browser.lab import write_notebook
from tests.browser.table import play_page
from yahtzee_widget.cli.site.build import build_site
from yahtzee_widget.cli.site.runtime import FOLDER

from .result import Result
from .widget import COUNTER

BARE = f"""<script type="module">
    import {{ loadPyodide }} from "./{FOLDER}/pyodide.js";
    (await loadPyodide()).runPython("1+1");
    window.took = performance.now();
</script>"""
# Polls, as a person would watch, and taps Roll as soon as there is one.
WATCH = """{
    let tapped = false;
    const timer = setInterval(() => {
        const table = document.querySelector(".yahtzee-widget")?.shadowRoot;
        const roll = table?.querySelector(".primary");
        const isPlay = location.pathname.includes("/play/");
        if (isPlay && roll && !tapped) { tapped = true; roll.click(); }
        const counter = document.querySelector("#counter");
        if (isPlay ? roll?.textContent.includes("2 left") : roll || counter) {
            window.took = performance.now();
            clearInterval(timer);
        }
    }, 25);
}"""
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


def cold(browser, address):
    context = browser.new_context(**DESKTOP)
    context.add_init_script(WATCH)
    page = context.new_page()
    page.goto(address)
    took = page.wait_for_function("window.took", polling=100, timeout=120_000).json_value()
    context.close()
    return took


def race(browser, what, ours, bare, rounds):
    times = [(cold(browser, ours), cold(browser, bare)) for _ in range(rounds)]
    mine, other = map(statistics.median, zip(*times, strict=True))
    return Result(what, mine / other, "x", f"{mine:.0f} against {other:.0f} ms", at_most=1.2)


def measure():
    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        site, own = Path(name) / "site", Path(name) / "own"
        own.mkdir()
        write_notebook(own / "counter.ipynb", COUNTER)
        with contextlib.redirect_stdout(io.StringIO()):
            build_site(site, own)
        size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
        yield Result("The whole site", size / 1e6, " MB", at_most=60)

        with Host(site) as host:
            host.pages["bare.html"] = BARE
            play = f"{host.url}play/"
            cold(browser, play)
            names = {name + "index.html" * name.endswith("/") for name in host.served}
            ours = [site / name for name in names if not name.startswith(FOLDER)]
            size = sum(len(gzip.compress(path.read_bytes())) for path in ours)
            yield Result("To the first roll, beyond Pyodide", size / 1000, " KB", at_most=200)
            what = "The first roll, against bare Pyodide"
            yield race(browser, what, play, f"{host.url}bare.html", rounds=7)

            page = browser.new_page(**DESKTOP)
            play_page(page, f"{play}?seed=7")
            roll, hint = map(statistics.median, zip(*page.evaluate(ROLLS_AND_HINTS), strict=True))
            page.close()
            detail = f"{hint:.1f} against {roll:.1f} ms"
            yield Result("A hint, against a roll", hint / roll, "x", detail, at_most=3)

            lesson = f"{host.url}lite/notebooks/index.html?path="
            what = "The rules lesson's first table, against a bare counter"
            yield race(browser, what, f"{lesson}01-rules.ipynb", f"{lesson}counter.ipynb", rounds=3)
