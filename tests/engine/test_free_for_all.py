import json
import pickle
from collections import Counter
from pathlib import Path

import pytest

from tests.support import facts, play_randomly, refused
from yahtzee_widget import (
    Box,
    Bust,
    FreeForAll,
    Game,
    IllegalMoveError,
    Roll,
    SaveError,
    Score,
    Steal,
    Take,
)
from yahtzee_widget.games.decks import our_deck

YAHTZEE_CARD = {"box": "yahtzee", "points": 10}
NOTHING = "12246"


def mat_of(box, copies=20, players="Ada, Bo, Cy", extra=()):
    deck = [{"box": box, "points": 5, "copies": copies}, *extra]
    return FreeForAll(players, first="Ada", deck=deck)


def take(mat, dice, card=0):
    mat.roll(landed=dice)
    mat.take(card)


def bust(mat):
    for _ in range(3):
        mat.roll(landed=NOTHING)
    mat.bust()


def test_our_deck():
    cards = Counter((card.box.value, card.points) for card in our_deck())
    upper = zip(list(Box)[:6], [2, 2, 3, 3, 4, 4], strict=True)
    lower = {"chance": 3, "three_of_a_kind": 5, "small_straight": 6, "full_house": 7}
    lower |= {"four_of_a_kind": 8, "large_straight": 9}
    assert cards == dict.fromkeys(upper, 2) | dict.fromkeys(lower.items(), 3) | {("yahtzee", 10): 6}


def test_the_deal_leaves_out_the_yahtzee_cards_and_a_roll_off_picks_who_starts():
    mat = FreeForAll("Ada, Bo", seed=7)
    assert (len(mat.centre), mat.cards_left, mat.chips_left) == (3, 27, 36)
    assert Box.YAHTZEE not in [card.box for card in mat.centre + mat.record.now.board.deck]
    assert (mat.roll_off, mat.player) == (Game("Ada, Bo", seed=7).roll_off, "Bo")


def test_a_seed_never_changes_its_deal_and_the_shuffle_is_fair():
    assert [str(card) for card in FreeForAll(seed=7).centre] == [
        "chance (3)",
        "four of a kind (8)",
        "large straight (9)",
    ]
    firsts = Counter(FreeForAll(seed=seed).centre[0].box for seed in range(1500))
    assert all(abs(firsts[box] - (100 if box in list(Box)[:6] else 150)) < 40 for box in firsts)
    assert len(firsts) == 12


@pytest.mark.parametrize("players", ["Ada", "A, B, C, D, E, F, G"])
def test_it_seats_two_to_six(players):
    with refused("bad_player"):
        FreeForAll(players)


def test_a_taken_card_waits_at_home_and_counts_once_play_comes_back():
    mat = mat_of("sixes")
    take(mat, "66123")
    assert mat.homes["Ada"].mark == (6, 6, 1, 2, 3)
    assert (len(mat.centre), mat.cards_left, mat.chips_left) == (3, 16, 36)
    take(mat, "61123")
    assert mat.totals["Ada"] == 0
    take(mat, "61123")
    assert (mat.totals["Ada"], mat.homes["Ada"], len(mat.banked["Ada"])) == (5, None, 1)


def test_chips_on_a_taken_card_count_at_once_and_are_never_stolen():
    mat = mat_of("large straight")
    bust(mat)
    take(mat, "12345", card=1)
    assert (mat.totals["Bo"], [card.chips for card in mat.centre]) == (1, [1, 0, 1])
    mat.roll(landed="23456")
    mat.steal("bo")
    assert (mat.homes["Bo"], mat.homes["Cy"].mark) == (None, (2, 3, 4, 5, 6))
    assert mat.chips == {"Ada": 0, "Bo": 1, "Cy": 0}
    assert ([card.chips for card in mat.centre], mat.chips_left) == ([2, 1, 2], 30)


def test_of_two_cards_of_a_box_the_one_with_more_chips_is_taken():
    mat = mat_of("fives")
    bust(mat)
    take(mat, "51111", card=0)
    take(mat, "51111", card="5s")
    assert (mat.history[-1].move, mat.totals["Cy"]) == (Take(1), 1)


@pytest.mark.parametrize(
    ("box", "mark", "dice", "beats"),
    [
        ("twos", "22666", "22211", True),
        ("twos", "22111", "22666", False),
        ("large straight", "12345", "23456", True),
        ("large straight", "12345", "54321", False),
        ("small straight", "12341", "12346", True),
        ("three of a kind", "66611", "55566", True),
        ("three of a kind", "11122", "66554", False),
        ("full house", "11122", "66666", False),
        ("chance", "12345", "11266", True),
    ],
)
def test_what_beats_a_mark(box, mark, dice, beats):
    mat = mat_of(box)
    take(mat, mark)
    mat.roll(landed=dice)
    assert (Steal("Ada") in mat.moves()) == beats


@pytest.mark.parametrize("rolls_before", [0, 1, 2])
def test_five_alike_on_any_roll_ends_the_turn_and_banks_a_yahtzee_card(rolls_before):
    mat = mat_of("sixes", extra=[YAHTZEE_CARD])
    for _ in range(rolls_before):
        mat.roll(landed=NOTHING)
    assert mat.roll(landed="66666") == mat.history[-1].dice == (6,) * 5
    assert (mat.player, mat.totals["Ada"], mat.chips_left) == ("Bo", 10, 33)
    mat.roll(landed="66666")  # The Yahtzee cards are gone, so it is an ordinary roll.
    assert (mat.player, mat.rolls_left, Take(0) in mat.moves()) == ("Bo", 2, True)


