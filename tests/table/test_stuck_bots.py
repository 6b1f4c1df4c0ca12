"""A bot that never answers is treated like one that raised."""

import itertools
import math
import sys
import time

import pytest

from tests.support import ask
from yahtzee_widget import Game, YahtzeeError, coach
from yahtzee_widget.coach import time_limit
from yahtzee_widget.table import bot_seats
from yahtzee_widget.table.controller import GameController


@pytest.fixture(autouse=True)
def _short_limit(monkeypatch):
    monkeypatch.setattr(bot_seats, "TIME_LIMIT", 0.05)


def after_its_first_choice(bot):
    game = Game("Bo", seed=1)
    bot_seats.seat_bots(game, {"Bo": bot})
    table = GameController(game)
    for _ in range(2):
        assert "error" not in ask(table, "bot")
    return table


def fault_of(table):
    return table.traits()["_state"]["fault"]


def spins(view):
    while True:
        pass


def spins_on_one_line(view):
    while True: pass  # fmt: skip  # noqa: E701


def counts(view):
    return max(number for number in itertools.count())


def asks_for_a_long_simulation(view):
    coach.simulate("beginner", games=10**6)


def retries(view):
    while True:
        try:
            return view.score("no such box")
        except Exception:
            continue


def swallows_everything(view):
    while True:
        try:  # noqa: SIM105
            spins(view)
        except:  # noqa: E722
            pass


def exits(view):
    sys.exit("Enough.")


def is_interrupted(view):
    raise KeyboardInterrupt


ENDLESS = [spins, spins_on_one_line, counts, asks_for_a_long_simulation, retries]


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        *((bot, "was stopped after 0.05 s") for bot in [*ENDLESS, swallows_everything]),
        (exits, "raised SystemExit: Enough."),
        (is_interrupted, "was interrupted"),
    ],
)
def test_a_person_makes_the_move_of_a_bot_that_gave_none(bot, cause):
    tracer = sys.gettrace()
    table = after_its_first_choice(bot)
    assert f"the strategy {bot.__name__} {cause}" in fault_of(table)
    assert fault_of(table).endswith("Make this move for it.")
    assert sys.gettrace() is tracer
    assert "error" not in ask(table, "score", box="chance")
    assert (table.mode, fault_of(table)) == ("bot", "")


@pytest.mark.parametrize("bot", [spins, lambda view: view.score("chance")])
def test_a_debuggers_tracer_is_put_back(bot):
    def debugger(*_):
        return None

    before = sys.gettrace()
    sys.settrace(debugger)
    try:
        after_its_first_choice(bot)
        assert sys.gettrace() is debugger
    finally:
        sys.settrace(before)


@pytest.mark.parametrize("seconds", [30, math.inf])
def test_a_slow_bot_can_ask_for_more_time(seconds):
    def ponders(view):
        time.sleep(0.1)
        return view.score("chance")

    assert "was stopped" in fault_of(after_its_first_choice(ponders))
    ponders.time_limit = seconds
    assert after_its_first_choice(ponders).game.turn == 2


@pytest.mark.parametrize("seconds", [0, -1, math.nan, "5", None])
def test_a_bad_limit_is_refused_as_the_bot_sits_down(seconds):
    def bot(view):
        return view.score("chance")

    bot.time_limit = seconds
    with pytest.raises(YahtzeeError, match="time_limit is a number of seconds"):
        bot_seats.seat_bots(Game("Bo"), {"Bo": bot})


def test_built_in_bots_and_simulations_are_not_traced(monkeypatch):
    monkeypatch.delattr(time_limit, "_Watch")
    assert not fault_of(after_its_first_choice(coach.tips))
    coach.simulate(lambda view: coach.beginner(view), games=2)


def test_an_interrupt_ends_a_simulation_and_an_exit_is_its_strategys_fault():
    with pytest.raises(KeyboardInterrupt):
        coach.simulate(is_interrupted, games=2)
    with pytest.raises(YahtzeeError, match="raised SystemExit"):
        coach.simulate(exits, games=2)
