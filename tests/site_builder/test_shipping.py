"""Which of the package's files each part of the site gets, and the cache of what is built."""

import shutil

import pytest

from tests.support import refused
from yahtzee_widget.installation import PACKAGE
from yahtzee_widget.site_builder import shipping
from yahtzee_widget.site_builder.python import cache


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A copy of the package's Python, which the builder takes for the installed one."""
    copy = tmp_path / PACKAGE.name
    shutil.copytree(PACKAGE, copy, ignore=shutil.ignore_patterns("static", "*.bin", "*.pyc"))
    for module in (shipping, cache):
        monkeypatch.setattr(module, "PACKAGE", copy)
    return copy


def test_a_new_module_is_shipped_and_the_commands_are_not(package):
    (package / "new.py").touch()
    first, second = shipping.page_files()
    assert {"yahtzee_widget/new.py", "yahtzee_widget/classroom/results/protocol.py"} <= {*first}
    assert {name.rpartition("/")[0] for name in second} == {"yahtzee_widget/classroom/results"}
    in_notebooks = shipping.package_files().keys() - first.keys()
    assert "yahtzee_widget/widgets/__init__.py" in in_notebooks
    assert "yahtzee_widget/cli.py" not in shipping.package_files()


@pytest.mark.parametrize(
    "name", ["lab.py", "coach/exact/solver.py", "widgets", "classroom/results/protocol.py"]
)
def test_a_listed_path_that_has_moved_stops_the_build(package, name):
    (package / name).rename(package / "moved")
    with refused("build_failed"):
        shipping.page_files()


def test_a_cached_result_is_made_again_only_if_an_input_changed_or_it_is_damaged(
    package, tmp_path, monkeypatch
):
    monkeypatch.setenv("YAHTZEE_WIDGET_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(cache, "_code_fingerprint", cache._code_fingerprint.__wrapped__)
    runs = iter("1234")

    def result(other_input=b""):
        return cache.cached("thing", lambda: {"run": next(runs).encode()}, other_input)["run"]

    assert [result(), result(), result(b"other"), result()] == [b"1", b"1", b"2", b"1"]
    (package / "engine" / "new.py").touch()
    assert result() == b"3"
    for path in tmp_path.glob("cache/**/*.zip"):
        path.write_text("damaged")
    assert result() == b"4"
