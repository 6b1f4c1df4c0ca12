"""Running a teacher's notebooks shows which files they need. No private file is published."""

import re
import shlex
import tempfile
import zipfile
from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

from tests.support import refused
from yahtzee_widget import YahtzeeError
from yahtzee_widget.cli import main
from yahtzee_widget.site_builder import build
from yahtzee_widget.site_builder.notebooks.lessons import Lesson, write_lessons
from yahtzee_widget.site_builder.notebooks.prose import Prose
from yahtzee_widget.site_builder.notebooks.running import run_lessons
from yahtzee_widget.site_builder.notebooks.selection import Selection

from .folders import MINE, SECRET, write_folder

START = "import glob, importlib, os, sqlite3, sys\nfrom pathlib import Path"


def run(*include):
    """Run the notebooks, and return the names of the files that would be published."""
    work, own = Path(tempfile.mkdtemp(dir=".")), Selection(MINE, include, only_mine=True)
    run_lessons(write_lessons(own.files, work / "files", True), work / "files", work / "run", own)
    found = {p.relative_to(work / "files") for p in work.glob("files/**/*") if p.is_file()}
    assert found == {*map(Path, own.files)}
    return {*own.files}


def refusal():
    with pytest.raises(YahtzeeError) as caught:
        run()
    return str(caught.value)


def advised(message):
    return shlex.split(re.search("add: (.*)", message)[1])[1::2]


def test_a_file_that_a_cell_opens_is_named_with_the_option_that_adds_it():
    write_folder({"w/a.ipynb": ["1", "open('my data.csv').read()"], "w/my data.csv": "1"})
    message = refusal()
    assert "Cell 2 of w/a.ipynb needs w/my data.csv." in message
    assert "add: --include 'w/my data.csv'\n" in message
    assert run(*advised(message)) == {"w/a.ipynb", "w/my data.csv"}


@pytest.mark.parametrize(
    ("cells", "files"),
    [
        (
            [
                "try:\n    open('a.csv')\nexcept OSError:\n    pass",
                "os.path.exists('b.csv'), Path('c.csv').is_file()",
                "sqlite3.connect('d.db').close()",
                "os.path.isdir('e'), os.path.exists('e/a.csv')",
                "from IPython.display import HTML\nHTML('<img src=f.png>')",
                "import kit",
            ],
            ["a.csv", "b.csv", "c.csv", "d.db", "e/a.csv", "f.png", "kit/words.txt"],
        ),
        (
            [
                "glob.glob('*.txt')",
                "[*Path('f').glob('*.png')], [*Path().rglob('*.dat')]",
                "os.listdir('g') if os.path.isdir('g') else []",
                "[*os.walk('h')]",
            ],
            ["a.txt", "b.txt", "f/a.png", "f/b.png", "e/a.dat", "g/a", "g/b", "h/a", "h/i/b"],
        ),
    ],
    ids=["asked for", "listed"],
)
def test_a_file_is_needed_even_if_no_cell_fails_without_it(cells, files):
    kit = "from importlib.resources import files\n(files('kit') / 'words.txt').is_file()"
    others = {"e/key.csv": "", "f/key.csv": "", "kit/key.csv": "", "kit/__init__.py": kit}
    write_folder(dict.fromkeys(files, "") | others | {"a.ipynb": [START, *cells]})
    assert run(*advised(refusal())) - {"a.ipynb", "kit/__init__.py"} == {*files}


def test_what_a_notebook_writes_or_never_looks_for_is_not_needed():
    cells = [
        START,
        "from yahtzee_widget import Game\nGame().save('game.json')\nGame.load('game.json')",
        "if not os.path.exists('marks.csv'):\n    Path('marks.csv').write_text('1')",
        "os.makedirs('out', exist_ok=True)\nopen('out/a.txt', 'w').close()\nos.listdir('out')",
        "glob.glob('*.png'), [*Path().glob('*.png')], os.path.exists('none.csv')",
        "import importlib.metadata, shutil, tempfile\nimportlib.metadata.version('pytest')",
        "shutil.copy2('marks.csv', 'copy.csv', follow_symlinks=False)",
        "with tempfile.TemporaryDirectory() as folder:\n    Path(folder, 'answers.py').touch()",
        new_code_cell("open('answers.py')", metadata={"tags": ["skip-execution"]}),
        new_markdown_cell("[Ours](02-odds.ipynb), [a folder](hand-ins/), [play](../../play/)"),
    ]
    write_folder({"a.ipynb": cells, "game.json": "{}", "out/a.txt": ""})
    assert run() == {"a.ipynb"}
    assert SECRET in (MINE / "marks.csv").read_text()


def test_a_teachers_own_saved_answers_are_not_needed():
    """This fails if the module that watcher.py names as opening a widget's `file` has moved."""
    cell = "from yahtzee_widget import *\nQuiz([Exercise.score('44425', 'fours')], file='w.json')"
    write_folder({"a.ipynb": [cell], "w.json": SECRET})
    assert run() == {"a.ipynb"}


