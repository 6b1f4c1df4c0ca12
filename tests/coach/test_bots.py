import ast
import inspect
from fractions import Fraction
from itertools import pairwise

import pytest

import yahtzee_widget
from tests.support import FULL, ROOT
from yahtzee_widget import Box, FreeForAll, Game, Roll, Rules, Score, Steal, Take, coach
from yahtzee_widget.coach import mat_bots, sheet_bots
from yahtzee_widget.coach.free_for_all import card_goal
from yahtzee_widget.coach.strategies import play_out

LEVELS = [coach.beginner, coach.tips, coach.strongest]
RULES = [Rules(), Rules("free"), Rules("none"), Rules.triple(), Rules.triple(False, (1, 2, 3))]


def rolled(game, dice, times=1):
    for _ in range(times):
        game.roll(landed=dice)
    return game.view()


@pytest.mark.parametrize("bot", LEVELS)
@pytest.mark.parametrize("rules", RULES, ids=repr)
def test_every_bot_plays_every_game_to_its_end(bot, rules):
    lucky = [{"yahtzee": 50}] * len(rules.multipliers) if rules.together else [FULL, {}, {}]
    game = Game({"Ada": {}, "Bo": lucky}, seed=3, rules=rules)
    while not game.is_over:
        is_lucky = not game.dice and game.turn % 3 == 0
        game.play(Roll(landed="44444") if is_lucky else bot(game.view()))
    assert min(game.totals.values()) > 100


@pytest.mark.parametrize("count", [2, 6])
def test_every_bot_plays_free_for_all_to_its_end(count):
    for seed in range(3):
        mat = FreeForAll(list("ABCDEF"[:count]), seed=seed)
        play_out(mat, dict(zip(mat.players, LEVELS[seed:] + LEVELS * 2, strict=False)))
        assert mat.winners


def test_each_level_beats_the_one_below():
    runs = coach.compare(LEVELS, games=120, seed=1)
    for below, above in pairwise(runs):
        lead, margin = runs.lead(above, below)
        assert lead > margin


def test_the_three_tips():
    assert coach.tips(rolled(Game(), "22661")) == Roll([2, 3])
    assert coach.tips(rolled(Game(), "55612")) == Roll([0, 1])
    assert coach.tips(rolled(Game(), "66541", times=3)) != Score("chance")


def test_the_strongest_weighs_chips():
    mat = FreeForAll(first="Player 1", deck=[{"box": "sixes", "points": 4, "copies": 9}])
    rolled(mat, "12345", times=3)
    mat.bust()
    rolled(mat, "66661")
    mat.take(0)
    assert coach.strongest(rolled(mat, "61123", times=3)) in (Take(1), Take(2))


def test_the_strongest_weighs_the_risk_of_a_steal():
    deck = [{"box": "ones", "points": 4, "copies": 2}, {"box": "sixes", "points": 3}]
    mat = FreeForAll("A, B, C", first="A", deck=deck)
    move = coach.strongest(rolled(mat, "66661", times=3))
    assert mat.centre[move.card].box is Box.SIXES
    assert mat.centre[coach.beginner(mat.view()).card].box is Box.ONES
    mat.take("ones")
    assert coach.strongest(rolled(mat, "11112", times=3)) == Steal("A")


def test_the_odds_of_a_card_count_the_yahtzee_that_ends_the_turn_first():
    deck = [{"box": "four of a kind", "points": 8, "copies": 3}]
    for extra, odds in [([], 1), ([{"box": "yahtzee", "points": 10}], Fraction(5, 6))]:
        mat = FreeForAll(deck=deck + extra)
        assert card_goal(mat.view(), mat.centre[0]).keeping((2, 2, 2, 2), 2) == odds


@pytest.mark.parametrize("module", [sheet_bots, mat_bots])
def test_the_simple_bots_use_only_public_names(module):
    api = (ROOT / "tests" / "public_api.txt").read_text().splitlines()
    public = {line.partition("(")[0].rpartition(".")[2] for line in api}
    nodes = list(ast.walk(ast.parse(inspect.getsource(module))))
    used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    assert used - public <= {"count", "index", "values"}
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
    assert {node.module for node in imports} <= {yahtzee_widget.__name__, "sheet_bots"}
