"""How numbers and odds are read and marked, in each language and from stored work."""

import json
import random
import re
from fractions import Fraction

import pytest

from tests.support import ROOT, ask, open_link, refused, sample
from yahtzee_widget import Box, Exercise, Quiz, Rules, YahtzeeError, read_class, worksheet
from yahtzee_widget.i18n import ENGLISH
from yahtzee_widget.quiz.questions.number import NumberQuestion
from yahtzee_widget.quiz.questions.odds import OddsQuestion
from yahtzee_widget.quiz.reader import read_quiz
from yahtzee_widget.quiz.record import Mark

from .test_marking import send

LONG_ODDS = ("yahtzee", "44125", 1)  # 1/216, or 0.463%


def question_of(exercise):
    return exercise.controller.record.items[0].question


def reopened(widget):
    return read_quiz(json.loads(widget.controller.stored()))


def assert_marks(make, right, asked, wrong):
    """On screen, by `check`, and from the document alone."""
    for expected, answers in [((True, 1), right), ((False, 0), asked), ((False, 1), wrong)]:
        for typed in answers.split():
            exercise = make()
            assert exercise.check(typed) is expected[0], typed
            state = send(exercise, "answer", answer=typed)
            assert "error" not in exercise._reply, typed
            assert (exercise.solved, exercise.attempts) == expected, typed
            assert bool(state["request"]) == (answers is asked), typed
            (item,) = reopened(exercise).items
            assert (item.is_right_first_time, len(item.answers)) == expected, typed


@pytest.mark.parametrize(
    ("key", "tolerance", "right", "asked", "wrong"),
    [
        (1296, 0, "1296 1,296 1296.0 2592/2", "", "1300 1295 1296.4 1.30e3 1.296 129600"),
        (1296, 5, "1291 1300", "", "1290 1302"),
        ("25%", 1, "24% 26% 0.25 1/4", "25 24.5", "99% 23.9% 99 0.25%"),
        ("25%", "1%", "24% 26%", "26", "27%"),
        ("25%", 0, "25% 0.25 1/4", "25", "25.04% 0.3 30"),
        ("1/4", "1%", "0.24 26%", "25", "0.27"),
        ("2.78%", 0, "1/36 0.0278 2.778% 2.775%", "2.8% 0.028 2.78 2.8", "1/35 2.77% 3%"),
        ("1/36", 0, "2.78% 0.02778", "2.8% 0.028 2.78", "3% 2.7% 2.80% 0.0277"),
        ("0.02778", 0, "1/36 0.0278", "0.028", "0.02779"),
        ("0.5", 0, "1/2 50% 0.50", "50", "0.46 0.54 17/36"),
        (3.5, 0, "7/2 3,5", "", "3 4 3.46 350"),
        ("40/3", 0, "13.3 13.333", "13", "10 13.0 14"),
        (1685.5, 0, "1685.5 1686 1690", "1700", "2000 1690.0 1680"),
    ],
)
def test_the_rule_for_numbers(key, tolerance, right, asked, wrong):
    assert_marks(lambda: Exercise.number("How much?", key, tolerance), right, asked, wrong)


@pytest.mark.parametrize(
    ("arguments", "right", "asked", "wrong"),
    [
        (LONG_ODDS, "0.46% 0.0046 1/216 0.5%", "0.46 0.5 0,463", "46% 0.9 1 46 1/2"),
        (("large straight", "23455", 2), "0.5 50 5/9", "", "0.5% 1 0.9"),
        (("yahtzee", "44444", 1), "1 100 100%", "", "0.99 1%"),
    ],
)
def test_the_rule_for_odds(arguments, right, asked, wrong):
    assert_marks(lambda: Exercise.odds(*arguments), right, asked, wrong)


@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_an_answer_is_read_in_the_pupils_language(language):
    def number(key):
        return lambda: Exercise.number("How much?", key, language=language)

    assert_marks(number(7776), "7776 7.776 7.776,0", "", "7,776 7.780")
    assert_marks(number("40/3"), "13,333 13.333", "", "13333")
    assert_marks(number("1/1296"), "1/1.296 0,000772", "0,00077", "1/1.297")
    assert_marks(number(10**6), "1.000.000", "", "1.000")
    assert_marks(
        lambda: Exercise.odds("yahtzee", None, 1, language=language), "1/1.296", "", "1,296"
    )
    assert number(7776)().check(7.776) is False


