"""Which of a teacher's files are published, as far as reading the notebooks can tell."""

import json
from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

from yahtzee_widget import YahtzeeError
from yahtzee_widget.site_builder.notebooks.lessons import prepared
from yahtzee_widget.site_builder.notebooks.selection import Selection, report

from .folders import MINE, write_files, write_folder


def chosen(*include):
    return {name for name in Selection(MINE, include).files if not name.endswith(".ipynb")}


def test_only_the_notebooks_are_published_when_they_need_nothing():
    write_folder({"a.ipynb": ["1"], "week 2/b.ipynb": [], ".old/c.ipynb": [], "Why?.txt": ""})
    selection = Selection(MINE)
    assert [*selection.files] == ["a.ipynb", "week 2/b.ipynb"]
    assert selection.left_out == [
        *("Why?.txt", "answers.py", "hand-ins/Ada.json", "hand-ins/Bo/bot.py", "marks.csv")
    ]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("[a](sheet.pdf#page=2) ![b](../img/d%C3%A9%201.png)", {"w/sheet.pdf", "img/dé 1.png"}),
        ("[a][1]\n\n[1]: <../img/dé 1.png>", {"img/dé 1.png"}),
        ("| a |\n|---|\n| [b](./sheet.pdf?x=1) |", {"w/sheet.pdf"}),
        ("<A HREF=sheet.pdf>a</A>", {"w/sheet.pdf"}),
        ("<video poster='../img/dé 1.png'><source src=sheet.pdf>", {"w/sheet.pdf", "img/dé 1.png"}),
        ("<img srcset='none.png 1x, sheet.pdf 2x'>", {"w/sheet.pdf"}),
        ("<!-- [a](../marks.csv) <img src='../marks.csv'> -->", set()),
        ("`[a](../marks.csv)`\n\n```\n<a href='../marks.csv'>\n```\n../marks.csv", set()),
        ("[a](../hand-ins) [b](../hand-ins/) [c](..) [d](marks.csv)", set()),
        ("[a](/marks.csv) [b](https://example.org/../marks.csv) <a href='//['>", set()),
        ("[a](../../outside.csv) [b](../../mine/marks.csv)", set()),
    ],
)
def test_what_a_notebook_links_to_is_published(text, wanted):
    write_folder({"w/a.ipynb": [new_markdown_cell(text)], "w/sheet.pdf": "", "img/dé 1.png": ""})
    assert chosen() == wanted


def test_a_link_in_a_saved_output_publishes_nothing():
    output = new_output("display_data", {"text/html": "<a href='marks.csv'>marks</a>"})
    write_folder({"a.ipynb": [new_code_cell("1", outputs=[output])]})
    assert chosen() == set()


MODULES = {
    "one.py": "import two",
    "two.py": "import one\ndef later():\n    from kit.dice import roll",
    "kit/__init__.py": "",
    "kit/dice.py": "from . import faces\nfrom .deep.down import x",
    "kit/faces.py": "",
    "kit/deep/down.py": "from ..faces import y",
    "kit/solutions.py": "",
    "kit/key.csv": "",
    "broken.py": "import answers (",
    "statistics.py": "",
}
KIT = {"kit/__init__.py", "kit/dice.py", "kit/faces.py", "kit/deep/down.py"}


@pytest.mark.parametrize(
    ("code", "wanted"),
    [
        ("import one", {"one.py", "two.py", *KIT}),
        ("%%time\n!ls\nfrom kit import dice", KIT),
        ("import kit", {"kit/__init__.py"}),
        ("importlib.import_module('kit.faces')", {"kit/__init__.py", "kit/faces.py"}),
        ("try:\n    import broken\nexcept ImportError:\n    pass", {"broken.py"}),
        ("import bot, statistics\nfrom . import answers", set()),
        ("# import answers\nprint('import answers')", set()),
    ],
)
def test_what_a_notebook_imports_is_published(code, wanted):
    write_folder(MODULES | {"a.ipynb": [code]})
    assert chosen() == wanted


@pytest.mark.parametrize(
    ("patterns", "wanted"),
    [
        (["*.csv"], {"marks.csv"}),
        (["**/*.txt"], {"data/a [1].txt", "data/more/b.txt"}),
        (["data/*"], {"data/a [1].txt"}),
        (["./data/"], {"data/a [1].txt", "data/more/b.txt"}),
        (["data/a [1].txt", "answers.py"], {"data/a [1].txt", "answers.py"}),
    ],
)
def test_include_adds_what_it_names(patterns, wanted):
    data = dict.fromkeys(["data/a [1].txt", "data/more/b.txt", "data/.key.txt"], "")
    write_folder(data | {"a.ipynb": [], "link.csv": Path("../outside.csv")})
    assert chosen(*patterns) == wanted


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        ("*.xlsx", "matches no file"),
        ("mine/marks.csv", "matches no file.*Give the path from there"),
        ("", "must name files inside"),
        ("../outside.csv", "must name files inside"),
        ("hand-ins/../../*", "must name files inside"),
        ("/marks.csv", "must name files inside"),
        ("link.csv", "is a link out of the folder"),
        ("up/*.csv", "is a link out of the folder"),
        ("up/**/*.csv", "is a link out of the folder"),
        (".key", "is hidden"),
    ],
)
def test_a_pattern_that_adds_nothing_is_refused(pattern, words):
    write_folder({"a.ipynb": [], "link.csv": Path("../outside.csv"), "up": Path(".."), ".key": ""})
    with pytest.raises(YahtzeeError, match=words):
        Selection(MINE, ["marks.csv", pattern])


