import pytest

from tests.support import FOURS, FULL, LOWER, PAR, all_but, facts, play_randomly, refused
from yahtzee_widget import Box, Game, IllegalMoveError, Rules, Score, Sheet, YahtzeeError

FIFTY, ZERO = {"yahtzee": 50}, {"yahtzee": 0}
BEST = {box: 5 * face for face, box in enumerate(PAR, 1)} | LOWER
BEST |= {"three_of_a_kind": 30, "four_of_a_kind": 30, "chance": 30}


def rolled(sheets, dice=FOURS, **rules):
    game = Game({"Ada": sheets}, rules=Rules.triple(**rules))
    game.roll(landed=dice)
    return game


def open_by_sheet(game):
    return [set(game.options(sheet)) for sheet in range(3)]


@pytest.mark.parametrize("together", [True, False])
def test_there_are_three_sheets_and_39_turns(together):
    game = play_randomly(Game("Ada, Bo", seed=1, rules=Rules.triple(together)))
    assert [p.turn for p in game.history if isinstance(p.move, Score)][::2] == [*range(1, 40)]
    assert game.totals == {n: sum(s.total for s in sheets) for n, sheets in game.sheets.items()}


def test_together_a_roll_goes_in_any_open_box_of_any_sheet():
    game = rolled([{"fours": 8}, {}, {}], "44425")
    assert [len(boxes) for boxes in open_by_sheet(game)] == [12, 13, 13]
    assert game.score("fours", sheet=2) == 12
    assert [sheet["fours"] for sheet in game.sheets["Ada"]] == [8, None, 12]


def test_with_no_sheet_named_it_is_the_first_that_has_the_box_open():
    game = rolled([{"fours": 8}, {}, {}], "44425")
    assert len(game.options()) == 13
    game.score("fours")
    assert game.history[-1].move == Score("fours", sheet=1)


def test_one_at_a_time_only_the_first_unfinished_sheet_is_in_play():
    game = rolled([FULL, {"ones": 1}, {}], "44425", together=False)
    assert [len(boxes) for boxes in open_by_sheet(game)] == [0, 12, 0]
    with pytest.raises(IllegalMoveError, match=r"third is not in play\. Write on the second"):
        game.score("ones", sheet=2)
    with refused("box_filled", IllegalMoveError):
        game.score("ones")


def test_each_sheet_earns_its_upper_bonus_before_its_multiplier():
    game = Game({"Ada": [PAR, PAR, PAR | {"ones": 2}]}, rules=Rules.triple(multipliers=(1, 2, 3)))
    assert game.totals["Ada"] == 98 + 2 * 98 + 3 * 62


@pytest.mark.parametrize(("multipliers", "most"), [((1, 1, 1), 1125), ((1, 2, 3), 2250)])
def test_a_perfect_game_without_yahtzee_bonuses(multipliers, most):
    game = Game(rules=Rules.triple(multipliers=multipliers))
    throws = {box: [face] * 5 for face, box in enumerate(PAR, 1)}
    throws |= {"full_house": "22333", "small_straight": "12345", "large_straight": "12345"}
    for box in sorted(Box, key=lambda box: box is Box.YAHTZEE):
        for sheet in range(3):
            game.roll(landed=throws.get(box, "66666"))
            game.score(box, sheet)
    assert game.sheets["Player 1"] == (Sheet(BEST),) * 3
    assert (game.is_over, Sheet(BEST).total, game.totals["Player 1"]) == (True, 375, most)


def test_five_alike_is_ordinary_while_any_yahtzee_box_in_play_is_open():
    game = rolled([FIFTY, FIFTY, {}])
    assert game.options(0)[Box.FULL_HOUSE] == 0
    game.score("chance", sheet=0)
    assert game.totals["Ada"] == 120


def test_the_joker_rule_runs_over_the_sheets_in_play():
    done = FIFTY | {"fours": 8}
    assert open_by_sheet(rolled([done, FIFTY, done])) == [set(), {"fours"}, set()]
    lower = rolled([LOWER | done, done, LOWER | done])
    assert open_by_sheet(lower) == [set(), set(LOWER) - {"yahtzee"}, set()]
    assert lower.options(1)[Box.LARGE_STRAIGHT] == 40
    with refused("box_not_allowed", IllegalMoveError):
        lower.score("ones", sheet=0)
    last = rolled([FULL, all_but("ones"), all_but("twos")])
    assert [last.options(sheet) for sheet in range(3)] == [{}, {"ones": 0}, {"twos": 0}]


def test_one_at_a_time_the_joker_rule_sees_one_sheet():
    game = rolled([FULL | ZERO, FIFTY, {}], together=False)
    assert open_by_sheet(game) == [set(), {"fours"}, set()]
    game.score("fours")
    assert game.sheets["Ada"][1].yahtzee_bonuses == 1


@pytest.mark.parametrize(("last", "pays"), [({}, 0), ({"fours": 0}, 25)])
def test_under_free_choice_patterns_pay_once_the_upper_box_is_filled_on_all(last, pays):
    done = FIFTY | {"fours": 8}
    assert rolled([done, done, FIFTY | last], joker="free").options(0)[Box.FULL_HOUSE] == pays


@pytest.mark.parametrize(("first", "gain"), [(FIFTY, 360), (ZERO, 60)])
def test_the_100_is_multiplied_and_needs_50_in_every_yahtzee_box(first, gain):
    game = rolled([first, FIFTY, FIFTY], multipliers=(1, 2, 3))
    before = game.totals["Ada"]
    game.score("fours", sheet=2)
    assert game.totals["Ada"] - before == gain


def test_three_sheets_each_make_it_triple_and_rules_rebuild_from_their_repr():
    assert Game({"Ada": [Sheet(joker="none")] * 3}).rules == Rules.triple(joker="none")
    for rules in (Rules(target=9), Rules.triple(False, [1, 2, 3], real_dice=True), Rules.triple()):
        assert eval(repr(rules)) == rules


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Rules.triple(multipliers=(1, 2)), "three whole numbers"),
        (lambda: Rules.triple(multipliers=(1,)), "three whole numbers"),
        (lambda: Rules.triple(multipliers=(0, 1, 2)), "three whole numbers"),
        (lambda: Rules.triple(together="no"), "True or False"),
        (lambda: Rules(target=250, multipliers=(1, 2, 3)), "one sheet"),
        (lambda: Game({"Ada": FIFTY}, rules=Rules.triple()), "a list of 3 Sheets"),
        (lambda: Game({"Ada": [{}, FIFTY, {}]}, rules=Rules.triple(False)), "one at a time"),
        (lambda: Game({"Ada": [Sheet(FIFTY | {"ones": 5}, 1), {}, {}]}), "all three Yahtzee"),
        (lambda: Game().options(sheet=1), "classic game has one sheet"),
        (lambda: Score("ones", sheet=3), "numbered 0, 1 and 2"),
    ],
)
def test_a_bad_setup_is_refused(make, cause):
    with pytest.raises(YahtzeeError, match=cause):
        make()


def test_a_position_round_trips_through_a_save():
    rules = Rules.triple(False, (1, 2, 3), "free")
    game = play_randomly(Game({"Ada": [FULL, PAR, {}], "Bo": {}}, rules=rules), moves=50)
    game.save("game.json")
    assert facts(Game.load("game.json")) == facts(game)
    assert str(game).splitlines()[-1].split()[2:] == [str(t) for t in game.totals.values()]