@pytest.mark.parametrize(
    ("language", "key", "value"),
    [
        ("de", "7.776", 7776),
        ("de", "1,296", "1.296"),
        ("de", "1.296,5", "1296.5"),
        ("de", "3.5", "3.5"),
        ("de", "0.463", "0.463"),
        ("de", 3.125, "3.125"),
        ("de", "2.778%", None),
        ("es", "1,296", "1.296"),
        ("es", "7.776", None),
        ("fr", "7\u202f776", 7776),
        ("fr", "7.776", None),
        ("en", "7.776", "7.776"),
        ("en", "1,296", None),
    ],
)
def test_a_key_is_read_in_the_teachers_language_or_refused(language, key, value, monkeypatch):
    if value is None:
        with refused("bad_question"):
            Exercise.number("How much?", key, language=language)
        return
    exercise = Exercise.number("How much?", key, language=language)
    assert exercise.solution == reopened(exercise).items[0].question.value == Fraction(value)
    monkeypatch.setenv("YAHTZEE_WIDGET_LANGUAGE", language)
    assert reopened(Quiz([Exercise.number("How much?", key)])).items[0].question.value == Fraction(
        value
    )


def test_a_quiz_refuses_a_key_that_its_language_would_read_differently():
    with pytest.raises(YahtzeeError, match=r"'Ways\?'.*Give the exercise a language"):
        Quiz([Exercise.number("Ways?", "7.776")], language="de")
    exercises = [Exercise.number("Ways?", 7776), Exercise.number("Mean?", "3.125", language="en")]
    quiz = Quiz(exercises, language="de")
    assert send(quiz, "answer", answer="7.776")["answer"] == "7.776"
    send(quiz, "next")
    send(quiz, "answer", answer="3")
    state = send(quiz, "show")
    assert (quiz.solved, state["answer"]) == ((True, False), "3,125")
    assert "Lösung: 3,125" in worksheet(quiz, answers=True)._repr_html_()


def test_a_class_is_marked_the_same_in_any_language(tmp_path):
    for pupil, language in [("Ada", "de"), ("Bo", "en")]:
        exercise = Exercise.number("Ways?", 7776, language=language)
        send(exercise, "answer", answer="7.776")
        exercise.save(tmp_path / f"{pupil}.json", pupil)
    (question,) = read_class(tmp_path).by_question
    assert question["right_first_time"] == 1


def test_a_request_keeps_the_answer_on_screen_and_changes_nothing_else():
    exercise = Exercise.odds(*LONG_ODDS)
    before = exercise.controller.stored()
    state = send(exercise, "answer", answer="0.46")
    assert state["request"] == "Do you mean 0.46% or 46%? Type it with its % sign."
    assert (state["answer"], state["reason"], exercise.answer) == ("0.46", "", None)
    assert exercise.controller.stored() == before
    assert send(exercise, "answer", answer="0.46%")["request"] == ""
    assert exercise._state["mark"] == 1


def test_only_the_first_figures_of_the_answer_itself_cost_no_try():
    """Otherwise a pupil could search for the answer with guesses that cost nothing."""
    rng = random.Random(20)
    for _ in range(30):
        key = Fraction(rng.randrange(101, 990), 997)
        question = NumberQuestion("How likely?", key)
        verdicts = {
            n: question.judge(question.read_typed(f"0.{n:02}", ENGLISH)) for n in range(100)
        }
        free = [n for n, verdict in verdicts.items() if verdict.is_request or verdict.is_right]
        assert free == [round(100 * key)]


def test_the_range_that_a_teacher_is_shown_is_the_range_that_is_marked():
    rng = random.Random(20)
    questions = [OddsQuestion(box, None, rolls) for box in [*Box][:12] for rolls in (1, 3)]
    for _ in range(200):
        key = f"{rng.randrange(1, 99)}.{rng.randrange(10, 99)}{rng.choice(['', '%'])}"
        questions.append(NumberQuestion("How much?", key, rng.choice([0, 1, "1/3", "0.5%"])))
    for question in questions:
        ends = re.match(r"Anything from (\S+?)(%?) to (\S+?)%? is", str(question.accepted()))
        low, high, unit = Fraction(ends[1]), Fraction(ends[3]), ends[2]
        past = (high - low) / 50
        typed = [f"{float(n):.12f}{unit}" for n in (low - past, low, high, high + past)]
        marks = [question.judge(question.read_typed(text, ENGLISH)).is_right for text in typed]
        assert marks == [False, True, True, False], (question.arguments(), typed)


