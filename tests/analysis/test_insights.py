"""What Python finds in a stored game, and the practice that it makes of it."""

import json

import pytest

from tests.coach.test_winning import AT_222
from tests.support import answer, ask, open_link, play_randomly
from yahtzee_widget import Game, Roll, Rules, Score, Sheet, coach
from yahtzee_widget.analysis.insights import findings
from yahtzee_widget.analysis.insights.findings import insight_terms
from yahtzee_widget.coach.mistake_kinds import MISTAKE_KINDS, mistake_kind
from yahtzee_widget.coach.reviews import review_seat
from yahtzee_widget.engine.errors import UnavailableError
from yahtzee_widget.games import saves
from yahtzee_widget.games.setups import new_game
from yahtzee_widget.i18n import ENGLISH
from yahtzee_widget.table.controller import GameController


def asked(kind, **fields):
    return answer({"type": kind, **fields}, ENGLISH)


def found_in(game):
    return asked("findings", save=saves.dumps(game))["findings"]


CASES = {
    "stopped": ("66662", 1, Score("sixes"), {}),
    "rolled_on": ("23456", 1, Roll([4]), {}),
    "missed_straight": ("23455", 1, Roll([3, 4]), {}),
    "chased_straight": ("45666", 1, Roll([0, 1, 2]), {}),
    "kept_more": ("66621", 1, Roll([0, 1, 2, 3]), {}),
    "kept_fewer": ("66621", 1, Roll([0, 1]), {}),
    "kept_others": ("66611", 1, Roll([3, 4]), {}),
    "chance": ("23456", 3, Score("chance"), {}),
    "scratched": ("11246", 3, Score("large_straight"), {}),
    "no_scratch": ("22346", 3, Score("sixes"), {"twos": 6, "chance": 20}),
    "bonus": ("66662", 3, Score("three_of_a_kind"), {}),
    "box": ("23456", 3, Score("small_straight"), {}),
}


@pytest.mark.parametrize("kind", MISTAKE_KINDS)
def test_each_kind_of_mistake_is_recognised(kind):
    dice, rolls, move, filled = CASES[kind]
    game = Game({"Ada": Sheet(filled)})
    for _ in range(rolls):
        game.roll(landed=dice)
    game.play(move)
    assert mistake_kind(review_seat(game, 0).mistakes[-1]) == kind


def test_findings_add_up_to_the_review_and_leave_out_bots():
    setup = {"game": "classic", "players": ["Ada", "Bo"], "seed": 1, "bots": {"Bo": "tips"}}
    game = play_randomly(new_game(setup))
    (found,), review = found_in(game), coach.review(game)["Ada"]
    costs = [mistake.cost for mistake in review.mistakes]
    assert (found["name"], found["cost"]) == ("Ada", round(review.cost - review.gambled, 2))
    assert sum(loss["count"] for loss in found["losses"]) == len(costs)
    assert sum(loss["cost"] for loss in found["losses"]) == pytest.approx(sum(costs), abs=0.2)
    assert len({lapse["cost"] for lapse in found["worst"]} & {round(c, 2) for c in costs}) == 3


def test_what_has_no_review_has_no_findings():
    assert insight_terms(ENGLISH)["games"] == ["classic", "solo", "daily"]
    assert found_in(play_randomly(Game(["Ada"], seed=1, rules=Rules.triple()))) == []
    assert found_in(play_randomly(Game(["Ada"], seed=1), moves=9)) == []
    for save in ("", "{", "[]", "\ud800"):
        assert asked("findings", save=save) == {"findings": []}


def test_real_dice_have_mistakes_but_no_cost_for_the_whole_game():
    game = new_game({"game": "classic", "players": ["Ada"], "real_dice": True})
    for box in Sheet().open_boxes:
        game.roll(landed="23456")
        game.score(box)
    (found,) = found_in(game)
    assert found["cost"] is None
    assert {json.loads(lapse["position"])["kind"] for lapse in found["worst"]} == {"box"}


def test_a_table_that_did_not_download_is_not_taken_for_a_damaged_game(monkeypatch):
    def fail(*_):
        raise UnavailableError("No table.")

    monkeypatch.setattr(findings, "review_seat", fail)
    save = saves.dumps(play_randomly(Game(["Ada"], seed=1)))
    assert asked("findings", save=save)["error"] == "No table."


def test_practice_asks_the_worst_positions_and_refuses_the_move_that_was_made():
    game = play_randomly(Game(["Ada"], seed=2, rules=Rules(joker="free")))
    worst = sorted(review_seat(game, 0).mistakes, key=lambda mistake: -mistake.cost)[:3]
    positions = [
        {"position": lapse["position"], "was_missed": not place}
        for place, lapse in enumerate(found_in(game)[0]["worst"])
    ]
    quiz, _ = open_link("", resumed=asked("practice", positions=positions)["file"])
    assert [item.text for item in quiz.record.items] == ["You missed this one before.", "", ""]
    for mistake in worst:
        question = quiz.item.question
        assert (question.dice, question.sheet) == (tuple(sorted(mistake.dice)), mistake.sheet)
        for choice in (mistake.played, mistake.best):
            keep = mistake.dice if choice.keep is None else choice.keep
            given = choice.box.value if question.KIND == "box" else list(keep)
            assert "error" not in ask(quiz, "answer", answer=given)
            assert quiz.item.is_solved == (choice is mistake.best)
        ask(quiz, "next")


@pytest.mark.parametrize("positions", [[], [1], [{"position": "[]", "was_missed": False}]])
def test_damaged_positions_are_refused(positions):
    assert "error" in asked("practice", positions=positions)


@pytest.mark.parametrize(("target", "cost"), [(250, 0), (None, 0.5)])
def test_a_right_gamble_for_the_win_is_no_mistake(target, cost):
    game = Game({"Ada": AT_222}, rules=Rules(target=target))
    game.roll(landed="66664")
    game.roll(keep="6664", landed="5")
    game.roll(keep="6665", landed="6")
    game.score("chance")
    review = coach.review(game)["Ada"]
    assert review.gambled == pytest.approx(0.5 - cost)
    (found,) = findings.findings_of(game)
    assert found["cost"] == pytest.approx(review.cost - 0.5 + cost, abs=0.01)


@pytest.mark.parametrize(
    ("rules", "counts"),
    [
        (Rules(joker="free"), True),
        (Rules(boxes=["lower", "upper"], name="Upside down"), True),
        (Rules(boxes=["sixes", "chance"]), False),
        (Rules(rolls=4), False),
        (Rules.yacht(target=150), False),
    ],
    ids=repr,
)
def test_the_page_and_python_agree_to_leave_out_games_that_do_not_play_as_classic(rules, counts):
    game = Game(["Ada"], seed=1, rules=rules)
    play_randomly(game)
    assert bool(found_in(game)) == counts
    rules_id = GameController(game).summary()["rules"]["id"]
    assert (rules_id in insight_terms(ENGLISH)["rules"]) == counts
