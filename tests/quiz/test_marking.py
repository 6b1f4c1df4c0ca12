import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import FULL, all_but, ask, refused
from yahtzee_widget import Box, Exercise, Quiz, Sheet, YahtzeeError, coach, score
from yahtzee_widget.quiz.puzzles import DIFFICULTIES, TOPICS, Puzzles
from yahtzee_widget.quiz.questions.scoring import MakeQuestion, ScoreQuestion
from yahtzee_widget.quiz.reader import read_quiz

FIFTY = {"yahtzee": 50}
DICE = st.lists(st.integers(1, 6), min_size=5, max_size=5)


def send(widget, kind, **details):
    content = {"id": "1", "type": kind, "revision": widget._state["revision"]}
    widget._handle_custom_msg(content | details, [])
    return widget._state["exercise"]


@pytest.mark.parametrize(
    ("kind", "arguments", "answer", "reason"),
    [
        ("score", ("33333", "full house"), 25, "Five alike is not a full house: it needs two"),
        ("score", ("33345", "full house"), 25, "the pair is missing"),
        ("score", ("12356", "small straight"), 30, "the longest run here is 1-2-3"),
        ("score", ("44425", "four of a kind"), 19, "these have only three"),
        ("score", ("44425", "three of a kind"), 12, "only the matching dice"),
        ("score", ("44425", "fours"), 19, "That is all five dice"),
        ("score", ("44425", "fours"), 3, "how many there are"),
        ("score", ("33355", "full house"), 19, "doesn't add up the dice"),
        ("score", ("12345", "small straight"), 40, "never scores 40"),
        ("score", ("12345", "small straight"), 0, "do fit"),
        ("make", ("fours", 12), [4, 4, 1, 1, 1], "4 + 4 = 8"),
        ("joker", ("44444", FIFTY), ["chance"], "Chance: not allowed while fours is open"),
        ("joker", ("44444", FIFTY | {"fours": 8}), ["ones"], "while a lower box is open"),
        ("joker", ("44444", all_but("full_house", "chance")), ["chance"], "Full house is allowed"),
        ("joker", ("44444", FIFTY), ["yahtzee"], "already filled"),
        ("cards", ("12345", ["ones"], {"Bo": ("lg straight", "54321")}), [0, 1], "15 against 15"),
        (
            "cards",
            ("44412", ["sixes"], {"Bo": ("fours", "44666")}),
            [],
            "steal from Bo: 3 against 2",
        ),
        ("keep", ("23456",), [6], "keep 6, you lose 11.7 points"),
        ("odds", ("yahtzee",), 1, "1% is too low"),
    ],
)
def test_a_wrong_answer_gets_the_reason_for_that_mistake(kind, arguments, answer, reason):
    exercise = getattr(Exercise, kind)(*arguments)
    shown = send(exercise, "answer", answer=answer)
    assert (reason in shown["reason"], bool(shown["hint"]), shown["open"]) == (True, True, True)
    assert (exercise.attempts, exercise.solved) == (1, False)
    question = exercise.controller.record.items[0].question
    solution = json.loads(json.dumps(question.to_screen(question.solution())))
    send(exercise, "answer", answer=solution)
    assert (exercise.attempts, exercise.solved) == (2, True)


@given(DICE, st.sampled_from(list(Box)), st.integers(0, 50))
def test_scoring_is_marked_by_the_engine(dice, box, guess):
    question = ScoreQuestion(dice, box)
    assert question.judge(guess).is_right == (guess == score(dice, box))
    assert str(score(dice, box)) in str(question.judge(score(dice, box)).reason)
    if box is not Box.CHANCE:
        making = MakeQuestion(box)
        assert making.judge(tuple(dice)).is_right == (score(dice, box) > 0)
        assert not making.judge(making.dice).is_right


def test_a_choice_within_a_twentieth_of_the_best_is_right():
    best, near, far = (coach.advise("11456")[place] for place in (0, 1, 3))
    costs = [best.expected - choice.expected for choice in (near, far)]
    assert 0 < costs[0] <= 0.05 < costs[1] < 0.2
    for choice in (near, far):
        exercise = Exercise.keep("11456")
        send(exercise, "answer", answer=list(choice.keep))
        assert exercise.solved == (choice is near)
        words = f"You can {choice} or {best}: both are about as good."
        assert (words in json.dumps(exercise._state, ensure_ascii=False)) == (choice is near)


