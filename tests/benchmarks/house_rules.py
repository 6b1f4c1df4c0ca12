"""How long the coach takes to solve house rules, and what its estimate loses without a table."""

import time

from tests.house_rules import CUSTOM
from yahtzee_widget import Box, Game, Rules
from yahtzee_widget.coach.choices import best_first
from yahtzee_widget.coach.estimate import estimate_for
from yahtzee_widget.coach.exact.small_solver import SmallSolver
from yahtzee_widget.coach.exact.solver import Solver
from yahtzee_widget.coach.exact.states import states_of
from yahtzee_widget.coach.move_values import MoveValues, move_values
from yahtzee_widget.coach.simulation import margin_of
from yahtzee_widget.games.sheets import pad_in_hand

from .result import Result

SOLVED = {
    "the upper boxes, without NumPy": (SmallSolver, Rules(boxes="upper")),
    "the upper boxes and Yahtzee, without NumPy": (SmallSolver, Rules(boxes=["upper", "yahtzee"])),
    "the classic sheet with four rolls": (Solver, Rules(rolls=4)),
    "sixteen boxes": (Solver, Rules(boxes=[*Box, *CUSTOM[:3]])),
}
GAMES = 300


def solving(what, kind, rules):
    times = [time.perf_counter()]
    solver = kind(rules.layout, rules.joker)
    times.append(time.perf_counter())
    for number in range(solver.steps):
        solver.step(number)
    times.append(time.perf_counter())
    size = len(solver.table())
    times.append(time.perf_counter())
    pause = max(times[1] - times[0], times[3] - times[2])
    detail = f"{states_of(rules.layout).count:,} states, {size:,} bytes, {pause:.2f} s at a stretch"
    return Result(f"Solving {what}", times[-1] - times[0], " s", detail)


def lost_by_estimate(rules, seed):
    """The cost of the estimate's choices in one game, by the exact table."""
    game, lost = Game(seed=seed, rules=rules), 0
    while not game.is_over:
        dice, left, pad = game.dice or game.roll(), game.rolls_left, pad_in_hand(game)
        move = best_first(MoveValues(pad, estimate_for(rules.layout)).choices(dice, left))[0]
        exact = move_values(pad).choices(dice, left)
        lost += max(exact.values()) - exact[move]
        game.play(move)
    return lost


def measure():
    for what, (kind, rules) in SOLVED.items():
        yield solving(what, kind, rules)
    for rules in (Rules(), Rules.yatzy(), Rules.yacht(), Rules(rolls=4)):
        # Other seeds than those on which its two constants were chosen.
        losses = [lost_by_estimate(rules, seed) for seed in range(1000, 1000 + GAMES)]
        detail = f"± {margin_of(losses):.1f} in {GAMES} games"
        yield Result(f"The estimate loses, by {rules}", sum(losses) / GAMES, " points", detail)
