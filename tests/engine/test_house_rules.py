import copy
import pickle
import random
from dataclasses import replace
from fractions import Fraction

import pytest

from tests.house_rules import CUSTOM, EVENS, random_rules
from tests.support import FOURS, PAR, facts, play_randomly, refused
from yahtzee_widget import Box, CustomBox, Game, Roll, Rules, Score, Sheet, score
from yahtzee_widget.engine.dice import ROLLS
from yahtzee_widget.games import saves

UPPER = tuple(PAR)


def test_the_boxes_come_in_the_order_given():
    assert Rules(boxes=["chance", EVENS, "6s"]).boxes == ("chance", "evens", "sixes")
    assert Rules(boxes="upper").boxes == UPPER
    assert Rules(boxes="upper").boxes + Rules(boxes=" Lower").boxes == tuple(Box)
    assert Rules(boxes=["upper", "two pairs"]).boxes == (*UPPER, "two_pairs")
    assert Rules(boxes="sixes, FH") == Rules(boxes=("sixes", "full house"))
    assert Rules(boxes=EVENS).boxes == ("evens",)


def test_equal_rules_are_equal_however_they_were_made():
    assert Rules(boxes=list(Box), rolls=3.0, upper_bonus="35", points={"FH": 25}) == Rules()
    again = CustomBox("Evens", lambda d: sum(x * (1 - x % 2) for x in d), "Add the  even dice ")
    assert len({Rules(boxes=[again]), Rules(boxes=[EVENS], joker="free")}) == 1
    assert replace(Rules(rolls=4), upper_bonus=0) == Rules(rolls=4, upper_bonus=0)
    assert Rules(rolls=4) != Rules(rolls=4, name="Ours") != Rules(rolls=5, name="Ours")


@pytest.mark.parametrize(
    "code",
    [
        "Rules(boxes='upper')",
        "Rules(joker='free', boxes=['yahtzee', 'chance'], rolls=1, name='Quick')",
        "Rules.triple(together=False, points={'yahtzee': 60}, upper_bonus=0)",
        "Rules.yatzy(target=200, upper_bonus_from=42)",
        "Rules.yacht()",
    ],
)
def test_repr_is_the_call(code):
    assert repr(eval(code)) == code


def test_a_custom_box_is_called_once_on_each_sorted_roll():
    seen = []
    box = CustomBox("Top", lambda dice: seen.append(dice) or float(dice[-1]))
    game = play_randomly(Game(rules=Rules(boxes=[box, "chance"])))
    assert (seen, game.is_over) == (list(ROLLS), True)
    assert score("16234", "TOP", rules=game.rules) == 6


