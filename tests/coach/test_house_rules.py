"""The coach under house rules: its two solvers, its cache, and its estimate."""

import subprocess
import sys
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import pytest

from tests.house_rules import CUSTOM, EVENS, random_rules
from tests.support import ask, cases, play_randomly, refused
from yahtzee_widget import Box, CustomBox, Game, Rules, Sheet, coach
from yahtzee_widget.coach import progress
from yahtzee_widget.coach.exact import on_demand, tables
from yahtzee_widget.coach.exact.small_solver import SmallSolver
from yahtzee_widget.coach.exact.solver import Solver
from yahtzee_widget.coach.exact.states import START, states_of
from yahtzee_widget.runtime import controller
from yahtzee_widget.table.controller import GameController

TOO_LARGE = Rules(boxes=[*Box, *CUSTOM[:4]])


@pytest.fixture(autouse=True)
def nothing_solved(tmp_path, monkeypatch):
    monkeypatch.setattr(on_demand, "cache_folder", lambda: tmp_path / "tables")
    on_demand._solution.cache_clear()


@pytest.fixture
def no_numpy(monkeypatch):
    monkeypatch.setattr(on_demand, "_has_numpy", lambda: False)


@pytest.fixture
def short_steps(monkeypatch):
    """Each step is the least that a solver can do, so that no test depends on the clock."""
    for module in (on_demand, controller):
        monkeypatch.setattr(module, "STEP_SECONDS", 0)


def solved(kind, rules):
    solver = kind(rules.layout, rules.joker)
    for number in range(solver.steps):
        solver.step(number)
    return solver


@pytest.mark.parametrize("case", cases("house_rules")["cases"], ids=lambda case: str(case["mean"]))
def test_the_best_means(case):
    changes = {name: v for name, v in case.items() if name not in ("mean", "own", "preset")}
    if "own" in case:
        changes["boxes"] = [*case["boxes"], EVENS]
    rules = Rules.yacht(**changes) if "preset" in case else Rules("none", **changes)
    assert coach.expected_total(Sheet(rules=rules)) == pytest.approx(case["mean"], abs=0.005)


@cache
def throws(count):
    return Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=count))


def naive_mean(rules):
    """Tries every keep and every box, with the public engine and none of the coach's code."""
    to_come = {}

    def between_turns(sheet):
        key = sheet.open_boxes, sheet.upper_total, sheet.boxes.get("yahtzee")
        if key not in to_come:
            to_come[key] = turn(sheet) - sheet.total if sheet.open_boxes else 0
        return sheet.total + to_come[key]

    def turn(sheet):
        @cache
        def keeping(kept, left):
            falls = throws(5 - len(kept))
            values = (n * showing(tuple(sorted(kept + d)), left - 1) for d, n in falls.items())
            return sum(values) / falls.total()

        @cache
        def showing(dice, left):
            if not left:
                return max(between_turns(sheet.write(box, dice)) for box in sheet.options(dice))
            keeps = {kept for size in range(5) for kept in combinations(dice, size)}
            return max(showing(dice, 0), *(keeping(kept, left) for kept in keeps))

        return keeping((), rules.rolls)

    return between_turns(Sheet(rules=rules))


EVERY_JOKER_STEP = [
    Rules(joker, boxes=["twos", "FH", "yahtzee"], rolls=2, upper_bonus_from=6)
    for joker in ("forced", "free", "none")
]


@pytest.mark.parametrize(
    "rules", [*EVERY_JOKER_STEP, *(random_rules(seed, most_boxes=3) for seed in range(16))], ids=str
)
def test_both_solvers_agree_with_a_naive_search(rules):
    mean = pytest.approx(naive_mean(rules), abs=1e-8)
    assert [solved(kind, rules).to_come(START, 0) for kind in (SmallSolver, Solver)] == [mean] * 2
    assert coach.expected_total(Sheet(rules=rules)) == pytest.approx(mean.expected, abs=0.0051)


@pytest.mark.parametrize("seed", range(20))
def test_both_solvers_write_the_same_table_which_reads_back(seed):
    rules = random_rules(seed, most_boxes=6)
    solver, states = solved(Solver, rules), states_of(rules.layout)
    assert solved(SmallSolver, rules).table() == solver.table()
    table, before = tables.StrategyTable(rules.layout, solver.table()), 0
    for row in states.all_rows():
        assert states.start_of(row) == before
        before += len(states.uppers(row))
        for upper, value in table.to_come(row).items():
            assert value == pytest.approx(solver.to_come(row, upper), abs=0.0051)
    assert before == states.count


