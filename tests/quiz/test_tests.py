"""A quiz as a test, and a quiz that is shuffled."""

import json
from pathlib import Path

import pytest

from tests.quiz.kinds import every_kind, staged
from tests.support import ROOT, ask, click, open_link, refused
from yahtzee_widget import Exercise, Game, Quiz, Roll, Score, link, read_class, worksheet
from yahtzee_widget.engine.errors import UnavailableError
from yahtzee_widget.quiz.questions.strategy import BoxQuestion
from yahtzee_widget.quiz.reader import read_quiz

SITE = "https://example.org/"
SAMPLES = ROOT / "tests" / "stored" / "3"
OPTIONS = ["two", "seven", "ten", "twelve"]


def week(**settings):
    exercises = [
        Exercise.score("44425", "fours"),
        Exercise.choice("Likeliest?", OPTIONS, "seven", {"ten": "Count again."}),
        Exercise.number("Two sixes?", "1/36"),
        Exercise.choice("Even?", OPTIONS, ["two", "ten", "twelve"]),
    ]
    return Quiz(exercises, "Week 1", **settings)


def state(quiz):
    return quiz.controller.traits()["_state"]


def everything_shown(quiz):
    """What the pupil can see at each place, in the pupil's order."""
    seen = []
    for place in range(len(quiz.answers)):
        click(quiz, "visit", place=place)
        seen.append(state(quiz)["exercise"])
    return seen


def sit(quiz, **by_first_word):
    """Answers as a pupil does, by what the screen says."""
    for place, exercise in enumerate(everything_shown(quiz)):
        given = by_first_word.get(exercise["task"].split()[0].rstrip("?"))
        if isinstance(given, list):
            given = [exercise["options"].index(text) for text in given]
        if given is not None:
            click(quiz, "visit", place=place)
            click(quiz, "answer", answer=given)


def on_screen(exercise, given):
    question = exercise._item.question
    answer = question.read_typed(question.from_python(given), exercise.controller.say)
    plain = question.write_answer(answer) if question.INPUT == "table" else None
    return json.loads(json.dumps(plain or question.to_screen(answer)))


@pytest.mark.parametrize("number", range(len(every_kind()) - 1))
def test_right_and_wrong_look_alike_until_hand_in(number):
    exercise, wrong = every_kind()[number]
    looks = []
    for given, is_right in ((exercise.solution, True), (wrong, False)):
        quiz = Quiz([exercise], mode="test")
        click(quiz, "draft", place=0, answer=on_screen(exercise, given))
        page, update = open_link("", resumed=quiz.controller.stored())
        assert page.traits()["_state"]["exercise"] == state(quiz)["exercise"]
        shown = state(quiz)
        del shown["exercise"]["answer"]
        shown["exercise"].get("table", {}).pop("traits", None)
        looks.append(
            [shown, update["summary"] | {"id": ""}, update["done"], quiz.solved, repr(quiz)]
        )
        click(quiz, "next")
        assert state(quiz)["summary"][0]["answer"]
        assert not quiz.controller.summary()["finished"]
        click(quiz, "hand_in", pupil="Ada")
        assert quiz.solved == (is_right,)
        assert read_quiz(json.loads(quiz.controller.stored())).items[0].is_solved == is_right
    assert looks[0] == looks[1]
    assert looks[0][0]["test"] == {"answered": [True], "handed_in": False}


def test_the_answers_to_look_over_are_the_pupils_own():
    kinds = [pair for pair in every_kind() if pair[0]._item.question.INPUT != "table"]
    quiz = Quiz([exercise for exercise, _ in kinds], mode="test")
    for place, (exercise, wrong) in enumerate(kinds):
        click(quiz, "draft", place=place, answer=on_screen(exercise, wrong))
    click(quiz, "finish")
    answers = [line["answer"] for line in state(quiz)["summary"]]
    assert [*answers[2:6], *answers[7:9]] == ["0.03", "5,7", "2%", "19", "Chance", "Chance"]


@pytest.mark.parametrize("action", ["show", "again", "download"])
def test_python_refuses_what_a_test_has_no_button_for(action):
    quiz = week(mode="test")
    sit(quiz, What=3)
    before = quiz.controller.stored()
    assert ask(quiz.controller, action, pupil="Ada")["code"] == "bad_action"
    assert quiz.controller.stored() == before


