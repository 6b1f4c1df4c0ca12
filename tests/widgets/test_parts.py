"""A table's parts, its traits, and several tables on one game."""

import ipywidgets
import pytest
import traitlets

from tests.support import click, open_link, refused
from yahtzee_widget import Dice, FreeForAll, Game, Rules, Sheet, Yahtzee, coach, embed, link

from .test_autosave import Notebook, staged

SITE = "https://example.org/"
TWO_HELD = (True, True, False, False, False)


def parts(game, **options):
    dice = Yahtzee(game, show="dice", **options)
    return dice, Yahtzee(dice.game, show="pad")


def seen(table):
    state = {k: v for k, v in table._state.items() if "revision" not in k and k != "show"}
    return table.game, table.dice, table.held, table.scores, state | {"setup": None}


def rolled(players=("Ada", "Bo"), landed="44254", **options):
    table = Yahtzee(players, first="Ada", **options)
    table.game.roll(landed=landed)
    return table


def test_show_is_checked_and_can_be_linked():
    table, choice = Yahtzee(show="dice"), ipywidgets.Dropdown(options=["all", "dice", "pad"])
    ipywidgets.link((table, "show"), (choice, "value"))
    choice.value = "pad"
    for bad in ("board", None, ["pad"]):
        with refused("bad_argument"):
            table.show = bad
    assert (table.show, table._state["show"], table._state["ask"]) == ("pad", "pad", False)


def test_links_and_lesson_pages_keep_the_part():
    table = Yahtzee(["Ada"], seed=7, show="dice")
    assert link(table, SITE) == f"{SITE}play/?show=dice&players=Ada&seed=7"
    assert link(table, SITE, show="all") == link(table.game, SITE)
    assert "?embed=1&amp;show=pad&amp;" in embed(table.game, SITE, show="pad")
    table.game.roll()
    assert open_link(link(table, SITE))[0].game.dice == table.dice
    assert staged(table, resumed=table.controller.autosave())[0].show == "dice"
    assert '"dice" or "pad"' in open_link(f"{SITE}play/?show=dize")[1]["problem"]
    with refused("not_supported"):
        link(Dice(), SITE, show="pad")


@pytest.mark.parametrize("first", [0, 1])
def test_two_tables_stay_in_step_whichever_is_clicked(first):
    tables = parts(Game(["Ada"], seed=7, rules=Rules(boxes=["sixes"])))
    actions = [
        ("roll", {}),
        ("hold", {"held": TWO_HELD}),
        ("odds", {"shown": True}),
        ("hint", {}),
        ("score", {"box": "sixes"}),
        ("undo", {}),
        ("redo", {}),
        ("step", {"to": 1}),
        ("step", {"to": None}),
        ("try_again", {"at": 1}),
        ("go_back", {}),
        ("new_game", {}),
        ("go_back", {}),
    ]
    for number, (kind, details) in enumerate(actions, first):
        table = tables[number % 2]
        click(table, kind, **details)
        assert "error" not in table._reply, kind
        assert seen(tables[0]) == seen(tables[1]), kind
    assert tables[0].is_over


def test_holds_reach_a_table_that_joins_later_and_come_back():
    table = rolled()
    table.held = TWO_HELD
    pad = Yahtzee(table.game, show="pad")
    assert (pad.held, pad._state["is_alone"]) == (TWO_HELD, False)
    pad.held = [False] * 5
    assert not any(table.held)


def test_assigning_a_game_moves_only_that_table():
    dice, pad = parts(game := Game())
    dice.game = Game(["Cy"])
    assert (pad.game, dice.players) == (game, ("Cy",))


def test_a_bot_steps_once_when_both_tables_ask():
    tables = parts(Game(["Bo", "Ada"], seed=7, first="Bo"), bots={"Bo": coach.tips})
    while tables[0].player == "Bo":
        asked = [{"type": "bot", "id": "1", "revision": one._state["revision"]} for one in tables]
        for table, action in zip(tables, asked, strict=True):
            table._on_action(None, action, [])
        assert [one._reply.get("code") for one in tables] == [None, "stale_action"]
        assert tables[0].held == tables[1].held
        tables = tables[::-1]


def test_a_file_follows_clicks_on_the_other_part(tmp_path):
    dice, pad = parts(Game(["Ada"]), file=tmp_path / "game.json")
    click(pad, "roll"), click(pad, "hold", held=TWO_HELD)
    again, pad = parts(Game(["Ada"]), file=tmp_path / "game.json")
    assert (pad.dice, pad.held, again._notice) == (dice.dice, TWO_HELD, "")
    assert [path.name for path in tmp_path.iterdir()] == ["game.json"]


