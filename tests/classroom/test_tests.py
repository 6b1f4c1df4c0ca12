"""Tests and shuffled quizzes on the teacher's page and in SCORM."""

import json
import random
from dataclasses import replace

from tests.classroom.test_scorm import QUIZ, SCORE, STATUS, SUSPENDED, Pupil
from tests.support import ROOT, answer, open_link
from yahtzee_widget.classroom.teach.drafts import blank
from yahtzee_widget.quiz.questions.number import NumberQuestion
from yahtzee_widget.quiz.record import Item, QuizRecord

TEST = replace(QUIZ, mode="test")
PLAY = "https://example.org/play/"


def long_test(count):
    return QuizRecord([Item(NumberQuestion(f"{n}?", n)) for n in range(count)], mode="test")


def test_the_platform_hears_nothing_before_hand_in():
    pupil = Pupil(TEST.dumps())
    for place, given in [(0, 3), (0, 12), (1, [0]), (2, "1/")]:
        pupil.do("draft", place=place, answer=given)
    assert pupil.report["may_wait"]
    pupil.do("finish")
    pupil.come_back()
    assert (SCORE in pupil.told, pupil.told[STATUS]) == (False, "incomplete")
    assert pupil.interaction(0) == [None, None]
    assert [item.unread or item.draft for item in pupil.shown[0].record.items] == [12, (0,), "1/"]
    pupil.do("hand_in")
    assert (pupil.told[SCORE], pupil.told[STATUS]) == ("33.33", "completed")
    assert not pupil.report["may_wait"]
    answers = [["12", "correct"], ["a", "wrong"], [None, "wrong"]]
    assert list(map(pupil.interaction, range(3))) == answers
    pupil.come_back()
    assert pupil.shown[0].record.is_handed_in


def test_a_lessons_score_waits_for_its_test():
    pupil = Pupil(QUIZ.dumps(), TEST.dumps())
    pupil.do("answer", answer=12)
    assert (SCORE in pupil.told, pupil.interaction(0)) == (False, ["12", "correct"])
    pupil.do("hand_in", 1)
    assert (pupil.told[SCORE], pupil.told[STATUS]) == ("16.67", "incomplete")


def test_a_hand_in_outlasts_a_copy_with_more_changes():
    phone, laptop = Pupil(TEST.dumps()), Pupil(TEST.dumps())
    phone.do("hand_in")
    for given in (1, 2, 12):
        laptop.do("draft", place=0, answer=given)
    copies = [laptop.told[SUSPENDED]]
    laptop.do("hand_in")
    for copy in [*copies, laptop.told[SUSPENDED]]:
        merged = Pupil(TEST.dumps(), told=phone.told, copy=copy)
        assert (merged.told[SCORE], merged.shown[0].record.is_handed_in) == ("0", True)


def test_practice_is_another_package_but_a_shuffled_quiz_is_not():
    quizzes = QUIZ, replace(QUIZ, shuffle=True), TEST
    plain, shuffled, test = (Pupil(quiz.dumps()).data["id"] for quiz in quizzes)
    assert plain == shuffled != test


def test_a_pupils_order_is_the_same_on_every_device():
    document = replace(long_test(12), shuffle=True).dumps()
    orders = [Pupil(document, name=name).shown[0].record.order for name in ("Ada", "Ada", "Bo")]
    assert orders[0] == orders[1] != orders[2]


def test_the_longest_test_resumes_and_overlong_answers_still_get_their_mark():
    chance, document = random.Random(1), long_test(200).dumps()
    for digits, fits in ((6, True), (36, False)):
        pupil = Pupil(document)
        pupil.do("draft", place=0, answer="0")
        items = pupil.shown[0].record.items
        for item in items[1:]:
            item.change_draft(f"0.{chance.randrange(10**digits)}", pupil.shown[0].say)
        pupil.record()
        assert ("Hand in before you leave" not in pupil.report["note"]) == fits
        kept = Pupil(document, told=pupil.told).shown[0].record.items
        assert sum(item.attempts for item in kept) == (200 if fits else 1)
        pupil.do("hand_in")
        pupil.come_back()
        assert (pupil.told[SCORE], pupil.shown[0].record.is_handed_in) == ("0.5", True)


def test_stored_progress_at_a_test_resumes():
    stored = json.loads((ROOT / "tests/stored/3/scorm-test.json").read_text())
    record = Pupil(stored["document"], told={SUSPENDED: stored["suspended"]}).shown[0].record
    assert [item.draft for item in record.items] == [12, None, None]
    assert list(record.order) == stored["order"]


def handout(draft):
    return answer({"type": "quiz", "draft": draft, "address": PLAY})["handout"]


def test_both_settings_are_in_the_link_and_come_back_from_it():
    draft = {"title": "Week 1", "mode": "test", "shuffle": True, "exercises": [blank("score")]}
    link = handout(draft)["link"]
    assert open_link(link)[0].record.settings == {"mode": "test", "shuffle": True}
    assert answer({"type": "open_link", "link": link})["draft"] == draft


def test_an_unfinished_question_is_left_out_and_named():
    finished = {"title": "Week 1", "exercises": [blank("score"), blank("make")]}
    draft = finished | {"exercises": [blank("score"), blank("choice"), blank("make")]}
    given = handout(draft)
    assert given | {"left_out": []} == handout(finished)
    assert [why[:23] for why in given["left_out"]] == ["Question 2 is left out:"]
    printed = [
        answer({"type": "worksheet", "draft": d, "answers": True}) for d in (draft, finished)
    ]
    assert printed[0]["file"] == printed[1]["file"]


def test_an_unfinished_question_does_not_hide_that_a_quiz_is_too_long():
    draft = {"title": "", "exercises": [blank("choice"), *[blank("score")] * 201]}
    assert "1 to 200 exercises" in str(answer({"type": "quiz", "draft": draft, "address": PLAY}))


def test_a_link_too_long_for_google_classroom_says_what_to_do():
    chance, exercises = random.Random(1), []
    for _ in range(45):
        exercises.append(blank("number", question=f"{chance.getrandbits(200)}?", value="1"))
        given = handout({"title": "", "exercises": exercises})
        assert ("paste it into a document" in given["note"]) == (len(given["link"]) > 2024)
    assert given["note"]
