"""The coach, against the Rust package yatzy-solver, and how its work grows."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yatzy_solver

from tests.classroom.hand_ins import quiz
from tests.support import cases, play_randomly
from yahtzee_widget import Box, Game, Rules, coach, read_class
from yahtzee_widget.coach.exact import tables
from yahtzee_widget.coach.move_values import MoveValues, _values
from yahtzee_widget.coach.winning import table
from yahtzee_widget.games import saves
from yahtzee_widget.games.sheets import alone

from .result import Result

BOT = "from yahtzee_widget.coach import beginner as strategy"
OUR_START = "from yahtzee_widget import coach; coach.advise('13356')"
THEIR_START = """
import yatzy_solver as ys
solver = ys.Solver.build(ys.Variant("american"))
solver.option_values("dice 1 3 3 5 6 | rolls 2 | upper 0 | filled -")
"""


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def positions(count):
    """First rolls on different sheets, with the Yahtzee box open so that both write them alike."""
    for seed in range(count):
        game = Game("Ada", seed=seed, rules=Rules("free"))  # As in its "american" rules.
        for turn in range(seed % 12):
            game.roll()
            boxes = [box for box in game.options() if box is not Box.YAHTZEE]
            game.score(boxes[(seed + turn) % len(boxes)])
        yield game.roll(), game.sheets["Ada"][0]


def in_their_words(dice, sheet, rolls_left=2):
    filled = ",".join(sheet.boxes) or "-"
    faces = " ".join(map(str, sorted(dice)))
    return f"dice {faces} | rolls {rolls_left} | upper {sheet.upper_total} | filled {filled}"


def against_rust():
    ours, theirs = (
        seconds(lambda code=code: subprocess.run([sys.executable, "-c", code], check=True))
        for code in (OUR_START, THEIR_START)
    )
    detail = f"{ours:.2f} against {theirs:.2f} s"
    yield Result("First advice from cold, against Rust", ours / theirs, "x", detail, at_most=1)

    solver = yatzy_solver.Solver.build(yatzy_solver.Variant("american"))
    times = []
    for dice, sheet in positions(600):
        _values.cache_clear()  # So that every turn is planned afresh.
        words = in_their_words(dice, sheet)
        times.append(
            (
                seconds(lambda d=dice, s=sheet: coach.advise(d, 2, s)),
                seconds(lambda w=words: solver.option_values(w)),
                seconds(
                    lambda s=sheet: MoveValues(alone(s), tables.load(s.layout, s.joker)).turn.keeps(
                        3
                    )
                ),
            )
        )
        best = coach.advise(dice, 2, sheet)[0].expected - sheet.total
        assert abs(best - max(value for _, value in solver.option_values(words))) < 0.011
    ours, theirs, plan = (1000 * statistics.median(each) for each in zip(*times, strict=True))
    detail = f"{ours:.3f} against {theirs:.3f} ms"
    yield Result("One warm advice, against Rust", ours / theirs, "x", detail, at_most=50)
    yield Result("Planning a whole turn", plan, " ms", at_most=1)


def yatzy_against_rust():
    """Every choice, at every roll of whole games: some played well, and some at random."""
    solver = yatzy_solver.Solver.build(yatzy_solver.Variant("yatzy-scandinavian"))
    gaps = []
    for seed in range(60):
        game = Game("Ada", seed=seed, rules=Rules.yatzy())
        while not game.is_over:
            if game.dice:
                (sheet,) = game.sheets["Ada"]
                words = in_their_words(game.dice, sheet, game.rolls_left)
                theirs = dict(solver.option_values(words.replace("yahtzee", "yatzy")))
                advice = coach.advise(game.dice, game.rolls_left, sheet)
                ours = {their_action(choice): choice.expected - sheet.total for choice in advice}
                assert ours.keys() == theirs.keys()
                gaps += [abs(ours[action] - theirs[action]) for action in theirs]
            if seed % 2:
                game.play(coach.optimal(game.view()))
            else:
                play_randomly(game, 1, seed=100 * seed + len(game.history))
    what, detail = "Yatzy's advice, furthest from Rust's", f"Among {len(gaps):,} choices"
    yield Result(what, max(gaps), " points", detail, at_most=0.011)


def their_action(choice):
    if choice.box:
        return f"score {choice.box}".replace("yahtzee", "yatzy")
    return f"keep {' '.join(map(str, choice.keep)) or '-'}"


def chances():
    errors = []
    for case in cases("targets")["cases"]:
        game = Game({"Ada": case["sheet"]}, rules=Rules(target=case["target"]))
        if len(case["sheet"]) < 11:
            errors.append(100 * abs(coach.win_chances(game)["Ada"] - case["chance"]))
    detail = f"At most {max(errors):.2f}%, in {len(errors)} cases before the last two turns"
    yield Result("Mean error of a chance to win", statistics.mean(errors), "%", detail, at_most=1)
    yield Result("The table of chances", table.PATH.stat().st_size / 1e6, " MB", at_most=3)
    times = [
        seconds(lambda d=dice, s=sheet: coach.advise(d, 2, s.boxes, target=250))
        for dice, sheet in positions(200)
    ]
    yield Result("Advice for a target, in a new turn", 1000 * statistics.median(times), " ms")


def growth():
    with tempfile.TemporaryDirectory() as name:
        for number in range(3300):
            folder = Path(name) / ("few" if number < 300 else "many")
            folder.mkdir(exist_ok=True)
            # Every tenth is a game, whose review takes far longer than a quiz's marking.
            pupil = f"Pupil {number}"
            text = (
                quiz(pupil)
                if number % 10
                else saves.dumps(play_randomly(Game([pupil], seed=7), seed=number))
            )
            (folder / f"{number}.json").write_text(text)
        few, many = (seconds(lambda n=n: read_class(Path(name) / n).rows) for n in ("few", "many"))
    detail = f"{many:.1f} against {few:.2f} s"
    yield Result("Reading 3,000 files, against 300", many / few, "x", detail, at_most=12)
    yield from namesakes()


def namesakes():
    """The worst of three ways in which a whole class may have one name."""

    def reading(count, path, has_list):
        with tempfile.TemporaryDirectory() as name:
            for number in range(count):
                (file := Path(name, "in", path.format(number))).parent.mkdir(
                    parents=True, exist_ok=True
                )
                file.write_text(quiz("Sam Jones"))
            lines = (f"Sam Jones,{number}" for number in range(count))
            (roster := Path(name, "list.csv")).write_text("\n".join(["Name,ID", *lines]))

            def read():
                rows = read_class(Path(name, "in"), roster if has_list else None).rows
                assert len(rows) == count

            return statistics.median(seconds(read) for _ in range(3))

    ways = [
        ("{}.json", True),
        ("Sam Jones_{}_assignsubmission_file/q.json", True),
        ("{}/q.json", False),
    ]
    times = [(reading(1000, *way), reading(100, *way)) for way in ways]
    many, few = max(times, key=lambda pair: pair[0] / pair[1])
    detail = f"{many:.2f} against {few:.3f} s"
    yield Result("1,000 pupils with one name, against 100", many / few, "x", detail, at_most=12)


def tournaments():
    def cup(bots, games):
        with tempfile.TemporaryDirectory() as name:
            for number in range(bots):
                (Path(name) / f"{number}.py").write_text(BOT)
            return seconds(lambda: coach.tournament(name, games, seed=1)._repr_svg_())

    few = statistics.median(cup(4, 250) for _ in range(3))
    for what, many in {"bots": cup(40, 250), "games": cup(4, 2500)}.items():
        detail = f"{many:.1f} against {few:.2f} s"
        yield Result(f"A tournament of ten times the {what}", many / few, "x", detail, at_most=12)


def measure():
    yield from against_rust()
    yield from yatzy_against_rust()
    yield from chances()
    yield from growth()
    yield from tournaments()
