"""An attempt at a quiz, and a lesson's file."""

import json
from pathlib import Path

import pytest

from tests.support import ask
from yahtzee_widget import Exercise, Quiz, YahtzeeError
from yahtzee_widget.classroom.lesson_record import read_lesson
from yahtzee_widget.games.links import packed_tail
from yahtzee_widget.i18n import ENGLISH
from yahtzee_widget.pages.worker import from_link, from_stored
from yahtzee_widget.quiz import controller as quiz_controller
from yahtzee_widget.quiz.reader import read_quiz

STORED = Path(__file__).parents[1] / "stored"


def stored(name):
    return json.loads((STORED / name).read_bytes())


def fours(count=1):
    return Quiz([Exercise.score("44425", "fours")] * count, "Week 1").controller


def test_everyone_who_opens_a_link_or_a_lesson_has_an_attempt_of_their_own():
    quiz = fours()
    assert (quiz.link_tail(False), quiz.staging()) == (fours().link_tail(False), fours().staging())
    with_an_id = packed_tail("quiz", quiz.record.document())
    opened = [
        *(from_link(link[1:], ENGLISH) for link in [quiz.link_tail(False), with_an_id] * 2),
        *(from_stored(quiz.staging()["document"], ENGLISH) for _ in range(2)),
        quiz,
    ]
    assert len({one.summary()["id"] for one in opened}) == len(opened)


def test_starting_again_keeps_the_attempt_and_what_was_wrong_or_shown():
    quiz = fours(4)
    ask(quiz, "sign", pupil=" Ada ")
    before = quiz.summary()["id"]
    for answers, is_shown in [([1], True), ([1, 12], False), ([12], False), ([], False)]:
        for given in answers:
            ask(quiz, "answer", answer=given)
        if is_shown:
            ask(quiz, "show")
        ask(quiz, "next")
    ask(quiz, "again")
    ask(quiz, "again")
    assert not quiz.record.is_at_summary
    for _ in range(4):
        ask(quiz, "answer", answer=12)
        ask(quiz, "next")
    record = read_quiz(json.loads(quiz.stored()))
    assert (record.id, record.pupil, record.restarts) == (before, "Ada", 2)
    assert record.is_at_summary
    assert [item.is_right_first_time for item in record.items] == [False, False, True, True]
    assert [item.was_shown for item in record.items] == [True, False, False, False]
    assert quiz.traits()["_state"]["outcomes"] == ["later", "later", "first", "first"]


def test_only_a_change_moves_the_time_and_signing_voids_no_tap(monkeypatch):
    quiz, later = fours(), "2099-01-01T00:00:00Z"
    monkeypatch.setattr(quiz_controller, "time_now", lambda: later)
    quiz.restore(json.loads(quiz.stored()))
    ask(quiz, "sign", pupil="")
    assert quiz.record.updated == quiz.record.started
    revision = quiz.revision
    ask(quiz, "sign", pupil="Ada")
    assert (quiz.record.updated, quiz.revision, quiz.summary()["pupil"]) == (later, revision, "Ada")


def test_a_version_1_file_is_known_by_its_content_until_someone_carries_it_on():
    saved = stored("1/quiz.json")
    assert read_quiz(saved).id == read_quiz(saved).id
    assert read_quiz(saved).started is None
    carried = read_quiz(json.loads(from_stored(json.dumps(saved), ENGLISH).stored()))
    assert carried.started
    assert carried.id != read_quiz(saved).id


@pytest.mark.parametrize(
    "change", [{"id": "a b"}, {"started": None}, {"updated": "today"}, {"restarts": -1}]
)
def test_a_damaged_attempt_is_refused_by_its_field(change):
    with pytest.raises(YahtzeeError, match=next(iter(change))):
        read_quiz(fours().record.document() | change)


def test_a_stored_lesson_opens_with_its_untouched_exercise_and_its_game():
    saved = stored("2/lesson.json")
    lesson = read_lesson(saved)
    tried, untouched = lesson.quizzes
    assert (lesson.pupil, lesson.title) == ("Ada", "Fours")
    assert (tried.restarts, tried.items[0].was_shown, tried.items[0].is_open) == (1, True, False)
    assert not any(item.is_tried for item in untouched.items)
    assert [len(game.record.moves) for game in lesson.games] == [1]
    saved["work"][1]["exercises"][0]["earlier"] = []
    with pytest.raises(YahtzeeError, match=r"Part 2 is wrong: Exercise 1 .*'earlier'"):
        read_lesson(saved)
