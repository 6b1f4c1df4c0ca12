import pytest

from tests.support import all_but, facts, refused
from yahtzee_widget import Game, IllegalMoveError, Rules, coach
from yahtzee_widget.engine.moves import Typed
from yahtzee_widget.games import saves

REAL = Rules(real_dice=True)


def played(*turns, players=("Ada",), rules=REAL):
    game = Game(players, rules=rules)
    for dice, *box in turns:
        game.roll(landed=dice)
        game.score(*box)
    return game


def test_a_correction_keeps_every_other_turn_and_survives_a_save():
    turns = [("44254", "fours"), ("66612", "sixes"), ("23456", "large straight"), ("11123", "ones")]
    game = played(*turns, players=["Ada", "Bo"])
    later = game.history[2:]
    game.correct("ada", "4s", 16)
    assert (game.totals, game.history[1:], game.player) == ({"Ada": 56, "Bo": 21}, later, "Ada")
    assert facts(saves.replay(saves.document(game))) == facts(game)
    review = coach.review(game)["Ada"]
    assert review.total == pytest.approx(review.start + review.luck - review.cost)


def test_the_upper_bonus_follows_a_correction_of_a_starting_sheet():
    game = Game({"Ada": all_but("chance")}, rules=REAL)
    before = game.totals["Ada"]
    game.correct("Ada", "ones", 2)
    assert game.totals["Ada"] == before - 36


@pytest.mark.parametrize(("first", "points"), [("55555", 0), ("12345", 50)])
def test_a_yahtzee_box_that_a_later_bonus_depends_on_names_that_turn(first, points):
    game = played((first, "yahtzee"), ("12346", "chance"), ("44444", "fours"))
    before = facts(game)
    with pytest.raises(IllegalMoveError, match="depend on that box: fours in turn 3 of Ada"):
        game.correct("Ada", "yahtzee", points)
    assert facts(game) == before


def test_an_extra_yahtzee_comes_and_goes_with_the_points():
    game = played(("55555", "yahtzee"), ("44412", "fours"))
    game.correct("Ada", "fours", 20)
    assert game.totals == {"Ada": 170}
    game.correct("Ada", "fours", 16)
    assert game.totals == {"Ada": 66}


def test_triple_needs_a_sheet_only_where_there_is_a_choice():
    rules = Rules.triple(multipliers=(1, 2, 3), real_dice=True)
    game = played(("44412", "fours", 2), ("11123", "ones", 1), ("44412", "fours", 0), rules=rules)
    game.correct("Ada", "ones", 4)
    with refused("bad_argument"):
        game.correct("Ada", "fours", 8)
    game.correct("Ada", "fours", 8, sheet=2)
    assert game.totals == {"Ada": 12 + 8 + 24}


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (("Bo", "fours", 8), "bad_player"),
        (("Ada", "fives", 5), "cannot_correct"),
        (("Ada", "fours", 13), "bad_points"),
        (("Ada", "fours", None), "bad_points"),
        (("Ada", "fours", 8, 1), "cannot_correct"),
    ],
)
def test_a_bad_correction_changes_nothing(arguments, code):
    game = played(("44254", "fours"))
    before = facts(game)
    with refused(code):
        game.correct(*arguments)
    assert facts(game) == before


def test_seeded_dice_take_no_correction_and_no_typed_points():
    game = played(("44254", "fours"), rules=Rules())
    with refused("cannot_correct", IllegalMoveError):
        game.correct("Ada", "fours", 16)
    with refused("roll_first", IllegalMoveError):
        game.play(Typed("ones", None, 3, False))


def test_typed_points_obey_the_joker_rule():
    game = played(("55555", "yahtzee"))
    with pytest.raises(IllegalMoveError, match="Only five alike score 30 in chance"):
        game.play(Typed("chance", None, 30, False))
