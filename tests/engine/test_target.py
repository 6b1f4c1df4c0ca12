import pytest

from tests.support import FULL, refused
from yahtzee_widget import Game, Rules, YahtzeeError


@pytest.mark.parametrize(("chance", "total", "winners"), [(15, 250, ()), (16, 251, ("Ada",))])
def test_to_beat_the_target_is_to_score_more(chance, total, winners):
    game = Game({"Ada": FULL | {"yahtzee": 0, "chance": chance}}, rules=Rules(target=250))
    assert (game.totals["Ada"], game.winners) == (total, winners)
    assert ("fails to beat 250" in repr(game)) == (not winners)


def test_a_target_with_several_players_is_refused():
    with refused("bad_rules"):
        Game("Ada, Bo", rules=Rules(target=250))


@pytest.mark.parametrize("target", [-1, 1575, True, "many", 2.5])
def test_a_target_that_cannot_be_beaten_or_read_is_refused(target):
    with pytest.raises(YahtzeeError, match="0 to 1574"):
        Rules(target=target)


@pytest.mark.parametrize(
    ("play", "is_practice"),
    [
        (lambda game: (game.roll(), game.score("ones"), game.undo()), False),
        (lambda game: (game.roll(), game.undo()), True),
        (lambda game: game.roll(landed="12345"), True),
    ],
)
def test_practice_survives_a_save(play, is_practice):
    game = Game(rules=Rules(target=250))
    play(game)
    game.save("game.json")
    assert Game.load("game.json").is_practice == is_practice


def test_a_head_start_is_practice():
    assert Game({"Ada": {"yahtzee": 50}}).is_practice


def test_with_real_dice_the_first_seat_starts():
    game = Game("Ada, Bo", seed=7, rules=Rules(real_dice=True))
    assert (game.player, game.roll_off) == ("Ada", ())
