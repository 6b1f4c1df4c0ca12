"""Hints, reviews, the board, puzzles, Insights and Side by side give one verdict on a move."""

import json
import random

import pytest

from tests.support import all_but, ask, open_link
from yahtzee_widget import Game, Rules, Sheet, coach
from yahtzee_widget.analysis.insights.findings import findings_of
from yahtzee_widget.coach.ranking import Ranking, decision_at
from yahtzee_widget.coach.winning import chances, prospects, table
from yahtzee_widget.engine.errors import UnavailableError
from yahtzee_widget.games.record import rewound
from yahtzee_widget.i18n import ENGLISH
from yahtzee_widget.quiz.questions.strategy import BoxQuestion, KeepQuestion
from yahtzee_widget.quiz.reader import read_item
from yahtzee_widget.table import friends
from yahtzee_widget.table.coaching import hint_state, retry_verdict
from yahtzee_widget.table.controller import GameController

LATE = all_but("ones", "sixes", "four_of_a_kind", "chance")
GAMES = {
    "alone": lambda seed: Game(["Ada"], seed=seed),
    "target": lambda seed: Game(["Ada"], seed=seed, rules=Rules(target=230)),
    "rival": lambda seed: Game(["Ada", "Bo"], seed=seed, rules=Rules("free")),
    "rivals with bonuses": lambda seed: Game(
        {"Ada": Sheet(LATE, 1), "Bo": Sheet(LATE, 1), "Cy": LATE}, seed=seed
    ),
    "chances only at the end": lambda seed: Game(
        ["Ada"], seed=seed, rules=Rules("none", target=200)
    ),
}


def played_out(game, seed):
    """With good moves, gambles, slips and blunders."""
    chosen = random.Random(seed)
    players = [coach.champion, coach.strongest, coach.tips] * 2
    players.append(lambda view: chosen.choice(view.moves()))
    while not game.is_over:
        game.play(chosen.choice(players)(game.view()))
    return game


def board_at(table, at):
    board, _ = open_link(ask(table, "analyse", at=at)["tail"])
    assert board.board.decision() == decision_at(table.game, at)
    return board.traits()["_state"]["choices"]


def answer_for(question, choice):
    if question.KIND == "box":
        return choice.box
    return tuple(sorted(question.dice)) if choice.keep is None else choice.keep


def size_of(cost):
    """How a reader compares two costs on screen."""
    return "%" in cost, float(cost.strip("<%")) - 0.01 * ("<" in cost)


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("kind", GAMES)
def test_every_screen_agrees_on_every_move(kind, seed):
    game = played_out(GAMES[kind](seed), seed)
    table = GameController(game)
    shown = ask(table, "review")["review"]["players"]
    listed = {mistake["at"]: mistake for player in shown for mistake in player["mistakes"]}
    assert listed
    for at in (n for n, position in enumerate(game.record.positions) if position.dice):
        rows, before = board_at(table, at), rewound(game, at)
        (played,) = (row for row in rows if row["is_played"])
        hint = hint_state(before, before.rolls_left, ENGLISH)
        costs = ["" if row["is_best"] else row["cost"][1:] for row in rows]
        assert (hint["title"], hint["why"]) == (rows[0]["move"], rows[0]["why"])
        assert [(one["move"].lower(), one["cost"]) for one in hint["others"]] == [
            (row["move"].lower(), cost) for row, cost in zip(rows[1:4], costs[1:4], strict=True)
        ]
        assert costs == sorted(costs, key=lambda cost: size_of(cost or "0"))
        assert played["is_best"] == (at not in listed)
        assert played["is_best"] == str(retry_verdict(rewound(game, at + 1))).startswith("Right")
        if mistake := listed.get(at):
            assert (mistake["best"].lower(), mistake["played"].lower(), mistake["cost"]) == (
                rows[0]["move"].lower(),
                played["move"].lower(),
                played["cost"][1:],
            )

    reviews = coach.review(game).values()
    for player, review, found in zip(shown, reviews, findings_of(game), strict=True):
        mistakes = {mistake.moves_before: mistake for mistake in review.mistakes}
        costs = [size_of(mistake["cost"]) for mistake in player["mistakes"]]
        assert costs == sorted(costs, reverse=True)
        assert {mistake["at"] for mistake in player["mistakes"]} == mistakes.keys()
        assert sum(loss["count"] for loss in found["losses"]) == len(mistakes)
        assert found["cost"] == round(player["cost"], 2)
        for lapse in found["worst"]:
            saved = {"text": "", "answers": [], "shown": False}
            puzzle = read_item(json.loads(lapse["position"]) | saved).question
            (mistake,) = (
                one
                for one in mistakes.values()
                if (one.sheet, round(one.cost, 2)) == (puzzle.sheet, lapse["cost"])
            )
            assert puzzle.judge(answer_for(puzzle, mistake.best)).is_right
            assert not puzzle.judge(answer_for(puzzle, mistake.played)).is_right

    if len(game.players) == 1:
        side, (player,) = friends._review(game, ENGLISH), shown
        worst = player["mistakes"][0]
        assert (side["cost"], side["mistakes"]) == (player["cost"], len(player["mistakes"]))
        assert f"turn {worst['turn']}," in side["worst"]
        assert side["worst"].endswith(f"{worst['played']}. Better: {worst['best']}.")


def test_a_puzzle_marks_each_answer_as_the_ranking_costs_it():
    game = played_out(GAMES["alone"](3), 3)
    for at in [n for n, position in enumerate(game.record.positions) if position.dice][::4]:
        ranking = Ranking(decision := decision_at(game, at))
        (sheet,), dice, left = decision.pad.sheets, decision.dice, decision.rolls_left
        puzzle = KeepQuestion(dice, left, sheet) if left else BoxQuestion(dice, sheet)
        # A puzzle's "hold all five" stands for the best box.
        answers = {answer_for(puzzle, ranking.choice(m)): m for m in reversed(ranking.moves)}
        for answer, move in answers.items():
            verdict, cost = puzzle.judge(answer), ranking.cost(move)
            is_close = ranking.points[ranking.best] - ranking.points[move] <= 0.05
            assert verdict.is_right == (not cost) == is_close  # Stored answers were marked so.
            assert not cost or f" {cost.in_words()} points" in str(verdict.reason)


@pytest.mark.parametrize("kind", ["target", "rival"])
def test_the_champion_makes_no_mistakes(kind):
    game = GAMES[kind](5)
    while not game.is_over:
        game.play(coach.champion(game.view()))
    reviews = coach.review(game).values()
    assert not any(review.mistakes for review in reviews)
    assert any(review.gambled for review in reviews)


def test_without_the_table_of_chances_hints_and_reviews_agree_and_say_so(monkeypatch):
    def offline():
        raise UnavailableError("No network.", code="download_failed")

    game = played_out(GAMES["target"](1), 1)
    monkeypatch.setattr(table, "load", offline)
    for cached in (chances.win_values, prospects.prospect):
        cached.cache_clear()
    review = ask(GameController(game), "review")["review"]
    assert "didn't download" in review["aim"]
    for mistake in review["players"][0]["mistakes"]:
        before = rewound(game, mistake["at"])
        hint = hint_state(before, before.rolls_left, ENGLISH)
        assert hint["title"].lower() == mistake["best"].lower()
        assert ("didn't download" in hint["reach"]) == (before.turn < 12)
    assert coach.review(game)["Ada"].cost > 0  # A class's results need no more.
    with pytest.raises(UnavailableError):
        findings_of(game)  # They would be stored.
