"""Puzzles whose topic and level the player picks."""

import json
from pathlib import Path

import pytest

from tests.support import ask, open_link
from yahtzee_widget import Quiz, YahtzeeError
from yahtzee_widget.games.links import packed_tail
from yahtzee_widget.i18n import Language
from yahtzee_widget.quiz.controller import QuizController
from yahtzee_widget.quiz.puzzles import PUZZLES, Picker, Puzzles
from yahtzee_widget.quiz.reader import read_quiz
from yahtzee_widget.quiz.record import QuizRecord

STORED = Path(__file__).parents[1] / "stored"


def own_puzzles():
    return QuizController(QuizRecord([], "Puzzles", Puzzles("mixed", "easy", 1), picker=Picker()))


def solve(quiz, count=1):
    for _ in range(count):
        question = quiz.item.question
        assert "error" not in ask(quiz, "answer", answer=question.write_answer(question.solution()))
        ask(quiz, "next")


def state(quiz):
    return quiz.traits()["_state"]


@pytest.mark.parametrize(
    ("level", "results", "since", "then"),
    [
        ("easy", "++", 0, "easy"),
        ("easy", "-+++", 0, "medium"),
        ("medium", "++++", 3, "medium"),
        ("medium", "-+-", 0, "easy"),
        ("medium", "-++-", 0, "medium"),
        ("hard", "+++", 0, "hard"),
        ("easy", "--", 0, "easy"),
    ],
)
def test_the_level_follows_the_latest_answers(level, results, since, then):
    results = [sign == "+" for sign in results]
    assert Picker(since=since).next_level(level, results) == then
    assert Picker(follows=False).next_level(level, results) == level


def test_a_streak_raises_the_level_and_skipping_ends_both_and_the_best_is_kept():
    quiz = own_puzzles()
    solve(quiz, 3)
    quiz, _ = open_link("", resumed=quiz.stored())
    assert (state(quiz)["streak"], quiz.record.puzzles.difficulty) == (3, "medium")
    assert quiz.item.question.arguments() == Puzzles("mixed", "medium", 1).puzzle(3).arguments()
    ask(quiz, "next")
    ask(quiz, "next")
    assert (state(quiz)["streak"], quiz.record.puzzles.difficulty) == (0, "easy")
    ask(quiz, "again")
    assert state(quiz)["picker"]["best"] == 3


def test_a_pick_replaces_an_untried_puzzle_and_a_bad_one_changes_nothing():
    quiz = own_puzzles()
    solve(quiz)
    ask(quiz, "pick", topic="boxes", level="medium")
    now = state(quiz)
    assert (now["outcomes"], now["streak"]) == (["first", "open"], 1)
    assert (now["exercise"]["input"], now["picker"]["level"]) == ("box", "medium")
    before = quiz.stored()
    assert "no topic" in ask(quiz, "pick", topic="openings", level="follow")["error"]
    assert quiz.stored() == before


def test_a_teachers_puzzles_keep_their_topic_level_and_seed():
    quiz, _ = open_link(Quiz.puzzles("boxes", "easy", seed=1).controller.link_tail(False))
    solve(quiz, 3)
    assert "has set its topic" in ask(quiz, "pick", topic="keeps", level="hard")["error"]
    assert (quiz.record.puzzles, state(quiz)["picker"]) == (Puzzles("boxes", "easy", 1), None)


def test_a_released_seed_gives_the_puzzles_that_it_gave():
    record = read_quiz(json.loads((STORED / "1" / "puzzles.json").read_text()))
    for number, item in enumerate(record.items):
        assert record.puzzles.puzzle(number).arguments() == item.question.arguments()


def test_everyone_who_follows_a_link_with_a_picker_gets_puzzles_of_their_own():
    link = packed_tail("quiz", own_puzzles().record.document())
    assert len({open_link(link)[0].record.puzzles.seed for _ in range(3)}) > 1


def test_a_stored_picker_opens_and_a_damaged_one_is_refused():
    saved = json.loads((STORED / "2" / "picked-puzzles.json").read_text())
    assert read_quiz(saved).picker == Picker(follows=True, since=3, best=0)
    assert json.loads(read_quiz(saved).dumps()) == saved | {"version": 3}
    for change in ({"puzzles": None}, {"picker": saved["picker"] | {"since": -1}}, {"picker": 1}):
        with pytest.raises(YahtzeeError):
            read_quiz(saved | change)


@pytest.mark.parametrize("picker", [None, Picker()])
def test_stored_puzzles_take_their_title_from_their_settings(picker):
    source = Puzzles.read("keeps", "easy", 1)
    saved = QuizRecord([], "Stored in any words", source, picker=picker).document()
    german = Language.load("de")
    assert read_quiz(saved).title_in(german) == german(PUZZLES if picker else source.title)
