"""A teacher's title and packages, and what their notebooks import. No test here uses a network."""

import json
import os
import re
import sys
import zipfile
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tests.support import MARKUP, refused
from yahtzee_widget import YahtzeeError
from yahtzee_widget.cli import main
from yahtzee_widget.site_builder import build, serve
from yahtzee_widget.site_builder.compat.on_demand import OnDemand
from yahtzee_widget.site_builder.notebooks.dependencies import check_imports
from yahtzee_widget.site_builder.python import downloads, runtime
from yahtzee_widget.site_builder.python.packages import gather, read_requirements

MINE = Path("mine")


def write_notebook(name, *cells):
    MINE.mkdir(exist_ok=True)
    cells = [new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    nbformat.write(new_notebook(cells=cells), MINE / name)


def test_a_site_with_its_own_title_and_none_of_our_notebooks(monkeypatch, capsys):
    published = []
    monkeypatch.setattr(
        build, "write_lite", lambda _, work, *__: published.extend(work.glob("files/*"))
    )
    write_notebook("01-rules.ipynb", new_markdown_cell("# My rules"))
    main(["build-site", "out", "--notebooks", "mine", "--only-mine", "--title", f"9B {MARKUP}"])
    assert [path.name for path in published] == ["01-rules.ipynb"]
    for page in ("", "rules", "play", "teach", "learn/01-rules"):
        html = Path("out", page, "index.html").read_text()
        assert re.search("<title>[^<]*9B &lt;img", html)
        assert MARKUP not in html
    home = Path("out/index.html").read_text()
    assert re.findall(r'href="(l(?:earn|ite)/[^"]*)', home) == [
        "learn/01-rules/",
        "learn/01-rules/",
        "lite/notebooks/index.html?path=01-rules.ipynb",
    ]
    assert ("From your teacher" in home, "<h2>The course" in home) == (True, False)
    assert json.loads(Path("out/play/manifest.json").read_text())["name"] == f"9B {MARKUP}"

    record = Path("out/.yahtzee-site.json")
    stale = json.loads(record.read_text()) | {"package": "old", "own_notebooks": False}
    record.write_text(json.dumps(stale))
    serve._build_if_outdated(Path("out").resolve())
    assert "with your --title" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--only-mine"], "--notebooks DIR"),
        (["--title", " "], "1 to 80"),
        (["--title", "x" * 81], "1 to 80"),
        (["--title", "caf\udce9"], "1 to 80"),
        (["--with", ""], "names of packages"),
        (["--with", "numpy pandas"], "names of packages"),
        (["--with", "a @ file:///a.whl"], "names of packages"),
        (["--with=--index-url=x"], "names of packages"),
        (["--notebooks", "mine"], r"(?s)Cell 2 of a.ipynb needs pandas.*--with pandas,"),
    ],
)
def test_a_site_that_would_not_work_is_refused(options, cause):
    write_notebook("a.ipynb", "1", "import pandas")
    with pytest.raises(SystemExit, match=cause):
        main(["build-site", "out", *options])
    assert [*Path().iterdir()] == [MINE]


def test_each_missing_import_is_named_with_its_cell_and_the_package_to_add():
    write_notebook(
        "a.ipynb",
        "import os.path, math, sqlite3, js, ipywidgets\nfrom yahtzee_widget import Game",
        "def later():\n    from sklearn.svm import SVC",
        "%%time\nimport numpy as np\n!ls",
        "%matplotlib inline",
        "import helper",
        "results.to_pandas()",
        "%pip install -q yahtzee-widget seaborn==0.13",
        "import turtle",
        "try:\n    import scipy\nexcept ImportError:\n    pass",
        "if 'google.colab' in sys.modules:\n    import google.colab",
        new_code_cell("import nothing", metadata={"tags": ["raises-exception"]}),
        new_code_cell("import PIL", metadata={"tags": ["skip-execution"]}),
        "# import polars\nprint('import polars')",
    )
    (MINE / "helper.py").write_text("import helper, sympy")
    with refused("missing_package") as refusal:
        check_imports(MINE, ["a.ipynb", "helper.py"], {"ipywidgets"}, {"yahtzee-widget"})
    assert re.findall(r"Cell (\d+) of a.ipynb \w+ (\w+)", str(refusal.value)) == [
        ("2", "sklearn"),
        ("3", "numpy"),
        ("4", "matplotlib"),
        ("5", "sympy"),
        ("6", "pandas"),
        ("7", "seaborn"),
        ("8", "turtle"),
        ("12", "PIL"),
    ]
    assert "--with matplotlib,numpy,pandas,pillow,scikit-learn,seaborn,sympy, " in str(
        refusal.value
    )


