from tests.support import ask, facts
from yahtzee_widget import Game, Rules
from yahtzee_widget.table.controller import GameController


def real_table(start=None):
    return GameController(Game({"Ada": start or {}, "Bo": {}}, rules=Rules(real_dice=True)))


def offered(table, box, seat=0):
    boxes = ask(table, "filling", seat=seat, box=box, sheet=0)["filling"]["boxes"]
    return {one["box"]: [(way["points"], way["bonus"]) for way in one["ways"]] for one in boxes}


def type_in(table, box, points, extra=False):
    assert "error" not in ask(table, "score", box=box, sheet=0, points=points, extra=extra)


def correct(table, box, to_box, points, is_sure=False):
    to = {"to_box": to_box, "to_sheet": 0, "points": points, "extra": False, "is_sure": is_sure}
    return ask(table, "correct", seat=0, box=box, sheet=0, **to)


def test_only_what_a_box_can_hold_is_offered():
    table = real_table({"yahtzee": 50, "sixes": 18})
    assert offered(table, "twos") == {"twos": [(0, 0), (2, 0), (4, 0), (6, 0), (8, 0), (10, 100)]}
    assert offered(table, "full_house") == {"full_house": [(0, 0), (25, 0), (25, 100)]}


def test_a_turn_moves_to_the_right_box():
    table = real_table()
    for box, points in [("fours", 12), ("ones", 3), ("chance", 20)]:
        type_in(table, box, points)
    assert "chance" not in offered(table, "fours")
    assert correct(table, "fours", "threes", 12)["question"] == ""
    assert table.traits()["scores"]["Ada"] == [{"threes": 12, "chance": 20}]
    assert table.traits()["_state"]["prompt"].startswith("Corrected: Ada has 12 in threes.")
    assert (
        "later move depends on that box: chance" in correct(table, "threes", "chance", 9)["error"]
    )


def test_it_asks_before_a_later_bonus_changes():
    table = real_table()
    for turn in [("yahtzee", 0), ("ones", 3), ("fours", 20)]:
        type_in(table, *turn)
    assert "fours in turn 2 of Ada" in correct(table, "yahtzee", "yahtzee", 50)["question"]
    assert table.game.totals["Ada"] == 20
    correct(table, "yahtzee", "yahtzee", 50, is_sure=True)
    assert table.game.totals["Ada"] == 170


def test_undos_are_redone_until_another_move_is_made():
    table = real_table()
    type_in(table, "fours", 12)
    ask(table, "roll", landed=[1, 1, 1, 2, 3])
    before = facts(table.game)
    for kind in ("undo", "undo", "redo", "redo"):
        assert "error" not in ask(table, kind)
    assert facts(table.game) == before
    ask(table, "undo")
    type_in(table, "ones", 2)
    assert "nothing to redo" in ask(table, "redo")["error"]


def test_a_box_tapped_before_the_dice_says_what_is_in_the_way():
    table = GameController(Game({"Ada": {"ones": 3}}))
    refusal = "Can't score twos before there are dice. "
    assert ask(table, "score", box="twos", sheet=0)["error"] == f"{refusal}Roll first."
    assert "already filled, with 3" in ask(table, "score", box="ones", sheet=0)["error"]
    assert ask(real_table(), "score", box="twos")["error"].startswith(f"{refusal}Enter the five")
