import itertools

import pytest

from tests.support import refused
from yahtzee_widget import Box, Game, Roll, Rules, Sheet, YahtzeeError, score
from yahtzee_widget.engine.dice import read_dice


@pytest.mark.parametrize(
    ("typed", "box"),
    [
        ("Full House", "full_house"),
        ("  FULL-HOUSE ", "full_house"),
        ("fullhouse", "full_house"),
        ("3 of a kind", "three_of_a_kind"),
        ("4-of-a-Kind", "four_of_a_kind"),
        ("aces", "ones"),
        ("6's", "sixes"),
        ("sm straight", "small_straight"),
        ("Lg. Straight", "large_straight"),
        ("large\u00a0straight", "large_straight"),
        ("YAHTZEE!", "yahtzee"),
        ("\u200efull\u2011hou\u00adse:", "full_house"),
        *((name, "three_of_a_kind") for name in ("3x", "3\u00d7", "x3", "3K", "3oaK", "trips")),
        *((name, "four_of_a_kind") for name in ("4x", "four x", "4/kind", "quads")),
        *((name, "small_straight") for name in ("SS", "little straight", "Sm. Str.", "4 in a row")),
        *((name, "large_straight") for name in ("LS", "Lg St", "big straight", "run of five")),
        *((name, "yahtzee") for name in ("5x", "Y", "5K")),
        *((box.label, box.value) for box in Box),
    ],
)
def test_box_names_as_people_type_them(typed, box):
    assert Box(typed) == box


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("ful house", 'Did you mean "full house"'),
        ("yatzy", 'Did you mean "Yahtzee"'),
        ("smal strait", 'Did you mean "small straight"'),
        ("chanse", 'Did you mean "chance"'),
        ("yahtzy", 'Did you mean "Yahtzee"'),
        ("fuors", 'Did you mean "fours"'),
        ("3 of a knd", 'Did you mean "three of a kind"'),
        ("straight", "two straights"),
        ("zzz", "The boxes are ones, twos"),
        ("", "The boxes are"),
        (None, "The boxes are"),
        (3, "The boxes are"),
        (["ones"], "The boxes are"),
    ],
)
def test_a_typo_gets_the_nearest_name(typed, advice):
    with refused("bad_box") as caught:
        score("12345", typed)
    caught.match(advice)


@pytest.mark.parametrize(
    "typed",
    [
        "2 of a kind",
        "6 of a kind",
        "2x",
        "6x",
        "two pairs",
        "one pair",
        "pair",
        "sevens",
        "tens",
        "nines",
        "fixes",
        "medium straight",
        "lesser straight",
        "m straight",
        "of a kind",
        "six of a kind",
        "two of a kind",
        "yahtzee bonus",
        "yahtzee_bonuses",
        "bonus",
        "total",
        "name",
        "lower",
        "three pairs",
        "33",
        "horse",
        "hello",
        "dice",
        "trees and flowers",
    ],
)
def test_no_box_is_suggested_for_what_may_mean_another(typed):
    with pytest.raises(YahtzeeError, match=r"The boxes are|two straights"):
        score("12345", typed)


@pytest.mark.parametrize("box", list(Box))
def test_a_dropped_or_swapped_letter_never_leads_to_another_box(box):
    name = box.label
    for at in range(len(name)):
        start, rest = name[:at], name[at + 1 :]
        for typed in (start + rest, start + rest[:1] + name[at] + rest[1:]):
            try:
                said = Box(typed).label
            except YahtzeeError as error:
                said = str(error).partition("Did you mean")[2].strip(' "?') or name
            assert said.casefold() == name.casefold(), typed


def test_a_box_is_a_string_in_sheet_order():
    assert [*Box][6:8] == ["three_of_a_kind", "four_of_a_kind"]
    assert f"{Box.CHANCE} {Box.CHANCE!s} {Box.CHANCE!r}" == "chance chance Box.CHANCE"


