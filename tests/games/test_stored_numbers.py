"""Python may give a number as text, but a save may not."""

import json
import re

import pytest

from tests.support import all_but
from yahtzee_widget import FreeForAll, Game, Rules, SaveError, Score, coach
from yahtzee_widget.games.formats.save_file import dumps
from yahtzee_widget.games.saves import loads


@pytest.mark.parametrize(
    ("game", "field"),
    [
        (Game({"Ada": {"ones": 2}}), "ones"),
        (Game({"Ada": {"ones": 2}}), "yahtzee_bonuses"),
        (Game(rules=Rules(target=200)), "target"),
        (Game(rules=Rules.triple(multipliers=(1, 2, 3))), "multipliers"),
        (FreeForAll(), "copies"),
    ],
)
def test_a_save_holds_no_number_as_text(game, field):
    text = re.sub(rf'("{field}": \[?)(\d+)', r'\1"\2"', dumps(game))
    assert json.loads(text) != json.loads(dumps(game))
    with pytest.raises(SaveError, match=f"Expected a whole number for '{field}'"):
        loads(text.encode(), "game.json")


def test_a_sheets_index_may_be_text():
    assert Score("ones", "1") == Score("ones", 1)


def test_a_review_calls_the_scratch_that_was_played_one():
    game = Game({"Ada": all_but("yahtzee", "large_straight")})
    game.roll(landed="23456"), game.score("yahtzee")
    assert str(coach.review(game)["Ada"].mistakes[0].played) == "scratch Yahtzee for 0"
