"""What a bot does stays with that bot, and ends with the tournament."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from yahtzee_widget import Rules, coach
from yahtzee_widget.coach.tournaments import tournament
from yahtzee_widget.coach.tournaments.batch import Batch, Journal

from .test_tournament import GOOD, folder, means, on_turn_3

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's limits and /proc")


@pytest.fixture(params=["process", "executor", "in place"])
def play(request, monkeypatch):
    monkeypatch.setattr(tournament, "HAS_PROCESSES", request.param != "in place")
    with ThreadPoolExecutor(2) as pool:
        executor = pool if request.param == "executor" else None
        yield lambda bots: coach.tournament(bots, 2, seed=1, timeout=10, executor=executor)


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    (path := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(path))
    monkeypatch.setattr(tempfile, "tempdir", None)
    return path


def as_beginner(*names):
    return dict.fromkeys(names, coach.simulate("beginner", 2, seed=1).mean)


def writes_marks(view):
    Path("marks.csv").write_text("mine")
    return coach.beginner(view)


def test_a_bots_files_are_its_own_and_are_deleted(play, temporary):
    code = """
import os
assert not os.path.exists("note.txt")
for name in ("marks.csv", "../marks.csv", "note.txt", __file__):
    open(name, "w").close()
"""
    Path("marks.csv").write_text("the teacher's")
    folder({"a.py": code + GOOD, "b.py": code + GOOD, "marks.csv": "the teacher's"})
    before = {file: file.read_bytes() for file in Path().rglob("*") if file.is_file()}
    cup = play({"a": "bots/a.py", "b": "bots/b.py", "c": writes_marks})
    assert means(cup) == as_beginner("a", "b", "c")
    assert {file: file.read_bytes() for file in Path().rglob("*") if file.is_file()} == before
    assert os.listdir(temporary) == []


def test_changing_the_engine_wins_nothing(play):
    start = "from yahtzee_widget import Game, Sheet\nfrom yahtzee_widget.engine import pad\n"
    changes = {
        "sheet": "Sheet.total = 999",
        "game": "Game.totals = {'me': 999}",
        "sum": "pad.sum = lambda parts: 999",
        "early": "Game.is_over = property(lambda game: game.turn == 3)",
    }
    cup = play(folder({f"{name}.py": f"{start}{line}\n{GOOD}" for name, line in changes.items()}))
    assert means(cup) == as_beginner("sheet", "game", "sum")
    assert "don't fit the tournament's dice and rules" in cup.failed["early"]


def test_a_bot_that_loads_its_dice_is_scored_on_the_real_ones(play):
    code = """
from yahtzee_widget.games import record
record.throw = lambda *where: (1, 2, 3, 4, 5)
def strategy(view):
    return view.score(next(iter(view.options())))
"""
    honest = coach.simulate(lambda view: view.score(next(iter(view.options()))), 2, seed=1)
    assert means(play(folder({"a.py": code}))) == {"a": honest.mean}


@pytest.mark.parametrize(
    "line", [b"", b"\xff", b"7", b'["total", 999]', b'["score"]', b'["roll", 9]', b"[" * 9999]
)
def test_a_damaged_journal_puts_only_that_bot_out(line):
    journal = Journal(Batch("Ada", "Ada", range(1), Rules(), 1))
    journal.read(b'["roll"]\n' + line + b"\n")
    assert journal.outcome.totals == []
    assert "The moves of Ada don't fit" in journal.outcome.problem


@on_linux
def test_a_bot_has_a_gigabyte_of_memory():
    hoard = []

    def hoards(view):
        while len(hoard) < 30_000:  # It would stop at 3 GB without a limit.
            hoard.append(bytearray(100_000))
        return coach.beginner(view)

    folder({"big.py": on_turn_3("bytes(2**31)"), "fits.py": on_turn_3("bytes(2**29)")})
    bots = {"big": "bots/big.py", "fits": "bots/fits.py", "hoards": hoards}
    cup = coach.tournament(bots, 2, seed=1, timeout=60)
    assert means(cup) == as_beginner("fits")
    assert all("A bot may use 1 GB" in cup.failed[name] for name in ("big", "hoards"))
    assert "line 5 of big.py" in cup.failed["big"]


STARTS_PROCESSES = """
import os, subprocess, time
started = [subprocess.Popen(["sleep", "100"], start_new_session=new).pid for new in (False, True)]
with open({file!r}, "a") as file:
    print(os.getpid(), os.getppid(), *started, file=file)
"""


def is_alive(pid):
    try:
        return "\nState:\tZ" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def noted_pids():
    return [int(pid) for pid in Path("pids").read_text().split()]


@on_linux
@pytest.mark.parametrize("ending", [GOOD, "os._exit(0)", "while True: pass"])
def test_what_a_bot_started_ends_with_it(ending):
    code = STARTS_PROCESSES.format(file=os.path.abspath("pids")) + ending
    coach.tournament(folder({"a.py": code}), 1, timeout=0.3)
    assert [is_alive(pid) for pid in noted_pids()] == [False] * 4


@on_linux
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT, signal.SIGKILL])
@pytest.mark.parametrize("way", ["file", "function", "threads", "pool"])
def test_nothing_is_left_when_the_tournament_is_stopped(way, stop, temporary):
    code = STARTS_PROCESSES.format(file=os.path.abspath("pids")) + "time.sleep(100)"
    bots = "{'a': lambda view: exec(open(path).read(), {})}" if way == "function" else "'bots'"
    executor = {"threads": "ThreadPoolExecutor(1)", "pool": "ProcessPoolExecutor(1)"}.get(way)
    folder({"a.py": code, "b.py": code})
    Path("pids").touch()
    script = f"""
import math, os, signal
from concurrent.futures import *
from yahtzee_widget import coach
signal.signal(signal.SIGINT, signal.default_int_handler)
path = os.path.abspath("bots/a.py")
coach.tournament({bots}, 1, timeout=math.inf, executor={executor})
"""
    teacher = subprocess.Popen([sys.executable, "-c", script], start_new_session=True)
    try:
        assert wait_for(noted_pids)
        teacher.send_signal(stop)
        teacher.wait(30)
        assert wait_for(lambda: not any(map(is_alive, noted_pids())))
        assert wait_for(lambda: not any(path.is_dir() for path in temporary.iterdir()))
    finally:
        with suppress(ProcessLookupError):  # A pool's idle workers outlive a killed owner.
            os.killpg(teacher.pid, signal.SIGKILL)
        teacher.wait()
