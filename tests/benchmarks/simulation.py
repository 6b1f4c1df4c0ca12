"""Perfect games and solving, against the Rust package yatzy-solver, and a pupil's bot."""

import json
import statistics
import subprocess
import sys

import yatzy_solver

from yahtzee_widget import Game, coach
from yahtzee_widget.coach.exact.solver import Solver
from yahtzee_widget.engine.boxes import CLASSIC

from .coach import seconds
from .result import Result

# Linux gives the peak memory in kilobytes. Every other process is counted at the largest's peak.
MILLION = """
import json, resource, time
from yahtzee_widget import coach
from yahtzee_widget.coach import cores, solo_games
start = time.perf_counter()
run = coach.simulate(coach.strongest, 1_000_000, seed=1, boxes=True)
took = time.perf_counter() - start
frame = run.to_pandas()
own, other = (resource.getrusage(who).ru_maxrss for who in (0, -1))
others = min(cores.core_count(), solo_games._MOST_PROCESSES) - 1
print(json.dumps([took, (own + others * other) / 1e6, run.mean]))
"""


def race(ours, theirs, rounds):
    """The median seconds of each, taking turns."""
    times = [(seconds(ours), seconds(theirs)) for _ in range(rounds)]
    return map(statistics.median, zip(*times, strict=True))


def solve():
    solver = Solver(CLASSIC, "free")  # As in its "american" rules.
    for number in range(solver.steps):
        solver.step(number)
    return solver.table()


def build():
    return yatzy_solver.Solver.build(yatzy_solver.Variant("american"))


def collector(view):
    """From the lesson on bots."""
    face = max(view.dice, key=view.dice.count)
    count = view.dice.count(face)
    if view.rolls_left and count < 5:
        return view.keep([face] * count)
    options = view.options()
    return view.score(max(options, key=options.get))


def through_a_game(games):
    for seed in range(games):
        game = Game(seed=seed)
        while not game.is_over:
            game.play(collector(game.view())) if game.dice else game.roll()


def measure():
    ours, theirs = race(solve, build, 3)
    detail = f"{ours:.1f} against {theirs:.1f} s"
    yield Result("Solving the classic sheet, against Rust", ours / theirs, "x", detail, at_most=1.2)

    rust = build()
    for games, rounds, least in [(1000, 9, 0.8), (100_000, 3, 3)]:
        ours, theirs = race(
            lambda games=games: coach.simulate(coach.strongest, games, seed=1),
            lambda games=games: rust.simulate(games, seed=1),
            rounds,
        )
        detail = f"{games / ours:,.0f} against {games / theirs:,.0f} a second"
        what = f"{games:,} perfect games, against Rust"
        yield Result(what, theirs / ours, "x", detail, at_least=least)

    took, memory, mean = json.loads(subprocess.check_output([sys.executable, "-c", MILLION]))
    detail = f"In {took:.0f} s, with a mean of {mean:.2f}"
    yield Result("A million games with their boxes, in pandas", memory, " GB", detail, at_most=1)

    ours, loop = race(lambda: coach.simulate(collector, 500, 1), lambda: through_a_game(500), 7)
    detail = f"{500 / ours:,.0f} against {500 / loop:,.0f} games a second"
    yield Result("The lesson's bot, against a loop over Game", loop / ours, "x", detail)

    few, many = race(*(lambda n=n: coach.simulate("beginner", n, 1) for n in (200, 2000)), 5)
    yield Result("Simulating ten times the games", many / few, "x", at_most=12)
