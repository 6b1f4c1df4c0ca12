"""A checked function, from the pupil's notebook to the lesson's page and the class's results."""

import base64
import json
from pathlib import Path

import pytest

from tests.support import MARKUP, ROOT, tell
from tests.widgets.test_autosave import Notebook
from yahtzee_widget import Exercise, Quiz
from yahtzee_widget.i18n import ENGLISH
from yahtzee_widget.pages.worker import Worker
from yahtzee_widget.widgets.export import _exported

from .hand_ins import at, column, on_page, read, teach


def version(body):
    """A check of `chance`, as a pupil's cell would make it."""
    path = Path(f"cell{len([*Path().glob('cell*')])}.py").absolute()
    path.write_text(source := f"def chance(dice):\n    {body}\n")
    names = {}
    exec(compile(source, str(path), "exec"), names)
    return Exercise.function(names["chance"], like="chance", cases=[[1, 2, 3, 4, 5], [6] * 5])


RIGHT, WRONG, STUB = "return sum(dice)", "return 15", "pass"


def hand_in(pupil, body, minute=0):
    Quiz([version(body), Exercise.score("44425", "fours")], "Lab").save("a.json", pupil)
    return json.dumps(json.loads(Path("a.json").read_text()) | {"started": at(minute)})


def test_the_latest_run_is_stored_where_the_page_looks_whatever_the_cell_says():
    place = {"source": "the shipped cell", "twin": 0, "ordinal": 0}
    step = _exported(version(RIGHT), place, ENGLISH)["step"]
    assert "sum(" not in json.dumps(step), "The page starts with no result and no code."

    def on_the_page():
        opening = {"staging": step["staging"], "resumed": notebook.saves.get(step["id"])}
        update = tell(Worker(), open=opening | {"revision": 0, "language": "en"})
        return update["done"], update["traits"]["_state"]["exercise"]["code"]["source"]

    notebook = Notebook()
    for body, is_done, stored in [
        (STUB, False, ""),
        (WRONG, False, WRONG),
        (RIGHT, True, RIGHT),
        (STUB, True, RIGHT),
        (WRONG, False, WRONG),
    ]:
        exercise = notebook.show(version(body), source=body)
        assert exercise.solved is (body == RIGHT), "Stored work never marks the code."
        assert on_the_page() == (is_done, stored and f"def chance(dice):\n    {stored}")
        notebook.reopen()
    assert [*notebook.saves] == [step["id"]]


def test_a_quiz_with_a_file_resumes_its_answers_but_marks_the_code_afresh():
    def quiz(body):
        return Quiz([Exercise.score("44425", "fours"), version(body)], file="quiz.json")

    first = quiz(RIGHT)
    first._on_action(None, {"type": "answer", "answer": 12, "revision": 0, "id": "1"}, [])
    assert [quiz(body).solved for body in (WRONG, RIGHT)] == [(True, False), (True, True)]


def test_a_class_gets_marks_and_source_and_no_code_is_run():
    writes = "open('ran.txt', 'w').close(); return sum(dice)"
    files = {
        "ada.json": hand_in("Ada", WRONG),
        "ada-later.json": hand_in("Ada", writes, minute=5),
        "bo.json": hand_in("Bo", f"{WRONG}  # {MARKUP}"),
        "cy.json": hand_in("Cy", STUB),
    }
    Path("ran.txt").unlink()
    results = read(files)
    assert column(results, "Lab (of 2)") == {"Ada": 1, "Bo": 0, "Cy": 0}
    ada, bo, cy = results.code
    assert (ada["solved"], ada["name"], writes in ada["source"]) == (True, "chance", True)
    assert "should return 30, but it returns 15" in bo["report"]
    assert (cy["solved"], cy["source"]) == (False, "")
    assert results.by_question[0]["commonest_wrong"] == "It is right for 1 of 2 cases."
    (work,) = on_page({name: text.encode() for name, text in files.items()})["results"]["quizzes"]
    assert work["has_code"]
    assert MARKUP in work["lines"][1]["questions"][0]["source"]
    assert not Path("ran.txt").exists()


@pytest.mark.parametrize(
    "body", ["print('\\x1b\\ud800\\0'); return 0", "raise ValueError('\\udc00\\7')"]
)
def test_whatever_code_prints_can_be_stored_and_drawn(body):
    exercise = version(body)
    exercise._draw().encode()
    assert read({"a.json": hand_in("Ada", body)}).code[0]["report"].replace("\n", "").isprintable()


def test_the_editor_says_that_code_needs_a_notebook():
    data = base64.b64encode(hand_in("Ada", RIGHT).encode()).decode()
    opened = teach("open_file", name="a.json", data=data)
    assert [one["kind"] for one in opened["draft"]["exercises"]] == ["score"]
    assert "only in a notebook" in opened["unopened"][0]


def test_the_stored_sample_gives_its_marks():
    results = read({"ada.json": (ROOT / "tests/stored/3/checked-code.json").read_text()})
    assert [(row["name"], row["solved"]) for row in results.code] == [
        ("chance", True),
        ("full_house", False),
        ("hasty", False),
    ]
    assert all(row["source"].startswith(f"def {row['name']}(") for row in results.code)
