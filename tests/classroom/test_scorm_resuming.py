"""Suspended work: from two copies, from a replaced package, and from older versions."""

import json
import random

import pytest

from tests.classroom import visits
from tests.classroom.test_scorm import QUIZ, SCORE, STATUS, SUSPENDED, Pupil, linked, play_out
from tests.support import ROOT, ask, cases
from yahtzee_widget import Game, Roll, Score
from yahtzee_widget.classroom.scorm.packages import version_2_id
from yahtzee_widget.classroom.scorm.progress import pack
from yahtzee_widget.games import saves
from yahtzee_widget.games.links import unpack
from yahtzee_widget.i18n import ENGLISH
from yahtzee_widget.pages.worker import from_stored
from yahtzee_widget.quiz.questions.number import NumberQuestion
from yahtzee_widget.quiz.questions.play import PlayQuestion
from yahtzee_widget.quiz.record import Item, Mark, QuizRecord

RIGHT, WRONG = [12, [1], "1/6"], [3, [0], "1/2"]
# Made by the last release that wrote version 2.
OLD = cases("scorm_version_2")


def answer(pupil, answers):
    for place, given in answers.items():
        pupil.do("visit", place=place)
        pupil.do("answer", answer=given)
    return pupil


def outcomes(pupil):
    return [item.outcome for item in pupil.shown[0].record.items]


def halves(count=2, why="", title="Halves"):
    items = [Item(NumberQuestion(f"Half of {2 * n}?", n, why=why)) for n in range(count)]
    return QuizRecord(items, title).dumps()


@pytest.mark.parametrize("seed", range(8))
def test_the_gradebook_agrees_with_a_file_through_restarts_and_visits(seed):
    rng, pupil, filed = random.Random(seed), Pupil(QUIZ.dumps()), from_stored(QUIZ.dumps(), ENGLISH)
    for _ in range(25):
        kind = rng.choice(["answer", "answer", "show", "next", "again"])
        place = filed.place % 3
        fields = {"answer": rng.choice([RIGHT, WRONG, WRONG])[place]} if kind == "answer" else {}
        if "error" not in ask(filed, kind, **fields):
            pupil.do(kind, **fields)
        if rng.random() < 0.5:
            pupil.come_back()
        mark = Mark.of(from_stored(filed.stored(), ENGLISH).record.items)
        assert float(pupil.told.get(SCORE, 0)) == round(100 * mark.right_first_time / 3, 2)
        assert outcomes(pupil) == [item.outcome for item in filed.record.items]
    assert pupil.shown[0].record.restarts == filed.record.restarts


def test_a_right_answer_at_a_later_try_outlasts_a_restart():
    pupil = answer(answer(Pupil(halves()), {0: "5"}), {0: "0"})
    pupil.do("again")
    pupil.come_back()
    assert outcomes(pupil) == ["later", "open"]


def test_a_first_answer_of_zero_outlasts_a_restart():
    pupil = answer(Pupil(QUIZ.dumps()), {0: 0})
    pupil.do("again")
    pupil.come_back()
    assert outcomes(answer(pupil, {0: 12}))[0] == "later"
    pupil.come_back()
    assert pupil.interaction(0) == ["0", "wrong"]


@pytest.mark.parametrize("marks", ["1x2", "s.1"])
def test_with_no_space_for_answers_every_outcome_outlasts_a_restart(marks):
    package = Pupil(QUIZ.dumps()).data["id"]
    pupil = Pupil(QUIZ.dumps(), told={SUSPENDED: pack([3, package, [marks], [None], [], 9])})
    assert unpack(pupil.told[SUSPENDED])[2] == [marks]
    pupil.do("again")
    pupil.come_back()
    answer(pupil, {n: (WRONG if m == "1" else RIGHT)[n] for n, m in enumerate(marks) if m != "."})
    assert pupil.told[SCORE] == "33.33"


@pytest.mark.parametrize(
    ("mark", "answers", "score"),
    [("1", ["7"], "0"), ("x", ["1"], "50"), ("1", ["unreadable"], "50")],
)
def test_answers_are_marked_by_todays_rule_if_it_can_read_them(mark, answers, score):
    work = {"place": 1, "restarts": 0, "items": [{}, {"answers": answers}]}
    suspended = pack([3, Pupil(halves()).data["id"], ["." + mark], [work], [], 1])
    pupil = Pupil(halves(), told={SUSPENDED: suspended, SCORE: "50" if mark == "1" else "0"})
    assert (pupil.told[SCORE], pupil.report["note"]) == (score, "")


def test_each_visit_reports_everything_again():
    pupil = answer(Pupil(QUIZ.dumps()), {0: 12, 1: [0], 2: "1/6"})
    assert Pupil(QUIZ.dumps(), told={SUSPENDED: pupil.told[SUSPENDED] + " "}).told == pupil.told
    pupil = Pupil(linked("seed=7"))
    play_out(pupil.shown[0].game, random.Random(1))
    pupil.record()
    assert Pupil(linked("seed=7"), told={SUSPENDED: pupil.told[SUSPENDED]}).told == pupil.told


def test_two_copies_lose_no_mark_and_no_try():
    one = answer(Pupil(QUIZ.dumps()), {0: 12, 1: [0]}).told
    other = answer(Pupil(QUIZ.dumps()), {0: 3, 2: "1/6"}).told
    for stored, copy in ((one, other), (other, one)):
        pupil = Pupil(QUIZ.dumps(), told=stored, copy=copy[SUSPENDED])
        assert outcomes(pupil) == ["first", "wrong", "first"]
        assert (pupil.told[SCORE], pupil.told[STATUS]) == ("66.67", "completed")


