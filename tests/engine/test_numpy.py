import numpy as np
import pytest

from yahtzee_widget import CustomBox, Game, Rules, YahtzeeError, score


@pytest.mark.parametrize("dice", [np.array([4, 4, 2, 5, 4]), [*map(np.uint8, (4, 4, 2, 5, 4))]])
def test_dice(dice):
    thrown = Game().roll(landed=dice)
    assert (thrown, {type(face) for face in thrown}) == ((4, 4, 2, 5, 4), {int})


@pytest.mark.parametrize(
    ("dice", "cause"),
    [
        ([np.True_, 2, 3, 4, 5], "True"),
        (np.ones((5, 5), int), "1 to 6"),
        (np.array(1.5), "Can't read"),
    ],
)
def test_what_is_not_dice(dice, cause):
    with pytest.raises(YahtzeeError, match=cause):
        score(dice, "chance")


def test_house_rules():
    top = CustomBox("Top", np.max)
    game = Game(rules=Rules(boxes=np.array(["sixes", top], object), rolls=np.int8(4)))
    assert game.rules == Rules(boxes=["sixes", CustomBox("Top", max)], rolls=4)
    game.roll(), game.roll()
    assert game.to_pandas()["roll"].tolist() == [1, 2]


def test_names_and_seeds():
    game = Game(np.array(["Ada", "Bo"]), seed=np.int64(7))
    assert (game.players, game.seed) == (("Ada", "Bo"), 7)
