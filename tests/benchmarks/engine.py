"""Random legal games, against pyhtzee. Both pick from their list of legal moves in the same way."""

import random
import statistics
import time

from pyhtzee import Pyhtzee

from yahtzee_widget import Game

from .result import Result

GAMES, ROUNDS = 500, 9


def ours(seed, choose):
    game = Game(["Ada"], seed=seed)
    while not game.is_over:
        game.play(choose(game.moves()))
    return game.totals


def theirs(seed, choose):
    game = Pyhtzee(seed=seed)
    while not game.is_finished():
        game.take_action(choose(game.get_possible_actions()))
    return game.get_total_score()


def games_per_second(play, first_seed):
    choose = random.Random(first_seed).choice
    start = time.perf_counter()
    for seed in range(first_seed, first_seed + GAMES):
        play(seed, choose)
    return GAMES / (time.perf_counter() - start)


def measure():
    rounds = [
        [games_per_second(play, 1 + number * GAMES) for play in (ours, theirs)]
        for number in range(ROUNDS)
    ]
    mine, other = (statistics.median(speeds) for speeds in zip(*rounds, strict=True))
    detail = f"{mine:.0f} against {other:.0f} games a second"
    yield Result("Random games, against pyhtzee", mine / other, "x", detail, at_least=2)
