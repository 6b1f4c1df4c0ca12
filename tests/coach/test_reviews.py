from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import MARKUP, all_but, play_randomly, refused
from yahtzee_widget import FreeForAll, Game, Rules, coach
from yahtzee_widget.coach.strategies import play_out


@settings(max_examples=15)
@given(st.integers(0, 10**6), st.sampled_from(["forced", "free", "none"]))
def test_the_total_is_the_start_plus_luck_less_mistakes(seed, joker):
    game = Game({"Ada": {}, "Bo": {"yahtzee": 50}}, seed=seed, rules=Rules(joker))
    for name, review in coach.review(play_randomly(game, seed=seed)).items():
        assert review.start + review.luck - review.cost == pytest.approx(game.totals[name])
        assert (review.total, review.expected[-1]) == (game.totals[name],) * 2
        assert sum(m.cost for m in review.mistakes) <= review.cost - review.gambled + 1e-9
        assert (review.percentile is None) == (name == "Bo")


def test_with_nothing_to_win_the_mistakes_add_up_to_the_cost():
    review = coach.review(play_randomly(Game(["Ada"], seed=1)))["Ada"]
    assert sum(m.cost for m in review.mistakes) == pytest.approx(review.cost, abs=0.3)
    assert (review.gambled, {m.chance_lost for m in review.mistakes}) == (0, {0})


def test_one_mistake_with_its_cost_and_the_better_move():
    game = Game({"Ada": all_but("chance") | {"yahtzee": 0}})
    game.roll(landed="66661")
    game.score("chance")
    review = coach.review(game)["Ada"]
    (mistake,) = review.mistakes
    assert (str(mistake.played), str(mistake.best)) == ("write chance", "keep 6-6-6-6")
    assert (mistake.moves_before, mistake.cost) == (1, review.cost)
    # One die thrown up to twice averages 4.25, and five dice over three rolls 23.33.
    assert (review.cost, review.luck) == pytest.approx((3.25, 28.25 - 23.33), abs=0.005)


def test_perfect_play_costs_nothing_and_is_ranked():
    game = Game([MARKUP], seed=1)
    play_out(game, {MARKUP: coach.optimal})
    reviews = coach.review(game)
    review = reviews[MARKUP]
    assert (review.mistakes, review.cost) == ((), pytest.approx(0, abs=1e-6))
    assert (review.percentile > 50) == (review.total > 248)
    assert f"{review.total} = 254.59 expected" in repr(reviews)
    assert not [*ElementTree.fromstring(f"<p>{reviews._repr_html_()}</p>").iter("img")]


def test_with_real_dice_stopping_is_no_mistake():
    game = Game({"Ada": all_but("chance")}, rules=Rules(real_dice=True))
    game.roll(landed="11123")
    game.score("chance")
    assert coach.review(game)["Ada"].cost == 0


def test_an_unfinished_game_is_reviewed_so_far():
    review = coach.review(play_randomly(Game("Ada", seed=1), moves=9))["Ada"]
    assert review.start + review.luck - review.cost == pytest.approx(review.total)
    assert review.percentile is None


@pytest.mark.parametrize("game", [Game(rules=Rules.triple()), FreeForAll(), "game.json"])
def test_only_classic_can_be_reviewed(game):
    with refused("not_supported"):
        coach.review(game)
