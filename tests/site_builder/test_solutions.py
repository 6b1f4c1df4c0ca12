"""An assignment is published without its solutions, and builds though its stubs fail."""

import json
import zipfile
from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from tests.support import refused
from yahtzee_widget import Exercise, Quiz
from yahtzee_widget.cli import main
from yahtzee_widget.site_builder.notebooks.blocks import blocks_of
from yahtzee_widget.site_builder.notebooks.lessons import prepared, write_lessons
from yahtzee_widget.site_builder.notebooks.prose import Prose
from yahtzee_widget.site_builder.notebooks.running import run_lessons
from yahtzee_widget.site_builder.notebooks.selection import Selection
from yahtzee_widget.site_builder.notebooks.solutions import cleared_file

from .folders import MINE, SECRET, write_files

STUB = "# YOUR CODE HERE\nraise NotImplementedError()"
START = "from yahtzee_widget import Exercise, Quiz"
CHANCE = f"""def chance(dice):
    ### BEGIN SOLUTION
    return sum(dice)  # {SECRET}
    ### END SOLUTION"""


def cleared(cell):
    write_files({"a.ipynb": [cell]})
    notebook = prepared(MINE / "a.ipynb")
    assert SECRET not in json.dumps(notebook)
    return notebook["cells"][0]["source"]


@pytest.mark.parametrize(
    ("source", "left"),
    [
        (CHANCE, "def chance(dice):\n    # YOUR CODE HERE\n    raise NotImplementedError()"),
        (f"a\r\n#BEGIN SOLUTION\r\n{SECRET}\r\n#END SOLUTION\r\nb", f"a\n{STUB}\nb"),
        (f"# BEGIN\xa0SOLUTION\n{SECRET}\n# END\xa0SOLUTION", STUB),
        (f"## Begin  solution:\n{SECRET}\n## end solution", STUB),
        (f"x = '{SECRET}' # BEGIN SOLUTION\n# END SOLUTION", STUB),
        (f"a\n### BEGIN HIDDEN TESTS\n{SECRET}\n### END HIDDEN TESTS", "a"),
        ("# We begin solution two here", "# We begin solution two here"),
    ],
)
def test_markers_as_people_type_them(source, left):
    assert cleared(source) == left


def test_written_answers_and_their_pictures():
    text = "Why?\n=== BEGIN SOLUTION\n![](attachment:a.png)\n=== END SOLUTION\n"
    text += f"=== BEGIN MARK SCHEME ===\n{SECRET}\n=== END MARK SCHEME ===\nSee `BEGIN SOLUTION`."
    cell = new_markdown_cell(text, attachments={"a.png": {"image/png": SECRET}})
    assert cleared(cell) == "Why?\nYOUR ANSWER HERE\nSee `BEGIN SOLUTION`."


def test_an_answer_cell_with_no_markers_goes_whole_unless_nbgrader_has_cleared_it():
    assert cleared(new_code_cell(SECRET, metadata={"nbgrader": {"solution": True}})) == STUB
    released = {"nbgrader": {"solution": True, "checksum": "1f"}}
    assert cleared(new_code_cell("def f():\n    pass", metadata=released)) == "def f():\n    pass"


@pytest.mark.parametrize(
    "source",
    [
        "### BEGIN SOLUTION\nx",
        "x\n### END SOLUTION",
        "### BEGIN SOLUTION\n### BEGIN SOLUTION\n### END SOLUTION",
        "### BEGIN SOLUTION\nx\n### END HIDDEN TESTS",
        "### BEGIN SOLUTON\nx\n### END SOLUTION",
    ],
)
def test_an_unpaired_marker_stops_the_build(source):
    with refused("build_failed") as caught:
        cleared(source)
    assert caught.match("^Cell 1 of a.ipynb has .* SOLUTION.*in pairs")


def test_other_files_keep_their_bytes():
    data = "# é\r\n### BEGIN SOLUTION\r\nx\r\n### END SOLUTION\r\ny".encode("cp1252")
    assert cleared_file("a.py", data) == f"# é\r\n{STUB}\ny".encode("cp1252")


def test_a_file_whose_solutions_cant_be_removed_is_refused():
    with refused("build_failed"):
        cleared_file("notes.txt", CHANCE.encode("utf-16"))


def build(*cells, **files):
    write_files({"a.ipynb": [START, *cells], **files})
    own, folder = Selection(MINE, only_mine=True), Path("files")
    ((lesson, run),) = run_lessons(
        write_lessons(own.files, folder, True), folder, Path("run"), own
    ).items()
    blocks = list(blocks_of(run.cells, Prose(lesson, [], folder)))
    return blocks, run.remarks


