"""What the teacher's page asks of Python."""

import base64
import json
from fractions import Fraction
from itertools import product

import pytest

from tests.support import MARKUP, ROOT, open_link, tell
from yahtzee_widget import Exercise, FreeForAll, Quiz, Roll, embed
from yahtzee_widget.classroom.teach.drafts import FORMS, blank
from yahtzee_widget.classroom.teach.offerings import offerings
from yahtzee_widget.i18n import ENGLISH
from yahtzee_widget.pages.worker import Worker

ADDRESS = "https://example.org/play/"
FILLED = {
    "choice": {
        "question": MARKUP,
        "options": [
            {"text": "[6]", "is_right": True, "why": ""},
            {"text": "$\\frac{1}{6}$", "is_right": False, "why": "No."},
        ],
    },
    "number": {"question": "Two sixes?", "value": "1/36"},
    "cards": {"homes": [{"name": "Bo", "box": "chance", "mark": [1, 2, 3, 4, 6]}]},
}
EVERY_KIND = {"title": "All", "exercises": [blank(kind, **FILLED.get(kind, {})) for kind in FORMS]}
READY_MADE = [one["draft"] for one in offerings(ENGLISH)["ready_made"]]


def ask(kind, **fields):
    asked = {"type": kind, "language": "en", "address": ADDRESS, **fields}
    return tell(Worker(), request=asked)["reply"]


@pytest.mark.parametrize("draft", [EVERY_KIND, *READY_MADE], ids=lambda draft: draft["title"])
def test_a_draft_gives_a_link_that_can_be_solved_and_reopened(draft):
    handout = ask("quiz", draft=draft)["handout"]
    items = open_link(handout["link"])[0].record.items
    for item in items:
        item.try_answer(
            json.loads(json.dumps(item.question.write_answer(item.question.solution())))
        )
    assert [item.is_solved for item in items] == [True] * len(draft["exercises"])
    data = base64.b64encode(handout["document"].encode("utf-16")).decode()
    for reopened in (
        ask("open_link", link=handout["frame"]),
        ask("open_file", name="q", data=data),
    ):
        assert ask("quiz", draft=reopened["draft"])["handout"] == handout
    assert "<img" not in ask("worksheet", draft=draft, answers=True)["file"]


def test_a_task_that_python_staged_reopens_whole():
    quiz = Quiz([Exercise.play(FreeForAll(seed=1), Roll(), "Roll.")])
    draft = ask("open_link", link=embed(quiz, ADDRESS))["draft"]
    assert embed(quiz, ADDRESS) == ask("quiz", draft=draft)["handout"]["frame"]


def test_the_ready_made_numbers_are_what_counting_gives():
    def mean(dice, measure):
        throws = list(product(range(1, 7), repeat=dice))
        return Fraction(sum(measure(*throw) for throw in throws), len(throws))

    assert [Fraction(e["value"]) for d in READY_MADE for e in d["exercises"] if "value" in e] == [
        mean(1, lambda a: a == 6),
        mean(2, lambda a, b: a == b == 6),
        mean(2, lambda a, b: 6 in (a, b)),
        mean(1, lambda a: a),
        mean(5, lambda *dice: sum(dice)),
        mean(2, lambda a, b: a if a >= 4 else b),
        mean(1, lambda a: 40 * (a in (1, 6))),
    ]


def test_an_unfinished_or_damaged_question_is_named():
    exercises = [blank("score"), blank("number", question="?", value="a third"), {"kind": "odds"}]
    problems = [bool(one["problem"]) for one in ask("check", exercises=exercises)["checked"]]
    assert problems == [False, True, True]
    refusal = ask("quiz", draft={"title": "", "exercises": exercises[1:]})["error"]
    assert refusal.startswith("Question 1: ")
    assert "not a link to a quiz" in ask("open_link", link=f"{ADDRESS}?seed=7")["error"]


def test_a_class_game_asks_each_name_and_keeps_its_switches():
    link = ask("class_game", game="solo", seed=" 42", hints=False, undo=True)["handout"]["link"]
    assert link == f"{ADDRESS}?game=solo&players=You&target=250&seed=42&hints=0&ask=1"
    assert "whole number" in ask("class_game", game="solo", seed="", hints=True, undo=True)["error"]


