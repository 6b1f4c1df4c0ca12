import pickle

import pytest

from tests.support import FOURS, FULL, LOWER, PAR
from yahtzee_widget import Box, IllegalMoveError, Sheet, YahtzeeError


def test_writing_makes_a_new_sheet():
    sheet = Sheet()
    after = sheet.write("Fours", "44425")
    assert (sheet["fours"], after["fours"]) == (None, 12)
    after.boxes.clear()
    assert after.boxes == {Box.FOURS: 12}
    assert after.open_boxes == tuple(box for box in Box if box != "fours")
    with pytest.raises(AttributeError):
        after.total = 1000


def test_a_sheet_is_a_value():
    sheet = Sheet({"yahtzee": 50}, joker="free").write("fours", FOURS)
    assert repr(sheet) == "Sheet({'fours': 20, 'yahtzee': 50}, yahtzee_bonuses=1, joker='free')"
    assert {sheet, eval(repr(sheet)), pickle.loads(pickle.dumps(sheet))} == {sheet}
    assert Sheet() != Sheet(joker="none")


def test_the_upper_bonus_comes_at_63():
    assert Sheet(PAR).upper_bonus == 35
    assert Sheet(PAR | {"ones": 2}).upper_bonus == 0


def test_a_filled_box_is_refused():
    with pytest.raises(IllegalMoveError, match=r"Fours is already filled, with 12\. Choose"):
        Sheet({"fours": 12}).write("fours", "44444")
    with pytest.raises(IllegalMoveError, match="This sheet is full"):
        Sheet(FULL).write("fours", "44444")


@pytest.mark.parametrize(
    ("boxes", "remedy"),
    [({"yahtzee": 50}, "must go in fours"), ({"yahtzee": 0, "fours": 4}, "an open lower box")],
)
def test_a_box_that_the_joker_rule_bars_is_refused(boxes, remedy):
    with pytest.raises(IllegalMoveError, match=f"joker rule doesn't allow ones.*{remedy}"):
        Sheet(boxes).write("ones", FOURS)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (({"fours": 13},), "13 in fours. That box can hold 0, 4, 8, 12, 16 or 20"),
        (({"chance": 0},), "can hold 5 to 30"),
        (({"three_of_a_kind": 4},), "can hold 0 or 5 to 30"),
        (({"full_house": 20},), "0 or 25"),
        (({"ones": True},), "True"),
        (({"ones": -1},), "-1"),
        (({"ones": 1, "aces": 2},), "ones twice"),
        (([1, 2],), "made from boxes"),
        (({}, 1), "needs 50"),
        (({"yahtzee": 0, "fours": 20}, 1), "needs 50"),
        (({"yahtzee": 50}, -1), "counts the bonuses"),
        (({"yahtzee": 50}, 1), "at most 0"),
        (({"yahtzee": 50, "fours": 20}, 100), "at most 1 Yahtzee bonus,"),
        (({"yahtzee": 50, "fours": 12}, 1), "at most 0"),
        (({"yahtzee": 50, "large_straight": 40}, 1), "at most 0"),
        (({"yahtzee": 50, "fours": 12, "chance": 25}, 1), "at most 0"),
        (({"yahtzee": 50, "fours": 20}, 1, "none"), "pays no Yahtzee bonus"),
        ((LOWER | {"ones": 0, "twos": 0}, 5), "at most 4"),
    ],
)
def test_a_sheet_that_no_game_could_reach_is_refused(arguments, cause):
    with pytest.raises(YahtzeeError, match=cause):
        Sheet(*arguments)
