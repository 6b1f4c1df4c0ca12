from fractions import Fraction
from itertools import product

import pytest

from tests.support import cases
from yahtzee_widget import Box, YahtzeeError, coach, score


@pytest.mark.parametrize("case", cases("coach")["odds"], ids=lambda case: case["box"])
def test_the_reference_odds(case):
    assert coach.odds(case["box"], case["dice"], case["rolls_left"]) == Fraction(case["odds"])


def test_the_odds_of_a_yahtzee():
    assert coach.odds("yahtzee") == Fraction(347897, 7558272)


@pytest.mark.parametrize("box", list(Box))
def test_a_given_keep_against_counting_every_throw(box):
    par = 3 * (list(Box).index(box) + 1) if box in list(Box)[:6] else 1
    made = [score((3, 4, *rest), box) >= par for rest in product(range(1, 7), repeat=3)]
    assert coach.odds(box, "34466", 1, keep="34") == Fraction(sum(made), 216)


@pytest.mark.parametrize("box", list(Box))
@pytest.mark.parametrize("dice", ["23455", "11266", "44444"])
def test_the_best_keep_achieves_the_odds(box, dice):
    assert coach.odds(box, dice, 2, coach.best_keep(box, dice, 2)) == coach.odds(box, dice, 2)


def test_with_no_rolls_left_the_dice_decide():
    assert [coach.odds("fours", dice, 0) for dice in ("44412", "44312")] == [1, 0]
    assert coach.best_keep("full house", "22333") == (2, 2, 3, 3, 3)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"dice": "12345", "rolls_left": 3}, "from 0 to 2"),
        ({"rolls_left": 0}, "from 1 to 3"),
        ({"dice": "12345", "keep": "66"}, "none showing 6"),
        ({"dice": "12345", "rolls_left": 0, "keep": "1"}, "nothing to keep"),
        ({"keep": "1"}, "no dice to keep"),
    ],
)
def test_an_impossible_question_is_refused(arguments, cause):
    with pytest.raises(YahtzeeError, match=cause):
        coach.odds("ones", **arguments)
