"""A later start of JupyterLite is from memory, and one that goes wrong ends in Retry."""

import pytest
from playwright.sync_api import expect

from .lab import Notebook
from .test_lite import wait_until_run
from .test_start import DAMAGE, stored_snapshot

LESSON = "lite/notebooks/index.html?path=01-rules.ipynb"


@pytest.fixture(autouse=True)
def _failures_are_logged(excuse):
    excuse("^logged: ", "^uncaught: ")


def notice(page):
    return page.locator(".yahtzee-trouble")


def test_whatever_fails_to_arrive_is_reported_and_retry_gets_past_it(page, host):
    """Each Retry meets the next fault, in the order that a start would."""
    faults = {
        "config-utils.js": "The page couldn't load",
        "jupyter-lite.json": "Part of this page didn't download",
        "bundle.js": "Part of this page didn't download",
        "extensions/yahtzee-widget/static": "Part of this page didn't download",
        "all.json": "Part of this page didn't download",
        "comlink.worker": "Python couldn't start",
        ".wasm": "Python couldn't start",
        "wheels/library": "Python couldn't start",
        "wheels/yahtzee_widget": "Python couldn't start",
    }
    host.max_age = 0  # Or the browser would keep what the next fault is meant to withhold.

    def retry():
        with page.expect_navigation(wait_until="commit"):
            notice(page).get_by_role("button", name="Retry").click()

    for number, (part, message) in enumerate(faults.items()):
        host.broken = {part}
        retry() if number else page.goto(host.url + LESSON)
        expect(notice(page), part).to_contain_text(message)
    host.broken = set()
    retry()
    task = wait_until_run(page).quiz(0)
    task.roll()
    task.is_right("You rolled")
    expect(notice(page)).to_have_count(0)


def test_a_stall_is_reported_and_the_notice_goes_when_it_ends(new_page, host):
    page = new_page(service_workers="block")  # So that the routes see every request.
    held = {"bundle.js": [], "yahtzee_widget-": []}
    for part, routes in held.items():
        page.context.route(f"**/{part}*", lambda route, _, routes=routes: routes.append(route))
    page.clock.install()
    page.goto(host.url + LESSON, wait_until="domcontentloaded")

    def wait_out(part, message):
        while not held[part]:
            page.wait_for_timeout(50)
        page.clock.fast_forward(61_000)
        expect(notice(page)).to_contain_text(message)
        expect(notice(page).get_by_role("button", name="Retry")).to_be_visible()
        for route in held[part]:
            route.continue_()

    wait_out("bundle.js", "The page hasn't loaded yet")
    page.wait_for_function(Notebook.KERNEL + " != null")
    wait_out("yahtzee_widget-", "Python hasn't started yet")
    expect(notice(page)).to_have_count(0)


def test_each_later_kernel_starts_from_a_memory_of_its_own_and_survives_its_damage(page, host):
    def look():
        """What must differ between kernels, and the time when this one imported `logging`."""
        notebook = wait_until_run(page)
        facts = "random.random(), hash('dice'), table.game.seed, logging._startTime // 10**6"
        *seeds, began = notebook.python(f"import logging, random; print({facts})").split()
        return notebook, seeds, int(began)

    page.goto(host.url + LESSON)
    _, first, _ = look()
    stored_snapshot(page)
    left = page.evaluate("Date.now()")
    page.reload()
    notebook, second, began = look()
    assert began < left
    task = notebook.quiz(0)
    task.roll()
    task.is_right("You rolled")
    notebook.python("%store table.game.seed >seed.txt")
    notebook.python("kept = 7\n%store kept\nimport js, tomllib\n%pip install anywidget")
    assert notebook.python("print(open('seed.txt').read().strip())") == second[2]
    assert notebook.python("print(js.URL.new('a', js.location.href).host)") in host.url

    stored_snapshot(page)
    page.evaluate(DAMAGE, [7000, 20_000, True])
    left = page.evaluate("Date.now()")
    page.reload()
    _, third, began = look()
    assert began > left
    assert [len({*one}) for one in zip(first, second, third, strict=True)] == [3, 3, 3]
