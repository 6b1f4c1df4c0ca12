"""The samples of version 2 that no feature's own tests open. js/test has the browser's side."""

import json
from hashlib import sha256

import pytest

from tests.classroom import visits
from tests.support import ask, open_link, sample, tell, upgraded
from yahtzee_widget import Box
from yahtzee_widget.analysis.board import Board
from yahtzee_widget.coach.bots import LEVELS
from yahtzee_widget.coach.mistake_kinds import MISTAKE_KINDS as MISTAKES
from yahtzee_widget.games.formats.kinds import KINDS
from yahtzee_widget.games.parameters import KEYS
from yahtzee_widget.pages.worker import Worker
from yahtzee_widget.quiz.puzzles import DIFFICULTIES, TOPICS

BROWSER = sample("browser")


def teach(kind, **fields):
    return tell(Worker(), request={"type": kind, "language": "en", "address": "", **fields})[
        "reply"
    ]


@pytest.mark.parametrize(
    ("known", "names"),
    [
        (KINDS, "classic triple free_for_all solo daily"),
        (LEVELS, "beginner tips strongest champion"),
        (TOPICS, "mixed keeps boxes straights bonus scratches"),
        (DIFFICULTIES, "easy medium hard"),
        (KEYS, "game players first seed joker target bots together real_dice hints undo date"),
        (KEYS, "multipliers ask embed position replay challenge quiz dice sides measure analyse"),
    ],
)
def test_the_names_in_links_and_files_stay(known, names):
    assert set(names.split()) - set(known) == set()


def test_a_quiz_of_every_kind_opens_with_its_marks():
    quiz, update = open_link("", resumed=json.dumps(saved := sample("every-kind")))
    assert json.loads(quiz.stored()) == upgraded(saved)
    marks = "".join(
        "1" if item.is_right_first_time else "2" if item.is_solved else "s" * item.is_shown
        for item in quiz.record.items
    )
    assert (marks, update["summary"]["pupil"]) == ("12s112s112s121", "Ada")


@pytest.mark.parametrize("entry", sample("entries"), ids=lambda entry: entry["summary"]["game"])
def test_a_browser_entry_opens(entry):
    worker = Worker()
    tell(
        worker,
        request={
            "type": "load_attempts",
            "language": "en",
            "lines": "\n".join(one.get("go", "") for one in sample("entries")),
        },
    )
    page, update = open_link("", resumed=entry["save"], worker=worker)
    saved, is_lab = json.loads(entry["save"]), entry["summary"]["game"] == "dice"
    assert json.loads(page.stored()) == (saved if is_lab else upgraded(saved))
    assert entry["summary"].items() <= update["summary"].items()


@pytest.mark.parametrize("case", sample("lab-links"), ids=lambda case: case["link"].split("&")[2])
def test_a_link_to_a_lab_gives_the_same_rolls(case):
    page, _ = open_link(case["link"])
    ask(page, "roll", times=5)
    assert page.lab.tally == dict(case["counts"])


def test_those_rolls_follow_the_published_recipe():
    numbers = (int.from_bytes(sha256(b"1:dice:%d" % n).digest()[:16], "big") for n in range(1, 6))
    sums = [sum(number // 8**place % 8 + 1 for place in range(3)) for number in numbers]
    assert dict(sample("lab-links")[0]["counts"]) == {total: sums.count(total) for total in sums}


def test_a_link_to_a_board_opens():
    boxes = {Box.FOURS: 12, Box.SIXES: 30, Box.YAHTZEE: 50}
    page, _ = open_link(sample("board-link")["link"])
    assert page.board == Board((6, 6, 6, 5, 4), 1, boxes, 1, "free", 250)


def test_links_to_puzzles_open():
    picked, fixed = (open_link(case["link"])[0].record for case in sample("puzzle-links"))
    assert (picked.puzzles.topic, picked.picker.follows) == ("mixed", True)
    assert (fixed.puzzles.difficulty, fixed.puzzles.seed, fixed.picker) == ("medium", 1, None)


def test_a_teachers_draft_gives_its_quiz():
    handout = teach("quiz", draft=BROWSER["yahtzee-widget:draft:mjm1x0a4k2f9qa"])["handout"]
    exercises = json.loads(handout["document"])["exercises"]
    kinds = "choice number score make odds keep box joker cards play play"
    assert [exercise["kind"] for exercise in exercises] == kinds.split()
    assert (exercises[0]["right"], exercises[1]["value"]) == ([0], "1/36")
    assert exercises[-1]["goal"] == [{"score": "large_straight", "sheet": 2}]


def test_a_teachers_choices_give_their_links():
    game, lab = (BROWSER[f"yahtzee-widget:teach:{name}"] for name in ("game", "dice"))
    assert teach("dice_lab", **lab)["handout"]["link"] == "?dice=3&sides=8&measure=max"
    setup = json.loads(teach("class_game", **game)["handout"]["document"])["setup"]
    assert (setup["seed"], setup["undo"], "hints" in setup) == (1234, False, False)


def test_stored_mistakes_can_be_practised():
    (person,) = sample("findings")["people"]
    assert {loss["kind"] for loss in person["losses"]} <= MISTAKES.keys()
    positions = [{"position": one["position"], "was_missed": False} for one in person["worst"]]
    exercises = json.loads(teach("practice", positions=positions)["file"])["exercises"]
    assert [one["dice"] for one in exercises] == [[4, 5, 6, 6, 6], [1, 1, 2, 3, 4]]


def test_a_suspended_game_carries_on():
    stored = sample("scorm-game")
    begun = visits.begin(stored["id"], stored["parts"], "", stored["suspended"])
    _, update = open_link("", resumed=begun["saves"][0])
    assert update["traits"]["dice"] == [2, 3, 6, 1, 5]
    assert update["summary"]["players"] == [{"name": "Ada Lovelace", "total": 18, "bot": False}]
