"""Files as pupils hand them in, for the tests of a class's results."""

import base64
import csv
import json
import zipfile
from pathlib import Path

from tests.support import ROOT, ask, play_randomly, tell
from yahtzee_widget import Exercise, Game, Quiz, read_class
from yahtzee_widget.games import saves
from yahtzee_widget.pages.worker import Worker

CASES = ROOT / "tests" / "cases" / "classroom"
RIGHT, WRONG = (12, 19), (3, 4)
MARK = "Week 1 (of 2)"
JONES, PATEL = "Sam Jones_11_assignsubmission_file", "Sam Patel_12_assignsubmission_file"


def at(minute):
    return f"2026-12-25T09:{minute:02}:00Z"


def week_1(title="Week 1"):
    return Quiz([Exercise.score("44425", box) for box in ("fours", "chance")], title).controller


def quiz(pupil, answers=RIGHT, version=3, minute=0, title="Week 1"):
    """An answer of None skips its question."""
    made = week_1(title)
    for answer in answers:
        if answer is not None:
            ask(made, "answer", answer=answer)
        ask(made, "next")
    saved = json.loads(made.stored()) | {"pupil": pupil, "version": version, "started": at(minute)}
    if version == 1:
        kept = ("format", "version", "title", "pupil", "puzzles", "exercises")
        saved = {name: saved[name] for name in kept}
    return json.dumps(saved)


def game(name, moves=1000, seed=0, minute=0):
    """On the dice of seed 7. `seed` decides the moves."""
    played = play_randomly(Game([name], seed=7), moves, seed)
    played.record.started = at(minute)
    return saves.dumps(played)


def zipped(files, name="class.zip"):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, text in files.items():
            archive.writestr(path, text)
    return name


def read(files, roster=None, **options):
    """It also checks that every file is accounted for."""
    if roster:
        Path("list.csv").write_bytes(roster if isinstance(roster, bytes) else roster.encode())
    results = read_class(zipped(files), roster and "list.csv", **options)
    assert sorted({row["file"] for row in results.attempts} | {*results.problems}) == sorted(files)
    return results


def column(results, name=MARK):
    return {row["pupil"]: row[name] for row in results.rows}


def cells(path, separator=","):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=separator))


def teach(kind, **fields):
    return tell(Worker(), request={"type": kind, "language": "en", **fields})["reply"]


def on_page(files, class_list=None, name_columns=(), names=None):
    """What the teacher's page is told. `files` has bytes by name."""
    sent = [{"name": name, "data": base64.b64encode(data).decode()} for name, data in files.items()]
    answer = teach("read_files", files=sent)
    while answer.get("share", 1) < 1:
        answer = teach("read_on")
    if "error" in answer:
        return answer
    return teach("mark_class", class_list=class_list, name_columns=name_columns, names=names or {})