@pytest.mark.parametrize("seed", range(12))
def test_the_strongest_bot_makes_no_mistake_on_random_rules(seed):
    rules = random_rules(seed, most_boxes=8)
    game = Game(["Ada", "Bo", "Cy", "Di"], seed=seed, rules=rules)
    bots = [coach.strongest, coach.champion, coach.tips, coach.beginner]
    while not game.is_over:
        game.play(bots[game.players.index(game.player)](game.view()))
        if game.turn == len(rules.boxes) and game.record.now.board[0].turn is None:
            assert sum(coach.win_chances(game).values()) == pytest.approx(1)
    reviews = coach.review(game)
    assert reviews["Ada"].cost == pytest.approx(0, abs=1e-6)
    for name, review in reviews.items():
        assert review.start + review.luck - review.cost == pytest.approx(game.totals[name])
        assert review.percentile is None


def test_odds_and_advice_follow_the_rolls():
    assert coach.odds("sixes", "66612", rules=Rules(rolls=1)) == 1
    assert coach.odds("yahtzee", rules=Rules(rolls=1)) == Fraction(1, 1296)
    assert coach.odds("yahtzee", "66661", rules=Rules(rolls=5)) == 1 - Fraction(5, 6) ** 4
    assert coach.odds("evens", rules=Rules(boxes=EVENS, rolls=5)) == 1 - Fraction(1, 2) ** 25
    assert coach.best_keep("evens", "11113", 1, rules=Rules(boxes=EVENS)) == ()
    # One die is worth 3.5 with one throw left, and 4.25 with two.
    keeps = (
        coach.advise("11456", sheet=Sheet(rules=Rules(boxes="chance", rolls=n))) for n in (2, 3)
    )
    assert [advice[0].keep for advice in keeps] == [(4, 5, 6), (5, 6)]
    with refused("bad_argument"):
        coach.odds("yahtzee", "66661", 2, rules=Rules(rolls=2))


def test_the_chance_to_beat_a_target_is_exact_late_and_never_classic():
    game = Game(["Ada"], rules=Rules(target=998, boxes="yahtzee", points={"Y": 999}, rolls=5))
    chance = coach.odds("yahtzee", rules=game.rules)
    assert coach.win_chances(game) == {"Ada": pytest.approx(float(chance))}
    with refused("not_supported"):
        coach.win_chances(Game(["Ada"], rules=Rules(target=250, rolls=4)))


def test_a_named_game_in_another_order_needs_no_solving(no_numpy):
    rules = Rules(boxes=list(Box)[::-1], name="Upside down")
    for filled in ({}, {"ones": 3, "yahtzee": 50, "chance": 20}):
        assert coach.expected_total(Sheet(filled, rules=rules)) == coach.expected_total(filled)
    assert coach.expected_total(Sheet(rules=Rules.yacht())) == 166.96


def test_every_sheet_of_seven_boxes_is_small():
    rules = Rules(boxes=["upper", "yahtzee"], upper_bonus_from=105)
    assert on_demand.is_small(rules.layout)


def test_a_small_sheet_needs_only_the_standard_library():
    code = """
import sys
sys.modules["numpy"] = None
from yahtzee_widget import Rules, Sheet, coach
print(coach.expected_total(Sheet(rules=Rules(boxes="upper", upper_bonus=0))))
"""
    env = {"YAHTZEE_WIDGET_CACHE": "cache", "PYTHONPATH": ":".join(sys.path)}
    assert subprocess.check_output([sys.executable, "-c", code], env=env) == b"59.16\n"


def test_a_table_is_cached_under_a_hash_of_how_the_rules_play(tmp_path, monkeypatch):
    mean = coach.expected_total(Sheet(rules=Rules(boxes=["sixes", EVENS])))
    (path,) = (tmp_path / "tables").iterdir()
    whole = path.read_bytes()
    renamed = CustomBox("Pairs", lambda dice: sum(d for d in dice if d % 2 == 0))
    with monkeypatch.context() as patch:
        patch.delattr(on_demand, "_new_solver")
        assert coach.expected_total(Sheet(rules=Rules(boxes=[renamed, "sixes"]))) == mean
    assert coach.expected_total(Sheet(rules=Rules(boxes=["sixes", CustomBox("Evens", max)]))) < mean

    for damage in (b"", whole[:-3], solved(Solver, Rules(boxes="chance")).table()):
        path.write_bytes(damage)
        on_demand._solution.cache_clear()
        assert coach.expected_total(Sheet(rules=Rules(boxes=["sixes", EVENS]))) == mean
        assert path.read_bytes() == whole


