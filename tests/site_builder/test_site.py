"""Tests the site's builder without JupyterLite's slow step, which the browser tests cover."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import urllib.request
from pathlib import Path

import nbformat
import pytest

from tests.browser.lab import free_port, server
from tests.support import MARKUP
from yahtzee_widget import YahtzeeError, installation
from yahtzee_widget.cli import main
from yahtzee_widget.site_builder import build, folder, lite, serve
from yahtzee_widget.site_builder.notebooks.file_names import published
from yahtzee_widget.site_builder.notebooks.selection import Selection
from yahtzee_widget.site_builder.python import downloads

OUT, MINE = Path("out"), Path("mine")


@pytest.fixture(autouse=True)
def _without_jupyterlite(monkeypatch):
    monkeypatch.setattr(build, "write_lite", lambda *_: None)


@pytest.fixture(scope="module")
def built_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built") / "site"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(build, "write_lite", lambda *_: None)
        build.build_site(folder)
    return folder


@pytest.fixture
def _old_site(built_site, tmp_path):
    shutil.copytree(built_site, tmp_path / OUT)


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def write_own(name, heading):
    (MINE / name).parent.mkdir(parents=True, exist_ok=True)
    cells = [nbformat.v4.new_markdown_cell(f"# {heading}\n\nThe **aim** is this. Not this.")]
    (MINE / name).write_text(nbformat.writes(nbformat.v4.new_notebook(cells=cells)), "utf-8-sig")


@pytest.mark.usefixtures("_old_site")
def test_a_build_shows_its_progress_names_no_other_host_and_is_the_same_again(capsys):
    before = files()
    pages = "".join(path.read_text() for path in OUT.rglob("*.html"))
    assert set(re.findall(r"https?://[\w.]+", pages)) == {
        "http://www.w3.org",  # SVG's namespace.
        "https://example.org",  # Printed by the teachers' lesson.
    }
    (OUT / ".DS_Store").touch()
    main(["build-site", str(OUT)])
    assert "[6/6]" in capsys.readouterr().out
    assert files() == before


@pytest.mark.parametrize("is_built", [False, True])
def test_a_folder_with_other_files_is_refused(is_built, built_site):
    if is_built:
        shutil.copytree(built_site, OUT)
    (OUT / "play").mkdir(parents=True, exist_ok=True)
    (OUT / "play" / "essay.txt").write_text("mine")
    before = files()
    with pytest.raises(SystemExit, match=r"didn't put there: play/essay\.txt"):
        main(["build-site", str(OUT)])
    assert files() == before


@pytest.mark.parametrize("failure", [OSError(28, "No space left"), KeyboardInterrupt()])
@pytest.mark.usefixtures("_old_site")
def test_a_build_that_fails_leaves_the_old_site(monkeypatch, failure):
    def fail(*_):
        raise failure

    before = files()
    monkeypatch.setattr(build, "write_home", fail)
    with pytest.raises(SystemExit):
        main(["build-site", str(OUT)])
    assert files() == before


def test_a_teachers_notebooks_are_listed_as_text():
    write_own("week 1/dice & odds.ipynb", MARKUP)
    write_own(".ipynb_checkpoints/old.ipynb", "Hidden")
    main(["build-site", str(OUT), "--notebooks", str(MINE)])
    home = (OUT / "index.html").read_text()
    assert 'learn/week%201/dice%20%26%20odds/">&lt;img src=x' in home
    assert MARKUP not in (OUT / "learn/week 1/dice & odds/index.html").read_text()
    assert ("<p>The aim is this.</p>" in home, "Hidden" in home) == (True, False)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no .ipynb files"),
        ("{", "not a sound"),
        ("[]", "not a sound"),
        ("{}", "not a sound"),
        ('{"nbformat": 4.0, "nbformat_minor": 5.0, "cells": [], "metadata": {}}', "not a sound"),
    ],
)
def test_bad_notebooks_are_refused(content, cause):
    MINE.mkdir()
    if content:
        (MINE / "bad.ipynb").write_text(content)
    with pytest.raises(SystemExit, match=cause):
        main(["build-site", str(OUT), "--notebooks", str(MINE)])
    assert not OUT.exists()


@pytest.mark.parametrize(
    ("names", "remedy"),
    [
        (["What are the odds?.ipynb"], "without ?"),
        (["week #1/100%.ipynb"], "without # or %"),
        (["a\\b.ipynb"], "without \\"),
        (["Week 1: dice.ipynb"], "without :"),
        (["two\nlines.ipynb"], "control characters"),
        (['the "best"/a.ipynb'], 'folder without "'),
        (["etc./a.ipynb"], "ends with a space or a dot"),
        (["a.ipynb "], "ends with a space or a dot"),
        (["LOUD.IPYNB"], "lower case"),
        (["all.json/a.ipynb"], "rename that folder"),
        (["api/drive.ipynb"], "rename that folder"),
        (["rolls.jsonl"], "without 'json'"),
        (["01-Rules.ipynb"], "from 01-rules.ipynb"),
        (["01-rules.ipynb/a.ipynb"], "from 01-rules.ipynb"),
        (["Week/a.ipynb", "week/b.ipynb"], "week/ from Week/"),
        (["e\u0301.ipynb", "\u00e9.ipynb"], "accents"),
    ],
)
def test_a_name_that_would_not_open_is_refused_with_its_remedy(names, remedy):
    Path("content").write_text("1\n2\n")
    with pytest.raises(YahtzeeError, match=re.escape(remedy)) as refusal:
        published(dict.fromkeys(names, Path("content")), ["01-rules.ipynb"])
    assert names[-1].replace("\n", "\\n") in str(refusal.value)


def test_every_refused_name_is_given_at_once_and_nothing_is_built():
    for name in ("Why?.ipynb", "fine.ipynb", "no. #1.ipynb"):
        write_own(name, "A lesson")
    with pytest.raises(SystemExit, match=r'"Why\?.ipynb": .*\n  "no. #1.ipynb": '):
        main(["build-site", str(OUT), "--notebooks", str(MINE)])
    assert not OUT.exists()


def test_a_file_that_is_not_listed_stops_the_build():
    write_own("lib/Untitled.ipynb", "A lesson")
    own = Selection(MINE).files
    lite.write_contents(MINE, OUT)
    lite.check_listed(own, OUT)
    with pytest.raises(YahtzeeError, match=r"wouldn't find lib/other\.ipynb"):
        lite.check_listed([*own, "lib/other.ipynb"], OUT)


# Replaces a step of the build by a child process that prints its id and then waits.
STUCK_BUILD = """
import subprocess, sys
from yahtzee_widget.cli import main
from yahtzee_widget.site_builder import build
child = "import os, time; print('child', os.getpid(), flush=True); time.sleep(60)"
build.write_pyodide = lambda *_: subprocess.run([sys.executable, "-c", child])
main(["build-site", "out"])
"""


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_build_that_is_told_to_stop_leaves_nothing(name, tmp_path):
    number = getattr(signal, name)
    with subprocess.Popen(
        [sys.executable, "-c", STUCK_BUILD],
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"TMPDIR": str(tmp_path)},
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),  # The tests may run under nohup.
    ) as building:
        child = next(int(line.split()[1]) for line in building.stdout if line.startswith("child"))
        assert [*Path().glob("out-draft-*")]
        building.send_signal(number)
    assert (building.returncode, [*Path().iterdir()]) == (128 + number, [])
    with pytest.raises(ProcessLookupError):
        os.kill(child, 0)


def test_a_draft_has_the_rights_of_any_new_folder():
    """On Windows, the site inherits them."""
    MINE.mkdir()
    with folder.replacing(OUT.resolve(), has_own_notebooks=False) as (site, _):
        assert site.parent.stat().st_mode == MINE.stat().st_mode


def test_where_a_port_can_be_shared_serve_asks_for_it_alone(monkeypatch):
    # A harmless option stands in for the one that only Windows has.
    monkeypatch.setattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_KEEPALIVE, raising=False)
    with serve._listen(OUT, 0) as listening:
        options = (socket.SO_KEEPALIVE, socket.SO_REUSEADDR)
        found = [bool(listening.socket.getsockopt(socket.SOL_SOCKET, o)) for o in options]
    assert found == [True, False]


def test_a_damaged_cache_is_repaired_and_a_wrong_download_is_refused(monkeypatch, tmp_path):
    cache = tmp_path / "cache"
    cache.mkdir()
    for path in downloads.wheels().values():
        (cache / path.name).write_bytes(b"damaged" if "comm" in path.name else path.read_bytes())
    monkeypatch.setenv("YAHTZEE_WIDGET_CACHE", str(cache))
    assert downloads.wheels()["comm"].read_bytes().startswith(b"PK")
    monkeypatch.setitem(downloads.PYODIDE, "integrity", "sha512-another")
    with pytest.raises(SystemExit, match="doesn't have its pinned hash"):
        main(["build-site", str(OUT)])
    assert not [*cache.glob("*.tgz")]


def test_a_missing_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setattr(installation, "find_spec", lambda _: None)
    for command in (["build-site", "out"], ["serve"]):
        with pytest.raises(SystemExit, match=r"yahtzee-widget\[site\]"):
            main(command)


def test_serve_builds_only_if_need_be_and_listens_on_loopback(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(SystemExit, match="--port"):
        main(["serve", str(OUT), "--port", str(taken.getsockname()[1]), "--no-browser"])
    port = free_port()
    command = [
        sys.executable,
        "-m",
        "yahtzee_widget",
        "serve",
        OUT,
        f"--port={port}",
        "--no-browser",
    ]
    with server(command, port, tmp_path / "log"):
        with urllib.request.urlopen(f"http://127.0.0.1:{port}/play/manifest.json") as answer:
            assert json.load(answer)["name"] == "Yahtzee"
        assert (tmp_path / "log").read_text().startswith(f"Serving at http://127.0.0.1:{port}/")
