"""A slip in a pupil's code shows their own lines and the cause, and none of the package's."""

import re
import subprocess
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import nullcontext
from pathlib import Path

import pytest
from jupyter_client.manager import start_new_kernel

import yahtzee_widget
from tests.support import ask
from yahtzee_widget import Dice, Game, YahtzeeError, coach
from yahtzee_widget.table.controller import GameController

OURS = str(Path(yahtzee_widget.__file__).parent)
BOTS = """
def best(view):
    return view.optins()

def helped(view):
    return view.score(best(view))

def mine(view):
    options = view.options()
    return view.score(max(optons, key=options.get))
"""
CAUSE = r"has no attribute 'optins'\. Did you mean:? 'options'\?"


def best(view):
    return view.optins()


def helped(view):
    return view.score(best(view))


def check_message(text):
    assert re.search(
        rf"On turn 1, with \d-\d-\d-\d-\d, 2 rolls left and Sheet\(\), .*{CAUSE}", text
    )
    assert re.search(
        r"helped → best\. See line \d+ of test_tracebacks.py: return view.optins", text
    )


def functions_in(error):
    return re.findall(r'File ".*", line \d+, in (.*)', "".join(traceback.format_exception(error)))


@pytest.mark.parametrize("pool", [None, ThreadPoolExecutor, ProcessPoolExecutor])
@pytest.mark.parametrize("run", [coach.simulate, coach.compare])
def test_a_simulation_shows_the_bot_and_its_helper(run, pool):
    with pool(1) if pool else nullcontext() as executor, pytest.raises(YahtzeeError) as caught:
        run(helped if run is coach.simulate else [helped], seed=1, executor=executor)
    check_message(str(caught.value))
    assert "seed=10000000" in str(caught.value)
    here = "test_a_simulation_shows_the_bot_and_its_helper"
    assert functions_in(caught.value) == ["helped", "best", here]
    assert pool is ProcessPoolExecutor or isinstance(caught.value.__cause__, AttributeError)


def test_a_tournament_and_a_table_name_the_line():
    check_message(coach.tournament({"Ada": helped}, games=1).failed["Ada"])
    table = GameController(Game(["Bo"]))
    table.game.record.bots = {"Bo": helped}
    ask(table, "bot"), ask(table, "bot")
    check_message(table.traits()["_state"]["fault"])


def test_a_refusal_inside_a_bot_ends_at_the_bots_line():
    def careless(view):
        return view.score("ful house")

    with pytest.raises(YahtzeeError, match=r'Did you mean "full house".*: return view') as caught:
        coach.simulate(careless)
    assert functions_in(caught.value)[:-1] == ["careless"]


def test_stopping_a_simulation_shows_where_the_bot_was():
    def stopped(view):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as caught:
        coach.simulate(stopped)
    assert [name for name in functions_in(caught.value)[1:] if name != "wrapper"] == ["stopped"]


def test_a_measure_shows_its_own_line():
    def gap(dice):
        return max(dice) - min(dise)  # noqa: F821

    with pytest.raises(
        YahtzeeError, match=r"1-1: .* Did you mean:? 'dice'.*: return max"
    ) as caught:
        Dice(measure=gap)
    assert functions_in(caught.value) == ["gap", "test_a_measure_shows_its_own_line"]


def run_python(*arguments):
    command = [sys.executable, "-B", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120).stderr


def test_a_script():
    Path("bot.py").write_text(f"from yahtzee_widget import coach\n{BOTS}\ncoach.simulate(helped)")
    shown = run_python("bot.py")
    assert re.findall(r'bot.py", line \d+, in (.*)', shown) == ["helped", "best", "<module>"]
    assert shown.count(OURS) == (sys.version_info < (3, 11))
    assert re.search(CAUSE, shown)


def test_marimo():
    cells = [f"from yahtzee_widget import coach, score{BOTS}", "coach.simulate(helped)"]
    bodies = [cell.replace("\n", "\n    ") for cell in [*cells, 'score("4444", "fours")']]
    app = "".join(f"@app.cell\ndef _():\n    {body}\n    return\n\n" for body in bodies)
    Path("bot.py").write_text(f"import marimo\napp = marimo.App()\n\n{app}")
    run_python("-m", "marimo", "export", "html", "bot.py", "-o", "bot.html")
    shown = re.sub(r"\\u003C.*?\\u003E", "", Path("bot.html").read_text("utf-8"))
    assert "See line 3 of its cell: return view.optins()" in shown
    assert "A roll has five dice" in shown
    assert "in helped" in shown
    assert OURS not in shown


@pytest.fixture(scope="module")
def cell():
    """Runs a cell in a real kernel, and gives the traceback that the notebook would show."""
    manager, client = start_new_kernel()

    def run(code):
        reply = client.execute_interactive(code, output_hook=lambda _: None, timeout=120)
        return re.sub(r"\x1b\[[\d;]*m", "", "\n".join(reply["content"].get("traceback", [])))

    try:
        assert not run(f"from yahtzee_widget import *{BOTS}")
        yield run
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


@pytest.mark.parametrize(
    ("code", "most_lines", "marked", "cause"),
    [
        ("coach.simulate(mine)", 13, "return view.score(max(optons", "Did you mean:? 'options'"),
        ("coach.compare([helped])", 20, "return view.optins()", CAUSE),
        ("def f(view): return f(view)\ncoach.simulate(f)", 12, "def f(view)", "RecursionError"),
        ("Dice(measure=best)", 13, "return view.optins()", "measure raised AttributeError"),
        ('Game().score("chance")', 6, "Game().score", "IllegalMoveError: Can't score chance"),
        ("Yahtzee().held = 3", 6, "Yahtzee().held", "held takes five bools"),
    ],
)
def test_ipython(cell, code, most_lines, marked, cause):
    shown = cell(code)
    assert len(shown.splitlines()) <= most_lines
    assert re.findall(r"-> \d+ +(.*)", shown)[-1].startswith(marked)
    assert re.search(cause, shown.splitlines()[-1])
    assert "File " not in shown


def test_ipython_shows_other_exceptions_as_it_always_does(cell):
    assert "json/decoder.py" in cell("import json; json.loads('')").replace("\\", "/")


def test_a_tournament_shows_the_line_of_a_notebooks_cell(cell):
    cell(f"from yahtzee_widget import coach{BOTS}")
    shown = cell('raise ValueError(coach.tournament({"Ada": helped}, games=1).failed["Ada"])')
    assert "See line 3 of its cell: return view.optins()" in shown