def test_symbolic_links_are_followed_only_within_the_folder():
    write_files({"../theirs/key.ipynb": [], "w/a.ipynb": [], "w/rolls.csv": "", ".key": ""})
    links = {"key.ipynb": "../theirs/key.ipynb", "theirs": "../theirs", "key.txt": ".key"}
    links |= {
        "latest": "w",
        "w/top": "..",
        "gone": "nothing",
        "loop": "loop",
        "b.csv": "w/rolls.csv",
    }
    write_files({name: Path(target) for name, target in links.items()})
    assert [*Selection(MINE).files] == ["w/a.ipynb"]
    assert chosen("**") == {"b.csv", "latest/rolls.csv", "w/rolls.csv"}
    assert report(Selection(MINE)).endswith("hidden file:\n  key.ipynb\n  key.txt\n  theirs")


def test_a_module_that_is_a_link_out_of_the_folder_is_refused():
    write_folder({"a.ipynb": ["import helper"], "helper.py": Path("../outside.csv")})
    with pytest.raises(YahtzeeError, match=r"a\.ipynb imports helper\.py, which is a link out"):
        Selection(MINE)


def test_three_hundred_hand_ins_take_a_line():
    write_folder({"a.ipynb": [], ".DS_Store": "", "Thumbs.db": "", "__pycache__/a.pyc": ""})
    write_files({f"{top}pupil {n:03}.json": "" for n in range(300) for top in ("", "hand-ins/")})
    assert report(Selection(MINE)).splitlines()[1:] == [
        "  a.ipynb",
        "Left out (--include PATTERN adds files):",
        "  answers.py",
        "  marks.csv",
        "  *.json (300 files, such as pupil 000.json)",
        "  hand-ins/ (302 files, such as hand-ins/Ada.json)",
    ]


def test_three_hundred_folders_are_counted_after_the_files_at_the_top():
    write_files({"a.ipynb": [], "marks.csv": ""} | {f"Ada {n}/quiz.json": "" for n in range(300)})
    lines = report(Selection(MINE)).splitlines()[3:]
    assert (lines[0], len(lines), lines[-1]) == ("  marks.csv", 16, "  and 286 more files")


@pytest.mark.parametrize(
    "name",
    [
        *("week1-answers.ipynb", "Week1Solutions.ipynb", "solutions/a.ipynb", "a KEY.ipynb"),
        *("Musterlösung.ipynb", "a_soluciones.ipynb", "corrigés/a.ipynb", "handed-in/Ada.ipynb"),
        *("Ada Lee_12_assignsubmission_file/a.ipynb", "submissions/leeada_12_345_a.ipynb"),
    ],
)
def test_a_notebook_named_as_answers_or_a_hand_in_is_left_out_with_all_that_it_needs(name):
    up = "../" * name.count("/")
    write_folder(
        {"a.ipynb": [], name: ["import answers", new_markdown_cell(f"[a]({up}marks.csv)")]}
    )
    selection = Selection(MINE)
    assert [*selection.files] == ["a.ipynb"]
    assert f"answers or pupils' work (--include NAME adds one):\n  {name}" in report(selection)
    assert {name, "marks.csv"} <= {*Selection(MINE, [name]).files}


def test_a_notebook_that_a_pupil_downloaded_from_the_site_is_left_out():
    write_files({"a.ipynb": ["# Your bot"]})
    copy = prepared(MINE / "a.ipynb")
    copy["cells"][0]["source"] = "# Ada's bot"
    write_files({"Ada.ipynb": json.dumps(copy)})
    assert [*Selection(MINE).files] == ["a.ipynb"]
    (MINE / "a.ipynb").unlink()
    with pytest.raises(YahtzeeError, match=r"To publish Ada\.ipynb.*--include Ada\.ipynb"):
        Selection(MINE)
    assert [*Selection(MINE, ["Ada.ipynb"]).files] == ["Ada.ipynb"]


def test_lessons_are_published_and_so_are_answers_that_one_links_to():
    lessons = {name: [] for name in ("key ideas.ipynb", "monkey.ipynb", "resolution.ipynb")}
    files = {"a.ipynb": [new_markdown_cell("[Check](answers.ipynb)")], "answers.ipynb": []}
    write_files(lessons | files)
    assert {*Selection(MINE).files} == {*lessons, *files}
