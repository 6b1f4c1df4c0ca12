"""A teacher's own questions, and guesses at the odds."""

import json
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.support import ROOT, ask, open_link
from yahtzee_widget import Exercise, Quiz, YahtzeeError, link
from yahtzee_widget.i18n import ENGLISH
from yahtzee_widget.quiz.questions.number import NumberQuestion
from yahtzee_widget.quiz.reader import read_quiz

from .kinds import every_kind, quiz_of_every_kind
from .test_marking import send

STORED = ROOT / "tests" / "stored"


def test_every_kind_checks_an_answer_and_knows_one_without_counting_a_try():
    for exercise, wrong in every_kind():
        assert exercise.check(exercise.solution) is True, exercise
        for answer in (wrong, None, "banana", object(), [[]], float("nan"), 10**5000):
            assert exercise.check(answer) is False, exercise
        assert (exercise.attempts, exercise.answer, exercise.solved) == (0, None, False)


@pytest.mark.parametrize(
    ("value", "right", "wrong"),
    [
        (
            Fraction(1, 36),
            "1/36|2/72|0.0278|0,0278|2.78%|2,778 %|.02778| 1 / 36 |2.78e-2|\uff11/\uff13\uff16",
            "0.028|0.0277|0.02780|2.8%|2.78|278/10000|-1/36|1/0|1/6²|1e999999|",
        ),
        (1 / 36, "1/36|0.0278", "0.03"),
        (0.1 + 0.2, "0.3|3/10|30%|0.300", "0.301"),
        (np.float64(3.5), "3 1/2|3½|7/2|3,5", "31/2|3|4"),
        (7776, "7776|7,776|7 776", "7780|7800|7777|7780.0|7.776"),
        (Decimal("99.6"), "99.6", "100"),
        ("0.09996", "0.1|0.100", "0.0999"),
        ("1/1,296", "1/1296|0.000772|0.0772%", "0.00077"),
        (Fraction(1, 32), "0.0313|0.0312", "0.031"),
        (347897 / 7558272, f"347897/7558272|4.60%|{347897 / 7558272}", "4.61%"),
        (Fraction(-1, 3), "-0.333|\u22121/3", "0.333"),
        (0, "0|0%|0/5|-0.0", "0.0001"),
    ],
)
def test_a_number_is_right_when_exact_or_rightly_rounded(value, right, wrong):
    exercise = Exercise.number("How much?", value)
    assert [typed for typed in right.split("|") if not exercise.check(typed)] == []
    assert [typed for typed in wrong.split("|") if exercise.check(typed)] == []


@given(st.fractions(-(10**6), 10**6, max_denominator=10**6), st.integers(3, 9))
def test_any_number_that_is_not_whole_may_be_rounded(value, figures):
    assume(value.denominator > 1)
    question = NumberQuestion("How much?", value)
    typed = f"{Decimal(value.numerator) / value.denominator:.{figures}g}"
    assert question.judge(question.read_typed(typed, ENGLISH)).is_right


def test_a_tolerance_includes_its_ends():
    exercise = Exercise.number("How much?", 0.3, tolerance=0.1)
    assert [*map(exercise.check, ["0.19", "0.2", "40%", "0.41"])] == [False, True, True, False]


def test_a_number_gets_a_hint_for_its_mistake_and_the_reason_at_the_end():
    exercise = Exercise.number("Two sixes?", "1/36", why="Six times six.")
    for typed, hint in [("0.03", "three significant"), ("0.0277", "close")]:
        shown = send(exercise, "answer", answer=typed)
        assert hint in shown["hint"]
        assert "36" not in json.dumps(shown)
    send(exercise, "answer", answer="a lot")
    assert ("Type a number" in exercise._reply["error"], exercise.attempts) == (True, 2)
    assert send(exercise, "answer", answer="2/72")["reason"] == "It is 1/36. Six times six."
    assert (exercise.answer, exercise.solved) == ("2/72", True)


def test_a_choice_gives_the_reason_for_the_option_picked():
    exercise = Exercise.choice("Which are even?", [1, 2, 3, 4], [4, 2], {3: "One is left over."})
    assert (exercise.solution, exercise.check({2, "4"})) == (("2", "4"), True)
    assert "left over" not in json.dumps(exercise._state)
    assert send(exercise, "answer", answer=[1, 2])["reason"] == "It is not C. One is left over."
    assert "more to pick" in send(exercise, "answer", answer=[1])["reason"]
    send(exercise, "answer", answer=[3, 1])
    assert (exercise.answer, exercise.attempts, exercise.solved) == (("2", "4"), 3, True)


