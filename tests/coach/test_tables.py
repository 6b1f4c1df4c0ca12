import subprocess
import sys

import numpy as np
import pytest

from yahtzee_widget import YahtzeeError, assets
from yahtzee_widget.coach.exact import tables
from yahtzee_widget.coach.exact.solver import Solver
from yahtzee_widget.coach.exact.tables import START, states_of
from yahtzee_widget.engine.boxes import CLASSIC

STATES = states_of(CLASSIC)
MEANS = {"forced": 254.5877, "free": 254.5896, "none": 245.8708}


def test_the_reachable_states():
    assert sum(len(STATES.uppers(row)) for row in STATES.all_rows()) == 536_448


def test_the_official_table_is_what_the_solver_gives():
    rule = "forced"
    solver, data = Solver(CLASSIC, rule), tables.path_of(CLASSIC, rule).read_bytes()
    solved, shipped = solver.to_come, tables.StrategyTable(CLASSIC, data)
    assert solved[START][0] == pytest.approx(MEANS[rule], abs=0.00005)
    errors = (
        abs(v - solved[row][u])
        for row in STATES.all_rows()
        for u, v in shipped.to_come(row).items()
    )
    assert max(errors) < 0.005001
    assert len(data) < 450_000


@pytest.mark.parametrize("rule", ["free", "none"])
def test_a_house_rules_table_follows_from_its_own_later_rows(rule):
    solver, shipped = Solver(CLASSIC, rule), tables.load(CLASSIC, rule)
    to_come = {row: np.zeros(CLASSIC.upper_bonus_from + 1) for row in STATES.all_rows()}
    for row, values in to_come.items():
        values[list(shipped.to_come(row))] = list(shipped.to_come(row).values())
    for row in STATES.all_rows()[::31]:
        assert solver.solve_row(row, to_come) == pytest.approx(to_come[row], abs=0.010001)
    assert to_come[START][0] == round(MEANS[rule], 2)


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
    with pytest.raises(YahtzeeError, match=r"none\.bin is missing or damaged"):
        tables.load.__wrapped__(CLASSIC, "none")
