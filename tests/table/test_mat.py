"""What the mat of Free for All says."""

import re
from dataclasses import replace

import pytest

from tests.support import refused
from yahtzee_widget import FreeForAll, Steal
from yahtzee_widget.engine.dice import ROLLS
from yahtzee_widget.engine.mat import Home, beats, fits, rule_of
from yahtzee_widget.games.decks import our_deck
from yahtzee_widget.i18n import ENGLISH, Language
from yahtzee_widget.table import mat


@pytest.mark.parametrize("has_yahtzee_cards", [True, False])
@pytest.mark.parametrize("card", dict.fromkeys(our_deck()), ids=str)
def test_every_way_to_steal_that_is_shown_can_be_done(card, has_yahtzee_cards):
    game = FreeForAll(seed=1)
    board, turns = game.record.now.board, game.record.turn_rules
    board = board if has_yahtzee_cards else replace(board, yahtzee_cards=())
    with_a_choice = [dice for dice in ROLLS if not turns.board_after_roll(board, 0, dice)]
    strength = rule_of(card).pattern.strength
    for mark in {strength(dice): dice for dice in with_a_choice if fits(card.box, dice)}.values():
        home = Home(card, mark)
        steals = {strength(dice) for dice in with_a_choice if beats(dice, home)}
        shown = mat._won(home, ENGLISH, False, has_yahtzee_cards)["card"]["needs"]
        wanted = [(str(min(steals)), "+" * (len(steals) > 1))] if steals else []
        assert re.findall(r"(\d+)(\+?)", shown) == wanted


def test_four_ones_cannot_be_stolen_while_five_would_end_the_turn():
    game = FreeForAll(
        ["Ada", "Bo"],
        first="Ada",
        deck=[
            {"box": "ones", "points": 2, "copies": 9},
            {"box": "yahtzee", "points": 10, "copies": 1},
        ],
    )
    game.roll(landed="11112"), game.take(0), game.roll(landed="11123")
    assert mat.board(game, ENGLISH)["homes"][0]["won"]["card"]["needs"] == "Can't be stolen"
    with refused("card_not_won") as caught:
        game.play(Steal("Ada"))
    assert "no roll does" in str(caught.value)
    game.roll(landed="11111"), game.roll(landed="11112"), game.take(0)
    assert mat.board(game, ENGLISH)["homes"][0]["won"]["card"]["needs"] == "To steal: 5 ones"


@pytest.mark.parametrize(
    ("players", "english", "german"),
    [
        (["You", "Bo"], "Bo rolled 5-6-5-3-5 and stole your Fives.", "Bo hat dir mit 5-6-5-3-5"),
        (
            ["Bo", "You"],
            "You rolled 5-6-5-3-5 and stole Fives from Bo.",
            "Du hast Bo mit 5-6-5-3-5",
        ),
    ],
)
def test_a_steal_is_told_with_you_in_either_role(players, english, german):
    game = FreeForAll(players, first=players[0], deck=[{"box": "fives", "points": 4, "copies": 9}])
    game.roll(landed="55123"), game.take(0), game.roll(landed="56535"), game.steal(players[0])
    assert ENGLISH(mat.last_turn(game)).startswith(english)
    assert Language.load("de")(mat.last_turn(game)).startswith(german)
