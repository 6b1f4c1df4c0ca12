"""SCORM packages: what is refused, what is reported, and what fits."""

import json
import random
import re
from xml.etree import ElementTree

import pytest

from tests.classroom import visits
from tests.classroom.test_teach import EVERY_KIND
from tests.support import ROOT
from yahtzee_widget import Roll, Rules, Sheet, YahtzeeError
from yahtzee_widget.classroom.scorm.packages import plan, work_alone
from yahtzee_widget.classroom.scorm.parts import played_by_rival
from yahtzee_widget.classroom.scorm.progress import SUSPEND_LIMIT, pack
from yahtzee_widget.classroom.scorm.visits import pupil_name
from yahtzee_widget.classroom.teach.drafts import record_of
from yahtzee_widget.games import saves
from yahtzee_widget.i18n import ENGLISH
from yahtzee_widget.pages.worker import from_link, from_stored
from yahtzee_widget.quiz.questions.choice import ChoiceQuestion
from yahtzee_widget.quiz.questions.number import NumberQuestion
from yahtzee_widget.quiz.questions.scoring import ScoreQuestion
from yahtzee_widget.quiz.questions.strategy import BoxQuestion
from yahtzee_widget.quiz.record import Item, QuizRecord

ASSETS = {
    "chances.bin": "chances-1.bin",
    "yatzy-none.bin": "yatzy-1.bin",
    "maths.zip": "maths-1.zip",
}
RUNTIME = {"assets": ASSETS}
KIT = {
    "runtime": RUNTIME,
    "files": ["play/a.js"],
    "page": "<!--title-->|<!--data-->",
    "lessons": [],
}
QUIZ = QuizRecord(
    [
        Item(ScoreQuestion("44254", "fours")),
        Item(ChoiceQuestion("Which is likelier?", ["Two", "Seven", "Twelve"], [1], [""] * 3)),
        Item(NumberQuestion("The chance of a six?", "1/6")),
    ],
    "Week 1",
)
SCORE, STATUS, SUSPENDED = "cmi.core.score.raw", "cmi.core.lesson_status", "cmi.suspend_data"


def planned(*documents, free=(), is_fresh=False):
    steps = [work_alone(document, ENGLISH, is_fresh)[1] for document in documents]
    for number, document in enumerate(free):
        steps.append(work_alone(document, ENGLISH)[1] | {"id": f"free {number}", "is_task": False})
    return plan(
        KIT, {"title": "A <b> & B", "page": KIT["page"], "steps": steps, "unmarked": 0}, ENGLISH
    )


def linked(query):
    return from_link(query, ENGLISH).stored()


@pytest.mark.parametrize("level", ["strongest", "champion"])
def test_only_a_champion_brings_the_table_of_chances(level):
    made = planned(linked(f"players=You,Bo&seed=7&bots=Bo:{level}"), QUIZ.dumps())
    texts = [*made["texts"].values(), " ".join(made["files"])]
    assert {"chances-1.bin" in text for text in texts} == {level == "champion"}


@pytest.mark.parametrize("layout", ["classic", "yatzy"])
def test_only_yatzy_brings_its_table(layout):
    sheet = Sheet(rules=Rules.yatzy() if layout == "yatzy" else None)
    quiz = QuizRecord([Item(BoxQuestion("44254", sheet))], "yatzy")
    for document in (linked(f"game={layout}&players=yatzy&seed=7"), quiz.dumps()):
        made = planned(document)
        texts = [*made["texts"].values(), " ".join(made["files"])]
        assert {"yatzy-1.bin" in text for text in texts} == {layout == "yatzy"}


@pytest.mark.parametrize(("words", "has_maths"), [("$6^2$", True), ("$5 or $6", False)])
def test_only_maths_brings_its_library(words, has_maths):
    for item in (
        Item(ScoreQuestion("44254", "fours"), words),
        Item(NumberQuestion("How many?", 36, why=words)),
        Item(ChoiceQuestion("Which?", ["Two", words], [1], [""] * 2)),
    ):
        made = planned(QuizRecord([*QUIZ.items, item]).dumps())
        texts = [*made["texts"].values(), " ".join(made["files"])]
        assert {"maths-1.zip" in text for text in texts} == {has_maths}


