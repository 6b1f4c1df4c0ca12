"""A table's actions: their revisions, their refusals, and any bad input."""

import base64
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import JSON
from tests.support import all_but, ask, facts
from yahtzee_widget import FreeForAll, Game, Rules
from yahtzee_widget.games import saves
from yahtzee_widget.games.formats.kinds import FIELDS, KINDS
from yahtzee_widget.table.controller import GameController


@pytest.fixture
def table():
    return GameController(Game(["Ada", "Bo"], seed=7))


def test_a_roll_uses_the_holds_that_it_carries(table):
    assert ask(table, "roll") == {"id": "1"}
    ask(table, "roll", held=[True, True, False, False, False])
    assert table.game.history[-1].move.held == (0, 1)
    assert table.held == (True, True, False, False, False)
    ask(table, "score", box="sixes")
    assert not any(table.held)


@pytest.mark.parametrize("kind", ["roll", "score", "hold", "undo", "new_game"])
def test_a_stale_action_is_refused(table, kind):
    ask(table, "roll")
    before = table.traits()
    assert (
        ask(table, kind, revision=0, box="chance", held=[True] * 4 + [False])["code"]
        == "stale_action"
    )
    assert table.traits() == before


def test_a_refusal_has_its_errors_code_and_so_has_an_unknown_action(table):
    error = "There is no choice to make yet. Roll first."
    assert ask(table, "hint") == {"id": "1", "error": error, "code": "roll_first"}
    assert ask(table, "fly")["code"] == "bad_action"


def test_undo_never_revives_an_old_revision(table):
    ask(table, "roll")
    ask(table, "undo")
    assert "error" in ask(table, "roll", revision=0)


def test_a_replaced_game_can_be_brought_back(table):
    first = table.game
    ask(table, "roll")
    ask(table, "new_game", setup={"game": "classic", "players": ["Cy"], "joker": "none"})
    assert (table.game.players, table.game.rules.joker) == (("Cy",), "none")
    ask(table, "new_game", setup={"game": "classic", "players": ["Di"]})
    ask(table, "go_back")
    assert table.game is first
    assert "no earlier game" in ask(table, "go_back")["error"]


def test_play_again_keeps_the_setup_but_not_the_dice():
    table = GameController(Game({"Ada": all_but("ones")}, seed=7))
    start = table.game.sheets
    ask(table, "roll")
    ask(table, "score", box="ones")
    ask(table, "new_game")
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


SETUPS = st.fixed_dictionaries(
    {"game": st.sampled_from([*KINDS]), "players": st.sampled_from([["A"], ["A", "B"]])}
).flatmap(
    lambda setup: st.dictionaries(st.sampled_from(FIELDS), JSON, max_size=1).map(setup.__or__)
)
NAMES = [*("held", "box", "sheet", "slot", "player", "landed", "shown", "to", "at", "data")]
NAMES += ["name", "blank", "revision", "points", "extra"]
DETAILS = st.dictionaries(st.sampled_from(NAMES), st.integers(0, 3) | JSON, max_size=3)
GAMES = [
    lambda: Game("Ada, Bo", seed=7),
    lambda: Game("Ada", seed=7, rules=Rules.triple(real_dice=True)),
    lambda: FreeForAll("Ada, Bo", seed=7),
]


@settings(max_examples=300)
@given(
    st.sampled_from(GAMES),
    st.lists(st.tuples(st.sampled_from([*GameController.actions]) | JSON, DETAILS), max_size=10),
    st.data(),
)
def test_any_action_leaves_a_legal_game_or_changes_nothing(make, actions, data):
    table = GameController(make())
    table.game.roll()
    for kind, details in actions:
        setup = data.draw(SETUPS) if kind == "new_game" else None
        before = json.dumps(table.traits())
        if "error" in ask(table, kind, setup=setup, **details):
            assert json.dumps(table.traits()) == before
    assert facts(saves.loads(saves.dumps(table.game).encode(), "it")) == facts(table.game)
