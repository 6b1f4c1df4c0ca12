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
from yahtzee_widget.site_builder.installation import STATIC, shipped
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


@pytest.fixture(scope="module")
def no_node(tmp_path_factory):
    """An environment whose PATH has git and a shell, and no Node."""
    tools = tmp_path_factory.mktemp("bin")
    for name in ("git", "sh", "env"):
        (tools / name).symlink_to(shutil.which(name))
    return os.environ | {"PATH": str(tools)}


@pytest.fixture(scope="module")
def sources(tmp_path_factory, no_node):
    """A repository of the working tree's sources, and the wheel and sdist built from it."""
    clone = tmp_path_factory.mktemp("clone")
    copy_checkout(clone, "static", "*.mo", "languages.json")
    git = ["git", "-C", clone, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        run(*git, *step)
    run(sys.executable, "-m", "build", clone, env=no_node)
    return {
        "wheel": next(clone.glob("dist/*.whl")),
        "sdist": next(clone.glob("dist/*.tar.gz")),
        "git": f"git+{clone.as_uri()}",
    }


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    venv.create(folder, with_pip=True)
    return folder / "bin" / "python"


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_it_installs_and_runs_with_no_node(kind, sources, python, no_node):
    run(python, "-m", "pip", "uninstall", "--yes", "yahtzee-widget")
    run(python, "-m", "pip", "install", "--no-compile", sources[kind], env=no_node)
    run(python, "-c", CHECK, env=no_node)
    lab = subprocess.run([python.parent / "yahtzee-widget", "lab"], capture_output=True, text=True)
    assert lab.returncode == 1
    assert "yahtzee-widget[lab] @ " in lab.stderr
    assert Path(str(sources[kind])).name in lab.stderr
