"""What a table shows and says of a position."""

import pytest

from tests.support import FOURS, FULL, LOWER, PAR, all_but
from yahtzee_widget import Game, Rules
from yahtzee_widget.table.controller import GameController


def state(game):
    return GameController(game).traits()["_state"]


@pytest.mark.parametrize(
    ("joker", "boxes", "words"),
    [
        ("forced", {}, "Write it in the Yahtzee box for 50"),
        ("forced", {"yahtzee": 50}, "100 bonus! It must go in fours"),
        ("forced", {"yahtzee": 0}, "no bonus"),
        ("forced", {"yahtzee": 50, "fours": 8}, "since fours is filled. It gets full points"),
        ("forced", LOWER | {"fours": 8}, "as 0 in an upper box"),
        ("free", {"yahtzee": 50}, "full house and the straights while fours is open"),
        ("free", {"yahtzee": 50, "fours": 8}, "any open box. It gets full points"),
        ("none", {"yahtzee": 50}, "ordinary roll"),
    ],
)
def test_a_joker_is_explained(joker, boxes, words):
    game = Game({"Ada": boxes}, rules=Rules(joker))
    game.roll(landed=FOURS)
    assert words in state(game)["prompt"]


def test_a_barred_box_says_why_and_bonuses_are_told():
    game = Game({"Ada": {"yahtzee": 50, "fives": 25, "sixes": 24}})
    game.roll(landed=FOURS)
    choices = state(game)["board"]["choices"][0]
    assert choices["fours"] == {"points": 20, "counts": 20, "bonus": 100}
    assert choices["chance"] == {"barred": "Joker: fours first"}
    game.score("fours")
    told = "Ada wrote 20 in fours, and earned a Yahtzee bonus of 100 and the upper bonus of 35."
    assert state(game)["prompt"].startswith(told)


@pytest.mark.parametrize(
    ("boxes", "bonus"), [({}, None), (PAR, 35), (all_but("ones") | {"sixes": 12}, 0)]
)
def test_the_upper_bonus_is_open_won_or_out_of_reach(boxes, bonus):
    assert state(Game({"Ada": boxes}))["board"]["sums"][0][0]["upper_bonus"] == bonus


def test_a_tied_roll_off_shows_each_total():
    game = next(g for seed in range(99) if len((g := Game("A, B", seed=seed)).roll_off) == 2)
    first, second = (entry["totals"] for entry in state(game)["roll_off"])
    assert (first[0] == second[0], first[1] == second[1]) == (True, False)
    assert f"a tie on {first[0]}" in state(game)["prompt"]
    game.roll()
    assert state(game)["roll_off"] == []


def test_tied_players_share_a_place():
    standings = state(Game({"Ada": FULL | {"chance": 5}, "Bo": FULL, "Cy": FULL}))["standings"]
    assert [(entry["seat"], entry["place"]) for entry in standings] == [(1, 1), (2, 1), (0, 3)]
