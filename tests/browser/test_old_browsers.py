"""Chromium with features taken out: the oldest browsers play, and older ones are told."""

import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support import ROOT
from yahtzee_widget import Game, link
from yahtzee_widget.installation import STATIC

from .bare import ADDRESS, PAGE, BareTable
from .chromium import DESKTOP, PHONE
from .lab import Notebook, Widgets
from .table import play_page

LESSON = "lite/notebooks/index.html?path=01-rules.ipynb"
OLDEST = json.loads((STATIC / "browsers.json").read_text())
VERSIONS = (
    "Chrome {chrome}, Edge {edge}, Firefox {firefox} or Safari {safari} (iOS or iPadOS {ios_saf})"
).format(**OLDEST)
TAKE_OUT = """for (const [name, member, isStatic] of %s) {
    const owner = name === "Window" ? globalThis : globalThis[name];
    const instances = isStatic ? undefined : owner?.prototype;
    if (!member) delete globalThis[name];
    else if (instances && member in instances) delete instances[member];
    else delete owner?.[member];
}"""


@pytest.fixture(scope="module")
def ageing():
    """A script that takes out all that any of the oldest browsers lacks, by MDN's data."""
    command = [shutil.which("node"), ROOT / "js" / "browsers" / "missing.js"]
    return TAKE_OUT % subprocess.check_output(command, text=True)


@pytest.fixture
def oldest_page(page, ageing):
    page.context.add_init_script(ageing)
    page.goto("about:blank")
    assert page.evaluate("[AbortSignal.any, Object.groupBy, document.body.role]") == [None] * 3
    return page


def test_the_docs_name_the_same_versions():
    assert VERSIONS in " ".join((ROOT / "docs" / "playing.md").read_text("utf-8").split())


def test_the_oldest_browsers_play_by_keyboard(oldest_page, host):
    table = play_page(oldest_page, link(Game({"Ada": {"ones": 3}}, seed=7), host.url))
    table.roll()
    oldest_page.keyboard.press("ArrowDown")
    expect(table.box("Twos")).to_be_focused()
    oldest_page.keyboard.press("h")
    expect(table.root.get_by_role("log")).to_contain_text("You can expect")


def test_the_oldest_browsers_draw_a_lessons_first_table_and_play(oldest_page, host):
    oldest_page.goto(host.url + LESSON)
    notebook = Notebook(oldest_page)
    notebook.quiz(0).roll()
    notebook.quiz(0).is_right("4-4-2-5-4")
    expect(oldest_page.locator(".yahtzee-lesson-bar")).to_have_attribute("role", "status")


def test_the_oldest_browsers_do_a_task_on_a_lessons_page(oldest_page, host):
    oldest_page.goto(f"{host.url}learn/01-rules/")
    Widgets(oldest_page).quiz(2).write("Fours")
    expect(oldest_page.locator("#progress")).to_have_text("1 of 7 done")


def test_the_oldest_browsers_draw_the_first_table_in_jupyterlab(oldest_page, lab):
    notebook = lab.notebook(oldest_page, "from yahtzee_widget import *\nYahtzee(['A'], seed=7)")
    assert notebook.table().roll() == Game(["A"], seed=7).roll()
    notebook.shut_down()


def test_the_widget_brings_abort_signal_any_to_a_host_without_our_extension(oldest_page):
    BareTable(oldest_page, Game())
    assert oldest_page.evaluate("AbortSignal.any([AbortSignal.abort()]).aborted")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_without_subgrid_the_status_lines_keep_apart(new_page, device):
    table = BareTable(new_page(device), Game(["Ada", "Bo"], seed=7))
    table.root.locator("style").evaluate(
        "style => { style.textContent = style.textContent.replaceAll('subgrid', 'unknown') }"
    )
    table.roll()
    whose, prompt, dice, menu = (
        table.root.locator(part).bounding_box() for part in (".turn", ".prompt", ".dice", ".menu")
    )
    assert whose["y"] + whose["height"] <= prompt["y"] <= dice["y"] - prompt["height"]
    assert whose["x"] + whose["width"] <= menu["x"] or menu["y"] > dice["y"]


@pytest.mark.parametrize("address", ["play/", LESSON])
@pytest.mark.parametrize(
    ("feature", "words"),
    [
        ("Array.prototype.toSorted", VERSIONS),
        ("window.DecompressionStream", VERSIONS),
        ("window.WebAssembly", "WebAssembly, which is switched off"),
    ],
    ids=["old-firefox", "old-safari", "no-webassembly"],
)
def test_a_browser_that_cannot_play_is_told_and_led_to_the_rules(
    page, host, address, feature, words
):
    page.context.add_init_script(f"delete {feature}")
    page.goto(host.url + address, wait_until="commit")
    expect(page.get_by_role("alert")).to_contain_text(words)
    page.get_by_role("link", name="read the rules").click()
    expect(page.get_by_role("heading", name="The rules")).to_be_in_viewport()
    assert not [name for name in host.served if name.endswith(".wasm")]


def test_a_notebook_in_too_old_a_browser_says_so_in_place_of_the_table(page):
    page.add_init_script("delete Array.prototype.toSorted")
    page.route(ADDRESS, lambda route: route.fulfill(body=PAGE, content_type="text/html"))
    page.route("**/widget.js", lambda route: route.fulfill(path=STATIC / "widget.js"))
    page.goto(ADDRESS)
    page.evaluate("""async () => {
        const { default: widget } = await import("./widget.js");
        widget().render({ model: new Map(), el: document.querySelector("main") });
    }""")
    expect(page.get_by_role("alert")).to_contain_text(VERSIONS)