def test_commas_separate_packages_but_not_versions_or_extras():
    found = read_requirements(["numpy, a>=1,<2,b[x,y],", "c"])
    assert [*map(str, found)] == ["numpy", "a<2,>=1", "b[x,y]", "c"]


def write_wheel(folder, name, *needs, tag="py3-none-any"):
    path = Path(folder, f"{name}-1.0-{tag}.whl")
    path.parent.mkdir(exist_ok=True)
    about = [f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0"]
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr(f"{name}/__init__.py", "")
        wheel.writestr(f"{name}-1.0.dist-info/WHEEL", f"Wheel-Version: 1.0\nTag: {tag}")
        about += [f"Requires-Dist: {need}" for need in needs]
        wheel.writestr(f"{name}-1.0.dist-info/METADATA", "\n".join(about))
    return path


@pytest.fixture
def _sources(monkeypatch, tmp_path):
    """Pyodide has `frames`, which needs `arrays`. pip's only index is the folder `index`."""
    builds = {}
    for name, depends in [("arrays", []), ("frames", ["arrays", "traitlets"])]:
        path = write_wheel("builds", name)
        entry = {"file_name": path.name, "sha256": downloads.sha256(path), "depends": depends}
        builds[name] = entry | {"version": "1.0"}
    lock = {"info": {"abi_version": "2026_0"}, "packages": builds}
    monkeypatch.setattr(runtime, "stock_lock", lambda: lock)
    monkeypatch.setenv("YAHTZEE_WIDGET_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("YAHTZEE_WIDGET_PYODIDE_URL", (tmp_path / "builds").as_uri())
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path / "index"))


def gathered(text):
    found = gather(read_requirements([text]), {"traitlets": "5.14"})
    return {one.name: (one.source, one.depends) for one in found}


@pytest.mark.usefixtures("_sources")
def test_packages_come_with_what_they_need_in_a_browser_and_then_from_the_cache():
    needs = ["frames; sys_platform == 'emscripten'", "forks; sys_platform == 'linux'"]
    write_wheel("index", "charts", *needs, "docs; extra == 'docs'")
    wanted = {
        "arrays": ("Pyodide", []),
        "charts": ("PyPI", ["frames"]),
        "frames": ("Pyodide", ["arrays"]),
    }
    assert gathered("Charts") == wanted
    for folder in ("builds", "index"):
        Path(folder).rename(f"{folder}-gone")
    assert gathered("charts") == wanted


@pytest.mark.usefixtures("_sources")
def test_a_wrong_hash_a_clash_and_a_wheel_for_another_machine_are_refused():
    Path("builds/arrays-1.0-py3-none-any.whl").write_text("Blocked by your school")
    with pytest.raises(YahtzeeError, match="doesn't have its pinned hash"):
        gathered("frames")
    with pytest.raises(YahtzeeError, match=r"needs traitlets<5, but the site has traitlets 5\.14"):
        gathered("traitlets<5")
    write_wheel("index", "fast", tag="cp314-cp314-manylinux2014_x86_64")
    with pytest.raises(YahtzeeError, match="no wheel of fast that runs in a browser"):
        gathered("fast")


def test_an_import_gets_its_wheels_once_and_can_be_tried_again(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(tmp_path)
    asked, is_online = [], False

    def install(wheel, _folder):
        asked.append(wheel)
        if is_online:
            Path("frames.py").touch()
        return is_online or wheel == "arrays.whl"

    finder = OnDemand({"frames": ["arrays.whl", "frames.whl"]}, install)
    monkeypatch.setattr(sys, "meta_path", [*sys.meta_path, finder])
    with pytest.raises(ImportError, match="frames didn't download"):
        __import__("frames")
    is_online = True
    assert finder.find_spec("frames").origin == str(tmp_path / "frames.py")
    assert asked == ["arrays.whl", "frames.whl", "frames.whl"]
