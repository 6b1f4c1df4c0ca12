import pickle
import sys
from itertools import product
from statistics import mean
from types import SimpleNamespace

import pytest

from tests.support import FULL, all_but, cases, play_randomly, refused
from yahtzee_widget import FreeForAll, Game, Rules, Score, Sheet, YahtzeeError, coach
from yahtzee_widget.coach.advisers import chances_of
from yahtzee_widget.coach.exact.states import states_of
from yahtzee_widget.coach.move_values import move_values
from yahtzee_widget.coach.ranking import Ranking, decision_at
from yahtzee_widget.coach.strategies import play_out
from yahtzee_widget.coach.winning import prospects, solver, table
from yahtzee_widget.engine.boxes import CLASSIC
from yahtzee_widget.engine.errors import UnavailableError
from yahtzee_widget.games.sheets import pad_in_hand

AT_222 = all_but("chance") | {"three_of_a_kind": 15, "four_of_a_kind": 14, "yahtzee": 0}
TARGETS = cases("targets")["cases"]


def finished_on(total):
    return AT_222 | {"chance": total - 222}


def solo(sheet, target, **rules):
    return Game({"Ada": sheet}, seed=1, rules=Rules(target=target, **rules))


def thrown(game, dice, times):
    for _ in range(times):
        game.roll(landed=dice)
    return game


def test_a_sure_loss_is_given_up_for_a_gamble():
    assert Sheet(AT_222).total == 222
    for_points, advice = (coach.advise("66654", 1, AT_222, target=t) for t in (None, 250))
    assert (for_points[0].box, for_points[0].expected, for_points[0].chance) == (
        "chance",
        249,
        None,
    )
    assert (advice[0].keep, advice[0].expected) == ((5, 6, 6, 6), 248.5)
    assert advice[0].chance == pytest.approx(1 / 6)
    assert [c.chance for c in advice] == sorted((c.chance for c in advice), reverse=True)
    assert {(c.move, c.expected) for c in advice} == {(c.move, c.expected) for c in for_points}
    game = thrown(solo(AT_222, 250), "66654", 2)
    assert (coach.champion(game.view()), coach.strongest(game.view())) == (
        advice[0].move,
        Score("chance"),
    )
    assert coach.win_chances(game) == {"Ada": advice[0].chance}


def test_advice_for_a_target_shows_and_keeps_its_chances():
    advice = coach.advise("66654", 1, AT_222, target=250)
    assert " ".join(repr(advice).split()).startswith("choice chance expected keep 5-6-6-6 16.67%")
    assert list(advice.to_pandas()["chance"]) == [choice.chance for choice in advice]
    copy = pickle.loads(pickle.dumps(advice[0]))
    assert (str(copy), copy.chance) == (str(advice[0]), advice[0].chance)
    assert str(coach.advise("12346", 0, all_but("yahtzee"), target=9)[0]) == "scratch Yahtzee for 0"


@pytest.mark.parametrize("target", [-1, 250.5, "many", True, 1575])
def test_a_bad_target(target):
    with pytest.raises(YahtzeeError, match="A target is a whole number"):
        coach.advise("66654", target=target)


def test_the_known_chances():
    errors = []
    for case in TARGETS:
        found = chances_of(solo(case["sheet"], case["target"]))
        assert found.is_exact == (len(case["sheet"]) >= 11)
        errors.append(abs(found.by_player["Ada"] - case["chance"]))
        assert errors[-1] < (0.000006 if found.is_exact else 0.035)
    assert mean(errors) < 0.004


def test_the_late_turns_are_what_the_solver_gives():
    states, shipped = states_of(CLASSIC), table.load()
    for row, (exact, columns) in solver.solve(most_open=2):
        for upper in states.uppers(row)[:: 1 if table.open_count(row) < 2 else 5]:
            wanted = exact[:, columns[upper]]
            if table.open_count(row) < 2:
                step, found = prospects.prospect(CLASSIC, row, upper, "forced")
                found, slack = [sum(found[need:]) for need in range(len(found))], solver.NEGLIGIBLE
            else:
                step, slack = table.step_of(row), 0.5001 / table.CERTAIN
                found = [1, *(chance / table.CERTAIN for chance in shipped.at_least(row, upper))]
            wanted = wanted[::step]
            found = (found + [0] * len(wanted))[: len(wanted)]
            assert abs(wanted - found).max() <= slack
    assert table.PATH.stat().st_size < 3_000_000


@pytest.mark.parametrize("target", [0, 1500])
def test_when_the_result_is_settled_the_champion_plays_for_points(target):
    game = solo({"chance": 20}, target)
    while not game.is_over:
        assert coach.champion(game.view()) == coach.strongest(game.view())
        game.play(coach.champion(game.view()))