def test_a_quiz_of_puzzles_has_the_first_of_the_endless_ones():
    chosen = {"topic": "boxes", "difficulty": "easy", "seed": "3"}
    (endless,) = json.loads(ask("puzzles", **chosen)["handout"]["document"])["exercises"]
    assert ask("puzzle_quiz", **chosen, count=2)["draft"]["exercises"][0]["dice"] == endless["dice"]


def test_a_dice_lab_gives_each_pupil_their_own_rolls():
    link = ask("dice_lab", dice="3", sides="8", measure="max")["handout"]["link"]
    assert link == f"{ADDRESS}?dice=3&sides=8&measure=max"
    assert "20" in ask("dice_lab", dice="3", sides="100", measure="max")["error"]


def checked(*exercises, language="en"):
    return ask("check", exercises=exercises, language=language)["checked"]


def test_the_editor_is_told_the_right_answer_to_every_kind():
    found = dict(zip(FORMS, checked(*EVERY_KIND["exercises"]), strict=True))
    assert {kind: one["answer"].removeprefix("Answer: ") for kind, one in found.items()} == {
        "choice": "[6]",
        "number": "1/36",
        "score": "12",
        "make": "1-1-1-2-2, for example",
        "odds": "2.78%",
        "keep": "Keep 6-6-6",
        "box": "Write ones",
        "joker": "Fours",
        "cards": "Chance and Chance (Bo's home)",
        "play": "Score fours",
    }
    assert found["odds"]["accepted"] == "Anything from 1.86% to 4.16% is right."


@pytest.mark.parametrize(
    ("value", "tolerance", "accepted"),
    [
        ("1296", "", "Only this exact value"),
        ("0.17", "", "Only this exact value"),
        ("25%", "1", "Anything from 24% to 26% is right."),
        ("200", "5%", "Anything from 199.95 to 200.05 is right."),
        ("2.78%", "", "Anything from 2.775% to 2.785% is right."),
        ("1/36", "", "It may be rounded to three significant figures or more, such as 0.0278."),
        ("162/125", "", "It may be rounded to three significant figures or more, such as 1.30."),
        ("1e-99", "", "Only this exact value"),
    ],
)
def test_the_editor_is_told_which_numbers_are_right(value, tolerance, accepted):
    (one,) = checked(blank("number", question="?", value=value, tolerance=tolerance))
    assert one["accepted"].startswith(accepted)


def test_no_option_is_right_until_the_teacher_says_so():
    options = [one | {"text": str(n)} for n, one in enumerate(blank("choice")["options"])]
    (one,) = checked(blank("choice", question="?", options=options))
    assert "No option is right" in one["problem"]


def test_a_drafts_numbers_mean_the_same_on_a_page_in_any_language():
    path = ROOT / "tests" / "stored" / "3" / "numbers-draft.json"
    saved = json.loads(path.read_bytes())
    draft = {"title": saved["title"], "exercises": saved["exercises"]}
    for language in ("en", "de", "es", "fr"):
        handout = ask("quiz", draft=draft, language=language)["handout"]
        keys = [one["value"] for one in json.loads(handout["document"])["exercises"]]
        assert keys == ["7776", "3.125", "7.776"]
        draft = ask("open_link", link=handout["link"], language=language)["draft"]
    assert [one["value"] for one in draft["exercises"]] == ["7776", "3,125", "7,776"]
    (one,) = checked(blank("number", question="?", value="7.776"), language="de")
    assert one["answer"] == "Lösung: 7776"


def test_a_file_opens_without_its_damaged_questions_and_names_them():
    def opened(*places):
        saved = json.loads(ask("quiz", draft=EVERY_KIND)["handout"]["document"]) | {"place": 10}
        for place in places:
            del saved["exercises"][place]["kind"]
        return ask(
            "open_file", name="q", data=base64.b64encode(json.dumps(saved).encode()).decode()
        )

    assert opened()["unopened"] == []
    answer = opened(1, 3)
    kinds = [exercise["kind"] for exercise in answer["draft"]["exercises"]]
    assert kinds == [kind for kind in FORMS if kind not in ("number", "make")]
    assert [problem[:11] for problem in answer["unopened"]] == ["Question 2:", "Question 4:"]
    assert "Exercise 1 is wrong" in opened(*range(len(FORMS)))["error"]


def test_a_drafts_question_of_no_kind_is_reported_alone():
    checked = ask("check", exercises=[{"kind": ""}, blank("score")])["checked"]
    assert [one["problem"][:24] for one in checked] == ["This question is damaged", ""]
