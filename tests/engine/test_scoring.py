from itertools import product

import pytest

from tests.support import cases
from yahtzee_widget import Box, Game, Sheet, score

CASES = cases("scoring")


def naive_score(dice, box):
    """The rules read off the sheet, by matching text. It shares nothing with the engine."""
    text = "".join(sorted(map(str, dice)))
    distinct = "".join(sorted(set(text)))
    upper = ["ones", "twos", "threes", "fours", "fives", "sixes"]
    if box in upper:
        return sum(die for die in dice if die == upper.index(box) + 1)
    houses = [a * 3 + b * 2 for a in "123456" for b in "123456" if a != b]
    fits, points = {
        "three_of_a_kind": (any(face * 3 in text for face in "123456"), sum(dice)),
        "four_of_a_kind": (any(face * 4 in text for face in "123456"), sum(dice)),
        "full_house": (text in houses or text[::-1] in houses, 25),
        "small_straight": (any(run in distinct for run in ("1234", "2345", "3456")), 30),
        "large_straight": (text in ("12345", "23456"), 40),
        "yahtzee": (len(distinct) == 1, 50),
        "chance": (True, sum(dice)),
    }[box]
    return points if fits else 0


@pytest.mark.parametrize("box", list(Box))
def test_every_roll_agrees_with_a_naive_scorer(box):
    for dice in product(range(1, 7), repeat=5):
        assert score(dice, box) == naive_score(dice, box.value), dice


@pytest.mark.parametrize("case", CASES["scores"])
def test_reference_scores(case):
    assert {box: score(case["dice"], box) for box in Box} == case["points"]


@pytest.mark.parametrize("case", CASES["options"])
def test_reference_options_and_bonuses(case):
    sheet = Sheet(case["sheet"], joker=case["joker"])
    assert sheet.options(case["dice"]) == case["options"]
    for box, points in case["options"].items():
        after = sheet.write(box, case["dice"])
        assert after[box] == points
        assert after.total - sheet.total == points + case["yahtzee_bonus"]
    game = Game({"Ada": sheet})
    game.roll(landed=case["dice"])
    assert game.options() == game.view().options() == case["options"]


@pytest.mark.parametrize("case", CASES["totals"])
def test_reference_totals(case):
    assert Sheet(case["sheet"]).total == case["total"]


@pytest.mark.parametrize("case", CASES["games"])
def test_the_best_and_worst_games(case):
    game = Game(["Ada"])
    for box, dice in case["turns"]:
        game.roll(landed=dice)
        game.score(box)
    assert game.is_over
    assert game.totals == {"Ada": case["total"]}
    assert eval(repr(game.sheets["Ada"][0])).total == case["total"]
