"""Yatzy's rules, and its games in saves, links and pictures."""

import copy
import json
import pickle
from dataclasses import replace
from itertools import product

import pytest

from tests.support import PAR, YATZY_FULL, facts, open_link, play_randomly
from yahtzee_widget import (
    Box,
    FreeForAll,
    Game,
    Rules,
    Score,
    Sheet,
    Take,
    YahtzeeError,
    link,
    picture,
    score,
    score_sheet,
)
from yahtzee_widget.engine.boxes import YATZY
from yahtzee_widget.engine.moves import Typed
from yahtzee_widget.games import saves

RULES = Rules.yatzy()


def naive(dice):
    """From the rules as they are printed, sharing nothing with the engine."""
    a, b, c, d, e = ordered = sorted(dice, reverse=True)
    upper = {name: face * dice.count(face) for face, name in enumerate(PAR, 1)}
    two_pairs = [(a, b, c, d), (a, b, d, e), (b, c, d, e)]
    return upper | {
        "one_pair": max(x + y if x == y else 0 for x, y in [(a, b), (b, c), (c, d), (d, e)]),
        "two_pairs": max(w + x + y + z if w == x != y == z else 0 for w, x, y, z in two_pairs),
        "three_of_a_kind": 3 * c if a == c or b == d or c == e else 0,
        "four_of_a_kind": 4 * c if a == d or b == e else 0,
        "small_straight": 15 if ordered == [5, 4, 3, 2, 1] else 0,
        "large_straight": 20 if ordered == [6, 5, 4, 3, 2] else 0,
        "full_house": sum(dice) if a == c != d == e or a == b != c == e else 0,
        "chance": sum(dice),
        "yahtzee": 50 if a == e else 0,
    }


def test_every_roll_scores_as_a_naive_scorer_says_and_in_its_order():
    sheet = Sheet(rules=RULES)
    for dice in product(range(1, 7), repeat=5):
        assert list(sheet.options(dice).items()) == list(naive(dice).items())


@pytest.mark.parametrize(
    ("dice", "box", "points"),
    [
        ("44225", "two pairs", 12),
        ("44225", "Pair", 8),
        ("44442", "2 pairs", 0),
        ("44422", "two_pairs", 12),
        ("44422", "fh", 16),
        ("12346", "small straight", 0),
        ("23456", "small straight", 0),
        ("55555", "yatzy", 50),
        ("55555", Box.YAHTZEE, 50),
    ],
)
def test_boxes_are_named_as_people_type_them(dice, box, points):
    assert score(dice, box, rules=RULES) == points


def test_the_bonus_is_50_and_the_most_is_374():
    assert [Sheet(PAR | {"ones": n}, rules=RULES).upper_bonus for n in (2, 3)] == [0, 50]
    best = Sheet({rule.box: rule.possible_points[-1] for rule in YATZY.rules}, rules=RULES)
    assert best.total == YATZY.highest_total == 374


def test_five_alike_again_is_an_ordinary_roll():
    game = Game({"Ada": {"yahtzee": 50}}, rules=RULES)
    game.roll(landed="44444")
    assert game.options() == {b: p for b, p in naive((4,) * 5).items() if b != "yahtzee"}
    assert (game.score("full house"), game.totals) == (0, {"Ada": 50})


def test_the_extra_boxes_are_boxes_but_the_classic_thirteen_stay():
    box = Box("two_pairs")
    assert (len(list(Box)), len(Box), box in list(Box)) == (13, 13, False)
    assert (isinstance(box, Box), box, box.label) == (True, "two_pairs", "Two pairs")
    assert box is eval(repr(box)) is copy.deepcopy(box) is pickle.loads(pickle.dumps(box))
    assert (str(Score(box)), json.dumps(box)) == ("score two pairs", '"two_pairs"')


@pytest.mark.parametrize(
    "value", [RULES, Rules.yatzy(real_dice=True), Sheet({"one_pair": 8}, rules=RULES)], ids=repr
)
def test_values_rebuild_from_their_repr_and_from_a_pickle(value):
    assert value == eval(repr(value)) == pickle.loads(pickle.dumps(value))
    assert value not in (Rules("none"), Sheet(joker="none"))


def test_yatzy_is_plain_rules_with_another_layout():
    assert type(RULES) is Rules
    assert replace(RULES, real_dice=True) == Rules.yatzy(real_dice=True)


