import copy
import dataclasses
import pickle

import pytest

from tests.support import FULL, all_but, facts, play_randomly, refused
from yahtzee_widget import Game, IllegalMoveError, Roll, Rules, Score, Sheet


def test_a_turn():
    game = Game(["Ada", "Bo"], first="Ada")
    assert (game.player, game.turn, game.dice, game.rolls_left) == ("Ada", 1, (), 3)
    assert (game.options(), game.moves()) == ({}, [Roll()])
    game.roll(landed="44254")
    assert len(game.moves()) == 31 + 13
    assert game.roll(keep=[4, 4, 4], landed=[4, 6]) == (4, 4, 4, 6, 4)
    assert (game.options()["four_of_a_kind"], game.options()["fours"]) == (22, 16)
    assert game.roll(keep=6, landed="1111") == (1, 1, 1, 6, 1)
    assert all(isinstance(move, Score) for move in game.moves())
    assert game.score("ones") == 4
    assert (game.player, game.dice, game.rolls_left) == ("Bo", (), 3)
    assert game.totals == {"Ada": 4, "Bo": 0}
    assert game.history[-1] == ("Ada", 1, Score("ones"), (1, 1, 1, 6, 1))


def test_keep_takes_the_leftmost_faces():
    game = Game()
    game.roll(landed="24144")
    game.roll(keep="44")
    assert game.history[-1].move == Roll(held=[1, 3])


@pytest.mark.parametrize(
    ("rolls", "action", "message", "code"),
    [
        (3, lambda game: game.roll(), "3 rolls.*score a box", "no_rolls_left"),
        (3, lambda game: game.roll(keep=[6]), "3 rolls", "no_rolls_left"),
        (
            0,
            lambda game: game.score("chance"),
            "score chance before there are dice.*Roll first",
            "roll_first",
        ),
        (0, lambda game: game.roll(keep=[4]), "no dice to keep", "roll_first"),
        (0, lambda game: game.play(Roll([0])), "no dice to keep", "roll_first"),
        (0, lambda game: game.undo(), "no move to undo", "nothing_to_undo"),
        (1, lambda game: game.score("ones"), "already filled", "box_filled"),
        (1, lambda game: game.roll(keep=[6]), "4-4-2-5-4, with none showing 6", "illegal_move"),
        (1, lambda game: game.roll(keep="4444"), "only 3 showing 4", "illegal_move"),
        (1, lambda game: game.roll(keep="44254"), "nothing to roll", "all_dice_held"),
        (
            1,
            lambda game: game.roll(keep="444", landed="1"),
            "throws 2 dice, but landed gives 1",
            "bad_dice",
        ),
        (1, lambda game: game.roll(keep="444", landed="17"), "1 to 6", "bad_dice"),
        (1, lambda game: game.play("roll"), "not a move", "bad_argument"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(rolls, action, message, code):
    game = Game({"Ada": {"ones": 3}})
    for _ in range(rolls):
        game.roll(landed="44254")
    before = facts(game)
    with refused(code) as caught:
        action(game)
    caught.match(message)
    assert facts(game) == before


def test_the_roll_off_goes_to_the_highest_and_ties_throw_again():
    rethrown = 0
    for seed in range(200):
        game = Game(list("ABCDEF"), seed=seed)
        throwers = list(game.players)
        for throws in game.roll_off:
            assert list(throws) == throwers
            best = max(map(sum, throws.values()))
            throwers = [name for name, dice in throws.items() if sum(dice) == best]
        assert throwers == [game.player]
        rethrown += len(game.roll_off) > 1
    assert rethrown > 10


def test_no_roll_off_alone_or_with_a_first_player():
    assert Game(["Ada"]).roll_off == ()
    game = Game(["Ada", "Bo"], first="bo")
    assert (game.roll_off, game.player) == ((), "Bo")


def test_play_passes_in_seating_order_for_thirteen_turns():
    game = play_randomly(Game(["Ada", "Bo", "Cy"], first="Bo", seed=1))
    scorers = [played.player for played in game.history if isinstance(played.move, Score)]
    assert scorers == ["Bo", "Cy", "Ada"] * 13
    assert (game.player, game.dice, game.rolls_left, game.moves()) == (None, (), 0, [])
    with refused("game_over", IllegalMoveError):
        game.roll()


def test_a_player_with_a_full_sheet_is_passed_over():
    sheets = {"Ada": FULL, "Bo": all_but("ones", "twos"), "Cy": all_but("chance")}
    assert set(Game(sheets).roll_off[0]) == {"Bo", "Cy"}
    game = play_randomly(Game(sheets, first="Ada"))
    assert [p.player for p in game.history if isinstance(p.move, Score)] == ["Bo", "Cy", "Bo"]


def test_the_highest_total_wins_and_a_tie_is_shared():
    assert Game(["Ada", "Bo"]).winners == ()
    game = Game({"Ada": FULL, "Bo": FULL | {"chance": 5}, "Cy": FULL})
    assert game.winners == ("Ada", "Cy")


def test_a_position_brings_its_joker_rule_and_can_start_another_game():
    game = Game({"Ada": Sheet({"yahtzee": 50}, joker="free")})
    assert game.rules == Rules(joker="free")
    assert Game(game.sheets).sheets == game.sheets


def test_a_view_is_frozen_and_gives_no_way_to_the_seed():
    game = Game(["Ada"], seed=987654321)
    game.roll(landed="16366")
    view = game.view()
    assert view.moves() == game.moves()
    assert (view.keep([6, 6]), view.score("Chance")) == (Roll([1, 3]), Score("chance"))
    game.play(view.score("sixes"))
    assert (view.dice, view.totals) == ((1, 6, 3, 6, 6), {"Ada": 0})
    assert "987654321" not in repr(pickle.loads(pickle.dumps(view)).__dict__)
    with pytest.raises(dataclasses.FrozenInstanceError):
        view.dice = ()
    with pytest.raises(TypeError):
        view.sheets["Ada"] = ()


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_plays_on_alone(clone):
    game = play_randomly(Game(["Ada", "Bo"], seed=1), moves=9)
    before, copied = facts(game), clone(game)
    assert facts(copied) == before
    play_randomly(copied)
    assert facts(game) == before


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (Roll(), "roll all five dice"),
        (Roll([4, 0, 1], landed="46"), "hold dice 1, 2 and 5, roll the rest (fixed: 4-6)"),
        (Score("FH"), "score full house"),
    ],
)
def test_moves_read_as_words_and_rebuild_from_their_repr(move, words):
    assert str(move) == words
    assert {eval(repr(move)), move} == {move}