class Pupil:
    """Works through a package as its page does, and keeps what the platform was told."""

    def __init__(self, *documents, name="Lovelace, Ada", told=None, copy="", **options):
        """`told` is what the platform has already, and `copy` is the browser's."""
        page = planned(*documents, **options)["texts"]["index.html"]
        self.data = json.loads(page.split("|", 1)[1])
        self.name, self.told = name, {SUSPENDED: "", STATUS: "incomplete", **(told or {})}
        self.come_back(copy)

    def come_back(self, copy=""):
        data, told = self.data, self.told
        more = {"version_2_id": data["version_2_id"], "copy": copy, "score": told.get(SCORE, "")}
        begun = visits.begin(data["id"], data["parts"], self.name, told[SUSPENDED], **more)
        self.take(begun["report"])
        self.shown = [
            from_stored(save or step["staging"]["document"], ENGLISH)
            for save, step in zip(begun["saves"], data["steps"], strict=True)
        ]

    def take(self, report):
        self.report = report
        self.told |= report["values"]
        assert len(self.told[SUSPENDED]) < SUSPEND_LIMIT
        assert all(len(text) <= 255 for name, text in self.told.items() if name != SUSPENDED)

    def record(self, number=0):
        part, save = self.data["parts"][number], self.shown[number].stored()
        suspended, lowest = self.report["suspended"], self.report["lowest"]
        self.take(visits.record(number, part, save, suspended, lowest))

    def do(self, kind, number=0, **fields):
        controller, replies = self.shown[number], []
        controller.answer({"type": kind, "revision": controller.revision, **fields}, replies.append)
        assert "error" not in replies[0]
        self.record(number)

    def interaction(self, number):
        names = ("student_response", "result")
        return [self.told.get(f"cmi.interactions.{number}.{name}") for name in names]


def test_the_manifest_is_sound_and_names_every_file():
    made = planned(QUIZ.dumps())
    root = ElementTree.fromstring(made["texts"]["imsmanifest.xml"])
    assert root.findtext("{*}metadata/{*}schemaversion") == "1.2"
    assert {one.text for one in root.findall(".//{*}title")} == {"A <b> & B"}
    assert [one.get("href") for one in root.findall(".//{*}file")] == ["index.html", "play/a.js"]


def test_a_teachers_text_stays_text_and_a_pupils_answers_are_left_out():
    quiz = QuizRecord([Item(NumberQuestion("</script><!--title-->", 3))], pupil="Bo")
    quiz.items[0].try_answer("4")
    assert "<" not in planned(quiz.dumps())["texts"]["index.html"]
    record = Pupil(quiz.dumps()).shown[0].record
    assert (record.pupil, record.items[0].answers) == ("Ada Lovelace", [])


def test_first_answers_are_marked_and_reported_across_visits():
    pupil = Pupil(QUIZ.dumps())
    assert SCORE not in pupil.told
    assert pupil.told["cmi.interactions.1.id"] == "Q2_Which_is_likelier"
    pupil.do("answer", answer=12)
    pupil.do("next")
    pupil.do("answer", answer=[0])
    assert (pupil.told[SCORE], pupil.told[STATUS]) == ("33.33", "incomplete")
    before = pupil.shown[0].traits()["_state"] | {"revision": 0}
    pupil.come_back()
    assert pupil.shown[0].traits()["_state"] == before
    pupil.do("answer", answer=[1])
    pupil.do("next")
    pupil.do("answer", answer="1/6")
    assert (pupil.told[SCORE], pupil.told[STATUS]) == ("66.67", "completed")
    answers = [["12", "correct"], ["a", "wrong"], ["1/6", "correct"]]
    assert list(map(pupil.interaction, range(3))) == answers


def test_starting_again_neither_earns_nor_loses_marks():
    pupil = Pupil(QUIZ.dumps())
    pupil.do("answer", answer=12)
    pupil.do("next")
    pupil.do("answer", answer=[0])
    pupil.do("show")
    pupil.do("again")
    pupil.come_back()
    pupil.do("answer", answer=3)
    pupil.do("next")
    pupil.do("answer", answer=[1])
    assert pupil.told[SCORE] == "33.33"
    assert pupil.shown[0].traits()["_state"]["outcomes"] == ["wrong", "later", "open"]


def test_every_kind_of_question_is_reported_and_resumed_even_from_its_mark_alone():
    pupil = Pupil(record_of(EVERY_KIND).dumps())
    items = pupil.shown[0].record.items
    for item in items:
        solution = item.question.write_answer(item.question.solution())
        item.try_answer(json.loads(json.dumps(solution)), is_stored=True)
        item.moves = item.last_answer if item.question.INPUT == "table" else ()
    pupil.record()
    assert pupil.told[SCORE] == "100"
    assert all(pupil.interaction(n)[0] and pupil.interaction(n)[1] for n in range(len(items)))
    only_marks = pack([3, pupil.data["id"], ["1" * len(items)], [None], [], 1])
    for suspended in (pupil.told[SUSPENDED], only_marks):
        pupil.told[SUSPENDED] = suspended
        pupil.come_back()
        assert all(item.is_right_first_time for item in pupil.shown[0].record.items)


