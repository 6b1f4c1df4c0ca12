"""A teacher's line breaks are kept and shown, and are no part of a quiz's identity."""

import json
import re

import pytest

from tests.support import ask, open_link, refused
from yahtzee_widget import Exercise, Quiz, link
from yahtzee_widget.classroom.scorm.packages import package_id, version_2_id
from yahtzee_widget.i18n import msg
from yahtzee_widget.quiz.writing import read_lines

from ..classroom.hand_ins import read
from ..classroom.test_teach import ADDRESS
from ..classroom.test_teach import ask as ask_teach


def quiz(gap="\n"):
    options = [f"A pair{gap}of sixes", r"$1 \ne 2$"]
    why = {options[0]: f"No.{gap}Count them."}
    exercises = [
        Exercise.choice(f"Two dice.{gap}{gap}Which?", options, options[1], why),
        Exercise.number(f"One die.{gap}How many faces?", 6, why=f"Look.{gap}Count."),
        Exercise.score("44425", "fours", text=f"Careful.{gap}Add up."),
    ]
    return Quiz(exercises, "Week 1")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("a\r\nb\rc\u2028d", "a\nb\nc\nd"),
        ("\n  a  \t b \n \n\n   c\n", "a b\n\n\nc"),
        ("d) $1\ne) $5", "d) $1\ne) $5"),
        ("$1 \ne 2$", r"$1 \ne 2$"),
        ("\n".join(["x" * 149, "", "x" * 150]), "\n".join(["x" * 149, "", "x" * 150])),
    ],
)
def test_lines_are_tidied_and_kept(typed, kept):
    assert read_lines(typed, "it") == read_lines(kept, "it") == kept


def test_line_breaks_are_limited_and_a_title_has_none():
    with refused("too_large"):
        read_lines("a" + "\n" * 301 + "b", "it")
    assert Quiz([Exercise.make("yahtzee")], "Week\n1").controller.record.title == "Week 1"


def test_line_breaks_reach_the_pupil_and_come_back_to_the_editor():
    address = link(quiz(), "https://example.org/")
    page, update = open_link(address)
    shown = update["traits"]["_state"]["exercise"]
    assert (shown["task"], shown["options"][0]) == ("Two dice.\n\nWhich?", "A pair\nof sixes")
    ask(page, "answer", answer=[0])
    assert page.traits()["_state"]["exercise"]["reason"].endswith("No.\nCount them.")
    draft = ask_teach("open_link", link=address)["draft"]
    choice, number, score = draft["exercises"]
    texts = [choice["options"][0]["why"], number["why"], score["text"]]
    assert texts == ["No.\nCount them.", "Look.\nCount.", "Careful.\nAdd up."]
    again = ask_teach("quiz", draft=draft, address=ADDRESS)["handout"]["link"]
    assert again.partition("quiz=")[2] == address.partition("quiz=")[2]
    key = ask_teach("worksheet", draft=draft, answers=True)["file"]
    for text in ("dice.<br><br>Which", "pair<br>of", "No.<br>Count", "Look.<br>C", "ful.<br>Add"):
        assert text in key


def test_the_picture_has_a_line_for_each():
    lines = re.findall(r">([^<]+)</text>", quiz().controller.picture(msg("Answer")))
    assert {"1. Two dice.", "Which?", "A. A pair", "of sixes"} <= set(lines)


def test_maths_may_run_over_a_line():
    one, other = (Exercise.number(f"$1 +{gap}2\\{gap}x$?", 3) for gap in ("\n", " "))
    tasks = [made.controller.traits()["_state"]["exercise"]["task"] for made in (one, other)]
    assert tasks[0] == tasks[1]
    assert "maths" in tasks[0][0]


def test_an_option_is_the_same_however_it_is_broken():
    assert Exercise.choice("Which?", ["a\nb", "c"], "a b").check("a b")
    with refused("bad_question"):
        Exercise.choice("Which?", ["a\nb", "a b"], "a b")


def test_a_class_with_and_without_line_breaks_has_done_one_quiz():
    def handed_in(pupil, gap):
        made = quiz(gap).controller
        ask(made, "answer", answer=[0])
        return json.dumps(json.loads(made.stored()) | {"pupil": pupil})

    results = read({"a.json": handed_in("Ada", "\n"), "b.json": handed_in("Bo", " ")})
    assert [row["pupils"] for row in results.by_question] == [2, 2, 2]
    first = results.by_question[0]
    assert (first["question"], first["commonest_wrong"], first["given_by"]) == (
        "Two dice.\n\nWhich?",
        "A pair\nof sixes",
        2,
    )


def test_stored_and_suspended_work_still_belongs_to_its_quiz():
    def ids(gap):
        made = quiz(gap).controller
        steps, parts = [{"id": "q"}], [{"role": "quiz", "document": made.staging()["document"]}]
        return made.origin(), package_id(steps, parts), version_2_id(steps, parts)

    assert ids("\n") == ids(" ")
    # These ids come from a release that read line breaks as spaces.
    assert ids("\n")[1:] == ("c70b3525439e-4f53cd", "a264db606eb2")