@pytest.mark.parametrize(
    ("rolls", "move", "cause", "code"),
    [
        ([], Take(0), "before there are dice", "roll_first"),
        ([NOTHING], Bust(), "Nobody busts with 2 rolls left. You can roll again.", "illegal_move"),
        (["12345"] * 3, Bust(), "must. You can take large straight.", "illegal_move"),
        ([NOTHING], Take(0), "doesn't fit large straight, which needs 5 in a row", "card_not_won"),
        (["12345"], Take("ones"), "no ones card", "illegal_move"),
        (
            ["12345"],
            Steal("Ada"),
            r"doesn't beat the mark, 1-2-3-4-5: that takes a total of 20\.",
            "card_not_won",
        ),
        (["23456"], Steal("Bo"), "own home", "illegal_move"),
        (["23456"], Steal("Cy"), "Cy has no card", "illegal_move"),
        (["23456"], Score("chance"), "no score sheet", "illegal_move"),
        ([NOTHING] * 3, Roll(), "take, steal or bust", "no_rolls_left"),
    ],
)
def test_a_refusal_names_its_cause(rolls, move, cause, code):
    mat = mat_of("large straight")
    take(mat, "12345")
    for dice in rolls:
        mat.roll(landed=dice)
    with refused(code, IllegalMoveError) as caught:
        mat.play(move)
    caught.match(cause)


def test_the_game_ends_with_the_last_chip_which_goes_to_the_left():
    mat = mat_of("fives", copies=3, players="Ada, Bo")
    bust(mat)
    take(mat, "55551")
    bust(mat)
    take(mat, "55551")  # One card is left, so each ante is now one chip.
    for _ in range(31):
        assert not mat.is_over
        bust(mat)
    assert (mat.is_over, mat.chips_left, mat.winners) == (True, 0, ("Bo",))

    mat = mat_of("fives", copies=3)
    bust(mat)
    take(mat, "55551")
    while not mat.is_over:
        bust(mat)
    assert [card.chips for card in mat.centre] == [18, 17]


def test_the_game_ends_with_the_last_card_and_homes_are_banked_and_a_tie_is_shared():
    mat = mat_of("sixes", copies=3)
    for _ in range(3):
        take(mat, "61123")
    assert (mat.centre, mat.totals) == ((), {"Ada": 5, "Bo": 5, "Cy": 5})
    assert mat.winners == ("Ada", "Bo", "Cy")


def test_a_view_holds_nothing_of_the_order_of_the_deck():
    by_centre = {}
    for seed in range(300):
        mat = FreeForAll(seed=seed, first="Player 1")
        same_centre = by_centre.setdefault(mat.centre, mat)
        assert pickle.loads(pickle.dumps(mat.view())) == same_centre.view()
        assert {card.number for card in mat.view().centre} == {1, 2, 3}
    assert len(by_centre) < 300


def test_a_save_is_checked_and_says_which_class_opens_it():
    mat = mat_of("sixes")
    take(mat, "66123")
    mat.save("mat.json")
    assert facts(play_randomly(FreeForAll.load("mat.json"))) == facts(play_randomly(mat))
    with pytest.raises(SaveError, match=r"Open it with FreeForAll\.load"):
        Game.load("mat.json")
    path = Path("mat.json")
    path.write_text(path.read_text().replace('"card": "sixes"', '"card": "ones"'))
    with pytest.raises(SaveError, match=r"Move 2 .*claims ones, but that slot held sixes"):
        FreeForAll.load(path)


def test_a_deck_comes_from_a_file_in_any_order_and_encoding():
    deck = [{"box": "Full House", "points": 12, "copies": 2}, {"box": "aces", "points": 1}]
    Path("deck.json").write_bytes(json.dumps(deck, indent=2).encode("utf-16"))
    mat = FreeForAll(seed=1, deck="deck.json")
    assert sorted(card.points for card in mat.centre) == [1, 12, 12]
    assert mat.centre == FreeForAll(seed=1, deck=deck[::-1]).centre


@pytest.mark.parametrize(
    ("deck", "cause"),
    [
        ("nowhere.json", "Can't open the deck"),
        ({"ones": 2}, "Can't read .* as cards"),
        ([], "0 cards besides"),
        ([YAHTZEE_CARD | {"copies": 9}], "the centre needs 3"),
        ([YAHTZEE_CARD, {"box": "sevens", "points": 1}], "Entry 2 .*no box called"),
        ([{"box": "ones", "point": 1}], "may mean 'points'"),
        ([{"box": "ones", "points": 0}], "points is a whole number from 1 to 99"),
        ([{"box": "ones", "points": 1, "copies": 10**9}], "copies is a whole number"),
        ([{"box": "ones", "points": 1, "copies": 150}] * 2, "over 200 cards"),
        (["ones"], "Expected an object"),
    ],
)
def test_a_bad_deck_is_refused_with_the_cause(deck, cause):
    with refused("cannot_read" if isinstance(deck, str) else "bad_deck") as caught:
        FreeForAll(deck=deck)
    caught.match(cause)


def test_moves_read_as_words_and_the_mat_prints():
    moves = [Take(1), Take("fh"), Steal("Bo"), Bust()]
    assert [*map(str, moves)] == [
        "take the second card",
        "take full house",
        "steal from Bo",
        "bust",
    ]
    assert eval(repr(moves)) == moves
    mat = mat_of("sixes")
    take(mat, "66123")
    assert "Ada 0 sixes (5) 6-6-1-2-3" in " ".join(str(mat).split())


def test_its_moves_are_refused_in_other_games():
    game = Game()
    game.roll()
    with refused("illegal_move", IllegalMoveError):
        game.play(Bust())