@pytest.mark.parametrize("rules", [Rules(), Rules.yatzy()])
def test_the_odds_on_an_answer_key_are_marked_right(rules):
    for rule in rules.layout.rules:
        for rolls in (1, 2, 3):
            question = OddsQuestion(rule.box, None, rolls, layout=rules.layout.name)
            assert question.judge(question.read_answer(str(question.solution_in_words()))).is_right


def version_2(key, answers, tolerance="0", **more):
    numbers = {"value": key, "tolerance": tolerance, "answers": answers}
    entry = {"kind": "number", "question": "How much?", "why": "", "text": "", "shown": False}
    return sample("own-questions") | {"exercises": [entry | numbers | more]}


@pytest.mark.parametrize(
    ("saved", "outcome", "tries"),
    [
        (version_2("2.78%", ["1/36", "1/18", "2.78%"]), "first", 1),
        (version_2("2.78%", ["1/36"], shown=True), "first", 1),
        (version_2("2.78%", ["1/6", "1/36"], shown=True), "later", 2),
        (version_2("2.78%", ["1/36"], earlier="wrong"), "later", 1),
        (version_2("1296", ["1300"]), "wrong", 1),
        (version_2("25%", ["99%"], tolerance="1"), "wrong", 1),
        (version_2("1/36", ["2.8%", "2.78%"]), "first", 1),
        (version_2("1/36", ["2.8%"]), "open", 0),
        (version_2("1/36", ["2.8%"], shown=True), "shown", 0),
        (version_2("7.776", ["972/125"]), "first", 1),
        (version_2("7776", ["7,776"]), "first", 1),
        (version_2("7776", ["7.776"]) | {"version": 3}, "wrong", 1),
    ],
)
@pytest.mark.parametrize("language", ["en", "de"])
def test_stored_answers_open_whole_and_get_todays_mark(saved, outcome, tries, language):
    page, _ = open_link("", resumed=json.dumps(saved), language=language)
    (item,) = page.record.items
    assert (item.outcome, len(item.answers)) == (outcome, tries)
    assert json.loads(page.stored())["exercises"] == saved["exercises"]
    ask(page, "again")
    assert read_quiz(json.loads(page.stored())).items[0].is_right_first_time == (outcome == "first")


@pytest.mark.parametrize("language", ["en", "de"])
def test_an_unchanged_question_keeps_its_column_and_its_stored_work(language):
    old = read_quiz(version_2("2,78 %", [], tolerance="0.5")).items[0].question
    new = question_of(Exercise.number("How much?", "2,78 %", 0.5, language=language))
    asked = {"question": "How much?", "value": "2,78 %", "tolerance": "0.5"}
    assert new.identity() == old.identity() == asked
    assert new.origin() == asked | {"why": ""}


def test_the_stored_numbers_of_version_3_open_with_their_marks():
    saved = json.loads((ROOT / "tests" / "stored" / "3" / "numbers.json").read_bytes())
    record = read_quiz(saved)
    outcomes = [item.outcome for item in record.items]
    assert outcomes == ["first", "later", "first", "wrong", "first", "first"]
    assert Mark.of(record.items).right_first_time == 4
    assert json.loads(record.dumps()) == saved
    saved["exercises"][0]["answers"][0]["decimal_mark"] = ";"
    with refused("damaged"):
        read_quiz(saved)


@pytest.mark.parametrize("key", ["7776", "7.776"])
def test_an_answer_stored_with_no_language_may_have_either_reading(key):
    saved = read_quiz(version_2(key, ["7.776"]))
    for quiz in saved, read_quiz(json.loads(saved.dumps())):
        assert (quiz.items[0].outcome, quiz.items[0].python_answer) == ("first", "7.776")
