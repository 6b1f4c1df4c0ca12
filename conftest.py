import gc
import os
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parent
# Git's own files, the environment that runs the tests, and Python's and pytest's caches.
_UNWATCHED = {".git", ".venv", "__pycache__", ".pytest_cache"}
_FILES_AT_START = pytest.StashKey[dict]()
_MOST_LISTED = 20

# The solver's matrices are small, and more threads only get in the other tests' way.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

if sys.platform != "emscripten":  # Hypothesis has compiled parts, which Pyodide can't load.
    from hypothesis import settings
    from hypothesis.configuration import set_hypothesis_home_dir

    set_hypothesis_home_dir(CHECKOUT / ".pytest_cache" / "hypothesis")
    settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
    settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_working_folder(tmp_path, monkeypatch):
    """Tests, and the examples in the docs, save files by plain names."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True, scope="session")
def _shared_working_folder(tmp_path_factory):
    """Fixtures that serve several tests start before any test has a folder of its own."""
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("working"))
        yield


@pytest.fixture(autouse=True, scope="session")
def _own_table_cache(tmp_path_factory):
    """A table from an earlier run could hide a fault in the solver."""
    folder = tmp_path_factory.mktemp("tables")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("yahtzee_widget.coach.exact.on_demand.cache_folder", lambda: folder)
        yield


def pytest_collection_finish():
    """The tests and all that they import stay until the end, so don't scan them for garbage."""
    gc.freeze()


def pytest_sessionstart(session):
    """Only the main process watches: it starts before xdist's workers, and ends after them."""
    if not hasattr(session.config, "workerinput") and sys.platform != "emscripten":
        session.stash[_FILES_AT_START] = _checkout_files()


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_sessionfinish(session):
    """No test may change the checkout, since other tests are reading it at the same time."""
    before = session.stash.get(_FILES_AT_START, None)
    changes = [] if before is None else _changes(before, _checkout_files())
    yield  # pytest writes its reports, and its count of the tests that passed.
    if changes:
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED
        terminal = session.config.get_terminal_writer()
        for change in changes[:_MOST_LISTED]:
            terminal.line(change)
        if more := changes[_MOST_LISTED:]:
            terminal.line(f"and {len(more)} more")
        terminal.line("Unless you did that yourself, make the test that did it work on a copy.")
        terminal.sep("=", "FAILED: the checkout changed during this run", red=True)


def _changes(before, after):
    return [
        f"{'added' if path not in before else 'changed' if path in after else 'removed'}: {path}"
        for path in sorted(before.keys() | after.keys())
        if before.get(path) != after.get(path)
    ]


def _checkout_files():
    """Times, not contents: a file that is written again unchanged is missing for a moment."""
    found = {}
    for folder, folders, files in os.walk(CHECKOUT):
        folders[:] = [name for name in folders if name not in _UNWATCHED]
        links = [name for name in folders if Path(folder, name).is_symlink()]
        for name in {*files, *links} - _UNWATCHED:
            path = Path(folder, name)
            about = path.lstat()
            found[path.relative_to(CHECKOUT)] = about.st_size, about.st_mtime_ns, about.st_mode
    return found