def test_a_cache_that_cant_be_written_costs_only_time(tmp_path):
    (tmp_path / "tables").write_text("a file in the way")
    assert coach.expected_total(Sheet(rules=Rules(boxes="chance"))) == 23.33


def test_an_interrupt_loses_nothing_and_progress_shows(monkeypatch, capsys, short_steps):
    steps, real_step = [], Solver.step

    def step(solver, number):
        steps.append(number)
        if steps == [0, 1, 2]:
            raise KeyboardInterrupt
        real_step(solver, number)

    monkeypatch.setattr(Solver, "step", step)
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    sheet = Sheet(rules=Rules(boxes="upper"))
    with pytest.raises(KeyboardInterrupt):
        coach.expected_total(sheet)
    assert (coach.expected_total(sheet), steps[:5]) == (71.95, [0, 1, 2, 2, 3])
    assert "Solving the rules [" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("rules", "code", "remedy"),
    [
        (Rules(rolls=4), "missing_package", "pip install numpy"),
        (TOO_LARGE, "too_large", "5,000,000"),
    ],
)
def test_with_no_table_nothing_is_passed_off_as_exact(rules, code, remedy, no_numpy):
    sheet, game = Sheet(rules=rules), play_randomly(Game(rules=rules), 1)
    for exact in (
        coach.expected_total,
        lambda s: coach.advise("11666", 2, s),
        lambda _: coach.review(game),
    ):
        with refused(code) as caught:
            exact(sheet)
        caught.match(remedy)
    with pytest.warns(UserWarning, match=f"by an estimate.*{remedy}"):
        runs = coach.compare(["tips", "strongest"], 20, seed=1, rules=rules)
    lead, margin = runs.lead("strongest", "tips")
    assert lead > margin
    table = GameController(game)
    assert "error" not in ask(table, "hint")
    assert ("An estimate" in table.hint["reach"], remedy in table.hint["reach"]) == (True, True)


def test_a_tournaments_bots_get_the_table_that_it_solved(monkeypatch):
    """Their processes have another cache, which is empty."""
    monkeypatch.setenv("YAHTZEE_WIDGET_CACHE", "/dev/null/cache")
    rules = Rules(boxes=["fives", "sixes", EVENS], rolls=4, upper_bonus_from=30)

    def never_waits(view):
        assert on_demand.solved_data(view.rules.layout, "none")
        return coach.strongest(view)

    bots = {"Ada": "strongest", "Bo": never_waits}
    cup = coach.tournament(bots, 10, seed=1, rules=rules)
    mean = coach.simulate("strongest", 10, seed=1, rules=rules).mean
    assert [row["mean"] for row in cup.leaderboard] == [mean, mean]


def finish_solving(table):
    shares = [ask(table, "solve")["solved"]]
    while shares[-1] < 1:
        shares.append(ask(table, "solve")["solved"])
    return shares


def test_a_table_solves_in_steps_and_plays_on_between_them(short_steps):
    table = GameController(Game(rules=Rules(boxes="upper")))
    table.game.roll(landed="11666")
    assert 0 < ask(table, "hint")["solved"] < 1
    assert (table.hint, table.game.record.hints) == (None, 0)
    assert ask(table, "roll") == {"id": "1"}
    shares = finish_solving(table)
    assert shares == sorted({*shares})
    assert ask(table, "hint") == {"id": "1"}
    assert table.hint["reach"].startswith("You can expect")


def test_stopping_gives_an_estimate_or_for_a_review_a_refusal(short_steps):
    table = GameController(Game(rules=Rules(boxes="upper")))
    table.game.roll()
    ask(table, "hint", skip=True)
    assert table.hint["reach"].startswith("An estimate")
    play_randomly(table.game)
    assert ask(table, "review", skip=True)["code"] == "not_supported"
    assert "solved" in ask(table, "review")
    finish_solving(table)
    assert ask(table, "review")["review"]["players"][0]["start"] == 71.95


@pytest.mark.parametrize("is_stopped", [False, True])
def test_a_bot_waits_for_the_solver_or_says_that_it_estimates(is_stopped, short_steps):
    game = Game(["Bo"], seed=1, rules=Rules(boxes="upper"))
    game.record.bots = {"Bo": "strongest"}
    table = GameController(game)
    while "solved" not in ask(table, "bot"):
        assert len(game.history) == 1
    if is_stopped:
        ask(table, "bot", skip=True)
    else:
        finish_solving(table)
    prompts = []
    while not game.is_over:
        assert ask(table, "bot") == {"id": "1"}
        prompts += [table.traits()["_state"]["prompt"]] * bool(game.dice)
    assert {"estimate" in prompt for prompt in prompts} == {is_stopped}
