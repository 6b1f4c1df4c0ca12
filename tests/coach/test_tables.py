import subprocess
import sys

import numpy as np
import pytest

from tests.support import refused
from yahtzee_widget import assets
from yahtzee_widget.coach.exact import tables
from yahtzee_widget.coach.exact.small_solver import SmallSolver
from yahtzee_widget.coach.exact.solver import Solver
from yahtzee_widget.coach.exact.states import START, states_of
from yahtzee_widget.coach.exact.totals import Totals
from yahtzee_widget.engine.boxes import CLASSIC, YACHT, YATZY
from yahtzee_widget.engine.house_rules import changed

STATES = states_of(CLASSIC)
MEANS = {"forced": 254.5877, "free": 254.5896, "none": 245.8708}


def solved(layout, rule):
    solver = Solver(layout, rule)
    for number in range(solver.steps):
        solver.step(number)
    return solver


def test_the_reachable_states():
    assert sum(len(STATES.uppers(row)) for row in STATES.all_rows()) == STATES.count == 536_448


@pytest.mark.parametrize(
    ("layout", "rule", "mean"), [(CLASSIC, "forced", MEANS["forced"]), (YACHT, "none", 166.9551)]
)
def test_a_shipped_table_is_what_the_solver_gives(layout, rule, mean):
    solver, shipped = solved(layout, rule), tables.load(layout, rule)
    assert solver.to_come(START, 0) == pytest.approx(mean, abs=0.00005)
    for row in states_of(layout).all_rows():
        uppers, values = map(np.array, zip(*shipped.to_come(row).items(), strict=True))
        assert abs(solver.to_come(row, uppers) - values).max() < 0.005001
    assert tables.path_of(layout, rule).stat().st_size < 450_000


@pytest.mark.parametrize(
    ("layout", "rule"), [(CLASSIC, "free"), (CLASSIC, "none"), (YATZY, "none")]
)
def test_another_table_follows_from_its_own_later_rows(layout, rule):
    states, shipped = states_of(layout), tables.load(layout, rule)
    solver = SmallSolver(changed(layout, boxes="chance"), rule)
    vars(solver).update(_layout=layout, _states=states)
    solver.to_come = lambda row, upper: shipped.to_come(row)[upper]
    for row in [row for row in states.all_rows() if row.filled != states.all_filled][::61]:
        for upper, value in [*shipped.to_come(row).items()][::17]:
            assert solver._turn(row, upper) == pytest.approx(value, abs=0.010001)


def test_the_chances_of_the_totals_give_the_mean_that_the_solver_found():
    layout = changed(CLASSIC, boxes="fives,FH,sixes,yahtzee", rolls=2, upper_bonus_from=28)
    solver = solved(layout, "forced")
    chances = Totals(layout, "forced", solver).chances()
    assert (chances.sum(), chances @ range(len(chances))) == pytest.approx(
        (1, solver.to_come(START, 0))
    )


@pytest.mark.parametrize("rule", MEANS)
def test_the_chances_of_the_totals(rule):
    chances = np.array(tables.load(CLASSIC, rule).chances)
    totals = np.arange(len(chances))
    mean = chances @ totals
    assert (chances.sum(), mean) == pytest.approx((1, MEANS[rule]), abs=0.00005)
    if rule == "forced":
        assert (chances @ (totals - mean) ** 2) ** 0.5 == pytest.approx(59.61, abs=0.005)
        assert np.searchsorted(chances.cumsum(), 0.5) == 248


def test_a_table_is_loaded_only_when_it_is_needed():
    code = """
from yahtzee_widget import Sheet, coach
from yahtzee_widget.coach.exact import tables
coach.odds("yahtzee")
assert tables.load.cache_info().currsize == 0
coach.expected_total(Sheet(joker="free"))
assert tables.load.cache_info().currsize == 1
import sys
assert not {"numpy", "traitlets"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_damaged_table_says_what_to_do(monkeypatch):
    monkeypatch.setattr(assets, "read", lambda _: b"half a file")
    with refused("damaged"):
        tables.load.__wrapped__(CLASSIC, "none")
