"""The package at its lowest dependencies, among the old Jupyter that Colab has around them."""

import json
import os
import re
import subprocess
import sys
import venv

import pytest
from playwright.sync_api import expect

from tests.checkout import copy_checkout
from tests.support import ROOT

from .lab import TOKEN, free_port, private_environment, server, write_notebook
from .quiz import QuizOnPage
from .test_hosts import LAYOUT, MAKE, use_both

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

# From pip-freeze.txt in googlecolab/backend-info.
COLAB = {
    "anywidget": "0.9.21",
    "cloudpickle": "3.1.2",
    "ipykernel": "6.17.1",
    "ipython": "7.34.0",
    "ipywidgets": "7.7.1",
    "jupyter-client": "7.4.9",
    "notebook": "6.5.7",
    "openpyxl": "3.1.5",
    "traitlets": "5.7.1",
    "widgetsnbextension": "3.6.10",
}
TOOLS = ["babel", "hatchling", "hatch-jupyter-builder", "numpy", "pytest"]
# The front end is built already, and only the installed package may be imported.
ENVIRONMENT = {"PYTHONPATH": "", "SKIP_JUPYTER_BUILDER": "1"}


def floors():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    return dict(re.match(r"([\w-]+)>=([\d.]+)", one).groups() for one in project["dependencies"])


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | ENVIRONMENT)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pip(python, *arguments):
    return run(sys.executable, "-m", "pip", "--python", python, *arguments)


def installed(python):
    return {one["name"]: one["version"] for one in json.loads(pip(python, "list", "--format=json"))}


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Has the floors and then our package, which must have changed nothing else."""
    folder = tmp_path_factory.mktemp("floors")
    venv.create(folder)
    python = folder / "bin" / "python"
    pins = [f"{name}=={version}" for name, version in (COLAB | floors()).items()]
    pip(python, "install", "--no-compile", *pins, *TOOLS)
    before = installed(python)
    pip(python, "install", "--no-build-isolation", copy_checkout(tmp_path_factory.mktemp("source")))
    after = installed(python)
    assert after.pop("yahtzee-widget")
    assert after == before
    assert floors().items() <= after.items()
    return python


def test_no_floor_but_chardets_is_above_what_colab_has():
    """Colab's chardet can't be told which encodings to choose from, and misreads class lists."""
    others = floors()
    del others["chardet"], others["latex2mathml"]  # Colab has no latex2mathml to upgrade.
    for name, floor in others.items():
        assert [*map(int, floor.split("."))] <= [*map(int, COLAB[name].split("."))], name


def test_the_widgets_own_tests_pass(python):
    # Our conftest.py is for Hypothesis, which these don't use.
    run(python, "-m", "pytest", "--noconftest", "-p", "no:cacheprovider", ROOT / "tests/widgets")


def test_the_widgets_play_in_notebook_6(python, page, tmp_path):
    alone = 'alone = Exercise.score("44425", "twos")\nalone'
    write_notebook(tmp_path / "lesson.ipynb", MAKE + LAYOUT, alone)
    port = free_port()
    command = [
        *(python, "-m", "notebook", "--no-browser", "--allow-root", "--ip=127.0.0.1"),
        *(f"--port={port}", f"--NotebookApp.token={TOKEN}"),
    ]
    with server(command, port, tmp_path / "log", private_environment(tmp_path) | ENVIRONMENT):
        page.goto(f"http://127.0.0.1:{port}/notebooks/lesson.ipynb?token={TOKEN}")
        page.wait_for_function(
            "window.Jupyter?.notebook?.kernel?.comm_manager.targets['jupyter.widget']"
            " && Jupyter.notebook.kernel.info_reply.status"
        )
        page.evaluate("Jupyter.notebook.execute_cells([0])")
        use_both(page)
        expect(page.get_by_text("Attempts: 1")).to_be_visible()

        page.evaluate("Jupyter.notebook.execute_cells([1])")
        QuizOnPage(page.locator(".yahtzee-widget").nth(2)).solve(2)
        (output,) = page.evaluate("Jupyter.notebook.get_cell(1).output_area.outputs")
        assert "What do these dice score in Twos" in output["data"]["image/svg+xml"]
        page.goto("about:blank")  # Or the page would report the server's end.
