"""ipykernel 7 handles clicks on a second thread, while a cell may be making moves."""

import copy
import pickle
import random
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from tests.support import click
from yahtzee_widget import Dice, FreeForAll, Game, Yahtzee, YahtzeeError


@pytest.fixture(autouse=True)
def _switch_threads_often(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # conftest.py isn't loaded when these run on the lowest versions.
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(usual)


def together(*jobs):
    with ThreadPoolExecutor(len(jobs)) as pool:
        for job in [pool.submit(job) for job in jobs]:
            job.result()


def make_moves(game, seed, count=60):
    choose = random.Random(seed)
    for _ in range(count):
        with suppress(YahtzeeError):  # The other thread came first.
            moves = game.moves()
            game.play(choose.choice(moves)) if moves and choose.random() < 0.8 else game.undo()


@pytest.mark.parametrize("kind", [Game, FreeForAll])
def test_a_game_that_two_threads_played_can_be_saved_and_opened_at_any_time(kind):
    for seed in range(30):
        game = kind(["Ada", "Bo"], seed=seed)

        def save_and_open(game=game):
            game.save("game.json")
            return kind.load("game.json")

        together(*(lambda g=game, n=n: make_moves(g, n) for n in (seed, -seed)), save_and_open)
        assert save_and_open().history == game.history


def test_a_table_agrees_with_its_game_and_its_file_after_clicks_and_moves_at_once():
    for seed in range(8):
        table = Yahtzee(["Ada", "Bo"], seed=seed, file=f"{seed}.json")

        def clicks(table=table):
            for kind in ["roll", "roll", "undo", "new_game", "roll", "go_back"] * 5:
                action = {"id": "1", "type": kind, "revision": table.controller.revision}
                table._on_action(None, action | {"held": [False] * 5}, [])

        together(clicks, lambda game=table.game, seed=seed: make_moves(game, seed, 30))
        assert (table.dice, table.totals) == (table.game.dice, table.game.totals)
        assert (table._notice, Game.load(f"{seed}.json").history) == ("", table.game.history)


def test_a_table_doesnt_wait_for_the_lock_of_a_previous_game():
    table = Yahtzee(["Ada"], file="game.json")
    old = table.game
    dice = old.roll()
    click(table, "new_game")
    with ThreadPoolExecutor(1) as pool, old.record.lock:
        pool.submit(click, table, "roll").result(timeout=60)
    again = Yahtzee(file="game.json")
    click(again, "go_back")
    assert again.dice == dice


def test_a_dice_lab_counts_the_rolls_of_both_threads():
    dice = Dice(2)
    together(
        lambda: [dice.roll(20) for _ in range(30)],
        lambda: [click(dice, "roll", times=10) for _ in range(30)],
    )
    assert sum(dice.tally.values()) == 900


def test_a_copy_doesnt_wait_for_its_original():
    game = Game()
    with game.record.lock:
        clones = [copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
        together(*(clone.roll for clone in clones))
    assert [clone.rolls_left for clone in [game, *clones]] == [3, 2, 2, 2]
