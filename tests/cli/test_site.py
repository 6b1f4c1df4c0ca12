"""The site's builder, apart from JupyterLite's slow step, which the browser tests go through."""

import json
import re
import socket
import sys
import urllib.request
from pathlib import Path

import nbformat
import pytest

from tests.browser.lab import free_port, server
from tests.support import MARKUP
from yahtzee_widget.cli import installation
from yahtzee_widget.cli.main import main
from yahtzee_widget.cli.site import build, downloads

OUT, MINE = Path("out"), Path("mine")


@pytest.fixture(autouse=True)
def _without_jupyterlite(monkeypatch):
    monkeypatch.setattr(build, "write_lite", lambda *_: None)


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def write_own(name, heading):
    (MINE / name).parent.mkdir(parents=True, exist_ok=True)
    cells = [nbformat.v4.new_markdown_cell(f"# {heading}\n\nThe **aim** is this. Not this.")]
    (MINE / name).write_text(nbformat.writes(nbformat.v4.new_notebook(cells=cells)), "utf-8-sig")


def test_a_build_shows_its_progress_names_no_other_host_and_is_the_same_again(capsys):
    main(["build-site", str(OUT)])
    assert "[5/5]" in capsys.readouterr().out
    before = files()
    pages = "".join(path.read_text() for path in OUT.rglob("*.html"))
    assert set(re.findall(r"https?://[\w.]+", pages)) == {"http://www.w3.org"}  # SVG's namespace.
    (OUT / ".DS_Store").touch()
    main(["build-site", str(OUT)])
    assert files() == before


@pytest.mark.parametrize("is_built", [False, True])
def test_a_folder_with_other_files_is_refused(is_built):
    if is_built:
        main(["build-site", str(OUT)])
    (OUT / "play").mkdir(parents=True, exist_ok=True)
    (OUT / "play" / "essay.txt").write_text("mine")
    before = files()
    with pytest.raises(SystemExit, match=r"didn't put there: play/essay\.txt"):
        main(["build-site", str(OUT)])
    assert files() == before


@pytest.mark.parametrize("failure", [OSError(28, "No space left"), KeyboardInterrupt()])
def test_a_build_that_fails_leaves_the_old_site(monkeypatch, failure):
    def fail(*_):
        raise failure

    main(["build-site", str(OUT)])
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
    assert 'path=week%201/dice%20%26%20odds.ipynb">&lt;img src=x' in home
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


def test_a_damaged_cache_is_mended_and_a_wrong_download_is_refused(monkeypatch, tmp_path):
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
