import base64
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import all_but, facts
from yahtzee_widget import Game
from yahtzee_widget.table.intentions import answer
from yahtzee_widget.table.table import Table

NONE_HELD = [False] * 5


@pytest.fixture
def table():
    return Table(Game(["Ada", "Bo"], seed=7), lambda: None)


def ask(table, kind, **details):
    replies = []
    intention = {"id": "1", "type": kind, "revision": table.revision, "held": NONE_HELD}
    answer(table, intention | details, replies.append)
    (reply,) = replies
    return reply


def test_a_roll_uses_the_holds_that_it_carries(table):
    assert ask(table, "roll") == {"id": "1"}
    ask(table, "roll", held=[True, True, False, False, False])
    assert table.game.history[-1].move.held == (0, 1)
    assert table.held == (True, True, False, False, False)
    ask(table, "score", box="sixes")
    assert not any(table.held)


@pytest.mark.parametrize("kind", ["roll", "score", "hold", "undo", "play_again"])
def test_a_stale_intention_is_refused(table, kind):
    ask(table, "roll")
    before = table.state()
    assert (
        "moved on" in ask(table, kind, revision=0, box="chance", held=[True] * 4 + [False])["error"]
    )
    assert table.state() == before


def test_undo_never_revives_an_old_revision(table):
    ask(table, "roll")
    ask(table, "undo")
    assert "error" in ask(table, "roll", revision=0)


def test_a_replaced_game_can_be_brought_back(table):
    first = table.game
    ask(table, "roll")
    ask(table, "new_game", players=["Cy"], joker="none")
    assert (table.game.players, table.game.rules.joker) == (("Cy",), "none")
    ask(table, "new_game", players=["Di"])
    ask(table, "go_back")
    assert table.game is first
    assert "no earlier game" in ask(table, "go_back")["error"]


def test_play_again_keeps_the_setup_but_not_the_dice():
    table = Table(Game({"Ada": all_but("ones")}, seed=7), lambda: None)
    start = table.game.sheets
    ask(table, "roll")
    ask(table, "score", box="ones")
    ask(table, "play_again")
    assert (table.game.sheets, table.game.seed == 7) == (start, False)


def test_a_download_opens_again(table):
    ask(table, "roll")
    before = facts(table.game)
    data = base64.b64encode(ask(table, "download")["file"].encode("utf-16")).decode()
    ask(table, "score", box="chance")
    assert "Can't open a.json" in ask(table, "open", name="a.json", data=data[:80])["error"]
    assert table.game.player == "Ada"
    ask(table, "open", name="a.json", data=data)
    assert facts(table.game) == before


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=6) | st.just("chance"),
    lambda inner: (
        st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=6,
)
KINDS = ["hold", "roll", "score", "undo", "new_game", "play_again", "go_back", "open", "download"]
DETAILS = st.dictionaries(
    st.sampled_from(["held", "box", "players", "joker", "name", "data"]), JSON
)


@given(st.lists(st.tuples(st.sampled_from(KINDS) | JSON, DETAILS), max_size=8))
def test_any_intention_is_carried_out_or_changes_nothing(intentions):
    table = Table(Game(["Ada", "Bo"], seed=7), lambda: None)
    table.game.roll()
    for kind, details in intentions:
        before = json.dumps(table.state())
        if "error" in ask(table, kind, **details):
            assert json.dumps(table.state()) == before