def test_only_what_is_certain_is_called_so():
    assert 0 < coach.win_chances(solo({}, 1000))["Ada"] < 0.001
    assert 0.999 < coach.win_chances(solo({}, 20))["Ada"] < 1
    assert coach.win_chances(solo({"chance": 21}, 20)) == {"Ada": 1}


@pytest.mark.parametrize("totals", [[250], [249, 249], [249, 240, 249, 249, 249], [230]])
def test_the_last_turn_against_rivals_is_exact_and_ties_are_split(totals):
    rivals = {f"R{seat}": finished_on(total) for seat, total in enumerate(totals)}
    game = thrown(Game(rivals | {"Ada": AT_222}, first="Ada"), "66654", 2)

    def shares(dice):
        final = [*totals, 222 + sum(dice)]
        return [(total == max(final)) / final.count(max(final)) for total in final]

    def after(move):
        kept = [game.dice[place] for place in getattr(move, "held", range(5))]
        ends = [shares([*kept, *new]) for new in product(range(1, 7), repeat=5 - len(kept))]
        return [sum(column) / len(ends) for column in zip(*ends, strict=True)]

    values = Ranking(decision_at(game, len(game.history))).chances
    assert values.keys() == move_values(pad_in_hand(game)).choices(game.dice, 1).keys()
    assert values == pytest.approx({move: after(move)[-1] for move in values})
    assert chances_of(game).is_exact
    assert [*coach.win_chances(game).values()] == pytest.approx(after(coach.champion(game.view())))


@pytest.mark.parametrize(("count", "joker"), [(2, "forced"), (3, "free"), (6, "forced")])
def test_chances_add_up_from_an_even_start_to_the_winners(count, joker):
    game = Game(list("ABCDEF"[:count]), seed=count, rules=Rules(joker))
    assert [*coach.win_chances(game).values()] == pytest.approx([1 / count] * count)
    assert not chances_of(game).is_exact
    while not game.is_over:
        found = play_randomly(game, 3, seed=len(game.history)) and coach.win_chances(game)
        assert (sum(found.values()), min(found.values()) >= 0) == (pytest.approx(1), True)
    assert tuple(name for name, chance in found.items() if chance) == game.winners


def test_real_dice_that_are_in_have_no_rolls_left():
    assert coach.win_chances(thrown(solo(AT_222, 250, real_dice=True), "66654", 1)) == {"Ada": 0}


def test_the_last_turns_follow_the_house_rule():
    sheet = all_but("chance") | {"yahtzee": 50}
    target = Sheet(sheet).total + 50
    found = [coach.win_chances(solo(sheet, target, joker=rule))["Ada"] for rule in ("free", "none")]
    assert found == pytest.approx([coach.odds("yahtzee"), 0])


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (Game(), "nothing to win"),
        (Game({"Ada": FULL}), "nothing to win"),
        (Game("A, B", rules=Rules("none")), "only in the last two turns"),
        (Game("A, B", rules=Rules.triple()), "no estimate"),
        (FreeForAll(), "no estimate"),
        (Sheet(), "takes a Game"),
    ],
)
def test_where_there_is_no_figure_it_says_so(game, words):
    with pytest.raises(YahtzeeError, match=words):
        coach.win_chances(game)


@pytest.mark.parametrize(
    "game", [Game("A, B", seed=1, rules=Rules("none")), FreeForAll("A, B", seed=1)]
)
def test_the_champion_plays_on_where_there_is_no_figure(game):
    play_out(game, dict.fromkeys(game.players, coach.champion))
    assert sum(coach.win_chances(game).values()) == 1


def test_the_last_turns_need_no_table_and_a_failed_download_can_be_tried_again(monkeypatch):
    data, answers = table.PATH.read_bytes(), []
    monkeypatch.setattr(table, "PATH", table.PATH.with_name("elsewhere.bin"))
    table.load.cache_clear()
    prospects.prospect.cache_clear()
    assert coach.advise("11122", 2, all_but("ones", "chance"), target=290)[0].chance is not None
    with refused("damaged", UnavailableError):
        coach.advise("11122", target=251)
    page = SimpleNamespace(download=lambda name: answers.pop())
    monkeypatch.setitem(sys.modules, "yahtzee_page", page)
    answers += [SimpleNamespace(to_py=lambda: data), SimpleNamespace(to_py=lambda: b"<p>"), None]
    for _ in range(2):
        with refused("download_failed", UnavailableError):
            coach.advise("11122", target=251)
    assert 0.4 < coach.advise("11122", target=251)[0].chance < 0.6


def test_the_coach_risks_more_as_it_needs_more():
    best = [coach.advise("65442", 1, AT_222, target=t)[0] for t in (242, 244, 246, 248)]
    assert (best[0].box, best[0].chance) == ("chance", 1)
    assert len(best[1].keep) > len(best[-1].keep)
    assert [c.chance for c in best] == sorted({c.chance for c in best}, reverse=True)
