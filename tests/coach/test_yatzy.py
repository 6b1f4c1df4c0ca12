"""The coach at Yatzy. The benchmarks check its advice against another solver."""

from fractions import Fraction

import numpy as np
import pytest

from tests.support import YATZY_FULL, play_randomly, refused
from yahtzee_widget import Game, Roll, Rules, Score, Sheet, coach
from yahtzee_widget.coach.exact import tables
from yahtzee_widget.engine.boxes import YATZY

RULES = Rules.yatzy()


def after(dice, rolls=1, **game):
    game = Game(rules=RULES, **game)
    for _ in range(rolls):
        game.roll(landed=dice)
    return game


def test_best_play_averages_248_44_both_backward_and_forward():
    chances = np.array(tables.load(YATZY, "none").chances)
    assert coach.expected_total(Sheet(rules=RULES)) == 248.44
    assert (chances.sum(), chances @ range(375)) == pytest.approx((1, 248.44), abs=0.005)


def test_a_last_turn_for_one_box_is_worth_its_odds():
    sheet = Sheet(YATZY_FULL | {"large_straight": None}, rules=RULES)
    odds = coach.odds("large straight", rules=RULES)
    assert coach.expected_total(sheet) == pytest.approx(sheet.total + 20 * odds, abs=0.005)


def test_the_odds_are_of_its_own_boxes():
    assert coach.odds("two pairs", rolls_left=1, rules=RULES) == Fraction(1800 + 300, 6**5)
    assert coach.odds("one pair", rolls_left=1, rules=RULES) == 1 - Fraction(720, 6**5)
    assert coach.odds("large straight", "23455", 1, rules=RULES) == Fraction(1, 6)
    assert coach.best_keep("small straight", "13456", rules=RULES) == (1, 3, 4, 5)


def test_advice_and_reviews_call_it_yatzy():
    assert str(coach.advise("66666", 0, Sheet(rules=RULES))[0]) == "write Yatzy"
    game = after("66666", players="Ada")
    game.score("one pair")
    (mistake,) = coach.review(game)["Ada"].mistakes
    assert (str(mistake.played), str(mistake.best)) == ("write one pair", "write Yatzy")


def test_a_review_adds_up():
    game = play_randomly(Game("Ada", seed=1, rules=RULES))
    review = coach.review(game)["Ada"]
    assert review.start + review.luck - review.cost == pytest.approx(game.totals["Ada"])
    assert (review.start, review.percentile < 1) == (248.44, True)


def test_the_bots_rank_as_their_names_say():
    runs = coach.compare(["beginner", "tips", "strongest"], 60, seed=1, rules=RULES)
    for better, worse in [("tips", "beginner"), ("strongest", "tips")]:
        lead, margin = runs.lead(better, worse)
        assert lead > margin
    low, high = runs["strongest"].interval
    assert low < 248.44 < high


def test_the_tips_bot_knows_that_its_straights_are_exact():
    assert coach.tips(after("12345").view()) == Score("small straight")
    only_large = {"Ada": {"small_straight": 15}}
    assert coach.tips(after("12344", players=only_large).view()) == Roll([3, 4])


def test_before_the_end_there_is_no_chance_to_win_so_the_champion_plays_for_points():
    game = after("12456", players=["Ada", "Bo"])
    assert coach.champion(game.view()) == coach.strongest(game.view())
    with refused("not_supported"):
        coach.win_chances(game)
    with refused("not_supported"):
        coach.advise("12456", 2, Sheet(rules=RULES), target=200)


def test_in_the_last_turn_the_champion_goes_for_the_win():
    """Ada needs 22 in two pairs. For points she would take the 20 that she has."""
    sheets = {"Ada": YATZY_FULL | {"two_pairs": None}, "Bo": YATZY_FULL | {"chance": 24}}
    game = after("66441", rolls=2, players=sheets, first="Ada")
    assert game.totals["Bo"] - game.totals["Ada"] == 21
    assert coach.strongest(game.view()) == Score("two pairs")
    assert coach.champion(game.view()) == Roll([0, 1])
    # Two or three fives among three dice.
    assert coach.win_chances(game) == pytest.approx({"Ada": 16 / 216, "Bo": 200 / 216})


def test_in_the_last_round_equal_sheets_have_equal_chances():
    game = Game(dict.fromkeys("AB", YATZY_FULL | {"one_pair": None}), rules=RULES)
    assert coach.win_chances(game) == pytest.approx({"A": 0.5, "B": 0.5})


def test_a_tournament_is_played_by_its_rules():
    cup = coach.tournament({"A": "tips"}, games=3, seed=1, rules=RULES)
    mean = coach.simulate("tips", 3, seed=1, rules=RULES).mean
    assert cup.leaderboard[0]["mean"] == pytest.approx(mean, abs=0.05)
