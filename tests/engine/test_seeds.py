import hashlib
from collections import Counter

import pytest

from tests.support import play_randomly
from yahtzee_widget import Game, Roll
from yahtzee_widget.engine.dice import throw


def test_a_seed_never_changes_its_meaning():
    game = Game(["Ada", "Bo"], seed=7)
    assert game.roll_off == ({"Ada": (2, 2, 4, 4, 1), "Bo": (1, 4, 2, 2, 6)},)
    assert game.roll() == (6, 6, 6, 1, 4)


def test_the_recipe_in_the_docs():
    number = int(hashlib.sha256(b"-3:2:11:3").hexdigest()[:16], 16) % 7776
    assert throw(-3, 2, 11, 3) == tuple(number // 6**power % 6 + 1 for power in (4, 3, 2, 1, 0))


def test_dice_depend_only_on_seat_turn_roll_and_die():
    seen, repeats = {}, 0
    for style, names in enumerate([["Ada", "Bo"], ["Cy", "Di", "Ed"], ["Flo"]]):
        game = play_randomly(Game(names, seed=42), seed=style)
        rolls = Counter()
        for player, turn, move, dice in game.history:
            if isinstance(move, Roll):
                rolls[player, turn] += 1
                for die in set(range(5)) - set(move.held):
                    place = names.index(player), turn, rolls[player, turn], die
                    repeats += place in seen
                    assert seen.setdefault(place, dice[die]) == dice[die]
    assert repeats > 200


def test_a_position_gets_the_dice_of_its_turn():
    game = Game(["Ada"], seed=3)
    game.roll()
    game.score("chance")
    assert Game(game.sheets, seed=3).roll() == game.roll()


def test_undo_buys_no_fresh_throw_even_without_a_seed():
    game = Game()
    first = game.roll()
    assert game.undo() == Roll()
    assert game.roll() == first
    assert Game().seed != game.seed


def is_uniform(samples, kinds):
    """Pearson's chi-squared, within four standard deviations of its mean."""
    counts, expected = Counter(samples), len(samples) / kinds
    squares = sum((count - expected) ** 2 for count in counts.values()) / expected
    squares += (kinds - len(counts)) * expected
    return abs(squares - (kinds - 1)) < 4 * (2 * (kinds - 1)) ** 0.5


def test_the_measure_of_fairness_catches_a_loaded_die():
    assert not is_uniform([1, 2, 3, 4, 5, 6] * 10_000 + [6] * 600, 6)


def test_every_face_and_every_throw_is_equally_likely():
    throws = [throw(seed, 0, turn, 1) for seed in range(6000) for turn in range(1, 14)]
    assert is_uniform(throws, 7776)
    for die in range(5):
        assert is_uniform([dice[die] for dice in throws], 6)


@pytest.mark.parametrize("step", [(1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1)])
def test_neighbouring_throws_are_independent(step):
    seed, seat, turn, roll = step
    pairs = [
        pair
        for base in range(0, 10_000, 2)
        for pair in zip(
            throw(base, 0, 1, 1), throw(base + seed, seat, 1 + turn, 1 + roll), strict=True
        )
    ]
    assert is_uniform(pairs, 36)
