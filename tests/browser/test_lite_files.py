"""A teacher's files in JupyterLite, on a host that caches and doesn't know WebAssembly."""

import json
import string
import unicodedata
from pathlib import Path

from playwright.sync_api import expect

from yahtzee_widget.site_builder.build import build_site
from yahtzee_widget.site_builder.notebooks.lessons import Lesson

from .lab import write_notebook
from .test_lite import wait_until_run

PUNCTUATION = "".join(sorted(set(string.punctuation) - set('?#%\\:/"')))
FOLDER = f"a {PUNCTUATION} é 骰子"
LESSON = f'{FOLDER}/"b" {PUNCTUATION} é 🎲.ipynb'
NOTEBOOKS = ["Untitled.ipynb", "jupyter-lite.ipynb", unicodedata.normalize("NFD", "dés.ipynb")]
NOTEBOOKS += [f"{folder}/a.ipynb" for folder in ("lib", "build", "node_modules", "lite", "_x")]
DATA = ["jupyter-lite.json", "overrides.json", "all.json", "index.html", "world.map", "a.pyc"]
DATA += ["jupyter_lite_config.json", "no ending", "notes~", f"{FOLDER}/x=1 & y+2.csv"]
CODE = """import os, site
was_there = "numpy" in os.listdir(site.getsitepackages()[0])
import numpy
print("Read", len(open("x=1 & y+2.csv").read()), was_there, numpy.linalg.det(numpy.eye(2)))"""
READ = """path => jupyterapp.serviceManager.contents.get(path, { content: true })
    .then(({ type, content }) => type === "notebook" ? content.cells[0].source : type)"""


def test_any_name_that_is_built_opens_for_a_pupil_who_came_before(page, host, monkeypatch):
    # With no copy of Pyodide's builds, PyPI's numpy stands in for them.
    monkeypatch.setenv("YAHTZEE_WIDGET_PYODIDE_URL", Path("none").resolve().as_uri())
    host.max_age = 600
    host.types[".wasm"] = "application/octet-stream"
    page.goto(f"{host.url}lite/tree/index.html")
    expect(page.get_by_text("01-rules.ipynb")).to_be_visible()

    own = Path("own")
    for name in (LESSON, *NOTEBOOKS, *DATA):
        (own / name).parent.mkdir(parents=True, exist_ok=True)
        (own / name).write_text(json.dumps({"name": name}))
    for name in NOTEBOOKS:
        write_notebook(own / name, "1")
    write_notebook(own / LESSON, CODE)
    build_site(Path("site"), own, packages=["numpy"], include=DATA)
    host.folder = Path("site").resolve()

    page.goto(host.url + Lesson(LESSON, "", "", is_ours=False).address)
    wait_until_run(page)
    expect(page.locator(".jp-OutputArea")).to_contain_text(
        f"Read {(own / DATA[-1]).stat().st_size} False 1.0"
    )
    opened = [page.evaluate(READ, unicodedata.normalize("NFC", name)) for name in NOTEBOOKS + DATA]
    assert opened == ["1"] * len(NOTEBOOKS) + ["file"] * len(DATA)