def test_the_last_answer_counts_and_is_then_fixed_for_good():
    quiz = week(mode="test", file="week.json")
    sit(quiz, What=3, Likeliest=["seven"])
    sit(quiz, What=12, Likeliest=["ten"])
    assert (quiz.answers, quiz.attempts) == ((12, "ten", None, None), (1, 1, 0, 0))
    assert ask(quiz.controller, "hand_in", pupil=" ")["code"] == "bad_player"
    click(quiz, "hand_in", pupil="Ada")
    quiz = week(mode="test", file="week.json")
    before = quiz.controller.stored()
    for action in quiz.controller.actions.keys() - {"keep_order", "pick"}:
        reply = ask(quiz.controller, action, place=0, answer=4, pupil="Bo", action={})
        assert reply["code"] == "game_over", action
    assert ask(quiz.controller, "download", pupil="Ada")["file"] == quiz.controller.record.dumps()
    assert quiz.controller.stored() == before
    assert (state(quiz)["mark"], state(quiz)["summary"]) == (1, [])
    assert quiz.controller.is_done


def test_half_a_number_is_kept_but_is_no_answer():
    quiz = week(mode="test", file="week.json")
    sit(quiz, Two="1/36")
    click(quiz, "draft", place=2, answer="1/", revision=-1)
    quiz = week(mode="test", file="week.json")
    exercise = everything_shown(quiz)[2]
    assert (exercise["answer"], exercise["request"][:13]) == ("1/", "Type a number")
    assert state(quiz)["test"]["answered"] == [False] * 4


def test_a_near_miss_is_not_asked_for_again_and_the_rule_is_told_first():
    quiz = week(mode="test")
    sit(quiz, Two="2.8%")
    exercise = everything_shown(quiz)[2]
    assert (exercise["request"], "three significant figures" in exercise["notes"][0]) == ("", True)
    click(quiz, "hand_in", pupil="Ada")
    item = read_quiz(json.loads(quiz.controller.stored())).items[2]
    assert (item.python_answer, item.outcome) == ("2.8%", "wrong")


def test_a_move_can_be_changed():
    quiz = Quiz([Exercise.play(staged(Game(seed=1), "44425"), Score("fours"))], mode="test")
    for box in ("fours", "twos", "fours"):
        click(quiz, "retry")
        assert quiz.attempts == (0,)
        click(quiz, "play", action={"type": "score", "box": box, "held": [False] * 5})
        assert (quiz.attempts, quiz.solved) == ((1,), (False,))
    click(quiz, "hand_in", pupil="Ada")
    assert quiz.solved == (True,)


def test_a_hand_in_that_the_coach_cannot_mark_changes_nothing(monkeypatch):
    quiz = Quiz([Exercise.score("44425", "fours"), Exercise.box("11236")], mode="test")
    sit(quiz, What=12, No="ones")
    before = quiz.controller.stored()

    def offline(*_):
        raise UnavailableError("Offline.", code="unavailable")

    monkeypatch.setattr(BoxQuestion, "judge", offline)
    assert "error" in ask(quiz.controller, "hand_in", pupil="Ada")
    assert quiz.controller.stored() == before


def test_what_would_give_feedback_is_refused_as_the_test_is_made():
    mixed = Exercise.play(staged(Game(seed=1), "44425"), [Score("fours"), Roll([0, 1, 2])])
    for exercise in (Exercise.function(sum, like="chance"), mixed):
        with refused("not_supported"):
            Quiz([exercise], mode="test")
    for settings in ({"mode": "exam"}, {"mode": None}, {"shuffle": "no"}):
        with refused("bad_argument"):
            week(**settings)


def test_a_file_with_a_second_try_or_of_the_other_mode_is_refused():
    quiz = week(mode="test", file="test.json")
    click(quiz, "hand_in", pupil="Ada")
    saved = json.loads(quiz.controller.stored())
    saved["exercises"][0]["answers"] = [3, 12]
    with refused("damaged"):
        read_quiz(saved)
    with refused("wrong_kind"):
        week(file="test.json")


