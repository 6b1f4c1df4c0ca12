import re

import pytest
from playwright.sync_api import expect

from yahtzee_widget.site_builder.build import build_site
from yahtzee_widget.site_builder.notebooks.lessons import write_lessons

from .chromium import DESKTOP, FOR_TESTS, SHORT_LIVED, chromium, watch
from .editing import LESSON
from .host import Host
from .lab import jupyterlab, write_notebook

expect.set_options(timeout=40_000)


@pytest.fixture(scope="package")
def browser():
    with chromium(SHORT_LIVED, programs=FOR_TESTS) as browser:
        yield browser


@pytest.fixture
def excuses():
    return []


@pytest.fixture
def excuse(excuses):
    """Lets the errors that match some patterns pass, in this test alone."""
    return lambda *patterns: excuses.extend(patterns)


@pytest.fixture
def new_page(browser, excuses):
    """Opens pages, and fails the test if any throws, logs an error or calls another machine."""
    watched = []

    def open_page(device=DESKTOP, **options):
        # Animations are drawn in software here, which is slow. A few tests ask for them.
        context = browser.new_context(**device, **{"reduced_motion": "reduce"} | options)
        watched.append((context, watch(context)))
        return context.new_page()

    yield open_page
    problems = [
        problem
        for _, found in watched
        for problem in found
        if not any(re.search(pattern, problem) for pattern in excuses)
    ]
    for context, _ in watched:
        context.close()
    assert not problems, "\n".join(problems)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site") / "site"
    build_site(folder)
    return folder


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def publish(host, tmp_path):
    """Replaces lesson 7 by a short one, and returns its address."""

    def publish(*sources):
        write_notebook(tmp_path / LESSON, *sources)
        write_lessons({LESSON: tmp_path / LESSON}, tmp_path / "files", only_mine=True)
        host.pages[f"lite/files/{LESSON}"] = (tmp_path / "files" / LESSON).read_text()
        return f"{host.url}lite/notebooks/index.html?path={LESSON}"

    return publish


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab
