"""Each reader of version 2 gives the right result or a refusal, whatever is done to its input.

For a harder run, set FUZZ to a multiple of the usual number of tries.
"""

import csv
import io
import json
import os
import random
import re
import zipfile
from collections import Counter
from dataclasses import asdict
from fractions import Fraction

import pytest

from tests.classroom import visits
from tests.damage import corrupted, damaged, mistyped
from tests.support import ROOT, ask, sample
from yahtzee_widget import YahtzeeError
from yahtzee_widget.analysis.board import linked_board
from yahtzee_widget.classroom.results.reading import HandIns, Marking
from yahtzee_widget.classroom.results.roster import read_roster
from yahtzee_widget.classroom.results.sources import Listing
from yahtzee_widget.classroom.results.tables import class_state
from yahtzee_widget.classroom.scorm.progress import pack, read_progress
from yahtzee_widget.classroom.teach.drafts import draft_of, record_of
from yahtzee_widget.dice_lab.documents import document, read_lab
from yahtzee_widget.games.challenges import read_challenge, write_challenge
from yahtzee_widget.games.links import unpack
from yahtzee_widget.games.parameters import read_parameters
from yahtzee_widget.i18n import ENGLISH
from yahtzee_widget.pages.worker import from_stored
from yahtzee_widget.quiz.reader import read_quiz
from yahtzee_widget.quiz.typed_numbers import readings


def tries(count):
    return map(random.Random, range(count * int(os.environ.get("FUZZ", "1"))))


def accepted(count, make, read):
    """Each input that `read` takes, with its result. It must take some, and refuse some."""
    outcomes = set()
    for rng in tries(count):
        given = make(rng)
        try:
            result = read(given)
        except YahtzeeError:
            outcomes.add("refused")
        else:
            outcomes.add("read")
            yield given, result
    assert outcomes == {"read", "refused"}


def as_stored(value):
    return json.loads(json.dumps(value))


def test_a_damaged_exercise_keeps_its_answers_and_spares_the_next():
    saved = sample("every-kind") | {"place": 0}
    exercises = saved["exercises"]

    def make(rng):
        return saved | {"exercises": [damaged(rng.choice(exercises), rng), exercises[0]]}

    for given, quiz in accepted(400, make, read_quiz):
        first, second = quiz.items
        assert len(first.all_answers) == len(given["exercises"][0]["answers"])
        assert second.is_right_first_time
        again = from_stored(quiz.dumps(), ENGLISH)
        assert json.loads(again.stored()) == as_stored(quiz.document())
        assert again.traits()["_state"]["kind"] == "quiz"
        assert again.summary()["solved"] == [first.is_solved, True]


def test_a_damaged_draft_gives_a_quiz_that_pupils_and_the_form_can_open():
    exercises = sample("browser")["yahtzee-widget:draft:mjm1x0a4k2f9qa"]["exercises"]

    def make(rng):
        return {"title": "Week 1", "exercises": [damaged(rng.choice(exercises), rng)]}

    for _, quiz in accepted(500, make, record_of):
        opened = read_quiz(json.loads(quiz.dumps()))
        assert record_of(as_stored(draft_of(opened))).origin() == quiz.origin()


def test_a_damaged_lab_loses_no_roll_and_counts_no_impossible_one():
    saved = sample("dice-lab")
    for given, lab in accepted(1000, lambda rng: damaged(saved, rng), read_lab):
        assert as_stored(document(lab))["tallies"] == given["tallies"]
        for held_faces, tally in lab.tallies.items():
            lowest, highest = (sum(face or free for face in held_faces) for free in (1, lab.sides))
            assert lab.measure.name != "sum" or all(lowest <= total <= highest for total in tally)


def test_a_damaged_challenge_is_the_game_that_it_spells():
    sent = unpack(sample("challenge")["link"].partition("=")[2])
    for given, game in accepted(200, lambda rng: damaged(sent, rng), read_challenge):
        rival = game.record.rival
        assert (rival.is_over, game.seed, len(game.history)) == (True, given["seed"], 0)
        assert write_challenge(rival)["games"][0]["turns"] == given["games"][0]["turns"]


