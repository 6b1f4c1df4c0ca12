import pytest
from playwright.sync_api import expect

from .chromium import DESKTOP, chromium, watch
from .lab import jupyterlab

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_page(browser):
    """Opens pages, and fails the test if any of them throws or calls another machine."""
    watched = []

    def open_page(device=DESKTOP, **options):
        context = browser.new_context(**device, **options)
        watched.append((context, watch(context)))
        return context.new_page()

    yield open_page
    problems = [problem for _, found in watched for problem in found]
    for context, _ in watched:
        context.close()
    assert problems == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="package")
def lab(tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab
