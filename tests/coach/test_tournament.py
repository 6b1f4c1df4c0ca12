import csv
import importlib
import math
import multiprocessing
import os
import random
import re
import subprocess
import sys
import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import pytest
from IPython.core.autocall import ExitAutocall

from yahtzee_widget import Rules, View, YahtzeeError, coach
from yahtzee_widget.coach import progress
from yahtzee_widget.coach.tournaments import tournament

GOOD = "from yahtzee_widget import coach\ndef mine(view):\n    return coach.beginner(view)\n"


def on_turn_3(*lines):
    """Its first line is line 5."""
    body = "".join(f"        {line}\n" for line in lines)
    start = "import ctypes, os, sys, time\nfrom yahtzee_widget import coach\ndef strategy(view):\n"
    return f"{start}    if view.turn == 3:\n{body}    return coach.beginner(view)\n"


FAULTS = {
    "raises": (on_turn_3("1 / 0"), "turn 3", "ZeroDivisionError", "line 5 of raises.py: 1 / 0"),
    "Zoë": (on_turn_3("while True: pass"), "turn 3", "after 0.5 s", "line 5 of Zoë.py: while"),
    "swallows": (
        on_turn_3("while True:", "    try: sum(n for n in range(999))", "    except: pass"),
        "turn 3",
        "after 0.5 s",
    ),
    "exits": (on_turn_3("sys.exit()"), "turn 3", "SystemExit", "line 5"),
    "quits": (on_turn_3("os._exit(0)"), "turn 3", "line 5"),
    "sleeps": (on_turn_3("time.sleep(99)"), "turn 3", "after 0.5 s", "line 5"),
    "asks": (on_turn_3("input()"), "turn 3", "Nobody can answer", "line 5"),
    "floods": (on_turn_3("while True: print('x' * 999)"), "turn 3", "after 0.5 s"),
    "rambles": (on_turn_3("raise ValueError('\\0x' * 9999)"), "turn 3", "…", "line 5"),
    "illegal": ("def f(view):\n    return view.score('chance')", "turn 2", "strategy illegal"),
    "syntax": ("\ndef strategy(view)\n", "SyntaxError", "line 2 of syntax.py"),
    "spins": ("\nwhile True: pass", "loading for 2.5 s", "line 2"),
    "empty": ("", "defines no function"),
    "two": ("def a(view): pass\ndef b(view): pass", "defines a and b"),
    "nests": ("from yahtzee_widget import coach\ncoach.tournament('.')", "can't start", "line 2"),
}
NEED_A_PROCESS = {
    "in_c": (on_turn_3("sum(range(10**15))"), "turn 3", "after 0.5 s", "line 5"),
    "crashes": (on_turn_3("ctypes.string_at(0)"), "turn 3", "crashed Python", "line 5"),
    "stops": (on_turn_3("raise KeyboardInterrupt"), "KeyboardInterrupt", "line 5"),
}
MEDDLER = """
import os, random, yahtzee_widget
yahtzee_widget.coach.beginner = yahtzee_widget.View.options = random.choice = None
os.chdir("..")
"""


def folder(files):
    for name, text in files.items():
        Path("bots", name).parent.mkdir(parents=True, exist_ok=True)
        Path("bots", name).write_text(text, encoding="utf-8")
    return "bots"


def means(cup):
    return {row["name"]: row["mean"] for row in cup.leaderboard}


@pytest.mark.parametrize("has_processes", [True, False])
def test_each_fault_is_reported_and_the_rest_play_on(has_processes, monkeypatch, capfd):
    monkeypatch.setattr(tournament, "HAS_PROCESSES", has_processes)
    faults = FAULTS | (NEED_A_PROCESS if has_processes else {})
    files = {f"{name}.py": code for name, (code, *_) in faults.items()}
    files |= {"a_meddler.py": MEDDLER, "good.py": GOOD}
    before = os.getcwd(), random.getstate(), View.options, sys.path[:]
    cup = coach.tournament(folder(files), 3, seed=1, timeout=0.5)
    assert means(cup) == {"good": coach.simulate("beginner", 3, seed=1).mean}
    for name, (_, *words) in faults.items():
        assert [word for word in words if word not in cup.failed[name]] == [], cup.failed[name]
    assert (os.getcwd(), random.getstate(), View.options, sys.path) == before
    assert capfd.readouterr() == ("", "")
    assert ElementTree.fromstring(cup._repr_svg_()).get("role") == "img"


@pytest.mark.parametrize("way", ["processes", "threads", "pool", "in place"])
def test_any_function_has_the_same_result_wherever_it_is_played(way, monkeypatch):
    monkeypatch.setattr(tournament, "BATCH_GAMES", 2)
    monkeypatch.setattr(tournament, "HAS_PROCESSES", way != "in place")
    lock = threading.Lock()
    bots = {
        "tips": "tips",
        "lambda": lambda view: coach.tips(view),
        "unsendable": lambda view: lock and coach.tips(view),
        "quits": lambda view: os._exit(1),
    }
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(2, spawn) if way == "pool" else ThreadPoolExecutor(2) as pool:
        cup = coach.tournament(bots, 3, 1, 5, executor=pool if way in ("pool", "threads") else None)
    mean = coach.simulate("tips", 3, seed=1).mean
    assert means(cup) == {"lambda": mean, "tips": mean, "unsendable": mean}
    assert [row["rank"] for row in cup.leaderboard] == [1, 1, 1]
    assert cup.win_rates["tips"] == {"lambda": 0.5, "unsendable": 0.5}
    assert "the strategy quits" in cup.failed["quits"]
    assert "seed=10000000" in cup.failed["quits"]


