"""Figures and words that a newcomer could take the wrong way."""

import pytest

from tests.support import all_but, play_randomly
from yahtzee_widget import FreeForAll, Game, Rules, coach, picture, score_sheet
from yahtzee_widget.i18n import ENGLISH
from yahtzee_widget.table.coaching import hint_state
from yahtzee_widget.table.controller import GameController


def state(game):
    return GameController(game, ENGLISH).traits()["_state"]


def test_a_scratch_is_called_one():
    game = Game({"Ada": all_but("yahtzee", "large_straight")})
    game.roll(landed="23366")
    assert hint_state(game, 0, ENGLISH)["title"] == "Scratch Yahtzee for 0"
    game.roll(landed="23366"), game.roll(landed="23366"), game.score("large straight")
    best = coach.review(game)["Ada"].mistakes[-1].best
    assert (str(best), repr(best)[:7]) == ("scratch Yahtzee for 0", "Choice(")


def test_a_joker_is_no_scratch():
    assert str(coach.advise("44444", 0, all_but("full_house"))[0]) == "write full house"


def test_triple_announces_what_a_bonus_counts():
    game = Game({"Ada": [{"yahtzee": 50}] * 3}, rules=Rules.triple(multipliers=(1, 2, 3)))
    game.roll(landed="44444")
    assert "100 to 300 bonus" in state(game)["prompt"]
    assert [sheet["fours"]["bonus"] for sheet in state(game)["board"]["choices"]] == [100, 200, 300]
    game.score("fours", sheet=2)
    assert "a Yahtzee bonus of 300 (100 \u00d7 3)" in state(game)["prompt"]


def test_a_yahtzee_on_the_mat_is_its_throwers():
    mat = FreeForAll(["Ada", "Bo"], first="Ada")
    mat.roll(landed="44444")
    assert (state(mat)["seat"], state(mat)["board"]["dice_seat"]) == (1, 0)
    mat.roll(landed="12345")
    assert state(mat)["board"]["dice_seat"] == 1


@pytest.mark.parametrize(
    ("box", "why"), [("chance", "The last card was taken"), ("large straight", "The chips ran out")]
)
def test_the_mat_says_why_the_game_ended(box, why):
    mat = FreeForAll(
        seed=1, deck=[{"box": box, "points": 3, "copies": 3 if box == "chance" else 30}]
    )
    assert state(mat)["board"]["ending"] is None
    assert state(play_randomly(mat))["board"]["ending"].startswith(why)


@pytest.mark.parametrize("rules", [Rules(), Rules.triple()])
def test_a_picture_has_names_whole(rules):
    drawing = str(picture(Game(["Alexandra", "Alexander", "Maximiliana"], rules=rules)))
    assert "…" not in drawing


@pytest.mark.parametrize("kind", [Game, FreeForAll])
def test_long_names_keep_what_distinguishes_them(kind):
    drawing = str(picture(kind(["Alexandra Papadopoulou", "Alexandra Papadopoulos"])))
    assert ("Alexand…ou" in drawing, "Alexand…os" in drawing) == (True, True)


def test_a_triple_sheet_printed_in_mid_game_has_its_grand_total():
    game = Game({"Ada": [{"chance": 20}] * 3}, rules=Rules.triple(multipliers=(1, 2, 3)))
    assert "120 so far" in str(score_sheet(game))
    assert "so far" not in str(score_sheet(Game()))
