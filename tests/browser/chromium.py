"""Starts Chromium, and opens pages that keep a list of everything that goes wrong in them."""

import os
import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

ONLY_THIS_MACHINE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
# Chromium draws its own toolbar as web pages, at a second of CPU for each window. Giving this
# switch replaces Playwright's, so the second part repeats what the tests need of that.
LEAN = "--disable-features=" + ",".join(
    """
    WebUIOmniboxPopup WebUIOmniboxAimPopup InitialWebUI WebUIReloadButton PreloadTopChromeWebUI

    AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades PaintHolding
    HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter ThirdPartyStoragePartitioning
    AvoidCorsURLLoaderRestartOnRedirect OptimizationHints NetworkTimeServiceQuerying AimEnabled
    PreconnectToSearch SkipListAccountsWithoutGaiaCookies
    """.split()  # noqa: SIM905
)
# Most tests' pages are gone before optimised WebAssembly repays its compiling. Not for benchmarks.
SHORT_LIVED = "--js-flags=--liftoff-only --wasm-lazy-validation"
WHOLE_BROWSERS = ("chromium", "google-chrome")
# The headless shell is the same engine without the browser's windows, and takes less CPU.
FOR_TESTS = ("chromium-headless-shell", *WHOLE_BROWSERS)
DESKTOP = {"viewport": {"width": 1280, "height": 900}}
NOTEBOOK = {"viewport": {"width": 700, "height": 560}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
BLOCK_STORAGE = """for (const name of ["localStorage", "indexedDB"]) {
    Object.defineProperty(window, name, {
        get() { throw new DOMException("Access is denied", "SecurityError") },
    })
}"""
CLEAR_STORAGE = """() => new Promise((done) => {
    localStorage.clear();
    indexedDB.deleteDatabase("yahtzee-widget").onsuccess = () => done();
})"""


def launch(browser_type, *switches, programs=FOR_TESTS):
    """Start $CHROMIUM, else the first of the `programs` on the PATH, else Playwright's own."""
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, programs)), None)
    return browser_type.launch(executable_path=path, args=[ONLY_THIS_MACHINE, LEAN, *switches])


@contextmanager
def chromium(*switches, programs=WHOLE_BROWSERS):
    with (
        sync_playwright() as playwright,
        launch(playwright.chromium, *switches, programs=programs) as browser,
    ):
        yield browser


def watch(context):
    """A list that gathers uncaught errors, logged errors, and requests to any other machine."""
    problems = []

    def is_outside(url):
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and parts.hostname not in (
            "127.0.0.1",
            "localhost",
        )

    def note(request):
        if is_outside(request.url):
            problems.append(f"outside request: {request.url}")

    def note_line(line):
        # Jupyter puts a cell's picture in the page, and only then resolves its address.
        if line.type == "error" and not line.location.get("url", "").startswith("attachment:"):
            problems.append(f"logged: {line.text} {line.location.get('url')}")

    context.on("request", note)
    context.on("weberror", lambda error: problems.append(f"uncaught: {error.error}"))
    context.on("console", note_line)
    return problems
