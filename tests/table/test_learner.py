"""A lesson's game takes the learner's name."""

import pytest

from tests.support import ask
from yahtzee_widget import FreeForAll, Game, Steal, Yahtzee
from yahtzee_widget.games import saves
from yahtzee_widget.pages.worker import from_stored
from yahtzee_widget.table.learner import name_learner


def test_a_name_that_is_typed_in_mid_turn_changes_nothing_else():
    table = Yahtzee({"You": {"yahtzee": 50}}).controller
    table.game.roll()
    table.set_held([True] + [False] * 4)
    before, revision = table.stored(), table.revision
    for name, was in [("Ad", ""), ("Ada", "Ad")]:
        ask(table, "sign", name=name, was=was)
    assert (table.stored(), table.revision) == (before.replace('"You"', '"Ada"'), revision)
    assert from_stored(table.stored(), table.say).traits()["players"] == ("Ada",)
    ask(table, "sign", name="", was="Ada")
    assert table.stored() == before


def test_a_steal_from_the_learner_follows_the_name():
    mat = FreeForAll(["You", "Bo"], first="You", seed=8676)
    mat.roll(landed="12345"), mat.take("large straight"), mat.roll(landed="23456"), mat.steal("You")
    name_learner(Yahtzee(mat, bots={"Bo": "tips"}).controller, "Ada")
    assert saves.replay(saves.document(mat)).history[-1].move == Steal("Ada")


def test_a_name_may_pass_through_a_bots_as_it_is_typed():
    table = Yahtzee(["You", "Bo"], bots={"Bo": "tips"}).controller
    for name, was in [("B", ""), ("Bo", "B"), ("Bob", "Bo")]:
        name_learner(table, name, was)
    assert table.game.players == ("Bob", "Bo")


@pytest.mark.parametrize(
    ("players", "bots"), [(["Dragon"], {}), (["You", "Cy"], {}), (["You", "ada"], {"ada": "tips"})]
)
def test_a_chosen_name_a_game_of_friends_and_a_bots_name_are_left_alone(players, bots):
    table = Yahtzee(Game(players), bots=bots).controller
    name_learner(table, "Ada")
    assert table.game.players == tuple(players)