def test_modules_are_found_through_the_search_path_that_the_notebook_sets():
    cells = [
        f"{START}\nsys.path.insert(0, str(Path.cwd().parent / 'lib'))",
        "import helper\ndef on_click():\n    import later",
        "importlib.import_module('bot' + str(1))",
    ]
    modules = {
        "lib/helper.py": "import deep",
        "lib/deep.py": "",
        "lib/later.py": "",
        "w/bot1.py": "",
    }
    write_folder(modules | {"w/a.ipynb": cells, "lib/key.py": "", "hand-ins/helper.py": ""})
    assert run() == {"w/a.ipynb", *modules}


def test_what_lies_outside_the_folder_or_is_hidden_is_refused_with_its_remedy():
    links = {"link.csv": Path("../outside.csv"), "up": Path("..")}
    cells = [
        new_markdown_cell("[a](../outside.csv) ![b](link.csv) ![c](.img/a.png)"),
        f"{START}\nglob.glob('up/*.csv')",
        f"open({str((MINE / 'marks.csv').resolve())!r}).read()",
        "open('../other.csv')",
    ]
    write_folder(links | {"a.ipynb": cells, ".img/a.png": "", "../other.csv": ""})
    message = refusal()
    assert re.findall(
        r"Cell (\d) of a.ipynb needs (\S+), which (\w+ \w+ \w+|is hidden)", message
    ) == [
        ("1", "../outside.csv", "is outside the"),
        ("1", "link.csv", "is a link"),
        ("1", ".img/a.png", "is hidden"),
        ("2", "up/other.csv", "is a link"),
        ("3", "marks.csv", "it opens by"),
        ("4", "../other.csv", "is outside the"),
    ]
    assert "add: --include" not in message


def test_a_failure_with_no_file_in_sight_lists_what_was_left_out():
    code = "import subprocess, sys\nsubprocess.check_call([sys.executable, 'answers.py'])"
    write_folder({"a.ipynb": [code]})
    assert re.search(r"(?s)failed with CalledProcessError.*--include:\n  answers.py", refusal())


def test_a_module_that_only_a_skipped_cell_can_reach_is_asked_for():
    code = "import sys\nsys.path.append('lib')\nimport helper"
    cell = new_code_cell(code, metadata={"tags": ["skip-execution"]})
    write_folder({"a.ipynb": [cell], "lib/helper.py": ""})
    with pytest.raises(SystemExit, match=r"needs helper\. .* add --include lib/helper\.py"):
        main(["build-site", "out", "--notebooks", "mine", "--only-mine"])


def test_include_needs_a_folder():
    with pytest.raises(SystemExit, match="add --notebooks DIR"):
        main(["build-site", "out", "--include", "a.csv"])


def saved_with_marks():
    outputs = [new_output("stream", text=SECRET)]
    return new_code_cell("print(marks)", outputs=outputs, metadata={"tags": ["skip-execution"]})


def test_nothing_private_is_anywhere_in_a_site(capsys):
    cells = [new_markdown_cell("# Fours\n![a](a.png)"), "import helper", saved_with_marks()]
    files = {"a.ipynb": cells, "a.png": "", "helper.py": "open('dice.txt')", "dice.txt": ""}
    write_folder(files | {"link.csv": Path("../outside.csv"), f"{SECRET}.pdf": ""})
    build.build_site(Path("out"), MINE, only_mine=True, include=["*.txt"])
    assert {path.name for path in Path("out/lite/files").iterdir()} == {*files}
    for path in (path for path in Path("out").rglob("*") if path.is_file()):
        assert not re.search(rf"{SECRET}|Ada\.json|link\.csv".encode(), path.read_bytes()), path
    assert "\n  marks.csv\n" in capsys.readouterr().out.partition("Left out")[2]


def test_a_package_has_no_saved_output_and_no_private_file():
    write_folder({"a.ipynb": [new_markdown_cell("# Fours [a](marks.csv)"), saved_with_marks()]})
    main(["scorm", "mine/a.ipynb", "a.zip"])
    with zipfile.ZipFile("a.zip") as package:
        assert b"Fours" in package.read("index.html")
        assert [name for name in package.namelist() if SECRET.encode() in package.read(name)] == []


@pytest.mark.parametrize("picture", ["link.png", "up/outside.csv", "../outside.csv"])
def test_a_package_shows_no_picture_from_outside_the_folder(picture):
    write_folder({"link.png": Path("../outside.csv"), "up": Path("..")})
    prose = Prose(Lesson("a.ipynb", "", "", False), [], MINE)  # A package reads the folder itself.
    with refused("build_failed") as caught:
        prose.markdown(f"![a]({picture})")
    assert f"a.ipynb shows {picture}, which is" in str(caught.value)
