"""The strongest bot's games, played together with NumPy, against the same games move by move."""

import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.house_rules import CUSTOM, random_rules
from yahtzee_widget import Box, CustomBox, Rules, Score, coach
from yahtzee_widget.coach import cores, solo_games
from yahtzee_widget.coach.choices import best_first
from yahtzee_widget.coach.exact import perfect_games
from yahtzee_widget.coach.turn import TIE

SMALL = Rules(boxes=["sixes", "full house", "yahtzee"], upper_bonus_from=18)


def move_by_move(view):
    return coach.strongest(view)


@pytest.fixture
def batches(monkeypatch):
    """The size of each batch that NumPy plays in this process."""
    sizes, play = [], perfect_games.play

    def counted(layout, rule, seeds):
        sizes.append(len(seeds))
        return play(layout, rule, seeds)

    monkeypatch.setattr(perfect_games, "play", counted)
    return sizes


@pytest.fixture
def workers(monkeypatch):
    """Two cores and batches of 20 games. Gives the processes that are started."""
    monkeypatch.setattr(solo_games, "core_count", lambda: 2)
    monkeypatch.setattr(solo_games, "_FEWEST_FOR_A_WORKER", 10)
    monkeypatch.setattr(solo_games, "_MOST_TOGETHER", 20)
    started, start = [], subprocess.Popen

    def watched(*arguments, **options):
        started.append(start(*arguments, **options))
        return started[-1]

    monkeypatch.setattr(cores.subprocess, "Popen", watched)
    return started


def rows(strategy, games, rules=None, **options):
    return coach.simulate(strategy, games, seed=3, rules=rules, boxes=True, **options).rows


# With five rolls, extra Yahtzees are common enough to reach every step of each joker rule.
JOKERS = [
    Rules(joker, boxes=["FH", "twos", "yahtzee", "sixes"], rolls=5, upper_bonus_from=24)
    for joker in ("forced", "free", "none")
]
ALL_TIES = Rules(boxes=[CustomBox("Flat", lambda _: 1), CustomBox("Six", lambda d: int(6 in d))])


@pytest.mark.parametrize(
    ("rules", "games"),
    [
        (Rules(), 1000),
        (Rules("free"), 50),
        (Rules("none"), 50),
        (Rules(boxes=[*reversed(list(Box))]), 50),
        (Rules.yatzy(), 100),
        (Rules.yacht(), 100),
        (ALL_TIES, 100),
        *((rules, 200) for rules in JOKERS),
        *((random_rules(seed, most_boxes=5), 100) for seed in range(16)),
    ],
    ids=str,
)
def test_every_box_of_every_game_is_the_same(rules, games, batches):
    assert rows("strongest", games, rules) == rows(move_by_move, games, rules)
    assert batches == [games]


def test_moves_that_differ_only_by_rounding_stay_in_their_order():
    one, two, three = map(Score, ["ones", "twos", "threes"])
    # Rounding to nine places would put the first two on different sides.
    values = {one: 1.0000000005 - 1e-13, two: 1.0000000005 + 1e-13, three: 1 + 3 * TIE}
    assert best_first(values) == [three, one, two]


def test_compare_and_tournament_play_together_too(batches):
    bots = {"Ada": coach.optimal, "Bo": "champion", "Cy": move_by_move}
    runs = coach.compare(bots, 30, seed=1, rules=SMALL)
    cup = coach.tournament(bots, 30, seed=1, rules=SMALL)
    assert batches == [30] * 4
    assert [row["mean"] for row in cup.leaderboard] == [runs["Cy"].mean] * 3
    assert runs["Ada"].totals == runs["Bo"].totals == runs["Cy"].totals


def test_other_games_go_move_by_move(batches):
    coach.simulate("champion", 1, rules=Rules(target=250))
    coach.simulate("strongest", 1, rules=Rules.triple(boxes=["sixes", "chance"]))
    with pytest.warns(UserWarning, match="by an estimate"):
        coach.simulate("strongest", 1, rules=Rules(boxes=[*Box, *CUSTOM[:4]]))
    assert batches == []


def test_without_numpy_the_games_are_the_same():
    code = (
        "import sys; sys.modules['numpy'] = None; from yahtzee_widget import coach; "
        "print(coach.simulate('strongest', 12, seed=3, boxes=True).rows)"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.strip() == str(rows("strongest", 12))


def test_another_core_plays_half_the_games(workers, batches):
    assert rows("strongest", 80, SMALL) == rows(move_by_move, 80, SMALL)
    assert batches == [20, 20]
    assert [worker.poll() is not None for worker in workers] == [True]


@pytest.mark.parametrize("start", ["exit(1)", "print('Welcome'); input(); input()", None])
def test_a_process_that_fails_leaves_its_games_to_this_one(start, workers, batches, monkeypatch):
    if start:
        monkeypatch.setattr(cores, "_START", start)
    else:
        monkeypatch.setattr(sys, "executable", os.devnull)
    assert rows("strongest", 80, SMALL) == rows(move_by_move, 80, SMALL)
    assert batches == [20] * 4


def test_an_interrupt_ends_the_other_processes(workers, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(perfect_games, "play", interrupted)
    with pytest.raises(KeyboardInterrupt):
        coach.simulate("strongest", 80)
    assert [worker.poll() is not None for worker in workers] == [True]


def test_an_executor_gets_whole_batches_and_the_table(workers, batches):
    sent = []

    class Watched(ThreadPoolExecutor):
        def submit(self, function, batch):
            sent.append(pickle.loads(pickle.dumps(batch)))
            return super().submit(function, batch)

    with Watched(2) as threads:
        assert rows("strongest", 40, SMALL, executor=threads) == rows(move_by_move, 40, SMALL)
    assert batches == [len(batch.seeds) for batch in sent] == [10] * 4
    assert all(batch.table for batch in sent)
    assert not workers
