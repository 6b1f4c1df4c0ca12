"""Times a visit against stock Pyodide, as npm has it, running 1+1 in the same browser."""

import statistics

from tests.browser.chromium import CLEAR_STORAGE, DESKTOP
from yahtzee_widget.site_builder.python.downloads import pyodide_archive
from yahtzee_widget.site_builder.python.runtime import stock_files

from .result import Result

STOCK = """<script type="module">
    import { loadPyodide } from "./pyodide.mjs";
    (await loadPyodide()).runPython("1+1");
    window.took = performance.now();
</script>"""
# Polls, as a person would watch, taps the first Roll that there is, and waits for its dice.
FIRST_ROLL = """{
    let roll, root;
    const firstDie = (root) => root.querySelector(".die").getAttribute("aria-label");
    const rollOf = (table) => table.shadowRoot.querySelector("[aria-keyshortcuts=R]");
    const timer = setInterval(() => {
        if (!root?.host.isConnected) {
            const buttons = [...document.querySelectorAll(".yahtzee-widget")].map(rollOf);
            roll = buttons.find((button) => button?.textContent.includes("3 left"));
            root = roll?.getRootNode();
            roll?.click();
        }
        if (roll && /^Die 1: \\d/.test(firstDie(root))) {
            window.took = performance.now();
            clearInterval(timer);
        }
    }, 25);
}"""
# The text and every table's first look have been painted. Stock Pyodide sets its own time.
READABLE = """{
    const look = () => {
        const steps = [...document.querySelectorAll(".step")];
        const isDrawn = (step) => step.firstElementChild?.shadowRoot?.querySelector("button");
        const isDone = steps.length && steps.every(isDrawn);
        requestAnimationFrame(isDone ? () => (window.took = performance.now()) : look);
    };
    if (location.pathname.includes("/learn/")) look();
}"""
# Time for a first visit to keep what it keeps.
SETTLE_MS = 4000


def stock_page(host):
    """Puts stock Pyodide beside the site, and returns its address."""
    folder = host.folder / "stock"
    folder.mkdir(exist_ok=True)
    for name, data in (stock_files(pyodide_archive()) | {"index.html": STOCK.encode()}).items():
        (folder / name).write_bytes(data)
    host.types[".mjs"] = "text/javascript"
    return f"{host.url}stock/"


def visit(context, address, script=FIRST_ROLL):
    """Milliseconds to the first roll, in a new page that is left open."""
    page = context.new_page()
    page.add_init_script(script)
    page.goto(address)
    return page.wait_for_function("window.took", polling=100, timeout=120_000).json_value()


def cold(browser, address):
    with browser.new_context(**DESKTOP) as context:
        return visit(context, address)


def readable(browser, address):
    with browser.new_context(**DESKTOP) as context:
        return visit(context, address, READABLE)


def returning(browser, address):
    """A second visit, to a new game."""
    with browser.new_context(**DESKTOP) as context:
        visit(context, address)
        (page,) = context.pages
        page.wait_for_timeout(SETTLE_MS)
        page.evaluate(CLEAR_STORAGE)
        page.close()
        return visit(context, address)


def race(browser, what, ours, other, rounds, at_most=None, how=cold, other_how=None):
    """`how` is `cold`, `readable` or `returning`, for both sides unless `other_how` is given."""
    times = [(how(browser, ours), (other_how or how)(browser, other)) for _ in range(rounds)]
    mine, theirs = map(statistics.median, zip(*times, strict=True))
    return Result(what, mine / theirs, "x", f"{mine:.0f} against {theirs:.0f} ms", at_most=at_most)
