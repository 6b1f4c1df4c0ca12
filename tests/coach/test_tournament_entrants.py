"""Every pupil is in the standings or among the problems, once."""

import os
import sys
from pathlib import Path
from types import ModuleType

import pytest

from yahtzee_widget import SaveError, coach
from yahtzee_widget.coach.tournaments import entrants, tournament

from .test_tournament import folder, means

TIPS = "from yahtzee_widget.coach import tips as strategy\n"
BEGINNER = "from yahtzee_widget.coach import beginner as strategy\n"
ONE_FUNCTION = "from yahtzee_widget import coach\ndef best(view):\n    return coach.tips(view)\n"
TWO_FUNCTIONS = ONE_FUNCTION + "def spare(view):\n    pass\n"
USES_HELPER = "import helper\ndef strategy(view):\n    return helper.best(view)\n"
MOODLE = "{}_assignsubmission_{}"


def reads(path):
    return f"from yahtzee_widget import coach\nstrategy = getattr(coach, open({path}).read())\n"


def check(bots, expected):
    """`expected` gives, by name, the built-in bot that it plays as, or words of its problem."""
    cup = coach.tournament(bots, 1, seed=1)
    assert sorted(row["name"] for row in cup.rows) == sorted(expected)
    for name, outcome in expected.items():
        if outcome in ("tips", "beginner"):
            assert means(cup).get(name) == coach.simulate(outcome, 1, seed=1).mean, cup
        else:
            assert outcome in cup.failed[name]
    return cup


@pytest.fixture(autouse=True)
def _in_place(monkeypatch):
    """It is quicker, and one pupil's modules are more likely to reach the next."""
    monkeypatch.setattr(tournament, "HAS_PROCESSES", False)


ONE_PUPIL = [
    ({"bot.py": TIPS, "notes.txt": ""}, "tips"),
    ({"BOT.PY": ONE_FUNCTION}, "tips"),
    ({"project/src/bot.py": reads("'level'"), "project/src/level": "tips"}, "tips"),
    ({"bot.txt": TIPS}, "bot.txt is not a .py file. Save the bot's code as one."),
    ({"bot.py.txt": TIPS, "a.pdf": ""}, "None of a.pdf and bot.py.txt is a .py file"),
    ({"bot.zip": "PK"}, "bot.zip is a zip. Unzip it"),
    ({"bot.py": USES_HELPER, "helper.py": ONE_FUNCTION}, "tips"),
    ({"z.py": USES_HELPER.replace("strategy", "mine"), "helper.py": ONE_FUNCTION}, "tips"),
    ({"bot.py": "from _helper import strategy", "_helper.py": BEGINNER}, "beginner"),
    ({"bot.py": "from _helper import strategy", "_helper.py": TIPS}, "tips"),
    ({"bot.py": "from lib.a.b import best as strategy", "lib/a/b.py": ONE_FUNCTION}, "tips"),
    ({"bot.py": "from lib.c import best as strategy", "lib/c.py": ONE_FUNCTION}, "tips"),
    ({"bot.py": TIPS, "test_bot.py": "from bot import strategy\ndef test_it(): 1 / 0"}, "tips"),
    ({"bot.py": ONE_FUNCTION, "try_it.py": "import bot\n1 / 0"}, "tips"),
    ({"bot.py": TIPS, "env/pyvenv.cfg": "", "env/a.py": BEGINNER, ".old/a.py": BEGINNER}, "tips"),
    ({"bot.py": TIPS, "bot2.py": BEGINNER}, "bot2.py is the bot. Keep only one"),
    ({"a.py": TIPS, "b.py": "import a\n" + BEGINNER}, "b.py is the bot. Keep only one"),
    ({"a.py": TIPS, "b.py": ONE_FUNCTION}, "b.py is the bot. Keep only one"),
    ({"old.py": TIPS, "new.py": "def strategy(view)"}, "old.py is the bot. Keep only one"),
    ({"a.py": "", "b.py": "x = 1"}, "Give one a function called strategy(view)"),
    ({"a.py": "import helper\n" + TWO_FUNCTIONS, "helper.py": ONE_FUNCTION}, "best and spare"),
    ({"a.py": USES_HELPER, "helper.py": "\n("}, "line 2 of helper.py"),
    ({"a.py": "(" * 9999}, "couldn't be loaded"),
]


@pytest.mark.parametrize(
    ("prefix", "name"),
    [
        ("Ada {0}/", "Ada {0}"),
        ("Ada {0}_7{0}_assignsubmission_file/", "Ada {0}"),
        ("Week 1/Ada {0}_7{0}_assignsubmission_file_/", "Ada {0}"),
        ("Ada {0}_7{0}_assignsubmission_file_", "Ada {0}"),
        ("ada{0}_7{0}_9{0}0{1}_", "ada{0}"),
        ("ada{0}_LATE_7{0}_9{0}0{1}_", "ada{0}"),
    ],
)
def test_each_pupil_of_a_class_has_one_row(prefix, name):
    files, expected = {}, {}
    for number, (own, outcome) in enumerate(ONE_PUPIL):
        if prefix.endswith("/") or not any("/" in file for file in own):
            for upload, (file, text) in enumerate(own.items()):
                files[prefix.format(number, upload) + file] = text
            expected[name.format(number)] = outcome
    check(folder(files), expected)