@pytest.mark.parametrize(("tries", "digits", "kept"), [(1, 3, 1), (9, 3, 2), (2, 15, None)])
def test_the_longest_lesson_fits_whatever_is_typed(tries, digits, kept):
    def quiz(count):
        return QuizRecord([Item(NumberQuestion(f"Half of {2 * n}?", n)) for n in range(count)])

    pupil, rng = Pupil(quiz(200).dumps(), quiz(50).dumps()), random.Random(1)
    for number, controller in enumerate(pupil.shown):
        for place, item in enumerate(controller.record.items):
            for _ in range(tries if place else 0):
                item.try_answer(f"{rng.randrange(10**digits)}.{rng.randrange(10**digits)}1")
        controller.record.items[0].try_answer("0")
        pupil.record(number)
    pupil.come_back()
    assert (pupil.told[SCORE], pupil.told[STATUS]) == ("0.8", "completed")
    first, second, *_ = pupil.shown[0].record.items
    assert first.is_right_first_time
    assert (len(second.answers) or None) == kept
    assert pupil.interaction(249)[1] == "wrong"
    with pytest.raises(YahtzeeError, match=r"up to 250 questions.*Split the lesson"):
        planned(quiz(200).dumps(), quiz(51).dumps())


def play_out(game, rng):
    """With every roll and with holds at random, which takes the most space."""
    while not game.is_over:
        endings = [move for move in game.moves() if not isinstance(move, Roll)]
        held = rng.sample(range(5), rng.randrange(5)) if game.dice else ()
        game.play(Roll(held) if game.rolls_left else rng.choice(endings))


@pytest.mark.parametrize(
    "query",
    [
        "seed=7&players=You&undo=0",
        "game=triple&seed=7&players=You,B,C,D,E,F&bots="
        + ",".join(f"{n}:beginner" for n in "BCDEF"),
        "game=free_for_all&seed=7&players=You,Bo&bots=Bo:beginner",
    ],
)
def test_a_game_is_the_pupils_own_and_is_resumed_and_scored(query):
    pupil = Pupil(linked(query))
    game = pupil.shown[0].game
    assert game.players[0] == "Ada Lovelace"
    game.roll()
    pupil.record()
    assert (pupil.told[STATUS], SCORE in pupil.told) == ("incomplete", False)
    play_out(game, random.Random(1))
    pupil.record()
    points, par = (int(pupil.interaction(number)[0]) for number in (0, 1))
    assert points == game.totals["Ada Lovelace"] < par
    assert (pupil.told[SCORE], pupil.told[STATUS]) == (str(round(100 * points / par)), "completed")
    pupil.come_back()
    assert saves.dumps(pupil.shown[0].game) == saves.dumps(game)


def test_only_the_set_game_counts_and_only_its_first_ending():
    pupil = Pupil(linked("seed=7"))
    pupil.do("roll", held=[False] * 5)
    pupil.do("new_game")
    assert pupil.report["is_other_game"]
    assert not pupil.report["values"]
    pupil.come_back()
    game = pupil.shown[0].game
    assert (game.seed, len(game.record.moves)) == (7, 1)
    play_out(game, random.Random(1))
    pupil.record()
    score = pupil.told[SCORE]
    while game.record.moves:
        game.undo()
    for move in played_by_rival(game, 0).record.moves:
        game.play(move)
    pupil.record()
    assert pupil.told[SCORE] == score != "100"


def test_free_play_is_kept_but_not_marked():
    pupil = Pupil(free=[linked("seed=7")])
    assert (pupil.told[STATUS], pupil.told[SCORE]) == ("completed", "100")
    pupil.do("roll", held=[False] * 5)
    dice = pupil.shown[0].game.dice
    pupil.come_back()
    assert (pupil.shown[0].game.dice, pupil.told[SCORE]) == (dice, "100")


@pytest.mark.parametrize(
    "suspended", ["junk", pack([1]), pack([2, "other", ["111"], [None], None])]
)
def test_work_that_cant_be_opened_is_left_alone_until_the_pupil_starts(suspended):
    pupil = Pupil(QUIZ.dumps(), told={SUSPENDED: suspended})
    assert "can't be opened" in pupil.report["note"]
    assert all(name.startswith("cmi.interactions") for name in pupil.report["values"])


def test_stored_progress_still_opens():
    stored = json.loads((ROOT / "tests/stored/2/scorm-progress.json").read_text())
    begun = visits.begin(stored["id"], stored["parts"], "", stored["suspended"])
    assert begun["report"]["status"] == "2 of 3 answered, 1 right first time."
    assert from_stored(begun["saves"][0], ENGLISH).summary()["attempts"] == [1, 1, 0]


@pytest.mark.parametrize(
    ("given", "name"),
    [("Lovelace, Ada", "Ada Lovelace"), ("Ada", "Ada"), (" , ", ""), ("x" * 255, "x" * 100)],
)
def test_a_platforms_name_is_put_in_order(given, name):
    assert pupil_name(given) == name


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("players=Ada,Bo", "seats 2 people"),
        ("real_dice=1", "Real dice can't be checked"),
        ("dice=2", "nothing to mark"),
    ],
)
def test_what_cant_be_marked_is_refused(query, words):
    with pytest.raises(YahtzeeError, match=re.escape(words)):
        planned(linked(query))