def test_a_part_that_is_shown_late_does_not_rewind_the_game():
    cells = Notebook(), Notebook()
    dice, pad = map(Notebook.show, cells, parts(Game(["Ada"])))
    click(dice, "roll"), click(pad, "score", box="chance"), click(dice, "roll")
    for cell in cells:
        cell.reopen()
    dice, pad = parts(Game(["Ada"]))
    cells[0].show(dice)
    click(dice, "roll")
    cells[1].show(pad)
    assert (pad.rolls_left, list(pad.scores["Ada"][0])) == (1, ["chance"])
    assert not pad._state["can_go_back"]


def test_player_options_and_is_over_follow_the_game():
    table, changes = Yahtzee(["Ada"], rules=Rules(boxes=["fours"])), []
    table.observe(lambda c: changes.append((c.name, c.new)), ["player", "options", "is_over"])
    table.game.roll(landed="44254")
    table.game.score("fours")
    assert changes[0] == ("options", {"fours": 12})
    assert dict(changes[1:]) == {"player": None, "options": {}, "is_over": True}
    for name, value in [("player", "Ada"), ("options", {"ones": 1}), ("is_over", False)]:
        with refused("read_only"):
            setattr(table, name, value)


def test_in_free_for_all_the_options_are_the_centre_cards_that_the_dice_win():
    table = Yahtzee(FreeForAll(deck=[{"box": "sixes", "points": 4, "copies": 5}]))
    table.game.roll(landed="11223")
    assert table.options == {}
    table.game.roll(landed="66123")
    assert table.options == {"sixes": 4}
    table.scores = table.scores
    with pytest.raises(traitlets.TraitError, match="no score sheet"):
        table.scores = {"Player 1": [{"sixes": 12}]}


def test_scores_takes_one_more_box_even_if_it_was_changed_in_place():
    table, changes = rolled(), []
    table.scores = {"Ada": [{"Fours": 12}]}
    table.game.roll(landed="12345")
    table.observe(changes.append, "scores")
    scores = table.scores
    scores["Bo"][0]["large_straight"] = 40
    table.scores = scores
    table.scores = scores
    assert (table.totals, len(changes)) == ({"Ada": 12, "Bo": 40}, 1)
    changes[0].new.clear()
    assert table.scores == scores


def test_scores_in_triple_with_real_dice_and_from_the_front_end():
    triple = rolled(["Ada"], rules=Rules.triple(multipliers=(1, 2, 3)))
    triple.set_state({"scores": {"Ada": [{}, {}, {"fours": 12}]}})
    real = Yahtzee(["Ada"], rules=Rules(real_dice=True))
    real.scores = {"Ada": [{"fours": 16}]}
    assert (triple.totals, real.totals) == ({"Ada": 36}, {"Ada": 16})


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ({"Ada": [{"ones": 3, "fours": 16}]}, "score 12 in Fours, not 16"),
        ({"Ada": [{"ones": 3, "fours": 12, "twos": 2}]}, "more than one box"),
        ({"Ada": [{"fours": 12}]}, "leaves out or changes the 3 in Ones"),
        ({"Ada": [{"ones": 2}]}, "leaves out or changes"),
        ({"Ada": [{"ones": 3}], "Bo": [{"fours": 12}]}, "player to move is Ada"),
        ({"Ada": [{"ones": 3, "fuors": 12}]}, "no box called"),
        ({"Ada": [{"ones": 3}], "ada": [{"fours": 12}]}, "twice"),
        ({"Cy": [{}]}, "Cy"),
        ({"Ada": {"fours": 12}}, "list of sheets"),
        (None, "list of sheets"),
    ],
)
def test_any_other_scores_are_refused_with_the_cause(value, cause):
    table = rolled({"Ada": Sheet({"ones": 3}), "Bo": Sheet()})
    with pytest.raises(traitlets.TraitError, match=cause) as refusal:
        table.scores = value
    assert (refusal.value.code, len(table.game.history)) == ("read_only", 1)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Yahtzee(["Ada"]), "Roll first"),
        (lambda: rolled(bots={"Ada": "tips"}), "bot's turn"),
    ],
)
def test_scores_needs_dice_and_a_persons_turn(make, cause):
    with pytest.raises(traitlets.TraitError, match=cause):
        make().scores = {"Ada": [{"fours": 12}]}