def test_an_assignment_lists_every_exercise_and_shows_nothing_of_the_solutions():
    whole = f"### BEGIN SOLUTION\nfrom private import ones\nprint('{SECRET}')\n### END SOLUTION"
    blocks, remarks = build(
        "import helpers",
        f"{CHANCE}\ncheck = Exercise.function(chance, like='chance')\nassert check.solved\ncheck",
        whole,
        "print(ones([1] * 5))\nExercise.function(ones, like='ones')",
        "### BEGIN HIDDEN TESTS\nExercise.function(chance, like='twos')\n### END HIDDEN TESTS",
        **{
            "helpers.py": CHANCE,
            "private.py": f"ones = lambda dice: dice.count(1)  # {SECRET}",
        },
    )
    tasks = [block.step["preview"]["_state"]["exercise"]["task"] for block in blocks if block.step]
    assert [task.split(",")[0] for task in tasks] == ["Write chance()", "Write lambda()"]
    assert not remarks
    assert not [block for block in blocks if block.kind == "text"]
    published = {path.name: path.read_text() for path in Path("files").iterdir()}
    assert sorted(published) == ["a.ipynb", "helpers.py"]
    assert SECRET not in repr(blocks) + repr(published)
    assert sorted(path.name for path in MINE.iterdir()) == ["a.ipynb", "helpers.py", "private.py"]


def test_stubs_written_by_hand_build_and_the_teacher_hears_what_else_failed():
    blocks, remarks = build(
        "def chance(dice):\n    ...\n\nExercise.function(chance, like='chance')",
        "assert Exercise.function(chance, like='chance').solved",
        "chance([1] * 5) + 1",
    )
    assert [block.kind for block in blocks][2:] == ["step", "note", "code", "note", "code", "note"]
    assert "This page runs no code" in str(blocks[3].content)
    (remark,) = remarks
    assert remark.startswith("Cell 4 of a.ipynb (chance([1] * 5) + 1) failed with TypeError")


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ([CHANCE, "chance([1] * 5) + typo"], "NameError: name 'typo'"),
        (["def f(dice): pass", "Exercise.function(f, like='chanse')"], "There is no box"),
        ([CHANCE, *["Exercise.function(chance, like='chance')"] * 2], "would share one result"),
    ],
)
def test_the_teachers_own_mistake_still_stops_the_build(cells, words):
    with pytest.raises(ValueError, match=words):
        build(*cells)


@pytest.mark.parametrize("hidden", [CHANCE, "### BEGIN SOLUTION\nchance = sum\n### END SOLUTION"])
def test_the_teacher_hears_of_a_reference_that_pupils_dont_get(hidden):
    _, (remark,) = build(hidden, "Exercise.function(max, like=chance)")
    assert remark.startswith("Cell 3 of a.ipynb checks code against chance, which pupils don't")


def test_a_quizs_file_is_packaged_without_its_code(capsys):
    code = Exercise.function(sum, like="chance")
    Quiz([code, Exercise.score("44425", "fours")]).save("mixed.json", pupil="")
    main(["scorm", "mixed.json", "a.zip"])
    assert "1 code exercise is left unmarked" in capsys.readouterr().out
    code.save("code.json", pupil="")
    with pytest.raises(SystemExit, match="only code exercises"):
        main(["scorm", "code.json", "b.zip"])


def test_a_package_leaves_code_unmarked_and_says_so(capsys):
    mixed = "Quiz([Exercise.function(chance, 'ones'), Exercise.score('44425', 'fours')])"
    write_files({"a.ipynb": [START, CHANCE, "Exercise.function(chance, 'chance')", mixed]})
    main(["scorm", str(MINE / "a.ipynb"), "a.zip"])
    assert "2 code exercises are left unmarked" in capsys.readouterr().out
    with zipfile.ZipFile("a.zip") as package:
        page = package.read("index.html").decode()
    data = json.loads(page.rpartition('application/json">')[2].partition("</script>")[0])
    ((part,), (step,)) = data["parts"], data["steps"]
    assert [one["kind"] for one in json.loads(part["document"])["exercises"]] == ["score"]
    assert step["preview"]["_state"]["exercise"]["input"] == "number"
    assert (page.count("part of your score"), page.count('class="step"')) == (2, 1)
    assert SECRET not in page