def test_a_mistyped_packed_link_is_never_another():
    query = sample("challenge")["reply"].partition("#")[2]

    def read(text):
        return unpack(read_parameters(text).get("challenge", ""))

    for _, found in accepted(500, lambda rng: mistyped(query, rng), read):
        assert found == read(query)


def test_a_slip_in_a_boards_link_changes_one_part_at_most():
    query = sample("board-link")["link"].partition("=1&")[2]

    def read(text):
        return asdict(linked_board(read_parameters(f"analyse=1&{text}")))

    right = read(query)
    for text, board in accepted(500, lambda rng: mistyped(query, rng), read):
        assert sum(board[part] != right[part] for part in right) <= 1, text


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("name", ["scorm-progress", "scorm-game"])
def test_damaged_suspended_work_never_locks_a_pupil_out_or_lowers_a_score(name, version):
    stored, lost = json.loads((ROOT / f"tests/stored/{version}/{name}.json").read_text()), Counter()
    (part,), whole = stored["parts"], unpack(stored["suspended"])
    for rng in tries(100):
        suspended = pack(damaged(whole, rng))
        more = {"copy": pack(damaged(whole, rng)), "score": "100"}
        begun = visits.begin(stored["id"], [part], "Ada", suspended, **more)
        report, (save,) = begun["report"], begun["saves"]
        found = read_progress(suspended)
        if not found or found.package == stored["id"]:  # Another package's score may be replaced.
            assert report["values"].get("cmi.core.score.raw", "100") == "100"
        page = from_stored(save, ENGLISH)
        ask(page, "roll" if part["role"] == "game" else "show")
        after = visits.record(0, part, page.stored(), report["suspended"])
        assert not after["is_other_game"]
        assert 0 <= float(after["values"].get("cmi.core.score.raw", 0)) <= 100
        lost["can't be opened" in report["note"]] += 1
    assert lost.keys() == {True, False}


def class_of(files):
    listing = Listing()
    for name, data in files.items():
        listing.add_bytes(name, data, is_top=len(files) == 1)
    hand_ins = HandIns(listing)
    list(hand_ins.steps())
    return class_state(Marking(hand_ins, None, {}))


def marks_in(state):
    lines = (line for work in state["quizzes"] for line in work["lines"])
    return {state["pupils"][line["pupil"]]["name"]: line["solved"] for line in lines}


def hand_in(pupil):
    return json.dumps(sample("lesson") | {"pupil": pupil, "id": pupil.lower()}).encode()


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def test_a_damaged_hand_in_is_accounted_for_and_spares_the_others():
    saved, left_out = sample("lesson"), set()
    for rng in tries(100):
        state = class_of({"a.json": json.dumps(damaged(saved, rng)).encode(), "b": hand_in("Bo")})
        read = [file for pupil in state["pupils"] for file in pupil["files"]]
        assert sorted([*read, *state["problems"]]) == ["a.json", "b"]
        assert marks_in(state)["Bo"] == 1
        left_out.add(len(state["problems"]))
    assert left_out == {0, 1}


def test_a_damaged_zip_gives_no_wrong_mark():
    whole = zipped({"é/a.json": hand_in("Ada"), "b.zip": zipped({"b.json": hand_in("Bo")})})

    def read(data):
        return class_of({"class.zip": data})

    for _, state in accepted(200, lambda rng: corrupted(whole, rng), read):
        assert marks_in(state).items() <= {"Ada": 1, "Bo": 1}.items()
        assert len(state["pupils"]) == 2 or state["problems"]