def test_the_screen_is_not_given_the_answer_before_its_time():
    joker, odds = Exercise.joker("44444", FIFTY), Exercise.odds("full house")
    assert not any(box["offer"] for box in joker._state["exercise"]["boxes"])
    assert "36" not in json.dumps(odds._state)
    send(odds, "show")
    assert "Have a try first" in odds._reply["error"]
    send(odds, "answer", answer=90)
    simulation = send(odds, "show")["simulation"]
    assert simulation["shares"][-1] == pytest.approx(simulation["exact"], abs=3)
    assert not odds.solved


def test_what_is_no_answer_costs_no_attempt():
    exercise = Exercise.box("11236", {"ones": 2})
    for answer, cause in [(None, "Pick a box"), ("ones", "already filled")]:
        send(exercise, "answer", answer=answer)
        assert (cause in exercise._reply["error"], exercise.attempts) == (True, 0)


def test_a_teacher_observes_answers_and_cannot_set_them():
    exercise = Exercise.score("44425", "fours")
    quiz, seen = Quiz([exercise, Exercise.make("yahtzee")]), []
    quiz.observe(lambda change: seen.append((change.new, quiz.answers, quiz.solved)), "attempts")
    send(quiz, "answer", answer=12)
    assert seen == [((1, 0), (12, None), (True, False))]
    assert exercise.attempts == 0
    with refused("read_only"):
        quiz.solved = (True, True)


@pytest.mark.parametrize(
    "make",
    [
        lambda: Exercise(),
        lambda: Exercise.make("chance"),
        lambda: Exercise.make("fours", 13),
        lambda: Exercise.joker("44444", {}),
        lambda: Exercise.joker("44441", FIFTY),
        lambda: Exercise.cards("12345", []),
        lambda: Exercise.cards("12345", ["yahtzee"]),
        lambda: Exercise.cards("12345", ["ones"], {"Bo": ("full house", "12345")}),
        lambda: Exercise.keep("12345", 0),
        lambda: Exercise.box("12345", FULL),
        lambda: Exercise.score("12345", "ones", text="x" * 301),
        lambda: Quiz([]),
        lambda: Quiz(["What is a Yahtzee?"]),
        lambda: Quiz.puzzles("openings"),
        lambda: Quiz.puzzles(count=0),
    ],
)
def test_an_exercise_that_makes_no_sense_is_refused(make):
    with pytest.raises(YahtzeeError):
        make()


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("topic", TOPICS)
def test_puzzles_are_seeded_and_have_one_clear_answer(topic, difficulty):
    first, second = (Puzzles(topic, difficulty, 1).puzzle(number) for number in range(2))
    assert first.arguments() == Puzzles(topic, difficulty, 1).puzzle(0).arguments()
    assert first.arguments() != second.arguments()
    assert isinstance(first.sheet, Sheet)
    best, runner_up = coach.advise(first.dice, first.rolls_left, first.sheet)[:2]
    assert best.expected - runner_up.expected >= {"easy": 2, "medium": 1, "hard": 0.2}[difficulty]


def test_starting_again_keeps_the_puzzles_that_a_teacher_set_and_their_mark():
    quiz = Quiz.puzzles(seed=1).controller
    before = quiz.record.identity
    for _ in range(2):
        quiz.item.try_answer(quiz.item.question.solution())
        ask(quiz, "next")
    for kind in ("finish", "again", "finish"):
        assert "error" not in ask(quiz, kind)
    filed = read_quiz(json.loads(quiz.stored()))
    assert (filed.identity, [item.outcome for item in filed.items]) == (before, ["first"] * 2)


def test_starting_again_brings_new_puzzles_if_nobody_set_them():
    quiz = Quiz.puzzles()
    first = quiz.controller.record.puzzles
    for kind in ("next", "finish", "again"):
        assert "error" not in ask(quiz.controller, kind)
    assert (len(quiz.controller.record.items), quiz.controller.record.puzzles == first) == (
        1,
        False,
    )
