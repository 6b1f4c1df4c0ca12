"""conftest.py fails a run that changes the checkout. Here it watches a small project."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT

MEDDLING = """
from pathlib import Path

def test_meddling():
    static = Path(__file__).parent / "static"
    (static / "es.mo").write_bytes((static / "es.mo").read_bytes())
    (static / "old.js").rename(static / "new.js")
"""
TIDY = """
from pathlib import Path
import pytest
from hypothesis import given, strategies

@pytest.fixture(scope="module")
def shared():
    Path("shared.txt").touch()

def test_saving(shared):
    Path("own.txt").touch()

@given(strategies.integers())
def test_a_property(number):
    assert number == number
"""


def run_project(tests, *options):
    shutil.copy(ROOT / "conftest.py", ".")
    Path("test_it.py").write_text(tests)
    Path("static").mkdir()
    for name in ("es.mo", "old.js", "other.js"):
        Path("static", name).write_text("built")
    command = [sys.executable, "-m", "pytest", "--junitxml=report.xml", *options]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize("options", [[], ["--numprocesses=1"]])
def test_a_run_that_changes_the_checkout_fails_and_names_the_files(options):
    done = run_project(MEDDLING, *options)
    *_, passed, first, second, third, _, last = done.stdout.splitlines()
    assert (done.returncode, "1 passed" in passed, "FAILED" in last) == (1, True, True)
    assert [first, second, third] == [
        "changed: static/es.mo",
        "added: static/new.js",
        "removed: static/old.js",
    ]


def test_plain_names_and_hypothesis_leave_the_checkout_alone():
    done = run_project(TIDY)
    assert done.returncode == 0, done.stdout
