"""A fork is the same position with other dice to come."""

import random

import pytest

from tests.house_rules import random_rules
from tests.support import play_randomly, refused
from yahtzee_widget import FreeForAll, Game, Rules, Yahtzee, coach

GAMES = [
    lambda seed: Game(seed=seed),
    lambda seed: Game(["Ada", "Bo", "Cy"], seed=seed, rules=Rules("free", real_dice=True)),
    lambda seed: Game(["Ada", "Bo"], seed=seed, rules=Rules.triple(together=bool(seed % 2))),
    lambda seed: Game(seed=seed, rules=Rules.yatzy(target=200)),
    lambda seed: Game(["Ada", "Bo"], seed=seed, rules=random_rules(seed, most_boxes=8)),
    lambda seed: FreeForAll(["Ada", "Bo", "Cy"], seed=seed),
]


def finished(game):
    while not game.is_over:
        game.play(coach.beginner(game.view()) if game.dice else game.moves()[0])
    return game


def dice_thrown(game):
    return tuple(played.dice for played in finished(game).history)


@pytest.mark.parametrize("new", GAMES)
@pytest.mark.parametrize("seed", range(2))
def test_a_fork_of_any_position_has_that_position(new, seed):
    game = new(seed)
    while True:
        fork = game.view().fork()
        assert type(fork) is type(game)
        assert (fork.view(), fork.moves()) == (game.view(), game.moves())
        assert fork.winners == game.winners
        if game.is_over:
            break
        play_randomly(game, 1, seed=len(game.history))


@pytest.mark.parametrize("new", [GAMES[0], GAMES[-1]])
def test_forks_have_other_dice_than_the_game_and_each_other(new):
    game = new(3)
    game.roll()
    view = game.view()
    forks = [view.fork() for _ in range(8)] + [view.fork(seed) for seed in range(8)]
    futures = {dice_thrown(fork) for fork in forks}
    assert (len(futures), game.view()) == (16, view)
    assert dice_thrown(game) not in futures  # Though one fork was given the game's own seed.
    assert dice_thrown(view.fork(5)) == dice_thrown(view.fork(5))


def test_a_fork_of_a_later_position_in_a_fork_has_other_dice_again():
    fork = Game().view().fork(1)
    fork.roll()
    assert dice_thrown(fork.view().fork(1)) != dice_thrown(fork)


def test_seeding_random_repeats_a_bot_that_forks():
    view, seeds = Game().view(), []
    for _ in range(2):
        random.seed("a tournament does this")
        seeds.append([view.fork().seed for _ in range(3)])
    random.seed()
    assert seeds[0] == seeds[1]
    assert len({*seeds[0]}) == 3


def test_the_mean_of_many_forks_is_what_the_coach_expects():
    game = Game(rules=Rules(boxes=["sixes", "chance"], upper_bonus=0))
    game.roll(landed="66521")
    view, totals = game.view(), []
    for seed in range(300):
        fork = view.fork(seed)
        while not fork.is_over:
            fork.play(coach.strongest(fork.view()))
        totals += fork.totals.values()
    (sheet,) = game.sheets[game.player]
    assert sum(totals) / 300 == pytest.approx(coach.advise("66521", 2, sheet)[0].expected, abs=1)


def test_a_fork_with_sheets_is_practice_and_can_be_saved():
    game = play_randomly(Game(["Ada", "Bo"], seed=1), 9)
    fork = play_randomly(game.view().fork(), 5)
    fork.save("fork.json")
    assert Game.load("fork.json").history == fork.history
    assert fork.is_practice
    assert Yahtzee(fork).game is fork


def test_a_fork_of_free_for_all_has_the_same_cards_in_another_order():
    game = play_randomly(FreeForAll(seed=1), 12)
    decks = [one.record.now.board.deck for one in (game, *map(game.view().fork, range(3)))]
    assert len({*decks}) == 4
    assert len({tuple(sorted(map(str, deck))) for deck in decks}) == 1


@pytest.mark.parametrize("use", [lambda fork: fork.save("fork.json"), Yahtzee])
def test_a_fork_of_free_for_all_is_not_saved_as_another_game(use, tmp_path):
    with refused("not_supported"):
        use(FreeForAll().view().fork())
    assert not list(tmp_path.iterdir())
