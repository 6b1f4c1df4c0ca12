"""The rules lesson in JupyterLite, against stock Pyodide and a bare counter on the same host."""

import contextlib
import io
import tempfile
from pathlib import Path

from tests.browser.chromium import DESKTOP, chromium
from tests.browser.host import Host
from tests.browser.lab import write_notebook
from yahtzee_widget.site_builder.build import build_site

from .races import cold, race, returning, stock_page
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


def measure():
    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        site, own = Path(name) / "site", Path(name) / "own"
        own.mkdir()
        write_notebook(own / "counter.ipynb", COUNTER)
        with contextlib.redirect_stdout(io.StringIO()):
            build_site(site, own)
        with Host(site) as host:
            stock, notebooks = stock_page(host), f"{host.url}lite/notebooks/index.html?path="
            lesson, counter = f"{notebooks}01-rules.ipynb", f"{notebooks}counter.ipynb"
            what = "The rules lesson's first roll, against stock Pyodide, cold"
            yield race(browser, what, lesson, stock, rounds=5, at_most=1.6)
            what = "The rules lesson's first roll on a return, against cold"
            yield race(browser, what, lesson, lesson, 5, 0.8, how=returning, other_how=cold)
            what = "The rules lesson's first table, against a bare counter"
            yield race(browser, what, lesson, counter, rounds=3, at_most=1.2, how=first_widget)