@pytest.mark.parametrize(
    ("make", "code", "words"),
    [
        (lambda: Rules(boxes=[]), "bad_rules", "boxes is empty.*at least one"),
        (lambda: Rules(boxes=""), "bad_rules", "boxes is empty"),
        (lambda: Rules(boxes=["sixes", "6s"]), "bad_rules", "boxes has sixes twice"),
        (lambda: Rules(boxes=["upper", "ones"]), "bad_rules", "boxes has ones twice"),
        (lambda: Rules(boxes=[EVENS, CustomBox("EVENS!", max)]), "bad_rules", "EVENS! twice"),
        (lambda: Rules(boxes=["chance", CustomBox("Chance", max)]), "bad_rules", "twice"),
        (lambda: Rules.yacht(boxes=["chance", CustomBox("Choice", max)]), "bad_rules", "twice"),
        (lambda: Rules(boxes=["ful house"]), "bad_rules", 'In boxes: .*mean "full house"'),
        (lambda: Rules(boxes=[max]), "bad_rules", "needs a CustomBox"),
        (lambda: Rules(boxes={"ones", "twos"}), "bad_rules", "in sheet order"),
        (lambda: Rules(boxes=[*Box, *CUSTOM]), "too_large", "boxes .* 20"),
        (lambda: Rules(rolls=0), "bad_rules", "rolls takes .* 1 to 5, not 0"),
        (lambda: Rules(rolls=6), "bad_rules", "rolls takes"),
        (lambda: Rules(rolls=True), "bad_rules", "rolls takes"),
        (lambda: Rules(upper_bonus=-1), "bad_rules", "upper_bonus takes .* 0 to 999"),
        (lambda: Rules(upper_bonus_from=106), "bad_rules", "upper_bonus_from takes .* 1 to 105"),
        (lambda: Rules(points=30), "bad_rules", "points takes boxes"),
        (lambda: Rules(points={"chance": 30}), "bad_rules", "can't set chance.*CustomBox"),
        (lambda: Rules(points={"FH": 1, "full house": 2}), "bad_rules", "full house twice"),
        (lambda: Rules(points={"FH": 1000}), "bad_rules", r"points\['full_house'\] takes"),
        (lambda: Rules(boxes="upper", points={"FH": 1}), "bad_rules", "In points: .*leave that"),
        (lambda: Rules(boxes="upper", target=140), "bad_rules", "0 to 139, such as 70"),
        (lambda: Rules(name="x" * 41), "too_large", "name has 41 .* 40"),
        (lambda: CustomBox(" !", max), "bad_rules", "needs a name"),
        (lambda: CustomBox(max, "Top"), "bad_rules", "name takes text"),
        (lambda: CustomBox("A\x1b[0m", max), "bad_rules", "name holds a control character"),
        (lambda: CustomBox("Top", max, "x" * 201), "too_large", "text has 201"),
        (lambda: CustomBox("Top", 5), "bad_rules", "function of 'Top' can't be 5"),
        (lambda: CustomBox("Top", lambda d: d[5]), "user_code_failed", "IndexError on .*1-1-1-1-1"),
        (lambda: CustomBox("Top", lambda d: 1 // (d[0] < 6)), "user_code_failed", "6-6-6-6-6"),
        *(
            (lambda value=value: CustomBox("Top", lambda _: value), "bad_rules", "0 to 999")
            for value in (None, -1, 1000, 2.5, Fraction(1, 2), True, "3", [3], float("nan"))
        ),
    ],
)
def test_impossible_rules_name_the_argument_and_the_remedy(make, code, words):
    with refused(code) as caught:
        make()
    caught.match(words)


@pytest.mark.parametrize("rolls", range(1, 6))
def test_a_turn_has_the_rules_rolls_on_the_same_dice(rolls):
    game, longest = (Game(seed=7, rules=Rules(rolls=n)) for n in (rolls, 5))
    assert [game.roll() for _ in range(rolls)] == [longest.roll() for _ in range(rolls)]
    with refused("no_rolls_left"):
        game.roll()


@pytest.mark.parametrize(
    ("rules", "sixes", "total"),
    [
        (Rules(boxes=["sixes"], upper_bonus=50, upper_bonus_from=18), 18, 68),
        (Rules(boxes=["sixes"], upper_bonus=50, upper_bonus_from=19), 18, 18),
        (Rules(upper_bonus=0, upper_bonus_from=1), 18, 18),
        (Rules(boxes=["sixes"]), 30, 30),
    ],
)
def test_the_upper_bonus_counts_the_boxes_on_the_sheet(rules, sixes, total):
    assert Sheet({"sixes": sixes}, rules=rules).total == total


def test_real_dice_take_the_rules_points():
    game = Game(["Ada"], rules=Rules(real_dice=True, points={"full house": 30}))
    game.roll(landed="33355"), game.score("full house")
    with refused("bad_points"):
        game.correct("Ada", "full house", 25)
    assert game.totals == {"Ada": 30}


JOKER_SHEET = ["fours", "fives", "full_house", "yahtzee", EVENS]


@pytest.mark.parametrize(
    ("joker", "filled", "face", "options"),
    [
        ("forced", {}, 4, {"fours": 20}),
        ("forced", {"fours": 4}, 4, {"full_house": 31, "evens": 20}),
        ("forced", {}, 3, {"full_house": 31, "evens": 0}),
        ("forced", {"full_house": 0, "evens": 2}, 3, {"fours": 0, "fives": 0}),
        ("free", {}, 4, {"fours": 20, "fives": 0, "full_house": 0, "evens": 20}),
        ("free", {}, 6, {"fours": 0, "fives": 0, "full_house": 31, "evens": 30}),
    ],
)
def test_the_joker_skips_missing_boxes_and_pays_the_rules_points(joker, filled, face, options):
    rules = Rules(joker, boxes=JOKER_SHEET, points={"full house": 31, "yahtzee": 1})
    for yahtzee, bonuses in [(1, 1), (0, 0)]:
        sheet = Sheet(filled | {"yahtzee": yahtzee}, rules=rules)
        assert sheet.options([face] * 5) == options
        assert sheet.write(next(iter(options)), [face] * 5).yahtzee_bonuses == bonuses


def test_a_custom_box_is_a_lower_box_whatever_it_is_called():
    boxes = [CustomBox("Yahtzee", lambda _: 50), CustomBox("Fours", lambda _: 63), "full house"]
    sheet = Sheet({"yahtzee": 50}, rules=Rules(boxes=boxes))
    assert sheet.options(FOURS) == {"fours": 63, "full_house": 0}
    assert sheet.write("fours", FOURS).total == 113


@pytest.mark.parametrize(
    ("typed", "box"), [("Trips", "trips"), ("3 of a kind", "three_of_a_kind"), ("EVENS", "evens")]
)
def test_a_custom_boxs_name_wins_over_a_nickname(typed, box):
    game = Game(rules=Rules(boxes=["three of a kind", *CUSTOM]))
    game.roll()
    game.play(Score(typed))
    assert list(game.sheets["Player 1"][0].boxes) == [box]


def test_a_move_for_a_box_that_the_sheet_lacks_is_refused_when_played():
    game = Game(rules=Rules(boxes=["sixes", EVENS]))
    game.roll()
    for typed, words in [("evns", 'mean "Evens"'), ("chance", "leave that box out")]:
        with refused("bad_box") as caught:
            game.play(Score(typed))
        caught.match(words)


def test_names_that_differ_by_a_symbol_have_safe_and_different_ids():
    boxes = [CustomBox(name, max) for name in ("<20", ">20", "🎲", "Größte Zahl", "__proto__")]
    assert Rules(boxes=boxes).boxes == ("u3c_20", "u3e_20", "u1f3b2", "grösste_zahl", "proto")


def test_the_count_of_bonuses_is_checked_on_the_longest_sheet():
    rules = Rules(boxes=["yahtzee", *(CustomBox(f"Box {n}", max) for n in range(18)), "ones"])
    boxes = dict.fromkeys(rules.boxes, 6) | {"yahtzee": 50, "ones": 1}
    assert Sheet(boxes, 18, rules=rules).yahtzee_bonuses == 18
    with refused("bad_sheet"):
        Sheet(boxes, 19, rules=rules)


@pytest.mark.parametrize(
    ("dice", "box", "points"),
    [
        ("33335", "four of a kind", 12),
        ("33333", "four of a kind", 12),
        ("33355", "full house", 19),
        ("33333", "full house", 0),
        ("54321", "little straight", 30),
        ("12344", "little straight", 0),
        ("23456", "little straight", 0),
        ("23456", "big straight", 30),
        ("12345", "big straight", 0),
        ("12346", "choice", 16),
        ("11111", "yacht", 50),
    ],
)
def test_yachts_boxes(dice, box, points):
    assert score(dice, box, rules=Rules.yacht()) == points


def test_yacht_has_twelve_boxes_and_no_bonus():
    rules = Rules.yacht()
    lower = ("full_house", "four_of_a_kind", "small_straight", "large_straight", "chance")
    assert rules.boxes == (*UPPER, *lower, "yahtzee")
    assert Sheet(PAR | {"yacht": 50}, rules=rules).write("big straight", FOURS).total == 113


def expected_total(rules, sheet):
    """The total by the rules' own figures."""
    upper = sum(points for box, points in sheet.boxes.items() if box in UPPER)
    bonus = rules.upper_bonus * (upper >= rules.upper_bonus_from)
    return sum(sheet.boxes.values()) + bonus + 100 * sheet.yahtzee_bonuses


@pytest.mark.parametrize("seed", range(60))
def test_a_whole_game_on_random_rules(seed):
    rules, chance = (
        random_rules(seed, maker=Rules.triple if seed % 5 == 0 else None),
        random.Random(seed),
    )
    game = Game(["Ada", "Bo"][: 1 + seed % 2], seed=seed, rules=rules)
    while not game.is_over:
        assert game.rolls_left <= rules.rolls - bool(game.dice)
        is_lucky = not game.dice and chance.random() < 0.5
        game.play(
            Roll(landed=[chance.randint(1, 6)] * 5) if is_lucky else chance.choice(game.moves())
        )
    assert game.history[-1].turn == len(rules.boxes) * len(rules.multipliers)
    for sheet in (sheet for sheets in game.sheets.values() for sheet in sheets):
        assert (tuple(sheet.boxes), sheet.total) == (rules.boxes, expected_total(rules, sheet))
        assert sheet.total <= rules.layout.highest_total
        if not rules.is_triple:
            assert Sheet(sheet.boxes, sheet.yahtzee_bonuses, rules=rules) == sheet
    saved = saves.loads(saves.dumps(game).encode(), "it")
    for other in (saved, pickle.loads(pickle.dumps(game)), copy.deepcopy(game)):
        assert facts(other) == facts(game)
