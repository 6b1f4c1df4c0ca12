"""The table under house rules: its editor, its pad, real dice and its history."""

import csv
import io
import json
from itertools import product

import pytest

from tests.support import ROOT, answer, ask, open_link, play_randomly
from yahtzee_widget import CustomBox, Game, Rules, Sheet, coach
from yahtzee_widget.games import saves
from yahtzee_widget.table.controller import GameController

OWN = [CustomBox(f"Own {number}", sum) for number in range(20)]


def form(**setup):
    table = GameController(Game())
    return ask(table, "check_rules", setup={"game": "classic", "players": [], **setup})[
        "rules_form"
    ]


def labels(rules):
    return GameController(Game(rules=rules)).traits()["_labels"]


def test_rules_that_were_changed_back_are_the_usual_ones():
    found = form(layout={"rolls": 3, "points": {"yahtzee": 50}, "name": " "}, joker="forced")
    assert (found["layout"], found["joker"], found["summary"]) == ("classic", None, "")


def test_a_joker_rule_is_dropped_from_a_sheet_that_has_no_joker():
    assert form(joker="free")["joker"] == "free"
    assert form(layout={"boxes": ["ones", "chance"]}, joker="free")["joker"] is None
    assert form(game="solo", layout="yatzy", joker="free")["summary"] == "Yatzy"


def test_a_bonus_that_is_out_of_reach_is_pointed_out():
    boxes = ["ones", "twos"]
    assert "at most 15" in form(layout={"boxes": boxes})["warning"]
    assert not form(layout={"boxes": boxes, "upper_bonus_from": 15})["warning"]
    assert not form(layout={"boxes": boxes, "upper_bonus": 0})["warning"]


def test_no_box_is_offered_whose_name_a_custom_box_has():
    setup = GameController(Game(rules=Rules(boxes=CustomBox("Chance", max)))).traits()["_state"]
    offer = form(layout=setup["setup"]["layout"])["offer"]
    offered = [box["box"] for box in offer["boxes"]]
    assert "two_pairs" in offered
    assert "chance" not in [*offered, *offer["choices"][0]["boxes"]]


@pytest.mark.parametrize(
    "changes", [{"boxes": ["upper"]}, {"boxes": ["ones"], "rolls": 1}, {"boxes": ["lower"]}]
)
def test_a_solo_target_is_near_the_best_mean(changes):
    mean = coach.expected_total(Sheet(rules=Rules(**changes)))
    assert form(game="solo", layout=changes)["target"] == pytest.approx(mean, rel=0.15, abs=1)


def test_a_link_to_the_rules_has_the_kind_of_game_too():
    tail = form(game="triple", multipliers=[1, 2, 3], joker="free", layout={"rolls": 2})["tail"]
    table, _ = open_link(tail)
    assert table.game.rules == Rules.triple(multipliers=(1, 2, 3), joker="free", rolls=2)


def test_a_page_with_no_game_can_check_rules():
    found = answer({"type": "check_rules", "layout": {"base": "yacht", "rolls": 4}})
    assert open_link(found["rules_form"]["tail"])[0].game.rules == Rules.yacht(rolls=4)


def test_the_pad_keeps_the_order_of_any_sheet_in_two_even_columns():
    for before, upper, after in product(range(15), ([], ["upper"]), range(15)):
        if not 0 < before + 6 * len(upper) + after <= 20:
            continue
        rules = Rules(boxes=[*OWN[:before], *upper, *OWN[before : before + after]])
        found = labels(rules)
        columns = [rules.boxes[column["start"] : column["end"]] for column in found["columns"]]
        rows = [len(boxes) + (found["bonus_follows"] in boxes) for boxes in columns]
        assert [box for boxes in columns for box in boxes] == list(rules.boxes)
        assert (max(rows) <= 11, max(rows) - min(rows) <= 2) == (True, True)


def test_the_bonus_row_follows_the_last_upper_box_if_there_is_a_bonus():
    boxes = ["sixes", "chance", "ones", "yahtzee"]
    assert labels(Rules(boxes=boxes, upper_bonus_from=21))["bonus_follows"] == "ones"
    assert labels(Rules(boxes=boxes))["bonus_follows"] is None
    assert labels(Rules.yacht())["bonus_follows"] is None


def test_the_table_names_its_rules_and_play_again_keeps_them():
    rules = Rules(boxes="upper", name="Short")
    table = GameController(play_randomly(Game(rules=rules)))
    ask(table, "new_game")
    traits = table.traits()
    assert (table.game.rules, table.game.is_over) == (rules, False)
    assert '"Short", upper boxes only' in traits["_state"]["prompt"]
    assert traits["_labels"]["cheer"] == "Five alike!"


def test_real_dice_take_and_correct_the_points_of_house_rules():
    many = CustomBox("Trips", lambda dice: 1 + sum(6 ** (die - 1) for die in dice) % 997)
    rules = Rules(boxes=["full house", many, "chance"], points={"full house": 30}, real_dice=True)
    table = GameController(Game("Ada", rules=rules))

    def offered(box):
        filling = ask(table, "filling", seat=0, box=box, sheet=0)["filling"]
        return [way["points"] for way in filling["boxes"][0]["ways"]]

    points = offered("trips")
    assert (offered("full_house"), len(points) > 200, 0 in points) == ([0, 30], True, False)
    assert "error" in ask(table, "score", box="trips", points=0)
    ask(table, "score", box="trips", points=points[-1])
    to = {"to_box": "full_house", "to_sheet": 0, "points": 30, "extra": False, "is_sure": False}
    ask(table, "correct", seat=0, box="trips", sheet=0, **to)
    assert table.traits()["scores"] == {"Ada": [{"full_house": 30}]}


def test_only_rules_that_play_differently_get_another_id():
    def rules_id(rules):
        return GameController(Game(rules=rules)).summary()["rules"]["id"]

    assert GameController(Game(rules=Rules.yacht())).summary()["rules"] is None
    assert rules_id(Rules(boxes=["lower", "upper"], name="Ours")) == ""
    assert rules_id(Rules(rolls=4)) == rules_id(Rules(rolls=4, name="Ours"))
    different = [Rules(rolls=4), Rules("free"), Rules("none"), Rules("free", rolls=4)]
    assert len({"", *map(rules_id, different)}) == 5


def test_an_old_save_with_another_joker_rule_is_grouped_with_new_ones():
    old = json.loads((ROOT / "tests" / "stored" / "1" / "solo.json").read_text())["setup"]["rules"]
    games = [{"game": "solo", "rules": old}, {"game": "solo", "rules": {"layout": 7}}]
    new = GameController(Game(rules=Rules("none", 250))).summary()["rules"]
    assert answer({"type": "summarise_rules", "games": games})["rules"] == [new, None]


def test_the_export_names_the_rules_as_text():
    table = GameController(play_randomly(Game(rules=Rules(name='=1+"1"'))))
    game = {"time": "now", "save": saves.dumps(table.game), "summary": table.summary()}
    file = answer({"type": "history", "address": "", "games": [game]})["file"]
    (row,) = csv.DictReader(io.StringIO(file))
    assert (row["game"], row["rules"]) == ("Classic", '\'=1+"1"')
