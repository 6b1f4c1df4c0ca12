import csv
import statistics
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from xml.etree import ElementTree

import pytest
from distributed import Client

from tests.support import refused
from yahtzee_widget import CustomBox, Game, Roll, Rules, YahtzeeError, coach
from yahtzee_widget.coach import progress
from yahtzee_widget.coach.strategies import play_out


def greedy(view):
    options = view.options()
    return view.score(max(options, key=options.get))


@pytest.fixture(scope="module")
def run():
    return coach.simulate(coach.tips, games=45, seed=1)


def test_a_simulation_has_each_total_and_a_confidence_interval(run):
    game = Game("Ada", seed=run.seeds[7])
    play_out(game, {"Ada": coach.tips})
    assert (len(run.totals), run.totals[7]) == (45, game.totals["Ada"])
    margin = 1.96 * statistics.stdev(run.totals) / 45**0.5
    assert run.interval == pytest.approx((run.mean - margin, run.mean + margin))
    assert run.totals[:10] == coach.simulate("tips", 10, seed=1).totals
    assert not set(run.seeds) & set(coach.simulate(greedy, 10, seed=2).seeds)


def test_it_shows_as_a_histogram_and_goes_into_pandas_and_csv(run):
    picture = ElementTree.fromstring(run._repr_svg_())
    assert f"mean {run.mean:.1f} ±" in "".join(picture.itertext())
    assert run.to_pandas()["total"].mean() == pytest.approx(run.mean)
    run.to_csv("run.csv")
    with open("run.csv", encoding="utf-8-sig", newline="") as file:
        assert tuple(int(row["total"]) for row in csv.DictReader(file)) == run.totals


@pytest.mark.parametrize("bot", [coach.tips, coach.strongest])
def test_the_boxes_of_each_game_are_those_on_its_sheet(bot):
    run = coach.simulate(bot, 60, seed=1, boxes=True)
    row = max(run.rows, key=lambda row: row["yahtzee_bonus"])
    game = Game("Ada", seed=row["seed"])
    play_out(game, {"Ada": bot})
    (sheet,) = game.sheets["Ada"]
    bonuses = {"upper_bonus": sheet.upper_bonus, "yahtzee_bonus": 100 * sheet.yahtzee_bonuses}
    assert sheet.yahtzee_bonuses
    assert row == {"seed": game.seed, "total": sheet.total, **sheet.boxes, **bonuses}
    frame = run.to_pandas()
    assert list(frame) == ["seed", "total", *Rules().boxes, *bonuses]
    assert frame.to_dict("records") == run.rows
    assert {str(kind) for kind in frame.dtypes} == {"int64"}
    assert frame.iloc[:, 2:].sum(axis=1).tolist() == list(run.totals)
    assert list(coach.simulate(bot, 1).to_pandas()) == ["seed", "total"]


def test_in_triple_each_sheet_has_its_columns():
    rules = Rules.triple(multipliers=(1, 2, 3), boxes=["sixes", "chance"])
    runs = coach.compare([greedy, "strongest"], 3, rules=rules, boxes=True)
    runs.to_csv("runs.csv")
    with open("runs.csv", encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["strategy"] for row in rows] == ["greedy"] * 3 + ["strongest"] * 3
    for row in rows:
        sheets = [n * (int(row[f"sixes_{n}"]) + int(row[f"chance_{n}"])) for n in (1, 2, 3)]
        assert (sum(sheets), row["upper_bonus_3"]) == (int(row["total"]), "0")


def test_a_custom_box_never_takes_the_name_of_another_column():
    names = ["Total", "Total box", "Upper bonus"]
    rules = Rules(boxes=[CustomBox(name, lambda _, n=n: n) for n, name in enumerate(names, 1)])
    (row,) = coach.simulate(greedy, 1, seed=0, rules=rules, boxes=True).rows
    boxes = {"total_box": 1, "total_box_box": 2, "upper_bonus_box": 3}
    assert row == {"seed": 0, "total": 6, **boxes, "upper_bonus": 0, "yahtzee_bonus": 0}


def test_comparing_uses_the_same_dice_even_with_no_seed():
    runs = coach.compare({"one": greedy, "two": greedy}, games=20, rules=Rules.triple())
    assert runs.lead("one", "two") == (0, 0)
    assert len(runs.to_pandas()) == 40
    assert "+0.0 ± 0.0 on one" in "".join(ElementTree.fromstring(runs._repr_svg_()).itertext())


@pytest.mark.parametrize(
    ("strategy", "cause"),
    [
        (lambda view: 1 / 0, "raised ZeroDivisionError"),
        (lambda view: None, "returned None. Return a move"),
        (lambda view: view.score("chance"), r"turn 2, .*Sheet\(\{'chance'.*already filled"),
        (lambda view: view.keep([]), "0 rolls left.*3 rolls"),
        (lambda view: Roll(landed="66666"), "fix the throw"),
    ],
)
def test_a_fault_names_the_position_that_caused_it(strategy, cause):
    with pytest.raises(YahtzeeError, match=cause) as fault:
        coach.simulate(strategy, seed=1)
    assert fault.match(r"On turn \d+, with \d-\d-\d-\d-\d, .*seed=10000000\)")


@pytest.mark.parametrize(
    "call",
    [
        lambda: coach.simulate("best"),
        lambda: coach.simulate(greedy, games=0),
        lambda: coach.simulate(greedy, executor=4),
        lambda: coach.simulate(greedy, rules="triple"),
        lambda: coach.compare([greedy, greedy]),
        lambda: coach.compare(greedy),
        lambda: coach.simulate(greedy, boxes="upper"),
        lambda: coach.simulate("strongest", executor=4),
    ],
)
def test_bad_arguments_are_refused(call):
    with pytest.raises(YahtzeeError):
        call()


def test_threads_and_processes_give_the_same_totals(run):
    with ThreadPoolExecutor(3) as threads:
        assert coach.simulate(coach.tips, 45, 1, executor=threads).totals == run.totals
    with ProcessPoolExecutor(2, get_context("spawn")) as processes:
        assert coach.simulate(coach.tips, 45, 1, executor=processes).totals == run.totals
        with pytest.raises(YahtzeeError, match=r"couldn't be sent to a worker.*top level"):
            coach.simulate(lambda view: greedy(view), executor=processes)


def test_a_local_dask_cluster_gives_the_same_totals(run):
    lock = threading.Lock()
    with Client(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as dask:
        executor = dask.get_executor()
        assert coach.simulate(coach.tips, 45, 1, executor=executor).totals == run.totals
        perfect = coach.simulate("strongest", 50, 1, boxes=True)
        assert coach.simulate("strongest", 50, 1, boxes=True, executor=executor) == perfect
        with pytest.raises(YahtzeeError, match=r"On turn 1.*ZeroDivisionError"):
            coach.simulate(lambda view: 1 / 0, executor=executor)
        with refused("bad_argument"):
            coach.simulate(lambda view: lock and greedy(view), executor=executor)


def test_a_progress_bar_shows_on_a_terminal_and_is_wiped(monkeypatch, capsys):
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    coach.simulate(greedy, games=20)
    first, *_, last = capsys.readouterr().out.strip("\r").split("\r")
    assert (first, last.strip()) == (f"greedy [{'#' * 15}{'.' * 15}] 10 of 20", "")
