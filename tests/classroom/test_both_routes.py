"""A class of 30 gets the same marks from handed-in files as from SCORM packages."""

import json
import random

from tests.classroom.hand_ins import at, column, read
from tests.classroom.test_scorm import QUIZ, SCORE, Pupil, linked
from tests.support import ask, open_link
from yahtzee_widget.games.links import packed_tail
from yahtzee_widget.i18n import ENGLISH
from yahtzee_widget.pages.worker import from_stored

NAMES = [f"{given} {family}" for given in "Ada Bo Cy Di Ed Flo".split() for family in "VWXYZ"]  # noqa: SIM905
ANSWERS = [[12, 19], [[1], [0]], ["1/6", "0.17", "0.5"]]


def work_through(chance, own, pupil, part=0):
    """The same random taps on a quiz of one's own and on the package's."""
    for _ in range(chance.randrange(4, 16)):
        kind = chance.choice(["answer"] * 5 + ["next"] * 3 + ["show", "again"])
        fields = {"answer": chance.choice(ANSWERS[own.place % 3])} if kind == "answer" else {}
        if "error" not in ask(own, kind, **fields):
            pupil.do(kind, part, **fields)
        if chance.random() < 0.2:
            pupil.come_back()


def percent(pupil):
    return float(pupil.told.get(SCORE, 0))


def test_a_quiz():
    files, scores = {}, {}
    for seed, name in enumerate(NAMES):
        own, pupil = open_link(packed_tail("quiz", QUIZ.document()))[0], Pupil(QUIZ.dumps())
        work_through(random.Random(seed), own, pupil)
        files[f"{seed}.json"], scores[name] = (
            ask(own, "download", pupil=name)["file"],
            percent(pupil),
        )
    marks = column(read(files), "Week 1 (of 3)")
    assert {name: round(100 * mark / 3, 2) for name, mark in marks.items()} == scores
    assert len(set(marks.values())) > 2


def test_a_lesson():
    files, scores = {}, {}
    for seed, name in enumerate(NAMES):
        chance, pupil = random.Random(seed), Pupil(QUIZ.dumps(), QUIZ.dumps())
        parts = [from_stored(QUIZ.dumps(), ENGLISH) for _ in range(2)]
        for number, own in enumerate(parts):
            work_through(chance, own, pupil, number)
        head = {"format": "yahtzee-widget-lesson", "version": 2, "id": str(seed), "title": "Odds"}
        head |= {"started": at(0), "updated": at(1), "pupil": name}
        files[f"{seed}.json"] = json.dumps(
            head | {"work": [own.record.document() for own in parts]}
        )
        scores[name] = percent(pupil)
    marks = column(read(files), "Odds (of 6)")
    assert {name: round(100 * mark / 6, 2) for name, mark in marks.items()} == scores
    assert len(set(marks.values())) > 2


def test_a_game():
    files, points = {}, {}
    for seed, name in enumerate(NAMES):
        chance, (own, _), pupil = (
            random.Random(seed),
            open_link("?seed=7&ask=1"),
            Pupil(linked("seed=7")),
        )
        ask(own, "new_game", setup={"game": "classic", "players": [name]})
        while not own.game.is_over:
            move = chance.choice(own.game.moves())
            own.game.play(move)
            pupil.shown[0].game.play(move)
        pupil.record()
        files[f"{seed}.json"], points[name] = (
            ask(own, "download")["file"],
            int(pupil.interaction(0)[0]),
        )
    assert column(read(files), "total") == points
    assert len(set(points.values())) > 10