def test_a_sheet_brings_its_rules():
    assert Game({"Ada": Sheet({"one_pair": 8}, rules=RULES)}).rules == RULES


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda: score("44225", "two pairs"), "Only Yatzy has that box"),
        (lambda: Sheet({"one_pair": 8}), "Only Yatzy has that box"),
        (lambda: Take("one pair"), "Only Yatzy has that box"),
        (lambda: FreeForAll(deck=[{"box": "pair", "points": 1, "copies": 9}]), "Only Yatzy"),
        (lambda: score("44225", "two pairz", rules=RULES), 'mean "two pairs"'),
        (lambda: Game(rules=RULES).score("x"), "one pair, two pairs, .* and Yatzy"),
        (lambda: Game(rules=RULES).score("yatzy"), "Can't score Yatzy before"),
        (lambda: score("44225", "fours", rules="yatzy"), "rules takes a Rules"),
        (lambda: Sheet({"small_straight": 30}, rules=RULES), "0 or 15"),
        (lambda: Sheet({"yahtzee": 50, "ones": 5}, 1, rules=RULES), "has no bonus"),
        (lambda: Sheet(joker="free", rules=RULES), "Leave out joker"),
        (lambda: Game({"Ada": Sheet(joker="none")}, rules=RULES), "game has Rules.yatzy"),
        (
            lambda: Game({"Ada": Sheet(rules=RULES)}, rules=Rules("none")),
            "has the rules Rules.yatzy",
        ),
        (lambda: replace(RULES, joker="free"), "no joker"),
        (lambda: replace(RULES, target=374), "0 to 373"),
    ],
)
def test_what_mixes_the_games_is_refused(attempt, words):
    with pytest.raises(YahtzeeError, match=words):
        attempt()


@pytest.mark.parametrize("real_dice", [False, True])
@pytest.mark.parametrize("dice", [None, "44225"])
def test_a_classic_game_refuses_yatzys_moves_and_stays_as_it_was(real_dice, dice):
    game = Game(rules=Rules(real_dice=real_dice))
    if dice:
        game.roll(landed=dice)
    before = facts(game)
    for move in (Score("two pairs"), Typed("one pair", None, 8, False)):
        with pytest.raises(YahtzeeError):
            game.play(move)
    assert facts(game) == before


def test_points_are_typed_and_corrected_with_real_dice():
    game = Game("Ada", rules=Rules.yatzy(real_dice=True))
    game.play(Typed("yatzy", None, 50, False))
    game.play(Typed("two pairs", None, 22, False))
    with pytest.raises(YahtzeeError, match="No roll scores 24 in two pairs"):
        game.correct("Ada", "two pairs", 24)
    game.correct("Ada", "two pairs", 6)
    game.correct("Ada", "yatzy", 0)
    assert saves.replay(saves.document(game)).totals == {"Ada": 6}


def test_a_game_has_fifteen_turns_and_comes_back_from_a_save_and_from_links():
    game = Game(["Ada", "Bo"], seed=7, rules=RULES)
    assert link(game, "https://a.org") == "https://a.org/play/?game=yatzy&players=Ada,Bo&seed=7"
    for moves in (0, 9, 999):
        play_randomly(game, moves)
        game.save("game.json")
        assert facts(Game.load("game.json")) == facts(game)
        assert facts(open_link(link(game, "https://a.org"))[0].game) == facts(game)
    assert (game.is_over, game.history[-1].turn) == (True, 15)


def test_a_head_start_comes_back_from_a_link():
    game = Game({"Ada": YATZY_FULL | {"chance": None}}, rules=RULES)
    assert open_link(link(game, "https://a.org"))[0].game.sheets == game.sheets


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({"joker": "none"}, "marked as yatzy, but has the rules of classic"),
        ({"joker": "none", "layout": "maxi"}, "Choose classic.* yatzy"),
        ({"joker": "none", "layout": ["yatzy"]}, "no sheet called"),
        ({"joker": None, "layout": "yatzy"}, "no joker rule called"),
        ({"joker": "free", "layout": "yatzy"}, "no joker"),
    ],
)
def test_a_save_must_name_its_sheet_and_keep_to_it(rules, words):
    saved = saves.document(Game(rules=RULES))
    assert saved["setup"]["rules"] == {"joker": "none", "layout": "yatzy"}
    assert "layout" not in saves.dumps(Game())
    saved["setup"]["rules"] = rules
    with pytest.raises(YahtzeeError, match=words):
        saves.replay(saved)


def test_pictures_and_printed_sheets_have_its_boxes_and_no_word_of_yahtzee():
    game = play_randomly(Game(rules=RULES), 20)
    for drawn in map(str, (game, picture(game), score_sheet(game), score_sheet(RULES))):
        assert [rule.box for rule in YATZY.rules if str(rule.label) not in drawn] == []
        assert "Yahtzee" not in drawn
    assert "50 for 63 or more" in str(score_sheet(RULES))