def test_a_zip_whose_list_has_lost_a_file_is_refused():
    data = bytearray(zipped({"a.json": hand_in("Ada"), "b.json": hand_in("Bo")}))
    data[data.index(b"PK\x01\x02") + 32] = 255  # The first file's comment now covers the second.
    with pytest.raises(YahtzeeError, match="damaged or cut short"):
        class_of({"class.zip": bytes(data)})


def test_a_zip_may_have_a_nameless_file_and_folders_as_windows_writes_them():
    state = class_of({"c.zip": zipped({"": hand_in("Ada"), "7b\\": b"", "7b\\b": hand_in("Bo")})})
    assert (marks_in(state), state["problems"]) == ({"Ada": 1, "Bo": 1}, {})


GIVEN = ["Zoë", "Mary Ann", 'Sam "Sammy"', "Jean-Luc", "Bo, Jr.", "Ed"]
FAMILY = ["O'Neil", "van der Berg", "Nguyen", "Núñez", "Last", "Patel"]


def test_a_class_list_is_read_however_it_was_saved():
    for rng in tries(300):
        pupils = [
            {"First name": given, "Surname": family, "ID": f"00{number}", "Notes": "a, b; c\nd"}
            for number, (given, family) in enumerate(
                zip(rng.sample(GIVEN, 3), rng.sample(FAMILY, 3), strict=True)
            )
        ]
        names = [f"{one['First name']} {one['Surname']}" for one in pupils]
        columns = rng.choice([["Name"], ["First name", "Surname"]]) + rng.sample(
            ["ID", "Notes"], rng.randrange(3)
        )
        rng.shuffle(columns)
        text = io.StringIO()
        writer = csv.writer(
            text,
            delimiter=rng.choice(",;\t"),
            lineterminator=rng.choice(["\n", "\r\n"]),
            quoting=rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
        )
        writer.writerows([["Class 7b, autumn"], []][: rng.randrange(3)])
        writer.writerow(columns)
        for pupil, name in zip(pupils, names, strict=True):
            writer.writerow([pupil.get(column, name) for column in columns])
            writer.writerows([[""] * len(columns)] * rng.randrange(2))
        data = text.getvalue().encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))
        ids = [pupil["ID"] if "ID" in columns else None for pupil in pupils]
        found = [(pupil.name, pupil.id) for pupil in read_roster(data, "it").pupils]
        assert found == list(zip(names, ids, strict=True)), text.getvalue()


def test_a_number_is_read_however_it_is_spelled():
    wide = str.maketrans("0123456789-", "".join(map(chr, [*range(0xFF10, 0xFF1A), 0x2212])))
    for rng in tries(300):
        whole, top = rng.randrange(10 ** rng.randint(1, 9)), rng.randrange(10**4)
        decimal, bottom = whole + Fraction(top, 10**4), top + rng.randint(1, 99)
        for text, value in [
            (f"{whole}.{top:04}", decimal),
            (f"{whole},{top:04}", decimal),
            (f"{whole:,}.{top:04}", decimal),
            (f"{whole:,}.{top:04}".replace(",", " "), decimal),
            (f"-{whole}.{top:04} %".translate(wide), -decimal / 100),
            (f"{whole}e-{top % 99}", Fraction(whole, 10 ** (top % 99))),
            (f"{whole} / {bottom}", Fraction(whole, bottom)),
            (f"-{whole % 9} {top % 99}/{bottom}", -(whole % 9) - Fraction(top % 99, bottom)),
        ]:
            assert [typed.value for typed in readings(text)] == [value], text


def test_a_mistyped_number_is_read_as_python_reads_it_or_not_at_all():
    compared = 0
    for rng in tries(2000):
        text = rng.choice(["1/36", "0.0278", "2.78%", "-12", "1e-3"])
        for _ in range(rng.randint(1, 3)):
            text = mistyped(text, rng, "0123456789./%e-+x")
        if found := readings(text):
            value = Fraction(re.sub(r"%$", "", text)) / (100 if "%" in text else 1)
            assert [typed.value for typed in found] == [value], text
            compared += 1
    assert compared > 500