def test_a_bot_that_runs_in_place_cannot_disturb_the_others():
    lock = threading.Lock()  # It can't be pickled, so its bot runs in place.
    bots = {"sleeps": lambda view: lock and time.sleep(99), "tips": "tips"}
    cup = coach.tournament(bots, 250, seed=1, timeout=0.2)
    assert (list(cup.failed), list(means(cup))) == (["sleeps"], ["tips"])


def test_a_function_keeps_the_settings_made_in_its_module(monkeypatch):
    folder({"knobs.py": "LEVEL = 'beginner'"})
    code = "import knobs, os\nfrom yahtzee_widget import coach\nHOME = os.getpid()\n"
    code += "def mine(view):\n    assert os.getpid() != HOME\n"
    folder({"tuned.py": f"{code}    return getattr(coach, knobs.LEVEL)(view)"})
    monkeypatch.syspath_prepend("bots")
    tuned = importlib.import_module("tuned")
    tuned.knobs.LEVEL = "tips"
    cup = coach.tournament({"Ada": tuned.mine}, 2, seed=1, timeout=10)
    assert means(cup) == {"Ada": coach.simulate("tips", 2, seed=1).mean}


def test_the_coachs_table_is_loaded_before_a_bots_time_starts():
    code = """
from yahtzee_widget import coach
from yahtzee_widget.coach.move_values import _values
assert _values.cache_info().currsize
strategy = coach.strongest
"""
    assert coach.tournament(folder({"a.py": code}), 1).failed == {}


@pytest.mark.parametrize("has_processes", [True, False])
def test_a_notebooks_display_and_exit_reach_no_kernel(has_processes, monkeypatch):
    monkeypatch.setattr(tournament, "HAS_PROCESSES", has_processes)
    cell = {"exit": (kernels := ExitAutocall())}
    exec("def mine(view):\n    display(view)\n    exit()", cell)
    failed = coach.tournament({"Ada": cell["mine"]}, 1).failed["Ada"]
    assert ("SystemExit" in failed, "line 3" in failed, cell["exit"]) == (True, True, kernels)


@pytest.mark.parametrize("way", ["processes", "executor", "in place"])
def test_the_progress_bar_counts_each_game_once(way, monkeypatch, capsys):
    monkeypatch.setattr(tournament, "HAS_PROCESSES", way != "in place")
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(progress, "_REDRAW_SECONDS", 0)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    turns = []

    def fails_in_game_3(view):
        turns.append(view.turn)
        assert len(turns) <= 26
        return view.score(next(iter(view.options())))

    with ThreadPoolExecutor(1) as pool:
        executor = pool if way == "executor" else None
        coach.tournament({"Ada": fails_in_game_3}, 5, 1, 10, executor=executor)
    counts = {int(count) for count in re.findall(r"(\d+) of 5", capsys.readouterr().out)}
    # A process may finish both games between two looks at its journal.
    assert {2, 5} <= counts <= {0, 1, 2, 5}
    assert 1 in counts or way != "in place"


def test_a_bot_that_plays_by_chance_does_the_same_again():
    bots = {"dizzy": lambda view: random.choice(view.moves())}
    assert means(coach.tournament(bots, 3, 1)) == means(coach.tournament(bots, 3, 1, math.inf))


def test_the_figures_are_those_of_compare_and_the_csv_has_everyone():
    bots, rules = {"=Bo": "beginner", "<Ada>": "tips"}, Rules(joker="none")
    cup = coach.tournament(bots | {"Cy": 3}, 10, seed=2, rules=rules)
    ada, bo = (coach.compare(bots, 10, seed=2, rules=rules)[name] for name in ("<Ada>", "=Bo"))
    low, high = ada.interval
    best = {"rank": 1, "name": "<Ada>", "mean": ada.mean, "low": low, "high": high}
    assert cup.leaderboard[0] == best
    won = sum((a > b) + (a == b) / 2 for a, b in zip(ada.totals, bo.totals, strict=True))
    assert cup.win_rates["<Ada>"] == {"=Bo": won / 10}
    cup.to_csv("cup.csv")
    rows = list(csv.DictReader(Path("cup.csv").read_text("utf-8-sig").splitlines()))
    assert [row["name"] for row in rows] == ["<Ada>", "'=Bo", "Cy"]
    assert (float(rows[0]["v =Bo"]), rows[2]["problem"]) == (won / 10, cup.failed["Cy"])
    assert "inf" not in coach.tournament(bots, 1)._repr_svg_()
    assert "1. <Ada>" in ElementTree.fromstring(cup._repr_svg_())[0].text


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"bots": "missing"}, "is not a folder"),
        ({"bots": "."}, "no .py file"),
        ({"bots": [coach.tips]}, "or a dict"),
        ({"bots": {1: "tips", "1": "tips"}}, "Two bots"),
        ({"games": 0}, "games is"),
        ({"executor": 4}, "executor takes"),
        *(({"timeout": value}, "timeout is") for value in (0, "1", True, math.nan)),
    ],
)
def test_bad_arguments_are_refused(arguments, words):
    with pytest.raises(YahtzeeError, match=words):
        coach.tournament(**{"bots": {"A": "tips"}} | arguments)


def test_it_loads_late_and_a_script_needs_no_main_guard():
    Path("script.py").write_text(
        "import sys\nfrom yahtzee_widget import coach\n"
        "print([m for m in sys.modules if 'tournaments' in m or 'multiprocessing' in m])\n"
        f"print(len(coach.tournament({folder({'a.py': GOOD})!r}, 1).leaderboard))"
    )
    assert subprocess.check_output([sys.executable, "script.py"], text=True) == "[]\n1\n"


def test_compare_blames_the_entrant_by_its_own_name():
    with pytest.raises(YahtzeeError, match="the strategy Bo raised"):
        coach.compare({"Ada": coach.tips, "Bo": lambda view: 1 / 0}, games=1)