@pytest.mark.parametrize(
    "typed",
    [
        "44254",
        "4, 4, 2, 5, 4",
        " 4 4 2 5 4\n",
        "4-4-2-5-4",
        "4 - 4 - 2 - 5 - 4",
        "[4,4,2,5,4]",
        "⚃⚃⚁⚄⚃",
        "\u202a44\u00ad254\u202c",
        "[4. 4. 2. 5. 4.]",
        ["4.0", 4.0, "\u200f2", 5, 4],
        "\uff14\uff14\uff12\uff15\uff14",
        44254,
        ["4", "4", "2", "5", "4"],
    ],
)
def test_dice_as_people_type_them(typed):
    dice = read_dice(typed)
    assert dice == (4, 4, 2, 5, 4)
    assert {type(face) for face in dice} == {int}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ([1, 2, 3, 4, 7], "1 to 6, not 7"),
        ([0, 2, 3, 4, 5], "not 0"),
        ([True, 2, 3, 4, 5], "not True"),
        ([1.5, 2, 3, 4, 5], "not 1.5"),
        ([1, 2, 3, 4], "has 4 dice"),
        ("123456", "has 6 dice"),
        ("", "has 0 dice"),
        ("1, 2, 3, 4, -5", "not '-5'"),
        ("11, 2, 3, 4", "not '11'"),
        ("1.5 2 3 4", "not '1.5'"),
        (-12345, "not -12345"),
        pytest.param(10**5000, "not ", id="huge"),
        (itertools.repeat(1), "five dice"),
        ({1, 2, 3, 4, 5}, "Can't read"),
        (b"\1\2\3\4\5", "Can't read"),
        (None, "Can't read None"),
    ],
)
def test_bad_dice_are_refused_with_an_example(typed, cause):
    with refused("bad_dice") as caught:
        score(typed, "chance")
    caught.match(f"{cause}.*Write dice like")


@pytest.mark.parametrize(
    ("players", "names"),
    [
        ("Ada", ("Ada",)),
        ("Ada, Bo", ("Ada", "Bo")),
        (["  Ada  Mae\n", "李"], ("Ada Mae", "李")),
    ],
)
def test_names_as_people_type_them(players, names):
    assert Game(players).players == names


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"players": []}, "at least one player"),
        ({"players": {}}, "at least one player"),
        ({"players": list("ABCDEFG")}, "at most six"),
        ({"players": ["Ada", " "]}, "Player 2's name is blank"),
        ({"players": ["\u200b"]}, "blank"),
        ({"players": ["Ada", "ada "]}, "Two players are called"),
        ({"players": ["Zo\u00eb", "Zoe\u0308"]}, "Two players are called"),
        ({"players": ["Ada", 7]}, "must be text"),
        ({"players": ["A" * 101]}, "Shorten"),
        ({"players": ["A\x1b[2J"]}, "control character"),
        ({"players": ["\ud800"]}, "control character"),
        ({"players": {"Ada", "Bo"}}, "in order"),
        ({"players": 2}, "Give a list of names"),
        ({"players": {"Ada": 250}}, "must start from one Sheet"),
        ({"players": ["Ada", "Bo"], "first": "Adda"}, "Did you mean 'Ada'"),
        ({"players": ["Ada", "Bo"], "first": 0}, "Choose 'Ada' or 'Bo'"),
        ({"seed": 1.5}, "whole number"),
        ({"seed": True}, "whole number"),
        ({"seed": 10**40}, "38 digits"),
        ({"rules": "free"}, "takes a Rules"),
        ({"players": {"Ada": Sheet()}, "rules": Rules("free")}, "joker rule"),
        ({"players": {"Ada": Sheet(joker="none"), "Bo": Sheet()}}, "joker rule"),
    ],
)
def test_a_bad_setup_is_refused(arguments, cause):
    with pytest.raises(YahtzeeError, match=cause):
        Game(**arguments)


def test_a_seed_from_text():
    assert Game(seed=" 7").seed == 7


def test_an_unknown_joker_rule_is_refused():
    with pytest.raises(YahtzeeError, match=r'"forced".*"free" or "none"'):
        Rules(joker="wild")


@pytest.mark.parametrize("held", [[5], [-1], [0, 0], [True, False], "01", 3, None])
def test_a_roll_takes_positions(held):
    with refused("bad_argument"):
        Roll(held)
