"""Bots, hints, odds, replays and the games' own states, as the front end asks for them."""

import base64
import json

import pytest

from tests.support import all_but, ask, facts, play_randomly
from yahtzee_widget import FreeForAll, Game, Roll, Rules, Yahtzee, YahtzeeError, coach
from yahtzee_widget.games.formats.kinds import kind_of, setup_of
from yahtzee_widget.games.setups import new_game, offered
from yahtzee_widget.table.bot_seats import seat_bots
from yahtzee_widget.table.controller import GameController

STRAIGHTS = [{"box": "large straight", "points": 9, "copies": 9}]


def table_of(game, **bots):
    seat_bots(game, bots)
    return GameController(game)


def state_of(table):
    return table.traits()["_state"]


def test_a_bot_holds_then_rolls_and_nobody_moves_for_it():
    table = table_of(Game("Ada, Bo", seed=7), Bo=coach.optimal)
    ask(table, "bot")
    for kind in ("roll", "score", "hold", "hint"):
        assert "bot's turn" in ask(table, kind, box="ones")["error"]
    ask(table, "bot")
    assert (table.held, table.game.rolls_left) == ((True, True, True, False, False), 2)
    ask(table, "bot")
    assert table.game.history[-1].move == Roll([0, 1, 2])


def test_undo_goes_back_to_the_persons_last_move():
    table = table_of(Game("Ada, Bo", seed=7), Bo="beginner")

    def let_the_bot_play():
        while state_of(table)["mode"] == "bot":
            ask(table, "bot")

    let_the_bot_play()
    assert "no move to undo" in ask(table, "undo")["error"]
    ask(table, "roll")
    before = facts(table.game)
    ask(table, "score", box="chance")
    let_the_bot_play()
    ask(table, "undo")
    assert facts(table.game) == before


def test_a_faulty_bot_hands_its_move_to_a_person():
    table = table_of(Game("Bo"), Bo=lambda view: 1 / 0)
    ask(table, "bot")
    ask(table, "bot")
    assert "ZeroDivisionError" in state_of(table)["fault"]
    ask(table, "score", box="chance")
    assert (state_of(table)["mode"], state_of(table)["fault"]) == ("bot", "")


def test_a_save_names_built_in_bots_and_a_users_function_reopens_as_a_person():
    widget = Yahtzee("Ada, Bo, Cy", bots={"bo": coach.optimal, "Cy": lambda view: None})
    widget.game.save("game.json")
    assert Yahtzee(Game.load("game.json"))._state["setup"]["bots"] == {"Bo": "strongest"}
    ask(widget.controller, "new_game")
    assert state_of(widget.controller)["bots"] == [False, True, True]


@pytest.mark.parametrize("bots", [{"Di": coach.tips}, {"Ada": "clever"}, [coach.tips]])
def test_bad_bots_are_refused(bots):
    with pytest.raises(YahtzeeError):
        Yahtzee("Ada", bots=bots)


def test_a_hint_is_off_until_asked_for_and_makes_the_game_practice():
    table = table_of(Game("Ada", seed=7))
    assert "Roll first" in ask(table, "hint")["error"]
    ask(table, "roll")
    assert (state_of(table)["hint"], table.game.is_practice) == (None, False)
    ask(table, "hint")
    hint, advice = state_of(table)["hint"], coach.advise(table.game.dice)
    assert hint["keep"] == advice[0].move.held
    assert float(hint["others"][0]["cost"]) == round(advice[0].expected - advice[1].expected, 1)
    assert state_of(table)["tag"] == "Practice"
    ask(table, "roll")
    table.game.save("game.json")
    assert (state_of(table)["hint"], Game.load("game.json").is_practice) == (None, True)


def test_outside_classic_a_hint_says_that_it_is_an_estimate():
    for game in (Game(rules=Rules.triple(multipliers=(1, 2, 3))), FreeForAll(deck=STRAIGHTS)):
        table = table_of(game)
        game.roll(landed="23456")
        ask(table, "hint")
        hint = state_of(table)["hint"]
        assert (hint["target"] in ("large_straight:2", "centre:0"), hint["keep"]) == (True, None)
        assert "estimate" in hint["reach"]


def test_odds_follow_the_held_dice_and_know_the_joker():
    table = table_of(Game({"Ada": {"yahtzee": 50, "fives": 0}}))
    ask(table, "odds", shown=True)
    table.game.roll(landed="55551")
    table.game.roll(keep="5555", landed="1")
    ask(table, "hold", held=[True] * 4 + [False])
    odds = state_of(table)["odds"]
    assert (odds["large_straight"], odds["four_of_a_kind"], odds["ones"]) == ("17%", "100%", "0%")
    assert "fives" not in odds


