"""The rules lesson in JupyterLite, against stock Pyodide and a bare counter on the same host."""

import contextlib
import io
import tempfile
import time
from pathlib import Path

from tests.browser.chromium import DESKTOP, chromium
from tests.browser.host import Host
from tests.browser.lab import write_notebook
from tests.browser.test_lite import open_lesson
from yahtzee_widget.site_builder.build import build_site

from .races import cold, race, returning, stock_page
from .result import Result
from .widget import COUNTER

FIRST_WIDGET = """const timer = setInterval(() => {
    const table = document.querySelector(".yahtzee-widget")?.shadowRoot;
    if (table?.querySelector(".primary") || document.querySelector("#counter")) {
        window.took = performance.now();
        clearInterval(timer);
    }
}, 25)"""


def first_widget(browser, address):
    """A counter has nothing to roll, so both sides are timed to their first drawing."""
    with browser.new_context(**DESKTOP) as context:
        page = context.new_page()
        page.add_init_script(f"{{ {FIRST_WIDGET} }}")
        page.goto(address)
        return page.wait_for_function("window.took", polling=100, timeout=120_000).json_value()


# Each of these is checked against all 7,776 rolls.
FUNCTIONS = {
    "a short one": "return 25 if sorted(Counter(dice).values()) == [2, 3] else 0",
    "nested loops": """counts = []
    for face in range(1, 7):
        count = 0
        for die in dice:
            if die == face:
                count += 1
        counts.append(count)
    return 25 if 2 in counts and 3 in counts else 0""",
    "one that prints": "print(dice)",
    "one that raises": "return dice[5]",
    "one that never ends": "while dice: pass",
}


def checks_of_code(browser, host):
    """From sending a cell to the kernel's reply. The first also pays for the imports."""
    with browser.new_context(**DESKTOP) as context:
        notebook = open_lesson(context.new_page(), host, "01-rules")
        times = {}
        for what, body in FUNCTIONS.items():
            began = time.monotonic()
            notebook.python(
                f"from collections import Counter\ndef f(dice):\n    {body}\n"
                'display(Exercise.function(f, like="full house"))'
            )
            times[what] = time.monotonic() - began
    detail = ", ".join(f"{what} {seconds:.2f}" for what, seconds in times.items())
    return Result("The slowest check of a function", max(times.values()), " s", detail, at_most=2)


def measure():
    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        site, own = Path(name) / "site", Path(name) / "own"
        own.mkdir()
        write_notebook(own / "counter.ipynb", COUNTER)
        with contextlib.redirect_stdout(io.StringIO()):
            build_site(site, own)
        with Host(site) as host:
            yield checks_of_code(browser, host)
            stock, notebooks = stock_page(host), f"{host.url}lite/notebooks/index.html?path="
            lesson, counter = f"{notebooks}01-rules.ipynb", f"{notebooks}counter.ipynb"
            what = "The rules lesson's first roll, against stock Pyodide, cold"
            yield race(browser, what, lesson, stock, rounds=5, at_most=1.6)
            what = "The rules lesson's first roll on a return, against cold"
            yield race(browser, what, lesson, lesson, 5, 0.8, how=returning, other_how=cold)
            what = "The rules lesson's first table, against a bare counter"
            yield race(browser, what, lesson, counter, rounds=3, at_most=1.2, how=first_widget)
