import copy
import gc
import weakref
from unittest.mock import Mock

import ipywidgets
import numpy as np
import pytest
import traitlets

from tests.support import refused
from yahtzee_widget import Dice, Game, Yahtzee, YahtzeeError

TWO_HELD = (True, True, False, False, False)


@pytest.fixture
def table():
    table = Yahtzee(["Ada", "Bo"], seed=7)
    table.game.roll()
    table.sent = []
    table.comm = Mock(table.comm, comm_id=table.model_id)  # ipywidgets 7 wants it to have a kernel.
    table.comm.send = lambda data, buffers=None: table.sent.append(data)
    return table


def click(table, kind, **details):
    content = {"id": "1", "type": kind, "revision": table._state["revision"], "held": table.held}
    table._handle_custom_msg(content | details, [])


def test_the_traits_follow_the_game(table):
    assert (table.players, table.dice, table.rolls_left) == (("Ada", "Bo"), (6, 6, 6, 1, 4), 2)
    table.game.score("sixes")
    assert table.scores == {"Ada": [{}], "Bo": [{"sixes": 18}]}
    assert (table.totals, table.dice) == ({"Ada": 0, "Bo": 18}, ())
    table.game.undo()
    assert table.scores["Bo"] == [{}]


def test_a_click_is_answered_by_one_message(table):
    click(table, "roll", held=TWO_HELD)
    (message,) = table.sent
    assert set(message["state"]) == {"dice", "held", "rolls_left", "options", "_state", "_reply"}


def test_observers_see_every_trait_already_up_to_date(table):
    seen = {}
    table.held = TWO_HELD
    names = ["dice", "held", "rolls_left", "scores", "totals"]
    table.observe(
        lambda change: seen.update({change.name: (table.dice, table.totals["Bo"])}), names
    )
    click(table, "score", box="sixes")
    assert seen == dict.fromkeys(names, ((), 18))


def test_an_observer_may_move(table):
    table.observe(lambda change: change.new == 3 and table.game.roll(), "rolls_left")
    click(table, "score", box="sixes")
    assert (table.game.player, table.dice, table.rolls_left) == ("Ada", table.game.dice, 2)
    assert table.sent[-1]["state"]["dice"] == table.dice


def test_an_observer_that_raises_leaves_every_screen_right(table):
    other = Yahtzee(table.game)
    table.observe(lambda _: 1 / 0, "dice")
    with pytest.raises(ZeroDivisionError):
        table.game.score("sixes")
    sent = {name: value for message in table.sent for name, value in message["state"].items()}
    assert sent["totals"] == other.totals == {"Ada": 0, "Bo": 18}


def test_links(table):
    class Other(traitlets.HasTraits):
        held = traitlets.List()

    other, slider = Other(), ipywidgets.IntSlider()
    ipywidgets.link((table, "held"), (other, "held"))
    ipywidgets.dlink((table, "rolls_left"), (slider, "value"))
    other.held = list(TWO_HELD)
    assert table.held == TWO_HELD
    click(table, "roll")
    assert slider.value == 1
    click(table, "score", box="sixes")
    assert other.held == [False] * 5


def test_held_takes_numpy_bools(table):
    table.held = np.array(table.dice) == 6
    assert table.held == (True, True, True, False, False)


@pytest.mark.parametrize("assign", [setattr, Yahtzee.set_trait])
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("dice", [6] * 5),
        ("rolls_left", 3),
        ("scores", {"Bo": [{"yahtzee": 50}]}),
        ("totals", None),
        ("players", ["Cy"]),
        ("held", [True]),
        ("held", [1, 2, 3, 4, 5]),
        ("game", "game.json"),
    ],
)
def test_assigning_never_bypasses_the_rules(table, assign, name, value):
    before = getattr(table, name)
    with pytest.raises(YahtzeeError, match=name) as refusal:
        assign(table, name, value)
    assert isinstance(refusal.value, traitlets.TraitError)
    assert (getattr(table, name), table.sent) == (before, [])


def test_holding_needs_dice_and_a_roll_to_come(table):
    table.game.roll()
    table.game.roll()
    with refused("no_rolls_left"):
        table.held = TWO_HELD
    table.game.score("chance")
    with refused("roll_first"):
        table.held = TWO_HELD


def test_an_update_from_the_front_end_is_checked_and_corrected(table):
    game = table.game
    table.set_state({"dice": [1] * 5, "held": list(TWO_HELD), "game": None})
    assert table.sent[-1]["state"] == {"dice": (6, 6, 6, 1, 4), "held": TWO_HELD}
    assert table.game is game


def test_the_game_can_be_replaced_and_observed(table):
    old, seen = table.game, []
    table.observe(lambda change: seen.append(change.new), "game")
    click(table, "new_game")
    table.game = Game(["Cy"])
    old.score("sixes")
    assert [game.players for game in seen] == [("Ada", "Bo"), ("Cy",)]
    assert table.totals == {"Cy": 0}


def test_a_copy_of_the_game_is_not_on_the_table(table):
    copy.deepcopy(table.game).score("sixes")
    assert table.sent == []


def test_a_closed_widget_is_freed_while_its_game_plays_on():
    game = Game()
    table = Yahtzee(game)
    table.close()
    gone = weakref.ref(table)
    del table
    gc.collect()
    assert gone() is None
    assert len(game.roll()) == 5


@pytest.mark.parametrize(
    "make", [lambda: Yahtzee(Game(), seed=1), lambda: Yahtzee([]), lambda: Yahtzee(dice=[1] * 5)]
)
def test_bad_arguments_are_refused(make):
    with pytest.raises(YahtzeeError):
        make()


def test_a_dice_lab_is_in_its_language_before_the_first_roll():
    dice = Dice(2, language="de")
    first = dice._state["title"]
    dice.roll()
    assert first == dice._state["title"] != Dice(2)._state["title"]


def test_viewers_with_no_kernel_get_a_picture(table):
    data, _ = table._repr_mimebundle_()
    assert "6-6-6-1-4" in data["image/svg+xml"]
    assert "application/vnd.jupyter.widget-view+json" in data