def test_a_replay_shows_each_position_and_leaves_the_game_alone():
    game = play_randomly(Game("Ada", seed=7))
    table, before = table_of(game), facts(game)
    ask(table, "step", to=1)
    assert (table.traits()["dice"], table.traits()["totals"]) == (game.history[0].dice, {"Ada": 0})
    assert "replay" in ask(table, "roll")["error"]
    ask(table, "play_from", at=1)
    assert (len(table.game.history), table.game.is_practice) == (1, True)
    ask(table, "score", box="chance")
    ask(table, "go_back")
    assert (table.game is game, facts(game), game.is_practice) == (True, before, False)


def test_a_review_comes_only_at_the_end():
    table = table_of(Game({"Ada": all_but("chance") | {"yahtzee": 0}}))
    table.game.roll(landed="11122")
    assert "at the end" in ask(table, "review")["error"]
    table.game.score("chance")
    (found,) = json.loads(json.dumps(ask(table, "review")))["review"]["players"]
    assert (found["mistakes"][0]["at"], found["mistakes"][0]["best"]) == (1, "roll all five")


def test_real_dice_are_entered_once_and_a_slip_is_undone():
    table = table_of(Game("Ada, Bo", rules=Rules(real_dice=True)))
    assert "real dice" in ask(table, "roll")["error"]
    ask(table, "roll", landed=[1, 2, 3, 4, 4])
    assert "Undo" in ask(table, "roll", landed=[1, 2, 3, 4, 5])["error"]
    ask(table, "undo")
    ask(table, "roll", landed=[1, 2, 3, 4, 5])
    ask(table, "score", box="large_straight")
    assert table.game.totals == {"Ada": 40, "Bo": 0}


def test_the_front_end_cannot_fix_an_ordinary_throw():
    table = table_of(Game(seed=7))
    ask(table, "roll", landed=[6] * 5)
    assert not table.game.throws_fixed


def test_the_mat_tells_what_happened_and_shows_what_can_be_won():
    mat = FreeForAll("Ada, Bo", first="Ada", deck=STRAIGHTS)
    table = table_of(mat)
    mat.roll(landed="12345")
    ask(table, "take", slot=0)
    mat.roll(landed="23456")
    card = state_of(table)["board"]["homes"][0]["won"]["card"]
    assert (card["needs"], card["worth"]) == ("To steal: total 20", 9)
    ask(table, "steal", player="Ada")
    mat.roll(landed="12345")
    shown = state_of(table)["board"]
    assert [card["worth"] for card in shown["centre"]] == [10] * 3
    assert shown["homes"][1]["won"]["card"]["needs"] == "Can't be stolen"
    ask(table, "take", slot=2)
    assert state_of(table)["board"]["log"] == [
        "Ada took Large straight.",
        "Bo rolled 2-3-4-5-6 and stole Large straight from Ada.",
        "3 chips went on the centre cards.",
        "Ada took Large straight. It came with 1 chip.",
        "Bo banked Large straight (+9).",
    ]


def test_the_screen_is_given_nothing_of_the_order_of_the_deck():
    screens = {}
    for seed in range(300):
        mat = FreeForAll(seed=seed, first="Player 1")
        traits = table_of(mat).traits()
        assert screens.setdefault(mat.centre, traits) == traits
    assert len(screens) < 300


def test_a_deck_file_is_read_for_the_panel():
    table = table_of(Game())
    data = base64.b64encode(json.dumps(STRAIGHTS).encode()).decode()
    deck = ask(table, "read_deck", name="mine.json", data=data)["deck"]
    ask(table, "new_game", setup={"game": "free_for_all", "players": ["A", "B"], "deck": deck})
    ask(table, "new_game")
    assert table.game.cards_left == 6
    assert "deck mine.json" in ask(table, "read_deck", name="mine.json", data="e30=")["error"]


@pytest.mark.parametrize(
    "setup",
    [
        {"game": "classic", "joker": "free", "real_dice": True},
        {"game": "triple", "together": False, "multipliers": (1, 2, 3), "bots": {"Ada": "tips"}},
        {"game": "solo", "target": 300},
        {"game": "daily", "date": "2026-12-25"},
        {"game": "free_for_all", "players": ["Ada", "Bo"]},
    ],
    ids=lambda setup: setup["game"],
)
def test_a_setup_describes_its_game(setup):
    game = new_game({"players": ["Ada"]} | setup)
    assert setup.items() <= setup_of(game).items()
    assert kind_of(new_game(offered(setup_of(game)))) == kind_of(game)


def test_the_daily_challenge_has_the_dice_of_its_date_and_a_result_to_share():
    game = new_game({"game": "daily", "players": ["Ada"], "date": "2026-12-25"})
    assert (game.seed, game.rules.target) == (20261225, 250)
    result = state_of(table_of(play_randomly(game)))["board"]["target"]["result"].splitlines()
    assert result[0] == f"Yahtzee daily 2026-12-25: {game.totals['Ada']} did not beat 250"
    assert [square == "⬛" for square in "".join(result[1:])] == [
        not points for points in game.sheets["Ada"][0].boxes.values()
    ]