@pytest.mark.parametrize("has_processes", [True, False])
def test_loose_files_are_pupils_unless_a_bot_uses_them(has_processes, monkeypatch):
    monkeypatch.setattr(tournament, "HAS_PROCESSES", has_processes)
    files = {
        "Ada.py": USES_HELPER,
        "helper.py": "from _more import best",
        "_more.py": ONE_FUNCTION,
        "Bo.py": reads("'data/level.txt'"),
        "data/level.txt": "beginner",
        "Cy.py": reads("__file__[:-2] + 'json'"),
        "Cy.json": "tips",
        "Di.py": "from Bo import strategy",
        "Ed.txt": TIPS,
        "Flo.ipynb": "{}",
        "Gus.zip": "PK",
        "Hal.zip": "PK",
        "Hal/bot.py": TIPS,
        "Ivy.py": "from Jo import best as strategy",
        "Jo.py": ONE_FUNCTION,
        "random.py": "import random\nrandom.seed(1)\n" + TIPS,
        "maths_12_01_2026/bot.py": TIPS,
        "bot_1_2_kim.py": TIPS,
        "bot_1_2_lee.py": BEGINNER,
        ".DS_Store": "",
        "Thumbs.db": "",
        "__MACOSX/._Ada.py": "",
    }
    os.makedirs("bots/Max")
    os.symlink("gone.py", "bots/Ned.py")
    os.mkfifo("bots/Oz.py")
    expected = dict.fromkeys(["Ada", "Cy", "Hal", "Ivy", "random", "maths_12_01_2026"], "tips")
    expected |= {"Bo": "beginner", "Di": "beginner", "bot_1_2_kim": "tips"}
    expected |= {"bot_1_2_lee": "beginner", "Ed": "Ed.txt is not", "Flo": "Flo.ipynb is not"}
    expected |= {"Gus": "Unzip", "Jo": "a helper that Ivy uses", "Max": "empty"}
    check(folder(files), expected | {"Ned": "no file Ned.py", "Oz": "no file Oz.py"})


def test_a_platforms_ids_say_which_entries_are_one_pupils():
    files = {
        MOODLE.format("Sam_1", "file/bot.py"): TIPS,
        MOODLE.format("Sam_1", "onlinetext/onlinetext.html"): "Here it is",
        MOODLE.format("Sam_2", "file/bot.py"): BEGINNER,
        MOODLE.format("Bo_3", "onlinetext/onlinetext.html"): TIPS,
        "cy_4_41_bot.py": TIPS,
        "cy_4_42_bot.py": BEGINNER,
        "di_5_51_bot.zip": "PK",
        "di_5_51_bot/bot.py": TIPS,
        "ed_6_61_bot.py": "from _teachers import strategy",
        "_teachers.py": TIPS,
    }
    expected = {"Sam (1)": "tips", "Sam (2)": "beginner", "Bo": "onlinetext.html is not"}
    check(folder(files), expected | {"cy": "isn't clear which", "di": "tips", "ed": "tips"})


def test_a_dict_takes_a_file_with_what_it_uses_or_a_folder():
    folder({"a.py": USES_HELPER, "helper.py": ONE_FUNCTION, "b/x.py": reads("'l' + 'v'")})
    folder({"b/lv": "beginner"})
    bots = {"A": "bots/a.py", "B": Path("bots/b"), "C": "bots/b/x.py", "D": "bots/d.py"}
    check(bots, {"A": "tips", "B": "beginner", "C": "a folder of their own", "D": "no file d.py"})


@pytest.mark.parametrize("has_processes", [True, False])
def test_a_pupils_helper_comes_before_the_teachers(has_processes, monkeypatch):
    monkeypatch.setattr(tournament, "HAS_PROCESSES", has_processes)
    Path("helper.py").write_text("best = None")
    Path("course_tools.py").write_text(BEGINNER)
    monkeypatch.setattr("sys.path", ["", *sys.path])
    files = {"A/bot.py": USES_HELPER, "A/helper.py": ONE_FUNCTION}
    files["B.py"] = "from course_tools import strategy"
    monkeypatch.setitem(sys.modules, "helper", teachers := ModuleType("helper"))
    check(folder(files), {"A": "tips", "B": "beginner"})
    assert sys.modules["helper"] is teachers


def test_a_bot_that_comes_with_too_much_is_reported(monkeypatch):
    monkeypatch.setattr(entrants, "_MOST_MEGABYTES", 1)
    files = {"A/bot.py": TIPS, "A/video.mp4": "x" * 10**6, "B.py": TIPS}
    check(folder(files), {"A": "over 1 MB", "B": "tips"})


def test_the_results_replace_earlier_results_but_nothing_that_was_read():
    bots = folder({"A/bot.py": TIPS, "A/weights.csv": "1", "class.csv": "Ada"})
    for _ in range(2):
        cup = check(bots, {"A": "tips", "class": "move it away"})
        cup.to_csv("bots/cup.csv")
    for name in ("bots/A/weights.csv", "bots/class.csv", "bots/A/bot.py"):
        before = Path(name).read_text()
        with pytest.raises(SaveError, match="made from that file"):
            cup.to_csv(name)
        assert Path(name).read_text() == before


def test_a_helper_module_that_never_ends_puts_only_its_bot_out():
    late = "def strategy(view):\n    import helper\n"
    files = {"Ada/bot.py": late, "Ada/helper.py": "while True:\n    pass", "Bo.py": TIPS}
    check(folder(files), {"Ada": "stopped after", "Bo": "tips"})