@pytest.mark.parametrize("mode", ["practice", "test"])
def test_each_pupil_has_an_order_of_their_own_and_the_results_line_up(mode):
    Path("in").mkdir()
    orders = set()
    for number in range(12):
        quiz = week(mode=mode, shuffle=True, file=f"{number}.json")
        click(quiz, "keep_order")
        again = week(mode=mode, shuffle=True, file=f"{number}.json")
        assert state(again)["exercise"] == state(quiz)["exercise"]
        seen = everything_shown(quiz)
        orders.add(json.dumps([(one["task"], one.get("options")) for one in seen]))
        sit(quiz, What=12, Likeliest=["ten"], Even=["twelve", "two", "ten"])
        assert quiz.answers == (12, "ten", None, ("two", "ten", "twelve"))
        if mode == "test":
            click(quiz, "hand_in", pupil="Ada")
        quiz.save(f"in/{number}.json", f"Pupil {'abcdefghijkl'[number]}")
    assert len(orders) > 8
    results = read_class("in")
    assert [row["Week 1 (of 4)"] for row in results.rows] == [2] * 12
    assert [row["right_first_time"] for row in results.by_question] == [12, 0, 0, 12]
    assert "ten" in results.by_question[1].values()


def test_feedback_names_options_by_the_pupils_letters():
    for _ in range(8):
        quiz = Quiz([Exercise.choice("Which?", OPTIONS, "seven", {"ten": "No."})], shuffle=True)
        options = state(quiz)["exercise"]["options"]
        wrong, right = options.index("ten"), options.index("seven")
        click(quiz, "answer", answer=[wrong])
        exercise = state(quiz)["exercise"]
        assert (exercise["answer"], exercise["reason"]) == (
            (wrong,),
            f"It is not {'ABCD'[wrong]}. No.",
        )
        click(quiz, "show")
        assert state(quiz)["exercise"]["answer"] == (right,)
        click(quiz, "again")
        assert state(quiz)["exercise"]["options"] == options


def test_a_link_and_a_worksheet_have_nobodys_order_or_answers():
    quiz = week(mode="test", shuffle=True)
    sit(quiz, What=12)
    click(quiz, "hand_in", pupil="Ada")
    assert link(quiz, SITE) == link(week(mode="test", shuffle=True), SITE)
    assert str(worksheet(quiz, answers=True)) == str(worksheet(week(), answers=True))
    page, _ = open_link(link(quiz, SITE))
    shown = page.traits()["_state"]
    assert (shown["test"]["answered"], shown["order_is_new"]) == ([False] * 4, True)
    assert page.preview()["_state"]["exercise"] is None


def test_practice_does_not_pass_for_the_test_and_only_the_first_hand_in_counts():
    Path("in").mkdir()
    practice, first, second, late = week(), *(week(mode="test") for _ in range(3))
    sit(practice, What=12)
    practice.save("in/1.json", "Ada")
    sit(first, What=12)
    first.save("in/2.json", "Bo")
    sit(first, What=3)
    for number, quiz in enumerate((first, second), 3):
        click(quiz, "hand_in", pupil="Bo")
        quiz.save(f"in/{number}.json", "Bo")
        if quiz is first:
            sit(second, What=12, Two="1/36")
    sit(late, Two="1/36")
    late.save("in/5.json", "Cy")
    rows = read_class("in").rows
    marks = [(row["Week 1, practice (of 4)"], row["Week 1 (of 4)"]) for row in rows]
    assert marks == [(1, None), (None, 0), (None, 1)]
    assert ["wasn't handed in" in (row["note"] or "") for row in rows] == [False, False, True]


@pytest.mark.parametrize(("name", "mark"), [("test-begun", None), ("test-handed-in", 2)])
def test_a_stored_test_opens_in_the_same_order(name, mark):
    text = (SAMPLES / f"{name}.json").read_text()
    page, update = open_link("", resumed=text)
    assert json.loads(page.stored()) == json.loads(text)
    assert update["summary"]["mark"] == mark
    assert [page.record.order, page.record.shown(1).question.options] == [
        (3, 2, 0, 1),
        ["seven", "ten", "twelve", "two"],
    ]
