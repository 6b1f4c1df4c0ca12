"""The package as others get it: built, installed and run outside the checkout."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.checkout import copy_checkout

CHECK = """
import sys, yahtzee_widget
from pathlib import Path
from yahtzee_widget.installation import STATIC, shipped
table = yahtzee_widget.Yahtzee(["Ada", "Bo"], seed=7)
assert table.game.roll() == table.dice == (6, 6, 6, 1, 4)
assert "attachShadow" in table._esm
assert yahtzee_widget.__file__.startswith(sys.prefix)
assert (shipped("notebooks") / "01-rules.ipynb").is_file()
assert (shipped("site") / "wheels.txt").is_file()
assert yahtzee_widget.coach.expected_total() == 254.59
assert yahtzee_widget.FreeForAll().cards_left == 27
assert list(STATIC.glob("labextensions/*/static/*.js"))
assert list(Path(sys.prefix).glob("share/jupyter/labextensions/yahtzee-widget/static/*.js"))
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_importing_loads_only_the_standard_library():
    code = "import sys; old = {*sys.modules}; import yahtzee_widget; print(*{*sys.modules} - old)"
    loaded = {name.split(".")[0] for name in run(sys.executable, "-c", code).split()}
    assert loaded - sys.stdlib_module_names == {"yahtzee_widget"}


@pytest.fixture
def no_node(tmp_path_factory):
    """An environment whose PATH has git and a shell, and no Node."""
    tools = tmp_path_factory.mktemp("bin")
    for name in ("git", "sh", "env"):
        (tools / name).symlink_to(shutil.which(name))
    return os.environ | {"PATH": str(tools), "PYTHONPATH": ""}


def from_a_release(clone, env):
    """Builds the sdist, and then the wheel from that sdist, as pip does to install an sdist."""
    run(sys.executable, "-m", "build", clone, env=env)
    return next(clone.glob("dist/*.whl"))


def from_git(clone, _env):
    git = ["git", "-C", clone, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        run(*git, *step)
    return f"git+{clone.as_uri()}"


@pytest.mark.parametrize("make_source", [from_a_release, from_git])
def test_it_installs_and_runs_with_no_node(make_source, tmp_path, no_node):
    clone = copy_checkout(tmp_path / "clone", "static", "*.mo", "languages.json")
    source = make_source(clone, no_node)
    venv.create(tmp_path / "venv")
    python = tmp_path / "venv" / "bin" / "python"
    pip = [sys.executable, "-m", "pip", "--python", python]
    run(*pip, "install", "--no-compile", source, env=no_node)
    run(python, "-c", CHECK, env=no_node)
    command = [python.with_name("yahtzee-widget"), "lab"]
    lab = subprocess.run(command, capture_output=True, text=True, env=no_node)
    assert lab.returncode == 1
    assert "yahtzee-widget[lab] @ " in lab.stderr
    assert Path(str(source)).name in lab.stderr