@pytest.mark.parametrize(
    ("kind", "arguments", "cause"),
    [
        ("choice", ("ab", "a"), "a list of 2 to 12"),
        ("choice", ({"a", "b"}, "a"), "a list of 2 to 12"),
        ("choice", (["a", "a "], "a"), "twice"),
        ("choice", (["a", " "], "a"), "Option 2 is empty"),
        ("choice", (["a", None], "a"), "text for option 2"),
        ("choice", (["a", "b"], 0), "0 is not an option"),
        ("choice", (["a", "b"], []), "No option is right"),
        ("choice", (["a", "b"], "a", {"c": "No."}), "'c' is not an option"),
        ("choice", (["a", "b"], "a", ["No."]), "why gives"),
        ("number", ("six",), "Give a number"),
        ("number", (True,), "Give a number"),
        ("number", (float("inf"),), "Give a number"),
        ("number", ("1,296",), "Write 1296 or 1.296"),
        ("number", (1, -1), "0 or more"),
    ],
)
def test_a_refusal_names_the_question(kind, arguments, cause):
    with pytest.raises(YahtzeeError, match=f"In the question 'Well': .*{cause}"):
        getattr(Exercise, kind)("Well", *arguments)


def test_a_quiz_of_every_kind_fits_in_a_link():
    quiz = quiz_of_every_kind()
    page, _ = open_link(link(quiz, "https://example.org/"))
    assert page.traits()["_state"]["exercise"] == quiz._state["exercise"]
    assert len(page.record.items) == len(quiz.solved)


@pytest.mark.parametrize(
    ("arguments", "right", "wrong"),
    [
        (("yahtzee", None, 1), ["1/1296", "0.1%", "0.0008", "1/1000"], [2, 1, 0, "0.2%", "1/2000"]),
        (("large straight", "23455", 2), ["5/9", 50, "0,6", "55.6"], [48, "0.5%", 101]),
        (("yahtzee", "44425", 1), [2, 3, 4, 1 / 36], [1, 5]),
        (("yahtzee", "44444", 1), [100, 1, "1/1"], [99, "1%"]),
    ],
)
def test_long_odds_are_judged_by_their_ratio(arguments, right, wrong):
    exercise = Exercise.odds(*arguments)
    assert exercise._state["exercise"]["answer"] is None
    assert all(map(exercise.check, [*right, exercise.solution]))
    assert not any(map(exercise.check, wrong))


def test_a_guess_says_how_it_was_read_and_its_trait_is_a_percentage():
    exercise = Exercise.odds("yahtzee")
    assert send(exercise, "answer", answer="0.5")["reason"] == "0.5, or 50%, is too high."
    assert (send(exercise, "answer", answer="30")["answer"], exercise.answer) == ("30%", 30)


def test_old_guesses_are_kept_as_stored_and_marked_by_todays_rule():
    saved = json.loads((STORED / "1" / "quiz.json").read_bytes())
    guess = saved["exercises"][-1] | {"rolls_left": 1, "answers": [50, 2], "shown": False}
    saved["exercises"] = [guess, guess | {"answers": [50]}]
    page, _ = open_link("", resumed=json.dumps(saved))
    ask(page, "answer", answer="0.1%")
    again = read_quiz(json.loads(page.stored()))
    assert [item.is_solved for item in again.items] == [False, True]
    assert [entry["answers"] for entry in again.document()["exercises"]] == [[50, 2], [50, "0.1%"]]


def test_stored_questions_open_with_their_marks():
    saved = json.loads((STORED / "2" / "own-questions.json").read_bytes())
    record = read_quiz(saved)
    assert [item.is_solved for item in record.items] == [True, False, True, False, True]
    assert (saved | {"version": 3}).items() <= json.loads(record.dumps()).items()
    saved["exercises"][1]["right"] = [9]
    with pytest.raises(YahtzeeError, match=r"Exercise 2 is wrong: .* from 0 to 3"):
        read_quiz(saved)


def test_an_empty_tolerance_is_none():
    saved = json.loads(Quiz([Exercise.number("How many?", 6)]).controller.stored())
    saved["exercises"][0]["tolerance"] = ""
    assert read_quiz(saved).items[0].question.tolerance == 0