def test_the_later_copy_of_a_game_is_opened_unless_the_other_has_a_score():
    source = linked("seed=7")
    pupil = Pupil(source)
    copies = []
    for _ in range(2):
        pupil.do("roll", held=[False] * 5)
        copies.append(pupil.told[SUSPENDED])
    over = Pupil(source)
    play_out(over.shown[0].game, random.Random(1))
    over.record()
    for pair, wanted in ((copies, pupil), ([copies[1], over.told[SUSPENDED]], over)):
        for stored, copy in (pair, pair[::-1]):
            again = Pupil(source, told={SUSPENDED: stored}, copy=copy)
            assert again.shown[0].game.record.moves == wanted.shown[0].game.record.moves


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_score_outlasts_the_work_that_another_device_overwrote(is_damaged):
    suspended = "junk" if is_damaged else answer(Pupil(QUIZ.dumps()), {0: 12}).told[SUSPENDED]
    pupil = Pupil(QUIZ.dumps(), told={SUSPENDED: suspended, SCORE: "99.9999"})
    answer(pupil, {1: [0]}).come_back()
    assert answer(pupil, {2: "1/2"}).told[SCORE] == "100"


def test_other_questions_start_afresh_and_the_old_score_stands_until_then():
    told = answer(Pupil(halves()), {0: "0", 1: "1"}).told
    pupil = Pupil(halves(3), told=told)
    assert (outcomes(pupil), pupil.told[SCORE]) == (["open"] * 3, "100")
    assert "can't be opened" in pupil.report["note"]
    pupil.do("next")
    pupil.come_back()
    assert pupil.told[SCORE] == "0"


def test_a_reworded_title_or_explanation_or_another_free_table_restarts_nobody():
    game = linked("seed=7")
    pupil = answer(Pupil(halves(why="Divde."), free=[game]), {0: "0"})
    pupil.do("roll", 1, held=[False] * 5)
    for free, moves in (([game], 1), ([game, game], 0)):
        again = Pupil(halves(why="Divide.", title="Week 2"), free=free, told=pupil.told)
        assert (outcomes(again), again.report["note"]) == (["first", "open"], "")
        assert len(again.shown[1].game.record.moves) == moves


def test_a_game_on_each_pupils_own_dice_carries_on_in_a_package_made_again():
    pupil = Pupil(linked("seed=1"), is_fresh=True)
    pupil.do("roll", held=[False] * 5)
    assert Pupil(linked("seed=2"), is_fresh=True, told=pupil.told).report["note"] == ""
    assert "can't be opened" in Pupil(linked("seed=2"), told=pupil.told).report["note"]


def from_old(name, source=None, **options):
    old = OLD[name]
    told = {SUSPENDED: old["suspended"], SCORE: old["score"]}
    return Pupil(source or old["source"], told=told, **options)


@pytest.mark.parametrize("name", OLD)
def test_version_2_carries_on_in_a_new_package_of_the_same_work(name):
    pupil = from_old(name)
    assert (pupil.data["version_2_id"], pupil.report["note"]) == (OLD[name]["id"], "")
    before = pupil.told[SUSPENDED]
    assert unpack(before)[0] == 3
    pupil.come_back()
    assert (pupil.told[SUSPENDED], pupil.told[SCORE]) == (before, OLD[name]["score"])


def test_version_2_is_recognised_with_a_long_seed_which_it_wrote_as_a_number():
    steps, seed = [{"id": "work"}], 2**53 + 1
    document = json.dumps(saves.template(Game(seed=seed)))
    earlier = document.replace(f'"{seed}"', str(seed))
    assert earlier != document
    ids = [version_2_id(steps, [{"document": text}]) for text in (document, earlier)]
    assert ids[0] == ids[1]


def test_version_2_keeps_the_marks_from_before_a_restart():
    pupil = from_old("restarted quiz")
    assert outcomes(pupil) == ["first", "shown", "later", "first", "open"]
    assert pupil.shown[0].record.items[0].answers == [4]


def test_version_2_with_seeds_that_nobody_chose_carries_on_only_if_it_fits():
    assert from_old("game", linked("seed=8"), is_fresh=True).shown[0].game.dice
    assert from_old("game", linked("seed=8&joker=free"), is_fresh=True).report["note"]
    assert from_old("game", linked("seed=8")).report["note"]
    items = from_stored(OLD["restarted quiz"]["source"], ENGLISH).record.items
    game = Game(["You"], seed=4)
    game.play(Roll(landed=items[4].question.dice))
    items[4] = Item(PlayQuestion(game, Score("chance")))
    for order, score in ((items, 2), (items[::-1], 0)):
        pupil = from_old("restarted quiz", QuizRecord(order).dumps(), is_fresh=True)
        assert outcomes(pupil).count("first") == score


@pytest.mark.parametrize(
    ("name", "status"),
    [
        ("scorm-progress", "2 of 3 answered, 1 right first time."),
        ("scorm-game", "You have finished, and scored 27%."),
    ],
)
def test_version_3_opens_in_a_package_made_again(name, status):
    stored = json.loads((ROOT / f"tests/stored/3/{name}.json").read_text())
    pupil = Pupil(stored["parts"][0]["document"], told={SUSPENDED: stored["suspended"]})
    assert (pupil.data["id"], pupil.report["status"]) == (stored["id"], status)
    begun = visits.begin(stored["id"], stored["parts"], "", stored["suspended"])
    assert begun["report"]["status"] == status
